"""`boggle-lsp witness` draws a word's path, or says why it has none."""

import argparse
from functools import partial

from boggle_lsp.cli.flags import add_file, add_request, params_from
from boggle_lsp.cli.requests import PuzzleCommand
from boggle_lsp.cli.terminal import print_board, styled
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.features.explanations import points_sum
from boggle_lsp.features.messages import describe_word
from boggle_lsp.game.drawing import route
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.services import Services
from boggle_lsp.requests.wire_types import Witnessed
from boggle_lsp.requests.witness import witness


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("word", metavar="WORD")
    add_request(parser, "witness")


def run(arguments: argparse.Namespace, services: Services) -> int:
    command = PuzzleCommand(
        "witness", witness, partial(_show, arguments.word), lambda result: not result["found"]
    )
    return command.run(
        arguments, services, {"word": arguments.word, **params_from(arguments, "witness")}
    )


def _show(written: str, result: Witnessed, analysis: PuzzleAnalysis) -> None:
    board = analysis.puzzle.board or Board.from_spellings(result["board"])
    word = analysis.puzzle.language.spell(written.strip())
    scoring = analysis.puzzle.word_rules.scoring
    for number, path in enumerate(_best_first(result)):
        if number:
            print()
        print_board(board, path)
        print(f"\n{styled(word, 'good')}: {route(board, path)}")
        if "points" in result:
            print(points_sum(scoring.breakdown(word, board, path)))
    if not result["found"]:
        print_board(board)
        print("\n" + styled(describe_word(analysis, word, Cancel()), "warning"))
    elif result["more"]:
        print(styled("It has more paths; --limit shows them.", "dim"))


def _best_first(result: Witnessed) -> list[list[int]]:
    """Returns as many paths as were asked for, with the best or the tiling's in front."""
    paths = result["paths"]
    best = result.get("bestPath")
    return [best, *(path for path in paths if path != best)][: len(paths)] if best else paths
