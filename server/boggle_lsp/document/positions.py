"""Offsets to lines and columns and back. Nothing else knows that UTF-8 and UTF-16 columns exist."""

from bisect import bisect_right
from functools import cached_property

from boggle_lsp.document.spans import LINE_END, Span

Position = dict[str, int]
Range = dict[str, Position]

_UNIT_BYTES = {"utf-8": 1, "utf-16": 2, "utf-32": 4}


class Positions:
    """Only LF, CR and CRLF end a line."""

    def __init__(self, text: str, encoding: str = "utf-16") -> None:
        self.text, self._unit = text, _UNIT_BYTES[encoding]
        self._codec = encoding if encoding == "utf-8" else f"{encoding}-le"
        self._plain = text.isascii() or encoding == "utf-32"

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(ending.end() for ending in LINE_END.finditer(self.text))]

    def _units(self, start: int, end: int) -> int:
        return len(self.text[start:end].encode(self._codec, "surrogatepass")) // self._unit

    def line(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def position(self, offset: int) -> Position:
        line = bisect_right(self._starts, offset) - 1
        start = self._starts[line]
        return {"line": line, "character": offset - start if self._plain else self._units(start, offset)}

    def range(self, span: Span) -> Range:
        return {"start": self.position(span.start), "end": self.position(span.end)}

    def offset(self, line: int, character: int) -> int:
        """A column past the line's end means its end, and one inside a character means that character's start."""
        if line >= len(self._starts):
            return len(self.text)
        start = self._starts[line]
        ending = LINE_END.search(self.text, start)
        end = min(ending.start() if ending else len(self.text), start + character)
        if self._plain:
            return end
        return start + bisect_right(range(start, end + 1), character, key=lambda at: self._units(start, at)) - 1
