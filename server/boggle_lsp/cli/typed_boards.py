"""Tells a board that was typed in the place of a file from a file's name that was mistyped."""

import os
import re
from contextlib import suppress
from pathlib import Path

from boggle_lsp.base.encoding import Decoded
from boggle_lsp.base.wording import closest
from boggle_lsp.cli.files import STANDARD_INPUT, PuzzleFile, read_puzzle_file
from boggle_lsp.cli.terminal import Unusable
from boggle_lsp.document import kinds
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import Overrides, Puzzle, resolve
from boggle_lsp.engine.model.language import languages
from boggle_lsp.game.game import Services
from boggle_lsp.wordlists.built_in import BUILT_IN

_SIGN_OF_NAME = re.compile(r"[\d_~:\\#{}\[\]*$]|\.(?:boggle|json|txt)\s*$|^\.{0,2}/", re.IGNORECASE)
_EXTENSION = re.compile(r"[^\s./]\.[^\s./]+$")
_SEPARATOR = re.compile(r"[\s/]")
_LARGE_SIDE = 4  # a name of this many letters squared is rare, while one of nine letters is not
_CALENDAR = ("WEDNESDAY", "SEPTEMBER")  # the names of nine letters, which no word list holds
_HARMLESS_REMARKS = (kinds.READ_AS_SQUARE, kinds.FOLDED_TILE)


def read_file_or_board(argument: str, settings: Overrides, services: Services) -> PuzzleFile:
    """Reads the file of that name or, where there is none, the board that it plainly is."""
    puzzle = _as_puzzle(argument, settings)
    if puzzle and _is_plainly_a_board(argument, puzzle, services):
        return PuzzleFile(argument, Decoded(_text_of(puzzle), "utf-8"), is_typed=True)
    try:
        return read_puzzle_file(argument)
    except Unusable as error:
        raise Unusable(f"{error}{_advice(argument, puzzle)}") from None


def is_typed_board(argument: str, settings: Overrides, services: Services) -> bool:
    """Whether an argument is no file, and is plainly a board."""
    puzzle = _as_puzzle(argument, settings)
    return puzzle is not None and _is_plainly_a_board(argument, puzzle, services)


def _as_puzzle(argument: str, settings: Overrides) -> Puzzle | None:
    """Reads an argument as a puzzle, unless it is a file's name by its looks or in fact."""
    is_there = argument == STANDARD_INPUT or os.path.lexists(argument)
    is_in_folder = "/" in argument and os.path.isdir(argument.partition("/")[0])
    if is_there or is_in_folder or _SIGN_OF_NAME.search(argument):
        return None
    document = parse(argument)
    return resolve(document, 0, settings) if document.puzzle_count == 1 else None


def _is_plainly_a_board(argument: str, puzzle: Puzzle, services: Services) -> bool:
    """Three rows of equal length are never a name. A run or a smaller board may be one."""
    has_doubts = any(found.kind not in _HARMLESS_REMARKS for found in puzzle.diagnostics)
    if puzzle.board is None or has_doubts or puzzle.syntax.sections:
        return False
    height, width = puzzle.board.topology.height, puzzle.board.topology.width
    is_split = _SEPARATOR.search(argument.strip()) is not None
    if is_split and height > 2:
        return True
    has_spaced_tiles = len(argument.split()) >= len(puzzle.board.tiles) > 1
    is_small_grid = is_split and height == 2 and width <= _LARGE_SIDE
    has_board_shape = has_spaced_tiles or is_small_grid or height == width > 2
    if not has_board_shape or _EXTENSION.search(argument) or _near_name(argument):
        return False
    return is_split or not _is_english(argument.upper(), services)


def _is_english(run: str, services: Services) -> bool:
    """Whether a run of letters is a word, as `crossword` and `wednesday` are."""
    english = services.word_lists.load_file(BUILT_IN["english"].path, languages()["en"])
    return run in english.trie or run in _CALENDAR


def _near_name(argument: str) -> str | None:
    """Returns the puzzle file or the folder here that an argument may be a slip for."""
    first, slash, _ = argument.partition("/")
    names: dict[str, str] = {}
    with suppress(OSError):
        for entry in os.scandir():
            if entry.is_dir() if slash else entry.name.endswith((".boggle", ".json", ".txt")):
                names[Path(entry.name).stem] = entry.name
    near = closest(first, names)
    return names[near] if near else None


def _text_of(puzzle: Puzzle) -> str:
    """Writes the rows one a line. A run of nine letters stays, for the remark that it earns."""
    rows = puzzle.syntax.grid.rows
    if len(rows) < _LARGE_SIDE:
        return f"{puzzle.document.text}\n"
    return "".join(" ".join(tile.text for tile in row.tiles) + "\n" for row in rows)


def _advice(argument: str, puzzle: Puzzle | None) -> str:
    """Says what else an argument that is no file may have been meant as."""
    if puzzle is None or _EXTENSION.search(argument):
        return ""
    if "/" not in argument and (near := _near_name(argument)):
        return f" Did you mean {near}?"
    has_rows = len(_SEPARATOR.findall(argument)) > 1
    if has_rows and (fault := next((each for each in puzzle.diagnostics if each.is_error), None)):
        return f" Nor is it a board: {fault.message}"
    return " To give a board in its place, write its rows as in cat/log/sun."
