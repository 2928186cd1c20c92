"""Finds rows that were read as words, because a header such as `allow:` stands above them."""

from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import NamedTuple

from boggle_lsp.base.wording import clip
from boggle_lsp.document.board.edge_doubts import looks_like_separated_tiles, put_above
from boggle_lsp.document.board.layout import SQUARES
from boggle_lsp.document.board.notations import Line, in_same_case, letter_case
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.syntax import Section

_LONGEST_WORD_AS_ROW = 1_024  # characters


class ListLine(NamedTuple):
    """A line below the header of a list."""

    section: Section
    line: Line


class SwallowedRows(NamedTuple):
    """Lines of a list that may be the board."""

    section: Section
    lines: list[Line]
    is_likely: bool  # whether they look more like rows than like words

    def report(self, kind: DiagnosticKind) -> Diagnostic:
        first = self.lines[0]
        return kind.at(
            first.span, fixes=[put_above(first, "board:")], header=clip(self.section.label)
        )


def find_swallowed_rows(listed: Sequence[ListLine]) -> SwallowedRows | None:
    """Returns the lines that look most like a board: the first likely ones, or else the last."""
    found = None
    for _, group in groupby(listed, key=_notation):
        entries = list(group)
        section = entries[0].section
        lines = [entry.line for entry in entries]
        if looks_like_separated_tiles(lines[0]):
            return SwallowedRows(section, lines, len(lines) > 1 or "/" in lines[0].text)
        if len(lines) > 1 and lines[0].text.strip().isalpha():
            found = SwallowedRows(section, lines, _is_square_unlike_words(section, lines))
            if found.is_likely:
                break
        elif found is None and _looks_like_whole_board(lines[0]):
            found = SwallowedRows(section, lines, False)
    return found


def _looks_like_whole_board(line: Line) -> bool:
    """Whether a line is such as `cat/dog` or a run of 16 letters."""
    return len(line.rows) > 1 or line.width in SQUARES[1:]


def _is_square_unlike_words(section: Section, lines: Sequence[Line]) -> bool:
    """Whether bare lines make a square, in another letter case than the list's first word."""
    is_square = len(lines) == lines[0].width > 2
    return is_square and not in_same_case(section.words[0].text, lines[0].text)


def _notation(entry: ListLine) -> Hashable:
    """Returns what the rows of one board have in common."""
    section, line = entry
    text = line.text.strip()
    if not text.isalpha() and len(text) < _LONGEST_WORD_AS_ROW and looks_like_separated_tiles(line):
        return section.header
    return section.header, len(text.replace("Qu", "Q")), letter_case(text)
