import random
import re
from itertools import pairwise

import pytest
from lsprotocol import types

from boggle_lsp.document.positions import Positions
from boggle_lsp.lsp.documents import changed_text
from tests.boards import SMALL

PIECES = ["a", "B ", "é", "😀", "\n", "\r", "\r\n", "\f", "\x85", "\u2028", ""]
SHORT_PIECES = ["a", "bc", "é", "😀", "\n", "\r", "\r\n", ""]
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def places(text, encoding):
    """Every (line, column, offset) of a reference buffer, and a column past each line's end."""
    codec, unit = CODECS[encoding]
    offset = 0
    for number, (line, ending) in enumerate(re.findall(r"([^\r\n]*)(\r\n|\r|\n|\Z)", text)):
        yield from (
            (number, len(line[:at].encode(codec)) // unit, offset + at)
            for at in range(len(line) + 1)
        )
        yield number, 999, offset + len(line)
        offset += len(line + ending)
        if not ending:
            return


def typed(a, b, c, d, text):
    return types.TextDocumentContentChangePartial(
        types.Range(types.Position(a, b), types.Position(c, d)), text
    )


@pytest.mark.parametrize("versions", [12, pytest.param(200, marks=pytest.mark.stress)])
@pytest.mark.parametrize("encoding", CODECS)
def test_random_edits_keep_the_text_equal_to_a_reference(raw, encoding, versions):
    """The changed text is compared whole; over the wire, the words and their places are."""
    raw.start({"general": {"positionEncodings": ["other", encoding]}})
    assert raw.capabilities["positionEncoding"] == encoding
    chance, text = random.Random(encoding), "dictionary: none\nA B\nplayer P:\n"
    document, fixed = raw.open(text), len(text)
    for version in range(2, versions):
        changes, before = [], Positions(text, encoding)
        for _ in range(chance.randint(1, 3)):
            spots = [spot for spot in places(text, encoding) if spot[2] >= fixed]
            at = chance.randrange(len(spots))
            start, end = spots[at], spots[min(at + chance.choice([0, 0, 1, 4]), len(spots) - 1)]
            piece = "".join(chance.choices(PIECES, k=2))
            changes.append((*start[:2], *end[:2], piece))
            text = text[: start[2]] + piece + text[end[2] :]
        raw.change(version, *changes)
        assert changed_text(before, [typed(*change) for change in changes]) == text
        reference = raw.open(text, "untitled:reference")
        for method in ("boggle/check", "textDocument/semanticTokens/full"):
            assert raw.call(method, document) == raw.call(method, reference), ascii(text)


def test_a_request_sees_the_text_as_it_was_when_it_was_sent(server):
    document, asked = server.open("A B C", "untitled:order"), {}
    for version, letter in enumerate("DEFGHIJKLM" * 5, 2):
        server.change(version, (0, 0, 0, 1, letter), uri="untitled:order")
        asked[server.send("boggle/solve", document)] = letter
    assert {id: server.reply(id)["result"]["board"][0][0] for id in asked} == asked
    server.diagnostics(51, "untitled:order")
    versions = [
        m["params"]["version"] for m in server.unread if m["params"]["uri"] == "untitled:order"
    ]
    assert all(before < after for before, after in pairwise([*versions, 51]))


def test_one_uri_has_many_spellings_and_the_disk_is_never_read(server, tmp_path):
    uri = "file:///c%3A/my%20boards/a.boggle"
    server.open("C A\nT", uri)
    assert server.diagnostics(1, uri)
    server.change(2, (1, 9, 1, 9, " S"), uri="file:///C:/my boards/a.boggle")
    assert server.call("boggle/witness", {"textDocument": {"uri": uri}, "word": "cats"})["found"]
    server.notify("textDocument/didClose", {"textDocument": {"uri": uri}})
    assert server.diagnostics(None, uri) == []
    (tmp_path / "a.boggle").write_text(SMALL)
    unopened = {"textDocument": {"uri": (tmp_path / "a.boggle").as_uri()}}
    assert server.error("boggle/solve", unopened)["data"]["code"] == "unknown-document"


def test_a_list_edited_on_disk_is_judged_again(raw, tmp_path):
    uri = (tmp_path / "a.boggle").as_uri()
    listening = {
        "workspace": {"codeLens": {"refreshSupport": True}},
        "experimental": {"boggle": {"answersChanged": True}},
    }
    raw.start(listening).open("dictionary: list.txt\nC A T\n\ncat", uri)
    assert [d["code"] for d in raw.diagnostics(1, uri)] == ["dictionary-unreadable"]
    for words, codes in (("tac", ["not-in-dictionary"]), ("cat", [])):
        (tmp_path / "new.txt").write_text(words)
        (tmp_path / "new.txt").replace(tmp_path / "list.txt")
        assert [d["code"] for d in raw.diagnostics(1, uri)] == codes
        assert "id" in raw.heard("workspace/codeLens/refresh")
        assert raw.heard("boggle/answersChanged")["params"] == {
            "textDocument": {"uri": uri, "version": 1}
        }


def test_localhost_is_this_machine(server, tmp_path):
    (tmp_path / "list.txt").write_text("tac")
    uri = (tmp_path / "a.boggle").as_uri()
    server.open("dictionary: list.txt\nC A T", uri.replace("file://", "file://localhost"))
    assert server.call("boggle/solve", {"textDocument": {"uri": uri}})["wordCount"] == 1


def random_change(chance):
    if chance.random() < 0.02:
        return types.TextDocumentContentChangeWholeDocument(
            "".join(chance.choices(SHORT_PIECES, k=30))
        )
    line = chance.randrange(14)
    ends = [
        types.Position(line + chance.choice([0, 0, 0, 1]), chance.choice([0, 0, 1, 2, 3, 5, 99]))
        for _ in "ab"
    ]
    return types.TextDocumentContentChangePartial(
        types.Range(*ends), "".join(chance.choices(SHORT_PIECES, k=2))
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_many_changes_at_once_give_what_they_give_one_by_one(monkeypatch, encoding):
    chance = random.Random(encoding)
    for _ in range(150):
        monkeypatch.setattr("boggle_lsp.lsp.documents._PIECE", chance.choice([1, 2, 5]))
        text = expected = "".join(chance.choices(SHORT_PIECES, k=40))
        batch = [random_change(chance) for _ in range(12)]
        for change in batch:
            expected = changed_text(Positions(expected, encoding), [change])
        assert changed_text(Positions(text, encoding), batch) == expected
