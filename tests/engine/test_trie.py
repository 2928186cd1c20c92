from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.scoring import ANY_LENGTH
from tests.engine.brute import WIDE, cases


@given(st.lists(st.text("ABZ" + WIDE + "𐐀", min_size=1, max_size=6)))
def test_a_trie_holds_just_its_words(each_solver, words):
    trie = each_solver.build_trie(words)
    assert (list(trie), trie.count) == (sorted(set(words)), len(set(words)))
    assert trie.longest == max(map(len, words), default=0)
    assert all(word in trie and (word + "A" in trie) == (word + "A" in words) for word in words)


def test_an_alphabet_can_be_shared(each_solver):
    trie = each_solver.build_trie(["AZ", "ZB", "B"], "ZY")
    assert trie.alphabet == ("Z", "Y", "A", "B")
    assert sorted(trie) == ["AZ", "B", "ZB"]


@given(cases(), st.data())
def test_a_trie_without_some_words_searches_as_one_built_from_the_rest(each_solver, case, data):
    board, words = case[0], sorted(set(case[-1]))
    gone = data.draw(st.sets(st.sampled_from([*words, "ZZZ"])))
    whole = each_solver.build_trie(words)
    less, rest = whole.without(gone), each_solver.build_trie(set(words) - gone)
    assert (list(less), less.count, list(whole)) == (list(rest), rest.count, words)
    for search in (each_solver.solve, each_solver.score, each_solver.tile_use):
        found, expected = (search(board, ANY_LENGTH, (trie,), Cancel()) for trie in (less, rest))
        assert found == expected


@given(st.lists(st.text("ABC", min_size=1, max_size=5)), st.text("ABCD", max_size=5))
def test_the_words_near_another_are_those_within_the_typos(solver, words, typed):
    trie = solver.build_trie(words)
    for typos in (0, 1, 2):
        near = {word for word in words if OSA.distance(word, typed) <= typos}
        assert set(trie.near(typed, typos)) == near
