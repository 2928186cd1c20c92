import json

from hypothesis import given

import boggle_lsp
from boggle_lsp.document.forms import convert, format_document
from boggle_lsp.document.parse import parse
from boggle_lsp.document.spans import LINE_END
from tests.document.texts import anything, many, plausible

CLEAN = "T  E  A\nQu I  N\nS  O  R\n"


def test_the_canonical_form():
    text = (
        "\n\n# note\nMinLetters :  4  \nRules: BIG\nSunday\n"
        "3x3 # size\ntea/qin/sor # rows\n\n\n\nWORDS: tea  \n"
    )
    expected = (
        "# note\nmin-letters: 4\nrules: big\ntitle: Sunday\n# size\n"
        + CLEAN.rstrip()
        + "  # rows\n\nwords: tea\n"
    )
    assert format_document(parse(text)) == expected


def as_read(text):
    """What the public parser makes of a text. The formatter's own guard has no part in this."""
    parsed = boggle_lsp.parse(text)
    doubts = [p["code"] for p in parsed["problems"] if p["severity"] in ("error", "warning")]
    return parsed["puzzles"], [
        code for code in doubts if code not in ("similar-player", "no-effect")
    ]


@many
@given(plausible | anything)
def test_formatting_keeps_the_puzzles_and_the_comments_and_settles(text):
    document = parse(text)
    puzzles, doubts = as_read(text)
    formatted = format_document(document)
    assert (formatted is None) == bool(doubts)
    if formatted is not None:
        again = parse(formatted)
        assert (as_read(formatted), again.form) == ((puzzles, []), document.form)
        assert [s.of(formatted) for s in again.comments] == [
            s.of(text).rstrip() for s in document.comments
        ]
        assert set(LINE_END.findall(formatted)) <= set(LINE_END.findall(text) or ["\n"])
        assert format_document(again) == formatted


@given(plausible)
def test_conversion_goes_both_ways(text):
    puzzles, doubts = as_read(text)
    as_json = convert(parse(text))
    assert (as_json is None) == bool(doubts)
    if as_json is not None:
        assert json.loads(as_json)
        assert as_read(as_json) == as_read(convert(parse(as_json))) == (puzzles, [])
