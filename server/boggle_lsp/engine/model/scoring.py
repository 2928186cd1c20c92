"""Which words count, and what each is worth. Points are always whole numbers."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from propcache.api import cached_property

from boggle_lsp.engine.model.board import Board, Premium
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, letters_of
from boggle_lsp.engine.model.topology import TilePath

LetterValues = tuple[tuple[str, int], ...]  # pairs of a letter and its value

UNLISTED_VALUE = 1  # of a letter that a table of values lacks

# What each letter is worth in the scored games, as groups of a value and the letters that have it.
# docs/games.md says how sure the tables are.
_ENGLISH = {
    "scrabble": "1 AEILNORSTU; 2 DG; 3 BCMP; 4 FHVWY; 5 K; 8 JX; 10 QZ",
    "ruzzle": "1 AEILNORST; 2 DU; 3 GM; 4 BCFHPVWY; 5 K; 8 X; 10 JQZ",
    "wordament": "1 E; 2 AINORST; 3 CDL; 4 GHMPU; 5 BFY; 6 KVW; 8 QZ; 9 X; 10 J",
}
_WORD_BLITZ = {
    "en": _ENGLISH["scrabble"],
    "cs": "1 ADEIKLNOPRSTV; 2 CHJMUYZÁÍ; 3 BÉĚ; 4 ÝČŘŠŮŽ; 5 FGÚ; 6 Ň; 7 ÓŤ; 8 Ď; 10 X",
    "da": "1 AENR; 2 DLOST; 3 BFGIKMUV; 4 HJPYÅÆØ; 8 CXZ",
    "de": "1 AEINRST; 2 CGHLOU; 3 BDFKM; 4 PWZ; 6 JVY; 8 X; 10 Q",
    "el": "1 ΑΕΗΙΝΟΣΤ; 2 ΚΠΡΥ; 3 ΛΜΩ; 4 ΓΔ; 8 ΒΦΧ; 10 ΖΘΞΨ",
    "es": "1 AEILNORSTU; 2 DG; 3 BCMP; 4 FHVY; 5 Q; 8 JXÑ; 10 Z",
    "fr": "1 AEINRST; 2 CLMOU; 3 DP; 4 BFGHVZ; 6 QY; 8 JX; 10 KW",
    "hr": "1 AEIJNORSTU; 2 KMPV; 3 BDGLZČ; 4 CHŠŽ; 5 Ć; 8 F; 10 Đ",
    "hu": "1 AEIKLMNORSTÁ; 2 BDGÓ; 3 HVÉ; 4 FJPUYZÖÜ; 5 CÍ; 7 ÚŐŰ",
    "it": "1 AEIO; 2 CRST; 3 LMNU; 5 BDFPV; 8 GHZ; 10 Q",
    "nb": "1 ADEILNRST; 2 FGKMO; 3 H; 4 BJPQUVXZÅ; 5 Ø; 6 YÆ; 8 W; 10 C",
    "nl": "1 AEINO; 2 DRST; 3 BGKLMP; 4 FHJUVZ; 5 CW; 8 XY; 10 Q",
    "pl": "1 AEINORSWZ; 2 CDKLMPTY; 3 BGHJUŁ; 5 FÓĄĘŚŻ; 6 Ć; 7 ŃŹ",
    "pt": "1 AEIMORSTU; 2 CDLP; 3 BNÇ; 4 FGHV; 5 J; 6 Q; 8 XZ",
    "sk": "1 AEINORSTV; 2 DKLMP; 3 JU; 4 BCHYZÁ; 5 ÍÝČŠŽ; 7 ÉÚĽŤ; 8 FGÔĎŇ; 10 QWXÄÓĹŔ",
    "sv": "1 ADEILNRST; 2 GHKMO; 3 FVÄ; 4 BPUÅÖ; 7 JY; 8 CX; 10 Z",
}


def has_own_table(name: str, language_code: str) -> bool:
    """Whether a game's values are known for a language. Otherwise the English ones stand in."""
    return language_code == "en" or (name == "word-blitz" and language_code in _WORD_BLITZ)


