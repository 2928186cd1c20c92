"""Drops what is drawn around a board's tiles: box lines, fences and Markdown's emphasis.

Their signs are also those of blocks and wildcards, so a reading that is in doubt gets a warning.
"""

import operator
import re
from collections.abc import Sequence

from boggle_lsp.document import kinds
from boggle_lsp.document.board.layout import RowLayout
from boggle_lsp.document.board.notations import BARS, COMMAS, WRAPPERS, Line
from boggle_lsp.document.board.pastes import declaration_end, is_lone_declaration
from boggle_lsp.document.diagnostic import Diagnostic, replacing

_BOX_LINE = rf"(?=.*(?:[+=\u2500\u2501\u2550]|--|:-|-:))[-+=:\s{BARS}\u2500-\u257f]++"
_CODE_FENCE = r"(?:```++|~~~++)(?:\w[\w+]*+| [a-z]++)?"
_EXCEL_SEPARATOR = "sep=.?"
_ONLY_BRACKETS = r"[\s,;]*+[\[\](){}][\s,;\[\](){}]*+"
_DECORATION = re.compile("|".join([_BOX_LINE, _CODE_FENCE, _EXCEL_SEPARATOR, _ONLY_BRACKETS]))
_LETTER = re.compile(r"[^\W\d_]")
_SHORTEST_TABLE_RULE = re.compile(r"\|?-(?:\|-)++\|?")

_HIDDEN = "\N{WORD JOINER}"  # it is invisible, so it is no part of any tile
_NO_TILE = rf"\s*_/\-{COMMAS}{BARS}{re.escape(WRAPPERS)}"
# Text that starts and ends with a tile, and has the same signs on both sides.
_EMPHASES = [
    re.compile(rf"({opening})([^{_NO_TILE}][^{sign}]*+)(?<![{_NO_TILE}])\1{after}")
    for opening, sign, after in (
        ("_{2,3}", "_", ""),
        (r"(?<!\w)_", "_", r"(?!\w)"),  # within a word, one underscore is only itself
        (r"\*{1,3}", "*", ""),
    )
]
_BOLD_START = re.compile(r"\s*+\*\*[^\W\d_][^*]*+")
_BOLD_END = re.compile(r"[^*]++(?<=[^\W\d_])\*\*\s*+")


def without_decoration(lines: Sequence[Line], diagnostics: list[Diagnostic]) -> list[Line]:
    """Drops box lines, table rules, fences, declarations, lone brackets and Excel's `sep=`.

    Hyphens that fit as a row of blocks are kept, with a warning.
    """
    content: list[Line] = []
    after_gap = False
    has_plus_signs = any("+" in line.text and _LETTER.search(line.text) for line in lines)
    is_below_unboxed_row: bool | None = None  # judged once for each row, and only if it matters
    for number, line in enumerate(lines):
        text = line.text.strip()
        below = lines[number + 1 : number + 2]
        may_be_drawn = not text[:1].isalpha() or "=" in text
        is_decoration = may_be_drawn and (
            bool(_DECORATION.fullmatch(text)) or _is_only_a_declaration(line, below)
        )
        if is_decoration and set(text) <= {"+", " "}:
            is_decoration = not _is_row_of_plus_signs(line, [*content[-1:], *below], has_plus_signs)
        is_hyphens = may_be_drawn and len(text) > 1 and set(text) - {"|"} == {"-"}
        if is_hyphens and number == 1 and _is_table_rule(text, lines[0]):
            is_decoration = True
        elif is_hyphens and (beside := [*content[-1:], *below]):
            fits = all(other.width == line.width for other in beside)
            if fits and (not is_decoration or all(other.is_bare for other in beside)):
                is_decoration = False
                diagnostics.append(kinds.BORDER_AS_BLOCKS.at(line.span))
            elif len(beside) == 2 and "|" not in text:
                if is_below_unboxed_row is None:
                    is_below_unboxed_row = _is_unboxed_row(beside[0])
                if is_below_unboxed_row:
                    fix = replacing(line.span, "---")
                    diagnostics.append(kinds.SKIPPED_AS_BOX_LINE.at(line.span, fixes=[fix]))
        after_gap |= line.after_gap
        if not is_decoration:
            line.after_gap = after_gap
            after_gap = False
            is_below_unboxed_row = None
            content.append(line)
    return content


def _is_row_of_plus_signs(line: Line, beside: Sequence[Line], are_gaps: bool) -> bool:
    """Whether `+ + +` is no border: other rows have + for their gaps, or it fits between two."""
    fits = all(other.width == line.width for other in beside)
    is_between = len(beside) == 2 and not (line.after_gap or beside[1].after_gap)
    return fits and (are_gaps or is_between)


def _is_only_a_declaration(line: Line, below: Sequence[Line]) -> bool:
    if is_lone_declaration(line.text):
        return any(other.text.lstrip().startswith(("[", "{", "(")) for other in below)
    return declaration_end(line.source, line.start, line.end) > line.start and not line.rows


def _is_table_rule(text: str, heading: Line) -> bool:
    """Whether it is `|-|-|` under `| A | B |`. A row of blocks would be padded as the others."""
    return " |" in heading.text and bool(_SHORTEST_TABLE_RULE.fullmatch(text))


def _is_unboxed_row(line: Line) -> bool:
    has_bars = re.search(f"[{BARS}]", line.text)
    return not has_bars and (line.has_single_tiles or line.case is not None)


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


def weigh_emphasis(
    lines: Sequence[Line], plain: Sequence[Line], as_tiles: RowLayout, as_emphasis: RowLayout
) -> tuple[bool, list[Diagnostic]]:
    """Returns whether the signs are emphasis, by which reading makes a board, and any remark.

    `as_tiles` is the layout of `lines`, and `as_emphasis` that of the same lines made `plain`.
    """
    if [row.texts for row in as_tiles.rows] == [row.texts for row in as_emphasis.rows]:
        return False, []
    marked = [line for line, other in zip(lines, plain, strict=False) if other is not line]
    is_bold = any("**" in line.text or "__" in line.text for line in marked)
    span = marked[0].span
    if as_tiles.is_board and as_emphasis.is_board:
        reading = "Markdown emphasis" if is_bold else "wildcards or blocks"
        return is_bold, [kinds.EMPHASIS_OR_TILES.at(span, reading=reading)]
    if as_emphasis.is_board or (is_bold and not as_tiles.is_board):
        return True, [kinds.EMPHASIS_SKIPPED.at(span)]
    return False, []
