import pytest

from boggle_lsp.analysis.features.quick_fixes import quick_fixes
from boggle_lsp.document.spans import Span, apply_edits
from boggle_lsp.engine.budget import Cancel
from tests.marked import marked


def fixes_at(source):
    document = marked(source)
    found = quick_fixes(document.analysis, Span(document.cursor, document.cursor), Cancel())
    return {fix.title: apply_edits(document.analysis.text, fix.edits) for fix, _ in found}


@pytest.mark.parametrize(
    ("source", "title", "after"),
    [
        ("C A T\n\nc‸ta", "Change to CAT", "C A T\n\ncat"),
        ("min-le‸ters: 3\nA", "Change to", "min-letters: 3\nA"),
        ("A B\nply‸er Bob: ab", "Change to", "A B\nplayer Bob: ab"),
        ("A B\n\nC‸y: ab", "Change to player", "A B\n\nplayer Cy: ab"),
        ("A B\nwords:\nWa‸rd:", "Change to player", "A B\nwords:\nplayer Ward:"),
        (
            "A B\nwords:\n Ann O'N‸eil: ab",
            "Change to player",
            "A B\nwords:\n player Ann O'Neil: ab",
        ),
        (
            "A B\nplayer bob: ab\nplayer B‸ob: ba",
            "Change to player",
            "A B\nplayer bob: ab\nplayer bob: ba",
        ),
        ("rules: cl‸asic\nA", "Change to", "rules: classic\nA"),
        (
            '{"language": "Fr‸ench", "board": ["A"]}',
            "Change to",
            '{"language": "fr", "board": ["A"]}',
        ),
        ("C A T\r\n\r\ncat\r\n- c‸at\r\n", "Remove the duplicate", "C A T\r\n\r\ncat\r\n"),
        ("C A T\nwords: cat, c‸at, at # x", "Remove the duplicate", "C A T\nwords: cat, at # x"),
        (
            '{"board": ["CAT"], "words": ["cat", "c‸at"]}',
            "Remove the dup",
            '{"board": ["CAT"], "words": ["cat"]}',
        ),
        ("C A T\nD‸ O\nS U N", "Pad", "C A T\nD O .\nS U N"),
        ("CAT\nD‸OGS\nSUN", "Trim", "CAT\nDOG\nSUN"),
        ('[["A", "B"], ["‸C"]]', "Pad", '[["A", "B"], ["C", "."]]'),
        ("A B ‸# D\nE F G H", "Write .", "A B . D\nE F G H"),
        ("C A T\n\nt‸ac\n", "Allow", "C A T\n\ntac\n\nallow:\ntac\n"),
        ("C A T\nallow: x # y\nwords: t‸ac", "Allow", "C A T\nallow: x # y\ntac\nwords: tac"),
        (
            '{"board": ["CAT"], "words": ["t‸ac"]}',
            "Allow",
            '{"board": ["CAT"], "words": ["tac"], "allow": ["tac"]}',
        ),
        ("Q A T\n\nq‸at", "Set q", "q: q\n\nQ A T\n\nqat"),
    ],
)
def test_fixes(source, title, after):
    assert [text for name, text in fixes_at(source).items() if name.startswith(title)] == [after]


def test_broken_json_gets_only_the_fixes_that_rest_on_no_guess():
    whole = fixes_at('{"board": ["CAT"], "words": ["t‸at", "dog"]}')
    broken = fixes_at('{"board": ["CAT"], "words": ["t‸at", "dog", ')
    assert list(whole) == ["Change to CAT", "Remove TAT"]
    assert broken == {"Change to CAT": '{"board": ["CAT"], "words": ["cat", "dog", '}
    assert "Allow TAC: add it to allow" in fixes_at('{"board": ["CAT"], "words": ["t‸ac"]}')
    assert fixes_at('{"board": ["CAT"], "words": ["t‸ac", "cat", ') == {}


def test_swapping_two_letters_counts_as_one_keystroke():
    dictionary = '"dictionary": ["stare", "store", "stared"]'
    fixes = fixes_at(f'{{"board": ["STARED", "XXOXXX"], {dictionary}, "words": ["s‸atre"]}}')
    assert list(fixes) == ["Change to STARE", "Remove SATRE"]
