"""What depends on the client's capabilities and settings. `tests/analysis` covers the content."""

import pytest

from boggle_lsp.lsp.features.hover import escape
from tests.boards import SMALL
from tests.wire import framed

TEXT = SMALL + "\nwords:\ndog\nsat\n"
EVERYWHERE = {"start": {"line": 0, "character": 0}, "end": {"line": 99, "character": 0}}
EDITS = {"workspace": {"applyEdit": True, "workspaceEdit": {"documentChanges": True}}}


def at(document, line, character=0):
    return document | {"position": {"line": line, "character": character}}


def actions(wire, document, **context):
    found = wire.call(
        "textDocument/codeAction", document | {"range": EVERYWHERE, "context": {"diagnostics": [], **context}}
    )
    return {action["title"]: action for action in found}


def command(name, **argument):
    return {"command": f"boggle.{name}", "arguments": [{"uri": "untitled:a", **argument}]}


def accept_edit(wire):
    asked = wire.heard("workspace/applyEdit")
    wire.write(framed({"id": asked["id"], "result": {"applied": True}}))
    (change,) = asked["params"]["edit"]["documentChanges"]
    return change["textDocument"]["version"], [edit["newText"] for edit in change["edits"]]


def test_a_client_with_no_capabilities(server):
    document = server.open(TEXT)
    assert not {"relatedInformation", "tags"} & set(server.diagnostics()[0])
    assert "diagnosticProvider" not in server.capabilities
    assert server.call("textDocument/hover", at(document, 5))["contents"]["kind"] == "plaintext"
    assert all("location" in symbol for symbol in server.call("textDocument/documentSymbol", document))
    assert server.call("textDocument/definition", at(document, 5))["range"]["start"] == {"line": 1, "character": 0}
    assert all("changes" in actions(server, document)[title]["edit"] for title in ("Remove SAT", "Roll a new board"))
    assert {action["kind"] for action in actions(server, document, only=["source.convert"]).values()} == {
        "source.convert"
    }
    assert server.call("textDocument/inlayHint", document | {"range": EVERYWHERE}) == []


def test_every_lens_does_something(server):
    said = []
    for lens in server.call("textDocument/codeLens", server.open(TEXT)):
        server.call("workspace/executeCommand", {key: lens["command"][key] for key in ("command", "arguments")})
        said.append(server.heard("window/showMessage")["params"]["message"])
    assert "Longest: " in said[0]
    assert said[1:] == [
        "DOG: D (2,1) → O (2,2) → G (2,3)",
        "SAT has no path: S can be spelled, but no A touches that S.",
    ]


def test_pulled_diagnostics_are_not_pushed_too(raw):
    document = raw.start({"textDocument": {"diagnostic": {"relatedInformation": True}}}).open(TEXT)
    (diagnostic,) = raw.call("textDocument/diagnostic", document)["items"]
    assert (diagnostic["code"], diagnostic["relatedInformation"][0]["message"]) == ("no-path", "S ends here")
    raw.notify("exit")
    assert raw.rest() == []


def test_settings_hide_spoilers_and_show_hints(raw):
    document = raw.start({"workspace": {"configuration": True}}).open(TEXT)
    assert raw.call("textDocument/completion", at(document, 7))["items"]
    settings = {"completion": {"words": False}, "lens.totals": False, "inlayHints": {"points": True}}
    raw.write(framed({"id": raw.heard("workspace/configuration")["id"], "result": [settings]}))
    assert raw.call("textDocument/completion", at(document, 7))["items"] == []
    assert raw.call("textDocument/codeLens", document)[0]["command"]["title"] == "3×3"
    assert "word" not in raw.call("textDocument/hover", at(document, 0))["contents"]["value"]
    assert [hint["label"] for hint in raw.call("textDocument/inlayHint", document | {"range": EVERYWHERE})] == ["1 pt"]
    raw.notify("workspace/didChangeConfiguration", {"settings": {"boggle": {}}})
    assert "words" in raw.call("textDocument/codeLens", document)[0]["command"]["title"]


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
    "text", ["# big", "- item", "1. item", "www.a.example", "a@b.example", "`x`", "![a][b]", "&amp;"]
)
def test_markup_is_escaped(text):
    assert escape(text) != text == escape(text).replace("\\", "")


def test_actions_are_commands_for_a_client_without_literals(raw):
    action = actions(raw, raw.start(EDITS).open(TEXT))["Remove SAT"]
    id = raw.send("workspace/executeCommand", {"command": action["command"], "arguments": action["arguments"]})
    assert accept_edit(raw) == (1, [""])
    assert raw.reply(id)["result"] == {"applied": True}


def test_fill_roll_and_add_are_one_versioned_edit_each(raw):
    raw.start(EDITS).open("C A ? # top\n? . ?\n\nwords: cat\n")
    id = raw.send("workspace/executeCommand", command("fill", seed=1))
    assert accept_edit(raw)[0] == 1 and raw.reply(id)["result"]["applied"]
    raw.send("workspace/executeCommand", command("addWord", tiles=[1, 0]))
    assert accept_edit(raw) == (1, ["\nac"])
    assert raw.error("workspace/executeCommand", command("addWord", tiles=[0, 2]))["code"] == -32602
    raw.open("title: New\n")
    raw.send("workspace/executeCommand", command("roll"))
    assert len(accept_edit(raw)[1][0].split()) == 16


def test_a_word_is_not_added_to_half_typed_json(raw):
    raw.start(EDITS).open('{"board": ["CAT"], "words": ["at", ')
    error = raw.error("workspace/executeCommand", command("addWord", tiles=[0, 1, 2]))
    assert (error["data"]["code"], "CAT cannot be added" in error["message"]) == ("invalid-puzzle", True)


def test_a_fill_is_never_applied_over_newer_typing(raw):
    raw.start(EDITS).open("? ? ?\n? ? ?\n")
    fill = {"id": 1, "method": "workspace/executeCommand", "params": command("fill", maximize="score", timeLimit=1)}
    change = {"textDocument": {"uri": "untitled:a", "version": 2}, "contentChanges": [{"text": "A B\n"}]}
    raw.write(framed(fill) + framed({"method": "textDocument/didChange", "params": change}))
    assert raw.reply(1)["result"] == {"applied": False}
    assert "changed meanwhile" in raw.heard("window/showMessage")["params"]["message"]
    raw.stop()
