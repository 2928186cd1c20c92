import pytest

import boggle_lsp

BOARD = "C A T\nD O G\n"
GRIDS = ["multipliers:\nDL . TW\n. . 4L\n", "values:\n12 . 3\n. . .\n"]


def read(text):
    (puzzle,) = boggle_lsp.parse("rules: ruzzle\n" + text)["puzzles"]
    return puzzle


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", f"\n{BOARD}\ncat"),
        ("", f"{BOARD}\ncat"),
        ("", "\nCAT\nDOG\n\ncat"),
        ("words: cat\n", f"\n{BOARD}"),
        (BOARD, "\ncat"),
        (f"{BOARD}\n", "words: cat"),
        (f"{BOARD}\ncat\n\n", ""),
        (f"{BOARD}\nwords:\n", "\ncat"),
    ],
)
def test_a_grid_ends_where_the_board_or_the_words_start(grid, before, after):
    assert read(before + grid + after) == read(f"{BOARD}\n{grid}\nwords: cat")


def test_the_list_above_a_grid_goes_on_below_it():
    assert read(f"{BOARD}player Ann: cat\n{GRIDS[0]}\ndog")["players"] == {"Ann": ["cat", "dog"]}


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    ("before", "after"),
    [("", f"\n\n{BOARD}\ncat"), ("", f"\n{BOARD}\ncat"), (f"{BOARD}\n", "\n\ncat")],
)
def test_a_half_typed_grid_leaves_the_board_and_the_words(grid, before, after):
    whole = read(f"{BOARD}\ncat")
    for end in range(grid.index(":") + 1, len(grid)):
        puzzle = read(before + grid[:end] + after)
        assert (puzzle["board"], puzzle["words"]) == (whole["board"], whole["words"]), grid[:end]


@pytest.mark.parametrize("name", ["values", "multipliers", "dice"])
def test_a_program_may_give_these_names_to_a_board(name):
    assert read(f"{name}: list[str] = ['CAT', 'DOG']") == read(BOARD)
