import itertools

import pytest

LISTS = {
    "a few spellings": "CAT\nCAT\nCAT\nDOG dög\nGOAT goât göat\n",
    "one spelling": "CAT\nDOG\nGOAT goât\n",
    "spellings in lower case": "cat cât\ndog dög\ngoat goât göat\n",
    "spellings first": "CAT cât\nDOG\nGOAT\n",
    "a few definitions": "CAT\nCAT\nCAT\nDOG a pet\nGOAT it bleats\n",
    "a title over counts": "Common animals\ncat 5\ndog 4\ngoat 3\n",
    "a title over capitals": "Club words (2019)\nCAT a pet\nDOG a pet\nGOAT it bleats\n",
    "titles set apart": "Club words\nSecond edition, 2019\nAll rights kept\n\ncat\ndog\ngoat\n",
}


@pytest.mark.parametrize("name", LISTS)
def test_each_line_gives_its_first_word(read, name):
    wordlist = read(LISTS[name])
    assert list(wordlist.trie) == ["CAT", "DOG", "GOAT"]
    assert not any(remark.doubt for remark in wordlist.remarks)


@pytest.mark.parametrize("separator", ["\n", "\r\n", "\r", ", ", " ", "\t5\n"])
def test_no_word_is_lost_between_blocks(read, separator):
    words = ["".join(letters) for letters in itertools.product("ABCDEFG", repeat=5)]
    wordlist = read(separator.join(words))
    assert (wordlist.trie.count, wordlist.skipped) == (len(words), {})


def test_columns_are_noticed_anywhere_in_a_long_list(read):
    wordlist = read("cat\n" * 20_000 + "dog, goat, hen\n" + "cat\n" * 9_000)
    assert list(wordlist.trie) == ["CAT", "DOG", "GOAT", "HEN"]
