"""boggle/trace"""

from collections.abc import Sequence
from itertools import islice

from boggle_lsp.api.context import Context, Params, Result, bad_param
from boggle_lsp.api.source import PATHS, Source, open_source
from boggle_lsp.engine.board import BLOCK, Board, Path
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.letters import letters_of
from boggle_lsp.engine.plain import Order, Step, plain_search

_TEXTBOOK_STEPS = 3_000_000  # past the cut, to find which path that order meets first


def trace(params: Params, context: Context) -> Result:
    source = open_source(params, context, PATHS)
    board, word, order = source.board, source.word(params), params.get("order", "row-major")
    if order != "row-major" and board.shape.neighbors != 4:
        raise bad_param("/order", f"The order {order} needs four neighbours, and this puzzle has eight.")
    most, steps = int(params.get("maxSteps", 10_000)), []
    for step in islice(plain_search(board, word, order), most + 1):
        context.cancel.check()
        steps.append(step)
    if len(steps) > most:
        path = _first_path(source, word, order, context.cancel)
    else:
        path = steps[-1].visited if steps[-1].operation == "found" else ()
    return source.result(
        board=board.rows(),
        found=bool(path),
        witnessTileIndices=list(path),
        steps=[_step(board, letters_of(word), step) for step in steps[:most]],
        truncated=len(steps) > most,
    )


def _first_path(source: Source, word: str, order: Order, cancel: Cancel) -> Path:
    witness = source.study.finder(source.board).witness(word, cancel)
    if not witness or order == "row-major":
        return witness
    for step in islice(plain_search(source.board, word, order), _TEXTBOOK_STEPS):
        cancel.check()
        if step.operation == "found":
            return step.visited
    raise SearchExhausted


def _step(board: Board, letters: Sequence[str], step: Step) -> Result:
    row, column = divmod(step.tile, board.shape.width)
    place = {"tile": step.tile, "row": row, "column": column, "index": step.place}
    return {
        "operation": step.operation,
        **place,
        "visited": list(step.visited),
        "message": _story(board, letters, step),
    }


def _story(board: Board, letters: Sequence[str], step: Step) -> str:
    face = board.tiles[step.tile]
    end = step.place + len(letters_of(face))
    match step.operation:
        case "match":
            return f"{face} matches: {''.join(letters[:end])}"
        case "mismatch":
            return "a block" if face == BLOCK else f"{face} is not {''.join(letters[step.place : end])}"
        case "reused":
            return f"{face} is already on the path"
        case "backtrack":
            return f"no way on from {face}, so it is given back"
    return f"{''.join(letters)} is complete"
