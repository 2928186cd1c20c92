import json

import pytest

from boggle_lsp.analysis.features.hover import hover
from boggle_lsp.engine.budget import Cancel
from tests.boards import SMALL
from tests.marked import marked

GOOD = "✓ length · ✓ path · ✓ valid"


def inline(rows, words, **more):
    return json.dumps({"board": rows, "dictionary": words, **more}, ensure_ascii=False)


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (SMALL + "\n«d‸og»", ["DOG", "D1  O2  G3", f"{GOOD} | ✓ dictionary | 1 pt"]),
        (SMALL + "\n«z‸oo»", ["No path: there is no Z on the board."]),
        (
            inline(["CAT", "C«‸A»X"], ["cat", "act", "tac", "ca"]),
            ["It starts 0 words and is used by 2 words."],
        ),
        (inline(["CAT", "«‸C»AX"], ["cat", "tac"]), ["It starts 1 word and is used by 2 words."]),
        ("«ru‸les: big»\nA B", ["four letters or more"]),
        ("«dictionary: ‸words.txt»\nC A T", ["1 word read, 1 skipped (1 with hyphens"]),
        ("dictionary: words.txt\nC A T\n\n«cat‸»", ["a small pet"]),
    ],
)
def test_hover(tmp_path, source, says):
    (tmp_path / "words.txt").write_text("cat\ta small pet\ncan't\n")
    document = marked(source, tmp_path)
    card = hover(document.analysis, document.cursor, Cancel())
    assert [card.span] == document.spans
    assert all(part in "\n".join([card.heading, *card.drawing, *card.paragraphs]) for part in says)