@cache
def named_values(name: str, language_code: str) -> LetterValues:
    """Returns the table of a game."""
    if name == "word-blitz":
        table = _WORD_BLITZ.get(language_code, _WORD_BLITZ["en"])
    else:
        table = _ENGLISH[name]
    groups = map(str.split, table.split(";"))
    return tuple((letter, int(value)) for value, letters in groups for letter in letters)


class TileWorth(NamedTuple):
    """What one tile of a path gives to a word."""

    letters: str  # those that it spells
    value: int  # before its multiplier
    premium: Premium


class Breakdown(NamedTuple):
    """How the points of one path add up."""

    tiles: tuple[TileWorth, ...]
    length_factor: Fraction
    length_points: int

    @property
    def tile_sum(self) -> int:
        return sum(tile.value * tile.premium.letter_multiplier for tile in self.tiles)

    @property
    def word_multiplier(self) -> int:
        return math.prod(tile.premium.word_multiplier for tile in self.tiles)

    @property
    def points(self) -> int:
        multiplied = self.tile_sum * self.word_multiplier * self.length_factor
        return math.floor(multiplied) + self.length_points


@dataclass(frozen=True)
class Scoring:
    """A scoring gives each word its points, by the formula in `Breakdown`.

    Its tables by length start at one letter, and their last entries hold for all longer words.
    """

    by_length: tuple[int, ...]
    letter_values: LetterValues | None = None  # None where letters are worth nothing
    length_factors: tuple[Fraction, ...] = (Fraction(1),)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.by_length, self.letter_values, self.length_factors))

    def follows_path(self, board: Board) -> bool:
        """Whether the tiles count towards a word's points. Otherwise only its length does."""
        has_values = self.letter_values is not None or (
            bool(board.premiums) and board.has_own_values
        )
        return has_values and any(self.length_factors)

    def points(self, word: str, board: Board, path: Sequence[int]) -> int:
        """Returns the points for spelling `word` along `path`."""
        if self.follows_path(board):
            return self.breakdown(word, board, path).points
        return self.length_points(len(letters_of(word)))

    def length_points(self, length: int) -> int:
        """Returns the points that a word gets for its length alone."""
        return self.table[length if length < MAX_WORD_LETTERS else -1]

    def length_factor(self, length: int) -> Fraction:
        """Returns a length's factor to 18 decimal places, which is what the kernel can hold."""
        return self._rounded_factors[min(length, len(self.length_factors)) - 1]

    @cached_property
    def _rounded_factors(self) -> list[Fraction]:
        return [round(factor, 18) for factor in self.length_factors]

    def breakdown(self, word: str, board: Board, path: Sequence[int]) -> Breakdown:
        """Returns the parts of the points of a path, which must spell `word`."""
        worths = tuple(
            TileWorth(piece, self.value_of(board, index, letters_of(piece)), board.premium(index))
            for index, piece in zip(path, board.pieces(word, path), strict=True)
        )
        length = len(letters_of(word))
        return Breakdown(worths, self.length_factor(length), self.length_points(length))

    def value_of(self, board: Board, index: int, spelled: Sequence[str]) -> int:
        """Returns what a tile is worth, before its multiplier, where it spells these letters."""
        if (own_value := board.premium(index).value) is not None:
            return own_value
        return 0 if board.tiles[index].is_wildcard else sum(map(self.letter_value, spelled))

    def shown_values(self, board: Board, index: int) -> list[int]:
        """Returns the values to print on a tile: none on a block, and two where they may differ."""
        tile = board.tiles[index]
        choices = ((),) if tile.is_wildcard else tile.choices
        return list(dict.fromkeys(self.value_of(board, index, choice) for choice in choices))

    def letter_value(self, letter: str) -> int:
        return 0 if self.letter_values is None else self._values.get(letter, UNLISTED_VALUE)

    @cached_property
    def _values(self) -> dict[str, int]:
        return dict(self.letter_values or ())

    def most_points(self, board: Board) -> float:
        """Returns a bound on what any one word can be worth, whatever tiles fill the board."""
        return math.inf if self.follows_path(board) else max(self.by_length)

    @cached_property
    def table(self) -> tuple[int, ...]:
        """The points for each length from 0 to the longest, which is how backends take them."""
        repeats = self.by_length[-1:] * MAX_WORD_LETTERS
        return (0, *self.by_length, *repeats)[: MAX_WORD_LETTERS + 1]


