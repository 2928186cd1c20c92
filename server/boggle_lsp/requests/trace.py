"""`boggle/trace`: each step of the textbook search for one word."""

from collections.abc import Sequence
from itertools import islice

from boggle_lsp.engine.budget import Cancel, SearchExhausted, until_stopped
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.textbook import Order, Step, textbook_search
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.source import PATH_KEYS, Source, open_source
from boggle_lsp.requests.wire_types import Traced, TraceParams, TraceStep

_MOST_HIDDEN_STEPS = 3_000_000  # past the cut, to find which path an order meets first


def trace(params: TraceParams, context: Context) -> Traced:
    """Returns the steps up to `maxSteps`. A trace that is cut still says if the word is found."""
    source = open_source(params, context, PATH_KEYS)
    word = source.word_param(params["word"])
    order = params.get("order", "row-major")
    if order != "row-major" and source.puzzle.settings.neighbors != 4:
        raise bad_param(
            "/order", f"The order {order} needs four neighbours, and this puzzle has eight."
        )
    most = int(params.get("maxSteps", 10_000))
    search = textbook_search(source.board, word, order)
    steps = list(until_stopped(islice(search, most + 1), context.cancel))
    is_cut = len(steps) > most
    if is_cut:
        path = _first_path(source, word, order, context.cancel)
    else:
        path = steps[-1].visited if steps[-1].operation == "found" else ()
    return {
        "board": source.board.spellings(),
        "found": bool(path),
        "witnessTileIndices": list(path),
        "steps": [_wire_step(source.board, letters_of(word), step) for step in steps[:most]],
        "truncated": is_cut,
        **source.report(),
    }


def _first_path(source: Source, word: str, order: Order, cancel: Cancel) -> TilePath:
    """Returns the path that the search would end on. In row-major order that is the witness."""
    witness = source.analysis.finder(source.board).witness(word, cancel)
    if not witness or order == "row-major":
        return witness
    for step in islice(textbook_search(source.board, word, order), _MOST_HIDDEN_STEPS):
        cancel.check()
        if step.operation == "found":
            return step.visited
    raise SearchExhausted


def _wire_step(board: Board, letters: Sequence[str], step: Step) -> TraceStep:
    row, column = board.topology.position(step.tile)
    return {
        "operation": step.operation,
        "tile": step.tile,
        "row": row,
        "column": column,
        "index": step.place,
        "visited": list(step.visited),
        "message": _narrate(board, letters, step),
    }


def _narrate(board: Board, letters: Sequence[str], step: Step) -> str:
    tile = board.tiles[step.tile]
    match step.operation:
        case "match":
            end = step.place + tile.spells(letters, step.place)
            return f"{tile} matches: {''.join(letters[:end])}"
        case "mismatch":
            return _mismatch(tile, letters, step.place)
        case "reused":
            return f"{tile} is already on the path"
        case "backtrack":
            return f"no way on from {tile}, so it is given back"
    return f"{''.join(letters)} is complete"


def _mismatch(tile: Tile, letters: Sequence[str], place: int) -> str:
    if tile.is_block:
        return "a block"
    wanted = tuple(letters[place : place + tile.length])
    if wanted in tile.choices:
        return f"{tile} only {'starts' if tile.only_starts else 'ends'} a word"
    return f"{tile} is not {''.join(wanted)}"
