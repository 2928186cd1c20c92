"""Notices spaces that stand for gaps in the board, as in the rows `sta ` and ` ilo`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from boggle_lsp.document import kinds
from boggle_lsp.document.board.layout import RowLayout
from boggle_lsp.document.board.notations import (
    BARS,
    BLOCK_SIGNS,
    WILDCARD_SIGNS,
    Line,
    SpecialToken,
    in_same_case,
    is_single,
    mostly_single,
)
from boggle_lsp.document.board.pastes import tile_text
from boggle_lsp.document.diagnostic import Diagnostic, Fix
from boggle_lsp.document.spans import Edit
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS, graphemes, is_mark
from boggle_lsp.engine.model.tile import BLOCK

_SPACES = " \N{NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}"
_SPACE = re.compile(f"[{_SPACES}]")
_BETWEEN_BARS = re.compile(rf"\s*+[{BARS}]([^{BARS}]*+)[{BARS}]\s*+")
_LONGEST_ROW = 4_096  # characters; a longer one is far past the limit if its spaces are blocks


class Gaps(NamedTuple):
    """A doubt about spaces, and the rows with blocks for them where that reading is likelier."""

    doubt: Diagnostic
    filled_rows: list[Line] | None = None


def find_gaps(lines: Sequence[Line], usual: RowLayout) -> Gaps | None:
    """Looks for spaces that may be gaps. In the layout `usual`, spaces only separate tiles."""
    rows = [_content(line) for line in lines]
    if len(rows) < 2 or any(row.end - row.start > _LONGEST_ROW for row in rows):
        return None
    outlines = [_outline(row.text) for row in rows]
    if _are_plainly_regular(outlines) or not all(map(_has_only_tiles, rows)):
        return None
    if any(map(_has_marked_tile, rows)):
        return None
    are_equal = len(set(map(len, outlines))) == 1
    if are_equal and (gaps := _gaps_in_equal_rows(rows, outlines, usual)):
        return gaps
    shifted = _shifted_rows(outlines) if usual.is_board else []
    # One row that is out of line is more likely a slip, unless it was padded to fit.
    if len(shifted) >= (1 if are_equal else 2):
        return Gaps(kinds.SPACES_SKIPPED.at(rows[shifted[0]].span))
    return None


def _content(line: Line) -> Line:
    """Returns a row without its quotes or frame, or the spaces beside a header or a comment."""
    if len(line.strings) == 1:
        return line.strings[0]
    if framed := _BETWEEN_BARS.fullmatch(line.source, line.start, line.end):
        return line.part(*framed.span(1))
    if line.follows_header:
        line = line.part(line.end - len(line.text.lstrip()), line.end)
    if line.has_comment:
        line = line.part(line.start, line.start + len(line.text.rstrip()))
    return line


def _outline(text: str) -> str:
    """Draws a row with a space for each space, and an x for anything else that takes a place."""
    places = graphemes(tile_text(text.replace("Qu", "Q")))
    return "".join(" " if shown in _SPACES else "x" for shown in places)


def _are_plainly_regular(outlines: Sequence[str]) -> bool:
    """Whether all rows are alike, and are either one run or single letters. Most boards are."""
    first = outlines[0]
    return len(set(outlines)) == 1 and ("xx" not in first or " " not in first.strip())


def _has_only_tiles(row: Line) -> bool:
    others = set(tile_text(row.text)).difference(_SPACES, BLOCK_SIGNS, WILDCARD_SIGNS)
    return all(character.isalpha() or is_mark(character) for character in others)


def _has_marked_tile(row: Line) -> bool:
    """Whether a tile such as `Th`, `QU` or `RE-` shows that the row's spaces separate tiles."""
    if row.special_tiles and any(isinstance(token, SpecialToken) for token in row.tokens):
        return True
    groups = [token.text for token in row.tokens if 1 < len(token.text) <= MAX_TILE_LETTERS]
    return len(row.runs) > 1 and any(group.istitle() or group.lower() == "qu" for group in groups)


def _gaps_in_equal_rows(
    rows: Sequence[Line], outlines: Sequence[str], usual: RowLayout
) -> Gaps | None:
    left = min(len(outline) - len(outline.lstrip()) for outline in outlines)
    right = min(len(outline) - len(outline.rstrip()) for outline in outlines)
    inner = [outline[left : len(outline) - right] for outline in outlines]
    first_with_gap = next((at for at, outline in enumerate(inner) if " " in outline), None)
    if first_with_gap is None:
        return None
    has_empty_column = any("x" not in column for column in zip(*inner, strict=True))
    if usual.is_board:
        are_singly_spaced = all(outline == " ".join(outline.split()) for outline in inner)
        tokens = [token for row in rows for token in row.tokens]
        if mostly_single(tokens) and (has_empty_column or are_singly_spaced):
            return None
        are_blocks = all(len(row.runs) <= 1 for row in rows)
    elif has_empty_column or _starts_with_title(rows):
        return None
    else:
        are_blocks = True
    trimmed = [row.part(row.start + left, row.end - right) for row in rows]
    filled = [row.rewritten(_SPACE.sub(str(BLOCK), row.text)) for row in trimmed]
    fix = Fix("Write . for each gap", tuple(Edit(row.span, row.text) for row in filled))
    kind = kinds.SPACES_AS_BLOCKS if are_blocks else kinds.SPACES_SKIPPED
    return Gaps(kind.at(trimmed[first_with_gap].span, fixes=[fix]), filled if are_blocks else None)


def _starts_with_title(rows: Sequence[Line]) -> bool:
    """Whether the first line is unlike the others, and so has their length only by chance."""
    first, *others = rows
    are_spaced = len(others) > 1 and all(
        len(row.runs) == len(others[0].runs) > 1 and all(map(is_single, row.tokens))
        for row in others
    )
    other_text = "".join(row.text for row in others)
    has_letters = any(map(str.isalpha, first.text))
    return are_spaced or (has_letters and not in_same_case(first.text, other_text))


def _shifted_rows(outlines: Sequence[str]) -> list[int]:
    """Returns the rows whose tiles stand in other columns of one grid than most rows' do."""
    columns = [tuple(run.start() for run in re.finditer("x+", outline)) for outline in outlines]
    are_bare = all(len(starts) == 1 for starts in columns)
    if not are_bare:
        used = sorted({start for starts in columns for start in starts})
        steps = {following - start for start, following in pairwise(used)}
        is_one_grid = len(steps) == 1 and steps != {1}
        if not is_one_grid or any("xx" in outline for outline in outlines):
            return []
    ((commonest, _),) = Counter(columns).most_common(1)
    return [number for number, starts in enumerate(columns) if starts != commonest]
