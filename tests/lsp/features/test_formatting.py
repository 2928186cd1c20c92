import pytest

from tests.lsp.calls import edited


@pytest.mark.parametrize(("options", "indent"), [((4, True), "    "), ((8, False), "\t")])
def test_json_is_formatted_with_the_clients_indent(server, options, indent):
    params = server.open(text := '{\n"board": ["AB"]\n}\n') | {
        "options": dict(zip(("tabSize", "insertSpaces"), options, strict=True))
    }
    formatted = edited(text, server.call("textDocument/formatting", params))
    assert formatted == f'{{\n{indent}"board": [\n{indent * 2}"A B"\n{indent}]\n}}\n'
