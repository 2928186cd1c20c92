"""Writes puzzles anew in the text form. The caller checks that text can say them."""

from collections.abc import Sequence

from boggle_lsp.base.json_types import JsonObject, as_list, as_object
from boggle_lsp.base.names import kebab_case
from boggle_lsp.document.board.writer import board_lines
from boggle_lsp.document.model import own_model
from boggle_lsp.document.puzzle import resolve_all
from boggle_lsp.document.setting_text import value_to_text
from boggle_lsp.document.spans import LINE_END
from boggle_lsp.document.syntax import PLAIN_SECTIONS, Document


def puzzle_text(model: JsonObject, rows: Sequence[str]) -> str:
    """Writes a model's settings, then the lines of its board, then its lists."""
    lists = {str(kind): model[kind] for kind in PLAIN_SECTIONS if kind in model}
    lists |= {f"player {name}": words for name, words in as_object(model.get("players")).items()}
    keys = [key for key in model if key not in ("board", "players", *PLAIN_SECTIONS)]
    blocks = [[f"{kebab_case(key)}: {value_to_text(model[key])}".rstrip() for key in keys], rows]
    blocks += [[f"{header}:", *map(str, as_list(words))] for header, words in lists.items()]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def pack_text(parts: Sequence[str]) -> str:
    """Joins the texts of puzzles into a pack."""
    return "\n---\n\n".join(parts)


def document_text(document: Document, notes: Sequence[str]) -> str:
    """Writes a whole document, under `notes` as comments."""
    defaults = own_model(document.defaults)
    parts = [puzzle_text(defaults, [])] if defaults else []
    for puzzle in resolve_all(document):
        if puzzle.board:
            rows = board_lines(puzzle.board, puzzle.language)
            parts.append(puzzle_text(own_model(puzzle.syntax, puzzle), rows))
    heading = "".join(f"# {line}\n" for note in notes for line in LINE_END.split(note))
    return heading + pack_text(parts)
