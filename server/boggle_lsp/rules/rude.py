"""Warnings for the rude words on a board that must have none."""

from collections.abc import Iterator

from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import ANY_LENGTH
from boggle_lsp.engine.search.rude_paths import RudeWordSearch
from boggle_lsp.features.word_diagnostics import search_exhausted
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.rules.avoid import word_on_board


def rude_words(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    """Reports those that the fixed tiles spell. A wildcard could spell anything."""
    puzzle = analysis.puzzle
    if puzzle.settings.rude != "avoid" or not puzzle.board or not (rude := analysis.lists.rude()):
        return
    listed = authors_words(analysis, puzzle.board, cancel)
    try:
        found = RudeWordSearch(analysis.solver, rude.trie, listed).on(puzzle.board, cancel)
    except SearchExhausted:
        yield search_exhausted(Entry("rude words", puzzle.place_of("rude")))
        return
    setting = puzzle.place_of("rude")
    for word, path in found.items():
        on_first_tile = Entry(word, puzzle.tile_spans[path[0]])
        yield word_on_board(kinds.RUDE_WORD, analysis, puzzle.board, on_first_tile, path, setting)


def authors_words(analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[str]:
    """Yields the author's words. Of a pack's, which may be many, it takes those on the board."""
    own = (*analysis.puzzle.theme_words, *analysis.puzzle.own_words("allow", "bonus"))
    yield from (listed.word for listed in own)
    inherited = analysis.lists.inherited_trie("allow") + analysis.lists.inherited_trie("bonus")
    yield from analysis.solver.solve(board, ANY_LENGTH, inherited, cancel)
