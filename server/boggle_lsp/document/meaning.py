"""What a whole document says, whichever form it has. Formatting and converting must keep this."""

from typing import NamedTuple

from boggle_lsp.base.json_types import JsonObject
from boggle_lsp.document.contents import Lists, without_empty, written_settings
from boggle_lsp.document.editor import Editor
from boggle_lsp.document.editors import editor_for
from boggle_lsp.document.puzzle import resolve_all
from boggle_lsp.document.syntax import Document, GridKind, PuzzleSyntax
from boggle_lsp.engine.model.board import Board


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
