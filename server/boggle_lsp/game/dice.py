"""Reads the dice of a setting or a param, as tiles of a puzzle."""

from collections.abc import Sequence

from boggle_lsp.base.wording import clip
from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.board.tiles import tile_for
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.engine.filling.dice import DICE_SETS, Die
from boggle_lsp.engine.model.tile import Tile

WrittenDice = str | Sequence[str | Sequence[str]]  # the name of a set, or the faces of each die


class UnreadableDie(Exception):
    """A die has a face that is no tile. The message is a sentence for the user."""

    def __init__(self, number: int, die: str | Sequence[str]) -> None:
        expected = "faces of one to three letters, or . for a block"
        super().__init__(f"dice[{number}] must have {expected}, not {clip(str(die))}.")
        self.number = number


def read_dice(written: WrittenDice, puzzle: Puzzle) -> tuple[Die, ...]:
    """Returns the dice with their faces as the puzzle spells them, or raises `UnreadableDie`."""
    q = "q" if needs_plain_q(written, puzzle) else puzzle.settings.q
    if isinstance(written, str):
        written = [[str(face) for face in die] for die in DICE_SETS[written]]
    return tuple(_read_die(number, die, puzzle, q) for number, die in enumerate(written))


def needs_plain_q(dice: object, puzzle: Puzzle) -> bool:
    """Whether the dice have a Q that the puzzle, by default only, would read as Qu."""
    named = DICE_SETS.get(dice, ()) if isinstance(dice, str) else ()
    is_qu_by_default = puzzle.settings.q == "qu" and "q" not in puzzle.given
    return is_qu_by_default and any(Tile("Q") in die for die in named)


def _read_die(number: int, die: str | Sequence[str], puzzle: Puzzle, q: str) -> Die:
    written = die
    if isinstance(die, str):  # a special tile is kept whole, so that it is refused and not misread
        line = Line.whole(die, special_tiles=puzzle.settings.special_tiles)
        written = [token.text for token in line.readings[0]]
    read = (tile_for(face, puzzle.language, q) for face in written)
    faces = tuple(face for face in read if face and not face.is_wildcard)
    if not faces or len(faces) < len(written):
        raise UnreadableDie(number, die)
    return faces
