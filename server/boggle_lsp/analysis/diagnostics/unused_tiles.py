"""Hints for tiles that no required word uses."""

from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.budget import Cancel

_MOST_HINTS = 200


def unused_tiles(analysis: PuzzleAnalysis, cancel: Cancel) -> list[Diagnostic]:
    """Reports them once no tile is open. Without a dictionary, filler is expected."""
    board = analysis.puzzle.board
    if board is None or analysis.vocabulary.wordlist is None or analysis.open_tiles:
        return []
    use = analysis.tile_use(cancel) or []
    unused = [
        index for index, words in enumerate(use) if not words and not board.tiles[index].is_block
    ]
    kind = kinds.UNREQUIRED_TILE if analysis.vocabulary.bonus_rule.applies else kinds.UNUSED_TILE
    spans = analysis.puzzle.tile_spans
    return [kind.at(spans[index], tile=board.tiles[index]) for index in unused[:_MOST_HINTS]]
