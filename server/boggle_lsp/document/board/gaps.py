"""Reads a board that is drawn as a shape, with spaces or empty cells for its gaps.

Each tile is given the column that it stands in, and a place with no tile is a gap. Where the rows
make a rectangle without the gaps as well, that reading stays, and a fix writes the other.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise

from boggle_lsp.document import kinds
from boggle_lsp.document.board.layout import CELL_SEPARATORS, RowLayout
from boggle_lsp.document.board.notations import (
    BARS,
    BLOCK_SIGNS,
    WILDCARD_SIGNS,
    Line,
    SpecialToken,
    is_single,
    letter_case,
    mostly_single,
)
from boggle_lsp.document.board.pastes import tile_text
from boggle_lsp.document.diagnostic import DiagnosticKind, Fix
from boggle_lsp.document.spans import Edit, Token
from boggle_lsp.document.syntax import Row
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS, graphemes, is_mark
from boggle_lsp.engine.model.tile import BLOCK
from boggle_lsp.engine.model.topology import MAX_SIDE

_SPACES = " \N{NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}"
_BETWEEN_BARS = re.compile(rf"\s*+[{BARS}]([^{BARS}]*+)[{BARS}]\s*+")
_LONGEST_ROW = 4_096  # characters; a longer one is far past the limit if its spaces are blocks

_Placed = dict[int, Token]  # the tiles of one row, by column


def find_gaps(lines: Sequence[Line], usual: RowLayout) -> RowLayout | None:
    """Returns the rows with a block in each gap, and one doubt, which says how likely they are.

    In the layout `usual`, spaces and empty cells only separate tiles.
    """
    rows = [_content(line) for line in lines]
    if len(rows) < 2 or any(row.end - row.start > _LONGEST_ROW for row in rows):
        return None
    if separator := next((mark for mark in CELL_SEPARATORS if mark in rows[0].text), None):
        return _gaps_in_cells(rows, separator, usual)
    outlines = [_outline(row.text) for row in rows]
    if _are_plainly_regular(outlines) or not all(map(_has_only_tiles, rows)):
        return None
    if any(map(_has_marked_tile, rows)):
        placed = [_by_character(row) for row in rows]
        are_tiles = all(row.has_single_tiles for row in rows)
        is_drawn = are_tiles and _narrowest_step(placed) > 1 and not usual.is_even
        return _filled(rows, _in_steps(placed), " ", kinds.GAPS_AS_BLOCKS) if is_drawn else None
    are_equal = len(set(map(len, outlines))) == 1
    if are_equal and (gaps := _gaps_in_equal_rows(rows, outlines, usual)):
        return gaps
    return _gaps_in_drawing(rows, usual, are_equal)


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
    """Whether the rows have one indent and one spacing, and none is padded. Most boards are so."""
    indents = {outline.find("x") for outline in outlines}
    spacings = {spaces for outline in outlines for spaces in outline.split("x")[1:-1]}
    is_padded = len(set(map(len, outlines))) == 1 and len(set(outlines)) > 1
    return len(indents) == 1 and len(spacings) <= 1 and not is_padded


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
) -> RowLayout | None:
    left = min(len(outline) - len(outline.lstrip()) for outline in outlines)
    right = min(len(outline) - len(outline.rstrip()) for outline in outlines)
    inner = [outline[left : len(outline) - right] for outline in outlines]
    if not any(" " in outline for outline in inner):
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
    kind = kinds.GAPS_AS_BLOCKS if are_blocks else kinds.SPACES_SKIPPED
    return _filled(rows, list(map(_by_place, rows)), "", kind)


def _starts_with_title(rows: Sequence[Line]) -> bool:
    """Whether the first line is unlike the others, and so has their length only by chance."""
    first, *others = rows
    are_spaced = len(others) > 1 and all(
        len(row.runs) == len(others[0].runs) > 1 and all(map(is_single, row.tokens))
        for row in others
    )
    other_text = "".join(row.text for row in others)
    has_letters = any(map(str.isalpha, first.text))
    return are_spaced or (has_letters and first.case != letter_case(other_text))


def _gaps_in_drawing(rows: Sequence[Line], usual: RowLayout, are_equal: bool) -> RowLayout | None:
    """Reads rows whose indents and wide spaces put all their tiles in the columns of one grid."""
    if not rows[0].has_single_tiles and _starts_with_title(rows):
        return None
    placed = list(map(_by_place, rows))
    distances = Counter(right - left for row in placed for left, right in pairwise(row))
    is_bare = distances[1] >= max(distances.values(), default=0)
    if not (_is_bare_shape(rows, placed, usual) if is_bare else _narrowest_step(placed) > 1):
        return None
    # One row that is out of line is more likely a slip, unless it was padded to fit.
    is_slip = max(Counter(map(tuple, placed)).values()) == len(rows) - 1 and not are_equal
    if usual.is_board and is_slip:
        return None
    kind = kinds.SPACES_SKIPPED if usual.is_board else kinds.GAPS_AS_BLOCKS
    if is_bare:
        return _filled(rows, placed, "", kind)
    return _filled(rows, _in_steps(placed), " ", kind)


def _is_bare_shape(rows: Sequence[Line], placed: Sequence[_Placed], usual: RowLayout) -> bool:
    """Whether bare rows are indented as a shape is, and not as a centred title or a list may be."""
    indents = [min(row, default=0) for row in placed]
    indented = len(indents) - indents.count(min(indents))
    if indented < 2 and 3 * indented < len(rows):
        return False
    if usual.is_board:
        return all(row.is_bare for row in rows)
    is_above_a_board = len(rows) > 2 and len(set(map(len, placed[1:]))) == 1
    return rows[0].has_single_tiles or not is_above_a_board


def _gaps_in_cells(rows: Sequence[Line], separator: str, usual: RowLayout) -> RowLayout | None:
    """Reads the rows of a spreadsheet or a table, of which `usual` has noticed empty cells."""
    if not usual.has(kinds.EMPTY_CELL) or any(re.search(r"[\[({]", row.text) for row in rows):
        return None
    if not mostly_single([token for row in rows for token in row.tokens]):
        return None
    placed = []
    for row in rows:
        starts = [row.start, *(start for start, _ in row.runs)]
        columns = accumulate(row.source.count(separator, *gap) for gap in pairwise(starts))
        placed.append(dict(zip(columns, row.tokens, strict=True)))
        if len(placed[-1]) < len(row.tokens):  # a cell holds several tiles
            return None
    kind = kinds.EMPTY_CELL if usual.is_board else kinds.GAPS_AS_BLOCKS
    between = f" {separator} " if separator in BARS else " "  # a table's rule must stay one
    return _filled(rows, _in_steps(placed) if separator == "\t" else placed, between, kind)


def _by_place(row: Line) -> _Placed:
    """Gives each letter of a row the place that it has in the row's outline."""
    placed: _Placed = {}
    column, done = 0, row.start
    for (start, end), token in zip(row.runs, row.tokens, strict=True):
        column += len(_outline(row.source[done:start]))
        tiles = [token] if end - start == 1 else row.part(start, end).readings[0]
        placed.update(enumerate(tiles, column))
        column, done = column + len(tiles), end
    return placed


