"""`boggle-lsp score` scores one board a line.

Its memory does not grow with the input, and it answers a line as soon as that is read.
"""

import argparse
import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from boggle_lsp.analysis.services import Services
from boggle_lsp.api.context import Context
from boggle_lsp.api.dispatch import invoke
from boggle_lsp.api.errors import Refusal
from boggle_lsp.api.methods.score import EachScored, score_each
from boggle_lsp.base.files import Unreadable
from boggle_lsp.cli.files import STANDARD_INPUT, display_name
from boggle_lsp.cli.flags import params_from, settings_from
from boggle_lsp.cli.lines import arriving_lines
from boggle_lsp.cli.terminal import FINE, UNUSABLE, Unusable, printable, problem_line
from boggle_lsp.engine.search.batches import UNSCORED


class _ScoredLines(NamedTuple):
    boards: Sequence[str]
    scored: EachScored


def run(arguments: argparse.Namespace, services: Services) -> int:
    params = {"settings": settings_from(arguments), **params_from(arguments, "score")}
    name = display_name(arguments.file)

    def score(boards: list[str]) -> EachScored:
        return invoke("score", score_each, params | {"boards": boards}, Context(services))

    try:
        for problem in score([]).setting_problems:
            print(problem_line("boggle-lsp", problem), file=sys.stderr)
        with open(0 if arguments.file == STANDARD_INPUT else arguments.file, "rb") as stream:
            scorer = _LineScorer(name, score)
            batches = scorer.batches(arriving_lines(stream))
            (_print_json if arguments.json else _print_table)(batches)
    except Refusal as refusal:
        raise Unusable(refusal.message) from None
    except OSError as error:
        raise Unusable(f"{name} cannot be read: {Unreadable.because(error)}.") from None
    return UNUSABLE if scorer.has_failed else FINE


class _LineScorer:
    """Scores lines as they arrive, and reports their problems by line number."""

    def __init__(self, name: str, score: Callable[[list[str]], EachScored]) -> None:
        self._name = name
        self._score = score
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
                print(problem_line(f"{self._name}:{numbers[index]}", problem), file=sys.stderr)
            self.has_failed |= UNSCORED in scored.scores
            yield _ScoredLines(texts, scored)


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
        sys.stdout.write('{"scores": [')
        separator = ""
        for _, scored in batches:
            for values, target in ((scored.scores, sys.stdout), (scored.word_counts, word_counts)):
                pairs = zip(scored.scores, values, strict=True)
                items = json.dumps([None if score == UNSCORED else value for score, value in pairs])
                target.write(separator + items[1:-1])
            separator = ", "
            sys.stdout.flush()
        sys.stdout.write('], "wordCounts": [')
        word_counts.seek(0)
        shutil.copyfileobj(word_counts, sys.stdout)
        print("]}")
