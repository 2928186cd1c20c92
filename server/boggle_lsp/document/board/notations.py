"""The ways to write one row.

A row may have several readings, and `rectangle.py` picks those that make the board a rectangle.

JOINED: How either-or, prefix and suffix tiles are written: `A/E`, `RE-` and `-ED`.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from boggle_lsp.document.board.pastes import (
    declaration_end,
    quoted_strings,
    tile_text,
    with_plain_letters,
)
from boggle_lsp.document.spans import Span, Token
from boggle_lsp.engine.model.language import INVISIBLE
from boggle_lsp.engine.model.letters import (
    MAX_TILE_LETTERS,
    graphemes,
    is_mark,
    is_signed_letter,
    is_word,
    letters_of,
)
from boggle_lsp.engine.model.tile import AFFIX, EITHER
from boggle_lsp.engine.model.topology import MAX_SIDE

BLOCK_SIGNS = "._-█■"
WILDCARD_SIGNS = "?*"
BARS = "|¦│┃║"
COMMAS = ",;，；、"
WRAPPERS = "\"'`“”„‘’«»()[]{}"
MOST_TILES = MAX_SIDE * MAX_SIDE

_BETWEEN_TILES = rf"\s{COMMAS}{BARS}{re.escape(WRAPPERS)}\u2500-\u257f"
_LETTER = r"[^\W\d_]"
# An apostrophe separates tiles as any quote does, but for that of a lone letter such as C'H.
_WITH_APOSTROPHE = rf"(?<!\w['’]){_LETTER}['’]{_LETTER}(?![^{_BETWEEN_TILES}/]|['’]\w)"
_RUN = re.compile(rf"{_WITH_APOSTROPHE}|[^{_BETWEEN_TILES}{INVISIBLE}][^{_BETWEEN_TILES}]*")
_SIGNED_LETTER = re.compile(f"{_LETTER}[·'’]{_LETTER}")
_ROW_BREAK = re.compile(r"/|(?<=[\])}])(?=[\s,]*+[\[({])")
_NESTED_LIST = re.compile(r"[\[{]\s*+[\[{]")
_TILE = r"(?>(?:[^\s-][\u0300-\u036f]*+|[Qq][Uu]|[A-Z][a-zž]{1,2}|\w·\w)(?=-|$))"
_HYPHENATED = re.compile(rf"{_TILE}(?:-{_TILE})++")
_BETWEEN_HYPHENS = re.compile("[^-]+")
_LIST_OF_ONE = re.compile(r"""[\s,\[{]*+(?<=[\[{])(['"])\w++\1[\]}][\s,;\]}]*+""")
_LONGEST_CONJUNCT = 16  # characters

Reading = list[Token]  # one way to split a line into tiles


HYPHENS = "-‐‑–−"  # with those that a word processor makes of it

_SPELLING = f"([^{HYPHENS}{EITHER}]{{1,24}}+)"
_FORMS = {
    f"{{}}{EITHER}{{}}": re.compile(f"{_SPELLING}{EITHER}{_SPELLING}"),
    f"{{}}{AFFIX}": re.compile(f"{_SPELLING}[{HYPHENS}]"),
    f"{AFFIX}{{}}": re.compile(f"[{HYPHENS}]{_SPELLING}"),
}
_LETTER_2 = r"(?:[^\W\d_]|[\u0300-\u1fff])"  # the range has the marks that may end a letter
_SIGN_AT_LETTER = re.compile(f"{_LETTER_2}[{HYPHENS}/]|[{HYPHENS}/]{_LETTER_2}")


@dataclass
class Line:
    """A stretch of `source` that may hold a row. `place` turns its offsets into document spans."""

    source: str
    start: int
    end: int
    place: Callable[[int, int], Span] = Span
    after_gap: bool = False  # whether a blank line or a setting comes before it
    special_tiles: bool = False  # whether A/E, RE- and -ED are tiles

    @classmethod
    def whole(
        cls, source: str, place: Callable[[int, int], Span] = Span, *, special_tiles: bool = False
    ) -> "Line":
        return cls(source, 0, len(source), place, special_tiles=special_tiles)

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def span(self) -> Span:
        return self.place(self.start, self.end)

    @cached_property
    def runs(self) -> list[tuple[int, int]]:
        """The start and end of each stretch between separators, up to more than a board holds."""
        start = declaration_end(self.source, self.start, self.end)
        matches = _RUN.finditer(self.source, start, self.end)
        return [match.span() for match in islice(matches, MOST_TILES + 1)]

    @cached_property
    def tokens(self) -> list[Token]:
        """Its runs as text."""
        return [self.token(start, end) for start, end in self.runs]

    @cached_property
    def strings(self) -> list["Line"]:
        """The inside of each quoted string, where it holds only strings, commas and brackets."""
        text = self.text
        if "'" not in text and '"' not in text:
            return []
        start = declaration_end(self.source, self.start, self.end)
        return [
            self.part(span.start, span.end) for span in quoted_strings(self.source, start, self.end)
        ]

    @cached_property
    def characters(self) -> frozenset[str]:
        """The characters that it has, in lower case."""
        return frozenset(self.text.lower())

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
        text = tile_text(self.source[start:end])
        if self.special_tiles and looks_special(text):
            return SpecialToken(text, self.place(start, end))
        return Token(text, self.place(start, end))

    def part(self, start: int, end: int) -> "Line":
        return Line(self.source, start, end, self.place, special_tiles=self.special_tiles)

    def rewritten(self, text: str) -> "Line":
        """Returns a line at the same place that says `text`, which has the same length."""
        # The characters around it stay, since they show its line ending and any comment.
        shift = max(self.start - 2, 0)
        source = self.source[shift : self.start] + text + self.source[self.end : self.end + 1]

        def place(start: int, end: int) -> Span:
            return self.place(start + shift, end + shift)

        return replace(
            self, source=source, start=self.start - shift, end=self.end - shift, place=place
        )

    @cached_property
    def slashes_in_tiles(self) -> set[int]:
        """The offsets of the slashes that belong to either-or tiles, and so end no row.

        Among separated tiles, that holds for a faulty one such as `A/E/I` too.
        """
        if not self.special_tiles or "/" not in self.text:
            return set()
        if len(self.runs) == 1 and not isinstance(self.tokens[0], SpecialToken):
            return set()
        inner = (range(start + 1, end - 1) for start, end in self.runs)
        return {at for offsets in inner for at in offsets if self.source[at] == "/"}

    @property
    def has_row_slash(self) -> bool:
        """Whether a slash in it ends a row."""
        return self.text.count("/") > len(self.slashes_in_tiles)

    @property
    def rows(self) -> list["Line"]:
        """The rows that it holds: itself, or several between slashes, in lists or in quotes."""
        return [self] if self._parts is None else self._parts

    @cached_property
    def _parts(self) -> list["Line"] | None:
        """None stands for the line itself, since a cycle would keep its whole text in memory."""
        if _are_rows_with_spaces(self.strings):
            return self.strings
        start = declaration_end(self.source, self.start, self.end)
        breaks = list(islice(_ROW_BREAK.finditer(self.source, start, self.end), MOST_TILES))
        breaks = [found for found in breaks if found.start() not in self.slashes_in_tiles]
        if not breaks and start == self.start:
            is_quoted_gap = len(self.strings) == 1 and self.strings[0].text.startswith("  ")
            return None if self.runs or is_quoted_gap else []
        starts = [start, *(found.end() for found in breaks)]
        ends = [*(found.start() for found in breaks), self.end]
        rows = [row for row in map(self.part, starts, ends) if row.runs]
        one_tile_each = all(len(row.runs) == 1 and is_single(row.tokens[0]) for row in rows)
        is_boxed_tiles = (
            one_tile_each and not self.has_row_slash and not _NESTED_LIST.search(self.text)
        )
        return None if rows and is_boxed_tiles else rows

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


def _are_rows_with_spaces(strings: Sequence[Line]) -> bool:
    """Whether quoted strings are rows such as `'C A T'` or `'sta '`, rather than padded tiles."""
    texts = [string.text for string in strings]
    if len(texts) < 2 or not any(" " in text for text in texts):
        return False
    contents = [text.strip() for text in texts]
    have_one_length = len(set(map(len, texts))) == 1 and len(texts[0]) >= MAX_TILE_LETTERS
    has_group = any(len(text) > 1 and text.lower() != "qu" for text in contents)
    return any(" " in text for text in contents) or (have_one_length and has_group)


def is_single(token: Token) -> bool:
    """Whether a token is one letter, conjunct or sign, or Qu, or a special tile."""
    text = token.text
    if len(text) == 1 or text.lower() == "qu" or is_signed_letter(text):
        return True
    if isinstance(token, SpecialToken):
        return True
    return len(text) <= _LONGEST_CONJUNCT and len(graphemes(text)) == 1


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
    return set(word.strip().lower()) <= row.characters


def _separated(line: Line) -> Reading | None:
    """Reads `C A T S`."""
    return line.tokens if len(line.runs) != 1 else None


def _special_tile(line: Line) -> Reading | None:
    """Reads `RE-`, a row of one special tile."""
    is_one_tile = line.special_tiles and len(line.runs) == 1
    return line.tokens if is_one_tile and isinstance(line.tokens[0], SpecialToken) else None


def _listed_tile(line: Line) -> Reading | None:
    """Reads `['TH']`, a row of one tile in a nested list."""
    is_one_tile = len(line.runs) == 1 and len(letters_of(line.tokens[0].text)) <= MAX_TILE_LETTERS
    return line.tokens if is_one_tile and _LIST_OF_ONE.fullmatch(line.text) else None


def _bare(line: Line) -> Reading | None:
    """Reads `CATS`. `Qu` among capitals is one tile."""
    among_capitals = "Qu" in line.text and not any(map(str.islower, line.text.replace("Qu", "")))
    return _letter_by_letter(line, lambda pair: among_capitals and pair == "Qu")


def _bare_with_split_clusters(line: Line) -> Reading | None:
    """Reads `सत्य` as three tiles, for boards whose other rows need that."""
    if len(line.runs) != 1:
        return None
    run = line.tokens[0].text[: 2 * MOST_TILES]
    if len(graphemes(run)) == len(letters_of(run)):
        return None
    return _letter_by_letter(line, lambda pair: False, keep_clusters=False)


def _bare_with_qu(line: Line) -> Reading | None:
    """Reads `quit` as three tiles."""
    if "qu" not in with_plain_letters(line.text).lower():
        return None
    return _letter_by_letter(line, lambda pair: pair.lower() == "qu")


def _hyphenated(line: Line) -> Reading | None:
    """Reads `C-A-T-S`."""
    return line.hyphenated


def _letter_by_letter(
    line: Line, joins: Callable[[str], bool], *, keep_clusters: bool = True
) -> Reading | None:
    """Makes a tile of each letter of a lone run, but for each Q and U that `joins` accepts.

    With `keep_clusters`, the letters of a conjunct stay one tile.
    """
    if len(line.runs) != 1:
        return None
    start, end = line.runs[0]
    run = with_plain_letters(line.source[start : min(end, start + 2 * MOST_TILES + 2)])
    cuts: Sequence[int] = range(1, len(run))
    if not run.isascii():
        if keep_clusters:
            cuts = list(accumulate(map(len, graphemes(run))))[:-1]
        cuts = [at for at in cuts if not _clings(run[at])]
    if not run.isalpha():
        signs = {letter.start() + 1 for letter in _SIGNED_LETTER.finditer(run)}
        cuts = [at for at in cuts if at not in signs and at - 1 not in signs]
    cuts = [at for at in cuts if run[at] not in "uU" or not joins(run[at - 1 : at + 1])]
    return [
        line.token(start + left, start + right) for left, right in pairwise([0, *cuts, len(run)])
    ]


def _clings(character: str) -> bool:
    """Whether a character belongs to the letter before it."""
    continues_hangul = "\u1160" <= character <= "\u11ff"
    return is_mark(character) or character in INVISIBLE or continues_hangul


_NOTATIONS = (
    _separated,
    _special_tile,
    _listed_tile,
    _bare,
    _bare_with_qu,
    _bare_with_split_clusters,
    _hyphenated,
)


class SpecialToken(Token):
    """A token that has the form of a special tile, in a puzzle that allows those."""

    __slots__ = ()


class SpecialParts(NamedTuple):
    """A special tile, taken apart."""

    form: str  # a template for `str.format`, which takes the spellings
    spellings: tuple[str, ...]


def special_parts(written: str) -> SpecialParts | None:
    """Takes a special tile apart. It does not judge whether the spellings are letters."""
    for form, pattern in _FORMS.items():
        if match := pattern.fullmatch(written):
            return SpecialParts(form, match.groups())
    return None


def looks_special(written: str) -> bool:
    """Whether text has the form of a special tile, with one to three letters in each spelling."""
    parts = special_parts(written) if len(written) > 1 else None
    return parts is not None and all(
        is_word(spelling) and len(letters_of(spelling)) <= MAX_TILE_LETTERS
        for spelling in parts.spellings
    )


def has_sign_at_letter(text: str) -> bool:
    """Whether a slash or a hyphen touches a letter, as it does in every special tile."""
    return bool(_SIGN_AT_LETTER.search(text))
