"""Templates for the parts of a file, in the snippet syntax that editors share."""

import re
from itertools import count
from typing import NamedTuple

from boggle_lsp.document.settings import PRESETS
from boggle_lsp.document.syntax import PuzzleSyntax


class Snippet(NamedTuple):
    """A template, and the word that brings it up."""

    label: str
    description: str
    body: str


def _game(rules: str, description: str, *blocks: str, settings: str = "") -> Snippet:
    """Makes a puzzle of one preset. Its placeholders, such as `${Untitled}`, get their numbers."""
    body = "\n\n".join([f"title: ${{Untitled}}\nrules: {rules}{settings}", *blocks])
    numbers = count(1)
    return Snippet(rules, description, re.sub(r"\$\{", lambda _: f"${{{next(numbers)}:", body))


def _rows_to_fill(height: int, width: int) -> str:
    return "\n".join([" ".join("?" * width)] * height)


PUZZLE = Snippet(
    "puzzle",
    "A 4×4 board, and words to judge on it",
    f"title: ${{1:Untitled}}\nrules: ${{2|{','.join(PRESETS)}|}}\n\n"
    "${3:? ? ? ?}\n${4:? ? ? ?}\n${5:? ? ? ?}\n${6:? ? ? ?}\n\nwords:\n$0",
)
JSON_PUZZLE = Snippet(
    "json",
    "A 4×4 board in the JSON form",
    '{\n  "title": "${1:Untitled}",\n'
    '  "board": ["${2:? ? ? ?}", "${3:? ? ? ?}", "${4:? ? ? ?}", "${5:? ? ? ?}"],\n'
    '  "words": [$0]\n}',
)
BLANK_BOARDS = (
    Snippet("4x4", "16 tiles to fill", _rows_to_fill(4, 4) + "\n"),
    Snippet("5x5", "25 tiles to fill", _rows_to_fill(5, 5) + "\n"),
)

_TILES = "\n".join(["${? ? ? ?}"] * 4)
_CELLS = "${.  .  .  .}\n" * 4 + "$0"
_MULTIPLIERS = f"multipliers:\n{_CELLS}"
_WORDS = "words:\n$0"
OTHER_GAMES = (
    _game("ruzzle", "A Ruzzle board with its multipliers", _TILES, _MULTIPLIERS),
    _game("word-blitz", "A Word Blitz board with its multipliers", _TILES, _MULTIPLIERS),
    _game("wordament", "A Wordament board with its tiles' values", _TILES, f"values:\n{_CELLS}"),
    _game("squaredle", "A Squaredle board, with bonus words", f"{_TILES}\n$0"),
    _game(
        "strands",
        "A Strands puzzle to fill from words of 48 letters in all",
        _rows_to_fill(8, 6),
        _WORDS,
        settings="\nclue: ${The theme}\nspangram: ${spangram}",
    ),
    _game(
        "word-find",
        "A 10×10 word search to fill from its words",
        _rows_to_fill(10, 10),
        _WORDS,
        settings="\nstraight: ${e s se}",
    ),
)
GAME = Snippet(
    "game", "A word list for each of two players", "player ${1:One}:\n$3\n\nplayer ${2:Two}:\n$0"
)
NEXT_PUZZLE = Snippet("next", "Another puzzle of a pack", "---\n\ntitle: ${1:Untitled}\n\n$0")


def snippets_for(part: PuzzleSyntax, below_board: bool, *, file_is_empty: bool) -> list[Snippet]:
    """Returns the templates that may stand on a new line of `part`."""
    if below_board:
        has_players = any(section.kind == "player" for section in part.sections)
        return [NEXT_PUZZLE] if has_players else [GAME, NEXT_PUZZLE]
    if part.grid.header or part.grid.span:
        return []
    if part.settings or part.sections or part.premium_grids:
        return list(BLANK_BOARDS)
    in_json = [JSON_PUZZLE] if file_is_empty else []
    return [PUZZLE, *in_json, *BLANK_BOARDS, *OTHER_GAMES]
