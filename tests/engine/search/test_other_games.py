"""Special tiles, straight lines and points that follow the path, against a brute force."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings

from boggle_lsp.engine.budget import WORD, Cancel, SearchExhausted, TooManyPoints
from boggle_lsp.engine.model.board import Board, Premium
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.scoring import SCORINGS, FoundWord, Scoring, WordRules
from boggle_lsp.engine.search.encoding import encode_board, encode_scoring
from boggle_lsp.engine.search.one_word import Ceilings, is_ruled_out
from boggle_lsp.engine.search.textbook import audit_witness
from tests.boards import board
from tests.engine.brute_games import games, points, spellings

BY_LETTERS = Scoring((0,), (("A", 1),))


def assert_agreement(solver, grid, scoring, words):
    rules = WordRules(2, scoring)
    trie = solver.build_trie(words)
    finder = solver.finder(grid)
    bounded = solver.backend.path_finder(encode_board(grid, trie), trie.codes)
    found = []
    use, starts = [0] * len(grid.tiles), [0] * len(grid.tiles)
    for word in words:
        worth = {path: points(grid, scoring, path, each) for path, each in spellings(grid, word)}
        paths = list(worth)
        best = max(worth, key=worth.get, default=())
        assert finder.paths(word, 3, Cancel()) == paths[:3]
        assert not (paths and is_ruled_out(grid, word, Cancel()))
        assert audit_witness(grid, word) == min(paths, default=())
        assert finder.best_path(word, scoring, Cancel()) == best
        letters = letters_of(word)
        ceilings = Ceilings(grid).of(word, scoring)
        encoded = encode_scoring(scoring, trie.alphabet)
        assert bounded.best_path(letters, encoded, ceilings, WORD, Cancel()) == best
        assert all(scoring.points(word, grid, path) == worth[path] for path in paths[:3])
        if paths and len(word) >= 2:
            shown = best if scoring.follows_path(grid) else None
            found.append(FoundWord(word, paths[0], worth[best], shown))
            for tile in {tile for path in paths for tile in path}:
                use[tile] += 1
                starts[tile] += any(path[0] == tile for path in paths)
    assert list(solver.solve(grid, rules, (trie,), Cancel()).values()) == found
    totals = (sum(each.points for each in found), len(found))
    assert solver.score(grid, rules, (trie,), Cancel()) == totals
    assert solver.scorer(rules, (trie,)).score(grid, Cancel()) == totals
    assert solver.tile_use(grid, rules, (trie,), Cancel()) == use
    assert solver.tile_use(grid, rules, (trie,), Cancel(), starts=True) == starts
    unused = [tile for tile, words in enumerate(use) if not words]
    assert solver.scorer(rules.unscored(), (trie,)).unused_tiles(grid, Cancel()) == unused


@pytest.fixture(scope="module", params=["solver", "reference"])
def either_solver(request):
    """The instruction sets make no difference to these searches."""
    return request.getfixturevalue(request.param)


@settings(max_examples=30)
@given(games())
def test_paths_and_points(either_solver, game):
    assert_agreement(either_solver, *game)


@pytest.mark.stress
@settings(max_examples=500)
@given(games())
def test_paths_and_points_on_many_boards(either_solver, game):
    assert_agreement(either_solver, *game)


def test_more_letters_than_a_mask_holds(either_solver):
    letters = "".join(map(chr, range(0x410, 0x430))) + "ΑΒΓ"
    grid = Board.from_spellings([[*letters[:-1], "Γ/Δ"]])
    assert_agreement(either_solver, grid, BY_LETTERS, ["ΒΔ", letters[:4], letters])


def test_too_many_paths_to_score_each(either_solver):
    premiums = [Premium()] * 25
    premiums[7] = Premium(None, 1, 3)
    grid = replace(board("/".join(["AAAAA"] * 5)), premiums=tuple(premiums))
    lexicon = (either_solver.build_trie(["A" * 16, "A" * 15 + "B"]),)
    (found,) = either_solver.solve(grid, WordRules(3, BY_LETTERS), lexicon, Cancel()).values()
    assert (found.points, 7 in found.best_path) == (48, True)


def test_a_large_product_is_exact(either_solver):
    grid = replace(board("A" * 12), premiums=(Premium(77, 1, 9),) * 12)
    scoring = replace(BY_LETTERS, length_factors=(Fraction("1.2345678901234567"),))
    assert_agreement(either_solver, grid, scoring, ["A" * 12])


def test_a_score_that_json_cannot_hold_is_an_error(either_solver):
    grid = replace(board("A" * 30), premiums=(Premium(None, 1, 9),) * 30)
    lexicon = (either_solver.build_trie(["A" * 30]),)
    with pytest.raises(TooManyPoints):
        either_solver.solve(grid, WordRules(3, BY_LETTERS), lexicon, Cancel())
    with pytest.raises(TooManyPoints):
        either_solver.finder(grid).best_path("A" * 30, BY_LETTERS, Cancel())


def corner_board(first, second, last):
    tiles = [first, second, *["A/E"] * 22, last]
    return Board.from_spellings([tiles[start : start + 5] for start in range(0, 25, 5)])


@pytest.mark.parametrize("word", ["A" * 20 + "Z", "A" * 20 + "BD", "AE" * 12 + "CB"])
def test_a_plainly_absent_word_is_settled_among_special_tiles(either_solver, word):
    assert either_solver.finder(corner_board("B", "C", "D")).witness(word, Cancel(), 100_000) == ()


def test_words_that_are_scored_one_at_a_time_are_paid_for(either_solver):
    words = ["A" * 12 + "".join(ending) for ending in product("ABCDE", repeat=3)]
    lexicon = (either_solver.build_trie(words),)
    grid = board("/".join(["????"] * 4))
    with pytest.raises(SearchExhausted):
        either_solver.solve(grid, WordRules(3, BY_LETTERS), lexicon, Cancel(), 10_000_000)


def test_running_out_is_an_error(either_solver):
    grid = corner_board("B", "C", "C")
    word = "A" * 19 + "CBC"
    with pytest.raises(SearchExhausted):
        either_solver.finder(grid).witness(word, Cancel(), 100_000)
    lexicon = (either_solver.build_trie([word]),)
    for search in (either_solver.solve, either_solver.score, either_solver.tile_use):
        with pytest.raises(SearchExhausted):
            search(grid, WordRules(3, BY_LETTERS), lexicon, Cancel(), 500_000)


@pytest.mark.parametrize("side", [4, 5, 7])
def test_the_work_list_gives_each_word_its_best_path(each_solver, common, side):
    chance = random.Random(side)
    values = (("A", 1), ("E", 1), ("Q", 10), ("S", 2), ("T", 3), ("U", 4))
    rules = WordRules(3, replace(SCORINGS["ruzzle"], letter_values=values))
    scorer = each_solver.scorer(rules, common)
    kinds = [Premium(), Premium(), Premium(7), Premium(None, 3, 1), Premium(None, 1, 2)]
    for _ in range(20 if "compiled" in each_solver.backend.description else 1):
        rows = [chance.choices([*"EEAISTRNLD.", "QU"], k=side) for _ in range(side)]
        premiums = tuple(chance.choices(kinds, k=side * side * chance.randrange(2)))
        grid = replace(Board.from_spellings(rows), premiums=premiums)
        solution = each_solver.solve(grid, rules, common, Cancel())
        assert scorer.score(grid, Cancel()) == (sum(solution.points), len(solution))
