"""`boggle-lsp simulate` rolls many boards, and draws how their scores and words are spread."""

import argparse
import json
import sys
from functools import partial

from boggle_lsp.analysis.services import Services
from boggle_lsp.api.context import Context
from boggle_lsp.api.dispatch import invoke
from boggle_lsp.api.errors import Refusal
from boggle_lsp.api.methods.simulate import DEFAULT_COUNT, simulate_until_cancelled
from boggle_lsp.api.results import Distribution, Simulated
from boggle_lsp.base.columns import display_width, padded
from boggle_lsp.base.wording import clip, counted
from boggle_lsp.cli.common_arguments import add_request
from boggle_lsp.cli.flags import params_from, settings_from
from boggle_lsp.cli.histogram import histogram_lines, percentage, quantile
from boggle_lsp.cli.problems import problem_line
from boggle_lsp.cli.progress import run_with_progress
from boggle_lsp.cli.terminal import (
    FINDINGS,
    FINE,
    Unusable,
    catching_ctrl_c,
    complain,
    print_board,
    print_columns,
    styled,
)
from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.engine.model.board import Board


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "A LIST is split by commas. Ctrl-C prints the odds of the rolls so far."
    add_request(parser, "simulate")


def run(arguments: argparse.Namespace, services: Services) -> int:
    params = {"settings": settings_from(arguments), **params_from(arguments, "simulate")}
    rolling = partial(invoke, "simulate", simulate_until_cancelled, params)
    try:
        with catching_ctrl_c() as cancel:
            result = run_with_progress(rolling, Context(services, cancel=cancel))
    except Refusal as refusal:
        raise Unusable(refusal.message) from None
    except Cancelled:
        complain("stopped before any board was rolled")
        return FINDINGS
    for problem in result["problems"]:
        print(problem_line("boggle-lsp", problem), file=sys.stderr)
    wanted = arguments.count or DEFAULT_COUNT
    if result["count"] < wanted:
        complain(f"stopped after {result['count']:,} of {wanted:,} rolls")
    if arguments.json:
        print(json.dumps(result))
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
    if not result["likeliest"]:
        return
    words = [clip(entry["word"]) for entry in result["likeliest"]]
    shares = [percentage(entry["boards"], result["count"]) for entry in result["likeliest"]]
    width = max(map(display_width, words))
    print(f"\n{styled('Likeliest words', 'bold')}, with their share of the rolls")
    print_columns(
        [f"{padded(word, width)} {share:>6}" for word, share in zip(words, shares, strict=True)]
    )
