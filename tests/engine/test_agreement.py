"""The kernel on each path, the twin and a brute force give the same answers."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.engine import search
from boggle_lsp.engine.batch import score_boards
from boggle_lsp.engine.board import Board
from boggle_lsp.engine.budget import Cancel, no_progress
from boggle_lsp.engine.plain import audit_witness
from boggle_lsp.engine.rules import Rules
from boggle_lsp.engine.trie import Trie
from boggle_lsp.wordlists.language import languages
from boggle_lsp.wordlists.shelf import BUILT_IN, load_file
from tests.boards import board
from tests.engine.brute import WIDE, all_paths, cases

pytestmark = pytest.mark.usefixtures("each_kernel")


def agree(board, words, rules):
    paths = {word: all_paths(board, word) for word in words}
    found = {word: every for word, every in paths.items() if every and len(word) >= rules.min_letters}
    lexicon, finder = (Trie.build(words),), search.Finder(board)
    assert list(search.solve(board, rules, lexicon, Cancel()).items()) == [(w, found[w][0]) for w in sorted(found)]
    assert search.score(board, rules, lexicon, Cancel()) == (sum(rules.points(len(w)) for w in found), len(found))
    use = [sum(any(tile in path for path in every) for every in found.values()) for tile in range(len(board.tiles))]
    assert search.tile_use(board, rules, lexicon, Cancel()) == use
    assert {word: finder.paths(word, 3, Cancel()) for word in words} == {w: every[:3] for w, every in paths.items()}


@given(cases(), st.integers(1, 4))
def test_words_scores_and_witnesses(case, shortest):
    agree(*case, Rules(shortest, (1, 2, 3, 5, 8)))


def test_the_plain_search_finds_the_same_witness():
    grid = board("A B QU/? A ./ST A B", wrap=True)
    for word in ["ABQU", "QUAST", "AAAA", "AAAAA", "BAS", "STAB", "Q"]:
        assert audit_witness(grid, word) == next(iter(all_paths(grid, word)), ())


def test_pruning_loses_no_path():
    """Long words on boards of few letters get past the plain search, into every kind of pruning."""
    chance = random.Random(1)
    for _ in range(12):
        rows = [chance.choices(["A", "B", "AB", "?", "."], [12, 3, 1, 1, 1], k=4) for _ in range(3)]
        grid = Board.from_rows(rows, chance.choice([4, 8, 8]))
        letters = "".join(grid.tiles).replace("?", "B").replace(".", "")
        word = "".join(chance.sample(letters, len(letters) - chance.randint(0, 1)))
        assert search.Finder(grid).paths(word, 2, Cancel()) == all_paths(grid, word)[:2], (rows, word)


def test_words_searched_alone_match():
    """Too many paths for the search by prefixes."""
    grid, words = board("AAAA/AAAA/AABA/AAA."), ["A" * 12 + "C", "A" * 14, "A" * 15, "BAB", "A" * 7 + "B" + "A" * 7]
    found = search.solve(grid, Rules(), (Trie.build(words),), Cancel())
    assert found == {word: audit_witness(grid, word) for word in (words[1], words[4])}
    assert search.tile_use(grid, Rules(), (Trie.build(words),), Cancel()) == [2] * 10 + [1] + [2] * 4 + [0]


def test_more_paths_than_the_work_list_holds():
    words = ["A" * length for length in range(1, 8)]
    assert search.score(board("AAAAA/AAAAA/AAAAA/AAAAA"), Rules(), (Trie.build(words),), Cancel()) == (12, 5)


@pytest.mark.parametrize("side", [3, 4, 5, 6, 8])
def test_a_real_list_scores_as_it_solves(side, each_kernel):
    chance, trie = random.Random(side), load_file(BUILT_IN["common"], languages()["en"]).trie
    tile_of = {letter.lower(): "QU" if letter == "Q" else letter for letter in "EEAISTRNLQDP."}
    count = 2 if each_kernel == "python" else 60
    texts = ["/".join("".join(chance.choices(list(tile_of), k=side)) for _ in range(side)) for _ in range(count)]
    grids = [Board.from_rows([[tile_of[letter] for letter in row] for row in text.split("/")]) for text in texts]
    solved = [search.solve(grid, Rules(), (trie,), Cancel()) for grid in grids]
    expected = [sum(Rules().points(len(word)) for word in words) for words in solved], list(map(len, solved))
    options = {"neighbors": 8, "wrap": False, "rules": Rules(), "trie": trie, "threads": 2}
    scored = score_boards(
        texts, tile_of=tile_of, read=grids.__getitem__, cancel=Cancel(), progress=no_progress, **options
    )
    assert scored == expected


@given(st.lists(st.text("ABZ" + WIDE + "𐐀", min_size=1, max_size=6)))
def test_a_trie_holds_just_its_words(words):
    trie = Trie.build(words)
    assert (list(trie), trie.count) == (sorted(set(words)), len(set(words)))
    assert trie.longest == max(map(len, words), default=0)
    assert all(word in trie and (word + "A" in trie) == (word + "A" in words) for word in words)


def test_a_letter_with_a_mark_is_one_letter():
    trie = Trie.build(["किताब", "कब"])
    assert search.solve(Board.from_rows([["?", "ता", "ब"]]), Rules(3), (trie,), Cancel()) == {"किताब": (0, 1, 2)}
