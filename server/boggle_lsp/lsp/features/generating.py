"""Fill, Fill again and Roll, each of which is both a code action and a command."""

from collections.abc import Iterator
from typing import NamedTuple

from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.api.context import Context
from boggle_lsp.base.json_types import JsonObject
from boggle_lsp.document.differences import minimal_edits
from boggle_lsp.document.settings import keys_with
from boggle_lsp.document.spans import Edit
from boggle_lsp.lsp.request import Request


class NewBoard(NamedTuple):
    """The edits that write a generated board, and what the user should be told of it."""

    edits: list[Edit]
    remarks: list[str]
    shortfall: str | None  # if the time ran out: what this board, the closest, misses


class GeneratingAction(NamedTuple):
    """An action that writes a generated board into the document."""

    title: str
    kind: str
    command: str

    def edits(
        self, request: Request, index: int, offset: int | None, options: JsonObject
    ) -> NewBoard:
        """Generates a board for one puzzle, or raises `Refusal`.

        `options` go to `boggle/generate`.
        """
        # The generator is imported here, so that the server starts without it.
        from boggle_lsp.api import fill_and_roll

        analysis = request.analysis
        context = Context(analysis.services, cancel=request.cancel, progress=request.job.progress)
        if self == ROLL:
            subject = fill_and_roll.puzzle_to_roll(analysis, index, offset)
            made = fill_and_roll.rolled_text(subject, options, context)
        else:
            refill: JsonObject = {"refill": True} if self == REFILL else {}
            made = fill_and_roll.filled_text(analysis.puzzles[index], options | refill, context)
        return NewBoard(minimal_edits(analysis.text, made.text), made.remarks, made.shortfall)


FILL = GeneratingAction("Fill the ? tiles", "source.fill", "boggle.fill")
REFILL = GeneratingAction("Fill again", "source.refill", "boggle.refill")
ROLL = GeneratingAction("Roll a new board", "source.roll", "boggle.roll")

_MAKE = FILL._replace(title="Make a board for the words")


def actions_for(analysis: PuzzleAnalysis, offset: int) -> Iterator[GeneratingAction]:
    """Yields the actions to offer for a puzzle, with the cursor at `offset`.

    Fill again needs a theme or a target to keep. A board that has been played is never replaced.
    """
    puzzle = analysis.puzzle
    if analysis.open_tiles:
        yield FILL
    elif puzzle.theme_words and not puzzle.syntax.grid.rows:
        yield _MAKE
    has_aim = puzzle.theme_words or keys_with("targets") & puzzle.given.keys()
    if puzzle.has_letters and has_aim and not puzzle.is_played:
        yield REFILL
    if not puzzle.is_played or puzzle.document.is_vacant_at(offset):
        yield ROLL
