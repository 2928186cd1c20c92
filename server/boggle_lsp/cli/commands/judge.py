"""`boggle-lsp judge` gives each candidate's points or says why it fails, and totals the players."""

import argparse
from collections.abc import Iterable, Sequence

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.cli.flags import PARAM, add_file, add_request
from boggle_lsp.cli.requests import FileRequests
from boggle_lsp.cli.terminal import print_board, print_table, printable, styled
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.features.explanations import flags_text, points_text, worth_text
from boggle_lsp.features.lenses import RoundScores, standings
from boggle_lsp.game.game import Services
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.requests.check import check_source
from boggle_lsp.requests.wire_types import Candidate, Checked, PartialResult, PlayerScore

_STYLES = {None: "", "shared": "dim"}  # by reason; any other is a warning


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("words", metavar="WORD", nargs="*", help="Judge these, not the file's own.")
    about = "Say what each word means, where known."
    parser.add_argument(
        "--definitions", dest=PARAM + "definitions", action="store_true", help=about
    )
    add_request(parser, None)


def run(arguments: argparse.Namespace, services: Services) -> int:
    requests = FileRequests(arguments, services)
    judges_own = not arguments.words
    if not judges_own:
        requests.params["words"] = arguments.words

    def is_faulty(result: Checked) -> bool:
        lacks_tiling = judges_own and result.get("tiling") is False
        return lacks_tiling or any(map(_fails, result["candidates"]))

    scores: dict[int, RoundScores] = {}
    for result, key in requests.results_to_show("check", check_source, is_faulty, _show_part):
        _print_candidates(result["candidates"], key.analysis)
        _print_totals(result["candidates"], result["players"])
        if judges_own:
            _print_broken_rules(result, key.analysis)
            scores[key.analysis.index] = {each["name"]: each["score"] for each in result["players"]}
    if scores and arguments.index is None:
        _print_standings(scores, requests.analysis.puzzles)
    return requests.status


def _print_broken_rules(result: Checked, analysis: PuzzleAnalysis) -> None:
    """Says why, for each rule that the result has a verdict on."""
    for rule in analysis.game.rules:
        for fault in rule.diagnose(analysis, Cancel()) if rule.key in result else ():
            print(styled(printable(fault.message), "warning"))


def _print_standings(scores: dict[int, RoundScores], puzzles: Iterable[PuzzleAnalysis]) -> None:
    """Prints the totals of several rounds. A round that was refused leaves them unknown."""
    rounds = [
        scores.get(each.index) or dict.fromkeys(each.puzzle.players)
        for each in puzzles
        if each.puzzle.players
    ]
    if len(rounds) < 2:
        return
    print(f"\n{styled(f'After {len(rounds):,} rounds', 'bold')}\n")
    rows = []
    for player in standings(rounds):
        terms = " + ".join("?" if points is None else str(points) for points in player.points)
        rows.append([printable(player.name), points_text(player.total), f"({terms})"])
    print_table(rows, ["good"] * len(rows))


def _fails(candidate: Candidate) -> bool:
    """Whether the word is wrong. A shared word is a good one that does not score."""
    return candidate["reason"] not in (None, "shared")


def _show_part(partial: PartialResult, analysis: PuzzleAnalysis) -> None:
    """Shows the verdicts that were reached before the budget ran out."""
    if settled := partial.get("candidates"):
        _print_candidates(settled, analysis)
        _print_totals(settled, [])


def _print_candidates(candidates: Sequence[Candidate], analysis: PuzzleAnalysis) -> None:
    if analysis.puzzle.board:
        print_board(analysis.puzzle.board)
    lists: dict[str | None, list[Candidate]] = {}
    for candidate in candidates:
        lists.setdefault(candidate["player"], []).append(candidate)
    for player, own in lists.items():
        print("" if player is None else "\n" + styled(printable(player), "bold"))
        styles = [_STYLES.get(each["reason"], "warning") for each in own]
        print_table(list(map(_row, own)), styles)
        sentences = dict.fromkeys(each.get("explanation") for each in own if _fails(each))
        if lines := [f"  {printable(sentence)}" for sentence in sentences if sentence]:
            print("", *lines, sep="\n")
    print()


def _row(candidate: Candidate) -> list[str]:
    flags = flags_text(
        candidate["lengthMeetsCallerPolicy"],
        candidate["foundNonreusingTilePath"],
        candidate["inDictionary"],
    )
    meaning = candidate.get("clue") or candidate.get("definition", "")
    notes = ["(rude)" if "rude" in candidate else "", printable(meaning)]
    word = candidate["word"] if is_word(candidate["spelling"]) else candidate["spelling"]
    outcome = candidate["reason"] or worth_text(candidate["points"], "bonus" in candidate)
    return ["", clip(word), flags, outcome, " ".join(filter(None, notes))]


def _print_totals(candidates: Sequence[Candidate], players: Sequence[PlayerScore]) -> None:
    if players:
        ranked = sorted(players, key=lambda player: -player["score"])
        rows = [[printable(player["name"]), points_text(player["score"])] for player in ranked]
        print_table(rows, ["good"] * len(rows))
    elif candidates:
        valid = [candidate for candidate in candidates if candidate["reason"] is None]
        bonus_count = sum("bonus" in candidate for candidate in valid)
        points = sum(candidate["points"] for candidate in candidates)
        totals = f"{len(valid) - bonus_count} of {len(candidates)} score: {points_text(points)}"
        if bonus_count:
            totals += f", and {counted(bonus_count, 'bonus word')}"
        print(styled(totals, "good"))
    else:
        print("There are no words to judge. List them under words:, or after the file's name.")
