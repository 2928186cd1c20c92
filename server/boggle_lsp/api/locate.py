"""boggle/locate: what editor clients need so as to hold no game logic."""

from boggle_lsp.api.context import Context, Params, Result, wire_problem
from boggle_lsp.api.source import analysis_of


def locate(params: Params, context: Context) -> Result:
    analysis = analysis_of(params, context)
    offset = analysis.positions.offset(int(params["position"]["line"]), int(params["position"]["character"]))
    study = analysis.study_at(offset)
    puzzle, board, listed = study.puzzle, study.puzzle.board, study.listed_at(offset)
    return {
        "index": study.index,
        "title": puzzle.title,
        "word": listed.word if listed else None,
        "tile": study.tile_at(offset),
        "board": board.rows() if board else [],
        "tileRanges": [analysis.positions.range(span) for span in puzzle.tile_spans] if board else [],
        "adjacent": [list(board.shape.near(tile)) for tile in range(len(board.tiles))] if board else [],
        "puzzleCount": len(analysis.studies),
        "problems": [wire_problem(problem, analysis.positions) for problem in puzzle.problems],
    }
