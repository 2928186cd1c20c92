"""What to say about a tile, or about its cell in the grid of values or of multipliers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_lsp.base.wording import counted, either
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile
from boggle_lsp.features.richness import richness
from boggle_lsp.features.why_not import affix_rule
from boggle_lsp.game.answer_key import AnswerKey, while_typing
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

_MARKER = Tile("#")  # a letter that no other tile has
_TILE_NAMES = {BLOCK: "Block", WILDCARD: "Any letter"}


class Card(NamedTuple):
    """The contents of a hover, all as plain text. The front end escapes it."""

    span: Span
    heading: str
    paragraphs: Sequence[str]
    drawing: Sequence[str] = ()
    look_up_at: str | None = None  # the address of a dictionary's page, which holds no markup


def tile_hover(
    analysis: PuzzleAnalysis, offset: int, cancel: Cancel, *, show_totals: bool
) -> Card | None:
    """Returns the card for the tile or the cell at `offset`, if there is one."""
    puzzle = analysis.puzzle
    board = puzzle.board
    if board is None:
        return None
    if (index := analysis.tile_at(offset)) is not None:
        return _tile_card(analysis, board, index, show_totals, cancel)
    for kind, grid in puzzle.syntax.premium_grids.items():
        if any(found.is_error and found.affects == kind for found in puzzle.diagnostics):
            continue  # its cells may not line up with the tiles
        spans = [cell.span for row in grid.rows for cell in row.tiles]
        if at_cursor := [index for index, span in enumerate(spans) if span.holds(offset)]:
            card = _tile_card(analysis, board, at_cursor[-1], show_totals, cancel)
            return card._replace(span=spans[at_cursor[-1]])
    return None


def _tile_card(
    analysis: PuzzleAnalysis, board: Board, index: int, show_totals: bool, cancel: Cancel
) -> Card:
    tile = board.tiles[index]
    row, column = board.topology.position(index)
    paragraphs = [f"Tile {index}: row {row + 1}, column {column + 1}."]
    paragraphs += [*_special_rule(tile), *_worth(analysis, board, index)]
    remarks = (rule.tile_remark(analysis, index, cancel) for rule in analysis.game.rules)
    paragraphs += filter(None, remarks)
    can_be_solved = analysis.vocabulary.lexicon and not analysis.is_unfinished
    if show_totals and can_be_solved and not tile.is_block:
        use = while_typing(analysis, cancel, AnswerKey.tile_use)
        starts = _words_starting_at(analysis, board, index, cancel)
        if use is None or starts is None:
            paragraphs.append("The search limit was reached, so its words were not counted.")
        else:
            noun = analysis.vocabulary.noun
            paragraphs.append(
                f"It starts {counted(starts, noun)} and is used by {counted(use[index], noun)}."
            )
        if rank := richness(analysis, cancel):
            dice = f"the “{rank.dice}” dice" if isinstance(rank.dice, str) else "its dice"
            paragraphs.append(f"The board has more words than {rank.percent}% of rolls of {dice}.")
    return Card(analysis.puzzle.tile_spans[index], _TILE_NAMES.get(tile, str(tile)), paragraphs)


def _special_rule(tile: Tile) -> Iterator[str]:
    if tile.only_starts or tile.only_ends:
        yield f"It {affix_rule(tile)}."
    elif tile.is_special:
        yield f"It spells {either(map(''.join, tile.choices))}."


def _worth(analysis: PuzzleAnalysis, board: Board, index: int) -> Iterator[str]:
    """Says what a tile is worth and what its square multiplies, where the tiles count."""
    scoring = analysis.game.word_rules.scoring
    if not scoring.follows_path(board) or board.tiles[index].is_block:
        return
    *others, last = scoring.shown_values(board, index)
    worth = f"It is worth {either([*map(str, others), counted(last, 'point')])}."
    premium = board.premium(index)
    if premium.letter_multiplier > 1:
        worth += f" {premium.label} multiplies that by {premium.letter_multiplier}."
    if premium.word_multiplier > 1:
        worth += f" {premium.label} multiplies the tiles of a word by {premium.word_multiplier}."
    yield worth


def _words_starting_at(
    analysis: PuzzleAnalysis, board: Board, index: int, cancel: Cancel
) -> int | None:
    """Counts the required words with any path from a tile, or returns None if that is unknown.

    The tile is replaced by a marker, and so is the start of each word that it fits.
    """
    required = while_typing(analysis, cancel, AnswerKey.required_words)
    if required is None:
        return None
    tile = board.tiles[index]
    fitting = (letters for letters in map(letters_of, required) if tile.spells(letters, 0))
    marked_words = [
        f"{_MARKER}{''.join(letters[tile.spells(letters, 0) :])}" for letters in fitting
    ]
    marked_board = board.with_tiles(
        _MARKER if at == index else other for at, other in enumerate(board.tiles)
    )
    witnesses = analysis.solver.finder(marked_board).witnesses(marked_words, cancel)
    if not witnesses.keys() >= set(marked_words):
        return None
    return sum(1 for word in marked_words if witnesses[word])
