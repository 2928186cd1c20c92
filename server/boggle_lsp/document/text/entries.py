"""Finds what belongs to each word of a list in the text form, so that edits keep them together."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from boggle_lsp.document.spans import Span, Token, lines_around
from boggle_lsp.document.syntax import Section

# A bullet, or a list's own numbering, belongs to the line rather than to the word.
_BULLET = re.compile(r"\s*+(?:[-*+•◦‣·–—]|[0-9]++[.)])?\s*+")
_MARK = re.compile(r"\[[ xX]\]|[0-9]++")
_LEADING_MARKS = re.compile(r"(?:(?:\[[ xX]\]|[0-9]++)\s*+){0,8}+")
_CLOSING_PUNCTUATION = re.compile(r"(?:\s*+[,;\"'`”’»)\]}])*+")


class PlacedWord(NamedTuple):
    """A word, and the stretches of its line that say something about it."""

    word: Token
    line: Span
    before: Span  # a checkbox or a number at the start of the line
    after: Span  # up to the next word or the comment, where there may be a number such as points
    comment: Span

    def marks(self, text: str) -> tuple[str, ...]:
        """Returns its checkboxes and numbers."""
        before, after = self.before, self.after
        return (
            *_MARK.findall(text, before.start, before.end),
            *_MARK.findall(text, after.start, after.end),
        )

    def comment_start(self, text: str) -> str:
        """Returns enough of its line's comment to tell it from others."""
        return text[self.comment.start : min(self.comment.end, self.comment.start + 200)].strip()

    def remarks(self, text: str) -> Span:
        """Returns the rest of its line, past any quote, comma or bracket that closes it."""
        punctuation = _CLOSING_PUNCTUATION.match(text, self.after.start, self.after.end)
        assert punctuation, "the pattern matches the empty string"
        return Span(punctuation.end(), self.line.end)


def placed_words(text: str, section: Section) -> Iterator[PlacedWord]:
    """Yields each word of a list with its surroundings."""
    lines = lines_around(text, (word.span for word in section.words))
    for line, pairs in groupby(zip(lines, section.words, strict=True), key=lambda pair: pair[0]):
        words = [word for _, word in pairs]
        start = max(line.start, section.header.end if section.header else 0)
        before = _leading_marks(text, Span(start, words[0].span.start))
        hash_at = text.find("#", words[-1].span.end, line.end)
        comment = Span(line.end if hash_at < 0 else hash_at, line.end)
        ends = [*(word.span.start for word in words[1:]), comment.start]
        for word, end in zip(words, ends, strict=True):
            yield PlacedWord(word, line, before, Span(word.span.end, end), comment)


def _leading_marks(text: str, lead: Span) -> Span:
    bullet = _BULLET.match(text, lead.start, lead.end)
    marks = _LEADING_MARKS.match(text, bullet.end() if bullet else lead.start, lead.end)
    assert marks, "the pattern matches the empty string"
    return Span(*marks.span())
