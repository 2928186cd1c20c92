"""What a generated board must meet.

Each constraint can prove some requests impossible, and can say how a board falls short of it. To
add a bound on a new measure, add a row to `MEASURES` and its two params to the schema.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.filling.dice import Die
from boggle_lsp.engine.filling.premises import (
    Premises,
    TileSupply,
    UnrolledTiles,
    left_off,
    letter_die,
)
from boggle_lsp.engine.filling.spelling import Spelling, is_two_way, tiles_needed
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.scoring import Scoring, WordRules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.rude_paths import RudeWordSearch
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.generating.clock import until_stopped
from boggle_lsp.generating.interface import BoardFacts, Constraint, Impossible, Measure, Unmet
from boggle_lsp.generating.path_constraints import InLines, Once, Spangram, Tiled

__all__ = [
    "MEASURES",
    "ONE_POINT_EACH",
    "UNBOUNDED",
    "BoardFacts",
    "Constraint",
    "Constraints",
    "EveryTileUsed",
    "Impossible",
    "Measure",
    "NoRudeWords",
    "Range",
    "Unmet",
]

UNBOUNDED = 1 << 48  # above any total that a board can have
ONE_POINT_EACH = Scoring((1,), length_factors=(Fraction(0),))  # the 0 cancels any tile values
_QU = Tile("QU")


MEASURES: dict[str, Measure] = {
    measure.name: measure
    for measure in (
        Measure("words", lambda rules: ONE_POINT_EACH),
        Measure("score", lambda rules: rules.scoring),
    )
}


@dataclass(frozen=True)
class RequiredWords(Constraint):
    """Each of the words must have a path."""

    words: tuple[str, ...]

    def refute(self, premises: Premises, cancel: Cancel) -> None:
        supply = premises.supply
        for spelling in premises.spellings:
            if not spelling.is_possible:
                raise Impossible(_why_unspellable(spelling.word, premises))
        needed = premises.lacking.total()
        if needed > len(supply.open_tiles):
            raise Impossible(
                f"the words need at least {counted(needed, 'more tile')}, "
                f"and the board has {counted(len(supply.open_tiles), 'open tile')}"
            )
        fixed = [tile for tile in supply.template.tiles if tile.letters]
        if not supply.can_roll([*fixed, *premises.lacking.elements()]):
            raise Impossible("the dice cannot show all the letters that the words need")

    def unmet(self, facts: BoardFacts) -> Unmet | None:
        present = facts.words_among(self.words)
        if missing := ", ".join(word for word in self.words if word not in present):
            return Unmet("words", f"of the words, the best board lacks {clip(missing, 100)}")
        return None


def _why_unspellable(word: str, premises: Premises) -> str:
    source = "faces of the dice" if premises.supply.has_real_dice else "tiles"
    reason = f"no {source} can spell {word}"
    if "Q" in word and premises.q_tile == _QU:
        return f"{reason} (a Q tile is QU, unless the puzzle says q: q)"
    return reason


@dataclass(frozen=True)
class AvoidedWords(Constraint):
    """None of the words may have a path, and none of the lists' words."""

    words: tuple[str, ...]
    lists: Lexicon

    def refute_template(self, premises: Premises, cancel: Cancel) -> None:
        if spelled := premises.avoided_on(premises.supply.template.tiles, cancel):
            raise Impossible(f"the fixed tiles already spell the avoided word {spelled[0]}")

    def refute(self, premises: Premises, cancel: Cancel) -> None:
        """An avoided word inside a required one is on every board."""
        if not premises.avoided.count:
            return
        backwards_too = is_two_way(premises.supply.template.path_rule)
        for spelling in until_stopped(premises.spellings, cancel):
            if inside := set(_always_spelled_with(spelling, premises.avoided, backwards_too)):
                raise Impossible(
                    f"any path of {spelling.word} also spells the avoided word {min(inside)}"
                )

    def unmet(self, facts: BoardFacts) -> Unmet | None:
        if spelled := ", ".join(facts.words_among(self.words, self.lists)):
            return Unmet("avoid", f"of the words to avoid, the best board has {clip(spelled, 100)}")
        return None


def _always_spelled_with(spelling: Spelling, words: Trie, backwards_too: bool) -> Iterator[str]:
    """Yields those of `words` that each path of a word spells."""
    if spelling.word in words:
        yield spelling.word
    forwards = spelling.forced_start()
    for tiles in [forwards, forwards[::-1]] if backwards_too else [forwards]:
        for start in range(len(tiles)):
            yield from _words_at_start(tiles[start:], words)


