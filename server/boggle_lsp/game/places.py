"""How a diagnostic names a board and points at its tiles."""

from collections.abc import Sequence

from boggle_lsp.document.diagnostic import Note
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

_MOST_TILES_NOTED = 50


def board_name(analysis: PuzzleAnalysis) -> str:
    """Names the board. In a pack that takes its number, as one line may hold for every puzzle."""
    in_pack = len(analysis.puzzle.document.puzzles) > 1
    return f"board {analysis.index + 1}" if in_pack else "the board"


def path_notes(analysis: PuzzleAnalysis, path: Sequence[int], name: str) -> list[Note]:
    """Points at each tile of a path."""
    spans = analysis.puzzle.tile_spans
    return [Note(spans[index], f"Tile {step} of {name}") for step, index in enumerate(path, 1)]


def tile_notes(analysis: PuzzleAnalysis, indices: Sequence[int], remark: str) -> list[Note]:
    """Points at some tiles, or at the first of very many, with one remark."""
    spans = analysis.puzzle.tile_spans
    return [Note(spans[index], remark) for index in indices[:_MOST_TILES_NOTED]]
