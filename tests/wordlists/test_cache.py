import itertools
import os
import sys

import pytest

from boggle_lsp.wordlists.cache import WordListCache

WORDS = ["".join(letters) for letters in itertools.product("ABCDEFGH", repeat=4)]
TEXT = "A title\n" + "".join(f"{word}\tabout {word}\n" for word in WORDS)
DAMAGE = {
    "emptied": lambda data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "cut in the prefix": lambda data: data[:5],
    "cut in the nodes": lambda data: data[:9000],
    "overwritten": lambda data: data[:900] + b"\xff" * 8 + data[908:],
}


def assert_whole(wordlist):
    assert list(wordlist.trie) == WORDS
    assert wordlist.definitions.of(["HHHH"]) == {"HHHH": {"HHHH": "about HHHH"}}
    assert "1 skipped" in wordlist.summary()


def test_the_second_load_comes_from_the_cache_and_needs_no_chardet(read, monkeypatch):
    assert_whole(read(TEXT))
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert_whole(read(TEXT))


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_spares_a_list_in_use_and_is_mended_by_the_next_load(read, cache, damage):
    read(TEXT)
    in_use = read(TEXT)
    (file,) = cache.folder.iterdir()
    sound = file.read_bytes()
    file.write_bytes(DAMAGE[damage](sound))
    assert_whole(in_use)
    assert_whole(read(TEXT))
    assert file.read_bytes() == sound


def test_an_unwritable_cache_costs_only_time(read, cache):
    cache.folder.write_text("a file where the folder should be")
    assert_whole(read(TEXT))
    assert_whole(read(TEXT))


def test_the_environment_names_the_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("BOGGLE_LSP_CACHE", str(tmp_path))
    assert WordListCache.for_user().folder == tmp_path


def test_the_oldest_files_go_even_past_one_that_cannot(read, cache):
    """A folder stands in for a file that Windows has open: neither can be unlinked."""
    old = [cache.folder / f"{number:032}.trie" for number in range(30)]
    old[0].mkdir(parents=True)
    for file in old[1:]:
        file.touch()
    for number, file in enumerate(old):
        os.utime(file, (1e9 + number, 1e9 + number))
    read(TEXT)
    assert [file for file in old if file.exists()] == [old[0], *old[7:]]
