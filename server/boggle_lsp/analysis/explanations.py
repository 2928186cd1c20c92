"""Plain sentences on why a word fails, and on how its points add up."""

from boggle_lsp.analysis.diagnostics.candidates import for_reason, unsearchable_words
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.analysis.verdicts import Verdict
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.scoring import Breakdown, TileWorth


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
