"""What a constraint is: it proves some requests impossible, and says how a board falls short."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import ANY_LENGTH, Scoring, WordRules
from boggle_lsp.engine.search.solver import Solution, Solver
from boggle_lsp.engine.trie import Lexicon


class Impossible(Exception):
    """No board meets the constraints. The message gives the proof."""


class Unmet(NamedTuple):
    """A constraint that a board misses: the name of its param, and a clause that says how."""

    name: str
    explanation: str


@dataclass(frozen=True)
class Measure:
    """A number that describes a board: the sum, over its words, of what `scoring` gives each."""

    name: str  # in lower camel case, as on the wire
    scoring: Callable[[WordRules], Scoring]

    @property
    def min_name(self) -> str:
        """The name of the param for its lower bound."""
        return f"min{self.name[0].upper()}{self.name[1:]}"

    @property
    def max_name(self) -> str:
        """The name of the param for its upper bound."""
        return f"max{self.name[0].upper()}{self.name[1:]}"


@dataclass(frozen=True)
class BoardFacts:
    """Answers the constraints' questions about one filled board."""

    board: Board
    rules: WordRules
    lexicon: Lexicon
    solver: Solver
    cancel: Cancel

    def words_among(self, words: Sequence[str], lists: Lexicon = ()) -> Solution:
        """Returns those of the words and of the lists that have a path, whatever their length."""
        lexicon = (self.solver.build_trie(words), *lists)
        return self.solver.solve(self.board, ANY_LENGTH, lexicon, self.cancel)

    def measured(self, measure: Measure) -> int:
        """Returns the board's value of a measure."""
        rules = WordRules(self.rules.min_letters, measure.scoring(self.rules))
        return self.solver.score(self.board, rules, self.lexicon, self.cancel).score

    def unused_tile_count(self) -> int:
        """Returns the number of tiles, blocks aside, that are on no path of any word."""
        use = self.solver.tile_use(self.board, self.rules, self.lexicon, self.cancel)
        return use.count(0) - self.board.block_count


class Constraint:
    """One demand on a board. A subclass overrides the proofs and the explanation that it has."""

    def refute_template(self, premises: Premises, cancel: Cancel) -> None:
        """Raises `Impossible` if the fixed tiles alone break the constraint."""

    def refute(self, premises: Premises, cancel: Cancel) -> None:
        """Raises `Impossible` if a quick argument shows that no filling meets the constraint."""

    def unmet(self, facts: BoardFacts) -> Unmet | None:
        """Says how a generated board misses the constraint, or returns None if it meets it."""
        return None
