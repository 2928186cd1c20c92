"""`noRepeats`: no long required word is on two boards of a pack, or of one request.

A word does not count on a board that lists it. The annealer meets the rule, board after board.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Self

from boggle_lsp.base.wording import clip, first_few
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.settings import Settings
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.game.document_analysis import PerPuzzle
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import Impossible, Plan, Rule
from boggle_lsp.game.series import NO_REPEATS, unrepeatable_words
from boggle_lsp.rules.targets import can_be_judged, titled_board
from boggle_lsp.rules.unwanted import unavoidable_words

REPEATED_WORD = DiagnosticKind(
    "repeated-word",
    "warning",
    "{name} is {fewest}, but {board} repeats {words}.",
    example="`no-repeats: 5\n---\nS T O N E\n---\nS T O N E`",
    fix="[Fill the board again](generating.md), or put the word under `bonus:`. "
    "To keep it as a required word, list it under `words:`.",
    subject="words",
    affects=NO_REPEATS,
    discreet="{name} is not met by {board}.",
)

LOOSER_THAN_FILE = replace(
    REPEATED_WORD.saying(
        "{name} is {fewest} in the file, but the boards were made with {used}, so check may fail."
    ),
    discreet=None,
)

_MOST_NAMED = 10  # words in one message


class _BoardWords(NamedTuple):
    """What is kept of a puzzle from one edit to the next."""

    name: str
    place: Span
    key_name: str
    has_setting: bool  # whether it is held to the number of letters that is being checked
    words: list[str] | None  # None where the search ran out of budget


@dataclass(frozen=True)
class NoRepeats(Rule):
    fewest_letters: int | None
    key = NO_REPEATS

    @classmethod
    def set_by(cls, settings: Settings) -> list[Self]:
        """A puzzle that lacks the setting must still leave a later one its words."""
        return [cls(settings.number(NO_REPEATS))]

    def check_pack(self, per_puzzle: PerPuzzle, cancel: Cancel) -> Iterator[Diagnostic]:
        """Compares each board that has this very setting with all those before it."""
        if self.fewest_letters is None:
            return
        first_with: dict[str, int] = {}  # the number of each word's first board
        boards = per_puzzle(self, partial(_words_of, self.fewest_letters, cancel))
        for number, (board, shift) in enumerate(boards, 1):
            place = shift.of(board.place) if shift else board.place
            if board.words is None:
                question = f"{board.name} shares a word with another"
                yield kinds.CHECK_EXHAUSTED.at(place, affects=self.key, question=question)
                continue
            repeats = [word for word in board.words if first_with.setdefault(word, number) < number]
            if repeats and board.has_setting:
                named = (f"{clip(word)} from board {first_with[word]}" for word in repeats)
                words = first_few(named, len(repeats), _MOST_NAMED)
                yield REPEATED_WORD.at(
                    place,
                    about=repeats,
                    name=board.key_name,
                    fewest=self.fewest_letters,
                    board=board.name,
                    words=words,
                )

    def plan(self, plan: Plan) -> Plan:
        is_override = self.key in plan.analysis.puzzle.overrides
        taken = plan.series.taken(self.fewest_letters, is_override=is_override)
        unlisted = {word: index for word, index in taken.items() if word not in plan.theme}
        return replace(plan, no_repeats=self.fewest_letters or 0, taken=unlisted)

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        """A word that is on every filling is a repeat if any other board has it."""
        if not (plan.no_repeats or plan.taken):
            return
        for cause, word in unavoidable_words(plan, premises, premises.dictionary, cancel):
            letters = len(letters_of(word))
            if word in plan.theme or letters < plan.word_rules.min_letters:
                continue
            index = plan.taken.get(word, plan.series.current)
            if index != plan.series.current:
                repeat = f"which board {index + 1} has too"
            elif word in plan.taken or (plan.count > 1 and letters >= plan.no_repeats > 0):
                repeat = "which the boards would repeat"
            else:
                continue
            raise Impossible(f"{cause} {clip(word)}, {repeat}. List it, or make it a bonus word")


def _words_of(fewest_letters: int, cancel: Cancel, analysis: PuzzleAnalysis) -> _BoardWords:
    puzzle = analysis.puzzle
    words: list[str] | None = []
    if puzzle.board and can_be_judged(analysis):
        try:
            words = unrepeatable_words(analysis, fewest_letters, cancel)
        except SearchExhausted:
            words = None
    has_setting = puzzle.settings.number(NO_REPEATS) == fewest_letters
    key_name = puzzle.document.key_name(NO_REPEATS)
    return _BoardWords(titled_board(analysis), puzzle.anchor, key_name, has_setting, words)
