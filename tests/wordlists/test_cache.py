import itertools
import sys

import pytest

from boggle_lsp.engine.model.language import languages
from boggle_lsp.wordlists.cache import WordListCache

WORDS = ["".join(letters) for letters in itertools.product("ABCDEFGH", repeat=4)]
TEXT = "A title\n" + "".join(f"{word}\tabout {word}\n" for word in WORDS)
DAMAGE = {
    "emptied": lambda data: b"",
    "cut in the prefix": lambda data: data[:5],
    "cut in the nodes": lambda data: data[:9000],
    "overwritten": lambda data: data[:900] + b"\xff" * 8 + data[908:],
}


def assert_whole(wordlist):
    assert list(wordlist.trie) == WORDS
    assert wordlist.definition("HHHH") == "about HHHH"
    assert "1 skipped" in wordlist.summary()


def test_the_second_load_is_mapped_and_needs_no_chardet(read, monkeypatch):
    first = read(TEXT)
    monkeypatch.setitem(sys.modules, "chardet", None)
    second = read(TEXT)
    assert (first.mapped_from, bool(second.mapped_from)) == (None, True)
    assert_whole(first)
    assert_whole(second)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_rebuilt(read, cache, damage):
    read(TEXT)
    (file,) = cache.folder.iterdir()
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert_whole(read(TEXT))
    assert read(TEXT).mapped_from == file


def test_damage_under_a_mapping_is_noticed(read, loader, tmp_path):
    read(TEXT)
    path = tmp_path / "again.txt"
    path.write_text(TEXT)
    loader.load_file(path, languages()["en"]).mapped_from.write_bytes(b"")
    assert_whole(loader.load_file(path, languages()["en"]))


def test_an_unwritable_cache_costs_only_time(read, cache):
    cache.folder.write_text("a file where the folder should be")
    assert_whole(read(TEXT))
    assert_whole(read(TEXT))


def test_the_environment_names_the_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("BOGGLE_LSP_CACHE", str(tmp_path))
    assert WordListCache.for_user().folder == tmp_path
