import pytest

from boggle_lsp.engine.model.language import languages


@pytest.fixture
def load(tmp_path, loader):
    """Loads a pair of files. In text, a bar stands for a line end; the count is added."""

    def load(dic, aff, language="en", encoding="utf-8"):
        if isinstance(dic, str):
            dic = f"{dic.count('|') + 1}|{dic}|".replace("|", "\n").encode(encoding)
        if isinstance(aff, str):
            aff = f"{aff}|".replace("|", "\n").encode(encoding)
        (tmp_path / "x.dic").write_bytes(dic)
        (tmp_path / "x.aff").write_bytes(aff)
        return loader.load_file(tmp_path / "x.dic", languages()[language])

    return load
