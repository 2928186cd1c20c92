"""Decides what becomes of a word that was traced on the board."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from boggle_lsp.analysis.features.messages import NO_BOARD
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.base.wording import clip
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.syntax import Section
from boggle_lsp.engine.model.letters import letters_of


class NotAPath(Exception):
    """The tiles spell no single word. The message says why."""


class NoWord(NamedTuple):
    """Why traced letters are not written."""

    reason: Literal["too-short", "not-in-dictionary"]
    message: str


def word_along(puzzle: Puzzle, path: Sequence[int]) -> str:
    """Returns the letters that a path spells, or raises `NotAPath`."""
    board = puzzle.board
    if board is None:
        raise NotAPath(NO_BOARD)
    if puzzle.is_audit:
        raise NotAPath("An audit record holds one word only.")
    if not path or not all(0 <= index < len(board.tiles) for index in path):
        raise NotAPath("tiles must be a list of tiles of the board.")
    if not board.path_rule.allows(path):
        raise NotAPath("Each tile must touch the one before it, and none may be used twice.")
    if any(tile.is_block or tile.is_wildcard for tile in board.tiles_along(path)):
        raise NotAPath(
            "A path through a block or a ? spells no single word; type the word instead."
        )
    return "".join(map(str, board.tiles_along(path)))


def is_listed(puzzle: Puzzle, word: str, section: Section | None) -> bool:
    """Whether the list of `section`, or else `words:`, has the word already."""
    kind, player = (section.kind, section.player) if section else ("words", None)
    entries = (
        entry for part in puzzle.sections(kind) if part.player == player for entry in part.words
    )
    return any(puzzle.language.spell(entry.text) == word for entry in entries)


def why_no_word(analysis: PuzzleAnalysis, word: str, section: Section | None) -> NoWord | None:
    """Says why letters are no word. `allow:` is the place for those that the dictionary lacks."""
    fewest = analysis.puzzle.rules.min_letters
    if len(letters_of(word)) < fewest:
        return NoWord(
            "too-short", f"{clip(word)} is too short: words need {fewest} letters or more."
        )
    is_allowing = section is not None and section.kind == "allow"
    if not is_allowing and analysis.vocabulary.knows(word) is False:
        return NoWord("not-in-dictionary", f"{clip(word)} is not in the dictionary.")
    return None
