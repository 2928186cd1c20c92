import pytest

from tests.boards import SMALL
from tests.lsp.calls import EDITS, TEXT, accept_edit, actions, edited


def test_actions_are_commands_for_a_client_without_literals(raw):
    action = actions(raw, raw.start(EDITS).open(TEXT))["Remove SAT"]
    id = raw.send(
        "workspace/executeCommand", {"command": action["command"], "arguments": action["arguments"]}
    )
    assert accept_edit(raw) == (1, [""])
    assert raw.reply(id)["result"] == {"applied": True}


def test_only_sure_fixes_are_preferred(raw):
    raw.start(
        {
            "textDocument": {
                "codeAction": {"codeActionLiteralSupport": {}, "isPreferredSupport": True}
            }
        }
    )
    found = actions(raw, raw.open("rules: clasic\nC A T\n\ncat cat cta\n\nCy:"), only=[""])
    preferred = [title for title, action in found.items() if action.get("isPreferred")]
    assert preferred == ["Change to classic", "Remove the duplicate CAT", "Change to player Cy:"]


def test_the_empty_kind_asks_for_every_action(server):
    assert {"Remove SAT", "Sort the words"} <= set(
        actions(server, server.open(SMALL + "\nsat\ndog"), only=[""])
    )


@pytest.mark.parametrize(("options", "indent"), [((4, True), "    "), ((8, False), "\t")])
def test_json_is_formatted_with_the_clients_indent(server, options, indent):
    params = server.open(text := '{\n"board": ["AB"]\n}\n') | {
        "options": dict(zip(("tabSize", "insertSpaces"), options, strict=True))
    }
    formatted = edited(text, server.call("textDocument/formatting", params))
    assert formatted == f'{{\n{indent}"board": [\n{indent * 2}"A B"\n{indent}]\n}}\n'
