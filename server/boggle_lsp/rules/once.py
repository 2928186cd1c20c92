"""Warnings for theme words that can be found in two places, under the setting `once`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.search.one_word import WordFinder, two_tile_sets
from boggle_lsp.game.drawing import route, tile_name, tile_names
from boggle_lsp.game.places import path_notes
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.tiling import path_in_tiling
from boggle_lsp.game.vocabulary import is_searchable

_FIRST_STEPS = budget.QUICK_SEARCH_STEPS // 10  # what each word gets, however many there are


def ambiguous_words(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    """Reports the words with two sets of fixed tiles. A wildcard could spell anything."""
    puzzle = analysis.puzzle
    if puzzle.board is None or not puzzle.settings.once:
        return
    board = puzzle.board.without_wildcards()
    first_listings: dict[str, Entry] = {}
    for listed in puzzle.theme_words:
        if is_searchable(listed.word):
            first_listings.setdefault(listed.word, listed)
    ways = _ways_of_each(analysis, board, list(first_listings), cancel)
    for word, listed in first_listings.items():
        if word not in ways:
            question = f"{clip(word)} can be spelled a second way"
            yield kinds.CHECK_EXHAUSTED.at(listed.span, affects="once", question=question)
        elif len(ways[word]) > 1:
            first = path_in_tiling(analysis, word, cancel) or ways[word][0]
            second = next(path for path in ways[word] if set(path) != set(first))
            yield _second_way(analysis, puzzle.board, listed, first, second)


def _ways_of_each(
    analysis: PuzzleAnalysis, board: Board, words: Sequence[str], cancel: Cancel
) -> dict[str, list[TilePath]]:
    """Returns up to two ways for each word that was settled. Hard words share one budget."""
    whole = analysis.finder(board)

    def finder_for(searched: Board) -> WordFinder:
        return whole if searched is board else analysis.solver.finder(searched)

    ways: dict[str, list[TilePath]] = {}

    def settle(word: str, work: int) -> None:
        cancel.check()
        search = partial(two_tile_sets, word, board, finder_for, cancel, work)
        with suppress(SearchExhausted):
            ways[word] = analysis.memo.recall((two_tile_sets, board, word, work), search)

    for word in words:
        settle(word, _FIRST_STEPS)
    hard = [word for word in words if word not in ways]
    for word in hard:
        settle(word, min(budget.WORD, budget.WORD_LIST // len(hard)))
    return ways


def _second_way(
    analysis: PuzzleAnalysis, board: Board, listed: Entry, first: TilePath, second: TilePath
) -> Diagnostic:
    word = clip(listed.word)
    taken = [index for index in second if index not in first]
    left = [index for index in first if index not in second]
    is_mostly_alike = taken and left and 2 * len(taken) < len(second)
    kind = kinds.WORD_WITH_OTHER_TILES if is_mostly_alike else kinds.AMBIGUOUS_WORD
    return kind.at(
        listed.span,
        related=path_notes(analysis, second, f"the second {word}"),
        word=word,
        route=route(board, second),
        start=tile_name(board, first[0]),
        end=tile_name(board, first[-1]),
        taken=tile_names(board, taken) if taken else "",
        left=tile_names(board, left) if left else "",
    )
