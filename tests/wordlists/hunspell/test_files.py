from pathlib import Path

from boggle_lsp.wordlists.source import files_behind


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
