"""Reads the files that a command is given, and names places in them as compilers do."""

import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from io import BufferedReader
from itertools import chain
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

from boggle_lsp.base.encoding import Decoded, decode
from boggle_lsp.base.files import TooLarge, Unreadable, puzzle_files
from boggle_lsp.cli.terminal import FINE, UNUSABLE, Unusable, complain, printable
from boggle_lsp.document.parse import MAX_BYTES
from boggle_lsp.document.positions import Position, Positions
from boggle_lsp.document.puzzle import Overrides
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.game import Services
from boggle_lsp.requests.wire_types import Problem

STANDARD_INPUT = "-"
TYPED_NAME = "<board>"  # in messages, for a board that was typed in the place of a file

_PIECE = 1 << 18  # bytes


class PuzzleFile(NamedTuple):
    """A file that has been read, or standard input."""

    path: str
    decoded: Decoded
    is_typed: bool = False  # whether it is no file, but a board that was typed in its place

    @property
    def name(self) -> str:
        return TYPED_NAME if self.is_typed else display_name(self.path)

    def analysis(self, services: Services, overrides: Overrides | None = None) -> DocumentAnalysis:
        """Starts its analysis, which counts columns in UTF-16, as requests do."""
        has_folder = self.path != STANDARD_INPUT and not self.is_typed
        folders = (Path(self.path).absolute().parent,) if has_folder else ()
        return DocumentAnalysis(self.decoded.text, services, folders, overrides=overrides)


def display_name(path: str) -> str:
    return "<stdin>" if path == STANDARD_INPUT else path


@contextmanager
def reading(path: str) -> Iterator[BufferedReader]:
    """Opens a file, a pipe or standard input. Any failure meanwhile becomes `Unusable`."""
    try:
        if path == STANDARD_INPUT and sys.stdin is None:
            raise Unreadable("it is closed")
        with (
            nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else open(path, "rb") as stream
        ):
            _check_not_emptied(stream)
            yield cast(BufferedReader, stream)
    except (OSError, ValueError, Unreadable) as error:
        cause = error if isinstance(error, Unreadable) else Unreadable.because(error)
        raise Unusable(f"{display_name(path)} cannot be read: {cause}.") from None


def _check_not_emptied(stream: IO[Any]) -> None:
    """Refuses the file of a command such as `generate a.boggle > a.boggle`."""
    with suppress(OSError):  # a stream need not have a file behind it
        status = os.fstat(stream.fileno())
        is_empty = stat.S_ISREG(status.st_mode) and not status.st_size
        if is_empty and is_same_file(stream.fileno(), sys.stdout):
            raise Unreadable(
                "the shell emptied it, because > sends the output to that same file. Restore it "
                "from your editor or a backup. To fill a file, use generate FILE --in-place"
            )


def is_same_file(file: str | int, stream: IO[Any] | None) -> bool:
    """Whether a name or a descriptor leads to the file that a stream has open."""
    with suppress(OSError, ValueError):
        status = os.stat(file)
        has_identity = status.st_ino != 0  # on Windows, no pipe or device has one
        if stream and has_identity:
            return os.path.samestat(status, os.fstat(stream.fileno()))
    return False


def read_puzzle_file(path: str) -> PuzzleFile:
    """Reads a whole file, or raises `Unusable`."""
    with reading(path) as stream:
        return PuzzleFile(path, decode(read_whole(stream)))


def read_whole(stream: BufferedReader) -> bytes:
    """Reads a stream to its end, or raises `TooLarge`."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TooLarge(MAX_BYTES)
    return data


def arriving_pieces(path: str) -> Iterator[bytes]:
    """Yields a file's bytes as they arrive, or raises `Unusable`."""
    with reading(path) as stream:
        while piece := stream.read1(_PIECE):
            yield piece


def run_on_files(paths: Sequence[str], run: Callable[[PuzzleFile], int]) -> int:
    """Runs a command on the files that paths, patterns and folders name.

    It goes on past a file that is unusable, and returns the worst exit status.
    """
    status = FINE
    for path in chain.from_iterable(map(_matches, paths)):
        files = puzzle_files(path) if os.path.isdir(path) else [path]
        if not files:
            complain(f"there are no .boggle files in {path}")
        for file in files:
            try:
                status = max(status, run(read_puzzle_file(file)))
            except Unusable as error:
                complain(str(error))
                status = UNUSABLE
    return status


def _matches(path: str) -> list[str]:
    """Expands `*` and `?`, which the shells of Windows pass on. A file of that very name wins."""
    if os.path.lexists(path) or not {"*", "?"} & set(path):
        return [path]
    from glob import glob

    brackets_as_text = path.replace("[", "[[]")
    # A pattern that matches nothing stays, so that reading it reports that there is no such file.
    return sorted(glob(brackets_as_text)) or [path]


def print_problem(name: str, problem: Problem, positions: Positions | None = None) -> None:
    print(problem_line(name, problem, positions), file=sys.stderr)


def problem_line(name: str, problem: Problem, positions: Positions | None = None) -> str:
    """Writes a request's problem. Without the `positions` that it was made with, it has no line."""
    start: Position | None = None
    if positions and "range" in problem:
        line = problem["range"]["start"]["line"]
        offset = positions.offset(line, problem["range"]["start"]["character"])
        start = {"line": line, "character": offset - positions.offset(line, 0)}
    return compiler_line(name, start, problem["severity"], problem["message"], problem["code"])


def compiler_line(name: str, start: Position | None, severity: str, message: str, code: str) -> str:
    """Writes `file:line:column: severity: message [code]`, with a column in code points."""
    place = f":{start['line'] + 1}:{start['character'] + 1}" if start else ""
    return printable(f"{name}{place}: {severity}: {message} [{code}]")
