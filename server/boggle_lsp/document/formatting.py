"""The formatter, and conversion between the forms.

Each result is read back, and is dropped if its meaning differs from the original's.
"""

from collections.abc import Callable, Iterable

from boggle_lsp.document.editors import editor_for, other_editor_for
from boggle_lsp.document.meaning import meaning
from boggle_lsp.document.parse import parse
from boggle_lsp.document.spans import content_start, line_ending
from boggle_lsp.document.syntax import Document


def format_document(document: Document, indent: str = "  ") -> str | None:
    """Returns the canonical text, or None where the document cannot be read with certainty.

    `indent` is one level of indentation in JSON.
    """
    return _first_faithful(document, lambda: editor_for(document).formattings(indent))


def convert(document: Document) -> str | None:
    """Returns the document in the other form, or None where that cannot say the same."""
    if document.is_audit:
        return None
    return _first_faithful(
        document, lambda: [other_editor_for(document).write(editor_for(document).notes())]
    )


def _first_faithful(document: Document, attempts: Callable[[], Iterable[str]]) -> str | None:
    """Returns the first attempt that means the same, with the original's line ends and mark."""
    wanted = meaning(document)
    if wanted is None:
        return None
    byte_order_mark = document.text[: content_start(document.text)]
    for attempt in attempts():
        text = byte_order_mark + attempt.replace("\n", line_ending(document.text))
        if meaning(parse(text)) == wanted:
            return text
    return None
