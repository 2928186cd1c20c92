import argparse

from boggle_lsp.analysis.lenses import flags_text, points_text
from boggle_lsp.analysis.study import Study
from boggle_lsp.api.context import Result
from boggle_lsp.cli.requests import run_on_each
from boggle_lsp.cli.terminal import print_board, print_table, safe, styled
from boggle_lsp.document.problems import clip


def run(arguments: argparse.Namespace) -> int:
    params = {"words": arguments.words} if arguments.words else {}
    return run_on_each(arguments, "boggle/check", params, _show, lambda result: any(map(_fails, result["candidates"])))


def _fails(candidate: Result) -> bool:
    """A shared word is a good word that does not score."""
    return candidate["reason"] not in (None, "shared")


def _row(candidate: Result) -> list[str]:
    flags = flags_text(
        candidate["lengthMeetsCallerPolicy"], candidate["foundNonreusingTilePath"], candidate["inDictionary"]
    )
    return ["", clip(candidate["word"]), flags, candidate["reason"] or points_text(candidate["points"])]


def _show(result: Result, study: Study) -> None:
    if study.puzzle.board:
        print_board(study.puzzle.board.rows())
    lists: dict[str | None, list[Result]] = {}
    for candidate in result["candidates"]:
        lists.setdefault(candidate["player"], []).append(candidate)
    for player, candidates in lists.items():
        print("" if player is None else "\n" + styled(safe(player), "bold"))
        print_table(
            [_row(c) for c in candidates],
            ["warning" if _fails(c) else "dim" if c["reason"] else "" for c in candidates],
        )
    print()
    if result["players"]:
        ranked = sorted(result["players"], key=lambda player: -player["score"])
        print_table([[safe(player["name"]), points_text(player["score"])] for player in ranked], ["good"] * len(ranked))
    elif candidates := result["candidates"]:
        scoring = sum(candidate["reason"] is None for candidate in candidates)
        print(
            styled(f"{scoring} of {len(candidates)} score: {points_text(sum(c['points'] for c in candidates))}", "good")
        )
    else:
        print("There are no words to judge. List them under words:, or after the file's name.")
