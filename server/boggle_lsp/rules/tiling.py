"""Says why the theme words do not tile the board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_lsp.base.wording import clip, counted, either
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Note
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.game.drawing import tile_name, tile_names
from boggle_lsp.game.places import tile_notes
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.tiling import LetterCount, Tiling, awaits_layout, letter_count, tiling_of

_MOST_WORDS_NAMED = 4


class Fault(NamedTuple):
    """One thing that keeps the words from tiling the board."""

    summary: str  # a few words, for a lens
    clause: str
    notes: Sequence[Note] = ()


def tiling_faults(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    """Reports all the faults as one warning on the board."""
    if not analysis.puzzle.settings.tiling:
        return
    anchor = analysis.puzzle.anchor
    try:
        faults = faults_of(analysis, cancel)
    except SearchExhausted:
        question = "the words tile the board"
        yield kinds.CHECK_EXHAUSTED.at(anchor, affects="tiling", question=question)
        return
    if faults:
        yield kinds.NO_TILING.at(
            anchor,
            related=[note for fault in faults for note in fault.notes],
            cause="; ".join(fault.clause for fault in faults),
        )


def faults_of(analysis: PuzzleAnalysis, cancel: Cancel) -> list[Fault]:
    """Returns the faults, the plainest first, or raises `SearchExhausted`.

    Of a board that is still to be filled, only the letters are counted.
    """
    board = analysis.puzzle.board
    if board is None or not analysis.puzzle.settings.tiling:
        return []
    count = letter_count(analysis, board)
    faults = [_wrong_count(count, board)] if count.surplus else []
    if awaits_layout(analysis) or not count.letters:
        return faults
    tiling = tiling_of(analysis, cancel)
    if tiling is None or tiling.holds:
        return []
    faults += _faults_of_attempt(analysis, tiling)
    return faults or [Fault("no way fits", "no choice of their paths uses each tile once")]


def _wrong_count(count: LetterCount, board: Board) -> Fault:
    tile_count = len(board.tiles) - board.block_count
    tiles = counted(tile_count, "tile")
    if not count.letters:
        return Fault("no words", f"none is listed for its {tiles}")
    nearest = count.letters - count.surplus
    room = tiles if nearest == tile_count else f"{tiles} that hold {nearest:,}"
    excess = "too many" if count.surplus > 0 else "too few"
    return Fault(
        f"{counted(abs(count.surplus), 'letter')} {excess}",
        f"they have {counted(count.letters, 'letter')} for {room}, "
        f"which is {abs(count.surplus):,} {excess}",
    )


def _faults_of_attempt(analysis: PuzzleAnalysis, tiling: Tiling) -> Iterator[Fault]:
    """Yields what is wrong where the words are laid as well as they can be."""
    if tiling.pathless:
        yield _pathless(tiling.pathless)
    if clash := _shared_tiles(analysis, tiling) or _crossing(analysis, tiling):
        yield clash
    laid_or_pathless = {*tiling.paths, *tiling.pathless}
    is_whole = laid_or_pathless.issuperset(analysis.puzzle.theme_spellings)
    if is_whole and (left := tiling.left_over()):
        yield Fault(
            f"{counted(len(left), 'tile')} left over",
            f"{tile_names(tiling.board, left)} {'is' if len(left) == 1 else 'are'} left over",
            tile_notes(analysis, left, "This tile is left over"),
        )


def _pathless(words: Sequence[str]) -> Fault:
    names = [clip(word) for word in words[:_MOST_WORDS_NAMED]]
    if rest := len(words) - len(names):
        names.append(f"{rest:,} more")
    clause = f"{either(names, 'and')} {'has' if len(words) == 1 else 'have'} no path"
    return Fault(f"{names[0]} has no path", clause)


def _shared_tiles(analysis: PuzzleAnalysis, tiling: Tiling) -> Fault | None:
    """Describes the first two words that overlap."""
    clashes = list(tiling.shared_tiles())
    if not clashes:
        return None
    first, second, _ = clashes[0]
    tiles = [each.tiles[0] for each in clashes if (each.first, each.second) == (first, second)]
    both = f"{clip(first)} and {clip(second)}"
    return Fault(
        f"{both} overlap",
        f"{both} share {tile_names(tiling.board, tiles)}",
        tile_notes(analysis, tiles, f"{both} share this tile"),
    )


def _crossing(analysis: PuzzleAnalysis, tiling: Tiling) -> Fault | None:
    """Describes the first two words that cross."""
    for first, second, tiles in tiling.crossings():
        both = f"{clip(first)} and {clip(second)}"
        names = [tile_name(tiling.board, index) for index in tiles]
        return Fault(
            f"{both} cross",
            f"{both} cross, where {names[0]} → {names[1]} meets {names[2]} → {names[3]}",
            tile_notes(analysis, tiles, f"{both} cross here"),
        )
    return None
