"""Prepares each puzzle of a pack for an export, and names the puzzle in all that is said of it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from boggle_lsp.api.context import Context
from boggle_lsp.api.errors import Refusal, out_of_budget
from boggle_lsp.api.params import ExportParams
from boggle_lsp.api.puzzle_names import puzzle_name
from boggle_lsp.api.results import Problem
from boggle_lsp.api.source import Pack, Source
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.syntax import Document
from boggle_lsp.engine.budget import SearchExhausted

T = TypeVar("T")

# Returns what the export shows of one puzzle, and its remarks on it. It may raise `Refusal`.
Prepare = Callable[[Source], tuple[T, Iterable[Diagnostic]]]


def prepare_each(
    params: ExportParams, context: Context, used_keys: frozenset[str], prepare: Prepare[T]
) -> tuple[list[T], list[Problem]]:
    """Prepares the puzzle at `index`, or else all of them.

    One broken puzzle refuses the whole export, and the refusal tells of every broken one.
    """
    pack = Pack(params, context)
    document = pack.document
    indices = [int(params["index"])] if "index" in params else range(len(document.puzzles))
    pack.require(indices[0])
    prepared = []
    problems: list[Problem] = []
    refusals = []
    for done, index in enumerate(indices):
        context.cancel.check()
        context.progress(done / len(indices), f"Puzzle {done + 1} of {len(indices)}")
        try:
            source = pack.open(index, used_keys)
            shown, remarks = prepare(source)
            named = [
                replace(each, message=_name(document, index) + each.message) for each in remarks
            ]
        except SearchExhausted:
            refusals.append(_named(out_of_budget(), document, index))
        except Refusal as refusal:
            refusals.append(_named(refusal, document, index))
        else:
            prepared.append(shown)
            problems += source.problems([*source.diagnostics, *named])
    if refusals:
        causes = (problem for refusal in refusals for problem in refusal.data["problems"])
        raise Refusal(refusals[0].code, refusals[0].message, _distinct(causes))
    return prepared, _distinct(problems)


def _name(document: Document, index: int) -> str:
    """Returns the start of a message about a puzzle. A lone puzzle needs none."""
    return f"{puzzle_name(document, index)}: " if len(document.puzzles) > 1 else ""


def _named(refusal: Refusal, document: Document, index: int) -> Refusal:
    """Returns a refusal whose message and first problem, now an error, name the puzzle."""
    first, *others = refusal.data["problems"]
    message = f"{_name(document, index)}{refusal.message}"
    cause: Problem = {**first, "severity": "error", "message": message}
    return Refusal(refusal.code, message, [cause, *others])


def _distinct(problems: Iterable[Problem]) -> list[Problem]:
    """Drops the repeats, as each puzzle reports the faults of its pack's defaults."""
    return list({repr(problem): problem for problem in problems}.values())
