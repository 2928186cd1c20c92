"""The points after each word, for editors that show no lenses."""

from collections.abc import Iterator
from typing import NamedTuple

from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.features.flags import points_text
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel


class InlayHint(NamedTuple):
    offset: int
    label: str


def points_hints(analysis: DocumentAnalysis, visible: Span, cancel: Cancel) -> Iterator[InlayHint]:
    """Yields a hint for each word in `visible` that scores."""
    quote = len(analysis.editor.quote)
    for subject in analysis.puzzles:
        if subject.puzzle.syntax.span.touches(visible) and subject.vocabulary.lexicon:
            for verdict in subject.verdicts(cancel):
                if verdict.points and verdict.listed.span.touches(visible):
                    yield InlayHint(verdict.listed.span.end + quote, points_text(verdict.points))
