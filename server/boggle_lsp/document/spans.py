"""Places in a source, and edits to it."""

import re
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

LINE_END = re.compile(r"\r\n|\r|\n")
BYTE_ORDER_MARK = "\ufeff"
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_MOST_LINES = 30_000  # aligning is quadratic, so a longer text gets one edit


class Span(NamedTuple):
    """A stretch of a source, in code points.

    A puzzle that came as data has no text, so its spans have a JSON pointer instead.
    """

    start: int
    end: int
    pointer: str | None = None

    def holds(self, offset: int) -> bool:
        """Whether a cursor at `offset` is inside it or at either end."""
        return self.start <= offset <= self.end

    def touches(self, other: "Span") -> bool:
        return self.start <= other.end and other.start <= self.end

    def to(self, last: "Span") -> "Span":
        """Returns the span from this one's start to the end of `last`."""
        return Span(self.start, last.end, self.pointer)

    def of(self, text: str) -> str:
        """Returns the part of `text` that it covers."""
        return text[self.start : self.end]

    def stripped(self, text: str, padding: str | None = None) -> "Span":
        """Returns the span of what `str.strip` leaves of its part of `text`."""
        written = self.of(text)
        start = self.end - len(written.lstrip(padding))
        return Span(start, start + len(written.strip(padding)))


def at_pointer(pointer: str) -> Span:
    """Returns the place of a value that came as data."""
    return Span(0, 0, pointer)


class Token(NamedTuple):
    """A tile or a word, as it is written."""

    text: str
    span: Span


class Edit(NamedTuple):
    """Text to write in the place of a span."""

    span: Span
    text: str


def insertion(offset: int, text: str) -> Edit:
    return Edit(Span(offset, offset), text)


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Returns `text` after edits that do not overlap."""
    parts = []
    done = 0
    for span, replacement in sorted(edits, key=lambda edit: (edit.span.start, edit.span.end)):
        parts += [text[done : span.start], replacement]
        done = span.end
    return "".join([*parts, text[done:]])


def content_start(text: str) -> int:
    """Returns the offset after any byte order mark."""
    return 1 if text.startswith(BYTE_ORDER_MARK) else 0


def line_around(text: str, offset: int) -> Span:
    """Returns the line that holds `offset`, without its ending."""
    start = 0
    reach = 128
    # Looking back a little at a time keeps the search for an absent CR or LF short.
    while not start and reach < 2 * offset + 256:
        near = max(offset - reach, 0)
        start = max(text.rfind("\n", near, offset), text.rfind("\r", near, offset)) + 1
        reach *= 2
    start = start or content_start(text)
    ending = LINE_END.search(text, offset)
    return Span(start, ending.start() if ending else len(text))


def with_ending(text: str, line: Span) -> Span:
    """Extends a line over its line end."""
    ending = LINE_END.match(text, line.end)
    return Span(line.start, ending.end() if ending else line.end)


def line_ending(text: str) -> str:
    """Returns the ending that the text's first line has, for new lines to match."""
    ending = LINE_END.search(text)
    return ending[0] if ending else "\n"


def minimal_edits(old: str, new: str) -> list[Edit]:
    """Returns the smallest edit for each line that differs, so that cursors and marks stay put."""
    from rapidfuzz.distance import Levenshtein

    before, after = _LINE.findall(old), _LINE.findall(new)
    if max(len(before), len(after)) > _MOST_LINES:
        return _trimmed(0, old, new)
    starts = [0, *accumulate(map(len, before))]
    edits = []
    for step in Levenshtein.opcodes(before, after):
        old_lines = before[step.src_start : step.src_end]
        new_lines = after[step.dest_start : step.dest_end]
        if len(old_lines) != len(new_lines):
            old_lines, new_lines = ["".join(old_lines)], ["".join(new_lines)]
        for number, (was, now) in enumerate(zip(old_lines, new_lines, strict=True), step.src_start):
            edits += _trimmed(starts[number], was, now)
    return joined_edits(edits)


def joined_edits(edits: Iterable[Edit]) -> list[Edit]:
    """Makes one edit of those that start at one place, since editors differ in their order."""
    joined: list[Edit] = []
    for span, text in sorted(edits, key=lambda edit: (edit.span.start, edit.span.end)):
        if joined and joined[-1].span.start == span.start:
            text = joined.pop().text + text
        joined.append(Edit(span, text))
    return joined


def _trimmed(offset: int, old: str, new: str) -> list[Edit]:
    """Returns the edit without the start and end that both share. A CRLF is never cut."""
    from rapidfuzz.distance import Postfix, Prefix

    if old == new:
        return []
    head = Prefix.similarity(old, new)
    if old[:head].endswith("\r"):
        head -= 1
    tail = Postfix.similarity(old[head:], new[head:])
    old_end, new_end = len(old) - tail, len(new) - tail
    follows_return = old[:old_end].endswith("\r") or new[:new_end].endswith("\r")
    if follows_return and old.startswith("\n", old_end):
        old_end, new_end = old_end + 1, new_end + 1
    return [Edit(Span(offset + head, offset + old_end), new[head:new_end])]
