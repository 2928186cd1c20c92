"""The puzzle files that a command is given."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.services import Services
from boggle_lsp.base.encoding import Decoded, decode
from boggle_lsp.base.files import TooLarge, Unreadable
from boggle_lsp.base.folders import puzzle_files
from boggle_lsp.cli.terminal import Unusable, complain
from boggle_lsp.document.parse import MAX_BYTES
from boggle_lsp.document.puzzle import Overrides

STANDARD_INPUT = "-"


class PuzzleFile(NamedTuple):
    """A file that has been read, or standard input."""

    path: str
    decoded: Decoded

    @property
    def name(self) -> str:
        return display_name(self.path)

    def analysis(
        self, services: Services, encoding: str, overrides: Overrides | None = None
    ) -> DocumentAnalysis:
        """Starts its analysis. `encoding` is the unit in which columns are counted."""
        folders = () if self.path == STANDARD_INPUT else (Path(self.path).absolute().parent,)
        return DocumentAnalysis(self.decoded.text, services, folders, encoding, overrides=overrides)


def display_name(path: str) -> str:
    return "<stdin>" if path == STANDARD_INPUT else path


def read_puzzle_file(path: str) -> PuzzleFile:
    """Reads a file, a pipe or standard input, or raises `Unusable`."""
    try:
        return PuzzleFile(path, decode(_read_bytes(path)))
    except Unreadable as error:
        raise Unusable(f"{path} cannot be read: {error}.") from None


def _read_bytes(path: str) -> bytes:
    is_standard_input = path == STANDARD_INPUT
    try:
        with open(0 if is_standard_input else path, "rb", closefd=not is_standard_input) as stream:
            data = stream.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise Unreadable.because(error) from None
    if len(data) > MAX_BYTES:
        raise TooLarge(MAX_BYTES)
    return data


def expand_folders(paths: Sequence[str]) -> Iterator[str]:
    """Yields the paths, with the `.boggle` files below each folder in its place."""
    for path in paths:
        found = puzzle_files(path) if os.path.isdir(path) else [path]
        if not found:
            complain(f"there are no .boggle files in {path}")
        yield from found
