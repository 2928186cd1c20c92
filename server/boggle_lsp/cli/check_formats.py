"""Writes the diagnostics of one file in each format of `boggle-lsp check`."""

import json
import os
from collections.abc import Iterator, Sequence
from typing import get_args

from boggle_lsp.api.errors import to_problem
from boggle_lsp.cli.problems import line_at
from boggle_lsp.cli.terminal import printable, styled
from boggle_lsp.document.diagnostic import Diagnostic, Severity
from boggle_lsp.document.positions import Positions
from boggle_lsp.document.spans import Span


def coloured_lines(name: str, text: str, diagnostics: Sequence[Diagnostic]) -> Iterator[str]:
    """Yields lines for people, as compilers write them."""
    code_points = Positions(text, "utf-32")
    labels = {severity: styled(f" {severity}:", severity) for severity in get_args(Severity)}
    has_colour = labels["error"] != " error:"
    for diagnostic in diagnostics:
        kind = diagnostic.kind
        span = diagnostic.span
        start = code_points.position(span.start) if span.pointer is None else None
        line = line_at(name, start, kind.severity, diagnostic.message, kind.code)
        yield line.replace(f" {kind.severity}:", labels[kind.severity], 1) if has_colour else line


def json_records(name: str, text: str, diagnostics: Sequence[Diagnostic]) -> Iterator[str]:
    """Yields each as a `Problem`, with the file, line and column that the text format has."""
    code_points = Positions(text, "utf-32")
    units = Positions(text)
    for diagnostic in diagnostics:
        shown = code_points.position(diagnostic.span.start)  # a span with a pointer starts at 0
        place = {"file": name, "line": shown["line"] + 1, "column": shown["character"] + 1}
        yield json.dumps({**place, **to_problem(diagnostic, units)})


def github_commands(name: str, text: str, diagnostics: Sequence[Diagnostic]) -> Iterator[str]:
    """Yields workflow commands of GitHub Actions."""
    code_points = Positions(text, "utf-32")
    file = _escaped(name.replace(os.sep, "/"), also=":,")
    for diagnostic in diagnostics:
        kind = diagnostic.kind
        level = kind.severity if diagnostic.is_serious else "notice"
        place = _place_properties(diagnostic.span, code_points)
        yield f"::{level} file={file}{place},title={kind.code}::{_escaped(diagnostic.message)}"


def _place_properties(span: Span, code_points: Positions) -> str:
    if span.pointer is not None:
        return ""
    start = code_points.position(span.start)
    end = code_points.position(span.end)
    place = f",line={start['line'] + 1},col={start['character'] + 1},endLine={end['line'] + 1}"
    return f"{place},endColumn={end['character'] + 1}" if start["line"] == end["line"] else place


def _escaped(text: str, also: str = "") -> str:
    for character in f"%\r\n{also}":
        if character in text:
            text = text.replace(character, f"%{ord(character):02X}")
    return printable(text)
