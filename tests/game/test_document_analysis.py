from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.document.forms import meaning
from boggle_lsp.document.parse import parse
from boggle_lsp.document.spans import Span, apply_edits
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.completion import complete
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.features.hover import hover
from boggle_lsp.features.navigation import path_spans, references
from boggle_lsp.features.outline import folds, symbols, typed_tokens
from boggle_lsp.features.quick_fixes import quick_fixes
from boggle_lsp.features.source_actions import source_actions
from tests.document.texts import anything
from tests.marked import analyse, lenses


@given(anything, st.data())
def test_every_feature_answers_on_any_text(text, data):
    analysis, offset, cancel = analyse(text), data.draw(st.integers(0, len(text))), Cancel()
    cursor = Cursor(analysis.puzzle_at(offset), offset, cancel)
    card, parts = hover(cursor), symbols(analysis)
    for symbol in parts:
        parts += symbol.children
        assert (
            symbol.name.strip()
            and symbol.span.start
            <= symbol.name_span.start
            <= symbol.name_span.end
            <= symbol.span.end
        )
    document = analysis.document
    spans = [
        *path_spans(cursor),
        *references(cursor),
        *(
            s
            for part in (document.defaults, *document.puzzles)
            for s, _ in typed_tokens(part, text)
        ),
    ]
    spans += [
        item.span
        for item in (*diagnose(analysis, cancel), *lenses(analysis, cancel), *parts, card)
        if item
    ]
    assert all(0 <= span.start <= span.end <= len(text) for span in spans)
    assert all(offer.span.holds(offset) for offer in complete(cursor))
    assert all(first < last for first, last, _ in folds(analysis))
    fixes = [fix for fix, _ in quick_fixes(analysis, Span(offset, offset), cancel)]
    for action in (*fixes, *dict(source_actions(cursor)).values()):
        edits = sorted(edit.span[:2] for edit in action.edits)
        assert all(before[1] <= after[0] for before, after in pairwise(edits)), action
        if action not in fixes and meaning(analysis.document):
            assert meaning(parse(apply_edits(text, action.edits))), action
