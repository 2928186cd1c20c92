"""What could be typed at the cursor: keys, values, snippets and the board's words."""

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.completion.in_json import complete_json
from boggle_lsp.features.completion.in_text import complete_text
from boggle_lsp.features.completion.offers import Occasion, Offer
from boggle_lsp.game.document_analysis import DocumentAnalysis

_BY_FORM = {"text": complete_text, "json": complete_json}


def complete(analysis: DocumentAnalysis, occasion: Occasion, cancel: Cancel) -> list[Offer]:
    """Returns what could be typed at the cursor."""
    if analysis.document.is_read_only:
        return []
    return _BY_FORM[analysis.document.form](analysis.puzzle_at(occasion.offset), occasion, cancel)
