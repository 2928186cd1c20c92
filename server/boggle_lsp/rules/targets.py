"""The targets: bounds on a board's required words, their score, length and plurals, and its tiles.

A board is held to them once no tile is open. The annealer meets them.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind, Note
from boggle_lsp.document.settings import BOUND_KEYS, SCORING_KEYS, Settings
from boggle_lsp.engine.budget import Cancel, until_stopped
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.scoring import ONE_POINT_EACH, WordRules
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.game.drawing import tile_names
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import PLURAL_ENDING, UNBOUNDED, Bounds, Impossible, Measure, Plan, Rule

TARGET_MISSED = DiagnosticKind(
    "target-missed",
    "warning",
    "{name} is {bound}, but {board} has {amount}.",
    example="`min-words: 500\nC A T`",
    fix="Change the tiles or the target, or [fill the board again](generating.md). "
    "A board with a `?` is not held to its targets.",
    subject="words",
    discreet="{name} is not met by {board}.",
)
TILES_NOT_USED = TARGET_MISSED.saying(
    "{name} is set, but no {noun} uses {count} of {board}: {tiles}."
)

MEASURES = {  # by the names that the param `maximize` takes
    "words": Measure("word", lambda word_rules: ONE_POINT_EACH),
    "score": Measure("point", lambda word_rules: word_rules.scoring),
}


@dataclass(frozen=True)
class Target(Rule):
    """A rule whose setting is a number. A subclass says how a board misses that."""

    limit: int

    @classmethod
    def set_by(cls, settings: Settings) -> Iterable[Self]:
        return [] if (limit := settings.number(cls.key)) is None else [cls(limit)]

    def miss(self, answers: AnswerKey, noun: str) -> str | None:
        """Says what the board has, if that misses the limit. `noun` names a word that counts."""
        raise NotImplementedError

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        if not can_be_judged(analysis):
            return
        if amount := self.miss(AnswerKey(analysis, cancel), analysis.vocabulary.noun):
            yield TARGET_MISSED.at(
                analysis.puzzle.place_of(self.key),
                affects=self.key,
                related=[Note(analysis.puzzle.anchor, "The board")],
                name=analysis.puzzle.document.key_name(self.key),
                bound=self.limit,
                board=titled_board(analysis),
                amount=amount,
            )


@dataclass(frozen=True)
class Total(Target):
    """The least or the most that a measure may be."""

    key: str
    measure: Measure
    is_least: bool

    @classmethod
    def set_by(cls, settings: Settings) -> Iterator[Self]:
        for name, keys in BOUND_KEYS.items():
            for key in keys:
                if (limit := settings.number(key)) is not None:
                    yield cls(limit, key, MEASURES[name], is_least=key == keys[0])

    def miss(self, answers: AnswerKey, noun: str) -> str | None:
        word_rules, unit = answers.game.word_rules, self.measure.unit
        counting = WordRules(word_rules.min_letters, self.measure.scoring(word_rules))
        value = answers.totals(rules=counting).score
        is_missed = value < self.limit if self.is_least else value > self.limit
        return counted(value, noun if unit == "word" else unit) if is_missed else None

    def plan(self, plan: Plan) -> Plan:
        low, high = (self.limit, UNBOUNDED) if self.is_least else (0, self.limit)
        if low <= 0 and high >= UNBOUNDED:  # every board meets it, so a fair roll will do
            return plan
        return replace(plan, bounds=(*plan.bounds, Bounds(self.measure, low, high)))

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        words = premises.dictionary.count
        most_points = self.measure.scoring(plan.word_rules).most_points(plan.board)
        if self.is_least and min(self.limit, UNBOUNDED) > (words * most_points if words else 0):
            raise Impossible(
                f"the word list has only {counted(words, 'word')}. "
                f"Lower {self.key}, or use a longer list"
            )


class EveryTileUsed(Rule):
    """Every tile but the blocks is on a path of some required word."""

    key = "useEveryTile"

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        if can_be_judged(analysis) and (unused := AnswerKey(analysis, cancel).unused_tiles()):
            noun = analysis.vocabulary.noun
            yield TILES_NOT_USED.at(
                analysis.puzzle.place_of(self.key),
                affects=self.key,
                related=analysis.tile_notes(unused, f"No {noun} uses this tile"),
                name=analysis.puzzle.document.key_name(self.key),
                noun=noun,
                count=counted(len(unused), "tile"),
                board=titled_board(analysis),
                tiles=tile_names(board, unused),
            )

    def plan(self, plan: Plan) -> Plan:
        return replace(plan, use_every_tile=True)


class LongWord(Target):
    """Some required word has at least so many letters."""

    key = "minLongest"

    def miss(self, answers: AnswerKey, noun: str) -> str | None:
        longest = max(map(len, map(letters_of, answers.required_words())), default=0)
        if longest >= self.limit:
            return None
        return f"no {noun} of more than {counted(longest, 'letter')}" if longest else f"no {noun}"

    def plan(self, plan: Plan) -> Plan:
        return replace(plan, min_longest=self.limit)

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        if not self.limit:
            return
        board, dictionary = plan.board, premises.dictionary
        room = board.tile_count
        if board.straight is not None and not board.topology.wrap:
            room = min(room, max(board.topology.width, board.topology.height))
        long_tiles = {each for tile in premises.supply.faces for each in tile.choices if each[1:]}
        for word in until_stopped(dictionary if dictionary.longest >= self.limit else (), cancel):
            if (letters := len(letters_of(word))) >= self.limit:
                saved = sum(word.count("".join(each)) * (len(each) - 1) for each in long_tiles)
                if letters - saved <= room:
                    return
        raise Impossible(
            f"the word list has no {plan.analysis.vocabulary.noun} of "
            f"{counted(self.limit, 'letter')} or more that fits on {counted(room, 'tile')}. "
            f"Lower {self.key}"
        )


class FewPlurals(Target):
    """At most a percentage of the required words are another of them plus S."""

    key = "maxPlurals"

    def miss(self, answers: AnswerKey, noun: str) -> str | None:
        words = set(answers.required_words())
        plurals = sum(word + PLURAL_ENDING in words for word in words)
        if 100 * plurals <= self.limit * len(words):
            return None
        share, among = math.ceil(100 * plurals / len(words)), counted(len(words), noun)
        return f"{share}%: {counted(plurals, 'plural')} in {PLURAL_ENDING} among {among}"

    def plan(self, plan: Plan) -> Plan:
        return replace(plan, max_plurals=self.limit)


def can_be_judged(analysis: PuzzleAnalysis) -> bool:
    """Whether a board is finished, and no error may have changed its words."""
    is_sound = SCORING_KEYS.isdisjoint(analysis.keys_in_error)
    return is_sound and not analysis.open_tiles and bool(analysis.vocabulary.lexicon)


def titled_board(analysis: PuzzleAnalysis) -> str:
    """Names the board, with its title in a pack, where the target may stand far from it."""
    title = analysis.puzzle.settings.title
    in_pack = analysis.puzzle.document.puzzle_count > 1
    return analysis.board_name + (f" (“{clip(title)}”)" if title and in_pack else "")
