"""Finds the board among lines that have no header: at their top, or else among words."""

from collections.abc import Sequence
from dataclasses import replace

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.board.among_words import (
    Run,
    find_grid,
    is_bank,
    is_likelier_board,
    is_only_a_list,
    marking_fix,
    may_be_words,
)
from boggle_lsp.document.board.decoration import without_decoration
from boggle_lsp.document.board.edges import (
    MOST_ROW_LINES,
    BoardReading,
    Candidate,
    likeliest_board,
    reading_of,
    split_off_size,
)
from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.board.plain_grids import plain_board
from boggle_lsp.document.diagnostic import Diagnostic, Fix
from boggle_lsp.document.spans import Token
from boggle_lsp.document.syntax import Grid


def read_board(lines: Sequence[Line], *, alone: bool = False) -> BoardReading:
    """Finds the board among lines, and any title above it.

    With `alone`, no words follow, so a blank line never ends the board.
    """
    is_one_paragraph = not any(line.after_gap for line in lines[1:])
    if is_one_paragraph and (rows := plain_board(lines)):
        return BoardReading(Grid.on_lines(rows, [line.span for line in lines]), None, [], [])
    diagnostics: list[Diagnostic] = []
    content = without_decoration(lines, diagnostics)
    board = likeliest_board(content, alone)
    reading = reading_of(lines, content, board)
    if not alone and content:
        reading = _among_words(lines, content, board, reading)
    return reading._replace(diagnostics=diagnostics + reading.diagnostics)


def _among_words(
    lines: Sequence[Line], content: Sequence[Line], board: Candidate, usual: BoardReading
) -> BoardReading:
    """Looks for the grid among words, where the `usual` reading has no board or is in doubt.

    A board that reads as a rectangle stays as it is read, unless a likelier one is below it.
    """
    is_sound = board.layout.is_board
    if usual.title and not usual.rest and is_bank(content[0], board.layout.rows):
        return _with_bank_as_title(lines, content, usual, usual.title)
    is_doubted = any(found.kind == kinds.AMBIGUOUS_ROW for found in usual.diagnostics)
    may_hide_grid = len(usual.rest) > 1 and may_be_words(board.lines)
    if is_sound and not (is_doubted or may_hide_grid):
        return usual
    run = _run_with_size(content[:MOST_ROW_LINES])
    if run is None:
        return _as_list(content, usual, is_sound) if is_doubted or not is_sound else usual
    rest_start = len(content) - len(usual.rest)
    if (run.start, run.end) in ((board.has_title, rest_start), (0, len(content))):
        return usual
    is_in_rest = may_hide_grid and run.start >= rest_start
    grid = content[run.start : run.end]
    if not is_sound or (is_in_rest and is_likelier_board(grid, board.lines)):
        return _around_run(lines, content, run)
    return _with_first_fix(usual, _marking_fix(lines, content, run))


def _with_bank_as_title(
    lines: Sequence[Line], content: Sequence[Line], usual: BoardReading, title: Token
) -> BoardReading:
    """Replaces the remark on a title by the doubt that it is the bank, and keeps its fixes."""
    on_title = [found for found in usual.diagnostics if found.span == title.span]
    others = [found for found in usual.diagnostics if found.span != title.span]
    fixes = [_marking_fix(lines, content, Run(1, len(content)))]
    fixes += (fix for found in on_title for fix in found.fixes)
    doubt = kinds.BANK_AS_TITLE.at(title.span, fixes=fixes, title=clip(title.text))
    return usual._replace(diagnostics=[doubt, *others])


def _as_list(content: Sequence[Line], usual: BoardReading, is_sound: bool) -> BoardReading:
    """Offers to make words of all the lines, if they are more like a list than like a board."""
    if not is_only_a_list(content[:MOST_ROW_LINES]):
        return usual
    fix = marking_fix(content, Run(len(content), len(content)))
    if is_sound:
        return _with_first_fix(usual, fix)
    error = kinds.LIST_WITHOUT_BOARD.at(content[0].span, fixes=[fix])
    return BoardReading(Grid(), None, [], [error])


def _with_first_fix(reading: BoardReading, fix: Fix) -> BoardReading:
    """Gives a fix to each doubt about which lines are rows."""
    diagnostics = [
        replace(found, fixes=(fix, *found.fixes)) if found.kind == kinds.AMBIGUOUS_ROW else found
        for found in reading.diagnostics
    ]
    return reading._replace(diagnostics=diagnostics)


def _marking_fix(lines: Sequence[Line], content: Sequence[Line], run: Run) -> Fix:
    return marking_fix(content, run, top=_from_run_on(lines, content, run)[0])


def _from_run_on(lines: Sequence[Line], content: Sequence[Line], run: Run) -> Sequence[Line]:
    """Returns the lines after the content above a run, so with any box line at its top."""
    above = content[run.start - 1] if run.start else None
    return lines[next((at + 1 for at, line in enumerate(lines) if line is above), 0) :]


def _run_with_size(lines: Sequence[Line]) -> Run | None:
    """Finds the grid, which takes in any size line at the top."""
    size, below = split_off_size(lines)
    run = find_grid(below, size.height if size else None)
    return run._replace(start=0, end=run.end + len(lines) - len(below)) if run and size else run


def _around_run(lines: Sequence[Line], content: Sequence[Line], run: Run) -> BoardReading:
    """Reads the run as the board, and the lines below it as words.

    That is an error unless the run is certain, and at most a title stands above it.
    """
    above, below = content[: run.start], content[run.end :]
    fix = _marking_fix(lines, content, run)
    grid = likeliest_board(content[run.start : run.end], alone=True)._replace(rest=below)
    has_only_a_title = len(above) == 1 and not is_bank(above[0], grid.layout.rows)
    is_fault_below = bool(below) and (has_only_a_title or not above)
    if is_fault_below and run.is_certain:
        reading = reading_of(lines, content, grid._replace(has_title=has_only_a_title))
        reading.diagnostics.append(kinds.READ_AS_WORDS.at(below[0].span, fixes=[fix]))
        return reading
    reading = reading_of(_from_run_on(lines, content, run), content[run.start :], grid)
    stray = below[0] if is_fault_below else above[-1]
    error = kinds.BESIDE_THE_GRID.at(
        stray.span,
        fixes=[fix],
        line=clip(stray.text.strip()),
        height=grid.layout.height,
        width=grid.layout.width,
    )
    return reading._replace(diagnostics=[error, *reading.diagnostics])
