"""Places in a source, and edits to it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

LINE_END = re.compile(r"\r\n|\r|\n")


class Span(NamedTuple):
    """Offsets in code points. A model that came as data has no text, and so has a JSON pointer instead."""

    start: int
    end: int
    pointer: str | None = None

    def holds(self, offset: int) -> bool:
        """A cursor at either end counts as inside."""
        return self.start <= offset <= self.end

    def touches(self, other: "Span") -> bool:
        return self.start <= other.end and other.start <= self.end

    def to(self, last: "Span") -> "Span":
        return Span(self.start, last.end, self.pointer)

    def of(self, text: str) -> str:
        return text[self.start : self.end]


class Token(NamedTuple):
    """A tile or a word, as it is written."""

    text: str
    span: Span


class Edit(NamedTuple):
    span: Span
    text: str


def insertion(offset: int, text: str) -> Edit:
    return Edit(Span(offset, offset), text)


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    parts, done = [], 0
    for span, replacement in sorted(edits, key=lambda edit: edit.span[:2]):
        parts += [text[done : span.start], replacement]
        done = span.end
    return "".join([*parts, text[done:]])


def line_spans(text: str) -> Iterator[Span]:
    """Each line without its ending, and without the byte order mark."""
    start = int(text.startswith("\ufeff"))
    for ending in LINE_END.finditer(text):
        yield Span(start, ending.start())
        start = ending.end()
    yield Span(start, len(text))


def line_around(text: str, offset: int) -> Span:
    feed = text.rfind("\n", 0, offset)
    start = max(feed, text.rfind("\r", feed + 1, offset)) + 1 or int(text.startswith("\ufeff"))
    ending = LINE_END.search(text, offset)
    return Span(start, ending.start() if ending else len(text))


def lines_around(text: str, spans: Iterable[Span]) -> Iterator[Span]:
    """The line of each span. A long line is measured once for all the spans on it."""
    line = Span(-1, -1)
    for span in spans:
        line = line if line.holds(span.start) else line_around(text, span.start)
        yield line


def line_ending(text: str) -> str:
    ending = LINE_END.search(text)
    return ending[0] if ending else "\n"
