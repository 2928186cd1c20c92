import pytest

from boggle_lsp.lsp.features.at_cursor import escape_markdown
from boggle_lsp.lsp.workspace import path_of
from tests.lsp.calls import at


def test_a_definition_stays_text_and_the_list_is_a_link(raw, tmp_path):
    (tmp_path / "a b.txt").write_text("cat\t[x](command:y) <b>*hi*</b> https://a.example\n")
    raw.start({"textDocument": {"hover": {"contentFormat": ["markdown"]}}})
    document = raw.open("dictionary: a b.txt\nC A T\n\ncat", (tmp_path / "a.boggle").as_uri())
    value = raw.call("textDocument/hover", at(document, 3))["contents"]["value"]
    assert value.endswith(r"\[x\]\(command\:y\) \<b\>\*hi\*\</b\> https\://a\.example")
    (link,) = raw.call("textDocument/documentLink", document)
    assert link["target"].endswith("/a%20b.txt")
    assert path_of(link["target"]) == tmp_path / "a b.txt"


@pytest.mark.parametrize(
    "text",
    ["# big", "- item", "1. item", "www.a.example", "a@b.example", "`x`", "![a][b]", "&amp;"],
)
def test_markup_is_escaped(text):
    assert escape_markdown(text) != text == escape_markdown(text).replace("\\", "")


@pytest.mark.parametrize(
    ("source", "address"),
    [
        ("C A T\n\n\nwords: cat", "en.wiktionary.org/wiki/cat"),
        (
            "language: es\nA Ñ O\ndictionary: none\nwords: año",
            "es.wiktionary.org/wiki/Special:Search/a%C3%B1o",
        ),
    ],
)
def test_a_word_without_a_definition_gets_a_link(raw, source, address):
    raw.start({"textDocument": {"hover": {"contentFormat": ["markdown"]}}})
    value = raw.call("textDocument/hover", at(raw.open(source), 3, 8))["contents"]["value"]
    assert value.endswith(f"[Look it up in Wiktionary](https://{address})")


def test_snippets_go_only_to_clients_that_expand_them(server, raw):
    raw.start({"textDocument": {"completion": {"completionItem": {"snippetSupport": True}}}})
    for wire, formats in ((server, []), (raw, [2])):
        items = wire.call("textDocument/completion", at(wire.open("puz"), 0, 3))["items"]
        assert [item["insertTextFormat"] for item in items] == formats
