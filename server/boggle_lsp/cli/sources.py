"""The files that a command is given."""

import argparse
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from boggle_lsp.analysis.study import Analysis
from boggle_lsp.analysis.vocabulary import BUILT_IN, FILE_SETTINGS
from boggle_lsp.cli.terminal import Unusable, complain
from boggle_lsp.document import schemas, settings
from boggle_lsp.document.finding import puzzle_files
from boggle_lsp.document.parse import MAX_BYTES
from boggle_lsp.wordlists.files import Decoded, Unreadable, decode, describe, size_refusal


class File(NamedTuple):
    name: str
    decoded: Decoded

    def analysis(self, encoding: str, overrides: settings.Settings | None = None) -> Analysis:
        folders = () if self.name == "<stdin>" else (Path(self.name).absolute().parent,)
        return Analysis(self.decoded.text, folders, encoding, overrides=overrides)


def read_file(name: str) -> File:
    try:
        try:
            with open(0 if name == "-" else name, "rb", closefd=name != "-") as stream:
                data = stream.read(MAX_BYTES + 1)
        except (OSError, ValueError) as error:
            raise describe(error) from None
        if len(data) > MAX_BYTES:
            raise size_refusal(MAX_BYTES)
        return File("<stdin>" if name == "-" else name, decode(data))
    except Unreadable as error:
        raise Unusable(f"{name} cannot be read: {error}.") from None


def expand(paths: Sequence[str]) -> Iterator[str]:
    """A folder stands for the .boggle files below it, but for those in hidden folders."""
    for path in paths:
        yield from _files_below(path) if os.path.isdir(path) else [path]


def _files_below(path: str) -> list[str]:
    if not (found := puzzle_files(path)):
        complain(f"there are no .boggle files in {path}")
    return found


def settings_of(arguments: argparse.Namespace) -> settings.Settings:
    """The settings given as flags. A path among them is taken from the working folder."""
    flags = {key: text for key in settings.SCHEMAS if (text := getattr(arguments, key)) is not None}
    given = {key: settings.value_from_text(key, text) for key, text in flags.items()}
    for fault in schemas.faults(given, settings.SETTINGS):
        key = str(fault.keys[0])
        raise Unusable(f"--{settings.kebab(key)} must be {fault.expected}, not {schemas.shown(flags[key])}.")
    in_file = getattr(arguments, "file", "-") not in ("-", None) or hasattr(arguments, "paths")
    paths = [key for key in FILE_SETTINGS if in_file and key in given and given[key] not in BUILT_IN]
    return given | {key: os.path.abspath(os.path.expanduser(given[key])) for key in paths}
