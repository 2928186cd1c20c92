"""Puts the verdict on a word into words: as a diagnostic, a sentence, flags or points.

The editor, the requests and the command line all use these, so they say the same.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind, Note
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.backends.selection import with_fallback_notice
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word, letters_of
from boggle_lsp.engine.model.scoring import Breakdown, TileWorth
from boggle_lsp.features.why_not import why_not
from boggle_lsp.game.answer_key import shown_path
from boggle_lsp.game.drawing import route
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis, Reason, Verdict
from boggle_lsp.game.vocabulary import is_searchable

NO_BOARD = "The board is missing or malformed; mend its errors first."

_MARKS = {True: "✓", False: "✗", None: "?"}
# What a word that does not score gets on a line of several words, in ever fewer characters.
_SHORT_REASONS: dict[Reason, tuple[str, str, str]] = {
    "invalid-word": ("✗ letters", "✗", "✗"),
    "too-short": ("✗ length", "✗", "✗"),
    "no-path": ("✗ path", "✗", "✗"),
    "not-in-dictionary": ("✗ dictionary", "✗", "✗"),
    "duplicate": ("duplicate", "again", "✗"),
    "shared": ("shared", "shared", "shared"),
}


def failing_candidates(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    """Reports why each searchable candidate does not score, or that this is unknown."""
    puzzle = analysis.puzzle
    first_places: dict[tuple[str, str | None], Span] = {}
    for verdict in analysis.verdicts(cancel):
        listed = verdict.listed
        first_place = first_places.setdefault((listed.word, listed.player), listed.span)
        if (verdict.reason is None and verdict.path) or not is_searchable(listed.word):
            continue
        if verdict.path is None and puzzle.board:
            yield unsettled_candidate(analysis, listed, cancel)
        if verdict.reason:
            kind, details, tiles = _fault(analysis, verdict, cancel)
            related = [Note(puzzle.tile_spans[index], remark) for index, remark in tiles]
            if verdict.reason == "no-path" and not related:
                related = [Note(puzzle.anchor, "The board")]
            elif verdict.reason == "duplicate":
                related = [Note(first_place, "First listed here")]
            yield kind.at(listed.span, related=related, **details)


def unsearchable_words(words: Iterable[Entry]) -> Iterator[Diagnostic]:
    """Reports the words that are not letters only, or are too long."""
    for listed in words:
        if is_searchable(listed.word):
            continue
        if is_word(listed.word):
            yield kinds.WORD_TOO_LONG.at(listed.span, affects="words")
        else:
            yield kinds.INVALID_WORD.at(listed.span, word=clip(listed.spelling))


def unsettled_candidate(analysis: PuzzleAnalysis, listed: Entry, cancel: Cancel) -> Diagnostic:
    """Reports a candidate without a verdict, for want of any path or only of its best."""
    board = analysis.puzzle.board
    with suppress(SearchExhausted):  # with no steps, the finder gives only what it has found
        if board and analysis.finder(board).witness(listed.word, cancel, work=0):
            return kinds.POINTS_UNKNOWN.at(listed.span, word=clip(listed.word))
    return kinds.SEARCH_EXHAUSTED.at(listed.span, word=clip(listed.word))


def _fault(
    analysis: PuzzleAnalysis, verdict: Verdict, cancel: Cancel
) -> tuple[DiagnosticKind, dict[str, Any], Sequence[tuple[int, str]]]:
    """Returns why a searchable word fails: a kind, its message's details, and tiles to point at."""
    word = verdict.listed.word
    details: dict[str, Any] = {"word": clip(word)}
    match verdict.reason:
        case "no-path":
            cause = why_not(analysis, word, cancel)
            details["cause"] = cause.message
            return kinds.NO_PATH, details, cause.tiles
        case "too-short":
            kind = kinds.TOO_SHORT
            details["letters"] = counted(len(letters_of(word)), "letter")
            details["minimum"] = analysis.game.word_rules.min_letters
        case "not-in-dictionary" if analysis.vocabulary.is_hidden(word):
            kind = kinds.HIDDEN_WORD
            details["rude"] = analysis.puzzle.settings.rude
        case "not-in-dictionary":
            kind = kinds.NOT_IN_DICTIONARY if verdict.in_dictionary is False else kinds.NOT_IN_BANK
        case "duplicate":
            kind = kinds.DUPLICATE
        case _:
            kind = kinds.SHARED
    return kind, details, ()


