"""What could be typed at the cursor: keys, values, snippets and the board's words."""

from boggle_lsp.features.completion.in_json import complete_json
from boggle_lsp.features.completion.in_text import complete_text
from boggle_lsp.features.completion.offers import Offer
from boggle_lsp.features.cursor import Cursor


def complete(cursor: Cursor) -> list[Offer]:
    """Returns what could be typed at the cursor."""
    document = cursor.analysis.puzzle.document
    if document.is_read_only:
        return []
    return complete_json(cursor) if document.form == "json" else complete_text(cursor)
