import random

import pytest
from lsprotocol import types

from boggle_lsp.document.positions import Positions
from boggle_lsp.lsp import documents as changes

PIECES = ["a", "bc", "é", "😀", "\n", "\r", "\r\n", ""]


def random_change(chance):
    if chance.random() < 0.02:
        return types.TextDocumentContentChangeWholeDocument("".join(chance.choices(PIECES, k=30)))
    line = chance.randrange(14)
    ends = [
        types.Position(line + chance.choice([0, 0, 0, 1]), chance.choice([0, 0, 1, 2, 3, 5, 99]))
        for _ in "ab"
    ]
    return types.TextDocumentContentChangePartial(
        types.Range(*ends), "".join(chance.choices(PIECES, k=2))
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_many_changes_at_once_give_what_they_give_one_by_one(monkeypatch, encoding):
    chance = random.Random(encoding)
    for _ in range(150):
        monkeypatch.setattr(changes, "_PIECE", chance.choice([1, 2, 5]))
        text = expected = "".join(chance.choices(PIECES, k=40))
        batch = [random_change(chance) for _ in range(12)]
        for change in batch:
            expected = changes.changed_text(Positions(expected, encoding), [change])
        assert changes.changed_text(Positions(text, encoding), batch) == expected
