"""`boggle-lsp generate` rolls or fills boards, and writes them as a `.boggle` file.

JOINED: `--words-file`: a puzzle's theme words, from a word list.
"""

import argparse
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from boggle_lsp.base.encoding import decode
from boggle_lsp.base.files import TooLarge, Unreadable
from boggle_lsp.base.json_types import JsonObject, as_list
from boggle_lsp.base.json_writing import encode_json
from boggle_lsp.base.wording import counted
from boggle_lsp.cli.files import STANDARD_INPUT, PuzzleFile, display_name, problem_line, reading
from boggle_lsp.cli.flags import add_file, add_request, params_from, settings_from
from boggle_lsp.cli.progress import run_with_progress
from boggle_lsp.cli.requests import RequestedFile
from boggle_lsp.cli.saving import STANDARD_OUTPUT, Output, add_output, check_rewritable, rewrite
from boggle_lsp.cli.terminal import (
    FINDINGS,
    FINE,
    UNUSABLE,
    Unusable,
    catching_ctrl_c,
    complain,
    printable_lines,
)
from boggle_lsp.document import kinds
from boggle_lsp.document.parse import MAX_BYTES, parse
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.engine.model.language import Language
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.services import Services
from boggle_lsp.generating.writing import Made, filled_pack, new_file, one_puzzle
from boggle_lsp.requests.dispatch import Context, invoke
from boggle_lsp.requests.errors import PLAYED_BOARD, Refusal
from boggle_lsp.requests.generate import Interrupted, generate
from boggle_lsp.requests.rolling import read_size, seed_in_pack
from boggle_lsp.requests.source import puzzle_name
from boggle_lsp.requests.template import has_board
from boggle_lsp.requests.wire_types import GeneratedPuzzle, GeneratedPuzzles, PartialResult, Problem
from boggle_lsp.wordlists.formats.theme_words import read_theme_words
from boggle_lsp.wordlists.source import unpacked

Result = GeneratedPuzzles | PartialResult


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser, optional=True)
    parser.add_argument(
        "--words-file",
        metavar="FILE",
        help="Takes --words from a word list, or - for standard input.",
    )
    add_output(parser)
    parser.add_argument("--in-place", action="store_true", help="Write the boards into FILE.")
    parser.epilog = "A LIST is split by commas. Ctrl-C keeps the best boards so far."
    add_request(parser, "generate")


def run(arguments: argparse.Namespace, services: Services) -> int:
    if arguments.file == arguments.words_file == "-":
        raise Unusable("Standard input can hold the puzzle or the words, but not both.")
    file = RequestedFile(arguments, services)
    source = _source_to_rewrite(arguments, file) if arguments.in_place else None
    output = Output(
        arguments,
        file.analysis or DocumentAnalysis("", services, overrides=settings_from(arguments)),
    )
    filling = _Filling(arguments, file)
    with catching_ctrl_c() as cancel:
        saved_as = Path(source.path) if source else output.file
        filling.fill_each(replace(file.context, cancel=cancel, saved_as=saved_as))
        text = filling.json_lines() if arguments.json else filling.text()
    if saved_as is None:
        is_shown = text and output.is_terminal and not arguments.json
        output.write(printable_lines(text).removesuffix("\n") + "\n" if is_shown else text)
    elif any(result["puzzles"] for result in filling.results.values()):
        try:
            if source:
                rewrite(source, text)
            else:
                output.write(text)
        except Unusable as error:
            sys.stdout.write(printable_lines(text) if sys.stdout.isatty() else text)
            raise Unusable(f"{error} The boards are on standard output instead.") from None
    return filling.status


def _source_to_rewrite(arguments: argparse.Namespace, file: RequestedFile) -> PuzzleFile:
    """Returns the file for `--in-place`, or raises `Unusable`."""
    source = file.source
    if source is None or source.is_typed or source.path == STANDARD_INPUT:
        raise Unusable("--in-place needs the name of a file to fill. -o writes a new file.")
    if arguments.output != STANDARD_OUTPUT:
        raise Unusable("--in-place and -o both say where to write. Give only one of them.")
    if arguments.json:
        raise Unusable("--in-place writes a puzzle, and --json a result. Give only one of them.")
    if file.analysis and file.analysis.document.is_read_only:
        raise Unusable("--in-place cannot fill an audit record. -o writes a new file.")
    check_rewritable(source)
    return source


