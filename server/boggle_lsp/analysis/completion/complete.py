"""Picks the completion for a document's form."""

from boggle_lsp.analysis.completion.in_json import complete_json
from boggle_lsp.analysis.completion.in_text import complete_text
from boggle_lsp.analysis.completion.offers import Occasion, Offer
from boggle_lsp.analysis.study import Analysis
from boggle_lsp.engine.budget import Cancel


def complete(analysis: Analysis, occasion: Occasion, cancel: Cancel) -> list[Offer]:
    """What could be typed at the cursor. An audit record gets nothing."""
    if analysis.document.form == "audit":
        return []
    in_form = complete_text if analysis.document.form == "text" else complete_json
    return in_form(analysis.study_at(occasion.offset), occasion, cancel)
