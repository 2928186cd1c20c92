"""The warning for a spangram that does not reach across its board."""

from collections.abc import Iterator

from boggle_lsp.base.wording import clip, counted, either
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.search.one_word import fewest_tiles_across, spanning_path
from boggle_lsp.engine.search.tiling_geometry import sides_touched
from boggle_lsp.game.places import board_name, path_notes
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.tiling import awaits_layout, tiling_of
from boggle_lsp.game.vocabulary import is_searchable


def short_spangram(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    """Reports the spangram. Of a board that is still to be filled, only its length counts."""
    board = analysis.puzzle.board
    spangram = analysis.puzzle.spangram
    if board is None or spangram is None or not is_searchable(spangram.word):
        return
    word = clip(spangram.word)
    length = len(letters_of(spangram.word))
    fewest = fewest_tiles_across(board.topology)
    path: TilePath = ()
    if length < fewest:
        cause = f"it has {counted(length, 'letter')}, and the shortest way takes {fewest} tiles"
    elif awaits_layout(analysis):
        return
    else:
        try:
            path = _path_that_falls_short(analysis, board, spangram.word, cancel)
        except SearchExhausted:
            question = f"{word} touches two opposite sides of {board_name(analysis)}"
            yield kinds.CHECK_EXHAUSTED.at(spangram.span, affects="spangram", question=question)
            return
        if not path:
            return
        cause = f"it touches {sides_text(board, path)}"
    yield kinds.SHORT_SPANGRAM.at(
        spangram.span,
        related=path_notes(analysis, path, word),
        word=word,
        board=board_name(analysis),
        cause=cause,
    )


def sides_text(board: Board, path: TilePath) -> str:
    """Names the sides that a path touches, as in "the top and the left"."""
    sides = [f"the {side}" for side in sides_touched(board.topology, path)]
    return either(sides, "and") if sides else "no side"


def _path_that_falls_short(
    analysis: PuzzleAnalysis, board: Board, word: str, cancel: Cancel
) -> TilePath:
    """Returns a path of the spangram if it has any, but none that will do."""
    try:
        tiling = tiling_of(analysis, cancel)
    except SearchExhausted:  # that is reported on the board, and the word's own paths may tell
        tiling = None
    if tiling and tiling.holds:
        if tiling.spangram_spans is None:
            raise SearchExhausted
        return () if tiling.spangram_spans else tiling.paths[word]
    finder = analysis.finder(board)
    spanning = analysis.memo.recall(
        (spanning_path, board, word), lambda: spanning_path(word, board, finder, cancel)
    )
    return () if spanning else finder.witness(word, cancel)
