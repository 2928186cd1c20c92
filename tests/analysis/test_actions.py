import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.analysis.actions import quick_fixes, source_actions
from boggle_lsp.analysis.completion.complete import complete
from boggle_lsp.analysis.completion.offers import Occasion
from boggle_lsp.analysis.diagnostics import diagnose
from boggle_lsp.analysis.hover import hover
from boggle_lsp.analysis.lenses import lenses
from boggle_lsp.analysis.navigation import path_spans, references
from boggle_lsp.analysis.outline import folds, roles, symbols
from boggle_lsp.analysis.study import Analysis
from boggle_lsp.document.editing import replace_board
from boggle_lsp.document.parse import parse
from boggle_lsp.document.spans import Span, apply_edits
from boggle_lsp.document.writing import meaning
from boggle_lsp.engine.board import Board
from boggle_lsp.engine.budget import Cancel
from tests.document.texts import anything
from tests.marked import marked


def actions_at(analysis, offset):
    return [
        *quick_fixes(analysis, Span(offset, offset), True, Cancel()),
        *source_actions(analysis, offset, True, Cancel()),
    ]


def applied(source, title):
    document = marked(source)
    (action,) = (a for a in actions_at(document.analysis, document.cursor) if a.title.startswith(title))
    return apply_edits(document.analysis.text, action.edits)


@pytest.mark.parametrize(
    ("source", "title", "after"),
    [
        ("C A T\n\nc‸ta", "Change to CAT", "C A T\n\ncat"),
        ("min-le‸ters: 3\nA", "Change to", "min-letters: 3\nA"),
        ("A B\nply‸er Bob: ab", "Change to", "A B\nplayer Bob: ab"),
        ("A B\n\nC‸y: ab", "Change to player", "A B\n\nplayer Cy: ab"),
        ("A B\nwords:\nWa‸rd:", "Change to player", "A B\nwords:\nplayer Ward:"),
        ("A B\nwords:\n Ann O'N‸eil: ab", "Change to player", "A B\nwords:\n player Ann O'Neil: ab"),
        ("A B\nplayer bob: ab\nplayer B‸ob: ba", "Change to player", "A B\nplayer bob: ab\nplayer bob: ba"),
        ("rules: cl‸asic\nA", "Change to", "rules: classic\nA"),
        ('{"language": "Fr‸ench", "board": ["A"]}', "Change to", '{"language": "fr", "board": ["A"]}'),
        ("C A T\r\n\r\ncat\r\n- c‸at\r\n", "Remove the duplicate", "C A T\r\n\r\ncat\r\n"),
        ("C A T\nwords: cat, c‸at, at # x", "Remove the duplicate", "C A T\nwords: cat, at # x"),
        ('{"board": ["CAT"], "words": ["cat", "c‸at"]}', "Remove the dup", '{"board": ["CAT"], "words": ["cat"]}'),
        ("C A T\nD‸ O\nS U N", "Pad", "C A T\nD O .\nS U N"),
        ("CAT\nD‸OGS\nSUN", "Trim", "CAT\nDOG\nSUN"),
        ('[["A", "B"], ["‸C"]]', "Pad", '[["A", "B"], ["C", "."]]'),
        ("A B ‸# D\nE F G H", "Write .", "A B . D\nE F G H"),
        ("C A T\n\nt‸ac\n", "Allow", "C A T\n\ntac\n\nallow:\ntac\n"),
        ("C A T\nallow: x # y\nwords: t‸ac", "Allow", "C A T\nallow: x # y\ntac\nwords: tac"),
        ('{"board": ["CAT"], "words": ["t‸ac"]}', "Allow", '{"board": ["CAT"], "words": ["tac"], "allow": ["tac"]}'),
        ("Q A T\n\nq‸at", "Set q", "q: q\n\nQ A T\n\nqat"),
        ("C A T S\n\nCAT\n---\nA B", "Add the missing", "C A T S\n\nCAT\nCATS\n---\nA B"),
        ('["CAT"]', "Add the missing", '{"board": ["CAT"], "words": ["cat"]}'),
        ("C A T\n\nzoo, cat, at\nact\n", "Remove the failing", "C A T\n\ncat\n"),
        ("A B\nwords:\nzoo # last\nant\n", "Sort", "A B\nwords:\nant\nzoo # last\n"),
        ("A B C # top\nD E F\n\nbed", "Rotate", "D A\nE B  # top\nF C\n\nbed"),
        ('{"board": ["Qu A", "B C"]}', "Mirror", '{"board": ["A  Qu", "C  B"]}'),
        (
            '{"$comment": "hi", "q": "q", "board": ["AB"], "words": ["ab"]}',
            "Convert",
            "# hi\nq: q\n\nA B\n\nwords:\nab\n",
        ),
    ],
)
def test_actions(source, title, after):
    assert applied(source, title) == after


@pytest.mark.parametrize(
    ("source", "title"),
    [
        ("rules: word-serch\nA B\n\na‸b", "Remove the failing"),
        ("dictionary: missing.txt\nA B\n\na‸b", "Remove the failing"),
        ('{"board": ["CAT"], "words": ["t‸ac", ', "Allow"),
    ],
)
def test_no_edit_rests_on_a_guess(source, title):
    document = marked(source)
    assert not [a.title for a in actions_at(document.analysis, document.cursor) if a.title.startswith(title)]


@pytest.mark.parametrize("text", ["[", '"', "--", "+---+---+", "```\n```", "board = [\n]"])
def test_a_new_board_replaces_the_start_of_one(text):
    edits = replace_board(Analysis(text).studies[0].puzzle, Board.from_rows([["A", "B"], ["C", "D"]], 8, False))
    assert apply_edits(text, edits).strip() == "A B\nC D"


def test_converting_to_json_loses_no_comment():
    assert json.loads(applied("# one\nA B # two words", "Convert")) == {"$comment": "one\ntwo words", "board": ["A B"]}


@pytest.mark.parametrize("source", ["A B #\nC D #", '{"board": ["AB"], "dictionary": ["ab"], "words": ["a b"]}'])
def test_nothing_is_converted_that_would_change(source):
    assert not any(action.kind == "source.convert" for action in actions_at(Analysis(source), 0))


@given(anything, st.data())
def test_every_feature_answers_on_any_text(text, data):
    analysis, offset, cancel = Analysis(text), data.draw(st.integers(0, len(text))), Cancel()
    card, parts = hover(analysis, offset, True, cancel), symbols(analysis)
    for symbol in parts:
        parts += symbol.children
        assert (
            symbol.name.strip()
            and symbol.span.start <= symbol.name_span.start <= symbol.name_span.end <= symbol.span.end
        )
    spans = [
        *path_spans(analysis, offset, cancel),
        *references(analysis, offset, cancel),
        *(s for s, _ in roles(analysis)),
    ]
    spans += [
        item.span for item in (*diagnose(analysis, cancel), *lenses(analysis, True, cancel), *parts, card) if item
    ]
    assert all(0 <= span.start <= span.end <= len(text) for span in spans)
    assert all(offer.span.holds(offset) for offer in complete(analysis, Occasion(offset), cancel))
    assert all(first < last for first, last, _ in folds(analysis))
    for action in actions_at(analysis, offset):
        edits = sorted(edit.span[:2] for edit in action.edits)
        assert all(before[1] <= after[0] for before, after in pairwise(edits)), action
        if action.kind != "quickfix" and meaning(analysis.document):
            assert meaning(parse(apply_edits(text, action.edits))), action
