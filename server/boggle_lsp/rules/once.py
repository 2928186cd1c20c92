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
        entries = analysis.puzzle.laid_entries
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
                first = ways[word][0]
                if shown and is_on_fixed_tiles and board.straight is None:
                    first = shown
                second = next(path for path in ways[word] if set(path) != set(first))
                yield _second_way(analysis, board, entries[word], first, second)

    def plan(self, plan: Plan) -> Plan:
        return replace(super().plan(plan), once=True) if plan.theme else plan

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        _refute_by_fixed_tiles(plan, premises, cancel)
        _refute_by_nesting(plan, premises, cancel)


def _refute_by_fixed_tiles(plan: Plan, premises: Premises, cancel: Cancel) -> None:
    fixed = plan.board.without_wildcards()
    if not fixed.letter_counts:
        return
    ways = _ways_of_each(plan.analysis.with_board(fixed), fixed, plan.theme, cancel)
    # Under `straight`, a longer word may yet be laid over one of the two places.
    covering = premises.theme if fixed.straight is not None and premises.supply.open_tiles else ()
    for splits in premises.theme:
        is_doubled = len(ways.get(splits.word, ())) > 1
        if is_doubled and not any(may_lie_inside(splits, each, cancel) for each in covering):
            raise Impossible(
                f"the fixed tiles already spell {plan.name_of(splits.word)} twice. "
                "Change one of those tiles, or set once to false"
            )


def _refute_by_nesting(plan: Plan, premises: Premises, cancel: Cancel) -> None:
    """A word that is inside another is on the board wherever that one is."""
    seen = set()
    backwards_too = is_two_way(plan.board.path_rule)
    for inner, outer in nestings(premises.theme, cancel, backwards_too=backwards_too):
        is_shorter = inner.tile_counts < outer.tile_counts
        if is_shorter and plan.board.straight is not None:
            continue
        if plan.tiling or (inner, outer) in seen:
            part, whole = plan.name_of(inner.word), plan.name_of(outer.word)
            again = ", and needs tiles of its own under tiling" if plan.tiling else " twice"
            direction = "" if inner.word in outer.word else ", read backwards,"
            raise Impossible(
                f"{part}{direction} is inside {whole}{again}. "
                "Remove one of the two words, or set once to false"
            )
        seen.add((inner, outer))


def _ways_of_each(
    analysis: PuzzleAnalysis, board: Board, words: Sequence[str], cancel: Cancel
) -> dict[str, list[TilePath]]:
    """Returns up to two ways for each word that was settled. Hard words share one budget."""
    if board.straight is not None:
        return analysis.own_places(cancel)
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
