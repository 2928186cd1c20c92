"""Requests and replies that the tests of several features use."""

from boggle_lsp.document.positions import Positions
from boggle_lsp.document.spans import Edit, Span, apply_edits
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
        "textDocument/codeAction",
        document | {"range": EVERYWHERE, "context": {"diagnostics": [], **context}},
    )
    return {action["title"]: action for action in found}


def command(name, **argument):
    return {"command": f"boggle.{name}", "arguments": [{"uri": "untitled:a", **argument}]}


def accept_edit(wire):
    asked = wire.heard("workspace/applyEdit")
    wire.write(framed({"id": asked["id"], "result": {"applied": True}}))
    (change,) = asked["params"]["edit"]["documentChanges"]
    return change["textDocument"]["version"], [edit["newText"] for edit in change["edits"]]


def edited(text, edits):
    positions = Positions(text)
    spans = [
        Span(*(positions.offset(**edit["range"][end]) for end in ("start", "end")))
        for edit in edits
    ]
    return apply_edits(
        text, [Edit(span, edit["newText"]) for span, edit in zip(spans, edits, strict=True)]
    )


def executed(server, source, name, **argument):
    """The result of a command at the cursor, and the text after its edit."""
    document = marked(source)
    text, position = document.analysis.text, document.analysis.positions.position(document.cursor)
    server.open(text)
    result = server.call("workspace/executeCommand", command(name, position=position, **argument))
    return result, edited(
        text, result["edit"]["changes"]["untitled:a"]
    ) if "edit" in result else text
