import pytest

from boggle_lsp.document.json.parser import parse_json


@pytest.mark.parametrize(
    ("text", "written"), [('["CAT"]', "A"), ('["C\\u0041T"]', "\\u0041"), ("[CAT", "A")]
)
def test_a_character_of_a_string_has_its_place(text, written):
    root, _ = parse_json(text)
    assert root[0].place(1, 2).of(text) == written


def test_braces_in_place_of_keys_do_not_make_a_huge_name():
    text = "{" * 20 + '"board"'
    root, diagnostics = parse_json(text)
    assert any(found.is_error for found in diagnostics)
    assert len(repr(root.value)) < len(text)