def _words_at_start(tiles: Sequence[Tile], words: Trie) -> Iterator[str]:
    """Yields those of `words` that the first few of the tiles spell."""
    node = 0
    for count, tile in enumerate(tiles, 1):
        for letter in tile.letters:
            if not (node := words.child(node, words.codes.get(letter, -1))):
                return
        if words.ends_word(node):
            yield "".join(map(str, tiles[:count]))


@dataclass(frozen=True)
class NoRudeWords(Constraint):
    """No rude word may have a path, other than along a listed word."""

    search: RudeWordSearch
    tolerated: frozenset[str] = frozenset()  # on the fixed tiles, where clean is only preferred

    def forbidden(self, tiles: Iterable[Tile]) -> list[str]:
        """Returns the words that may have no path at all. Others are judged path by path."""
        words = self.search.outside_listed_words(tiles)
        return [word for word in words if word not in self.tolerated]

    def on(self, board: Board, cancel: Cancel) -> list[str]:
        """Returns the rude words that a board must lose."""
        return [word for word in self.search.on(board, cancel) if word not in self.tolerated]

    def refute_template(self, premises: Premises, cancel: Cancel) -> None:
        on_template = self.on(premises.supply.template, cancel)
        # The others may yet turn out to lie along a listed word.
        if spelled := [word for word in on_template if word in premises.avoided]:
            raise Impossible(f"the fixed tiles already spell the rude word {spelled[0]}")

    def unmet(self, facts: BoardFacts) -> Unmet | None:
        if spelled := ", ".join(self.on(facts.board, facts.cancel)):
            return Unmet("rude", f"rude is avoid, but the best board has {clip(spelled, 100)}")
        return None


class Rollable(Constraint):
    """Any real dice must be able to show the board. Generated boards always meet this."""

    def refute_template(self, premises: Premises, cancel: Cancel) -> None:
        if not premises.supply.can_show(premises.supply.template.tiles):
            raise Impossible("the dice cannot show the fixed tiles")


@dataclass(frozen=True)
class Range(Constraint):
    """A measure must lie between two bounds, both included."""

    measure: Measure
    low: int = 0
    high: int = UNBOUNDED

    @property
    def is_open(self) -> bool:
        """Whether every board is within it."""
        return self.low <= 0 and self.high >= UNBOUNDED

    def refute(self, premises: Premises, cancel: Cancel) -> None:
        words = premises.dictionary.count
        most_points = self.measure.scoring(premises.rules).most_points(premises.supply.template)
        if self.low > (words * most_points if words else 0):
            raise Impossible(f"the word list has only {counted(words, 'word')}")

    def unmet(self, facts: BoardFacts) -> Unmet | None:
        if self.is_open:
            return None
        value = facts.measured(self.measure)
        if value < self.low:
            return _out_of_range(self.measure.min_name, self.low, value)
        if value > self.high:
            return _out_of_range(self.measure.max_name, self.high, value)
        return None


def _out_of_range(name: str, bound: int, value: int) -> Unmet:
    return Unmet(name, f"{name} is {bound}, but the best board has {value}")


class EveryTileUsed(Constraint):
    """Every tile but the blocks must be on a path of some word."""

    def unmet(self, facts: BoardFacts) -> Unmet | None:
        if unused := facts.unused_tile_count():
            clause = f"useEveryTile is set, but no word uses {unused} of the best board's tiles"
            return Unmet("useEveryTile", clause)
        return None


