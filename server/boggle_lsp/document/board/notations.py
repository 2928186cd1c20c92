"""The ways to write one row.

A row may have several readings, and `rectangle.py` picks those that make the board a rectangle.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from boggle_lsp.document.spans import Span, Token
from boggle_lsp.engine.model.language import INVISIBLE, visible
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS, is_mark, letters_of
from boggle_lsp.engine.model.topology import MAX_SIDE

BLOCK_SIGNS = "._-█■"
WILDCARD_SIGNS = "?*"
BARS = "|¦│┃║"
COMMAS = ",;，；、"
WRAPPERS = "\"'`“”„‘’«»()[]{}"
MOST_TILES = MAX_SIDE * MAX_SIDE

_BETWEEN_TILES = rf"\s{COMMAS}{BARS}{re.escape(WRAPPERS)}\u2500-\u257f"
_RUN = re.compile(rf"[^{_BETWEEN_TILES}{INVISIBLE}][^{_BETWEEN_TILES}]*")
_ROW_BREAK = re.compile(r"/|(?<=[\])}])(?=[\s,]*[\[({])")
_ASSIGNMENT = re.compile(r"\s*[A-Za-z_]\w*\s*=\s*(?=[\[({])")
_TILE = r"(?:[^\s-][\u0300-\u036f]*|[Qq][Uu]|[A-Z][a-z]{1,2})"
_HYPHENATED = re.compile(rf"{_TILE}(?:-{_TILE})+")
_BETWEEN_HYPHENS = re.compile("[^-]+")
_LIST_OF_ONE = re.compile(r"""[\s,\[]*\[(['"])\w+\1\][\s,\]]*""")

Reading = list[Token]  # one way to split a line into tiles


@dataclass
class Line:
    """A stretch of `source` that may hold a row. `place` turns its offsets into document spans."""

    source: str
    start: int
    end: int
    place: Callable[[int, int], Span] = Span
    after_gap: bool = False  # whether a blank line or a setting comes before it

    @classmethod
    def whole(cls, source: str, place: Callable[[int, int], Span] = Span) -> "Line":
        return cls(source, 0, len(source), place)

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def span(self) -> Span:
        return self.place(self.start, self.end)

    @cached_property
    def runs(self) -> list[tuple[int, int]]:
        """The start and end of each stretch between separators, up to more than a board holds."""
        matches = _RUN.finditer(self.source, self.start, self.end)
        return [match.span() for match in islice(matches, MOST_TILES + 1)]

    @cached_property
    def tokens(self) -> list[Token]:
        """Its runs as text."""
        return [self.token(start, end) for start, end in self.runs]

    @property
    def is_bare(self) -> bool:
        """Whether it is several tiles with nothing between them, as in `CATS`."""
        return len(self.runs) == 1 and len(self.readings[0]) > 1 and self.hyphenated is None

    @property
    def width(self) -> int:
        """The number of tiles in its likeliest reading."""
        return len(self.readings[0])

    def may_have_width(self, width: int) -> bool:
        """Whether any of its readings has that many tiles."""
        return any(len(reading) == width for reading in self.readings)

    def token(self, start: int, end: int) -> Token:
        return Token(visible(self.source[start:end]), self.place(start, end))

    def part(self, start: int, end: int) -> "Line":
        return Line(self.source, start, end, self.place)

    @cached_property
    def rows(self) -> list["Line"]:
        """The rows that it holds. There may be several, between slashes or as nested lists."""
        assignment = _ASSIGNMENT.match(self.source, self.start, self.end)
        start = assignment.end() if assignment else self.start
        breaks = list(islice(_ROW_BREAK.finditer(self.source, start, self.end), MOST_TILES))
        if not breaks and not assignment:
            return [self] if self.runs else []
        starts = [start, *(found.end() for found in breaks)]
        ends = [*(found.start() for found in breaks), self.end]
        rows = [row for row in map(self.part, starts, ends) if row.runs]
        one_tile_each = all(len(row.runs) == 1 and is_single(row.tokens[0]) for row in rows)
        is_boxed_tiles = (
            one_tile_each and "/" not in self.text and not re.search(r"\[\s*\[", self.text)
        )
        return [self] if rows and is_boxed_tiles else rows

    @cached_property
    def hyphenated(self) -> Reading | None:
        """Its tiles, where a hyphen stands between all of them."""
        tokens = self.tokens
        is_one_run = len(tokens) == 1 and len(tokens[0].text) < 4 * MAX_SIDE
        if is_one_run and _HYPHENATED.fullmatch(tokens[0].text):
            matches = _BETWEEN_HYPHENS.finditer(self.source, *self.runs[0])
            return [self.token(*match.span()) for match in matches]
        dashes = [token.text in ("-", "–", "—") for token in tokens]
        alternates = dashes == [False, True] * (len(tokens) // 2) + [False]
        return tokens[::2] if len(tokens) >= 5 and alternates else None

    @cached_property
    def readings(self) -> list[Reading]:
        """Every way to split it into tiles, the likeliest first."""
        return [reading for notation in _NOTATIONS if (reading := notation(self))] or [[]]


def is_single(token: Token) -> bool:
    """Whether a token is one letter or sign, or Qu."""
    return len(letters_of(token.text)) == 1 or token.text.lower() == "qu"


def mostly_single(tokens: Sequence[Token]) -> bool:
    """Whether tokens look like tiles rather than words."""
    return 2 * sum(map(is_single, tokens)) > len(tokens)


class LetterCase(NamedTuple):
    is_upper: bool
    is_lower: bool


def letter_case(text: str) -> LetterCase:
    """Says whether text is in capitals or in lower case. `Qu` fits either."""
    text = text.replace("Qu", "")
    return LetterCase(text.isupper(), text.islower())


def in_one_case(text: str) -> bool:
    return any(letter_case(text))


def in_same_case(one: str, other: str) -> bool:
    return letter_case(one) == letter_case(other)


def uses_only_letters_of(row: Line, word: str) -> bool:
    """Whether `word` could be a word on the one-row board `row`, judging by its letters."""
    return set(word.strip().lower()) <= set(row.text.lower())


def _separated(line: Line) -> Reading | None:
    """Reads `C A T S`."""
    return line.tokens if len(line.runs) != 1 else None


def _listed_tile(line: Line) -> Reading | None:
    """Reads `['TH']`, a row of one tile in a nested list."""
    is_one_tile = len(line.runs) == 1 and len(letters_of(line.tokens[0].text)) <= MAX_TILE_LETTERS
    return line.tokens if is_one_tile and _LIST_OF_ONE.fullmatch(line.text) else None


def _bare(line: Line) -> Reading | None:
    """Reads `CATS`. `Qu` among capitals is one tile."""
    among_capitals = "Qu" in line.text and not any(map(str.islower, line.text.replace("Qu", "")))
    return _letter_by_letter(line, lambda pair: among_capitals and pair == "Qu")


def _bare_with_qu(line: Line) -> Reading | None:
    """Reads `quit` as three tiles."""
    if "qu" not in line.text.lower():
        return None
    return _letter_by_letter(line, lambda pair: pair.lower() == "qu")


def _hyphenated(line: Line) -> Reading | None:
    """Reads `C-A-T-S`."""
    return line.hyphenated


def _letter_by_letter(line: Line, joins: Callable[[str], bool]) -> Reading | None:
    """Makes a tile of each letter of a lone run, but for each Q and U that `joins` accepts."""
    if len(line.runs) != 1:
        return None
    source = line.source
    start, end = line.runs[0]
    end = min(end, start + 2 * MOST_TILES + 2)
    later = [at for at in range(start + 1, end) if source[at].isascii() or not _clings(source[at])]
    later = [at for at in later if source[at] not in "uU" or not joins(source[at - 1 : at + 1])]
    return [line.token(*edges) for edges in pairwise([start, *later, end])]


def _clings(character: str) -> bool:
    """Whether a character belongs to the letter before it."""
    continues_hangul = "\u1160" <= character <= "\u11ff"
    return is_mark(character) or character in INVISIBLE or continues_hangul


_NOTATIONS = (_separated, _listed_tile, _bare, _bare_with_qu, _hyphenated)
