from tests.lsp.calls import EVERYWHERE, TEXT, actions, at


def test_a_client_with_no_capabilities(server):
    document = server.open(TEXT)
    assert not {"relatedInformation", "tags"} & set(server.diagnostics()[0])
    assert "diagnosticProvider" not in server.capabilities
    assert server.call("textDocument/hover", at(document, 5))["contents"]["kind"] == "plaintext"
    assert all(
        "location" in symbol for symbol in server.call("textDocument/documentSymbol", document)
    )
    assert server.call("textDocument/definition", at(document, 5))["range"]["start"] == {
        "line": 1,
        "character": 0,
    }
    assert all(
        "changes" in actions(server, document)[title]["edit"]
        for title in ("Remove SAT", "Roll a new board")
    )
    assert {
        action["kind"] for action in actions(server, document, only=["source.convert"]).values()
    } == {"source.convert"}
    assert server.call("textDocument/inlayHint", document | {"range": EVERYWHERE}) == []


def test_values_that_are_newer_than_the_server_fail_no_request(server):
    document = server.open(TEXT)
    own = server.diagnostics()[0]
    others = [own | {"tags": [99], "severity": 0}, own | {"message": {"kind": "markdown"}}, {}]
    assert "Remove SAT" in actions(server, document, diagnostics=others, triggerKind=9)
    completing = at(document, 7) | {"context": {"triggerKind": 9}}
    assert server.call("textDocument/completion", completing)["items"]
