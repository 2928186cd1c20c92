"""Reads the programming exercise as it is pasted: `Input: board = [[…]], word = "…"`.

The board is read as any array is. This module finds the rest: the words, and the labels.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Fix
from boggle_lsp.document.setting_text import key_for
from boggle_lsp.document.spans import Edit, Span, insertion, joined_edits, line_around, line_ending
from boggle_lsp.document.syntax import PuzzleSyntax, Section, Word, WrittenSetting
from boggle_lsp.document.text.lists import entry_text

_RULES = "word-search"
_MOST_VALUES = 64  # a paste has a few examples
_LINE_START = r"(?<![^\r\n\ufeff])"
_LINE_END = r"(?![^\r\n])"
_NEWLINE = r"(?:\r\n?|\n)"
_STRING = re.compile(r""""[^"\r\n]*+"|'[^'\r\n]*+'|[“‘][^“‘”’\r\n]*+[”’]""")
_VALUE = rf"(?P<value>{_STRING.pattern}|[\[{{](?:[\s,]++|{_STRING.pattern})*+[\]}}])[,;`]*+"
_TYPES = r"(?:[A-Za-z][\w<>\[\]*&]{0,40}+ ++){0,3}"
_NAME = r"\*?(?:words?|target)(?:\[\])?(?:: *+(?i:str|list)[\w\[\]]*+)?"
_NAMED = re.compile(
    rf"(?:{_LINE_START}|(?<=[\]}}])|(?<=Input:))[ \t,;]*+"
    rf"(?P<name>{_TYPES}{_NAME}\s*+=)\s*+(?:new String\[\] *+)?{_VALUE}"
)
_UNNAMED = re.compile(rf"\][\s,]*+\] *+(?:,|{_NEWLINE}) *+(?P<name>){_VALUE}(?= *+{_LINE_END})")
_ARRAY = re.compile(r"""[\[{]\s*+[\[{"'“‘]""")
_LIST_HEADER = re.compile(
    rf"{_LINE_START} *+(?:words|allow|bonus|avoid|player [^:\r\n]*+):(?! *+(?i:str|list))",
    re.IGNORECASE,
)

_LABEL_END = rf"(?::\**+|\**+ *+{_LINE_END})"
_EXAMPLE_START = r"[ *]*+(?:Example|Case|Input|board *+=|[\[{]\s*+[\[{])"
# A remark's text ends at another example, a setting, or more words.
_MORE_TEXT = rf"(?!{_EXAMPLE_START}|[a-z-]++:|{_NAME} *+=)[^\r\n]++"
_REMARK = re.compile(
    rf"{_LINE_START}[ *]*+(?:(?:Example|Case)(?: [0-9]++)?{_LABEL_END}(?= *+{_LINE_END})"
    rf"|(?:Output|Expected){_LABEL_END} *+{_NEWLINE}?[^\r\n]*+"
    rf"|(?:Explanation|Note|Follow.up){_LABEL_END}[^\r\n]*+(?:{_NEWLINE}{_MORE_TEXT})*+"
    rf"|Constraints{_LABEL_END}[^\r\n]*+(?:[\r\n]++{_MORE_TEXT})*+)"
    r"|(?<=[;\"'] )//[^\r\n]*+"
)
_DECORATION = re.compile(rf"{_LINE_START}(?:[ *]*+Input{_LABEL_END} *+`?|```\w*+|`(?=board))")
_NEXT_EXAMPLE = re.compile(_LINE_START + _EXAMPLE_START)
_LINE = re.compile(r"[^\r\n]+")


class Piece(NamedTuple):
    """A stretch of an exercise that is no part of its board."""

    span: Span
    as_puzzle: str  # what a puzzle has in its place
    words: Section | None = None


def exercise_pieces(text: str, start: int, end: int) -> list[Piece]:
    """Returns the words and the remarks of an exercise in their order, or none for other text."""
    if not _ARRAY.search(text, start, end):
        return []
    if header := _LIST_HEADER.search(text, start, end):
        end = header.start()
    found = list(_word_lists(text, start, end))
    if not found:
        return []
    found += (Piece(Span(*each.span()), "") for each in _DECORATION.finditer(text, start, end))
    found += (_remark(each) for each in _REMARK.finditer(text, start, end))
    found += _statement(text, start, min(piece.span.start for piece in found if piece.words))
    pieces = []
    for piece in sorted(found, key=lambda piece: (piece.span.start, -piece.span.end)):
        if piece.span.end > start:
            pieces.append(piece._replace(span=Span(max(piece.span.start, start), piece.span.end)))
            start = piece.span.end
    return pieces


