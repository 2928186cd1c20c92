"""`boggle-lsp generate` rolls or fills boards, and writes them as a `.boggle` file."""

import argparse
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from boggle_lsp.base.files import Unreadable
from boggle_lsp.base.json import JsonObject, as_list, as_object, encode_json
from boggle_lsp.base.wording import counted
from boggle_lsp.cli.files import (
    STANDARD_INPUT,
    PuzzleFile,
    display_name,
    print_problem,
    read_whole,
    reading,
)
from boggle_lsp.cli.flags import add_file, add_request
from boggle_lsp.cli.progress import run_with_progress
from boggle_lsp.cli.requests import FileRequests
from boggle_lsp.cli.saving import STANDARD_OUTPUT, Output, add_output, check_rewritable, rewrite
from boggle_lsp.cli.terminal import (
    FINDINGS,
    UNUSABLE,
    Unusable,
    catching_ctrl_c,
    complain,
    print_file,
    printable_lines,
)
from boggle_lsp.document import kinds
from boggle_lsp.document.parse import MAX_BYTES, parse
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.document.syntax import Document
from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.engine.model.language import Language
from boggle_lsp.game.game import Services
from boggle_lsp.game.series import Series
from boggle_lsp.generating.sizes import sizes_itself
from boggle_lsp.generating.writing import Made, filled_pack, new_file, one_puzzle
from boggle_lsp.requests.dispatch import Context, invoke
from boggle_lsp.requests.errors import PLAYED_BOARD, Refusal
from boggle_lsp.requests.generate import Interrupted, generate
from boggle_lsp.requests.generate_names import flag_names, respell_problems, respelling_refusals
from boggle_lsp.requests.generate_source import has_board
from boggle_lsp.requests.rolling import read_size, seed_in_pack
from boggle_lsp.requests.source import puzzle_name
from boggle_lsp.requests.wire_types import GeneratedPuzzle, GeneratedPuzzles, PartialResult, Problem
from boggle_lsp.wordlists.source import unpacked

Result = GeneratedPuzzles | PartialResult


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser, optional=True)
    about = "Take --words and their clues from text, CSV, a spreadsheet or a Word file, or from -."
    parser.add_argument("--words-file", metavar="FILE", help=about)
    about = "The column of --words-file that has the words: a number from 1, a heading, or all."
    parser.add_argument("--column", metavar="N|HEADING|all", help=about)
    add_output(parser)
    parser.add_argument("--in-place", action="store_true", help="Write the boards into FILE.")
    parser.description = f"{parser.description} Ctrl-C keeps the best boards so far."
    add_request(parser, "generate")


def run(arguments: argparse.Namespace, services: Services) -> int:
    if arguments.file == arguments.words_file == "-":
        raise Unusable("Standard input can hold the puzzle or the words, but not both.")
    if arguments.column is not None and arguments.words_file is None:
        raise Unusable("--column picks a column of --words-file, so it needs that flag too.")
    requests = FileRequests(arguments, services)
    source = _source_to_rewrite(arguments, requests) if arguments.in_place else None
    output = Output(arguments, requests.analysis)
    if "size" in requests.params:
        _check_size(str(requests.params["size"]), requests.analysis.document)
    if arguments.words_file is not None:
        language = requests.analysis.puzzles[0].puzzle.language
        words, clues = _read_list(arguments.words_file, language, arguments.column)
        requests.params["words"] = [*as_list(requests.params.get("words")), *words]
        requests.params["clues"] = {**clues}
    filling = _Filling(arguments, requests)
    with catching_ctrl_c() as cancel:
        saved_as = Path(source.path) if source else output.file
        filling.fill_each(replace(requests.context, cancel=cancel, saved_as=saved_as))
        text = filling.json_lines() if arguments.json else filling.text()
    if saved_as is None:
        output.write(text)
    elif any(filling.boards.values()):
        try:
            if source:
                rewrite(source, text)
            else:
                output.write(text)
        except Unusable as error:
            print_file(text)
            raise Unusable(f"{error} The boards are on standard output instead.") from None
    return requests.status


