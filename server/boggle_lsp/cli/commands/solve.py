"""`boggle-lsp solve` lists every word, by length."""

import argparse
from collections.abc import Sequence

from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.analysis.services import Services
from boggle_lsp.api.methods.solve import solve_with_paths
from boggle_lsp.api.results import Solved, SolvedWord
from boggle_lsp.base.wording import counted
from boggle_lsp.cli.flags import params_from
from boggle_lsp.cli.requests import PuzzleCommand
from boggle_lsp.cli.terminal import print_board, print_table, print_wrapped, printable, styled
from boggle_lsp.document.board.tiles import display_tile
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of

_RUDE_MARK = "*"


def run(arguments: argparse.Namespace, services: Services) -> int:
    command = PuzzleCommand("solve", solve_with_paths, _show)
    return command.run(arguments, services, params_from(arguments, "solve"))


def _show(result: Solved, analysis: PuzzleAnalysis) -> None:
    print_board(Board.from_spellings(result["board"]))
    groups: dict[tuple[int, int], list[SolvedWord]] = {}
    bonus_words = []
    for entry in result["words"]:
        if "bonus" in entry:
            bonus_words.append(entry)
        else:
            groups.setdefault((len(letters_of(entry["word"])), entry["points"]), []).append(entry)
    for (length, points), entries in sorted(groups.items(), reverse=True):
        about = f"({counted(len(entries), 'word')}, {counted(points, 'point')} each)"
        print(f"\n{styled(counted(length, 'letter'), 'bold')} {styled(about, 'dim')}")
        _print_words(entries)
    if bonus_words:
        about = f"({counted(len(bonus_words), 'word')}, no points)"
        print(f"\n{styled('Bonus', 'bold')} {styled(about, 'dim')}")
        _print_words(sorted(bonus_words, key=lambda entry: -len(letters_of(entry["word"]))))
    if any("rude" in entry for entry in result["words"]):
        advice = (
            " --rude hide leaves those out." if analysis.puzzle.settings.rude == "allow" else ""
        )
        print(styled(f"\n{_RUDE_MARK} marks a rude word.{advice}", "dim"))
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
    totals = f"{result['wordCount']} {words}, {result['score']} {points_noun}"
    if bonus_words:
        totals += f", and {counted(len(bonus_words), 'bonus word')}"
    print("\n" + styled(totals, "good"))


def _print_words(entries: Sequence[SolvedWord]) -> None:
    """Prints words as a paragraph, or one a line where any has a definition."""
    names = [entry["word"] + (_RUDE_MARK if "rude" in entry else "") for entry in entries]
    definitions = [printable(entry.get("definition", "")) for entry in entries]
    if any(definitions):
        print_table([["", *row] for row in zip(names, definitions, strict=True)])
    else:
        print_wrapped(names)
