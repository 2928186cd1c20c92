import gc
import itertools
import weakref

import pytest

from boggle_lsp.wordlists import shelf
from boggle_lsp.wordlists.language import languages

WORDS = ["".join(letters) for letters in itertools.product("ABCDEFGH", repeat=4)]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("BOGGLE_LSP_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def load(tmp_path, cache):
    """Loads the same list under a new name each time, so that it never comes from memory."""
    names = itertools.count()

    def load(path=None):
        if path is None:
            path = tmp_path / f"{next(names)}.txt"
            path.write_text("A title\n" + "".join(f"{word}\tabout {word}\n" for word in WORDS))
        return shelf.load_file(path, languages()["en"])

    return load


def whole(wordlist):
    return (
        list(wordlist.trie) == WORDS
        and wordlist.definition("HHHH") == "about HHHH"
        and "1 skipped" in wordlist.summary()
    )


def test_the_second_load_is_mapped(load):
    first, second = load(), load()
    assert (first.mapped_from, bool(second.mapped_from)) == (None, True)
    assert whole(first) and whole(second)


@pytest.mark.parametrize(
    "damage", [lambda d: b"", lambda d: d[:5], lambda d: d[:9000], lambda d: d[:900] + b"\xff" * 8 + d[908:]]
)
def test_a_damaged_cache_is_rebuilt(load, cache, damage):
    load()
    (file,) = cache.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert whole(load())
    assert load().mapped_from == file


def test_damage_under_a_mapping_is_noticed(load, cache, tmp_path):
    load()
    load().mapped_from.write_bytes(b"")
    assert whole(load(tmp_path / "1.txt"))


def test_an_unwritable_cache_costs_only_time(load, cache):
    cache.write_text("a file where the folder should be")
    assert whole(load()) and whole(load())


def test_an_edit_within_one_clock_tick_is_seen(load, tmp_path):
    for word in ("CAT", "DOG", "COW") * 5:
        (tmp_path / "short.txt").write_text(word)
        assert list(load(tmp_path / "short.txt").trie) == [word]


def test_only_a_few_lists_are_held(load):
    held = [weakref.ref(load()) for _ in range(3 * shelf.HELD)]
    gc.collect()
    assert sum(reference() is not None for reference in held) == shelf.HELD


def test_the_built_in_lists(load):
    english, common = (load(path).trie for path in shelf.BUILT_IN.values())
    assert all(word in english for word in common)
    assert all(word in common for word in ("COLOR", "COLOUR", "CAFE"))
    assert not any(word in english for word in ("LONDON", "NASA", "DIDNT"))
    assert "CATENOID" in english and "CATENOID" not in common
