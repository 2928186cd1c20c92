"""Words, boards and paths in one line, for clients that can show no more than a message."""

from itertools import pairwise

from boggle_lsp.analysis.diagnostics import route
from boggle_lsp.analysis.lenses import board_text
from boggle_lsp.analysis.study import Study
from boggle_lsp.analysis.vocabulary import searchable
from boggle_lsp.analysis.why_not import why_not
from boggle_lsp.document.draft import Section
from boggle_lsp.document.problems import clip
from boggle_lsp.engine import search
from boggle_lsp.engine.board import BLOCK, WILDCARD
from boggle_lsp.engine.budget import Cancel

_NO_BOARD = "The board is missing or malformed; mend its errors first."


def describe_word(study: Study, word: str, cancel: Cancel) -> str:
    board, word = study.puzzle.board, study.puzzle.language.spell(word)
    if board is None or not searchable(word):
        return _NO_BOARD if board is None else "That is not a word: it must be 1 to 256 letters."
    if (path := study.witnesses([word], cancel).get(word)) is None:
        return f"The search for {clip(word)} ran out of budget."
    return (
        f"{clip(word)}: {route(board, path)}"
        if path
        else f"{clip(word)} has no path: {why_not(study, word, cancel).message}."
    )


def describe_board(study: Study, totals: bool, cancel: Cancel) -> str:
    if study.puzzle.board is None:
        return _NO_BOARD
    words = sorted(study.survey(search.solve, cancel) or (), key=len, reverse=True) if totals else []
    return board_text(study, totals, cancel) + (f". Longest: {', '.join(map(clip, words[:8]))}" if words else "")


def list_label(section: Section | None) -> str:
    """Such as `player Ann`. Outside any list, words go to `words`."""
    if section is None:
        return "words"
    return section.kind if section.player is None else f"player {section.player}"


def word_along(study: Study, tiles: object) -> str:
    """The word that a path spells. Raises `ValueError` with the reason where it spells none."""
    board = study.puzzle.board
    if board is None or study.puzzle.audit:
        raise ValueError(_NO_BOARD if board is None else "An audit record holds one word only.")
    if not isinstance(tiles, list) or not tiles or not all(type(t) is int and 0 <= t < len(board.tiles) for t in tiles):
        raise ValueError("tiles must be a list of tiles of the board.")
    if len(set(tiles)) < len(tiles) or any(tile not in board.shape.near(before) for before, tile in pairwise(tiles)):
        raise ValueError("Each tile must touch the one before it, and none may be used twice.")
    if {board.tiles[tile] for tile in tiles} & {BLOCK, WILDCARD}:
        raise ValueError("A path through a block or a ? spells no single word; type the word instead.")
    return "".join(board.tiles[tile] for tile in tiles)
