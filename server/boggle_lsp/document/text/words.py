"""Reads the words on one line of a list."""

import re

from boggle_lsp.base.tuples import maker
from boggle_lsp.document.board.notations import COMMAS, WRAPPERS, Line
from boggle_lsp.document.spans import Span, Token
from boggle_lsp.document.syntax import Section
from boggle_lsp.engine.model.language import INVISIBLE

_WORD = re.compile(rf"[^\s{COMMAS}|]+")
_BULLET = re.compile(r"\s*+(?:[-*+•◦‣·–—]\s*+(?:\[[ xX]\])?|[0-9]++[.)])")
_NO_WORD = re.compile(r"[-*+•◦‣·–—]|[0-9]+[.):]?|")
_make_span = maker(Span)
_make_token = maker(Token)


def add_line(section: Section, line: Line) -> None:
    """Adds a line's words to a list, without bullets, numbers and the quotes around them."""
    bullet = _BULLET.match(line.source, line.start, line.end)
    for match in _WORD.finditer(line.source, bullet.end() if bullet else line.start, line.end):
        word = match[0]
        start = match.start()
        if not word.isalpha():
            start += len(word) - len(word.lstrip(WRAPPERS + INVISIBLE))
            word = word.strip(WRAPPERS + INVISIBLE)
            if _NO_WORD.fullmatch(word):
                continue
        section.words.append(_make_token((word, _make_span((start, start + len(word), None)))))
    section.span = Span(section.span.start, line.start + len(line.text.rstrip()))
