import gc
import gzip
import json
import random
import string
import tracemalloc
import weakref

import pytest

from boggle_lsp.base.files import TooLarge
from boggle_lsp.engine.model.language import languages
from boggle_lsp.wordlists.built_in import BUILT_IN
from boggle_lsp.wordlists.loader import HELD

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
    english = loader.load_file(BUILT_IN["english"].path, ENGLISH).trie
    common = loader.load_file(BUILT_IN["common"].path, ENGLISH).trie
    assert all(word in english for word in common)
    assert all(word in common for word in ("COLOR", "COLOUR", "CAFE"))
    assert not any(word in english for word in ("LONDON", "NASA", "DIDNT"))
    assert "CATENOID" in english and "CATENOID" not in common


def test_a_list_that_is_sorted_in_parts_is_whole(loader, monkeypatch):
    monkeypatch.setattr("boggle_lsp.engine.trie._SORTED_AT_ONCE", 16)
    monkeypatch.setattr("boggle_lsp.engine.trie._BLOCK_WORDS", 4)
    chance = random.Random(1)
    for letters in (["A", "B", "C"], ["क", "कि", "त"]):
        words = ["".join(chance.choices(letters, k=chance.randint(1, 5))) for _ in range(300)]
        trie = loader.load_inline(tuple(words), ENGLISH).trie
        assert (set(trie), trie.count) == (set(words), len(set(words)))


LONG_LISTS = {
    "plain": "\n".join,
    "one line": ", ".join,
    "CSV": lambda words: "n,word\n" + "".join(f"{n},{word}\n" for n, word in enumerate(words)),
    "definitions": lambda words: "# 🎲\n" + "".join(f"{word}\ta café\n" for word in words),
    "a JSON array": json.dumps,
    "a JSON object": lambda words: json.dumps(dict.fromkeys(words, 1)),
}


@pytest.mark.stress
@pytest.mark.parametrize("form", LONG_LISTS)
def test_a_list_loads_in_ten_times_its_size(loader, read, tmp_path, monkeypatch, form):
    # Fixed costs are left out, so that a short list can stand for a long one.
    monkeypatch.setattr("boggle_lsp.engine.trie._SORTED_AT_ONCE", 1 << 14)
    read("cat\nrôle\n" * 100)
    chance = random.Random(1)
    words = ["".join(chance.choices(string.ascii_lowercase, k=8)) for _ in range(200_000)]
    path = tmp_path / "long.txt"
    path.write_text(LONG_LISTS[form](words), encoding="utf-8")
    tracemalloc.start()
    try:
        count = loader.load_file(path, ENGLISH).trie.count
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert count == len(set(words))
    assert peak < 10 * path.stat().st_size
