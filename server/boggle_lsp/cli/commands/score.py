"""`boggle-lsp score` scores one board a line.

Its memory does not grow with the input, and it answers a line as soon as that is read.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from io import IncrementalNewlineDecoder

from boggle_lsp.base.encoding import decode_stream
from boggle_lsp.base.json import JsonObject, as_object, encode_json
from boggle_lsp.cli.files import TYPED_NAME, arriving_pieces, display_name, print_problem
from boggle_lsp.cli.flags import add_request, params_from
from boggle_lsp.cli.terminal import FINE, PROGRAM, UNUSABLE, Unusable, printable
from boggle_lsp.cli.typed_boards import is_typed_board
from boggle_lsp.document import kinds
from boggle_lsp.document.parse import MAX_BYTES
from boggle_lsp.engine.backends.encoded import UNSCORED
from boggle_lsp.game.game import Services
from boggle_lsp.requests.dispatch import Context, invoke
from boggle_lsp.requests.score import EachScored, score_each

_ScoredLines = tuple[Sequence[str], EachScored]  # boards as they were written, and their totals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "A file of boards, or one board. The default is standard input."
    parser.add_argument("file", metavar="FILE", nargs="?", default="-", help=about)
    add_request(parser, "score")


def run(arguments: argparse.Namespace, services: Services) -> int:
    params = params_from(arguments)
    is_typed = is_typed_board(arguments.file, as_object(params["settings"]), services)
    name = TYPED_NAME if is_typed else display_name(arguments.file)
    lines = [{1: arguments.file}] if is_typed else arriving_lines(arriving_pieces(arguments.file))
    scorer = _LineScorer(name, params, Context(services))
    for problem in scorer.score([]).setting_problems:
        print_problem(PROGRAM, problem)
    print_all = _print_json if arguments.json else _print_table
    print_all(map(scorer.score_lines, filter(None, map(_boards_among, lines))))
    return UNUSABLE if scorer.has_failed else FINE


def _boards_among(lines: dict[int, str]) -> dict[int, str]:
    return {number: line for number, line in lines.items() if line and not line.startswith("# ")}


class _LineScorer:
    """Scores lines as they arrive, and reports their problems by line number."""

    def __init__(self, name: str, params: JsonObject, context: Context) -> None:
        self._name = name
        self._params = params
        self._context = context
        self._row_above: int | None = None  # the line of the latest board, if that is one row
        self._has_warned_of_rows = False
        self.has_failed = False

    def score(self, boards: list[str]) -> EachScored:
        return invoke("score", score_each, self._params | {"boards": boards}, self._context)

    def score_lines(self, lines: dict[int, str]) -> _ScoredLines:
        numbers, boards = list(lines), list(lines.values())
        scored = self.score(boards)
        for index, problem in scored.board_problems:
            print_problem(f"{self._name}:{numbers[index]}", problem)
        self._warn_of_rows(numbers, {numbers[index] for index in scored.lone_rows})
        self.has_failed |= UNSCORED in scored.scores
        return boards, scored

    def _warn_of_rows(self, numbers: Sequence[int], lone_rows: set[int]) -> None:
        """Warns, once, if two boards in a row have one row each: they may be rows of one board."""
        for number in numbers:
            if number in lone_rows and self._row_above and not self._has_warned_of_rows:
                kind = kinds.ROWS_AS_BOARDS
                print_problem(
                    f"{self._name}:{self._row_above}",
                    {"severity": kind.severity, "message": kind.message, "code": kind.code},
                )
                self._has_warned_of_rows = True
            self._row_above = number if number in lone_rows else None


def _print_table(batches: Iterable[_ScoredLines]) -> None:
    for boards, scored in batches:
        rows = zip(map(printable, boards), scored.scores, scored.word_counts, strict=True)
        lines = [
            f"{shown}\t{score}\t{words}\n" for shown, score, words in rows if score != UNSCORED
        ]
        sys.stdout.write("".join(lines))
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
