"""`tiling`: the theme words take every tile exactly once, and no two of them cross."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from heapq import nlargest
from typing import NamedTuple

from boggle_lsp.base.wording import clip, counted, either, first_few
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind, Note
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.filling.splits import usable_tiles
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import conjuncts_in, is_word, letters_of
from boggle_lsp.engine.model.tile import BLOCK
from boggle_lsp.engine.search.tiling import Tiling, letter_range, playable_tiles
from boggle_lsp.game.drawing import tile_name, tile_names
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import TOO_FEW_FACES, Impossible, Plan, Rule

NO_TILING = DiagnosticKind(
    "no-tiling",
    "warning",
    "The words do not tile the board: {cause}.",
    example="`tiling: true\nC A T S\nwords: cat`",
    fix="Change the words or the tiles, or [generate](generating.md) a layout. "
    "The message names the cause.",
    subject="words",
    affects="tiling",
    discreet="The words do not tile the board.",
)

_MOST_WORDS_NAMED = 4


class _Flaw(NamedTuple):
    """One thing that keeps the words from tiling the board."""

    summary: str  # a few words, for a lens
    clause: str
    notes: Sequence[Note] = ()
    words: Sequence[str] = ()  # all that have it, though the clause may name only some


class Tiled(Rule):
    key = "tiling"
    question = "the words tile {board}"

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        """Reports all the flaws as one warning on the board."""
        if flaws := _flaws(analysis, board, cancel):
            yield NO_TILING.at(
                analysis.puzzle.anchor,
                related=[note for flaw in flaws for note in flaw.notes],
                about=dict.fromkeys(word for flaw in flaws for word in flaw.words),
                cause="; ".join(flaw.clause for flaw in flaws),
            )

    def plan(self, plan: Plan) -> Plan:
        return replace(super().plan(plan), tiling=True)

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        """The words must have just the tiles that the board has, or can be given."""
        template = plan.board
        tiles = template.tile_count
        fewest = sum(splits.tile_counts[0] for splits in premises.theme)
        most = sum(splits.tile_counts[-1] for splits in premises.theme)
        may_roll_blocks = BLOCK in premises.supply.fillers
        if fewest > tiles or (most < tiles and not may_roll_blocks):
            taken = counted(min(max(tiles, fewest), most), "tile")
            raise Impossible(
                f"under tiling {plan.words_name} must take every tile once, but they take {taken}, "
                f"and the board has {tiles:,}. Change the words, or the size of the board"
            )
        usable = usable_tiles(premises.theme)
        fixed = Counter(tile for tile in template.tiles if tile.letters)
        for tile in fixed - usable:
            raise Impossible(
                f"under tiling the words must take every tile, but they can take {usable[tile]} "
                f"of the {counted(fixed[tile], f'fixed {tile} tile')}. Put ? in the place of one"
            )
        needed = Counter(tile for each in premises.theme for tile in each.forced_start)
        if not premises.supply.can_roll(list(needed.elements())):
            raise Impossible(TOO_FEW_FACES)

    def instruction(self, analysis: PuzzleAnalysis, board: Board) -> str:
        tr = analysis.game.translator
        return tr("Each letter of the board is used once, and no two words cross.")

    def summary(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> str | None:
        try:
            flaws = _flaws(analysis, board, cancel)
        except SearchExhausted:
            return "? tiling: search limit reached"
        if analysis.awaits_layout:
            return flaws[0].summary if flaws else None
        if flaws:
            return f"✗ no tiling: {flaws[0].summary}"
        return f"✓ tiled by {counted(len(analysis.puzzle.theme), 'word')}"

    def tile_remark(self, analysis: PuzzleAnalysis, index: int, cancel: Cancel) -> str | None:
        with suppress(SearchExhausted):
            if not analysis.is_unfinished and (tiling := analysis.tiling(cancel)):
                if owners := [clip(word) for word, path in tiling.paths.items() if index in path]:
                    return f"It belongs to {clip(either(owners, 'and'), 200)}."
                return "No theme word takes it." if index in tiling.left_over() else None
        return None


def _flaws(analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> list[_Flaw]:
    """Returns the flaws, the plainest first. Of a board to be filled, only the letters count."""
    words = analysis.puzzle.theme
    letters = sum(is_word(letter) for word in words for letter in letters_of(word))
    flaws = list(_wrong_count(analysis, board, letters))
    if analysis.awaits_layout or not letters:
        return flaws
    tiling = analysis.tiling(cancel)
    if tiling is None or tiling.holds:
        return []
    flaws += _flaws_of_attempt(analysis, tiling)
    return flaws or [_Flaw("no way fits", "no choice of their paths uses each tile once")]


def _wrong_count(analysis: PuzzleAnalysis, board: Board, letters: int) -> Iterator[_Flaw]:
    """Counts the letters. An open tile has room for one, for a conjunct, or for a Q tile's QU."""
    puzzle = analysis.puzzle
    pairs = sum(word.count("QU") for word in puzzle.theme) if puzzle.settings.q == "qu" else 0
    extras = [len(letters_of(each)) - 1 for each in conjuncts_in(puzzle.theme)] + [1] * pairs
    extra = sum(nlargest(board.wildcard_count, extras))
    room = letter_range(board, playable_tiles(board))
    nearest = min(max(letters, room[0]), room[-1] + extra)
    if nearest == letters:
        return
    tiles = counted(board.tile_count, "tile")
    if not letters:
        yield _Flaw("no words", f"none is listed for its {tiles}")
        return
    if nearest != board.tile_count:
        tiles += f" that hold {nearest:,}"
    gap = abs(letters - nearest)
    excess = "too many" if letters > nearest else "too few"
    yield _Flaw(
        f"{counted(gap, 'letter')} {excess}",
        f"they have {counted(letters, 'letter')} for {tiles}, which is {gap:,} {excess}",
    )


