"""The ways to write one row. A row may have several readings; the board picks those that make it a rectangle."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from boggle_lsp.document.spans import Span, Token
from boggle_lsp.engine.board import MAX_SIDE
from boggle_lsp.engine.letters import MAX_TILE_LETTERS, is_mark, letters_of
from boggle_lsp.wordlists.language import INVISIBLE, visible

BLOCKS = "._-█■"
WILDCARDS = "?*"
BARS = "|¦│┃║"
COMMAS = ",;，；、"
WRAPPERS = "\"'`“”„‘’«»()[]{}"
MOST_TILES = MAX_SIDE * MAX_SIDE

_BETWEEN = rf"\s{COMMAS}{BARS}{re.escape(WRAPPERS)}\u2500-\u257f"
_TOKEN = re.compile(rf"[^{_BETWEEN}{INVISIBLE}][^{_BETWEEN}]*")
_ROW_BREAK = re.compile(r"/|(?<=[\])}])(?=[\s,]*[\[({])")
_ASSIGNMENT = re.compile(r"\s*[A-Za-z_]\w*\s*=\s*(?=[\[({])")
_TILE = r"(?:[^\s-][\u0300-\u036f]*|[Qq][Uu]|[A-Z][a-z]{1,2})"
_HYPHENATED = re.compile(rf"{_TILE}(?:-{_TILE})+")

Place = Callable[[int, int], Span]
Reading = list[Token]


@dataclass
class Line:
    """A stretch of `source`. `place` turns offsets in it into spans of the document."""

    source: str
    start: int
    end: int
    place: Place = Span
    after_gap: bool = False

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def span(self) -> Span:
        return self.place(self.start, self.end)

    @cached_property
    def runs(self) -> list[tuple[int, int]]:
        """Where its tokens are. The list is cut once it is too long for any board."""
        return [match.span() for match in islice(_TOKEN.finditer(self.source, self.start, self.end), MOST_TILES + 1)]

    @cached_property
    def tokens(self) -> Reading:
        return [self.token(start, end) for start, end in self.runs]

    @property
    def bare(self) -> bool:
        return len(self.runs) == 1 and len(self.readings[0]) > 1 and self.hyphenated is None

    def token(self, start: int, end: int) -> Token:
        return Token(visible(self.source[start:end]), self.place(start, end))

    def part(self, start: int, end: int) -> "Line":
        return Line(self.source, start, end, self.place)

    @cached_property
    def rows(self) -> list["Line"]:
        """One line may hold several rows: between slashes, or as nested lists."""
        assignment = _ASSIGNMENT.match(self.source, self.start, self.end)
        start = assignment.end() if assignment else self.start
        breaks = list(islice(_ROW_BREAK.finditer(self.source, start, self.end), MOST_TILES))
        if not breaks and not assignment:
            return [self] if self.runs else []
        edges = zip([start, *(b.end() for b in breaks)], [*(b.start() for b in breaks), self.end], strict=True)
        rows = [row for row in (self.part(*edge) for edge in edges) if row.runs]
        boxed_tiles = "/" not in self.text and all(len(row.runs) == 1 and is_single(row.tokens[0]) for row in rows)
        return [self] if rows and boxed_tiles and not re.search(r"\[\s*\[", self.text) else rows

    @cached_property
    def hyphenated(self) -> Reading | None:
        """The tiles, where a hyphen stands between all of them."""
        tokens = self.tokens
        if len(tokens) == 1 and len(tokens[0].text) < 4 * MAX_SIDE and _HYPHENATED.fullmatch(tokens[0].text):
            return [self.token(*m.span()) for m in re.compile("[^-]+").finditer(self.source, *self.runs[0])]
        dashes = [token.text in ("-", "–", "—") for token in tokens]
        return tokens[::2] if len(tokens) >= 5 and dashes == [False, True] * (len(tokens) // 2) + [False] else None

    @cached_property
    def readings(self) -> list[Reading]:
        """The likeliest first."""
        return [reading for notation in NOTATIONS if (reading := notation(self))] or [[]]


def is_single(token: Token) -> bool:
    return len(letters_of(token.text)) == 1 or token.text.lower() == "qu"


def mostly_single(tokens: Sequence[Token]) -> bool:
    return 2 * sum(map(is_single, tokens)) > len(tokens)


def letter_case(text: str) -> tuple[bool, bool]:
    """Whether it is in capitals, and whether in lower case. `Qu` fits either."""
    text = text.replace("Qu", "")
    return text.isupper(), text.islower()


def _split(line: Line) -> Reading | None:
    return line.tokens if len(line.runs) != 1 else None


def _listed_tile(line: Line) -> Reading | None:
    """`['TH']`, a row of one tile in a nested list."""
    short = len(line.runs) == 1 and len(letters_of(line.tokens[0].text)) <= MAX_TILE_LETTERS
    return line.tokens if short and re.fullmatch(r"""[\s,\[]*\[(['"])\w+\1\][\s,\]]*""", line.text) else None


def _letters(line: Line, joins: Callable[[str], bool]) -> Reading | None:
    """One tile a letter, but for each Q and U that `joins` accepts."""
    if len(line.runs) != 1:
        return None
    (start, end), source = line.runs[0], line.source
    end = min(end, start + 2 * MOST_TILES + 2)
    edges = [at for at in range(start, end) if at == start or source[at].isascii() or not _clings(source[at])]
    edges = [at for at in edges if at == start or source[at] not in "uU" or not joins(source[at - 1 : at + 1])]
    return [line.token(*edge) for edge in pairwise([*edges, end])]


def _clings(character: str) -> bool:
    """Marks, invisible characters and the later parts of a decomposed Hangul syllable."""
    return is_mark(character) or character in INVISIBLE or "\u1160" <= character <= "\u11ff"


def _bare(line: Line) -> Reading | None:
    """`CATS`; `Qu` among capitals is one tile."""
    capitals = "Qu" in line.text and not any(map(str.islower, line.text.replace("Qu", "")))
    return _letters(line, lambda pair: capitals and pair == "Qu")


def _bare_with_qu(line: Line) -> Reading | None:
    return _letters(line, lambda pair: pair.lower() == "qu") if "qu" in line.text.lower() else None


def _hyphens(line: Line) -> Reading | None:
    return line.hyphenated


NOTATIONS: tuple[Callable[[Line], Reading | None], ...] = (_split, _listed_tile, _bare, _bare_with_qu, _hyphens)


def one_case(text: str) -> bool:
    return any(letter_case(text))


def same_case(one: str, other: str) -> bool:
    return letter_case(one) == letter_case(other)


def spelled_from(row: Line, word: str) -> bool:
    return set(word.strip().lower()) <= set(row.text.lower())
