"""How a board compares with the rolls of the dice that could have made it."""

from contextlib import suppress

from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.filling.dice import fitting_dice
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD
from boggle_lsp.engine.search.simulation import DiceGame, Simulation, simulate_rolls
from boggle_lsp.game.answer_key import AnswerKey, while_typing
from boggle_lsp.game.dice import UnreadableDie, WrittenDice, read_dice
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

_ROLLS = 10_000  # a share is then seldom wrong by more than one in a hundred
_MOST_TILES = 36  # larger boards would keep a hover waiting


def richness(analysis: PuzzleAnalysis, cancel: Cancel) -> tuple[int, WrittenDice] | None:
    """Returns the percentage of rolls with fewer required words than the board, and their dice.

    Those are the puzzle's own, or else the language's set for a square of just this size.
    """
    board = analysis.puzzle.board
    if board is None or board.wildcard_count or len(board.tiles) > _MOST_TILES:
        return None
    # The fallback is too slow for work that nobody asked for.
    if analysis.vocabulary.wordlist is None or analysis.solver.backend.fallback_reason:
        return None
    written: WrittenDice | None = analysis.puzzle.settings.dice
    if not written and board.topology.width == board.topology.height:
        written = fitting_dice(analysis.game.language_code, len(board.tiles))
    game = _game(analysis, board, written) if written else None
    totals = while_typing(analysis, cancel, AnswerKey.totals) if game else None
    if not (written and game and totals):
        return None

    def simulate() -> Simulation:
        simulation = simulate_rolls(analysis.solver.backend, game, cancel, seed=0, count=_ROLLS)
        cancel.check()
        return simulation

    with suppress(SearchExhausted):
        word_counts = analysis.memo.recall(game, simulate).word_counts
        poorer = sum(boards for words, boards in word_counts.items() if words < totals.words)
        return min(100 * poorer // _ROLLS, 99), written  # a roll that was not made may have more
    return None


def _game(analysis: PuzzleAnalysis, board: Board, written: WrittenDice) -> DiceGame | None:
    """Returns the game to simulate, or None if the dice cannot make such a board."""
    try:
        dice = read_dice(written, analysis.puzzle)
    except UnreadableDie:
        return None
    lacks_blocks = board.block_count > sum(BLOCK in die for die in dice)
    if len(dice) < len(board.tiles) or lacks_blocks:
        return None
    # Only words are counted, so the rolls need none of the slow scoring by path.
    blank = Board(board.topology, (WILDCARD,) * len(board.tiles), straight=board.straight)
    rules = analysis.game.word_rules.unscored()
    dictionary = analysis.lists.required_in_dictionary(analysis.vocabulary)
    return DiceGame(blank, dice, rules, dictionary, budget.QUICK_SEARCH_STEPS)
