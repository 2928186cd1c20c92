"""Runs a request on each puzzle of a file, and prints the problems that come with the results."""

import argparse
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

from boggle_lsp.base.json_types import JsonObject
from boggle_lsp.base.json_writing import encode_json
from boggle_lsp.cli.files import PuzzleFile, problem_line
from boggle_lsp.cli.flags import settings_from
from boggle_lsp.cli.terminal import FINDINGS, FINE, UNUSABLE, printable, styled
from boggle_lsp.cli.typed_boards import read_file_or_board
from boggle_lsp.document import kinds
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.list_files import file_for, list_setting
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.services import Services
from boggle_lsp.requests.dispatch import Context, invoke
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.wire_types import PartialResult, Problem, SourceReport

P = TypeVar("P")
R = TypeVar("R", bound=SourceReport)

_LIST_REMARKS = (kinds.ENTRIES_SKIPPED.code, kinds.WORD_LIST_DOUBT.code)


class RequestedFile:
    """The file of a command, if it has one, with the settings of its flags."""

    def __init__(self, arguments: argparse.Namespace, services: Services) -> None:
        self._settings = settings_from(arguments)
        self._name = "boggle-lsp"
        self._printed: set[Hashable] = set()
        self.source: PuzzleFile | None = None
        self.analysis: DocumentAnalysis | None = None
        self.indices: Iterable[int] = [0]
        if arguments.file is not None:
            self.source = file = read_file_or_board(arguments.file, self._settings, services)
            self._name = file.name
            self.analysis = file.analysis(services, self._settings)
            every_puzzle = range(len(self.analysis.document.puzzles))
            self.indices = every_puzzle if arguments.index is None else [arguments.index]
        self.context = Context(services, {self._name: self.analysis} if self.analysis else {})

    def params_for(self, index: int) -> JsonObject:
        """Returns the params that name one of its puzzles."""
        if self.analysis is None:
            return {"settings": self._settings}
        return {"settings": self._settings, "textDocument": {"uri": self._name}, "index": index}

    @contextmanager
    def printing_refusals(self, index: int) -> Iterator[None]:
        """Prints why the request for a puzzle was refused, and lets the refusal go on."""
        try:
            yield
        except Refusal as refusal:
            problems = refusal.data["problems"]
            if all(problem["message"] != refusal.message for problem in problems):
                problems = [
                    *problems,
                    {"severity": "error", "message": refusal.message, "code": refusal.code},
                ]
            self.print_problems(problems, index)
            raise

    def print_problems(self, problems: Iterable[Problem], index: int) -> None:
        """Prints a puzzle's problems on standard error, but for those that were printed before."""
        sys.stdout.flush()
        positions = self.analysis.positions if self.analysis else None
        for problem in problems:
            line = problem_line(self._name, problem, positions)
            said: Hashable = line
            if self.analysis and problem["code"] in _LIST_REMARKS:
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


@dataclass(frozen=True)
class PuzzleCommand(Generic[P, R]):
    """A command that makes one request for each puzzle, and shows each result."""

    method: str
    function: Callable[[P, Context], R]
    show: Callable[[R, PuzzleAnalysis], None]
    is_finding: Callable[[R], bool] = lambda result: False
    show_partial: Callable[[PartialResult, PuzzleAnalysis], None] | None = None
    sum_up: Callable[[Sequence[PuzzleAnalysis]], None] | None = None  # after a whole pack

    def run(self, arguments: argparse.Namespace, services: Services, params: JsonObject) -> int:
        """Returns the exit status. It goes on past a puzzle that is refused."""
        file = RequestedFile(arguments, services)
        assert file.analysis is not None, "these commands require a file"
        status = FINE
        has_shown = False
        for index in file.indices:
            try:
                with file.printing_refusals(index):
                    result = invoke(
                        self.method, self.function, params | file.params_for(index), file.context
                    )
            except Refusal as refusal:
                status = UNUSABLE
                if self.show_partial and refusal.code == "search-exhausted" and not arguments.json:
                    self.show_partial(refusal.data, file.analysis.puzzles[index])
                continue
            file.print_problems(result["problems"], index)
            if self.is_finding(result):
                status = max(status, FINDINGS)
            if arguments.json:
                print(encode_json(result).decode())
            else:
                _print_heading(file.analysis.puzzles[index], after_another=has_shown)
                self.show(result, file.analysis.puzzles[index])
                has_shown = True
        if self.sum_up and has_shown and arguments.index is None:
            self.sum_up(file.analysis.puzzles)
        return status


def _print_heading(analysis: PuzzleAnalysis, *, after_another: bool) -> None:
    count = len(analysis.puzzle.document.puzzles)
    number = f"Puzzle {analysis.index + 1} of {count}" if count > 1 else ""
    if heading := ": ".join(filter(None, [number, analysis.puzzle.settings.title])):
        if after_another:
            print()
        print(styled(printable(heading), "bold"), end="\n\n")
