"""Decides what becomes of a word that was traced on the board."""

from collections.abc import Sequence

from boggle_lsp.analysis.features.messages import NO_BOARD
from boggle_lsp.analysis.moves import Move, judge_move
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.syntax import Section
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import is_word


class NotAPath(Exception):
    """The tiles do not lie as a word's must. The message says why."""


def traced_move(
    analysis: PuzzleAnalysis,
    path: Sequence[int],
    word: str | None,
    section: Section | None,
    cancel: Cancel,
) -> Move:
    """Judges a path for the list of `section`, or raises `NotAPath`.

    It spells `word`, or else the first word that it can.
    """
    puzzle = analysis.puzzle
    if puzzle.board is None:
        raise NotAPath(NO_BOARD)
    if puzzle.is_audit:
        raise NotAPath("An audit record holds one word only.")
    if not path:
        raise NotAPath("tiles must be a list of tiles of the board.")
    word = word and puzzle.language.spell(word.strip())
    is_players = section is not None and section.player is not None
    move = judge_move(
        analysis, path, word, cancel, keeps_to_bank=is_players and puzzle.is_word_find
    )
    if not move.is_path:
        raise NotAPath(move.explanation)
    return move


def is_listed(puzzle: Puzzle, word: str, section: Section | None) -> bool:
    """Whether the list of `section`, or else `words:`, has the word already."""
    kind, player = (section.kind, section.player) if section else ("words", None)
    if (kind, player) == ("words", None):
        return word in puzzle.theme_spellings
    entries = (
        entry for part in puzzle.sections(kind) if part.player == player for entry in part.words
    )
    return any(puzzle.language.spell(entry.text) == word for entry in entries)


def belongs_in(analysis: PuzzleAnalysis, section: Section | None, move: Move) -> bool:
    """Whether a move's word may be written.

    `allow:` takes words that the dictionary lacks, and so does the theme of a tiling.
    """
    if move.reason != "not-in-dictionary" or not is_word(move.word):
        return move.reason is None
    kind = section.kind if section else "words"
    is_theme = kind == "words" and analysis.puzzle.settings.tiling
    return kind == "allow" or (is_theme and not analysis.vocabulary.is_hidden(move.word))
