"""boggle/locate: what editor clients need so as to hold no game logic."""

from boggle_lsp.analysis.describing import list_label
from boggle_lsp.api.context import Context, Params, Result, wire_problem
from boggle_lsp.api.source import analysis_of, offset_of
from boggle_lsp.document.draft import Section


def locate(params: Params, context: Context) -> Result:
    analysis = analysis_of(params, context)
    offset = offset_of(params, analysis)
    study = analysis.study_at(offset)
    puzzle, board, listed = study.puzzle, study.puzzle.board, study.listed_at(offset)
    return {
        "index": study.index,
        "title": puzzle.title,
        "word": listed.word if listed else None,
        "list": wire_list(puzzle.draft.section_at(offset)),
        "tile": study.tile_at(offset),
        "board": board.rows() if board else [],
        "tileRanges": [analysis.positions.range(span) for span in puzzle.tile_spans] if board else [],
        "adjacent": [list(board.shape.near(tile)) for tile in range(len(board.tiles))] if board else [],
        "puzzleCount": len(analysis.studies),
        "problems": [wire_problem(problem, analysis.positions) for problem in puzzle.problems],
    }


def wire_list(section: Section | None) -> Result:
    """The list that a dragged word goes to."""
    kind, player = (section.kind, section.player) if section else ("words", None)
    return {"kind": kind, "player": player, "label": list_label(section)}
