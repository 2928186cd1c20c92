"""Writes puzzles anew in the text form. The caller checks that text can say them."""

from collections.abc import Sequence

from boggle_lsp.base.json_types import JsonObject, as_list, as_object
from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.document.board.writer import board_lines
from boggle_lsp.document.model import own_model
from boggle_lsp.document.puzzle import resolve_all
from boggle_lsp.document.setting_text import setting_to_text
from boggle_lsp.document.spans import LINE_END
from boggle_lsp.document.syntax import GRID_KINDS, PLAIN_SECTIONS, Document


class PuzzleText:
    """Writes a model's settings, then the lines of any board, then its grids and lists."""

    def __init__(self, model: JsonObject) -> None:
        headers = (*GRID_KINDS, *PLAIN_SECTIONS)
        lists = {str(kind): model[kind] for kind in headers if kind in model}
        players = as_object(model.get("players"))
        lists |= {f"player {name}": words for name, words in players.items()}
        keys = [key for key in model if key not in ("board", "players", *headers)]
        self._settings = "\n".join(
            f"{kebab_case(key)}: {setting_to_text(key, model[key])}".rstrip() for key in keys
        )
        self._lists = "\n\n".join(
            "\n".join([f"{header}:", *map(str, as_list(words))]) for header, words in lists.items()
        )

    def with_rows(self, rows: Sequence[str]) -> str:
        return "\n\n".join(filter(None, (self._settings, "\n".join(rows), self._lists))) + "\n"


def pack_text(parts: Sequence[str]) -> str:
    """Joins the texts of puzzles into a pack."""
    return "\n---\n\n".join(parts)


def document_text(document: Document, notes: Sequence[str]) -> str:
    """Writes a whole document, under `notes` as comments."""
    defaults = own_model(document.defaults)
    parts = [PuzzleText(defaults).with_rows([])] if defaults else []
    for puzzle in resolve_all(document):
        if puzzle.board:
            rows = board_lines(puzzle.board, puzzle.language)
            parts.append(PuzzleText(own_model(puzzle.syntax, puzzle)).with_rows(rows))
    heading = "".join(f"# {line}\n" for note in notes for line in LINE_END.split(note))
    return heading + pack_text(parts)
