"""`once`: no theme word may be spelled with a second set of tiles.

Under `straight`, a place inside a longer theme word does not count.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.filling.splits import is_two_way, may_lie_inside, nestings
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.one_word import WordFinder, settle, two_tile_sets
from boggle_lsp.game.answer_key import shown_path
from boggle_lsp.game.drawing import route, tile_name, tile_names
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import Impossible, Plan, Rule
from boggle_lsp.game.vocabulary import is_searchable

AMBIGUOUS_WORD = DiagnosticKind(
    "ambiguous-word",
    "warning",
    "{word} can be spelled a second way: {route}. The first runs from {start} to {end}.",
    example="`once: true\nC A T\nA X X\nT X X\n\nwords: cat`",
    fix="Change a tile of one of the two paths in the message. Only fixed tiles count.",
    subject="words",
    affects="once",
    discreet="{word} can be spelled a second way.",
)
WORD_WITH_OTHER_TILES = AMBIGUOUS_WORD.saying(
    "{word} can be spelled a second way, with {taken} in place of {left}: {route}."
)


class Once(Rule):
    key = "once"

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        """Reports the words with two sets of fixed tiles. A wildcard could spell anything."""
        entries = analysis.puzzle.theme_entries
        words = list(filter(is_searchable, entries))
        ways = _ways_of_each(analysis, board.without_wildcards(), words, cancel)
        for word in words:
            if word not in ways:
                question = f"{clip(word)} can be spelled a second way"
                yield kinds.CHECK_EXHAUSTED.at(
                    entries[word].span, affects="once", question=question
                )
            elif len(ways[word]) > 1:
                shown = shown_path(analysis, word, cancel)
                is_on_fixed_tiles = shown and all(tile.letters for tile in board.tiles_along(shown))
                counts = is_on_fixed_tiles and (board.straight is None or shown in ways[word])
                first = shown if shown and counts else ways[word][0]
                second = next(path for path in ways[word] if set(path) != set(first))
                yield _second_way(analysis, board, entries[word], first, second)

    def plan(self, plan: Plan) -> Plan:
        return replace(super().plan(plan), once=True) if plan.theme else plan

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        """The fixed tiles may spell a word twice, and one inside another is wherever that is."""
        fixed = plan.board.without_wildcards()
        is_straight = fixed.straight is not None
        suspects = plan.theme if fixed.letter_counts else ()
        ways = _ways_of_each(plan.analysis.with_board(fixed), fixed, suspects, cancel)
        # A longer word may yet be laid over one of the two places.
        covering = premises.theme if is_straight and premises.supply.open_tiles else ()
        for splits in premises.theme:
            is_doubled = len(ways.get(splits.word, ())) > 1
            if is_doubled and not any(may_lie_inside(splits, each, cancel) for each in covering):
                raise Impossible(
                    f"once is set, but the fixed tiles already spell {clip(splits.word)} twice"
                )
        seen = set()
        backwards_too = is_two_way(fixed.path_rule)
        for inner, outer in nestings(premises.theme, cancel, backwards_too=backwards_too):
            is_longer = inner.tile_counts < outer.tile_counts
            if is_straight and is_longer:
                continue
            part, whole = clip(inner.word), clip(outer.word)
            if plan.tiling:
                raise Impossible(
                    f"any path of {whole} also spells {part}, which needs tiles of its own "
                    "under tiling, but once is set"
                )
            if (inner, outer) in seen:
                raise Impossible(f"once is set, but any path of {whole} spells {part} twice")
            seen.add((inner, outer))


def _ways_of_each(
    analysis: PuzzleAnalysis, board: Board, words: Sequence[str], cancel: Cancel
) -> dict[str, list[TilePath]]:
    """Returns up to two ways for each word that was settled. Hard words share one budget."""
    if board.straight is not None:
        return analysis.own_places(cancel) if words else {}
    whole = analysis.finder(board)

    def finder_for(searched: Board) -> WordFinder:
        return whole if searched is board else analysis.solver.finder(searched)

    def search(word: str, cancel: Cancel, work: int) -> list[TilePath]:
        find = partial(two_tile_sets, word, board, finder_for, cancel, work)
        return analysis.memo.recall((two_tile_sets, board, word, work), find)

    return settle(words, search, cancel, budget.WORD_LIST)


def _second_way(
    analysis: PuzzleAnalysis, board: Board, entry: Entry, first: TilePath, second: TilePath
) -> Diagnostic:
    word = clip(entry.word)
    taken = [index for index in second if index not in first]
    left = [index for index in first if index not in second]
    is_mostly_alike = taken and left and 2 * len(taken) < len(second)
    kind = WORD_WITH_OTHER_TILES if is_mostly_alike else AMBIGUOUS_WORD
    return kind.at(
        entry.span,
        related=analysis.path_notes(second, f"the second {word}"),
        word=word,
        route=route(board, second),
        start=tile_name(board, first[0]),
        end=tile_name(board, first[-1]),
        taken=tile_names(board, taken) if taken else "",
        left=tile_names(board, left) if left else "",
    )
