"""`boggle-lsp trace` prints each step of the backtracking search as a table."""

import argparse
from collections.abc import Sequence

from boggle_lsp.base.wording import counted
from boggle_lsp.cli.flags import PARAM, add_file, add_request
from boggle_lsp.cli.requests import FileRequests
from boggle_lsp.cli.terminal import print_board, print_table, styled
from boggle_lsp.document.board.tiles import display_tile
from boggle_lsp.engine.model.board import Board
from boggle_lsp.game.game import Services
from boggle_lsp.requests.trace import trace
from boggle_lsp.requests.wire_types import Traced, TraceStep

_HEADINGS = ["step", "operation", "position", "index", "visited", "board", "what happened"]
_STYLES = {"match": "", "found": "good", "backtrack": "warning"}
_WHOLE_BOARD = 64  # tiles; of a bigger board, only the row of the step is shown


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    about = "The word to search for. With none, the trie search for every word is traced."
    parser.add_argument(PARAM + "word", metavar="WORD", nargs="?", help=about)
    add_request(parser, "trace", "word")


def run(arguments: argparse.Namespace, services: Services) -> int:
    requests = FileRequests(arguments, services)
    if requests.analysis.document.is_read_only:  # an audit record, which names its own word
        for entry in requests.analysis.puzzles[0].puzzle.theme_words:
            requests.params.setdefault("word", entry.word)
    for result, _ in requests.results_to_show("trace", trace, lambda got: not got["found"]):
        _show_steps(result)
        if "word" in requests.params:
            _show_path(result)
        else:
            _show_words(result)
    return requests.status


def _show_steps(result: Traced) -> None:
    steps = result["steps"]
    rows = [_row(number, step, result["board"]) for number, step in enumerate(steps, 1)]
    print_table(
        [_HEADINGS, *rows], ["bold", *(_STYLES.get(step["operation"], "dim") for step in steps)]
    )
    if result["truncated"]:
        print(f"… cut after {len(steps)} steps; --max-steps shows more.")
    print()


def _show_words(result: Traced) -> None:
    words = [step["word"] for step in result["steps"] if "word" in step]
    if words:
        so_far = " so far" if result["truncated"] else ""
        print(styled(f"Found {counted(len(words), 'word')}{so_far}:", "good"), ", ".join(words))
    elif result["found"]:
        print("The first word comes after the cut.")
    else:
        print(styled("No word is on the board.", "warning"))


def _show_path(result: Traced) -> None:
    print_board(Board.from_spellings(result["board"]), result["witnessTileIndices"])
    print()
    if result["found"]:
        print(styled("Found.", "good"))
    else:
        print(styled("Not found: every path was ruled out.", "warning"))


def _row(number: int, step: TraceStep, board: Sequence[Sequence[str]]) -> list[str]:
    return [
        str(number),
        step["operation"],
        f"({step['row']},{step['column']})",
        str(step["index"]),
        " ".join(map(str, step["visited"])) or "-",
        _with_used_tiles_masked(board, step),
        step["message"],
    ]


def _with_used_tiles_masked(board: Sequence[Sequence[str]], step: TraceStep) -> str:
    width = len(board[0])
    visited = set(step["visited"])
    shown_rows = range(len(board)) if width * len(board) <= _WHOLE_BOARD else [step["row"]]
    return "/".join(
        "".join(
            "#" if index in visited else display_tile(tile)
            for index, tile in enumerate(board[row], row * width)
        )
        for row in shown_rows
    )
