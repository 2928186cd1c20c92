import random

import pytest

from boggle_lsp.engine.budget import Cancel, Cancelled, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.search import tiling
from boggle_lsp.engine.search.tiling import find_tiling
from tests.boards import board
from tests.engine.brute import all_paths, touching
from tests.engine.brute_games import has_crossing, touches_opposite_sides


def tile(solver, rows, words, spangram=None, **shape):
    return find_tiling(board(rows, **shape), words.split(), spangram, solver.finder, Cancel())


def brute_tilings(grid, words):
    wanted = [index for index, each in enumerate(grid.tiles) if not each.is_block]
    partial = [()]
    for word in words:
        paths = all_paths(grid, word)
        partial = [
            (*laid, path)
            for laid in partial
            for path in paths
            if not set(path) & set(sum(laid, ()))
        ]
    return [
        laid
        for laid in partial
        if sorted(sum(laid, ())) == wanted and not has_crossing(grid, laid, counts_own=False)
    ]


def random_puzzle(chance):
    """Cuts a board into random paths, which may cross, and sometimes spoils a word."""
    height, width = chance.choice([(2, 3), (2, 4), (3, 3), (3, 3), (1, 6)])
    faces = chance.choices(["A", "B", "C", "AB", ".", "?"], [5, 5, 4, 1, 1, 0.5], k=height * width)
    rows = [faces[start : start + width] for start in range(0, len(faces), width)]
    grid = Board.from_spellings(
        rows, chance.choice([4, 8, 8]), height == 3 and chance.random() < 0.4
    )
    free = [index for index, face in enumerate(faces) if face != "."]
    words = []
    while free:
        path = [free.pop(chance.randrange(len(free)))]
        for _ in range(chance.randint(1, 3)):
            if near := [index for index in free if touching(grid.topology, path[-1], index)]:
                path.append(chance.choice(near))
                free.remove(path[-1])
        word = [faces[index].replace("?", "C") for index in path]
        words.append("".join(chance.sample(word, len(word)) if chance.random() < 0.2 else word))
    return grid, list(dict.fromkeys(words))


@pytest.mark.parametrize("listed", [128, 2], ids=["all paths listed", "searched again"])
def test_it_agrees_with_brute_force(solver, monkeypatch, listed):
    monkeypatch.setattr(tiling, "_PATHS_AT_FIRST", listed)
    chance = random.Random(listed)
    outcomes = set()
    for _ in range(100):
        grid, words = random_puzzle(chance)
        tilings = brute_tilings(grid, words)
        found = find_tiling(grid, words, words[0], solver.finder, Cancel())
        assert found.holds == bool(tilings), (grid, words)
        assert list(found.paths) == [word for word in words if all_paths(grid, word)]
        faults = [*found.pathless, *found.left_over(), *found.overlaps(), *found.crossings()]
        assert bool(faults) != found.holds
        if found.holds:
            assert tuple(found.paths.values()) in tilings
            assert found.spangram_spans == any(
                touches_opposite_sides(grid, laid[0]) for laid in tilings
            )
            assert found.spangram_spans == touches_opposite_sides(grid, found.paths[words[0]])
        outcomes.add((found.holds, found.spangram_spans))
    assert len(outcomes) == 3


def test_of_two_paths_with_the_same_tiles_it_takes_the_one_that_crosses_nothing(solver):
    found = tile(solver, "XAO/GOB/.TB", "AOOBB XGT")
    assert found.holds and not list(found.crossings())


def test_a_word_may_cross_itself_but_does_so_only_if_it_must(solver):
    assert tile(solver, "AC/DB", "ABCD").paths == {"ABCD": (0, 3, 1, 2)}
    assert tile(solver, "BA/AA", "AABA").paths == {"AABA": (1, 3, 0, 2)}
    assert tile(solver, "AB/BA", "AABB").holds


def test_a_failure_names_who_is_in_whose_way(solver):
    assert list(tile(solver, "AG/OT", "AT GO").crossings()) == [("AT", "GO", (0, 3, 1, 2))]
    overlapping = tile(solver, "CAT/XOX", "CAT COT")
    assert [clash.tiles for clash in overlapping.overlaps()] == [(0, 2)]
    assert overlapping.left_over() == [3, 5]


def test_words_cross_over_the_edge_of_a_board_that_wraps(solver):
    assert not tile(solver, "A.G/O.T/...", "AT GO", wrap=True).holds
    assert tile(solver, "AG/OT", "AT GO", wrap=True).holds  # one of them goes round the back


def test_a_word_with_very_many_paths_gets_a_right_answer(solver):
    assert tile(solver, "AAAA/AAAA/AAAA/AAAB", "AAAAAAAAA AAAAAAB").holds
    blank = tile(solver, "/".join(["?????"] * 4), "PLANET SATURN MARS MOON", "PLANET")
    assert blank.holds and blank.spangram_spans


def test_running_out_of_budget_is_no_answer(solver, monkeypatch):
    monkeypatch.setattr(tiling, "_STEPS", 0)
    monkeypatch.setattr(tiling, "_STEPS_A_TILE", 0)
    with pytest.raises(SearchExhausted):
        tile(solver, "AAAA/AAAA/AAAA/AAAB", "AAAAAAAAA AAAAAAB")


def test_it_can_be_cancelled(solver):
    cancel = Cancel()
    cancel.set()
    with pytest.raises(Cancelled):
        find_tiling(board("AT"), ["AT"], None, solver.finder, cancel)


def test_more_words_than_python_has_frames(solver):
    letters = [chr(0x4E00 + number) for number in range(1200)]
    grid = Board.from_spellings([letters[start : start + 40] for start in range(0, 1200, 40)])
    assert find_tiling(grid, letters, None, solver.finder, Cancel()).holds
    assert find_tiling(grid, letters[1:], None, solver.finder, Cancel()).left_over() == [0]
