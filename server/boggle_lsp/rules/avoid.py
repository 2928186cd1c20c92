"""Warnings for avoided words that are on the board."""

from collections.abc import Collection, Iterator

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.scoring import ANY_LENGTH
from boggle_lsp.engine.search.solver import Solution
from boggle_lsp.engine.trie import Lexicon
from boggle_lsp.features.word_diagnostics import search_exhausted
from boggle_lsp.game.drawing import route
from boggle_lsp.game.places import board_name, path_notes
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_searchable


def avoided_words(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    """Reports the avoided words that the fixed tiles spell. A wildcard could spell anything."""
    puzzle = analysis.puzzle
    own = puzzle.own_words("avoid")
    avoids_any = own or puzzle.inherited_words("avoid") or puzzle.settings.avoid_file
    if puzzle.board is None or not avoids_any:
        return
    board = puzzle.board.without_wildcards()
    suspects = (*_inherited_suspects(analysis, board, cancel), *own)
    searchable = [listed for listed in suspects if is_searchable(listed.word)]
    witnesses = analysis.finder(board).witnesses((listed.word for listed in searchable), cancel)
    for listed in searchable:
        if listed.word not in witnesses:
            yield search_exhausted(listed)
        elif witnesses[listed.word]:
            yield word_on_board(kinds.AVOIDED_WORD, analysis, board, listed, witnesses[listed.word])
    if puzzle.settings.avoid_file:
        yield from _words_of_file(analysis, board, witnesses, cancel)


def _inherited_suspects(analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> list[Entry]:
    """Returns the pack's avoided words that may be on a board, with one search for them all."""
    puzzle = analysis.puzzle
    inherited = puzzle.inherited_words("avoid")
    if not inherited:
        return []
    found = _words_on(analysis, board, analysis.lists.inherited_trie("avoid"), cancel)
    if found is None:
        return inherited
    places = analysis.memo.recall((puzzle.defaults, puzzle.language), lambda: _by_word(inherited))
    return [listed for word in found for listed in places[word]]


def _by_word(words: list[Entry]) -> dict[str, list[Entry]]:
    places: dict[str, list[Entry]] = {}
    for listed in words:
        places.setdefault(listed.word, []).append(listed)
    return places


def _words_of_file(
    analysis: PuzzleAnalysis, board: Board, reported: Collection[str], cancel: Cancel
) -> Iterator[Diagnostic]:
    puzzle = analysis.puzzle
    wordlist, diagnostics = analysis.lists.load("avoidFile")
    yield from diagnostics
    found = _words_on(analysis, board, (wordlist.trie,) if wordlist else (), cancel)
    if found is None:
        yield search_exhausted(Entry("the avoided words", puzzle.place_of("avoidFile")))
        return
    for word, witness, *_ in found.values():
        if word not in reported:
            yield word_on_board(
                kinds.AVOIDED_WORD,
                analysis,
                board,
                Entry(word, puzzle.tile_spans[witness[0]]),
                witness,
                puzzle.place_of("avoidFile"),
            )


def _words_on(
    analysis: PuzzleAnalysis, board: Board, lexicon: Lexicon, cancel: Cancel
) -> Solution | None:
    """Returns the words of any length that are on a board, or None if the budget runs out."""
    try:
        return analysis.memo.recall(
            (board, lexicon), lambda: analysis.solver.solve(board, ANY_LENGTH, lexicon, cancel)
        )
    except SearchExhausted:
        return None


def word_on_board(
    kind: DiagnosticKind,
    analysis: PuzzleAnalysis,
    board: Board,
    listed: Entry,
    path: TilePath,
    setting: Span | None = None,
) -> Diagnostic:
    """Reports an unwanted word with its path. `setting` is what bans it, if no list here does."""
    word = clip(listed.word)
    return kind.at(
        listed.span,
        related=path_notes(analysis, path, word),
        discreet_span=setting,
        word=word,
        board=board_name(analysis),
        route=route(board, path),
    )
