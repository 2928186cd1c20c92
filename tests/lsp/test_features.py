"""What depends on the client's capabilities and settings. `tests/analysis` covers the content."""

import pytest

import boggle_lsp
from boggle_lsp.document.positions import Positions
from boggle_lsp.document.spans import Edit, Span, apply_edits
from boggle_lsp.lsp.features.hover import escape
from tests.boards import SMALL
from tests.marked import marked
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


def test_fill_is_one_versioned_edit(raw):
    raw.start(EDITS).open("C A ? # top\n? . ?\n\nwords: cat\n")
    id = raw.send("workspace/executeCommand", command("fill", seed=1))
    assert accept_edit(raw)[0] == 1 and raw.reply(id)["result"]["applied"]


def edited(text, edits):
    positions = Positions(text)
    spans = [Span(*(positions.offset(**edit["range"][end]) for end in ("start", "end"))) for edit in edits]
    return apply_edits(text, [Edit(span, edit["newText"]) for span, edit in zip(spans, edits, strict=True)])


def executed(server, source, name, **argument):
    """The result of a command at the cursor, and the text after its edit."""
    document = marked(source)
    text, position = document.analysis.text, document.analysis.positions.position(document.cursor)
    server.open(text)
    result = server.call("workspace/executeCommand", command(name, position=position, **argument))
    return result, edited(text, result["edit"]["changes"]["untitled:a"]) if "edit" in result else text


@pytest.mark.parametrize(
    ("source", "label", "after"),
    [
        ("C A‸ T\n", "words", "C A T\n\nwords:\ncat\n"),
        ("C A T\nplayer A:\n‸\nplayer B: cat", "player A", "C A T\nplayer A:\ncat\n\nplayer B: cat"),
        ("C A T\nplayer A: cat\n‸player B:", "player B", "C A T\nplayer A: cat\nplayer B:\ncat"),
        ("avoid:‸\nboard: C A T", "avoid", "avoid:\ncat\nboard: C A T"),
        ('{"board": ["CAT"], "players": {"A": [‸]}}', "player A", '{"board": ["CAT"], "players": {"A": ["cat"]}}'),
    ],
)
def test_a_dragged_word_goes_to_the_list_at_the_cursor(server, source, label, after):
    result, text = executed(server, source, "addWord", tiles=[0, 1, 2])
    assert (result["list"]["label"], text) == (label, after)


@pytest.mark.parametrize(
    ("tiles", "reason"), [([1, 0], "too-short"), ([2, 1, 0], "not-in-dictionary"), ([0, 1, 2], None)]
)
def test_a_drag_that_spells_no_new_word_is_not_written(server, tiles, reason):
    result, text = executed(server, "C A T\n\ncat‸", "addWord", tiles=tiles)
    assert (result["reason"], result["listed"], text) == (reason, reason is None, "C A T\n\ncat")


def test_a_drag_must_be_a_path_and_may_allow_a_new_word(server):
    assert executed(server, "C A T\nallow:‸", "addWord", tiles=[2, 1, 0])[1] == "C A T\nallow:\ntac"
    assert server.error("workspace/executeCommand", command("addWord", tiles=[0, 2]))["code"] == -32602


@pytest.mark.parametrize("source", ["", "title: New\n", "A B C D\n" * 4, '{"board": ["AB"]}'])
def test_a_roll_takes_the_size_of_its_dice_and_lists_its_words(server, source):
    text = executed(server, source, "roll", dice="big", words=["tea", "Tea"], avoid=["rat"], seed=1)[1]
    (puzzle,) = boggle_lsp.parse(text)["puzzles"]
    assert (len(puzzle["board"]), [word.lower() for word in puzzle["words"]], puzzle["avoid"]) == (5, ["tea"], ["rat"])
    assert boggle_lsp.witness(text, "tea")["found"]


def test_a_fill_keeps_the_listed_words_beside_new_ones(server):
    text = executed(server, "? ? ?\n? ? ?\n\nwords: fox\n", "fill", words=["jam", "FOX"], seed=1)[1]
    assert [(word["word"], word["reason"]) for word in boggle_lsp.check(text)["candidates"]] == [
        ("FOX", None),
        ("JAM", None),
    ]


@pytest.mark.parametrize(
    "source", ["A B\n---\n‸", "A B\n---‸", '{"puzzles": [\n  {"board": ["AB"]},\n‸  {"board": ["CD"]}]}']
)
def test_a_roll_leaves_the_puzzle_above_the_cursor_alone(server, source):
    first, second = boggle_lsp.parse(executed(server, source, "roll", seed=1)[1])["puzzles"]
    assert (first["board"], second["board"] != [["C", "D"]]) == ([["A", "B"]], True)


@pytest.mark.parametrize(
    ("answer", "shown"), [({"result": None}, True), ({"error": {"code": 1, "message": "no"}}, False)]
)
def test_progress_is_shown_only_once_the_client_takes_the_token(raw, answer, shown):
    raw.start({"window": {"workDoneProgress": True}}).open("? ?\n? ?")
    id = raw.send("workspace/executeCommand", command("fill"))
    raw.write(framed({"id": raw.heard("window/workDoneProgress/create")["id"], **answer}))
    raw.reply(id)
    assert any(message.get("method") == "$/progress" for message in raw.unread) == shown


@pytest.mark.parametrize(("options", "indent"), [((4, True), "    "), ((8, False), "\t")])
def test_json_is_formatted_with_the_clients_indent(server, options, indent):
    params = server.open(text := '{\n"board": ["AB"]\n}\n') | {
        "options": dict(zip(("tabSize", "insertSpaces"), options, strict=True))
    }
    formatted = edited(text, server.call("textDocument/formatting", params))
    assert formatted == f'{{\n{indent}"board": [\n{indent * 2}"A B"\n{indent}]\n}}\n'


def test_only_sure_fixes_are_preferred(raw):
    raw.start({"textDocument": {"codeAction": {"codeActionLiteralSupport": {}, "isPreferredSupport": True}}})
    found = actions(raw, raw.open("rules: clasic\nC A T\n\ncat cat cta\n\nCy:"), only=[""])
    preferred = [title for title, action in found.items() if action.get("isPreferred")]
    assert preferred == ["Change to classic", "Remove the duplicate CAT", "Change to player Cy:"]


def test_the_empty_kind_asks_for_every_action(server):
    assert {"Remove SAT", "Sort the words"} <= set(actions(server, server.open(SMALL + "\nsat\ndog"), only=[""]))


def test_one_setting_hides_every_answer(raw):
    def answers():
        return [
            bool(raw.call("textDocument/completion", at(document, 3, 1))["items"]),
            "word" in raw.call("textDocument/codeLens", document)[0]["command"]["title"],
            "word" in raw.call("textDocument/hover", at(document, 0))["contents"]["value"],
            *(title in actions(raw, document) for title in ("Change to CAT", "Add the missing words")),
            "unused-tile" in [diagnostic["code"] for diagnostic in raw.diagnostics()],
        ]

    document = raw.start().open("C A T X\n\nwords:\ncta")
    assert all(answers())
    raw.notify("workspace/didChangeConfiguration", {"settings": {"boggle": {"hideSpoilers": True}}})
    assert not any(answers())


def test_snippets_go_only_to_clients_that_expand_them(server, raw):
    raw.start({"textDocument": {"completion": {"completionItem": {"snippetSupport": True}}}})
    for wire, formats in ((server, []), (raw, [2])):
        items = wire.call("textDocument/completion", at(wire.open("puz"), 0, 3))["items"]
        assert [item["insertTextFormat"] for item in items] == formats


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
