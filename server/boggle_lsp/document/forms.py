"""Picks the editor for a document's form, formats a document, and converts it to the other form.

Each result is read back, and is dropped if its meaning differs from the original's.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from boggle_lsp.base.json_types import JsonObject
from boggle_lsp.document.editor import Editor, Lists, without_empty
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve_all
from boggle_lsp.document.spans import content_start, line_ending
from boggle_lsp.document.syntax import Document, GridKind, PuzzleSyntax
from boggle_lsp.engine.model.board import Board


class Meaning(NamedTuple):
    """What one puzzle, or the defaults of a pack, says. Comments are left out, as they may move."""

    settings: JsonObject
    board: Board | None  # with its premiums and directions
    premium_grids: set[GridKind]
    lists: Lists
    players: list[str]  # in their order


def editor_for(document: Document, form: str | None = None) -> Editor:
    """Returns the editor of the document's own form, or of the `form` to convert it to."""
    # Checking a file seldom needs either.
    from boggle_lsp.document.json.editor import JsonEditor
    from boggle_lsp.document.text.editor import TextEditor

    return TextEditor(document) if (form or document.form) == "text" else JsonEditor(document)


def format_document(document: Document, indent: str = "  ") -> str | None:
    """Returns the canonical text, or None where the document cannot be read with certainty.

    `indent` is one level of indentation in JSON.
    """
    return _first_faithful(document, lambda: editor_for(document).formattings(indent))


def convert(document: Document) -> str | None:
    """Returns the document in the other form, or None where that cannot say the same."""
    other = editor_for(document, "json" if document.form == "text" else "text")
    return _first_faithful(document, lambda: [other.write(editor_for(document).notes())])


def _first_faithful(document: Document, attempts: Callable[[], Iterable[str]]) -> str | None:
    """Returns the first attempt that means the same, with the original's line ends and BOM."""
    wanted = meaning(document)
    if wanted is None:
        return None
    byte_order_mark = document.text[: content_start(document.text)]
    for attempt in attempts():
        text = byte_order_mark + attempt.replace("\n", line_ending(document.text))
        if meaning(parse(text)) == wanted:
            return text
    return None


def meaning(document: Document) -> list[Meaning] | None:
    """Returns each part's meaning, or None where the document cannot be read with certainty."""
    puzzles = resolve_all(document)
    if any(diagnostic.casts_doubt for puzzle in puzzles for diagnostic in puzzle.diagnostics):
        return None
    editor = editor_for(document)
    parts = [(document.defaults, None), *((puzzle.syntax, puzzle.board) for puzzle in puzzles)]
    return [_meaning_of(editor, syntax, board) for syntax, board in parts]


def _meaning_of(editor: Editor, syntax: PuzzleSyntax, board: Board | None) -> Meaning:
    lists = {
        label: [entry._replace(comment="") for entry in entries]
        for label, entries in editor.lists(syntax).items()
    }
    players = [label for label in lists if label.startswith("player ")]
    return Meaning(
        syntax.setting_values, board, set(syntax.premium_grids), without_empty(lists), players
    )
