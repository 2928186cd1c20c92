"""Describes a word or a board in one line, for clients that can show only a message."""

from boggle_lsp.base.wording import clip
from boggle_lsp.engine.backends.selection import with_fallback_notice
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS
from boggle_lsp.features.lenses import board_text
from boggle_lsp.features.why_not import why_not
from boggle_lsp.game.answer_key import AnswerKey, shown_path, while_typing
from boggle_lsp.game.drawing import route
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_searchable

NO_BOARD = "The board is missing or malformed; mend its errors first."

_LONGEST_SHOWN = 8


def describe_word(analysis: PuzzleAnalysis, written: str, cancel: Cancel) -> str:
    """Gives a word's path, or the reason why it has none."""
    board = analysis.puzzle.board
    word = analysis.puzzle.language.spell(written)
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


def describe_board(analysis: PuzzleAnalysis, cancel: Cancel, *, show_totals: bool) -> str:
    """Gives a board's size and, with `show_totals`, its totals and its longest words."""
    if analysis.puzzle.board is None:
        return NO_BOARD
    summary = board_text(analysis, cancel, show_totals=show_totals)
    words = while_typing(analysis, cancel, AnswerKey.required_words) if show_totals else None
    longest = sorted(words or (), key=len, reverse=True)[:_LONGEST_SHOWN]
    return f"{summary}. Longest: {', '.join(map(clip, longest))}" if longest else summary
