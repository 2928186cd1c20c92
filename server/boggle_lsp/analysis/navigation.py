"""From a word to its tiles, and from a tile to its words."""

from boggle_lsp.analysis.study import Analysis
from boggle_lsp.analysis.vocabulary import searchable
from boggle_lsp.document.spans import Span
from boggle_lsp.engine import search
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.rules import Rules
from boggle_lsp.engine.trie import Trie


def path_spans(analysis: Analysis, offset: int, cancel: Cancel) -> list[Span]:
    """The tiles of the word at `offset`, in the order of its witness."""
    study = analysis.study_at(offset)
    listed = study.listed_at(offset)
    return [study.puzzle.tile_spans[tile] for tile in study.path_of(listed, cancel)] if listed else []


def references(analysis: Analysis, offset: int, cancel: Cancel) -> list[Span]:
    """On a tile, the candidates with any path through it. On a word, every place where it is listed."""
    study = analysis.study_at(offset)
    board, tile = study.puzzle.board, study.tile_at(offset)
    if board is None or tile is None:
        listed = study.listed_at(offset)
        return [other.span for other in study.puzzle.candidates if listed and other.word == listed.word]
    return [
        verdict.listed.span
        for verdict in study.verdicts(cancel)
        if verdict.path and searchable(word := verdict.listed.word)
        if tile in verdict.path or search.tile_use(board, Rules(1), (Trie.build([word]),), cancel)[tile]
    ]
