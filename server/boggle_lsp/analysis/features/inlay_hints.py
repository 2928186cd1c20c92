"""The points after each word, for editors that show no lenses."""

from collections.abc import Iterator
from typing import NamedTuple

from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.features.flags import worth_text
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel


class InlayHint(NamedTuple):
    offset: int
    label: str


def points_hints(analysis: DocumentAnalysis, visible: Span, cancel: Cancel) -> Iterator[InlayHint]:
    """Yields a hint for each word in `visible` that scores or is a bonus."""
    quote = len(analysis.editor.quote)
    first, last = map(analysis.document.index_at, (visible.start - 1, visible.end + 1))
    for subject in analysis.puzzles[first : last + 1]:
        if subject.puzzle.syntax.span.touches(visible) and subject.vocabulary.lexicon:
            for verdict in subject.verdicts(cancel):
                is_valid_bonus = verdict.is_bonus and verdict.path and verdict.reason is None
                if (verdict.points or is_valid_bonus) and verdict.listed.span.touches(visible):
                    label = worth_text(verdict.points, verdict.is_bonus)
                    yield InlayHint(verdict.listed.span.end + quote, label)
