"""Puzzles back to text and JSON, in the canonical notation."""

import json
import re
from collections.abc import Sequence

from boggle_lsp.document.board_text import read_board
from boggle_lsp.document.draft import Document, Draft, Section
from boggle_lsp.document.notations import Line
from boggle_lsp.document.puzzle import Puzzle, resolve_all
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.settings import kebab, value_to_text
from boggle_lsp.document.tiles import write_tile
from boggle_lsp.engine.board import Board
from boggle_lsp.wordlists.language import Language


def columns(text: str) -> int:
    """The width of `text` in a terminal or an editor."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(wcswidth(text), 0) or len(text)


def aligned(rows: Sequence[Sequence[str]], gap: str = " ") -> list[str]:
    width = max(map(columns, {cell for row in rows for cell in row}), default=0)
    return [gap.join(cell + " " * (width - columns(cell)) for cell in row).rstrip() for row in rows]


def written_rows(board: Board, language: Language) -> list[list[str]]:
    written = {tile: write_tile(tile, language) for tile in set(board.tiles)}
    return [[written[tile] for tile in row] for row in board.rows()]


def board_lines(board: Board, language: Language) -> list[str]:
    """Aligned rows, under a size line only where they could be read another way without it."""
    rows = written_rows(board, language)
    lines = aligned(rows)
    read = read_board([Line(line, 0, len(line)) for line in lines])
    if read.problems or [[tile.text for tile in row.tiles] for row in read.grid.rows] != rows:
        return [f"{board.shape.height}x{board.shape.width}", *lines]
    return lines


def board_value(board: Board, language: Language) -> Json:
    """A board for JSON. A lone tile in a string would be read as a bare row, so one column is lists."""
    rows = written_rows(board, language)
    return rows if board.shape.width == 1 else aligned(rows)


def model_of(draft: Draft, puzzle: Puzzle | None = None) -> dict[str, Json]:
    """The JSON model of what the draft itself says."""
    model: dict[str, Json] = {key: setting.value for key, setting in draft.settings.items()}
    if puzzle and puzzle.board:
        model["board"] = board_value(puzzle.board, puzzle.language)
    return _with_lists(model, draft.sections)


def whole_model(puzzle: Puzzle) -> dict[str, Json]:
    """The JSON model of a puzzle with its defaults, and with the tiles as results spell them."""
    model: dict[str, Json] = {key: setting.value for key, setting in puzzle.given.items()}
    if puzzle.board:
        model["board"] = puzzle.board.rows()
    return _with_lists(model, puzzle.sections("words", "player", "allow", "avoid"))


def _with_lists(model: dict[str, Json], sections: Sequence[Section]) -> dict[str, Json]:
    for section in sections:
        holder = model.setdefault("players", {}) if section.kind == "player" else model
        holder.setdefault(section.kind if section.player is None else section.player, []).extend(
            word.text for word in section.words
        )
    return model


def puzzle_text(model: dict[str, Json], rows: Sequence[str]) -> str:
    """The text form of a model. The caller checks that text can say it."""
    lists: list[tuple[str, list[str]]] = [(kind, model[kind]) for kind in ("words", "allow", "avoid") if kind in model]
    lists += [(f"player {name}", words) for name, words in model.get("players", {}).items()]
    keys = [key for key in model if key not in ("board", "words", "allow", "avoid", "players")]
    blocks = [[f"{kebab(key)}: {value_to_text(model[key])}".rstrip() for key in keys], rows]
    blocks += [[f"{header}:", *words] for header, words in lists]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def pack_text(parts: Sequence[str]) -> str:
    return "\n---\n\n".join(parts)


def to_json(value: Json, indent: str = "", step: str = "  ") -> str:
    """One row or word a line, so that each can have its lens."""
    inner = indent + step
    if isinstance(value, dict) and value:
        members = [f"{inner}{to_json(key)}: {to_json(member, inner, step)}" for key, member in value.items()]
        return "{\n" + ",\n".join(members) + f"\n{indent}}}"
    if isinstance(value, list) and not all(isinstance(item, int | float) for item in value):
        items = [_flat(item) if isinstance(item, list) else to_json(item, inner, step) for item in value]
        return "[\n" + ",\n".join(inner + item for item in items) + f"\n{indent}]"
    return _flat(value)


def _flat(value: Json) -> str:
    return re.sub("[\ud800-\udfff]", lambda half: ascii(half[0])[1:-1], json.dumps(value, ensure_ascii=False))


def meaning(document: Document) -> list[object] | None:
    """What must survive any rewriting. None where the document cannot be read with certainty."""
    puzzles = resolve_all(document)
    if any(problem.casts_doubt for puzzle in puzzles for problem in puzzle.problems):
        return None
    return [
        (
            puzzle.settings,
            puzzle.board,
            [(word, player) for word, _, player in sorted(puzzle.candidates, key=lambda listed: listed.player or "")],
            [listed.word for listed in puzzle.allowed],
            [listed.word for listed in puzzle.avoided],
            puzzle.players,
        )
        for puzzle in puzzles
    ]
