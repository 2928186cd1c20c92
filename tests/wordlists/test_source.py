from pathlib import Path

import pytest

from boggle_lsp.base.files import TooLarge, Unreadable
from boggle_lsp.engine.backends.selection import choose_backend
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.wordlists.loader import WordListLoader
from boggle_lsp.wordlists.source import files_behind

ENGLISH = languages()["en"]


@pytest.fixture
def dic(tmp_path):
    (tmp_path / "x.dic").write_text("1\ncat/S\n")
    return tmp_path / "x.dic"


def write_aff(dic, ending):
    dic.with_suffix(".aff").write_text(f"SFX S Y 1\nSFX S 0 {ending} .\n")


def test_a_list_follows_an_aff_file_that_comes_changes_and_goes(loader, dic, monkeypatch):
    monkeypatch.setattr("boggle_lsp.base.files._CLOCK_TICK", -(10**9))  # signatures are trusted
    assert "Put its .aff file beside it" in loader.load_file(dic, ENGLISH).remarks[0].message
    for ending in ("s", "ty"):
        write_aff(dic, ending)
        wordlist = loader.load_file(dic, ENGLISH)
        assert (list(wordlist.trie), wordlist.remarks) == (["CAT", f"CAT{ending.upper()}"], ())
    dic.with_suffix(".aff").unlink()
    assert list(loader.load_file(dic, ENGLISH).trie) == ["CAT"]


def test_the_cache_tells_aff_files_apart(cache, dic):
    for ending in "sts":
        write_aff(dic, ending)
        wordlist = WordListLoader(Solver(choose_backend()), cache).load_file(dic, ENGLISH)
        assert f"CAT{ending.upper()}" in wordlist.trie
    assert len(list(cache.folder.iterdir())) == 2


def test_the_aff_file_names_the_pair_too(loader, dic):
    write_aff(dic, "s")
    assert "CATS" in loader.load_file(dic.with_suffix(".aff"), ENGLISH).trie
    dic.unlink()
    with pytest.raises(Unreadable, match=r"needs x\.dic beside it, but there is no such file"):
        loader.load_file(dic.with_suffix(".aff"), ENGLISH)


def test_an_unusable_aff_file_is_named(loader, dic):
    with dic.with_suffix(".aff").open("wb") as file:
        file.truncate(17 << 20)
    with pytest.raises(TooLarge, match=r"x\.aff .* 16 MB"):
        loader.load_file(dic, ENGLISH)


def test_the_files_behind_a_list():
    assert files_behind(Path("a/SV.DIC")) == (Path("a/SV.DIC"), Path("a/SV.AFF"))
    assert files_behind(Path("sv.aff")) == (Path("sv.dic"), Path("sv.aff"))
    assert files_behind(Path("sv.txt")) == (Path("sv.txt"),)


def test_an_open_document_follows_its_aff_file(raw, tmp_path):
    (tmp_path / "x.dic").write_text("1\ncat/S\n")
    (tmp_path / "x.aff").write_text("SFX S Y 1\nSFX S 0 ty .\n")
    raw.start().open(f"dictionary: {tmp_path / 'x.dic'}\nC A T S\nwords: cats")
    assert "not-in-dictionary" in [found["code"] for found in raw.diagnostics()]
    (tmp_path / "new").write_text("SFX S Y 1\nSFX S 0 s .\n")
    (tmp_path / "new").replace(tmp_path / "x.aff")
    assert raw.diagnostics() == []
