"""The kernel with each instruction set, the reference and a brute force give the same answers."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import FoundWord, Scoring, WordRules
from boggle_lsp.engine.search.textbook import audit_witness
from tests.boards import HARD_ROWS, HARD_WORD, board
from tests.engine.brute import all_paths, cases

POINTS = (1, 2, 3, 5, 8)


def assert_agreement(solver, grid, words, min_letters):
    rules = WordRules(min_letters, Scoring(POINTS))
    lexicon = (solver.build_trie(words),)
    paths = {word: all_paths(grid, word) for word in words}
    found = [
        FoundWord(word, paths[word][0], POINTS[min(len(word), len(POINTS)) - 1])
        for word in sorted(words)
        if paths[word] and len(word) >= min_letters
    ]
    assert list(solver.solve(grid, rules, lexicon, Cancel()).values()) == found
    totals = (sum(each.points for each in found), len(found))
    assert solver.score(grid, rules, lexicon, Cancel()) == totals
    crossed = [{tile for path in paths[each.word] for tile in path} for each in found]
    use = [sum(tile in tiles for tiles in crossed) for tile in range(len(grid.tiles))]
    assert solver.tile_use(grid, rules, lexicon, Cancel()) == use
    firsts = [{path[0] for path in paths[each.word]} for each in found]
    starts = [sum(tile in tiles for tiles in firsts) for tile in range(len(grid.tiles))]
    assert solver.tile_use(grid, rules, lexicon, Cancel(), starts=True) == starts
    unused = [tile for tile, words in enumerate(use) if not words]
    scorer = solver.scorer(rules.unscored(), lexicon[:1])
    assert scorer.unused_tiles(grid, Cancel()) == scorer.unused_tiles(grid, Cancel()) == unused
    tried = [*words, *(word[:-1] for word in words), *(f"{word}Ж" for word in words)]
    ends = solver.backend.word_ends(lexicon[0], tried)
    assert list(map(lexicon[0].word_at, ends)) == [word if word in words else "" for word in tried]
    witnesses = {word: paths[word][0] if paths[word] else () for word in words}
    assert solver.finder(grid).witnesses(words, Cancel()) == witnesses
    finder = solver.finder(grid)
    for word in words:
        assert finder.paths(word, 3, Cancel()) == paths[word][:3]


@settings(max_examples=20)
@given(cases(), st.integers(1, 4))
def test_words_scores_and_witnesses(each_solver, case, min_letters):
    assert_agreement(each_solver, *case, min_letters)


@pytest.mark.stress
@given(cases(), st.integers(1, 4))
def test_words_scores_and_witnesses_on_many_boards(each_solver, case, min_letters):
    assert_agreement(each_solver, *case, min_letters)


def test_tile_starts_where_each_word_is_searched_alone(each_solver):
    """So many equal letters defeat the search for all the words at once."""
    grid = board("AAAAA/AAAAA/AAAAA/AAAAA/AAAAB")
    lexicon = (each_solver.build_trie(["A" * 12 + "C", "AAB", "BAAA"]),)
    starts = each_solver.tile_use(grid, WordRules(), lexicon, Cancel(), starts=True)
    assert starts == [0] * 10 + [0, 0, 1, 1, 1] * 3


@pytest.mark.parametrize("wrap", [False, True])
def test_tile_use_on_a_board_much_taller_than_its_words(each_solver, wrap):
    """The kernel forgets a tile's words once no later path can reach back to it."""
    grid = board("/".join(["ABA", "BAB", "AAB"] * 10), wrap=wrap)
    assert_agreement(each_solver, grid, ["AB", "ABA", "BAA", "BBB"], 1)


def test_words_searched_alone_match(each_solver):
    """There are too many paths for the search by prefixes."""
    grid = board("AAAA/AAAA/AABA/AAA.")
    on_board = ["A" * 14, "A" * 7 + "B" + "A" * 7]
    lexicon = (each_solver.build_trie([*on_board, "A" * 12 + "C", "A" * 15, "BAB"]),)
    found = each_solver.solve(grid, WordRules(), lexicon, Cancel())
    witnesses = {word: each.witness for word, each in found.items()}
    assert witnesses == {word: audit_witness(grid, word) for word in on_board}
    assert each_solver.tile_use(grid, WordRules(), lexicon, Cancel()) == [2] * 10 + [1] + [
        2
    ] * 4 + [0]


def test_more_paths_than_the_work_list_holds(each_solver):
    lexicon = (each_solver.build_trie("A" * length for length in range(1, 8)),)
    assert each_solver.score(board("AAAAA/AAAAA/AAAAA/AAAAA"), WordRules(), lexicon, Cancel()) == (
        12,
        5,
    )


def test_repeated_tiles_are_solved(each_solver):
    lexicon = (each_solver.build_trie("QU" * length for length in range(1, 25)),)
    grid = board("/".join(["QU QU QU QU"] * 4))
    assert each_solver.score(grid, WordRules(), lexicon, Cancel()) == (147, 15)


def test_a_letter_with_a_mark_is_one_letter(each_solver):
    lexicon = (each_solver.build_trie(["किताब", "कब"]),)
    found = each_solver.solve(
        Board.from_spellings([["?", "ता", "ब"]]), WordRules(3), lexicon, Cancel()
    )
    assert found == {"किताब": FoundWord("किताब", (0, 1, 2), 1)}


def test_the_tries_of_a_lexicon_add_up(each_solver):
    lexicon = (each_solver.build_trie(["TAC", "DOG"]), each_solver.build_trie(["CAT"]))
    assert list(each_solver.solve(board("CATS"), WordRules(), lexicon, Cancel())) == ["CAT", "TAC"]
    assert each_solver.score(board("CATS"), WordRules(), lexicon, Cancel()) == (2, 2)
    assert each_solver.tile_use(board("CATS"), WordRules(), lexicon, Cancel()) == [2, 2, 2, 0]


def test_no_search_calls_running_out_not_found(each_solver):
    hard = board("/".join(HARD_ROWS))
    with pytest.raises(SearchExhausted):
        each_solver.finder(hard).witness(HARD_WORD, Cancel(), 100_000)
    for search in (each_solver.solve, each_solver.score, each_solver.tile_use):
        with pytest.raises(SearchExhausted):
            search(
                hard, WordRules(), (each_solver.build_trie(["AAA", HARD_WORD]),), Cancel(), 500_000
            )
