"""Reads a line of a list, and writes an entry so that it is read back as it is.

Under `words:`, quotes or a clue make one entry of several words. Other words that stand side by
side are only noted as a phrase here, since the game and the board decide that (`phrases.py`).
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from boggle_lsp.base.json import json_text
from boggle_lsp.document.board.notations import COMMAS, WRAPPERS
from boggle_lsp.document.spans import Span, Token
from boggle_lsp.document.syntax import Section, Word
from boggle_lsp.engine.model.language import INVISIBLE, visible
from boggle_lsp.engine.model.letters import is_word

_APOSTROPHES = "'‘’"
_QUOTES = '"“”„«»'
_WORD = re.compile(rf"[^\s{COMMAS}|]+")
_BULLET = re.compile(r"\s*+(?:[-*+•◦‣·–—]\s*+(?:\[[ xX]\])?|[0-9]++[.)])")
_NO_WORD = re.compile(r"[-*+•◦‣·–—]|[0-9]+[.):]?|")
_LETTER = re.compile(r"[^\W\d_]")
_COMMA = re.compile(rf"[{COMMAS}|\t]")
_QUOTED = re.compile(rf"(?<!\w)[{_QUOTES}] *+([^{_QUOTES}{COMMAS}|\t]++)[{_QUOTES}](?!\w)")
_ONE_SPACE = re.compile(rf"[{_APOSTROPHES}{INVISIBLE}]*+[^\S\t][{_APOSTROPHES}{INVISIBLE}]*+")
_DASH = re.compile(r" [-–—] ")
_STRING = r'"(?:[^"\\]|\\.)*+"'
_UP_TO_COMMENT = re.compile(rf"[^=#]*+(?:=(?:\s*+{_STRING}\s*+(?=#|$)|.*?(?=(?<=\s)#(?!\S)|$)))?")


def comment_start(text: str, line: Span) -> int:
    """Returns where a line under `words:` has its comment, or else its end.

    A clue may hold a #, as in `C#` or `#1`, so there one starts a comment only between spaces.
    """
    content = _UP_TO_COMMENT.match(text, line.start, line.end)
    assert content, "the pattern matches the empty string"
    return content.end()


def add_line(section: Section, text: str, line: Span, *, follows_header: bool = False) -> None:
    """Adds a line's words to a list, without bullets, numbers and the quotes around them."""
    section.span = Span(section.span.start, _stripped(text, line).end)
    bullet = _BULLET.match(text, line.start, line.end)
    start, end = bullet.end() if bullet else line.start, line.end
    if section.kind != "words":
        section.words += _words_in(text, start, end)
        return
    has_commas = _COMMA.search(text, *_stripped(text, Span(start, end))[:2]) is not None
    with_clue = _entry_with_clue(text, start, text.find("=", start, end), end)
    if with_clue:
        end = with_clue.extent.start
    words = _words_and_quoted(text, start, end)
    section.words += [*words, with_clue] if with_clue else words
    if not (with_clue or follows_header) and (defined := _defined_by_dash(text, words, start, end)):
        section.phrases.append(defined)
    else:
        is_alone = not follows_header and not any(word.is_entry for word in words)
        section.phrases += _phrases(text, words, may_have_spaces=has_commas or is_alone)


def _stripped(text: str, span: Span, padding: str | None = None) -> Span:
    written = span.of(text)
    start = span.end - len(written.lstrip(padding))
    return Span(start, start + len(written.strip(padding)))


def _words_in(text: str, start: int, end: int) -> Iterator[Word]:
    for match in _WORD.finditer(text, start, end):
        span = Span(*match.span())
        if not match[0].isalpha():
            span = _stripped(text, span, WRAPPERS + INVISIBLE)
            if _NO_WORD.fullmatch(span.of(text)):
                continue
        yield Word(span.of(text), span)


def _words_and_quoted(text: str, start: int, end: int) -> list[Word]:
    words: list[Word] = []
    for quoted in _QUOTED.finditer(text, start, end):
        if _LETTER.search(quoted[1]):
            words += _words_in(text, start, quoted.start())
            span = _stripped(text, Span(*quoted.span(1)))
            words.append(Word(span.of(text), span, True, surrounded=Span(*quoted.span())))
            start = quoted.end()
    return [*words, *_words_in(text, start, end)]


def _entry_with_clue(text: str, start: int, sign: int, end: int) -> Word | None:
    """Reads all from the last comma up to the `sign` as one entry, and the rest as its clue."""
    if sign < 0:
        return None
    cell = _stripped(text, Span(start, sign))
    start = max((comma.end() for comma in _COMMA.finditer(text, *cell[:2])), default=start)
    cell = _stripped(text, Span(start, cell.end))
    span = _stripped(text, cell, f" {_QUOTES}{INVISIBLE}")
    if not _LETTER.search(span.of(text)):
        return None
    place = _stripped(text, Span(sign + 1, end))
    clue = place.of(text)
    if re.fullmatch(_STRING, clue):
        with suppress(ValueError):
            clue = json.loads(clue)
    surrounded = Span(cell.start, place.end if place.end > place.start else sign + 1)
    return Word(span.of(text), span, True, Token(clue, place), surrounded)


def _defined_by_dash(text: str, words: Sequence[Word], start: int, end: int) -> Word | None:
    """Reads a line such as `glacier - a river of ice`. Several dashes may separate words."""
    dash = _DASH.search(text, start, end)
    if not dash or _COMMA.search(text, start, dash.start()) or not words:
        return None
    has_clue = words[-1].span.start >= dash.end()
    if not has_clue or _DASH.search(text, dash.end(), end):
        return None
    return _entry_with_clue(text, start, dash.start() + 1, end)


def _phrases(text: str, words: Sequence[Word], *, may_have_spaces: bool) -> Iterator[Word]:
    """Yields the words that have signs in them, and the runs with one space between words."""
    spans: list[Span] = []
    for word in words:
        if spans and may_have_spaces and _ONE_SPACE.fullmatch(text, spans[-1].end, word.span.start):
            spans[-1] = spans[-1].to(word.span)
        elif not word.is_entry:
            spans.append(word.span)
    for start, end, _ in spans:
        # An apostrophe at just one end is the word's own, as in 'tis and dogs'.
        before = text.endswith(tuple(_APOSTROPHES), 0, start)
        after = text.startswith(tuple(_APOSTROPHES), end)
        span = Span(start - before, end + after) if before != after else Span(start, end)
        if not span.of(text).isalpha():
            yield Word(span.of(text), span, is_entry=True)


def entry_text(spelling: str, clue: str = "") -> str:
    """Writes an entry of `words:`, in quotes unless every game reads it as one without them."""
    if clue:
        return f"{spelling} = {clue_text(clue)}"
    return spelling if is_word(visible(spelling)) else f'"{spelling}"'


def clue_text(clue: str) -> str:
    """Writes a clue, as a JSON string if it would not be read back otherwise."""
    is_plain = clue.isprintable() and clue == clue.strip() and "#" not in clue.split()
    return clue if is_plain and not clue.startswith('"') else json_text(clue)
