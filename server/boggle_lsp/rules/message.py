"""`message`: the tiles that no listed word can use spell a text, row by row from the first.

Secret words count as listed. Any tiles after the message are filler.
"""

from collections.abc import Iterator
from dataclasses import replace

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.game.drawing import tile_name
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import Impossible, Plan, Rule

MESSAGE_MISMATCH = DiagnosticKind(
    "message-mismatch",
    "warning",
    "The tiles left over on {board} do not spell the message: {cause}.",
    example="`message: hi\nC A T\nH O X\n\nwords: cat`",
    fix="Change the tile or the message, or fill the board again. Spell out any number.",
    subject="words",
    affects="message",
    discreet="The tiles left over on {board} do not spell the message.",
)

_MOST_QUOTED = 20  # letters


class Message(Rule):
    key = "message"
    question = "the tiles left over on {board} spell the message"

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        """Reports the first wrong tile. While any is open, it is unknown which are left over."""
        key = AnswerKey(analysis, cancel)
        cause = _unspellable(analysis)
        tiles: list[int] = []
        if not (cause or analysis.open_tiles or key.message_tiles):
            cause, tiles = _first_difference(key)
        if cause:
            yield MESSAGE_MISMATCH.at(
                analysis.puzzle.place_of(self.key),
                related=analysis.tile_notes(tiles, "The message goes wrong here"),
                board=analysis.board_name,
                cause=cause,
            )

    def plan(self, plan: Plan) -> Plan:
        return replace(super().plan(plan), message="".join(plan.analysis.puzzle.message_words))

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        """The message needs tiles beside the fewest that the words could share."""
        if cause := _unspellable(plan.analysis):
            raise Impossible(f"no tiles can spell the message: {cause}. Change the message")
        if plan.tiling:
            raise Impossible(
                "under tiling no tile is left over for the message. "
                "Remove the message, or set tiling to false"
            )
        assert premises.message is not None
        needed = premises.message.tile_counts[0]
        of_words = max((splits.tile_counts[0] for splits in premises.theme), default=0)
        room = plan.board.tile_count - max(of_words, premises.needed.total())
        if needed > room:
            raise Impossible(
                f"the message needs {counted(needed, 'tile')}, and the words leave at most "
                f"{max(room, 0):,}. Use a larger board, or a shorter message"
            )

    def instruction(self, analysis: PuzzleAnalysis, board: Board) -> str:
        tr = analysis.game.translator
        return tr("The letters left over spell a hidden message, row by row from the top left.")

    def summary(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> str | None:
        if analysis.open_tiles:
            return None
        fault = next(self.diagnose(analysis, cancel), None)
        return f"{'✓' if fault is None else '?' if fault.is_error else '✗'} message"


def _unspellable(analysis: PuzzleAnalysis) -> str:
    """Says why no board could spell the message, if there is a reason."""
    puzzle = analysis.puzzle
    if digit := next(filter(str.isnumeric, puzzle.language.spell(puzzle.settings.message)), None):
        return f"it has the digit {digit}, which must be spelled out"
    return "" if puzzle.message_words else "it has no letters"


def _first_difference(key: AnswerKey) -> tuple[str, list[int]]:
    """Says where the tiles left over first differ from the message, and at which tile."""
    message = "".join(key.puzzle.message_words)
    spelled = ""
    for index in key.left_over():
        letters = key.board.tile_spellings[index]
        if not message.startswith(spelled + letters):
            wanted = "".join(letters_of(message[len(spelled) :])[: len(letters_of(letters))])
            after = f"after {_end_of(spelled)} comes" if spelled else "the first is"
            return f"{after} {tile_name(key.board, index)}, and not {wanted}", [index]
        spelled += letters
    lacking = message[len(spelled) :]
    return f"they end {counted(len(letters_of(lacking)), 'letter')} short, at {clip(lacking)}", []


def _end_of(text: str) -> str:
    letters = letters_of(text)
    return text if len(letters) <= _MOST_QUOTED else "…" + "".join(letters[-_MOST_QUOTED:])