def _source_to_rewrite(arguments: argparse.Namespace, requests: FileRequests) -> PuzzleFile:
    """Returns the file for `--in-place`, or raises `Unusable`."""
    source = requests.source
    if source is None or source.is_typed or source.path == STANDARD_INPUT:
        raise Unusable("--in-place needs the name of a file to fill. -o writes a new file.")
    if arguments.json or arguments.output != STANDARD_OUTPUT:
        other = "--json" if arguments.json else "-o"
        raise Unusable(f"--in-place fills FILE, which {other} does not. Give only one of them.")
    if requests.analysis.document.is_read_only:
        raise Unusable("--in-place cannot fill an audit record. -o writes a new file.")
    check_rewritable(source)
    return source


def _check_size(size: str, document: Document) -> None:
    try:
        read_size(size)
    except Refusal as refusal:
        raise Unusable(f"--{refusal.message}") from None
    if all(map(has_board, document.puzzles)):
        raise Unusable(
            "--size is for a puzzle with no board, and the file has lines that are read as "
            "one. Put title: before a title, or name a list of words with --words-file."
        )


class _Filling:
    """Fills the puzzles of one command in turn, and tells of each on standard error."""

    def __init__(self, arguments: argparse.Namespace, requests: FileRequests) -> None:
        self._requests = requests
        self._analysis = requests.analysis
        self._document = requests.analysis.document
        self._is_in_place: bool = arguments.in_place
        self._wants_json: bool = arguments.json
        self._is_whole_pack = len(self._document.puzzles) > 1 and arguments.index is None
        self._writes_pack = self._is_whole_pack or (
            self._is_in_place and len(self._document.puzzles) > 1
        )
        flags = {*requests.params, *as_object(requests.params["settings"])}
        self._flag_names = flag_names(SETTING_SCHEMAS.keys() - flags if requests.source else ())
        self._results: list[Result] = []
        self.boards: dict[int, list[Made]] = {}  # by the index of their puzzle

    def fill_each(self, context: Context) -> None:
        """Goes on past a puzzle that fails, but not past Ctrl-C."""
        context.stays_in_pack = self._writes_pack and not self._wants_json
        context.series = series = Series(self._analysis.puzzles[0], context.cancel)
        for index in self._requests.indices:
            series.current = index
            if self._would_lose_points(index):
                self._fail(index, PLAYED_BOARD)
                continue
            search = partial(invoke, "generate", generate, self._params_for(index))
            try:
                context.cancel.check()
                with respelling_refusals(self._flag_names):
                    result = run_with_progress(search, context)
            except Cancelled as stop:
                self._stopped(index, stop)
                return
            except Refusal as refusal:
                self._refused(index, refusal)
            else:
                respell_problems(result["problems"], self._flag_names)
                self._requests.print_problems(result["problems"], index)
                self._keep(index, result, result["problems"])

    def json_lines(self) -> str:
        return "".join(encode_json(each).decode() + "\n" for each in self._results)

    def text(self) -> str:
        """Returns the filled file. A pack is whole, with any puzzle that failed as it was."""
        if self._writes_pack:
            return filled_pack(self._document, self.boards)
        made = next(iter(self.boards.values()), [])
        return one_puzzle(made) if self._requests.source else new_file(made)

    def _params_for(self, index: int) -> JsonObject:
        params = self._requests.params_for(index)
        if self._is_whole_pack and isinstance(seed := params.get("seed"), int) and seed >= 0:
            params["seed"] = seed_in_pack(seed, index)
        if self._is_whole_pack and has_board(self._document.puzzles[index]):
            params.pop("size", None)
        return params

    def _keep(self, index: int, result: Result, problems: list[Problem]) -> None:
        boards = [Made(each["text"], _note(each, result["seed"])) for each in result["puzzles"]]
        is_anew = any(problem["code"] == kinds.WRITTEN_ANEW.code for problem in problems)
        first_text = boards[0].text if boards else ""
        if is_anew and self._is_whole_pack and parse(first_text).form != self._document.form:
            self._fail(index, "Only JSON can say its settings.")
            return
        if is_anew and self._is_in_place:
            self._fail(index, "Writing it anew could lose some of its text; -o writes a new file.")
            return
        self._results.append(result)
        self.boards[index] = boards
        # The file gets no note, which would go stale, so a person is told here.
        if self._requests.source and len(boards) == 1 and sys.stderr.isatty():
            name = f"{puzzle_name(self._document, index)}: " if self._is_whole_pack else ""
            complain(name + boards[0].note)

    def _would_lose_points(self, index: int) -> bool:
        """Whether the only copy of a board that has been played would be replaced."""
        if not (self._is_in_place and self._requests.params.get("refill")):
            return False
        puzzles = self._analysis.puzzles
        return 0 <= index < len(puzzles) and puzzles[index].puzzle.is_played

    def _stopped(self, index: int, stop: Cancelled) -> None:
        if isinstance(stop, Interrupted):
            self._keep(index, stop.result, stop.result["problems"])
        if isinstance(stop, Interrupted) and stop.result["puzzles"]:
            complain("stopped; this is the best so far")
        else:
            filled = f"{puzzle_name(self._document, index)} was filled"
            complain(f"stopped before {filled if self._is_whole_pack else 'any board was found'}")
            self._requests.status = max(self._requests.status, FINDINGS)
        if self._is_whole_pack and (later := len(self._document.puzzles) - index - 1):
            complain(f"not reached, and so not filled: {counted(later, 'puzzle')}")
            self._requests.status = max(self._requests.status, FINDINGS)

    def _refused(self, index: int, refusal: Refusal) -> None:
        data = refusal.data
        if self._is_whole_pack:
            self._requests.print_problems(data["problems"], index)
            self._fail(index, refusal.message, refusal.code, is_filled=bool(data.get("puzzles")))
        else:
            self._requests.print_refusal(refusal, index)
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
        params = self._requests.params
        if self._requests.source is None:
            settings = self._analysis.puzzles[0].puzzle.settings
            has_size = params.keys() & {"size", "dice"} or sizes_itself(settings)
            if params.get("words") and not has_size:
                return "the board is 4x4; --size auto picks a size that suits the words"
            return None
        board = self._analysis.puzzles[index].puzzle.board
        if board and not board.wildcard_count and not params.get("refill"):
            return "the board has no ? tiles, so nothing could change; --refill opens them"
        return None

    def _fail(
        self, index: int, cause: str, code: str = "invalid-puzzle", *, is_filled: bool = False
    ) -> None:
        """Names a puzzle that failed, at its place in the file."""
        self._requests.status = UNUSABLE
        outcome = "has too few boards" if is_filled else "is left as it was"
        place = self._analysis.positions.range(self._analysis.puzzles[index].puzzle.anchor)
        message = f"{puzzle_name(self._document, index)} {outcome}. {cause}"
        self._requests.print_problems(
            [{"severity": "error", "message": message, "code": code, "range": place}], index
        )


def _note(puzzle: GeneratedPuzzle, seed: int) -> str:
    bonus = f" + {puzzle['bonusCount']} bonus" if puzzle["bonusCount"] else ""
    return f"{puzzle['wordCount']} words{bonus}, {puzzle['score']} points (seed {seed})"


def _read_list(
    path: str, language: Language, column: str | None
) -> tuple[list[str], dict[str, str]]:
    """Returns a list's entries and clues and prints the remarks on it, or raises `Unusable`."""
    from boggle_lsp.wordlists.formats.theme_files import list_text
    from boggle_lsp.wordlists.formats.theme_words import read_theme_words

    with reading(path) as stream:
        text, doubts = list_text(unpacked(read_whole(stream), MAX_BYTES), language)
        words, clues, remarks = read_theme_words(text, language, column)
        for doubt, message in (*doubts, *remarks):
            kind = kinds.WORD_LIST_DOUBT if doubt else kinds.ENTRIES_SKIPPED
            problem: Problem = {"severity": kind.severity, "message": message, "code": kind.code}
            print_problem(display_name(path), problem)
        if not words:
            raise Unreadable("it holds no words")
    return words, clues
