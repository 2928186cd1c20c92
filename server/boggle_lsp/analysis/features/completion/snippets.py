"""Templates for the parts of a file, in the snippet syntax that editors share."""

from typing import NamedTuple

from boggle_lsp.document.settings import PRESETS


class Snippet(NamedTuple):
    """A template, and the word that brings it up."""

    label: str
    description: str
    body: str


def _blank_board(side: int) -> Snippet:
    row = " ".join("?" * side)
    return Snippet(f"{side}x{side}", f"{side * side} tiles to fill", f"{row}\n" * side)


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
BLANK_BOARDS = (_blank_board(4), _blank_board(5))
GAME = Snippet(
    "game", "A word list for each of two players", "player ${1:One}:\n$3\n\nplayer ${2:Two}:\n$0"
)
NEXT_PUZZLE = Snippet("next", "Another puzzle of a pack", "---\n\ntitle: ${1:Untitled}\n\n$0")
