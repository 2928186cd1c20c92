from tests.lsp.calls import at


def test_snippets_go_only_to_clients_that_expand_them(server, raw):
    raw.start({"textDocument": {"completion": {"completionItem": {"snippetSupport": True}}}})
    for wire, formats in ((server, []), (raw, [2])):
        items = wire.call("textDocument/completion", at(wire.open("puz"), 0, 3))["items"]
        assert [item["insertTextFormat"] for item in items] == formats
