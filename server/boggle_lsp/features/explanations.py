"""Plain sentences on why a word fails, and on how its points add up.

JOINED: Puts a verdict into words, for lenses, hovers and the command line.
"""

from typing import NamedTuple

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.scoring import Breakdown, TileWorth
from boggle_lsp.features.word_diagnostics import for_reason, unsearchable_words
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.verdicts import Verdict
from boggle_lsp.game.vocabulary import is_searchable

_MARKS = {True: "✓", False: "✗", None: "?"}
_FAILED_FLAGS = {
    "invalid-word": "letters",
    "too-short": "length",
    "no-path": "path",
    "not-in-dictionary": "dictionary",
}


def explain(analysis: PuzzleAnalysis, verdict: Verdict, cancel: Cancel) -> str | None:
    """Returns the sentence that an editor shows on a failing candidate, or None for another."""
    if verdict.reason is None:
        return None
    listed = verdict.listed
    diagnostic = next(unsearchable_words([listed]), None) or for_reason(
        analysis, verdict, listed.span, cancel
    )
    return diagnostic.message if diagnostic else None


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


def points_text(points: int | None) -> str:
    """Writes a number of points, which is None where it is unknown."""
    return f"{'?' if points is None else points} {'pt' if points == 1 else 'pts'}"


def worth_text(points: int, is_bonus: bool) -> str:
    """Writes what a valid word is worth."""
    return "bonus" if is_bonus else points_text(points)


def flags_text(long_enough: bool, found: bool | None, in_dictionary: bool | None) -> str:
    """Writes the flags. The dictionary's is left out where there is no dictionary."""
    valid = long_enough and found
    flags = f"{_MARKS[long_enough]} length · {_MARKS[found]} path · {_MARKS[valid]} valid"
    return flags if in_dictionary is None else f"{flags} | {_MARKS[in_dictionary]} dictionary"


def verdict_text(analysis: PuzzleAnalysis, verdict: Verdict) -> str:
    """Writes a verdict in full: the flags, then the points or what keeps them unknown."""
    if verdict.path is None:
        return f"{flags_text(verdict.long_enough, None, None)} | {_why_unknown(analysis, verdict)}"
    flags = flags_text(verdict.long_enough, verdict.found, verdict.in_dictionary)
    if not analysis.vocabulary.lexicon:
        return f"{flags} | ? dictionary"
    if verdict.reason in ("duplicate", "shared"):
        return f"{flags} | {verdict.reason}"
    if verdict.reason or not analysis.puzzle.document.shows_points:
        return flags
    return f"{flags} | {worth_text(verdict.points, verdict.is_bonus)}"


def _why_unknown(analysis: PuzzleAnalysis, verdict: Verdict) -> str:
    if analysis.puzzle.board is None:
        return "no board to search"
    return "search limit reached" if is_searchable(verdict.listed.word) else "the word is too long"


class ShortVerdict(NamedTuple):
    """A verdict for a word that shares its line, in ever fewer characters."""

    short: str
    shorter: str
    shortest: str


def short_verdict(analysis: PuzzleAnalysis, verdict: Verdict) -> ShortVerdict:
    """Writes only the points, or the first flag that fails or is unknown."""
    if verdict.reason == "shared":
        return ShortVerdict("shared", "shared", "✓0")
    if verdict.reason == "duplicate":
        return ShortVerdict("duplicate", "again", "✗")
    if verdict.reason:
        return ShortVerdict(f"✗ {_FAILED_FLAGS[verdict.reason]}", "✗", "✗")
    if verdict.path is None:
        return ShortVerdict("? path", "?", "?")
    if not analysis.vocabulary.lexicon:
        return ShortVerdict("? dictionary", "?", "?")
    if verdict.is_bonus:
        return ShortVerdict("✓ bonus", "✓ bonus", "✓+")
    return ShortVerdict(
        f"✓ {points_text(verdict.points)}", f"✓ {verdict.points}", f"✓{verdict.points}"
    )
