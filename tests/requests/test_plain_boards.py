import pytest

from boggle_lsp.document.settings import Settings
from boggle_lsp.engine.model.language import languages
from boggle_lsp.requests.plain_boards import PlainBoards


@pytest.mark.parametrize(
    ("language", "text", "tiles"),
    [
        ("en", "cat/dog", "C A T D O G"),
        ("en", "QUA/D.G", "QU U A D . G"),
        ("en", "catdogsun", "C A T D O G S U N"),
        ("en", "c a/d o", "C A D O"),
        ("ru", "да/ад", "Д А А Д"),
        ("en", "QuA/DO", None),
        ("en", "Sunday/CATSAB/DOGEAB", None),
        ("en", "café/dogs", None),
    ],
)
def test_the_usual_notations_are_packed(language, text, tiles):
    plain = PlainBoards(Settings(), languages()[language], frozenset())
    (adjacency,), (shown,) = plain.pack([text])
    assert (adjacency and " ".join(str(plain.tiles[number]) for number in shown)) == tiles
