"""Tiny marked-up documents: ‸ is the cursor, «…» a range, and «code:…» a diagnostic's range."""

import re
from functools import cache
from types import SimpleNamespace
from typing import NamedTuple

from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.features.lenses import pack_lens, puzzle_lenses
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.game import Services
from boggle_lsp.rules.registry import RULES

_MARK = re.compile(r"«(?:([a-z]+(?:-[a-z]+)*):(?![» ]))?|»|‸")


class Marked(NamedTuple):
    analysis: DocumentAnalysis
    cursor: int
    spans: list[Span]
    codes: list[str]

    def at_cursor(self, **fields):
        return Cursor(self.analysis.puzzle_at(self.cursor), self.cursor, Cancel(), **fields)


@cache
def services():
    """Made on first use, by which time the cache folder is the tests' own."""
    return Services.create(RULES)


def forbid_searches(monkeypatch):
    """From here on, words may be looked up, but no board may be searched anew."""
    solver = services().solver
    kept = {name: getattr(solver.backend, name) for name in ("word_ends", "fallback_reason")}
    monkeypatch.setattr(solver, "backend", SimpleNamespace(**kept))


def analyse(text, folder=None, previous=None):
    return DocumentAnalysis(text, services(), (folder,) if folder else (), previous=previous)


def lenses(analysis, cancel, show_totals=True):
    """Yields all of a document's lenses, with their places as they are now."""
    yield from pack_lens(analysis, cancel)
    for found, shift in puzzle_lenses(analysis, cancel, show_totals=show_totals):
        yield from (lens.moved(shift) for lens in found)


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
        analyse(text + source[done:], folder),
        cursor,
        [span for span, _ in ranges],
        [c for _, c in ranges],
    )


def assert_diagnostics(source, folder=None):
    """Fails on any unmarked diagnostic but a hint on an unused tile, and returns the messages."""
    document = marked(source, folder)
    problems = diagnose(document.analysis, Cancel())
    problems = [p for p in problems if p.code != "unused-tile" or p.code in document.codes]
    assert sorted((p.span, p.code) for p in problems) == sorted(
        zip(document.spans, document.codes, strict=True)
    ), problems
    return " ".join(problem.message for problem in problems)
