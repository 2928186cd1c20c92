"""Leads from a word to its tiles, from a tile to its words, and from a path to its file."""

from pathlib import Path

from boggle_lsp.document.spans import Span
from boggle_lsp.engine.model.scoring import ANY_LENGTH
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.game.answer_key import shown_path
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.list_files import FILE_SETTINGS, file_for
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis


def path_spans(cursor: Cursor) -> list[Span]:
    """Returns the tiles of the word at the cursor, in the order of the path that is shown."""
    analysis = cursor.analysis
    listed = analysis.listed_at(cursor.offset)
    path = shown_path(analysis, listed.word, cursor.cancel) if listed else None
    return [analysis.puzzle.tile_spans[index] for index in path or ()]


def references(cursor: Cursor) -> list[Span]:
    """Returns the candidates with any path through a tile, or each place where a word is listed."""
    analysis = cursor.analysis
    puzzle, board = analysis.puzzle, analysis.puzzle.board
    index = analysis.tile_at(cursor.offset)
    if board is None or index is None:
        listed = analysis.listed_at(cursor.offset)
        return [other.span for other in puzzle.candidates if listed and other.word == listed.word]

    def can_pass_through(word: str) -> bool:
        lexicon = (analysis.solver.build_trie([word]),)
        return analysis.solver.tile_use(board, ANY_LENGTH, lexicon, cursor.cancel)[index] > 0

    return [
        verdict.listed.span
        for verdict in analysis.verdicts(cursor.cancel)
        if verdict.path and (index in verdict.path or can_pass_through(verdict.listed.word))
    ]


def word_list_links(analysis: DocumentAnalysis) -> dict[Span, Path]:
    """Returns each place that names a word list's file, without its quotes, and that file."""
    quote = len(analysis.document.quote)
    links = {}
    for files, shift in analysis.per_puzzle("links", _files_named):
        for place, file in files:
            start, end, _ = shift.of(place) if shift else place
            links[Span(start + quote, end - quote)] = file
    return links


def _files_named(analysis: PuzzleAnalysis) -> list[tuple[Span, Path]]:
    puzzle = analysis.puzzle
    files = ((key, file_for(puzzle, key, analysis.folders)) for key in FILE_SETTINGS)
    return [(puzzle.place_of(key), file) for key, file in files if file and str(file).isprintable()]
