"""Reads a line of a list, and writes an entry so that it is read back as it is.

Under `words:`, quotes or a clue make one entry of several words. Other words that stand side by
side are only noted as a phrase here, since the game and the board decide that (`phrases.py`).
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from boggle_lsp.base.json import json_text
from boggle_lsp.document.board.notations import COMMAS, DASH, WRAPPERS
from boggle_lsp.document.spans import Span, Token, line_around
from boggle_lsp.document.syntax import Section, Word
from boggle_lsp.engine.model.language import INVISIBLE, visible
from boggle_lsp.engine.model.letters import is_word

_APOSTROPHES = "'‘’"
_QUOTES = '"“”„«»'
_WORD = re.compile(rf"[^\s{COMMAS}|]+")
PICTURE = r"[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d]?"  # a tick box, an arrow or an emoji
_BULLET = re.compile(
    r"\s*+(?:(?!\*\*)[-*+•◦‣·–—☐☑□✓✔]\s*+(?:\[[ xX]\])?|[0-9]++[.)]|[A-Za-z]\)(?= ))"
)
_MAY_BE_BULLET = re.compile(rf"\s*+(?:([A-Za-z])\.|(?:{PICTURE})++)(?= )")
_NO_WORD = re.compile(r"[-*+•◦‣·–—]|[0-9]+[.):]?|")
_BOLD = re.compile(r"(?:\*\*|__)?(.*?)(?:\*\*|__)?")
_LETTER = re.compile(r"[^\W\d_]")
_COMMA = re.compile(rf"[{COMMAS}|\t]")
_QUOTED = re.compile(rf"(?<!\w)[{_QUOTES}] *+([^{_QUOTES}{COMMAS}|\t]++)[{_QUOTES}](?!\w)")
_ONE_SPACE = re.compile(rf"[{_APOSTROPHES}{INVISIBLE}]*+[^\S\t][{_APOSTROPHES}{INVISIBLE}]*+")
_IN_BRACKETS = re.compile(r"(?<= )\(([^()]*+)\)\s*+$")
_NEXT_WITH_CLUE = re.compile(r'[,;](?=[^,;="]{1,40}+=)')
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
    section.span = Span(section.span.start, line.stripped(text).end)
    start, end = _after_bullet(text, line), line.end
    if section.kind != "words":
        section.words += _words_in(text, start, end)
        return
    has_commas = _COMMA.search(text, *Span(start, end).stripped(text)[:2]) is not None
    with_clues = list(_entries_with_clues(text, start, end))
    if with_clues:
        end = with_clues[0].extent.start
    words = _words_and_quoted(text, start, end)
    section.words += [*words, *with_clues]
    is_like_the_last = bool(section.phrases and section.phrases[-1].clue)
    is_on_own_line = not (with_clues or follows_header)
    if is_on_own_line and (defined := _defined(text, words, Span(start, end), is_like_the_last)):
        section.phrases.append(defined)
    else:
        is_alone = not follows_header and not any(word.is_entry for word in words)
        section.phrases += _phrases(text, words, may_have_spaces=has_commas or is_alone)


def _after_bullet(text: str, line: Span) -> int:
    """Skips a bullet or a number. `b.` is one only beside `a.` or `c.`, and so for an emoji."""
    if own := _MAY_BE_BULLET.match(text, line.start, line.end):
        above = line_around(text, max(line.start - 2, 0)).start
        for start, step in ((above, -1), (line.end, 1)):
            other = _MAY_BE_BULLET.match(text, start)
            in_turn = chr(ord(own[1]) + step) if own[1] else None
            if other and other.end() != own.end() and other[1] == in_turn:
                return own.end()
    bullet = _BULLET.match(text, line.start, line.end)
    return bullet.end() if bullet else line.start


def _words_in(text: str, start: int, end: int) -> Iterator[Word]:
    for match in _WORD.finditer(text, start, end):
        span = Span(*match.span())
        if not match[0].isalpha():
            span = span.stripped(text, WRAPPERS + INVISIBLE)
            if bold := _BOLD.fullmatch(text, span.start, span.end):
                span = Span(*bold.span(1))
            if _NO_WORD.fullmatch(span.of(text)):
                continue
        yield Word(span.of(text), span)


def _words_and_quoted(text: str, start: int, end: int) -> list[Word]:
    words: list[Word] = []
    for quoted in _QUOTED.finditer(text, start, end):
        if _LETTER.search(quoted[1]):
            words += _words_in(text, start, quoted.start())
            span = Span(*quoted.span(1)).stripped(text)
            words.append(Word(span.of(text), span, True, surrounded=Span(*quoted.span())))
            start = quoted.end()
    return [*words, *_words_in(text, start, end)]


def _entries_with_clues(text: str, start: int, end: int) -> Iterator[Word]:
    """Reads `cat = a pet`, and `cat = a pet, cow = it moos` as two entries."""
    while (sign := text.find("=", start, end)) >= 0:
        is_quoted = text[sign + 1 : sign + 4].lstrip().startswith('"')
        comma = None if is_quoted else _NEXT_WITH_CLUE.search(text, sign, end)
        entry = _entry_with_clue(text, start, sign, comma.start() if comma else end)
        if entry:
            yield entry
        if not (entry and comma):
            return
        start = comma.end()


def _entry_with_clue(text: str, start: int, sign: int, end: int) -> Word | None:
    """Reads all from the last comma up to the `sign` as one entry, and the rest as its clue."""
    cell = Span(start, sign).stripped(text)
    start = max((comma.end() for comma in _COMMA.finditer(text, *cell[:2])), default=start)
    cell = Span(start, cell.end).stripped(text)
    span = cell.stripped(text, f" *_{_QUOTES}{INVISIBLE}")
    if not _LETTER.search(span.of(text)):
        return None
    place = Span(sign + 1, end).stripped(text)
    clue = place.of(text)
    if re.fullmatch(_STRING, clue):
        with suppress(ValueError):
            clue = json.loads(clue)
    surrounded = Span(cell.start, place.end if place.end > place.start else sign + 1)
    return Word(span.of(text), span, True, Token(clue, place), surrounded)


def _defined(text: str, words: Sequence[Word], line: Span, expects_clue: bool) -> Word | None:
    """Reads `glacier - a river of ice` or `glacier (ice)`. Several dashes may separate words."""
    start, end, _ = line
    sign = DASH.search(text, start, end) or _IN_BRACKETS.search(text, start, end)
    if not sign or not words or _COMMA.search(text, start, sign.start()):
        return None
    has_more_dashes = DASH.search(text, sign.end(), end) is not None
    if words[-1].span.start <= sign.start() or (has_more_dashes and not expects_clue):
        return None
    if sign.re is DASH:
        return _entry_with_clue(text, start, sign.start() + 1, end)
    entry = _entry_with_clue(text, start, sign.start(), sign.end(1))
    return entry and entry._replace(surrounded=Span(entry.extent.start, sign.end(1) + 1))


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
    return clue if is_plain and not clue.startswith('"') and "=" not in clue else json_text(clue)
