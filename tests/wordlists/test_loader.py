import gc
import gzip
import weakref

import pytest

from boggle_lsp.base.files import TooLarge
from boggle_lsp.engine.model.language import languages
from boggle_lsp.wordlists.loader import BUILT_IN, HELD

ENGLISH = languages()["en"]


def test_an_edit_within_one_clock_tick_is_seen(loader, tmp_path):
    path = tmp_path / "short.txt"
    for word in ("CAT", "DOG", "COW") * 5:
        path.write_text(word)
        assert list(loader.load_file(path, ENGLISH).trie) == [word]


def test_only_a_few_lists_are_held(read):
    held = [weakref.ref(read("cat")) for _ in range(3 * HELD)]
    gc.collect()
    assert sum(reference() is not None for reference in held) == HELD


def test_written_words_are_no_names_and_give_one_list(loader):
    wordlist = loader.load_inline(("Ann", " cat ", "dog"), ENGLISH)
    assert list(wordlist.trie) == ["ANN", "CAT", "DOG"]
    assert loader.load_inline(("Ann", " cat ", "dog"), ENGLISH) is wordlist


def test_the_size_limit_holds_after_unpacking(read):
    with pytest.raises(TooLarge, match="128 MB"):
        read(gzip.compress(b"a\n" * (1 << 19)) * 129)


def test_the_built_in_lists(loader):
    english = loader.load_file(BUILT_IN["english"], ENGLISH).trie
    common = loader.load_file(BUILT_IN["common"], ENGLISH).trie
    assert all(word in english for word in common)
    assert all(word in common for word in ("COLOR", "COLOUR", "CAFE"))
    assert not any(word in english for word in ("LONDON", "NASA", "DIDNT"))
    assert "CATENOID" in english and "CATENOID" not in common
