import pytest

from boggle_lsp.lsp.features.hover import escape_markdown
from tests.lsp.calls import at


def test_a_definition_stays_text_and_the_list_is_a_link(raw, tmp_path):
    (tmp_path / "a b.txt").write_text("cat\t[x](command:y) <b>*hi*</b> https://a.example\n")
    raw.start({"textDocument": {"hover": {"contentFormat": ["markdown"]}}})
    document = raw.open("dictionary: a b.txt\nC A T\n\ncat", (tmp_path / "a.boggle").as_uri())
    value = raw.call("textDocument/hover", at(document, 3))["contents"]["value"]
    assert value.endswith(r"\[x\]\(command\:y\) \<b\>\*hi\*\</b\> https\://a\.example")
    assert [link["target"] for link in raw.call("textDocument/documentLink", document)] == [
        (tmp_path / "a b.txt").as_uri()
    ]


@pytest.mark.parametrize(
    "text",
    ["# big", "- item", "1. item", "www.a.example", "a@b.example", "`x`", "![a][b]", "&amp;"],
)
def test_markup_is_escaped(text):
    assert escape_markdown(text) != text == escape_markdown(text).replace("\\", "")
