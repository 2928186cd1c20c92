import random
import re

import pytest

from boggle_lsp.document.json import parser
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


def test_the_shortcut_for_plain_strings_changes_nothing(monkeypatch):
    chance = random.Random(1)
    pieces = [
        *'[]{},,::" \n\t\\1',
        '"a"',
        '"a"',
        '"é"',
        '"\\n"',
        '""',
        '["a", "b"]',
        '["a",\n"",',
        '{"a": ',
        "[[",
    ]
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 12))) for _ in range(3000)]
    texts += ["[" * depth + '["a"]' for depth in range(parser.MAX_DEPTH - 2, parser.MAX_DEPTH + 2)]
    quick = list(map(parse_json, texts))
    for shortcut in ("_PLAIN_STRING", "_BEFORE_A_STRING"):
        monkeypatch.setattr(parser, shortcut, re.compile("(?!)"))
    assert list(map(parse_json, texts)) == quick
