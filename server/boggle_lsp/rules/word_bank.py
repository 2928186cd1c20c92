"""What a word bank needs beside its words: a place for each secret word, and the clues it shows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.settings import Settings
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import Plan, Rule
from boggle_lsp.game.vocabulary import is_searchable

MISSING_CLUE = DiagnosticKind(
    "missing-clue",
    "warning",
    "{word} has no clue, so the bank shows the word itself. Write = and a clue after it.",
    example="`rules: word-find\nbank: clues\nC A T\n\nwords: cat`",
    fix="Give the word a [clue](format.md#entries), or set `bank: words`.",
    subject="words",
    affects="bank",
    discreet="A word has no clue, so the bank shows the word itself.",
)
MISSING_SECRET_WORD = kinds.NO_PATH.saying(
    "The secret word {word} has no path on {board}. Fill the board again, or remove the word."
)


class SecretWords(Rule):
    """In a word bank, the words under `bonus:` lie on the board too."""

    key = "bonus"
    is_up_to_author = True

    @classmethod
    def set_by(cls, settings: Settings) -> list[Self]:
        return [cls()] if settings.seeks_theme and not settings.tiling else []

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        entries = analysis.puzzle.secret_entries
        words = list(filter(is_searchable, entries))
        witnesses = analysis.witnesses(words, cancel) if words else {}
        minimum = analysis.game.word_rules.min_letters
        for word in words:
            place, name = entries[word].span, clip(word)
            if (length := len(letters_of(word))) < minimum:
                letters = counted(length, "letter")
                yield kinds.TOO_SHORT.at(place, word=name, letters=letters, minimum=minimum)
            elif word not in witnesses:
                yield kinds.SEARCH_EXHAUSTED.at(place, word=name)
            elif not witnesses[word]:
                yield MISSING_SECRET_WORD.at(place, word=name, board=analysis.board_name)

    def plan(self, plan: Plan) -> Plan:
        return replace(plan, theme=(*plan.theme, *plan.analysis.puzzle.secret_entries))

    def instruction(self, analysis: PuzzleAnalysis, board: Board) -> str | None:
        if not (count := len(AnswerKey(analysis, Cancel()).secret)):
            return None
        tr = analysis.game.translator
        return tr(
            "There is also a secret word, which is not listed.",
            "There are also {count} secret words, which are not listed.",
            count=count,
        )


class CluesAsBank(Rule):
    """Under `bank: clues`, each word of the bank has a clue."""

    key = "bank"
    is_up_to_author = True

    @classmethod
    def set_by(cls, settings: Settings) -> list[Self]:
        return [cls()] if settings.bank == "clues" else []

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        puzzle = analysis.puzzle
        for entry in analysis.game.goal.bank(puzzle):
            if not puzzle.clues.get(entry.word):
                yield MISSING_CLUE.at(entry.span, word=clip(entry.word))
