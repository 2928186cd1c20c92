"""`boggle-lsp solve` lists every word, by length."""

import argparse

from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.analysis.services import Services
from boggle_lsp.api.methods.solve import solve_with_paths
from boggle_lsp.api.results import Solved, SolvedWord
from boggle_lsp.base.wording import counted
from boggle_lsp.cli.flags import params_from
from boggle_lsp.cli.requests import PuzzleCommand
from boggle_lsp.cli.terminal import print_board, print_table, print_wrapped, styled
from boggle_lsp.document.board.tiles import display_tile
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of


def run(arguments: argparse.Namespace, services: Services) -> int:
    command = PuzzleCommand("solve", solve_with_paths, _show)
    return command.run(arguments, services, params_from(arguments, "solve"))


def _show(result: Solved, analysis: PuzzleAnalysis) -> None:
    print_board(Board.from_spellings(result["board"]))
    groups: dict[tuple[int, int], list[SolvedWord]] = {}
    for entry in result["words"]:
        groups.setdefault((len(letters_of(entry["word"])), entry["points"]), []).append(entry)
    for (length, points), entries in sorted(groups.items(), reverse=True):
        about = f"({counted(len(entries), 'word')}, {counted(points, 'point')} each)"
        print(f"\n{styled(counted(length, 'letter'), 'bold')} {styled(about, 'dim')}")
        print_wrapped(entry["word"] for entry in entries)
    if "tileUse" in result:
        print(f"\n{styled('Words through each tile', 'bold')}")
        uses = iter(result["tileUse"])
        print_table(
            [
                ["", *(f"{display_tile(tile)} {next(uses)}" for tile in row)]
                for row in result["board"]
            ]
        )
    words = "word" if result["wordCount"] == 1 else "words"
    points_noun = "point" if result["score"] == 1 else "points"
    print("\n" + styled(f"{result['wordCount']} {words}, {result['score']} {points_noun}", "good"))