def _remark(found: re.Match[str]) -> Piece:
    return Piece(Span(*found.span()), _LINE.sub(r"# \g<0>", found[0]))


def _statement(text: str, start: int, end: int) -> Iterator[Piece]:
    """Yields the lines of prose above the board, which state the exercise."""
    for line in _LINE.finditer(text, start, end):
        written = line[0].strip()
        if (
            _NEXT_EXAMPLE.match(written)
            or written.endswith(("=", "[", "{"))
            or _ARRAY.search(written)
        ):
            return
        key, colon, _ = written.partition(":")
        is_setting = colon and (key_for(key) or key.lower() == "board")
        if any(map(str.isalpha, written)) and not (is_setting or written.startswith(("#", "`"))):
            yield _remark(line)


def _word_lists(text: str, start: int, end: int) -> Iterator[Piece]:
    newline = line_ending(text[start:end])
    for pattern in (_NAMED, _UNNAMED) if text.find("=", start, end) >= 0 else (_UNNAMED,):
        for found in islice(pattern.finditer(text, start, end), _MOST_VALUES):
            header = Span(*found.span("name"))
            line = line_around(text, header.start)
            if text.find("#", line.start, header.start) >= 0:
                continue
            strings = _STRING.finditer(text, *found.span("value"))
            spans = [Span(string.start() + 1, string.end() - 1) for string in strings]
            words = [Word(span.of(text), span) for span in spans]
            span = Span(found.start() if pattern is _NAMED else header.start, found.end())
            section = Section("words", header, Span(header.start, span.end), words=words)
            gap = [""] * (1 if span.start == line.start else 2)
            lines = [*gap, "words:", *(entry_text(word.text) for word in words)]
            yield Piece(span, newline.join(lines), section)


def finish_exercise(syntax: PuzzleSyntax, text: str, pieces: list[Piece]) -> Iterator[Diagnostic]:
    """Gives an exercise its rules, unless it has some, and yields the remarks on it."""
    lists = [piece.words for piece in pieces if piece.words]
    if not (lists and syntax.grid.span):
        return
    newline = line_ending(syntax.span.of(text))
    places = [piece.span for piece in pieces if piece.words]
    remarks = (piece.span for piece in pieces if piece.as_puzzle and not piece.words)
    lines = (Span(*line.span()) for span in remarks for line in _LINE.finditer(text, *span[:2]))
    syntax.comments = sorted([*syntax.comments, *lines])
    edits = [Edit(piece.span, piece.as_puzzle) for piece in pieces]
    board_start = syntax.grid.span.start
    if board_start > places[0].start:
        edits.append(insertion(board_start, f"{newline}board:{newline}"))
    if "rules" not in syntax.settings:
        top = line_around(text, min(pieces[0].span.start, board_start)).start
        syntax.settings["rules"] = WrittenSetting(_RULES, Span(top, top), Span(top, top))
        edits.insert(0, insertion(top, f"rules: {_RULES}{newline}{newline}"))
    between = ((above.end, below.start) for above, below in pairwise(places))
    if later := [found for span in between if (found := _NEXT_EXAMPLE.search(text, *span))]:
        separators = tuple(insertion(found.start(), f"---{newline}") for found in later)
        fix = Fix("Put --- between the examples", separators, sure=True)
        yield kinds.EXTRA_BOARD.at(Span(*later[0].span()), fixes=[fix])
        return
    place = Span(lists[0].span.start, places[0].end)
    fix = Fix("Write it as a puzzle", tuple(joined_edits(edits)))
    yield kinds.READ_AS_EXERCISE.at(
        place, fixes=[fix], rules=clip(str(syntax.settings["rules"].value))
    )
    letters = "".join(tile for row in syntax.grid.texts for tile in row if len(tile) == 1)
    letters += "".join(word.text for section in lists for word in section.words)
    if letters not in (letters.upper(), letters.lower()):
        yield kinds.CASE_IGNORED.at(place)
