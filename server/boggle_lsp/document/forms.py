"""The formatter, and conversion between the forms.

Each result is read back, and is dropped if its meaning differs from the original's.

JOINED: Picks the editor for a document's form.
JOINED:
What a whole document says, whichever form it has. Formatting and converting must keep this.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from boggle_lsp.base.json_types import JsonObject
from boggle_lsp.document.contents import Lists, without_empty, written_settings
from boggle_lsp.document.editor import Editor
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve_all
from boggle_lsp.document.spans import content_start, line_ending
from boggle_lsp.document.syntax import Document, GridKind, PuzzleSyntax
from boggle_lsp.engine.model.board import Board


def format_document(document: Document, indent: str = "  ") -> str | None:
    """Returns the canonical text, or None where the document cannot be read with certainty.

    `indent` is one level of indentation in JSON.
    """
    return _first_faithful(document, lambda: editor_for(document).formattings(indent))


def convert(document: Document) -> str | None:
    """Returns the document in the other form, or None where that cannot say the same."""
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


def editor_for(document: Document) -> Editor:
    return _editor(document, is_text=document.form == "text")


def other_editor_for(document: Document) -> Editor:
    """Returns the editor of the form that the document does not have, to convert it with."""
    return _editor(document, is_text=document.form != "text")


def _editor(document: Document, *, is_text: bool) -> Editor:
    # Checking a file seldom needs either.
    from boggle_lsp.document.json.editor import JsonEditor
    from boggle_lsp.document.text.editor import TextEditor

    return TextEditor(document) if is_text else JsonEditor(document)


class Meaning(NamedTuple):
    """One puzzle, or the defaults of a pack. Comments are left out, as they may move."""

    settings: JsonObject
    board: Board | None  # with its premiums and directions
    premium_grids: set[GridKind]
    lists: Lists
    players: list[str]  # in their order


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
        written_settings(syntax), board, set(syntax.premium_grids), without_empty(lists), players
    )
