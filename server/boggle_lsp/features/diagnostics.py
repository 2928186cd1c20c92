"""Gathers every diagnostic of a document.

JOINED: Tells of the Python fallback where a search ran out of budget on it.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import compress
from typing import NamedTuple

from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Note
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import Edit, Span
from boggle_lsp.document.syntax import SHARED_SECTIONS
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.backends.selection import with_fallback_notice
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.language import Language
from boggle_lsp.features.word_diagnostics import (
    failing_candidates,
    unknown_bonus_words,
    unsearchable_words,
    unused_tiles,
)
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.rules.avoid import avoided_words
from boggle_lsp.rules.missed_targets import missed_targets
from boggle_lsp.rules.once import ambiguous_words
from boggle_lsp.rules.rude import rude_words
from boggle_lsp.rules.spangram import short_spangram
from boggle_lsp.rules.tiling import tiling_faults

_LONGEST_NAME = 1000  # characters
_ABOUT_A_LIST = (kinds.ENTRIES_SKIPPED.code, kinds.WORD_LIST_DOUBT.code)

# A diagnostic, and how far its puzzle had moved when its chapter was put together.
Placed = tuple[Diagnostic, int]


class Batch(NamedTuple):
    """Some diagnostics of one chapter, in file order."""

    placed: list[Placed]  # it is the same object while the chapter is, so it may be a cache's key
    distance: int  # how far the chapter has moved since it was put together
    start: int  # where the chapter starts now


class _Found(NamedTuple):
    """The distinct diagnostics of one puzzle, by their places."""

    language: Language
    # Each comes with a key if another puzzle may repeat it, and with whether it is in sequence:
    # that is, after those of the puzzle before. One in the defaults is not.
    diagnostics: list[tuple[Diagnostic, Hashable, bool]]


@dataclass
class _Piece:
    """Diagnostics that no other chapter's come between. All have a key, or none has."""

    is_in_sequence: bool
    placed: list[Placed] = field(default_factory=list)
    keys: dict[Hashable, None] = field(default_factory=dict)  # in the same order


def diagnose(
    analysis: DocumentAnalysis, cancel: Cancel, within: Span | None = None
) -> list[Diagnostic]:
    """Returns the diagnostics in file order, or only those that touch `within`."""
    return [
        _moved(found, distance + more, analysis) if distance + more else found
        for placed, more, _ in diagnose_in_batches(analysis, cancel)
        for found, distance in placed
        if within is None or analysis.moved(found.span, distance + more).touches(within)
    ]


def diagnose_in_batches(analysis: DocumentAnalysis, cancel: Cancel) -> list[Batch]:
    """Returns the diagnostics without moving any. What holds for a whole pack is said once."""
    return analysis.once("diagnostics", lambda: _of_document(analysis, cancel))


def _of_document(analysis: DocumentAnalysis, cancel: Cancel) -> list[Batch]:
    def of_chapter(indices: range, start: int) -> tuple[list[Language], list[_Piece]]:
        of_puzzle = partial(_of_puzzle, cancel=cancel)
        return _combined(analysis.pack.per_puzzle("diagnostics", of_puzzle, indices))

    chapters = analysis.pack.per_chapter("diagnostics", of_chapter)
    languages = (language for (used, _), _, _ in chapters for language in used)
    inherited = _distinct(_in_shared_lists(analysis, languages), analysis.text)
    said = set(inherited)
    in_sequence: list[Batch] = []
    others = [Batch([(found, 0)], 0, 0) for found in inherited.values()]
    for (_, pieces), distance, start in chapters:
        for piece in pieces:
            placed = piece.placed
            if not said.isdisjoint(piece.keys):
                placed = list(compress(placed, (key not in said for key in piece.keys)))
            said.update(piece.keys)
            if placed:
                (in_sequence if piece.is_in_sequence else others).append(
                    Batch(placed, distance, start)
                )
    return sorted(others, key=lambda batch: batch.placed[0][0].span.start) + in_sequence


def _combined(puzzles: list[tuple[_Found, int]]) -> tuple[list[Language], list[_Piece]]:
    """Returns the languages of a chapter, and its distinct diagnostics."""
    said = set()
    in_sequence: list[_Piece] = []
    others: dict[int, _Piece] = {}  # by where they start
    for (_, diagnostics), distance in puzzles:
        for found, key, is_in_sequence in diagnostics:
            if key in said:
                continue
            if not is_in_sequence:
                piece = others.setdefault(found.span.start, _Piece(is_in_sequence))
            elif in_sequence and not (key or in_sequence[-1].keys):
                piece = in_sequence[-1]
            else:
                piece = _Piece(is_in_sequence)
                in_sequence.append(piece)
            piece.placed.append((found, distance))
            if key:
                said.add(key)
                piece.keys[key] = None
    languages = {id(found.language): found.language for found, _ in puzzles}  # they hash slowly
    return list(languages.values()), [*others.values(), *in_sequence]


