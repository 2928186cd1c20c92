"""A seed's fair rolls never change, so a seed that was published stands for its boards."""

import pytest

import boggle_lsp

# The params of generate, and the boards that release 0.2.0 rolled for them.
ROLLS = [
    ({"dice": "classic", "seed": 1}, ["QU I P C/S R Y O/A W E N/Z G G O"]),
    ({"dice": "new", "seed": 1}, ["S E M F/W R U H/A Z I T/U I H R"]),
    ({"dice": "master", "seed": 1}, ["T Z E C S/A H P A A/D C I G S/W T Y R N/T O D F O"]),
    ({"dice": "big", "seed": 1}, ["T Z E C S/A H P A A/D C I G S/W R Y R N/T O D F O"]),
    (
        {"dice": "super-big", "seed": 1},
        ["I I E O . E/T S M N QU F/E O L T R N/R R R E T B/Z T AN M O E/N D I R H O"],
    ),
    ({"dice": "french", "seed": 1}, ["Q I N C/S R V H/A U E R/Z H G O"]),
    ({"dice": "italian", "seed": 1}, ["QU I L C/S V S O/A U E N/R G G O"]),
    ({"dice": "dutch", "seed": 1}, ["P I N C/Z R V H/A U E N/X G G M"]),
    ({"dice": "new", "seed": 0}, ["I I R L/B S P E/S I X H/O N R M"]),
    ({"dice": "new", "seed": 2**64 - 1}, ["V C H T/T M T B/U F D R/W S A Z"]),
    (
        {"dice": "new", "seed": 1, "size": "2x3", "count": 3},
        ["S E M/F W R", "E P E/L I P", "N I O/S Z A"],
    ),
    ({"dice": ["AEIOUY", ["Th", "Qu", "."], "BCD", "RST"], "seed": 1}, ["TH E/S B"]),
    ({"source": "A ?\n. ?\n", "dice": "new", "seed": 1}, ["A A/. N"]),
    ({"source": "dice: new\nseed: 1\n---\n? ?\n? ?\n---\n? ?\n? ?\n", "index": 0}, ["S E/M F"]),
    ({"source": "dice: new\nseed: 1\n---\n? ?\n? ?\n---\n? ?\n? ?\n", "index": 1}, ["E T/I N"]),
]


def one_line(board):
    return "/".join(" ".join(row) for row in board)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(("params", "boards"), ROLLS)
def test_generate_rolls_the_same_boards(params, boards, threads):
    generated = boggle_lsp.generate(**params, threads=threads, dictionary="none")
    assert [one_line(puzzle["board"]) for puzzle in generated["puzzles"]] == boards


@pytest.mark.parametrize("threads", [1, 2])
def test_simulate_rolls_the_same_boards(threads):
    first = boggle_lsp.simulate("new", 1, seed=1, threads=threads, dictionary=["tea"])
    assert one_line(first["best"]["board"]) == "M X A I/K E O V/T N D C/D W E N"
    words = ["tea", "eat", "net"]
    odds = boggle_lsp.simulate("new", 2000, seed=1, threads=threads, dictionary=words)
    assert odds["wordCount"]["histogram"] == [[0, 1347], [1, 349], [2, 217], [3, 87]]