@dataclass(frozen=True)
class Constraints:
    """A whole request: a board whose wildcards are to be filled, and all that it must meet."""

    board: Board
    rules: WordRules
    lexicon: Lexicon
    alphabet: Sequence[str]  # the language's letters
    q_tile: Tile = _QU  # the tile that stands for the letter Q where there are no dice
    required: tuple[str, ...] = ()
    avoided: tuple[str, ...] = ()
    avoided_lists: Lexicon = ()
    dice: tuple[Die, ...] = ()
    ranges: tuple[Range, ...] = ()
    use_every_tile: bool = False
    maximize: Measure | None = None
    no_rude_words: NoRudeWords | None = None
    # A board may have these if it must. They include any words of `no_rude_words`.
    preferably_without: RudeWordSearch | None = None
    once: bool = False  # no required word may have a second set of tiles
    tiling: bool = False  # the required words must use every tile once, and no two may cross
    no_self_crossing: bool = False  # in a tiling. It is no rule, but `Generator` tries it first.
    spangram: str | None = None  # one of `required`, which must touch two opposite sides

    @property
    def needs_arranging(self) -> bool:
        """Whether there is more to meet than the annealer sees.

        That is how the required words lie, or rude words in directions that no path may take.
        """
        if self.board.straight is not None and (self.required or self.no_rude_words):
            return True
        return self.tiling or ((self.once or self.spangram is not None) and bool(self.required))

    def on_paths(self) -> list[Constraint]:
        """Returns the constraints on how the required words lie. The annealer knows none."""
        each: list[Constraint] = [] if self.board.straight is None else [InLines()]
        if self.tiling:
            each.append(Tiled(self.required, self.spangram, self.no_self_crossing))
        if self.spangram is not None:
            each.append(Spangram(self.spangram, is_in_tiling=self.tiling))
        if self.once:
            each.append(Once(self.required, may_share_tiles=not self.tiling))
        return each

    def each(self) -> list[Constraint]:
        """Returns the single constraints, in the order that they are proved and reported."""
        avoided = AvoidedWords(self.avoided, self.avoided_lists)
        rude = [self.no_rude_words] if self.no_rude_words else []
        each = [RequiredWords(self.required), *self.on_paths(), *rude, avoided, Rollable()]
        each += self.ranges
        if self.use_every_tile:
            each.append(EveryTileUsed())
        return each

    def premises(self, solver: Solver, cancel: Cancel) -> Premises:
        """Works out what the proofs and the searches start from."""
        if len(self.lexicon) == 1:
            dictionary = self.lexicon[0]
        else:
            dictionary = solver.build_trie(until_stopped(chain(*self.lexicon), cancel))
        theme_letters = _letters_in(self.required, cancel)
        tiles = {self.q_tile, *self.board.tiles, *chain(*self.dice)}
        rude = self.no_rude_words.forbidden(tiles) if self.no_rude_words else []
        letters = theme_letters | _letters_in(chain(self.avoided, rude), cancel)
        letters.update(*(trie.alphabet for trie in self.avoided_lists))
        alphabet = (*dictionary.alphabet, *sorted(letters.difference(dictionary.alphabet)))
        if self.dice:
            supply = TileSupply(self.board, self.dice, UnrolledTiles(), cancel, has_real_dice=True)
        else:
            die = letter_die(
                dictionary,
                self.alphabet,
                theme_letters,
                self.q_tile,
                is_tempered=self.needs_arranging,
            )
            unrolled = left_off(die, alphabet, self.alphabet, self.q_tile)
            supply = TileSupply(self.board, [die], unrolled, cancel, has_real_dice=False)
        available = set(supply.faces)
        longest_first = sorted(self.required, key=len, reverse=True)
        spellings = [Spelling(word, available) for word in until_stopped(longest_first, cancel)]
        avoided = chain(self.avoided, rude, until_stopped(chain(*self.avoided_lists), cancel))
        return Premises(
            solver=solver,
            supply=supply,
            rules=self.rules,
            q_tile=self.q_tile,
            dictionary=dictionary,
            spellings=spellings,
            lacking=tiles_needed(spellings, cancel) - Counter(self.board.tiles),
            avoided=solver.build_trie(avoided, alphabet),
        )

    def refute(self, premises: Premises, cancel: Cancel) -> None:
        """Raises `Impossible`, or returns with nothing proved."""
        for constraint in self.each():
            constraint.refute_template(premises, cancel)
        for constraint in self.each():
            constraint.refute(premises, cancel)

    def unmet(self, board: Board, solver: Solver, cancel: Cancel) -> list[Unmet]:
        """Says how a generated board misses the constraints. The list is empty if it meets them."""
        facts = BoardFacts(board, self.rules, self.lexicon, solver, cancel)
        found = []
        for constraint in self.each():
            # Its search may have run out on a board that failed for another reason.
            with suppress(*[SearchExhausted] if constraint in self.on_paths() else []):
                found.append(constraint.unmet(facts))
        return list(filter(None, found))


def _letters_in(words: Iterable[str], cancel: Cancel) -> set[str]:
    letters = set(letters_of("".join(words)))
    cancel.check()
    return letters
