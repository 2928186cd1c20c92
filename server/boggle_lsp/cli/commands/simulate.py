"""`boggle-lsp simulate` rolls many boards, and draws how their scores and words are spread."""

import argparse
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, count

from boggle_lsp.base.json import encode_json
from boggle_lsp.base.wording import clip, counted, display_width, padded
from boggle_lsp.cli.files import print_problem
from boggle_lsp.cli.flags import add_request, params_from
from boggle_lsp.cli.progress import run_with_progress
from boggle_lsp.cli.terminal import (
    FINDINGS,
    FINE,
    PROGRAM,
    catching_ctrl_c,
    complain,
    print_board,
    print_columns,
    styled,
)
from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.engine.model.board import Board
from boggle_lsp.game.game import Services
from boggle_lsp.requests.dispatch import Context, invoke
from boggle_lsp.requests.simulate import DEFAULT_COUNT, simulate_until_cancelled
from boggle_lsp.requests.wire_types import Distribution, Simulated

Histogram = Sequence[Sequence[int]]  # values in ascending order, each with its number of boards

_MOST_BARS = 16
_LONGEST_BAR = 40  # columns
_EIGHTHS = " ▏▎▍▌▋▊▉"
_FULL = "█"
_DRAWN_SHARE = 0.995  # the few boards above this share make one last bar


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = f"{parser.description} Ctrl-C prints the odds of the rolls so far."
    add_request(parser, "simulate")


def run(arguments: argparse.Namespace, services: Services) -> int:
    params = params_from(arguments)
    rolling = partial(invoke, "simulate", simulate_until_cancelled, params)
    try:
        with catching_ctrl_c() as cancel:
            result = run_with_progress(rolling, Context(services, cancel=cancel))
    except Cancelled:
        complain("stopped before any board was rolled")
        return FINDINGS
    for problem in result["problems"]:
        print_problem(PROGRAM, problem)
    if result["count"] != (wanted := params.get("count", DEFAULT_COUNT)):
        complain(f"stopped after {result['count']:,} of {wanted:,} rolls")
    if arguments.json:
        print(encode_json(result).decode())
    else:
        _show(result)
    return FINE


def _show(result: Simulated) -> None:
    best = result["best"]
    board = Board.from_spellings(best["board"])
    dice = f"the “{result['dice']}” dice" if "dice" in result else "these dice"
    size = f"{board.topology.height}x{board.topology.width}"
    print(f"{counted(result['count'], 'roll')} of {dice} on {size} (seed {result['seed']})")
    _show_distribution("Points", result["score"])
    _show_distribution("Words", result["wordCount"])
    if result["likeliest"]:
        _show_likeliest(result)
    totals = f"{counted(best['wordCount'], 'word')}, {counted(best['score'], 'point')}"
    print(f"\n{styled('Best roll', 'bold')}: {totals}")
    print_board(board)


def _show_distribution(name: str, distribution: Distribution) -> None:
    histogram = distribution["histogram"]
    mean = distribution["mean"]
    summary = f"mean {mean:,.1f}" if mean >= 10 else f"mean {mean:.3g}"
    summary += f", median {quantile(histogram, 0.5):,}"
    summary += f", from {histogram[0][0]:,} to {histogram[-1][0]:,}"
    print(f"\n{styled(name, 'bold')}: {summary}", *histogram_lines(histogram), sep="\n")


def _show_likeliest(result: Simulated) -> None:
    words = [clip(entry["word"]) for entry in result["likeliest"]]
    shares = [percentage(entry["boards"], result["count"]) for entry in result["likeliest"]]
    width = max(map(display_width, words))
    print(f"\n{styled('Likeliest words', 'bold')}, with their share of the rolls")
    print_columns(
        [f"{padded(word, width)} {share:>6}" for word, share in zip(words, shares, strict=True)]
    )


def quantile(histogram: Histogram, share: float) -> int:
    """Returns the lowest value that so large a share of the boards do not exceed."""
    up_to = list(accumulate(boards for _, boards in histogram))
    return next(histogram[at][0] for at, boards in enumerate(up_to) if boards >= share * up_to[-1])


def percentage(boards: int, total: int) -> str:
    """Writes a share, which reads as none or as all only if it is."""
    if 0 < 1000 * boards < total:
        return "<0.1%"
    return ">99.9%" if 0 < 1000 * (total - boards) < total else f"{boards / total:.1%}"


def histogram_lines(histogram: Histogram) -> list[str]:
    """Returns a line for each range of values: the range, its share of the boards, and its bar."""
    bars = _bars(histogram)
    total = sum(bars.values())
    most = max(bars.values())
    label_width = max(map(len, bars))
    return [
        f"  {label:>{label_width}}  {percentage(boards, total):>6}  {_bar(boards / most)}".rstrip()
        for label, boards in bars.items()
    ]


def _bars(histogram: Histogram) -> dict[str, int]:
    """Groups the values into ranges of one round width."""
    lowest = histogram[0][0]
    highest = quantile(histogram, _DRAWN_SHARE)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(each for each in widths if highest // each - lowest // each < _MOST_BARS)
    starts = range(lowest // width * width, highest + 1, width)
    boards_from: Counter[int] = Counter()
    for value, boards in histogram:
        boards_from[value // width * width] += boards
    bars = {_range_label(start, width): boards_from.pop(start, 0) for start in starts}
    if boards_from:
        bars[f"{starts[-1] + width:,}+"] = boards_from.total()
    return bars


def _range_label(start: int, width: int) -> str:
    return f"{start:,}" if width == 1 else f"{start:,}–{start + width - 1:,}"


def _bar(share: float) -> str:
    whole, eighths = divmod(round(share * _LONGEST_BAR * 8), 8)
    return _FULL * whole + _EIGHTHS[eighths]
