"""`boggle-lsp score` scores one board a line.

Its memory does not grow with the input, and it answers a line as soon as that is read.

JOINED: Reads the lines of a stream as they arrive, in any encoding that a puzzle's file may have.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import IncrementalNewlineDecoder
from typing import NamedTuple

from boggle_lsp.base.encoding import decode_stream
from boggle_lsp.base.json_writing import encode_json
from boggle_lsp.cli.files import TYPED_NAME, arriving_pieces, display_name, problem_line
from boggle_lsp.cli.flags import add_request, params_from, settings_from
from boggle_lsp.cli.terminal import FINE, UNUSABLE, Unusable, printable
from boggle_lsp.cli.typed_boards import is_typed_board
from boggle_lsp.document import kinds
from boggle_lsp.document.parse import MAX_BYTES
from boggle_lsp.engine.search.batches import UNSCORED
from boggle_lsp.game.services import Services
from boggle_lsp.requests.dispatch import Context, invoke
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.score import EachScored, score_each
from boggle_lsp.requests.wire_types import Problem

_ROWS_AS_BOARDS: Problem = {
    "code": kinds.ROWS_AS_BOARDS.code,
    "severity": kinds.ROWS_AS_BOARDS.severity,
    "message": kinds.ROWS_AS_BOARDS.message,
}


class _ScoredLines(NamedTuple):
    boards: Sequence[str]
    scored: EachScored


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        default="-",
        help="read them from this file instead, or score this one board",
    )
    add_request(parser, "score")


def run(arguments: argparse.Namespace, services: Services) -> int:
    settings = settings_from(arguments)
    params = {"settings": settings, **params_from(arguments, "score")}
    is_typed = is_typed_board(arguments.file, settings, services)
    name = TYPED_NAME if is_typed else display_name(arguments.file)

    def score(boards: list[str]) -> EachScored:
        return invoke("score", score_each, params | {"boards": boards}, Context(services))

    try:
        for problem in score([]).setting_problems:
            print(problem_line("boggle-lsp", problem), file=sys.stderr)
        scorer = _LineScorer(name, score)
        batches = scorer.batches(
            [{1: arguments.file}] if is_typed else arriving_lines(arriving_pieces(arguments.file))
        )
        (_print_json if arguments.json else _print_table)(batches)
    except Refusal as refusal:
        raise Unusable(refusal.message) from None
    return UNUSABLE if scorer.has_failed else FINE


class _LineScorer:
    """Scores lines as they arrive, and reports their problems by line number."""

    def __init__(self, name: str, score: Callable[[list[str]], EachScored]) -> None:
        self._name = name
        self._score = score
        self._grid_watch = _GridWatch()
        self.has_failed = False

    def batches(self, arrivals: Iterable[dict[int, str]]) -> Iterator[_ScoredLines]:
        for lines in arrivals:
            boards = {
                number: line for number, line in lines.items() if line and not line.startswith("# ")
            }
            if not boards:
                continue
            numbers, texts = list(boards), list(boards.values())
            scored = self._score(texts)
            for index, problem in scored.board_problems:
                self._report(numbers[index], problem)
            if first_row := self._grid_watch.first_row(numbers, scored.lone_rows):
                self._report(first_row, _ROWS_AS_BOARDS)
            self.has_failed |= UNSCORED in scored.scores
            yield _ScoredLines(texts, scored)

    def _report(self, line_number: int, problem: Problem) -> None:
        print(problem_line(f"{self._name}:{line_number}", problem), file=sys.stderr)


class _GridWatch:
    """Notices two boards in a row that have one row each, since they may be rows of one board."""

    def __init__(self) -> None:
        self._row_above: int | None = None  # the line of the latest board, if that is one row
        self._has_noticed = False

    def first_row(self, line_numbers: Sequence[int], lone_rows: Sequence[int]) -> int | None:
        """Takes the lines of the next boards. It returns a line only for the first such pair."""
        if self._has_noticed or not lone_rows:
            self._row_above = None
            return None
        row_lines = {line_numbers[index] for index in lone_rows}
        for number in line_numbers:
            if number in row_lines and self._row_above:
                self._has_noticed = True
                return self._row_above
            self._row_above = number if number in row_lines else None
        return None


def _print_table(batches: Iterable[_ScoredLines]) -> None:
    for boards, scored in batches:
        rows = zip(boards, scored.scores, scored.word_counts, strict=True)
        sys.stdout.writelines(
            f"{printable(board)}\t{score}\t{words}\n"
            for board, score, words in rows
            if score != UNSCORED
        )
        sys.stdout.flush()


def _print_json(batches: Iterable[_ScoredLines]) -> None:
    """Prints one object. The word counts wait in a temporary file until the scores are done."""
    with tempfile.SpooledTemporaryFile(1 << 16, "w+") as word_counts:
        opening = '{"scores":['  # held back, so that an unreadable file prints nothing
        separator = ""
        for _, scored in batches:
            sys.stdout.write(opening)
            opening = ""
            for values, target in ((scored.scores, sys.stdout), (scored.word_counts, word_counts)):
                pairs = zip(scored.scores, values, strict=True)
                items = [None if score == UNSCORED else value for score, value in pairs]
                target.write(separator + encode_json(items)[1:-1].decode())
            separator = ","
            sys.stdout.flush()
        sys.stdout.write(opening + '],"wordCounts":[')
        word_counts.seek(0)
        shutil.copyfileobj(word_counts, sys.stdout)
        print("]}")


def arriving_lines(pieces: Iterator[bytes]) -> Iterator[dict[int, str]]:
    """Yields the whole lines that have come so far, stripped, by line number.

    Bytes that are not text become replacement characters.
    """
    newlines = IncrementalNewlineDecoder(None, translate=True)
    number = 1
    unfinished = ""
    for text in decode_stream(pieces):
        *lines, unfinished = (unfinished + newlines.decode(text)).split("\n")
        if len(unfinished) > MAX_BYTES:
            raise Unusable(
                f"line {number + len(lines)} is longer than the limit of {MAX_BYTES >> 20} MB."
            )
        yield dict(enumerate(map(str.strip, lines), number))
        number += len(lines)
    yield {number: unfinished.strip()}
