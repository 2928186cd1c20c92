"""Turns the grids `values` and `multipliers` into a board's premiums, and back."""

import re
from collections.abc import Iterator, Mapping

from boggle_lsp.base.wording import aligned, clip, counted
from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import BLOCK_SIGNS, Line
from boggle_lsp.document.diagnostic import Diagnostic, Fix, replacing
from boggle_lsp.document.spans import Span, Token, insertion
from boggle_lsp.document.syntax import Grid, GridKind, Row
from boggle_lsp.engine.model.board import NO_PREMIUM, Board, Premium
from boggle_lsp.engine.model.topology import MAX_SIDE, Topology

EMPTY_CELL = "."
_MOST_VALUE = 1_000_000

_EMPTY_SIGNS = frozenset(f"{BLOCK_SIGNS}–—·")
_TIMES = {"D": 2, "T": 3} | {str(times): times for times in range(2, 10)}
_MULTIPLIERS = {f"{sign}L": Premium(letter_multiplier=times) for sign, times in _TIMES.items()}
_MULTIPLIERS |= {f"{sign}W": Premium(word_multiplier=times) for sign, times in _TIMES.items()}
_NUMBER = re.compile("[0-9]{1,9}")
_BARE_CELL = re.compile(r"[._]|[DT2-9][LW]", re.IGNORECASE)
_BARE_CELLS = re.compile(f"(?:{_BARE_CELL.pattern}){{2,{MAX_SIDE}}}+", re.IGNORECASE)
_MOST_REPORTS = 200


def premium_for(kind: GridKind, written: str) -> Premium | None:
    """Returns what one cell of a grid says, or None if it is no cell of that kind."""
    if written in _EMPTY_SIGNS:
        return NO_PREMIUM
    if kind == "multipliers":
        return _MULTIPLIERS.get(written.upper())
    is_value = _NUMBER.fullmatch(written) and int(written) <= _MOST_VALUE
    return Premium(int(written)) if is_value else None


def row_of_cells(line: Line) -> Row:
    """Splits a row into cells. Dots and multipliers need nothing between them, as in `DL..TW`."""
    cells = []
    for start, end in line.runs:
        if _BARE_CELLS.fullmatch(line.source, start, end):
            matches = _BARE_CELL.finditer(line.source, start, end)
            cells += [line.token(*match.span()) for match in matches]
        else:
            cells.append(line.token(start, end))
    return line.row_of(cells)


def read_premiums(
    grids: Mapping[GridKind, Grid], topology: Topology | None, text: str
) -> tuple[tuple[Premium, ...], list[Diagnostic]]:
    """Returns a premium for each tile of a board, or none at all. `text` is the whole source.

    A grid that has an error adds nothing to them.
    """
    diagnostics: list[Diagnostic] = []
    layers: dict[GridKind, list[Premium]] = {}
    for kind, grid in grids.items():
        cells = [cell for row in grid.rows for cell in row.tiles]
        read = {written: premium_for(kind, written) for written in {cell.text for cell in cells}}
        invalid = [cell for cell in cells if read[cell.text] is None]
        faults = [_invalid_cell(kind, cell) for cell in invalid[:_MOST_REPORTS]]
        if topology:
            faults += _shape_faults(kind, grid, topology, text)
        if not faults:
            layers[kind] = [read[cell.text] or NO_PREMIUM for cell in cells]
        diagnostics += faults
    if topology is None or not layers:
        return (), diagnostics
    plain = [NO_PREMIUM] * topology.size
    pairs = zip(layers.get("values", plain), layers.get("multipliers", plain), strict=True)
    premiums = tuple(multiplier._replace(value=own.value) for own, multiplier in pairs)
    return () if set(premiums) == {NO_PREMIUM} else premiums, diagnostics


def _invalid_cell(kind: GridKind, cell: Token) -> Diagnostic:
    written = clip(cell.text)
    if kind == "values":
        return kinds.INVALID_VALUE.at(cell.span, affects=kind, written=written, most=_MOST_VALUE)
    signs = re.sub("[X×*]", "", cell.text[:8].upper())  # as in 2xL and Wx3
    guess = _MULTIPLIERS.get(signs) or _MULTIPLIERS.get(signs[::-1])
    fixes = [replacing(cell.span, guess.label, sure=True)] if guess else []
    return kinds.INVALID_CELL.at(cell.span, fixes=fixes, written=written)


def _shape_faults(
    kind: GridKind, grid: Grid, topology: Topology, text: str
) -> Iterator[Diagnostic]:
    if len(grid.rows) != topology.height:
        assert grid.header, "such a grid starts with its name"
        rows = counted(len(grid.rows), "row") if grid.rows else "no rows"
        if len(grid.rows) > MAX_SIDE:
            rows = f"over {MAX_SIDE} rows"
        yield kinds.GRID_HEIGHT.at(
            grid.header, affects=kind, name=kind, rows=rows, height=topology.height
        )
        return
    for number, row in enumerate(grid.rows, 1):
        if len(row.tiles) != topology.width:
            yield kinds.GRID_WIDTH.at(
                row.span,
                affects=kind,
                fixes=_padding(row, topology.width, text),
                number=number,
                name=kind,
                cells=counted(len(row.tiles), "cell"),
                tiles=counted(topology.width, "tile"),
            )


def _padding(row: Row, width: int, text: str) -> list[Fix]:
    """Offers to fill up a short row whose cells have only spaces between them."""
    if not 1 < len(row.tiles) < width:
        return []
    left, right = row.tiles[-2:]
    if not Span(left.span.end, right.span.start).of(text).isspace():
        return []
    dots = f" {EMPTY_CELL}" * (width - len(row.tiles))
    return [Fix(f"Pad the row to {width} cells with dots", (insertion(right.span.end, dots),))]


def written_cells(kind: GridKind, board: Board) -> list[list[str]]:
    """Writes one of a board's grids in the canonical notation, row by row."""

    def write(premium: Premium) -> str:
        if kind == "multipliers":
            return premium.label or EMPTY_CELL
        return EMPTY_CELL if premium.value is None else str(premium.value)

    return board.in_rows([write(board.premium(index)) for index in range(len(board.tiles))])


def premium_lines(kind: GridKind, board: Board) -> list[str]:
    """Writes one of a board's grids as aligned rows, which suit both forms."""
    return aligned(written_cells(kind, board))
