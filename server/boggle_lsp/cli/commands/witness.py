import argparse

from boggle_lsp.analysis.describing import describe_word
from boggle_lsp.analysis.diagnostics import route
from boggle_lsp.analysis.study import Study
from boggle_lsp.api.context import Result
from boggle_lsp.cli.requests import flags, run_on_each
from boggle_lsp.cli.terminal import print_board, styled
from boggle_lsp.engine.budget import Cancel


def run(arguments: argparse.Namespace) -> int:
    def show(result: Result, study: Study) -> None:
        board, word = study.puzzle.board, study.puzzle.language.spell(arguments.word.strip())
        assert board is not None
        for number, path in enumerate(result["paths"]):
            print(end="\n" * bool(number))
            print_board(result["board"], path)
            print(f"\n{styled(word, 'good')}: {route(board, path)}")
        if not result["found"]:
            print_board(result["board"])
            print("\n" + styled(describe_word(study, word, Cancel()), "warning"))
        elif result["more"]:
            print(styled("It has more paths; --limit shows them.", "dim"))

    return run_on_each(arguments, "boggle/witness", flags(arguments, "word", "limit"), show, lambda r: not r["found"])
