"""`boggle-lsp witness` draws a word's path, or says why it has none."""

import argparse

from boggle_lsp.cli.flags import PARAM, add_file, add_request
from boggle_lsp.cli.requests import FileRequests
from boggle_lsp.cli.terminal import print_board, styled
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.explanations import describe_word, points_sum
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.game.drawing import route
from boggle_lsp.game.game import Services
from boggle_lsp.requests.wire_types import Witnessed
from boggle_lsp.requests.witness import witness


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument(PARAM + "word", metavar="WORD", help="The word to look for.")
    add_request(parser, "witness")


def run(arguments: argparse.Namespace, services: Services) -> int:
    requests = FileRequests(arguments, services)
    for result, key in requests.results_to_show("witness", witness, lambda got: not got["found"]):
        _show(str(requests.params["word"]), result, key)
    return requests.status


def _show(written: str, result: Witnessed, key: AnswerKey) -> None:
    board = key.board
    word = key.puzzle.word_for(written)
    scoring = key.game.word_rules.scoring
    for number, path in enumerate(_best_first(result)):
        if number:
            print()
        print_board(board, path)
        print(f"\n{styled(word, 'good')}: {route(board, path)}")
        if "points" in result:
            print(points_sum(scoring.breakdown(word, board, path)))
    if not result["found"]:
        print_board(board)
        print("\n" + styled(describe_word(key.analysis, word, Cancel()), "warning"))
    elif result["more"]:
        print(styled("It has more paths; --limit shows them.", "dim"))


def _best_first(result: Witnessed) -> list[list[int]]:
    """Returns as many paths as were asked for, with the best or the tiling's in front."""
    paths = result["paths"]
    best = result.get("bestPath")
    return [best, *(path for path in paths if path != best)][: len(paths)] if best else paths