def _in_shared_lists(
    analysis: DocumentAnalysis, languages: Iterable[Language]
) -> Iterator[Diagnostic]:
    defaults = analysis.defaults

    def check(language: Language) -> list[Diagnostic]:
        words = (listed for kind in SHARED_SECTIONS for listed in defaults.listed(kind, language))
        return list(unsearchable_words(words))

    if defaults.syntax.sections:
        for language in dict.fromkeys(languages):
            key = (unsearchable_words, defaults, language)
            yield from analysis.memo.recall(key, partial(check, language))


def _of_puzzle(analysis: PuzzleAnalysis, cancel: Cancel) -> _Found:
    puzzle = analysis.puzzle
    document = puzzle.document
    distinct = _distinct(diagnose_puzzle(analysis, cancel), document.text)
    by_place = sorted(distinct.items(), key=lambda item: item[1].span.start)
    if len(document.puzzles) == 1 and not document.defaults.sections:
        return _Found(puzzle.language, [(found, None, True) for _, found in by_place])
    # JSON may have its defaults after the puzzles, and an override has no place in the text.
    has_sequence = document.form == "text" and not puzzle.overrides
    diagnostics: list[tuple[Diagnostic, Hashable, bool]] = []
    for key, found in by_place:
        if not has_sequence or found.span.start < document.defaults.span.end:
            diagnostics.append((found, key, False))
        elif found.kind.code in _ABOUT_A_LIST:
            diagnostics.append((found, key, True))
        else:
            diagnostics.append((found, _key_of_separator(found, puzzle), True))
    return _Found(puzzle.language, diagnostics)


def _key_of_separator(found: Diagnostic, puzzle: Puzzle) -> Hashable:
    """Returns a key that has no offset for what is said of a `---` line, and else None."""
    start, end, _ = puzzle.syntax.span
    if found.span.end > end:
        return puzzle.index + 1, found.message
    if found.span.start < start and not puzzle.document.is_vacant_at(found.span.start):
        return puzzle.index, found.message
    return None


def _distinct(diagnostics: Iterable[Diagnostic], text: str) -> dict[Hashable, Diagnostic]:
    distinct: dict[Hashable, Diagnostic] = {}
    for found in diagnostics:
        distinct.setdefault(_key(found, text), found)
    return distinct


def _key(found: Diagnostic, text: str) -> Hashable:
    """Returns what makes a diagnostic the same as another."""
    code = found.kind.code
    if code in _ABOUT_A_LIST:  # each puzzle may name the same list, so its name counts as its place
        start, end, _ = found.span
        return text[start : min(end, start + _LONGEST_NAME)], code, found.message
    return found.span, code, found.message


def _moved(found: Diagnostic, distance: int, analysis: DocumentAnalysis) -> Diagnostic:
    def moved(span: Span) -> Span:
        return analysis.moved(span, distance)

    fixes = (
        fix._replace(edits=tuple(Edit(moved(span), text) for span, text in fix.edits))
        for fix in found.fixes
    )
    related = (Note(moved(span), message) for span, message in found.related)
    return replace(
        found,
        span=moved(found.span),
        fixes=tuple(fixes),
        related=tuple(related),
        discreet=found.discreet and _moved(found.discreet, distance, analysis),
    )


def diagnose_puzzle(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    """Yields the diagnostics of one puzzle, in no particular order."""
    found = _run_checks(analysis, cancel)
    backend = analysis.solver.backend
    return (noting_fallback(each, backend) for each in found) if backend.fallback_reason else found


def _run_checks(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    cancel.check()
    puzzle = analysis.puzzle
    yield from puzzle.diagnostics
    yield from analysis.vocabulary.diagnostics
    yield from unsearchable_words((*puzzle.candidates, *puzzle.own_words(*SHARED_SECTIONS)))
    yield from failing_candidates(analysis, cancel)
    yield from tiling_faults(analysis, cancel)
    yield from short_spangram(analysis, cancel)
    yield from ambiguous_words(analysis, cancel)
    yield from missed_targets(analysis, cancel)
    yield from avoided_words(analysis, cancel)
    yield from rude_words(analysis, cancel)
    yield from unknown_bonus_words(analysis)
    yield from unused_tiles(analysis, cancel)


def noting_fallback(found: Diagnostic, backend: Backend) -> Diagnostic:
    """Adds to the diagnostic of an exhausted search that it ran on the fallback, if it did."""
    if found.kind != kinds.SEARCH_EXHAUSTED:
        return found
    return replace(found, message=with_fallback_notice(found.message, backend))
