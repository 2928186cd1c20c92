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
