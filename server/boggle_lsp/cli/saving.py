"""Writes a command's result to a file, without ever losing what the user had there."""

import argparse
import os
import re
import sys
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from boggle_lsp.base.files import Unreadable, write_file
from boggle_lsp.cli.files import STANDARD_INPUT, PuzzleFile, is_same_file, read_puzzle_file
from boggle_lsp.cli.terminal import Unusable, complain, deferring_ctrl_c, print_file
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.list_files import FILE_SETTINGS, file_for
from boggle_lsp.wordlists.built_in import BUILT_IN
from boggle_lsp.wordlists.source import files_behind

STANDARD_OUTPUT = "-"

_HEAD = 1 << 14  # bytes; an export's mark is within so many

# How an export starts. Those of version 0.2.0 have no mark, and are known by their own first lines.
_HTML_START = r'<!DOCTYPE html>\n<html .*\n<head>\n<meta charset="utf-8">\n'
_SVG_START = r'<svg xmlns="http://www.w3.org/2000/svg" viewBox=.*\n'
_EXPORT_STARTS = (
    _HTML_START + r'<meta name="generator" content="boggle-lsp">',
    _SVG_START + r"<!-- Generator: boggle-lsp -->",
    _HTML_START + r"(<meta .*\n)+<title>.*\n<style>\n:root {\n(.*\n){4}/\* No paper size is ",
    _HTML_START + r"(<(meta|link) .*\n)+<title>.*\n<style>\n/\* Lets a page colour the board\. ",
    _SVG_START + r'(<(title|rect|text).*\n)*<svg x=.*\n<svg .* class="board (dice|grid)" viewBox=',
)
_PDF_START = re.compile(rb'%PDF-|(?P<json>{"mediaType": ?"application/pdf", ?"content": ?")')


def add_output(parser: argparse.ArgumentParser, remark: str = "") -> None:
    parser.add_argument(
        "-o",
        "--output",
        metavar="PATH",
        default=STANDARD_OUTPUT,
        help=f"Write to this file, and not to standard output. {remark}",
    )
    parser.add_argument(
        "--force",
        action="store_true",
        help="Let -o replace a file that is no export. A source or word list is never replaced.",
    )


class Output:
    """Where `-o` leads. It raises `Unusable` at once for a file that must not be written."""

    def __init__(self, arguments: argparse.Namespace, analysis: DocumentAnalysis) -> None:
        self._name: str = arguments.output
        self._is_forced: bool = arguments.force
        self._is_standard = self._name == STANDARD_OUTPUT
        self.file: Path | None = None  # None for standard output, a pipe or a device
        if self._is_standard:
            return
        if os.path.isdir(self._name) or not os.path.basename(self._name):
            raise Unusable(f"-o takes the name of a file, and “{self._name}” is that of a folder.")
        is_stream = os.path.exists(self._name) and not os.path.isfile(self._name)
        if not is_stream and any(self._is(read) for read in _sources(arguments, analysis)):
            way_out = "Choose another name"
            if arguments.command == "generate" and self._is(arguments.file or ""):
                way_out += ", or fill it with --in-place"
            raise Unusable(
                f"{self._name} is a source or a word list of this command, and -o never "
                f"replaces those. {way_out}."
            )
        self._is_standard = is_same_file(self._name, sys.stdout)
        if not (is_stream or self._is_standard):
            self.file = Path(self._name)
            self._check(self.file)

    @property
    def is_terminal(self) -> bool:
        return self._is_standard and sys.stdout.isatty()

    def write(self, content: str | bytes) -> None:
        """Writes bytes as they are, and text as UTF-8 with its own line ends, on any system."""
        data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
        if self._is_standard and isinstance(content, str):
            print_file(content)
        elif self._is_standard:
            sys.stdout.buffer.write(data)
        elif self.file:
            self._check(self.file)  # again, since a search can take minutes
            _save(self._name, data)
        else:
            with _writing(self._name):
                Path(self._name).write_bytes(data)

    def _is(self, read: str | Path) -> bool:
        """Whether the output is that file under any name, or would be taken for it once written."""
        if read == STANDARD_INPUT:
            return is_same_file(self._name, sys.stdin)
        with suppress(OSError, ValueError):
            is_same_name = os.path.realpath(read) == os.path.realpath(self._name)
            return is_same_name or os.path.samefile(read, self._name)
        return False

    def _check(self, file: Path) -> None:
        with _writing(self._name):
            folder = os.path.dirname(os.path.realpath(file))
            if not os.path.isdir(folder):
                raise Unusable(f"{self._name} cannot be written: its folder does not exist.")
            if not os.access(file if file.exists() else folder, os.W_OK):
                raise Unusable(f"{self._name} cannot be written: it or its folder is read-only.")
            if self._is_forced or not file.exists():
                return
            with file.open("rb") as stream:
                data = stream.read(_HEAD)
                if _PDF_START.match(data):  # its mark is at the end
                    data += stream.read()
        if data and not _is_export(data):
            raise Unusable(
                f"{self._name} exists and is not an export, so it was left as it is. "
                "Choose another name, or replace it with --force."
            )


