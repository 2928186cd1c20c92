"""Turns puzzles back into the JSON model, which is what both forms are written from."""

from collections.abc import Iterable

from boggle_lsp.base.json_types import JsonObject
from boggle_lsp.document.board.writer import board_value
from boggle_lsp.document.contents import written_settings
from boggle_lsp.document.premiums import premium_lines
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.syntax import GRID_KINDS, PLAIN_SECTIONS, PuzzleSyntax, Section


def own_model(syntax: PuzzleSyntax, puzzle: Puzzle | None = None) -> JsonObject:
    """Returns the model of what one part itself says. A pack's defaults have no `puzzle`."""
    model = written_settings(syntax)
    if puzzle and puzzle.board:
        model["board"] = board_value(puzzle.board, puzzle.language)
        model |= premium_model(puzzle)
    return model | _lists(syntax.sections)


def whole_model(puzzle: Puzzle) -> JsonObject:
    """Returns the model of a puzzle with its defaults, and with tiles as results spell them."""
    model = {key: setting.value for key, setting in puzzle.given.items()}
    if puzzle.board:
        model["board"] = puzzle.board.spellings()
        model |= premium_model(puzzle)
    else:  # with no board to lie on, the grids stay as they are written
        for kind, grid in puzzle.syntax.premium_grids.items():
            model[kind] = [" ".join(cell.text for cell in row.tiles) for row in grid.rows]
    return model | _lists(puzzle.sections("player", *PLAIN_SECTIONS))


def premium_model(puzzle: Puzzle) -> JsonObject:
    """Returns the grids of values and multipliers that a puzzle has, but for any with an error."""
    board = puzzle.board
    faulty = {found.affects for found in puzzle.diagnostics if found.is_error}
    sound = [kind for kind in GRID_KINDS if kind in puzzle.syntax.premium_grids.keys() - faulty]
    return {kind: premium_lines(kind, board) for kind in sound} if board else {}


def _lists(sections: Iterable[Section]) -> JsonObject:
    model: JsonObject = {}
    plain: dict[str, list[str]] = {}
    players: dict[str, list[str]] = {}
    for section in sections:
        if section.player is None:
            words = model[section.kind] = plain.setdefault(section.kind, [])
        else:
            words = players.setdefault(section.player, [])
            model["players"] = players
        words += [word.text for word in section.words]
    return model
