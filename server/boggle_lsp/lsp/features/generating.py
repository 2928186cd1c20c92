"""Fill and Roll, which are both code actions and commands."""

from typing import NamedTuple

from boggle_lsp.api.context import Context
from boggle_lsp.base.json_types import JsonObject
from boggle_lsp.document.differences import minimal_edits
from boggle_lsp.document.spans import Edit
from boggle_lsp.lsp.request import Request


class GeneratingAction(NamedTuple):
    """An action that writes a generated board into the document."""

    title: str
    kind: str
    command: str

    def edits(
        self, request: Request, index: int, offset: int | None, options: JsonObject
    ) -> tuple[list[Edit], list[str]]:
        """Returns the edits for one puzzle and any remarks on its new board, or raises `Refusal`.

        `options` go to `boggle/generate`.
        """
        # The generator is imported here, so that the server starts without it.
        from boggle_lsp.api.fill_and_roll import filled_text, puzzle_to_roll, rolled_text

        analysis = request.analysis
        context = Context(analysis.services, cancel=request.cancel, progress=request.job.progress)
        if self == ROLL:
            text, remarks = rolled_text(puzzle_to_roll(analysis, index, offset), options, context)
        else:
            text, remarks = filled_text(analysis.puzzles[index], options, context)
        return minimal_edits(analysis.text, text), remarks


FILL = GeneratingAction("Fill the ? tiles", "source.fill", "boggle.fill")
ROLL = GeneratingAction("Roll a new board", "source.roll", "boggle.roll")