def _is_export(data: bytes) -> bool:
    """Whether a file that starts so is an export, or the result of one as JSON.

    A file that only includes an export, as a page may a picture, is none.
    """
    if pdf := _PDF_START.match(data):
        from boggle_lsp.exporting.pdf import is_exported_pdf

        with suppress(ValueError):
            data = b64decode(data[pdf.end() :].partition(b'"')[0]) if pdf["json"] else data
        return is_exported_pdf(data)
    text = data.decode(errors="replace").replace("\r\n", "\n")
    if result := re.match(r'{"mediaType": ?"[^"]+", ?"content": ?"', text):
        text = text[result.end() :].replace(r"\n", "\n").replace(r"\"", '"')
    return any(re.match(start, text) for start in _EXPORT_STARTS)


def _sources(arguments: argparse.Namespace, analysis: DocumentAnalysis) -> Iterator[str | Path]:
    """Yields what a command reads, and also the lists that its flags take the place of."""
    words_file = getattr(arguments, "words_file", None)
    yield from filter(None, (arguments.file, words_file))
    versions = [analysis]
    if analysis.overrides:
        versions.append(DocumentAnalysis(analysis.text, analysis.services, analysis.folders))
    puzzles = (each.puzzle for whole in versions for each in whole.puzzles)
    named = {file_for(puzzle, key, analysis.folders) for puzzle in puzzles for key in FILE_SETTINGS}
    lists = {*filter(None, named), *(each.path for each in BUILT_IN.values())}
    for file in (*lists, *([Path(words_file)] if words_file else [])):
        yield from files_behind(file)
        with suppress(ValueError):  # a name that no file can have
            yield from files_behind(Path(os.path.realpath(file)))


def check_rewritable(source: PuzzleFile) -> None:
    """Raises `Unusable` unless `rewrite` can be tried on a file."""
    if not os.path.isfile(source.path) or not os.access(source.path, os.W_OK):
        raise Unusable(f"{source.path} cannot be written: it is read-only, or not a regular file.")


def rewrite(source: PuzzleFile, text: str) -> None:
    """Gives a file a new text in its own encoding, unless it has changed since it was read."""
    check_rewritable(source)
    data = source.decoded.encode(text)
    if read_puzzle_file(source.path) != source:
        raise Unusable(f"{source.path} was edited while this ran, so it was left as it is.")
    _save(source.path, data)
    if not source.decoded.can_encode(text):
        complain(f"{source.path} is now UTF-8, since its own encoding lacks a letter")


def _save(name: str, data: bytes) -> None:
    """Writes a file. Ctrl-C takes effect afterwards, so that it leaves no part of one."""
    with deferring_ctrl_c(), _writing(name):
        write_file(Path(name), data)


@contextmanager
def _writing(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise Unusable(f"{name} cannot be written: {Unreadable.because(error)}.") from None
