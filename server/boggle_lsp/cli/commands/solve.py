"""`boggle-lsp solve` lists every word by length, or the best few."""

import argparse
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_lsp.base.wording import counted
from boggle_lsp.cli.flags import add_file, add_request
from boggle_lsp.cli.requests import FileRequests
from boggle_lsp.cli.terminal import (
    Unusable,
    print_board,
    print_columns,
    print_table,
    print_wrapped,
    printable,
    styled,
)
from boggle_lsp.document.board.tiles import display_tile
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.features.explanations import worth_text
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.game.drawing import route
from boggle_lsp.game.game import Services
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.solve import solve
from boggle_lsp.requests.wire_types import Solved, SolvedWord, SolveParams

_RUDE_MARK = "*"


class _Group(NamedTuple):
    """Words under one heading."""

    heading: str
    about: str
    entries: Sequence[SolvedWord]
    shows_points: bool = False


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument(
        "--top", type=int, metavar="N", help="List only the N best words, by points, then length."
    )
    parser.add_argument("--paths", action="store_true", help="Give each word's best path.")
    add_request(parser, "solve")


def run(arguments: argparse.Namespace, services: Services) -> int:
    top: int | None = arguments.top
    if top is not None and top < 0:
        raise Unusable(f"--top must be 0 or more, not {top}.")

    def solve_top(params: SolveParams, context: Context) -> Solved:
        solved = solve(params, context)
        if top is not None:  # the totals still count every word
            solved["words"] = sorted(solved["words"], key=_rank)[:top]
        return solved

    requests = FileRequests(arguments, services)
    for result, key in requests.results_to_show("solve", solve_top):
        _show(result, key, arguments)
    return requests.status


def _show(result: Solved, key: AnswerKey, arguments: argparse.Namespace) -> None:
    board = key.board
    words = result["words"]
    print_board(board)
    if arguments.top is None:
        for group in _groups(words, key):
            _print_group(group, board, arguments)
    elif words:
        best = _Group(f"Top {len(words):,}", "by points", words, shows_points=True)
        _print_group(best, board, arguments)
    if any("rude" in entry for entry in words):
        advice = " --rude hide leaves those out." if key.puzzle.settings.rude == "allow" else ""
        print(styled(f"\n{_RUDE_MARK} marks a rude word.{advice}", "dim"))
    if "tileUse" in result:
        _print_by_tile("Words through each tile", result["tileUse"], result["board"])
        _print_by_tile("Words that start at each tile", result["tileStarts"], result["board"])
    print("\n" + styled(_totals(result), "good"))


def _print_group(group: _Group, board: Board, arguments: argparse.Namespace) -> None:
    """Prints words as a paragraph, in columns with their points, or else one a line."""
    heading, about, entries, shows_points = group
    print(f"\n{styled(heading, 'bold')} {styled(f'({about})', 'dim')}")
    names = [entry["word"] + (_RUDE_MARK if "rude" in entry else "") for entry in entries]
    definitions = [printable(entry.get("definition", "")) for entry in entries]
    if arguments.paths or arguments.top or any(definitions):
        columns = [[""] * len(entries), names]
        if shows_points:
            columns.append([worth_text(each["points"], "bonus" in each) for each in entries])
        if arguments.paths:
            paths = (each.get("bestPath", each["witnessTileIndices"]) for each in entries)
            columns.append([route(board, path) for path in paths])
        print_table(list(zip(*columns, definitions, strict=True)))
    elif shows_points:
        pairs = zip(names, entries, strict=True)
        print_columns([f"{name} {entry['points']}" for name, entry in pairs])
    else:
        print_wrapped(names)


def _length(entry: SolvedWord) -> int:
    return len(letters_of(entry["word"]))


def _rank(entry: SolvedWord) -> tuple[int, bool, int]:
    return -entry["points"], "bonus" in entry, -_length(entry)


def _groups(words: Sequence[SolvedWord], key: AnswerKey) -> Iterator[_Group]:
    """Yields a theme that stands apart, then the others by length, and then the bonus words."""
    puzzle = key.puzzle
    theme = {entry.word for entry in key.game.goal.tiled_words(puzzle)}
    theme_words = [entry for entry in words if entry["word"] in theme]
    bonus_words = []
    by_length: dict[int, list[SolvedWord]] = {}
    for entry in (entry for entry in words if entry["word"] not in theme):
        if "bonus" in entry:
            bonus_words.append(entry)
        else:
            by_length.setdefault(_length(entry), []).append(entry)
    if theme_words:
        spangram = f", with the spangram {puzzle.spangram.word}" if puzzle.spangram else ""
        yield _Group("Theme", counted(len(theme_words), "word") + printable(spangram), theme_words)
    follows_path = key.game.word_rules.scoring.follows_path(key.board)
    for length, entries in sorted(by_length.items(), reverse=True):
        about = counted(len(entries), "word")
        if not follows_path:
            about += f", {counted(entries[0]['points'], 'point')} each"
        yield _Group(counted(length, "letter"), about, sorted(entries, key=_rank), follows_path)
    if bonus_words:
        about = f"{counted(len(bonus_words), 'word')}, no points"
        yield _Group("Bonus", about, sorted(bonus_words, key=_rank))


def _print_by_tile(heading: str, counts: Sequence[int], rows: Sequence[Sequence[str]]) -> None:
    print(f"\n{styled(heading, 'bold')}")
    uses = iter(counts)
    print_table([["", *(f"{display_tile(tile)} {next(uses)}" for tile in row)] for row in rows])


def _totals(result: Solved) -> str:
    words = "word" if result["wordCount"] == 1 else "words"
    points = "point" if result["score"] == 1 else "points"
    totals = f"{result['wordCount']} {words}, {result['score']} {points}"
    if result["bonusCount"]:
        totals += f", and {counted(result['bonusCount'], 'bonus word')}"
    return totals
