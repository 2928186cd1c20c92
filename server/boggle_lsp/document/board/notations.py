"""The ways to write one row, and the special tiles in it: `A/E`, `RE-` and `-ED`.

A row may have several readings, and `rectangle.py` picks those that make the board a rectangle.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, islice, pairwise

from propcache.api import cached_property

from boggle_lsp.document.board.pastes import (
    declaration_end,
    quoted_strings,
    tile_text,
    with_plain_letters,
)
from boggle_lsp.document.spans import Span, Token
from boggle_lsp.document.syntax import Row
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
DASH = re.compile(r" [-–—] ")  # between a word and its clue

_MOST_TILES = MAX_SIDE * MAX_SIDE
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
_QU_IN_ANY_CASE = ("QU", "Qu", "qU", "qu")

_HYPHENS = "-‐‑–−"  # with those that a word processor makes of it
_SPELLING = f"([^{_HYPHENS}{EITHER}]{{1,24}}+)"
_SPECIAL_FORMS = {
    f"{{}}{EITHER}{{}}": re.compile(f"{_SPELLING}{EITHER}{_SPELLING}"),
    f"{{}}{AFFIX}": re.compile(f"{_SPELLING}[{_HYPHENS}]"),
    f"{AFFIX}{{}}": re.compile(f"[{_HYPHENS}]{_SPELLING}"),
}
_LETTER_OR_MARK = rf"(?:{_LETTER}|[\u0300-\u1fff])"
_SIGN_AT_LETTER = re.compile(f"{_LETTER_OR_MARK}[{_HYPHENS}/]|[{_HYPHENS}/]{_LETTER_OR_MARK}")

Reading = list[Token]  # one way to split a line into tiles


class SpecialToken(Token):
    """A token that has the form of a special tile, in a puzzle that allows those."""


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
        return [match.span() for match in islice(matches, _MOST_TILES + 1)]

    @cached_property
    def tokens(self) -> list[Token]:
        """Its runs as text."""
        return [self.token(start, end) for start, end in self.runs]

    @cached_property
    def strings(self) -> list["Line"]:
        """The inside of each quoted string, where it holds only strings, commas and brackets."""
        return [self.part(*inside) for inside in quoted_strings(self.source, self.start, self.end)]

    @property
    def follows_header(self) -> bool:
        """Whether it is the rest of a line such as `board: cat/dog`."""
        return self.source.endswith(":", 0, self.start)

    @property
    def has_comment(self) -> bool:
        return self.source.startswith("#", self.end)

    @property
    def is_bare(self) -> bool:
        """Whether it is several tiles with nothing between them, as in `CATS`."""
        return len(self.runs) == 1 and len(self.readings[0]) > 1 and self.hyphenated is None

    @property
    def width(self) -> int:
        """The number of tiles in its likeliest reading."""
        return len(self.readings[0])

    @property
    def case(self) -> str | None:
        return letter_case(self.text)

    @property
    def has_single_tiles(self) -> bool:
        """Whether its runs are mostly single tiles, as in `C A T`, rather than words."""
        return mostly_single(self.tokens)

    @property
    def separated(self) -> Reading:
        """What stands between its separators, which may be hyphens."""
        return self.hyphenated or self.tokens

    def count_spelled(self, words: Iterable[str]) -> int:
        """Counts the words that could be on it as a board of one row, judging by their letters."""
        letters = set(self.text.lower())
        return sum(set(word.strip().lower()) <= letters for word in words)

    def may_have_width(self, width: int) -> bool:
        """Whether any of its readings has that many tiles."""
        return any(len(reading) == width for reading in self.readings)

    def token(self, start: int, end: int) -> Token:
        text = tile_text(self.source[start:end])
        spellings = special_parts(text)[1] if self.special_tiles and len(text) > 1 else ()
        kind = SpecialToken if spellings and all(map(fits_on_tile, spellings)) else Token
        return kind(text, self.place(start, end))

    def row_of(self, tiles: Reading) -> Row:
        """Makes a row of its tiles. An empty one has the whole line as its place."""
        return Row.of(tiles, None if tiles else self.span)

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
        """Its rows, or None if it is one. Caching `[self]` would delay freeing the source."""
        if _are_rows_with_spaces(self.strings):
            return self.strings
        start = declaration_end(self.source, self.start, self.end)
        breaks = list(islice(_ROW_BREAK.finditer(self.source, start, self.end), _MOST_TILES))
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
        """Its tiles, where a hyphen stands between all of them, as in `C-A-T-S`."""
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
        readings = list(_readings_of_run(self)) if len(self.runs) == 1 else [self.tokens]
        return [*readings, self.hyphenated] if self.hyphenated else readings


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
    if len(text) == 1 or text.lower() == "qu" or isinstance(token, SpecialToken):
        return True
    return is_signed_letter(text) or (len(text) <= _LONGEST_CONJUNCT and len(graphemes(text)) == 1)


def mostly_single(tokens: Sequence[Token]) -> bool:
    """Whether tokens look like tiles rather than words."""
    return 2 * sum(map(is_single, tokens)) > len(tokens)


def letter_case(text: str) -> str | None:
    """Returns "upper" or "lower", or None for text with both or neither. `Qu` fits either."""
    text = text.replace("Qu", "")
    return "upper" if text.isupper() else "lower" if text.islower() else None


def _readings_of_run(line: Line) -> Iterator[Reading]:
    """Yields the ways to split a line that has no separators, the likeliest first."""
    (run,) = line.tokens
    is_listed = _LIST_OF_ONE.fullmatch(line.text) and len(letters_of(run.text)) <= MAX_TILE_LETTERS
    if is_listed or isinstance(run, SpecialToken):
        yield line.tokens  # `['TH']` and `RE-` are one tile
    among_capitals = "Qu" in line.text and not any(map(str.islower, line.text.replace("Qu", "")))
    yield _letter_by_letter(line, ["Qu"] if among_capitals else [])
    if "qu" in with_plain_letters(line.text).lower():
        yield _letter_by_letter(line, _QU_IN_ANY_CASE)  # `quit` as three tiles
    sample = run.text[: 2 * _MOST_TILES]
    if len(graphemes(sample)) != len(letters_of(sample)):
        yield _letter_by_letter(line, [], keep_clusters=False)  # `सत्य` as three tiles


def _letter_by_letter(line: Line, pairs: Collection[str], *, keep_clusters: bool = True) -> Reading:
    """Makes a tile of each letter of a lone run, and one of each pair of letters in `pairs`.

    With `keep_clusters`, the letters of a conjunct stay one tile.
    """
    start, end = line.runs[0]
    run = with_plain_letters(line.source[start : min(end, start + 2 * _MOST_TILES + 2)])
    cuts: Sequence[int] = range(1, len(run))
    if not run.isascii():
        if keep_clusters:
            cuts = list(accumulate(map(len, graphemes(run))))[:-1]
        cuts = [at for at in cuts if not _clings(run[at])]
    if not run.isalpha():
        signs = {letter.start() + 1 for letter in _SIGNED_LETTER.finditer(run)}
        cuts = [at for at in cuts if at not in signs and at - 1 not in signs]
    cuts = [at for at in cuts if run[at - 1 : at + 1] not in pairs]
    return [
        line.token(start + left, start + right) for left, right in pairwise([0, *cuts, len(run)])
    ]


def _clings(character: str) -> bool:
    """Whether a character belongs to the letter before it."""
    continues_hangul = "\u1160" <= character <= "\u11ff"
    return is_mark(character) or character in INVISIBLE or continues_hangul


def special_parts(written: str) -> tuple[str, tuple[str, ...]]:
    """Splits a special tile into a template for `str.format` and its spellings.

    Any other text has no spellings. It does not judge whether the spellings are letters.
    """
    for template, pattern in _SPECIAL_FORMS.items():
        if match := pattern.fullmatch(written):
            return template, match.groups()
    return "", ()


def fits_on_tile(text: str) -> bool:
    """Whether text is one to three letters."""
    return is_word(text) and len(letters_of(text)) <= MAX_TILE_LETTERS


def has_sign_at_letter(text: str) -> bool:
    """Whether a slash or a hyphen touches a letter, as it does in every special tile."""
    return bool(_SIGN_AT_LETTER.search(text))
