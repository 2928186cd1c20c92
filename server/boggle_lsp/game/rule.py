"""The interface of a rule, through which the editor, `check`, generate and export all see it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Self

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.document.settings import Settings
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.filling.dice import Die
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.scoring import Scoring, WordRules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.rude_paths import RudeWordSearch
from boggle_lsp.engine.trie import Lexicon
from boggle_lsp.game.document_analysis import PerPuzzle
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.series import Series

UNBOUNDED = 1 << 48  # above any total that a board can have
PLURAL_ENDING = "S"
TOO_FEW_FACES = (
    "the dice cannot show all the letters that the words need. "
    "Use other dice or none, or remove a word"
)


class Impossible(Exception):
    """No board keeps to the rules. The message gives the proof and a way out, with no full stop."""


def as_typed(entry: Entry) -> str:
    """Names a listed word, and also shows how it was typed if the tiles spell it otherwise."""
    if entry.spelling.lower() == entry.word.lower():
        return clip(entry.word)
    return f"“{clip(entry.spelling)}” ({clip(entry.word)})"


class Rule:
    """One demand on a board. A subclass needs only `key` and `check`; the rest has defaults.

    Puzzles share their game's rules, so a rule holds nothing of any one puzzle.
    """

    key: str  # its setting, as JSON names it
    question = "{board} meets {setting}"  # completes "it is unknown whether"
    is_up_to_author = False  # whether generate may leave it unmet, and then only says so

    @classmethod
    def set_by(cls, settings: Settings) -> Iterable[Self]:
        """Returns the rule if the settings switch it on."""
        return [cls()] if settings.get(cls.key) else []

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterable[Diagnostic]:
        """Reports how a board breaks the rule. It may raise `SearchExhausted`."""
        return ()

    def check_pack(self, per_puzzle: PerPuzzle, cancel: Cancel) -> Iterable[Diagnostic]:
        """Reports how the boards of a pack break the rule together. Equal rules are asked once."""
        return ()

    def plan(self, plan: Plan) -> Plan:
        """Tells generate how to meet the rule. By default, it tries boards until `check` passes."""
        return plan if self.is_up_to_author else replace(plan, checked=(*plan.checked, self))

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        """Raises `Impossible` if a quick argument shows that no filling keeps to the rule."""

    def instruction(self, analysis: PuzzleAnalysis, board: Board) -> str | None:
        """Returns the sentence that tells a player of the rule, by `analysis.game.translator`."""
        return None

    def summary(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> str | None:
        """Returns a few words for the lens above the board."""
        return None

    def remark(self, analysis: PuzzleAnalysis, word: str, path: TilePath) -> str | None:
        """Returns a sentence for the hover on a listed word, which is shown along `path`."""
        return None

    def tile_remark(self, analysis: PuzzleAnalysis, index: int, cancel: Cancel) -> str | None:
        """Returns a sentence for the hover on a tile."""
        return None

    def diagnose(self, analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
        """Runs `check` on a sound board, and reports a search that ran out of budget."""
        puzzle = analysis.puzzle
        try:
            yield from self.check(analysis, puzzle.board, cancel) if puzzle.board else ()
        except SearchExhausted:
            names = {"board": analysis.board_name, "setting": puzzle.document.key_name(self.key)}
            yield kinds.CHECK_EXHAUSTED.at(
                puzzle.place_of(self.key), affects=self.key, question=self.question.format(**names)
            )

    def first_fault(self, analysis: PuzzleAnalysis, cancel: Cancel) -> Diagnostic | None:
        """Returns the first diagnostic for which `boggle-lsp check` would fail the board."""
        found = self.diagnose(analysis, cancel)
        faults = (each for each in found if each.is_serious and each.kind.subject != "word list")
        return next(faults, None)


@dataclass(frozen=True)
class Measure:
    """A number that describes a board: the sum, over its words, of what `scoring` gives each."""

    unit: str
    scoring: Callable[[WordRules], Scoring]


@dataclass(frozen=True)
class Bounds:
    """The bounds on a measure, both included."""

    measure: Measure
    low: int = 0
    high: int = UNBOUNDED


@dataclass(frozen=True)
class Plan:
    """What generate must do: a board whose wildcards are to be filled, and all that it must meet.

    The request gives the first fields, and then each rule adds its own in `Rule.plan`.
    """

    analysis: PuzzleAnalysis  # the puzzle, as which each filled board is checked
    board: Board
    word_rules: WordRules
    lexicon: Lexicon
    alphabet: Sequence[str]  # the language's letters
    q_tile: Tile  # the tile that stands for the letter Q where there are no dice
    series: Series  # the pack's other boards
    count: int = 1  # of the boards that are to meet it together
    theme: tuple[str, ...] = ()  # the words to lay
    dice: tuple[Die, ...] = ()
    maximize: Measure | None = None
    preferably_without: RudeWordSearch | None = None  # a board may have these words if it must
    whole_conjuncts: frozenset[str] = frozenset()  # of the theme; each is laid as one tile

    checked: tuple[Rule, ...] = ()  # every filled board must pass their `check`
    # The annealer meets these.
    avoided: tuple[str, ...] = ()
    avoided_lists: Lexicon = ()
    no_rude_words: RudeWordSearch | None = None
    bounds: tuple[Bounds, ...] = ()
    use_every_tile: bool = False
    min_longest: int = 0
    max_plurals: int = 100
    no_repeats: int = 0  # the fewest letters of a word that only one board may have, if any
    taken: Mapping[str, int] = field(default_factory=dict)  # those words, with a puzzle's index
    # These choose how the theme words are arranged.
    once: bool = False
    tiling: bool = False
    no_self_crossing: bool = False  # a preference: no word of a tiling crosses itself
    spangram: str | None = None
    message: str = ""  # its letters, for the tiles that the words leave over

    def under_rules(self) -> Plan:
        """Returns the plan with what each rule of the game adds to it."""
        plan = self
        for rule in self.analysis.game.rules:
            plan = rule.plan(plan)
        return plan

    def strictly_clean(self) -> Plan:
        """Returns the plan with a ban on the rude words that it would rather be without."""
        if not self.preferably_without:
            return self
        return replace(self, no_rude_words=self.preferably_without, preferably_without=None)

    def name_of(self, word: str) -> str:
        """Names a word in a message, as it was typed if it is listed."""
        puzzle = self.analysis.puzzle
        listed = chain(puzzle.laid_entries.values(), puzzle.all_words("avoid"))
        return next((as_typed(entry) for entry in listed if entry.word == word), clip(word))

    @property
    def words_name(self) -> str:
        """Says "the words" where their tiles are counted, with one that has more than was typed."""
        for entry in self.analysis.puzzle.laid_entries.values():
            if len(letters_of(entry.word)) > len(letters_of(entry.spelling)):
                return f"the words, with “{clip(entry.spelling)}” as {clip(entry.word)},"
        return "the words"

    @property
    def spelled(self) -> tuple[str, ...]:
        """All that tiles must spell: the words, and the message if there is one."""
        return (*self.theme, self.message) if self.message else self.theme

    @property
    def counts_words(self) -> bool:
        """Whether it matters which other words a board has."""
        return bool(self.bounds or self.use_every_tile or self.maximize or self.checks_each_word)

    @property
    def checks_each_word(self) -> bool:
        """Whether there is more to know of a board's words than their totals."""
        return bool(self.min_longest or self.no_repeats or self.taken) or self.max_plurals < 100

    @property
    def needs_arranging(self) -> bool:
        """Whether there is more to meet than the annealer sees.

        That is how the theme words lie, or rude words in directions that no path may take.
        """
        if self.board.straight is not None and (self.theme or self.no_rude_words):
            return True
        return self.tiling or self.once or self.spangram is not None or bool(self.message)
