"""Picks the editor for a document's form, formats a document, and converts it to the other form.

Each result is read back, and is dropped if its meaning differs from the original's.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boggle_lsp.base.json import JsonObject
from boggle_lsp.document import kinds
from boggle_lsp.document.board.tiles import board_lines
from boggle_lsp.document.editor import Editor
from boggle_lsp.document.model import PuzzleText, own_model, pack_text, write_json
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve_all
from boggle_lsp.document.spans import LINE_END, apply_edits, content_start, line_ending
from boggle_lsp.document.syntax import Document, GridKind, PuzzleSyntax
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language


class Meaning(NamedTuple):
    """What one puzzle, or the defaults of a pack, says. Comments are left out, as they may move."""

    settings: JsonObject
    board: Board | None  # with its premiums and directions
    premium_grids: set[GridKind]
    lists: dict[str, list[tuple[str, tuple[str, ...]]]]  # each word with its marks, by label
    players: list[str]  # in their order
    clues: set[tuple[str, str]]  # each with its word


def editor_for(document: Document) -> Editor:
    """Returns the editor of the document's form."""
    # Checking a file seldom needs either.
    from boggle_lsp.document.json.editor import JsonEditor
    from boggle_lsp.document.text.editor import TextEditor

    return TextEditor(document) if document.form == "text" else JsonEditor(document)


def format_document(document: Document, indent: str = "  ") -> str | None:
    """Returns the canonical text, or None where the document cannot be read with certainty.

    `indent` is one level of indentation in JSON.
    """
    return _first_faithful(document, editor_for(_as_puzzles(document)).formattings(indent))


def convert(document: Document) -> str | None:
    """Returns the document in the other form, or None where that cannot say the same."""
    write = _as_json if document.form == "text" else _as_text
    return _first_faithful(document, write(_as_puzzles(document)))


def _as_puzzles(document: Document) -> Document:
    """Returns the document with each pasted exercise written as a puzzle."""
    remarks = (found for syntax in document.puzzles for found in syntax.diagnostics)
    fixes = [found.fixes[0] for found in remarks if found.kind == kinds.READ_AS_EXERCISE]
    edits = [edit for fix in fixes for edit in fix.edits]
    return parse(apply_edits(document.text, edits)) if edits else document


def _as_json(document: Document) -> Iterator[str]:
    defaults = own_model(document.defaults)
    models = [own_model(puzzle.syntax, puzzle) for puzzle in resolve_all(document)]
    root = defaults | {"puzzles": models} if defaults or len(models) > 1 else models[0]
    if comment := "\n".join(editor_for(document).notes()):
        root = {"$comment": comment, **root}
    yield write_json(root) + "\n"


def _as_text(document: Document) -> Iterator[str]:
    defaults = own_model(document.defaults)
    puzzles = resolve_all(document)
    parts = [PuzzleText(defaults, puzzles[0].language).with_rows([])] if defaults else []
    for puzzle in puzzles:
        if puzzle.board:
            text = PuzzleText(own_model(puzzle.syntax, puzzle), puzzle.language)
            parts.append(text.with_rows(board_lines(puzzle.board, puzzle.language)))
    comments = (line for note in editor_for(document).notes() for line in LINE_END.split(note))
    yield "".join(f"# {line}\n" for line in comments) + pack_text(parts)


def _first_faithful(document: Document, attempts: Iterable[str]) -> str | None:
    """Returns the first attempt that means the same, with the original's line ends and BOM.

    No attempt is asked for unless the document can be read with certainty.
    """
    wanted = meaning(document)
    if wanted is None:
        return None
    byte_order_mark = document.text[: content_start(document.text)]
    for attempt in attempts:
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
    defaults = _meaning_of(editor, document.defaults, None, puzzles[0].language)
    own = [_meaning_of(editor, each.syntax, each.board, each.language) for each in puzzles]
    return [defaults, *own]


def _meaning_of(
    editor: Editor, syntax: PuzzleSyntax, board: Board | None, language: Language
) -> Meaning:
    lists = {
        label: [(entry.word, entry.marks) for entry in entries]
        for label, entries in editor.lists(syntax).items()
    }
    players = [label for label in lists if label.startswith("player ")]
    clues = {(language.spell_entry(entry), clue) for entry, clue in syntax.all_clues}
    return Meaning(syntax.setting_values, board, set(syntax.premium_grids), lists, players, clues)
