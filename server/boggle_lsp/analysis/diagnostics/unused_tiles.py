"""Hints for tiles that no required word uses."""

from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.budget import Cancel

_MOST_HINTS = 200


def unused_tiles(analysis: PuzzleAnalysis, cancel: Cancel) -> list[Diagnostic]:
    """Reports them once no tile is open, unless filler is expected or `no-tiling` tells of it."""
    board = analysis.puzzle.board
    if board is None or analysis.vocabulary.wordlist is None or analysis.open_tiles:
        return []
    is_word_find = board.straight is not None and analysis.puzzle.theme_words
    if is_word_find or analysis.puzzle.settings.tiling:
        return []
    unused = [index for index in analysis.unused_tiles(cancel) if not board.tiles[index].is_block]
    if not unused:
        return []
    kind = kinds.UNREQUIRED_TILE if analysis.vocabulary.bonus_rule.applies else kinds.UNUSED_TILE
    spans = analysis.puzzle.tile_spans
    return [kind.at(spans[index], tile=board.tiles[index]) for index in unused[:_MOST_HINTS]]
