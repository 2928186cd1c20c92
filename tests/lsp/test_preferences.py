import pytest

from tests.lsp.calls import EVERYWHERE, TEXT, actions, at
from tests.wire import framed


def test_settings_hide_spoilers_and_show_hints(raw):
    document = raw.start({"workspace": {"configuration": True}}).open(TEXT)
    assert raw.call("textDocument/completion", at(document, 7))["items"]
    settings = {
        "completion": {"words": False},
        "lens.totals": False,
        "inlayHints": {"points": True},
    }
    raw.write(framed({"id": raw.heard("workspace/configuration")["id"], "result": [settings]}))
    assert raw.call("textDocument/completion", at(document, 7))["items"] == []
    assert raw.call("textDocument/codeLens", document)[0]["command"]["title"] == "3×3"
    assert "word" not in raw.call("textDocument/hover", at(document, 0))["contents"]["value"]
    assert [
        hint["label"]
        for hint in raw.call("textDocument/inlayHint", document | {"range": EVERYWHERE})
    ] == ["1 pt"]
    raw.notify("workspace/didChangeConfiguration", {"settings": {"boggle": {}}})
    assert "words" in raw.call("textDocument/codeLens", document)[0]["command"]["title"]


def test_one_setting_hides_every_answer(raw):
    def answers():
        return [
            bool(raw.call("textDocument/completion", at(document, 3, 1))["items"]),
            "word" in raw.call("textDocument/codeLens", document)[0]["command"]["title"],
            "word" in raw.call("textDocument/hover", at(document, 0))["contents"]["value"],
            *(
                title in actions(raw, document)
                for title in ("Change to CAT", "Add the missing words")
            ),
            "unused-tile" in [diagnostic["code"] for diagnostic in raw.diagnostics()],
        ]

    document = raw.start().open("C A T X\n\nwords:\ncta")
    assert all(answers())
    raw.notify("workspace/didChangeConfiguration", {"settings": {"boggle": {"hideSpoilers": True}}})
    assert not any(answers())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("min-words: 500\nC A T", [(0, "min-words is not met by the board.")]),
        ("use-every-tile: true\nC A T X", [(0, "use-every-tile is not met by the board.")]),
        ("C A T\navoid: cat", [(1, "An avoided word is on the board.")]),
        ("avoid-file: list.txt\nC A T\nD O G", [(0, "An avoided word is on the board.")]),
        ("rude: avoid\nA R S E", [(0, "A rude word is on the board.")]),
        ("once: true\nT A C A T\nwords: cat", [(2, "CAT can be spelled a second way.")]),
        ("tiling: true\nC A T S\nwords: cat", [(1, "The words do not tile the board.")]),
    ],
)
def test_hidden_spoilers_stay_out_of_warnings(raw, tmp_path, text, expected):
    (tmp_path / "list.txt").write_text("cat\ndog\n")
    capabilities = {"textDocument": {"publishDiagnostics": {"relatedInformation": True}}}
    raw.start(capabilities, rootUri=tmp_path.as_uri(), initializationOptions={"hideSpoilers": True})
    raw.open(text)
    shown = raw.diagnostics()
    assert [(each["range"]["start"]["line"], each["message"]) for each in shown] == expected
    assert not any("relatedInformation" in each for each in shown)