class FoundWord(NamedTuple):
    """A word that is on a board. Its witness is its first path, comparing tile indices in turn."""

    word: str
    witness: TilePath
    points: int
    best_path: TilePath | None = None  # the first that earns `points`; None where all paths do


@dataclass(eq=False)
class Solution(Mapping[str, FoundWord]):
    """The words of a board, in sorted order. Nobody may change its lists.

    It has a list for each field of `FoundWord`, as a result can be made straight from those.
    """

    words: list[str]
    witnesses: list[list[int]]
    points: list[int]
    best_paths: list[list[int]]  # empty where every path of a word earns its points

    @classmethod
    def of(cls, found: Iterable[FoundWord]) -> "Solution":
        ordered = sorted(found)
        return cls(
            [each.word for each in ordered],
            [list(each.witness) for each in ordered],
            [each.points for each in ordered],
            [list(each.best_path) for each in ordered if each.best_path],
        )

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __getitem__(self, word: str) -> FoundWord:
        at = bisect_left(self.words, word)
        if self.words[at : at + 1] != [word]:
            raise KeyError(word)
        best_path = tuple(self.best_paths[at]) if self.best_paths else None
        return FoundWord(word, tuple(self.witnesses[at]), self.points[at], best_path)


class Totals(NamedTuple):
    """The points of all the words on a board, and their number."""

    score: int
    words: int


_CLASSIC = (1, 1, 1, 1, 2, 3, 5, 11)
_WORD_HUNT = (100, 100, 100, 400, 800, 1400, 1800, 2200)
_SQUAREDLE = (0, 0, 0, 5, 8, 12, 16, 22, 30, 38, 46, 58, 68, 80, 90, 100)
_LENGTHS = range(1, MAX_WORD_LETTERS + 1)
_LONG_WORDS = _LENGTHS[8:]

SCORINGS: dict[str, Scoring] = {
    "classic": Scoring(_CLASSIC),
    "super-big": Scoring((*_CLASSIC, *(2 * length for length in _LONG_WORDS))),
    "word-hunt": Scoring((*_WORD_HUNT, *(400 * length - 1000 for length in _LONG_WORDS))),
    "ruzzle": Scoring(tuple(5 * max(length - 4, 0) for length in _LENGTHS)),
    "word-blitz": Scoring(tuple(round(length**1.35) for length in _LENGTHS)),
    "squaredle": Scoring((*_SQUAREDLE, *((n - 1) * (n - 2) // 2 for n in _LENGTHS[16:]))),
}


_NO_POINTS = Scoring((0,), length_factors=(Fraction(0),))


@dataclass(frozen=True)
class WordRules:
    """The rules of a game that concern its words rather than its board."""

    min_letters: int = 3
    scoring: Scoring = SCORINGS["classic"]

    @cached_property
    def capped_min_letters(self) -> int:
        """A `min_letters` that admits the same words and is small enough for a C integer."""
        return min(self.min_letters, MAX_WORD_LETTERS + 1)

    def unscored(self) -> "WordRules":
        """Returns rules that admit the same words, for a search that has no use for points."""
        return WordRules(self.min_letters, _NO_POINTS)


ANY_LENGTH = WordRules(min_letters=1).unscored()
ONE_POINT_EACH = Scoring((1,), length_factors=(Fraction(0),))  # the 0 cancels any tile values
