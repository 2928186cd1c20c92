"""`boggle-lsp move` judges the very tiles that a player touched."""

import argparse
import re

from boggle_lsp.base.wording import clip
from boggle_lsp.cli.flags import add_file, add_request
from boggle_lsp.cli.requests import FileRequests
from boggle_lsp.cli.terminal import Unusable, print_board, printable, styled
from boggle_lsp.engine.model.board import Board
from boggle_lsp.features.explanations import worth_text
from boggle_lsp.game.drawing import route
from boggle_lsp.game.game import Services
from boggle_lsp.requests.move import move
from boggle_lsp.requests.wire_types import Moved

_TILE_NUMBER = re.compile(r"-?[0-9]{1,9}")
_NOT_DRAWN = ("no-such-tile", "tile-reused")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    about = "A tile's number, counted along the rows from 0. Commas may separate several."
    parser.add_argument("tiles", metavar="TILE", nargs="+", help=about)
    add_request(parser, "move")


def run(arguments: argparse.Namespace, services: Services) -> int:
    tiles = _tile_numbers(" ".join(arguments.tiles))
    requests = FileRequests(arguments, services)
    requests.params["tiles"] = tiles
    for result, key in requests.results_to_show("move", move, lambda got: bool(got["reason"])):
        _show(tiles, result, key.board)
    return requests.status


def _tile_numbers(text: str) -> list[int]:
    items = text.replace(",", " ").split() or [text]
    for item in items:
        if not _TILE_NUMBER.fullmatch(item):
            raise Unusable(f"a tile must be a number, counted from 0, not “{clip(item)}”.")
    return [int(item) for item in items]


def _show(tiles: list[int], result: Moved, board: Board) -> None:
    path = [] if result["reason"] in _NOT_DRAWN else tiles
    print_board(board, path)
    print()
    if path:
        print(f"{styled(clip(result['word'], 200), 'bold')}: {route(board, path)}")
    if result["reason"]:
        print(styled(printable(f"{result['explanation']} [{result['reason']}]"), "warning"))
    else:
        worth = result["sum"] or worth_text(result["points"], "bonus" in result)
        print(styled(worth + (" (rude)" if "rude" in result else ""), "good"))
