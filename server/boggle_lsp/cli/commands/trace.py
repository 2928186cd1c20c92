import argparse
from collections.abc import Sequence

from boggle_lsp.analysis.study import Study
from boggle_lsp.api.context import Result
from boggle_lsp.cli.requests import flags, run_on_each
from boggle_lsp.cli.terminal import print_board, print_table, styled

_HEADINGS = ["step", "operation", "position", "index", "visited", "board", "what happened"]
_STYLES = {"match": "", "found": "good", "backtrack": "warning"}
_WHOLE_BOARD = 64  # tiles; of a bigger board, only the row of the step is shown


def run(arguments: argparse.Namespace) -> int:
    params = flags(arguments, "word", "order", "max_steps")
    return run_on_each(arguments, "boggle/trace", params, _show, lambda result: not result["found"])


def _masked(rows: Sequence[Sequence[str]], step: Result) -> str:
    width, visited = len(rows[0]), set(step["visited"])
    shown = range(len(rows)) if width * len(rows) <= _WHOLE_BOARD else [step["row"]]
    return "/".join(
        "".join("#" if row * width + column in visited else tile.capitalize() for column, tile in enumerate(rows[row]))
        for row in shown
    )


def _show(result: Result, study: Study) -> None:
    board, steps = result["board"], result["steps"]
    rows = [
        [
            str(number),
            step["operation"],
            f"({step['row']},{step['column']})",
            str(step["index"]),
            " ".join(map(str, step["visited"])) or "-",
            _masked(board, step),
            step["message"],
        ]
        for number, step in enumerate(steps, 1)
    ]
    print_table([_HEADINGS, *rows], ["bold", *(_STYLES.get(step["operation"], "dim") for step in steps)])
    if result["truncated"]:
        print(f"… cut after {len(steps)} steps; --max-steps shows more.")
    print()
    print_board(board, result["witnessTileIndices"])
    print(
        "\n"
        + (styled("Found.", "good") if result["found"] else styled("Not found: every path was ruled out.", "warning"))
    )
