"""Templates for the parts of a file, in the snippet syntax that editors share.

A template may lose some parts, so its placeholders, such as `${:Untitled}`, are numbered last.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.setting_text import setting_to_text
from boggle_lsp.document.settings import PRESETS
from boggle_lsp.document.syntax import GRID_KINDS, PuzzleSyntax


class Snippet(NamedTuple):
    """A template, and the word that brings it up."""

    label: str
    description: str
    body: str


class _NewPuzzle(NamedTuple):
    """The template of a whole puzzle."""

    description: str
    rows: Sequence[str] = ("? ? ? ?",) * 4
    headers: Sequence[str] = ("words",)  # of its grids and lists
    settings: Mapping[str, str] = {}  # by JSON key
    is_typed: bool = True  # whether the user types its tiles, and does not have them filled


def _open_rows(height: int, width: int) -> list[str]:
    return [" ".join("?" * width)] * height


# The settings that are one puzzle's own, which the next puzzle asks for anew or leaves out.
_PROMPTS = {
    "title": "${:Untitled}",
    "clue": "${:The theme}",
    "spangram": "${:spangram}",
    "message": "${:The message}",
}
_NOT_CARRIED = ("date", "seed")
_CHOICE_OF_RULES = "${|" + ",".join(PRESETS) + "|}"

_ANY_GAME = _NewPuzzle("A 4×4 board, and words to judge on it")
_GAMES = {
    "ruzzle": _NewPuzzle("A Ruzzle board with its multipliers", headers=["multipliers"]),
    "word-blitz": _NewPuzzle("A Word Blitz board with its multipliers", headers=["multipliers"]),
    "wordament": _NewPuzzle("A Wordament board with its tiles' values", headers=["values"]),
    "squaredle": _NewPuzzle("A Squaredle board, with bonus words", headers=[]),
    "strands": _NewPuzzle(
        "A Strands puzzle to fill from words of 48 letters in all",
        _open_rows(8, 6),
        settings={key: _PROMPTS[key] for key in ("clue", "spangram")},
        is_typed=False,
    ),
    "word-find": _NewPuzzle(
        "A 10×10 word search to fill from its words",
        _open_rows(10, 10),
        settings={"straight": "${:e s se}"},
        is_typed=False,
    ),
}
JSON_PUZZLE = Snippet(
    "json",
    "A 4×4 board in the JSON form",
    '{\n  "title": "${1:Untitled}",\n'
    '  "board": ["${2:? ? ? ?}", "${3:? ? ? ?}", "${4:? ? ? ?}", "${5:? ? ? ?}"],\n'
    '  "words": [$0]\n}',
)
_PLAYERS = Snippet(
    "game", "A word list for each of two players", "player ${1:One}:\n$3\n\nplayer ${2:Two}:\n$0"
)


def board_snippets(part: PuzzleSyntax, defaults: PuzzleSyntax, offset: int) -> Iterator[Snippet]:
    """Yields the templates for a part with no board, each without the keys that are there."""
    grids = [grid.header for grid in part.premium_grids.values()]
    headers = [*grids, *(section.header for section in part.sections)]
    # Below a header, rows need their own.
    above_rows = ["board:"] if any(span and span.start < offset for span in headers) else []
    taken = {*part.settings, *part.premium_grids, *(section.kind for section in part.sections)}
    inherited = defaults.setting_values

    def snippet(label: str, new: _NewPuzzle, rules: str) -> Snippet:
        wanted = {"title": _PROMPTS["title"], "rules": rules, **new.settings}
        if inherited.get("rules") == rules:
            wanted = {key: wanted[key] for key in wanted if key in _PROMPTS or key not in inherited}
        settings = {key: value for key, value in wanted.items() if key not in taken}
        lacking = [header for header in new.headers if header not in taken]
        body = _body(new._replace(settings=settings, headers=lacking), above_rows)
        return Snippet(label, new.description, body)

    yield snippet("puzzle", _ANY_GAME, str(inherited.get("rules", _CHOICE_OF_RULES)))
    for side in (4, 5):
        rows = "\n".join([*above_rows, *_open_rows(side, side), ""])
        yield Snippet(f"{side}x{side}", f"{side * side} tiles to fill", rows)
    for rules, new in _GAMES.items():
        if part.setting_values.get("rules", rules) == rules:
            yield snippet(rules, new, rules)


def snippets_below(puzzle: Puzzle) -> Iterator[Snippet]:
    """Yields the templates that may follow a board: players' lists, and a puzzle like this one."""
    if not puzzle.players:
        yield _PLAYERS
    settings = {"title": _PROMPTS["title"]}
    inherited = puzzle.document.defaults.setting_values
    for key, setting in puzzle.syntax.settings.items():
        if key in _PROMPTS:
            settings[key] = _PROMPTS[key]
        elif setting.valid and key not in _NOT_CARRIED and setting.value != inherited.get(key):
            settings[key] = _escaped(setting_to_text(key, setting.value))
    rows = _ANY_GAME.rows
    if board := puzzle.board:
        rows = [" ".join("." if tile.is_block else "?" for tile in row) for row in board.rows()]
    lists = [f"player {_escaped(name)}" for name in puzzle.players]
    if puzzle.theme or not lists:
        lists.insert(0, "words")
    headers = [*puzzle.syntax.premium_grids, *lists]
    is_typed = not puzzle.settings.seeks_theme
    new = _NewPuzzle("Another puzzle of the same game", rows, headers, settings, is_typed)
    yield Snippet("next", new.description, f"---\n\n{_body(new)}")


def _body(new: _NewPuzzle, above_rows: Iterable[str] = ()) -> str:
    """Writes a puzzle's template, and numbers its placeholders."""
    settings = [f"{kebab_case(key)}: {value}" for key, value in new.settings.items()]
    tiles = [f"${{:{row}}}" if new.is_typed else row for row in new.rows]
    cells = [f"${{:{'  '.join('.' for _ in row.split())}}}" for row in new.rows]
    blocks = [settings, [*above_rows, *tiles]]
    blocks += ([f"{name}:", *(cells if name in GRID_KINDS else ())] for name in new.headers)
    text = "\n\n".join("\n".join(lines) for lines in blocks if lines)
    numbers = count(1)
    return re.sub(r"(?<!\\)\$\{", lambda _: f"${{{next(numbers)}", text) + "\n$0"


def _escaped(text: str) -> str:
    """Keeps a user's text from being read as a placeholder."""
    return re.sub(r"[$\\]", r"\\\g<0>", text)