class _Filling:
    """Fills the puzzles of one command in turn, and tells of each on standard error."""

    def __init__(self, arguments: argparse.Namespace, file: RequestedFile) -> None:
        self._file = file
        self._is_in_place: bool = arguments.in_place
        self._analysis = analysis = self._file.analysis
        is_pack = analysis and len(analysis.document.puzzles) > 1 and arguments.index is None
        self._pack = analysis.document if analysis and is_pack else None  # if it is filled whole
        self._params = params_from(arguments, "generate")
        if arguments.size is not None:
            self._check_size(arguments.size)
        if arguments.words_file is not None:
            document = analysis.document if analysis else parse("")
            language = resolve(document, 0, settings_from(arguments)).language
            listed = words_in(arguments.words_file, language)
            self._params["words"] = [*as_list(self._params.get("words")), *listed]
        self.results: dict[int, Result] = {}
        self.status = FINE

    def fill_each(self, context: Context) -> None:
        """Goes on past a puzzle that fails, but not past Ctrl-C."""
        for index in self._file.indices:
            if self._would_lose_points(index):
                self._fail(index, PLAYED_BOARD, "invalid-puzzle")
                continue
            search = partial(invoke, "generate", generate, self._params_for(index))
            try:
                context.cancel.check()
                result = run_with_progress(search, context)
            except Cancelled as stop:
                self._stopped(index, stop)
                return
            except Refusal as refusal:
                self._refused(index, refusal)
            else:
                self._file.print_problems(result["problems"], index)
                self._keep(index, result, result["problems"])

    def json_lines(self) -> str:
        return "".join(encode_json(each).decode() + "\n" for each in self.results.values())

    def text(self) -> str:
        """Returns the filled file. A pack is whole, with any puzzle that failed as it was."""
        boards = {index: _boards_of(result) for index, result in self.results.items()}
        document = self._analysis.document if self._analysis else None
        if document and len(document.puzzles) > 1 and (self._pack or self._is_in_place):
            return filled_pack(document, boards)
        made = next(iter(boards.values()), [])
        return one_puzzle(made) if self._analysis else new_file(made)

    def _check_size(self, size: str) -> None:
        try:
            read_size(size)
        except Refusal as refusal:
            raise Unusable(f"--{refusal.message}") from None
        if self._analysis and all(map(has_board, self._analysis.document.puzzles)):
            raise Unusable(
                "--size is for a puzzle with no board, and the file has lines that are read as "
                "one. Put title: before a title, or name a list of words with --words-file."
            )

    def _params_for(self, index: int) -> JsonObject:
        params = self._params | self._file.params_for(index)
        if self._pack and isinstance(seed := params.get("seed"), int) and seed >= 0:
            params["seed"] = seed_in_pack(seed, index)
        if self._pack and has_board(self._pack.puzzles[index]):
            params.pop("size", None)
        return params

    def _keep(self, index: int, result: Result, problems: list[Problem]) -> None:
        boards = _boards_of(result)
        is_anew = any(problem["code"] == kinds.WRITTEN_ANEW.code for problem in problems)
        first_text = boards[0].text if boards else ""
        if is_anew and self._pack and parse(first_text).form != self._pack.form:
            self._fail(index, "Only JSON can say its settings.", "invalid-puzzle")
            return
        if is_anew and self._is_in_place:
            cause = "Writing it anew could lose some of its text; -o writes a new file."
            self._fail(index, cause, "invalid-puzzle")
            return
        self.results[index] = result
        # The file gets no note, which would go stale, so a person is told here.
        if self._analysis and len(boards) == 1 and sys.stderr.isatty():
            note = boards[0].note
            complain(f"{puzzle_name(self._pack, index)}: {note}" if self._pack else note)

    def _would_lose_points(self, index: int) -> bool:
        """Whether the only copy of a board that has been played would be replaced."""
        if not (self._analysis and self._is_in_place and self._params.get("refill")):
            return False
        puzzles = self._analysis.puzzles
        return 0 <= index < len(puzzles) and puzzles[index].puzzle.is_played

    def _stopped(self, index: int, stop: Cancelled) -> None:
        if isinstance(stop, Interrupted):
            self._keep(index, stop.result, stop.result["problems"])
        if isinstance(stop, Interrupted) and stop.result["puzzles"]:
            complain("stopped; this is the best so far")
        else:
            before = f"{puzzle_name(self._pack, index)} was filled" if self._pack else ""
            complain(f"stopped before {before or 'any board was found'}")
            self.status = max(self.status, FINDINGS)
        if self._pack and (later := len(self._pack.puzzles) - index - 1):
            complain(f"not reached, and so not filled: {counted(later, 'puzzle')}")
            self.status = max(self.status, FINDINGS)

    def _refused(self, index: int, refusal: Refusal) -> None:
        data = refusal.data
        if self._pack:
            self._file.print_problems(data["problems"], index)
            self._fail(index, refusal.message, refusal.code, is_filled=bool(data.get("puzzles")))
        else:
            self.status = UNUSABLE
            with suppress(Refusal), self._file.printing_refusals(index):
                raise refusal
        if advice := self._advice(index, refusal):
            complain(advice)
        if data.get("puzzles"):
            self._keep(index, {"seed": data["seed"], "puzzles": data["puzzles"]}, data["problems"])
        elif best := data.get("best"):
            closest = printable_lines(best["text"])
            print(f"\nThe board that came closest:\n\n{closest}", file=sys.stderr)

    def _advice(self, index: int, refusal: Refusal) -> str | None:
        """Names the flag that may mend a refusal, if there is one."""
        if any(problem["code"] == kinds.MISSING_BOARD.code for problem in refusal.data["problems"]):
            return "--size auto makes a board for a puzzle that has none"
        if refusal.code not in ("impossible", "search-exhausted"):
            return None
        if self._analysis is None:
            has_usual_size = not self._params.keys() & {"size", "dice"}
            if has_usual_size and self._params.get("words"):
                return "the board is 4x4; --size auto picks a size that suits the words"
            return None
        board = self._analysis.puzzles[index].puzzle.board
        if board and not board.wildcard_count and not self._params.get("refill"):
            return "the board has no ? tiles, so nothing could change; --refill opens them all"
        return None

    def _fail(self, index: int, cause: str, code: str, *, is_filled: bool = False) -> None:
        """Names a puzzle that failed, at its place in the file."""
        assert self._analysis is not None
        self.status = UNUSABLE
        outcome = "has too few boards" if is_filled else "is left as it was"
        place = self._analysis.positions.range(self._analysis.puzzles[index].puzzle.anchor)
        message = f"{puzzle_name(self._analysis.document, index)} {outcome}. {cause}"
        self._file.print_problems(
            [{"severity": "error", "message": message, "code": code, "range": place}], index
        )


def _boards_of(result: Result) -> list[Made]:
    return [Made(puzzle["text"], _note(puzzle, result["seed"])) for puzzle in result["puzzles"]]


def _note(puzzle: GeneratedPuzzle, seed: int) -> str:
    bonus = f" + {puzzle['bonusCount']} bonus" if puzzle["bonusCount"] else ""
    return f"{puzzle['wordCount']} words{bonus}, {puzzle['score']} points (seed {seed})"


def words_in(path: str, language: Language) -> list[str]:
    """Returns a list's words and prints the remarks on its reading, or raises `Unusable`."""
    with reading(path) as stream:
        data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise TooLarge(MAX_BYTES)
        text, encoding, _ = decode(unpacked(data, MAX_BYTES))
        words, remarks = read_theme_words(text, language, encoding)
        for doubt, message in remarks:
            kind = kinds.WORD_LIST_DOUBT if doubt else kinds.ENTRIES_SKIPPED
            line = problem_line(
                display_name(path),
                {"severity": kind.severity, "message": message, "code": kind.code},
            )
            print(line, file=sys.stderr)
        if not words:
            raise Unreadable("it holds no words")
    return words