def explain(analysis: PuzzleAnalysis, verdict: Verdict, cancel: Cancel) -> str:
    """Returns the sentence that an editor shows on a candidate that has a `reason` to fail."""
    if not is_searchable(verdict.listed.word):
        return next(unsearchable_words([verdict.listed])).message
    kind, details, _ = _fault(analysis, verdict, cancel)
    return kind.message.format_map(details)


def describe_word(analysis: PuzzleAnalysis, written: str, cancel: Cancel) -> str:
    """Gives a word's path, or the reason why it has none."""
    board = analysis.puzzle.board
    word = analysis.puzzle.word_for(written)
    if board is None:
        return NO_BOARD
    if not is_searchable(word):
        return f"That is not a word: it must be 1 to {MAX_WORD_LETTERS} letters."
    path = shown_path(analysis, word, cancel)
    if path is None:
        message = f"The search for {clip(word)} ran out of budget."
        return with_fallback_notice(message, analysis.solver.backend)
    if path:
        return f"{clip(word)}: {route(board, path)}"
    return f"{clip(word)} has no path: {why_not(analysis, word, cancel).message}."


def verdict_text(analysis: PuzzleAnalysis, verdict: Verdict) -> str:
    """Writes a verdict in full: the flags, then the points or what keeps them unknown."""
    if verdict.path is None:
        return f"{flags_text(verdict.long_enough, None, None)} | {_why_unknown(analysis, verdict)}"
    flags = flags_text(verdict.long_enough, bool(verdict.path), verdict.in_dictionary)
    if not analysis.vocabulary.lexicon:
        return f"{flags} | ? dictionary"
    if verdict.reason in ("duplicate", "shared"):
        return f"{flags} | {verdict.reason}"
    if verdict.reason:
        return flags
    points = None if analysis.doubts_points else verdict.points
    return f"{flags} | {worth_text(points, verdict.is_bonus)}"


def _why_unknown(analysis: PuzzleAnalysis, verdict: Verdict) -> str:
    if analysis.puzzle.board is None:
        return "no board to search"
    return "search limit reached" if is_searchable(verdict.listed.word) else "the word is too long"


def short_verdicts(analysis: PuzzleAnalysis, verdict: Verdict) -> tuple[str, str, str]:
    """Writes only the points, or the first flag that is not met, in ever fewer characters."""
    if verdict.reason:
        return _SHORT_REASONS[verdict.reason]
    if verdict.path is None:
        return "? path", "?", "?"
    if not analysis.vocabulary.lexicon:
        return "? dictionary", "?", "?"
    if verdict.is_bonus:
        return "✓ bonus", "✓ bonus", "bonus"
    if analysis.doubts_points:
        return f"✓ {points_text(None)}", "✓", "✓"
    return f"✓ {points_text(verdict.points)}", f"✓ {verdict.points}", f"✓{verdict.points}"


def flags_text(long_enough: bool, found: bool | None, in_dictionary: bool | None) -> str:
    """Writes the flags. The dictionary's is left out where there is no dictionary."""
    valid = long_enough and found
    flags = f"{_MARKS[long_enough]} length · {_MARKS[found]} path · {_MARKS[valid]} valid"
    return flags if in_dictionary is None else f"{flags} | {_MARKS[in_dictionary]} dictionary"


def points_text(points: int | None) -> str:
    """Writes a number of points, which is None where it is unknown."""
    return f"{'?' if points is None else points} {'pt' if points == 1 else 'pts'}"


def worth_text(points: int | None, is_bonus: bool) -> str:
    """Writes what a valid word is worth."""
    return "bonus" if is_bonus else points_text(points)


def points_sum(breakdown: Breakdown) -> str:
    """Writes a path's points as a sum, such as `(C 4×3 + A 1 + T 1) × 2 DW + 5 for length = 33`."""
    total = " + ".join(map(_tile_term, breakdown.tiles))
    factors = [
        f"{tile.premium.word_multiplier} {tile.premium.label}"
        for tile in breakdown.tiles
        if tile.premium.word_multiplier > 1
    ]
    if breakdown.length_factor != 1:
        factors.append(f"{float(breakdown.length_factor):.15g} for length")
    if factors:
        total = " × ".join([f"({total})", *factors])
    if breakdown.length_points:
        total += f" + {breakdown.length_points} for length"
    product = breakdown.tile_sum * breakdown.word_multiplier * breakdown.length_factor
    rounding = "" if product.denominator == 1 else ", rounded down"
    return f"{total} = {breakdown.points}{rounding}"


def _tile_term(tile: TileWorth) -> str:
    times = tile.premium.letter_multiplier
    return f"{tile.letters} {tile.value}" + (f"×{times}" if times > 1 else "")
