"""Tells Markdown's emphasis, as in `**MILK**`, from wildcards and blocks, which use its signs."""

import operator
import re
from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.document import kinds
from boggle_lsp.document.board.layout import Layout
from boggle_lsp.document.board.notations import BARS, COMMAS, WRAPPERS, Line
from boggle_lsp.document.diagnostic import Diagnostic

_HIDDEN = "\N{WORD JOINER}"  # it is invisible, so it is no part of any tile
_NO_TILE = rf"\s*_/\-{COMMAS}{BARS}{re.escape(WRAPPERS)}"


def _between(opening: str, sign: str, after: str = "") -> re.Pattern[str]:
    """Matches text that starts and ends with a tile, and has the same signs on both sides."""
    return re.compile(rf"({opening})([^{_NO_TILE}][^{sign}]*+)(?<![{_NO_TILE}])\1{after}")


_EMPHASES = (
    _between("_{2,3}", "_"),
    _between(r"(?<!\w)_", "_", after=r"(?!\w)"),  # within a word, one underscore is only itself
    _between(r"\*{1,3}", "*"),
)
_BOLD_START = re.compile(r"\s*+\*\*[^\W\d_][^*]*+")
_BOLD_END = re.compile(r"[^*]++(?<=[^\W\d_])\*\*\s*+")


class Choice(NamedTuple):
    """Whether the signs are emphasis, and what to say about that."""

    is_emphasis: bool
    diagnostics: list[Diagnostic]


def without_emphasis(lines: Sequence[Line]) -> list[Line] | None:
    """Hides the signs that could be emphasis. Returns None where no line has any."""
    plain = [_plain_line(line) for line in lines]
    _hide_bold_across_lines(plain)
    return None if all(map(operator.is_, plain, lines)) else plain


def _plain_line(line: Line) -> Line:
    text = written = line.text
    if "*" not in text and "_" not in text:
        return line
    for emphasis in _EMPHASES:
        text = emphasis.sub(_hide_signs, text)
    return line if text == written else line.rewritten(text)


def _hide_bold_across_lines(lines: list[Line]) -> None:
    """Hides a `**` that opens one line and a `**` that closes a later one, with no * between."""
    starred = [number for number, line in enumerate(lines) if "*" in line.text]
    if len(starred) != 2:
        return
    first, last = starred
    if _BOLD_START.fullmatch(lines[first].text) and _BOLD_END.fullmatch(lines[last].text):
        for number in starred:
            lines[number] = lines[number].rewritten(lines[number].text.replace("*", _HIDDEN))


def _hide_signs(match: re.Match[str]) -> str:
    signs = _HIDDEN * len(match[1])
    return signs + match[2] + signs


def choose_reading(
    lines: Sequence[Line], plain: Sequence[Line], as_tiles: Layout, as_emphasis: Layout
) -> Choice:
    """Takes the reading that makes a board, and warns where both do.

    `as_tiles` is the layout of `lines`, and `as_emphasis` that of the same lines made `plain`.
    """
    if as_tiles.spellings == as_emphasis.spellings:
        return Choice(False, [])
    marked = [line for line, other in zip(lines, plain, strict=False) if other is not line]
    is_bold = any("**" in line.text or "__" in line.text for line in marked)
    span = marked[0].span
    if as_tiles.is_board and as_emphasis.is_board:
        kind = kinds.SIGNS_AS_EMPHASIS if is_bold else kinds.EMPHASIS_AS_TILES
        return Choice(is_bold, [kind.at(span)])
    if as_emphasis.is_board or (is_bold and not as_tiles.is_board):
        return Choice(True, [kinds.EMPHASIS_SKIPPED.at(span)])
    return Choice(False, [])