def _flaws_of_attempt(analysis: PuzzleAnalysis, tiling: Tiling) -> Iterator[_Flaw]:
    """Yields what is wrong where the words are laid as well as they can be."""
    if words := tiling.pathless:
        names = first_few(map(clip, words), len(words), _MOST_WORDS_NAMED)
        verb = "has" if len(words) == 1 else "have"
        yield _Flaw(f"{clip(words[0])} has no path", f"{names} {verb} no path", words=words)
    if clash := _clash(analysis, tiling):
        yield clash
    laid_or_pathless = {*tiling.paths, *tiling.pathless}
    is_whole = laid_or_pathless.issuperset(analysis.puzzle.theme)
    if is_whole and (left := tiling.left_over()):
        yield _Flaw(
            f"{counted(len(left), 'tile')} left over",
            f"{tile_names(tiling.board, left)} {'is' if len(left) == 1 else 'are'} left over",
            analysis.tile_notes(left, "This tile is left over"),
        )


def _clash(analysis: PuzzleAnalysis, tiling: Tiling) -> _Flaw | None:
    """Describes the first two words that overlap, or else the first two that cross."""
    overlaps = tiling.overlaps()
    clashes = overlaps or list(tiling.crossings())
    if not clashes:
        return None
    first, second, tiles = clashes[0]
    both = f"{clip(first)} and {clip(second)}"
    if overlaps:
        summary, note = f"{both} overlap", f"{both} share this tile"
        clause = f"{both} share {tile_names(tiling.board, tiles)}"
    else:
        names = [tile_name(tiling.board, index) for index in tiles]
        summary, note = f"{both} cross", f"{both} cross here"
        clause = f"{both} cross, where {names[0]} → {names[1]} meets {names[2]} → {names[3]}"
    words = [word for clash in clashes for word in clash[:2]]
    return _Flaw(summary, clause, analysis.tile_notes(tiles, note), words)
