"""Diagnostics for listed words that do not score.

JOINED: Hints for tiles that no required word uses.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Note
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.letters import is_word, letters_of
from boggle_lsp.features.why_not import why_not
from boggle_lsp.game.answer_key import AnswerKey, while_typing
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.verdicts import Verdict
from boggle_lsp.game.vocabulary import is_searchable

_MOST_HINTS = 200


def unsearchable_words(words: Iterable[Entry]) -> Iterator[Diagnostic]:
    """Reports the words that are not letters only, or are too long."""
    for listed in words:
        if is_searchable(listed.word):
            continue
        if is_word(listed.word):
            yield kinds.WORD_TOO_LONG.at(listed.span, affects="words")
        else:
            yield kinds.INVALID_WORD.at(listed.span, word=clip(listed.word))


def search_exhausted(listed: Entry) -> Diagnostic:
    return kinds.SEARCH_EXHAUSTED.at(listed.span, word=clip(listed.word))


def unsettled_candidate(analysis: PuzzleAnalysis, listed: Entry, cancel: Cancel) -> Diagnostic:
    """Reports a candidate without a verdict, for want of any path or only of its best."""
    board = analysis.puzzle.board
    with suppress(SearchExhausted):  # with no steps, the finder gives only what it has found
        if board and analysis.finder(board).witness(listed.word, cancel, work=0):
            return kinds.POINTS_UNKNOWN.at(listed.span, word=clip(listed.word))
    return search_exhausted(listed)


def failing_candidates(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    """Reports why each searchable candidate does not score, or that this is unknown."""
    first_places: dict[tuple[str, str | None], Span] = {}
    for verdict in analysis.verdicts(cancel):
        listed = verdict.listed
        first_place = first_places.setdefault((listed.word, listed.player), listed.span)
        if (verdict.reason is None and verdict.path) or not is_searchable(listed.word):
            continue
        if verdict.path is None and analysis.puzzle.board:
            yield unsettled_candidate(analysis, listed, cancel)
        if diagnostic := for_reason(analysis, verdict, first_place, cancel):
            yield diagnostic


def unknown_bonus_words(analysis: PuzzleAnalysis) -> Iterator[Diagnostic]:
    """Reports the puzzle's own entries under `bonus:` that demote nothing."""
    for word, _, span, _ in analysis.puzzle.own_words("bonus"):
        if is_searchable(word) and analysis.vocabulary.knows(word) is False:
            yield kinds.UNKNOWN_BONUS_WORD.at(span, word=clip(word))


def for_reason(
    analysis: PuzzleAnalysis, verdict: Verdict, first_place: Span, cancel: Cancel
) -> Diagnostic | None:
    """Reports a verdict's reason. `first_place` is where its list first has the word."""
    word = verdict.listed.word
    span = verdict.listed.span
    match verdict.reason:
        case "too-short":
            letters = counted(len(letters_of(word)), "letter")
            return kinds.TOO_SHORT.at(
                span,
                word=clip(word),
                letters=letters,
                minimum=analysis.game.word_rules.min_letters,
            )
        case "no-path":
            return _no_path(analysis, verdict.listed, cancel)
        case "not-in-dictionary" if analysis.vocabulary.is_hidden(word):
            return kinds.HIDDEN_WORD.at(span, word=clip(word), rude=analysis.puzzle.settings.rude)
        case "not-in-dictionary" if verdict.in_dictionary is not False:
            return kinds.NOT_IN_BANK.at(span, word=clip(word))
        case "not-in-dictionary":
            return kinds.NOT_IN_DICTIONARY.at(span, word=clip(word))
        case "duplicate":
            return kinds.DUPLICATE.at(
                span, related=[Note(first_place, "First listed here")], word=clip(word)
            )
        case "shared":
            return kinds.SHARED.at(span, word=clip(word))
    return None


def _no_path(analysis: PuzzleAnalysis, listed: Entry, cancel: Cancel) -> Diagnostic:
    puzzle = analysis.puzzle
    cause = why_not(analysis, listed.word, cancel)
    if cause.tiles:
        notes = [Note(puzzle.tile_spans[index], remark) for index, remark in cause.tiles]
    else:
        notes = [Note(puzzle.anchor, "The board")]
    return kinds.NO_PATH.at(listed.span, related=notes, word=clip(listed.word), cause=cause.message)


def unused_tiles(analysis: PuzzleAnalysis, cancel: Cancel) -> list[Diagnostic]:
    """Reports them once no tile is open, unless filler is expected or `no-tiling` tells of it."""
    board = analysis.puzzle.board
    if board is None or analysis.vocabulary.wordlist is None or analysis.open_tiles:
        return []
    if analysis.game.goal.seeks_theme:
        return []
    unused = while_typing(analysis, cancel, AnswerKey.unused_tiles)
    if not unused:
        return []
    kind = kinds.UNREQUIRED_TILE if analysis.vocabulary.bonus.applies else kinds.UNUSED_TILE
    spans = analysis.puzzle.tile_spans
    return [kind.at(spans[index], tile=board.tiles[index]) for index in unused[:_MOST_HINTS]]
