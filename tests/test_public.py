import pytest

import boggle_lsp
from tests.boards import SMALL


def test_the_python_api(tmp_path):
    (tmp_path / "words.txt").write_text("cat\ncats\n")
    assert (
        boggle_lsp.solve(("CATS",), dictionary=tmp_path / "words.txt", min_letters=4)["wordCount"]
        == 1
    )
    assert boggle_lsp.check(SMALL, "dog")["candidates"][0]["points"] == 1
    assert boggle_lsp.witness({"board": ["AB"]}, "ba")["witnessTileIndices"] == [1, 0]
    with pytest.raises(boggle_lsp.BoggleError, match="Row 2") as raised:
        boggle_lsp.solve("A B\nC")
    assert raised.value.code == "invalid-puzzle"
