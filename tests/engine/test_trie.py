from hypothesis import given
from hypothesis import strategies as st

from tests.engine.brute import WIDE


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