def _by_character(row: Line) -> _Placed:
    """Gives each separated tile of a row the offset at which it starts."""
    return {start - row.start: tile for (start, _), tile in zip(row.runs, row.tokens, strict=True)}


def _narrowest_step(placed: Sequence[_Placed]) -> int:
    used = sorted(set().union(*placed))
    return min((right - left for left, right in pairwise(used)), default=1)


def _in_steps(placed: Sequence[_Placed]) -> list[_Placed]:
    """Numbers the columns anew, so that the nearest two are neighbours."""
    used = sorted(set().union(*placed))
    step = _narrowest_step(placed)
    steps = accumulate(((right - left) // step for left, right in pairwise(used)), initial=0)
    columns = dict(zip(used, steps, strict=True))
    return [{columns[place]: tile for place, tile in row.items()} for row in placed]


def _filled(
    rows: Sequence[Line], placed: Sequence[_Placed], separator: str, kind: DiagnosticKind
) -> RowLayout | None:
    """Puts a block in each gap. Rows that only end early have none, unless they are padded."""
    used = set().union(*placed)
    columns = range(min(used, default=0), max(used, default=-1) + 1)
    gapped = [number for number, row in enumerate(placed) if tuple(row) != tuple(columns)]
    shifts_a_tile = any(max(row, default=0) >= columns.start + len(row) for row in placed)
    is_padded = len({len(_outline(row.text)) for row in rows}) == 1
    if len(columns) > MAX_SIDE or not (shifts_a_tile or (gapped and is_padded)):
        return None
    indent = min(len(row.text) - len(row.text.lstrip(_SPACES)) for row in rows)
    filled = []
    for row, tiles in zip(rows, placed, strict=True):
        block = Token(str(BLOCK), row.place(row.end, row.end))
        span = row.place(row.start + indent, row.end)
        filled.append(Row.of([tiles.get(column, block) for column in columns], span))
    edits = tuple(Edit(row.span, separator.join(row.texts)) for row in filled)
    doubt = kind.at(filled[gapped[0]].span, fixes=[Fix("Write . for each gap", edits)])
    return RowLayout(filled, [doubt])
