"""Tiny marked-up documents: ‸ is the cursor, «…» is a range, and «code:…» is a range with a diagnostic."""

import re
from typing import NamedTuple

from boggle_lsp.analysis.diagnostics import diagnose
from boggle_lsp.analysis.study import Analysis
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel

_MARK = re.compile(r"«(?:([a-z]+(?:-[a-z]+)*):(?![» ]))?|»|‸")


class Marked(NamedTuple):
    analysis: Analysis
    cursor: int
    spans: list[Span]
    codes: list[str]


def marked(source, folder=None):
    text, cursor, opened, ranges, done = "", 0, [], [], 0
    for mark in _MARK.finditer(source):
        text, done = text + source[done : mark.start()], mark.end()
        if mark[0] == "‸":
            cursor = len(text)
        elif mark[0] == "»":
            start, code = opened.pop()
            ranges.append((Span(start, len(text)), code))
        else:
            opened.append((len(text), mark[1]))
    return Marked(
        Analysis(text + source[done:], (folder,) if folder else ()),
        cursor,
        [span for span, _ in ranges],
        [c for _, c in ranges],
    )


def assert_diagnostics(source, folder=None):
    """Any diagnostic that is not marked fails, but for hints on unused tiles. Returns the messages."""
    document = marked(source, folder)
    problems = diagnose(document.analysis, Cancel())
    problems = [p for p in problems if p.code != "unused-tile" or p.code in document.codes]
    assert sorted((p.span, p.code) for p in problems) == sorted(zip(document.spans, document.codes, strict=True)), (
        problems
    )
    return " ".join(problem.message for problem in problems)
