import argparse

from boggle_lsp.analysis.study import Study
from boggle_lsp.api.context import Result
from boggle_lsp.cli.requests import flags, run_on_each
from boggle_lsp.cli.terminal import print_board, print_table, print_wrapped, styled
from boggle_lsp.document.problems import counted
from boggle_lsp.engine.letters import letters_of


def run(arguments: argparse.Namespace) -> int:
    return run_on_each(arguments, "boggle/solve", flags(arguments, "tile_use"), _show)


def _show(result: Result, study: Study) -> None:
    print_board(result["board"])
    by_length: dict[int, list[Result]] = {}
    for entry in result["words"]:
        by_length.setdefault(len(letters_of(entry["word"])), []).append(entry)
    for length, entries in sorted(by_length.items(), reverse=True):
        about = f"{counted(len(entries), 'word')}, {counted(entries[0]['points'], 'point')} each"
        print(f"\n{styled(counted(length, 'letter'), 'bold')} {styled(f'({about})', 'dim')}")
        print_wrapped(entry["word"] for entry in entries)
    if use := result.get("tileUse"):
        print(f"\n{styled('Words through each tile', 'bold')}")
        users = iter(use)
        print_table([["", *(f"{tile.capitalize()} {next(users)}" for tile in row)] for row in result["board"]])
    words = "word" if result["wordCount"] == 1 else "words"
    print(
        "\n" + styled(f"{result['wordCount']} {words}, {result['score']} point{'s' * (result['score'] != 1)}", "good")
    )
