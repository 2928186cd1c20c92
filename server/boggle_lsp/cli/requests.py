"""Runs a request on each puzzle of a file, and prints the problems that come with the results."""

import argparse
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from boggle_lsp.base.json import JsonObject, as_object, encode_json
from boggle_lsp.cli.files import PuzzleFile, problem_line
from boggle_lsp.cli.flags import params_from
from boggle_lsp.cli.terminal import FINDINGS, FINE, PROGRAM, UNUSABLE, printable, styled
from boggle_lsp.cli.typed_boards import read_file_or_board
from boggle_lsp.document import kinds
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.game import Services
from boggle_lsp.game.list_files import file_for, list_setting
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.requests.dispatch import Context, invoke
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.wire_types import PartialResult, Problem, SourceReport

P = TypeVar("P")
R = TypeVar("R", bound=SourceReport)

_LIST_REMARKS = (kinds.ENTRIES_SKIPPED.code, kinds.WORD_LIST_DOUBT.code)


class FileRequests:
    """The requests of one command: its file, the params of its flags, and its exit status so far.

    Where the command has no file, `source` is None and `analysis` is that of an empty text.
    """

    def __init__(self, arguments: argparse.Namespace, services: Services) -> None:
        self.params = params_from(arguments)
        settings = as_object(self.params["settings"])
        self.status = FINE
        self._wants_json: bool = arguments.json
        self._printed: set[Hashable] = set()
        self.source: PuzzleFile | None = None
        if arguments.file is None:
            self.analysis = DocumentAnalysis("", services, overrides=settings)
        else:
            self.source = read_file_or_board(arguments.file, settings, services)
            self.analysis = self.source.analysis(services, settings)
        self.indices: Iterable[int] = range(self.analysis.document.puzzle_count)
        if self.source and arguments.index is not None:
            self.indices = [arguments.index]
        self._name = self.source.name if self.source else PROGRAM
        self.context = Context(services, {self._name: self.analysis})

    def params_for(self, index: int | None) -> JsonObject:
        """Returns the params for one of the puzzles, or else for the whole file."""
        params = self.params | ({"textDocument": {"uri": self._name}} if self.source else {})
        return params | ({"index": index} if self.source and index is not None else {})

    def results_to_show(
        self,
        method: str,
        function: Callable[[P, Context], R],
        is_finding: Callable[[R], bool] = lambda result: False,
        show_partial: Callable[[PartialResult, PuzzleAnalysis], None] | None = None,
    ) -> Iterator[tuple[R, AnswerKey]]:
        """Yields each puzzle's result and key, once its problems and its heading are printed.

        It goes on past a puzzle that is refused. Under `--json` it prints the results instead.
        """
        has_shown = False
        for index in self.indices:
            try:
                result = invoke(method, function, self.params_for(index), self.context)
            except Refusal as refusal:
                self.print_refusal(refusal, index)
                if show_partial and refusal.code == "search-exhausted" and not self._wants_json:
                    show_partial(refusal.data, self.analysis.puzzles[index])
                continue
            self.print_problems(result["problems"], index)
            if is_finding(result):
                self.status = max(self.status, FINDINGS)
            if self._wants_json:
                print(encode_json(result).decode())
            else:
                _print_heading(self.analysis.puzzles[index], after_another=has_shown)
                yield result, AnswerKey(self.analysis.puzzles[index], self.context.cancel)
                has_shown = True

    def print_refusal(self, refusal: Refusal, index: int) -> None:
        """Prints why the request for a puzzle was refused, which makes the command fail."""
        self.status = UNUSABLE
        problems = refusal.data["problems"]
        self.print_problems(problems, index)
        if all(problem["message"] != refusal.message for problem in problems):
            cause: Problem = {"severity": "error", "message": refusal.message, "code": refusal.code}
            self.print_problems([cause], index)

    def print_problems(self, problems: Iterable[Problem], index: int) -> None:
        """Prints a puzzle's problems on standard error, but for those that were printed before."""
        sys.stdout.flush()
        positions = self.analysis.positions if self.source else None
        for problem in problems:
            line = problem_line(self._name, problem, positions)
            said: Hashable = line
            if self.source and problem["code"] in _LIST_REMARKS:
                # Each puzzle may name the same list, so the list counts and not the place.
                message = problem["message"]
                said = (message, _list_meant_by(message, self.analysis.puzzles[index]))
            if said not in self._printed:
                self._printed.add(said)
                print(line, file=sys.stderr)


def _list_meant_by(remark: str, analysis: PuzzleAnalysis) -> Hashable:
    """Returns the file or the words of the list that a remark is about."""
    keys = (found.affects for found in analysis.vocabulary.diagnostics if found.message == remark)
    key = next(keys, "avoidFile")
    return file_for(analysis.puzzle, key, analysis.folders) or list_setting(analysis.puzzle, key)


def _print_heading(analysis: PuzzleAnalysis, *, after_another: bool) -> None:
    count = analysis.puzzle.document.puzzle_count
    number = f"Puzzle {analysis.index + 1} of {count}" if count > 1 else ""
    if date := analysis.puzzle.date:
        number = f"{number} ({date})" if number else str(date)
    if heading := ": ".join(filter(None, [number, analysis.puzzle.settings.title])):
        if after_another:
            print()
        print(styled(printable(heading), "bold"), end="\n\n")
