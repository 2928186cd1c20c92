"""What a document says, apart from how it is written. Any rewriting must keep this."""

from typing import NamedTuple

from boggle_lsp.document.puzzle import Puzzle, resolve_all
from boggle_lsp.document.settings import Settings
from boggle_lsp.document.syntax import Document
from boggle_lsp.engine.model.board import Board


class Meaning(NamedTuple):
    """All of one puzzle that bears on an answer."""

    settings: Settings
    board: Board | None
    candidates: list[tuple[str, str | None]]  # each word with its player, grouped by player
    allowed: list[str]
    avoided: list[str]
    players: list[str]


def meaning(document: Document) -> list[Meaning] | None:
    """Returns each puzzle's meaning, or None where the document cannot be read with certainty."""
    puzzles = resolve_all(document)
    if any(diagnostic.casts_doubt for puzzle in puzzles for diagnostic in puzzle.diagnostics):
        return None
    return [_meaning_of(puzzle) for puzzle in puzzles]


def _meaning_of(puzzle: Puzzle) -> Meaning:
    candidates = sorted(puzzle.candidates, key=lambda listed: listed.player or "")
    return Meaning(
        puzzle.settings,
        puzzle.board,
        [(listed.word, listed.player) for listed in candidates],
        [listed.word for listed in puzzle.allowed],
        [listed.word for listed in puzzle.avoided],
        puzzle.players,
    )
