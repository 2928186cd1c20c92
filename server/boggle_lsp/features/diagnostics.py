"""Gathers every diagnostic of a document."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Note
from boggle_lsp.document.spans import Edit, Span
from boggle_lsp.document.syntax import SHARED_SECTIONS
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.backends.selection import with_fallback_notice
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.language import Language
from boggle_lsp.features.explanations import failing_candidates, unsearchable_words
from boggle_lsp.features.folded_letters import folded_letter_remarks
from boggle_lsp.game.answer_key import AnswerKey, while_typing
from boggle_lsp.game.document_analysis import DocumentAnalysis, PerPuzzle, Shift
from boggle_lsp.game.game import Game
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_searchable

_LONGEST_NAME = 1000  # characters
_MOST_UNUSED_TILES = 200
_ABOUT_A_LIST = (kinds.ENTRIES_SKIPPED.code, kinds.WORD_LIST_DOUBT.code)


def diagnose(
    analysis: DocumentAnalysis, cancel: Cancel, within: Span | None = None
) -> list[Diagnostic]:
    """Returns the diagnostics in file order, or only those that touch `within`."""
    every = analysis.once("diagnostics", lambda: _of_document(analysis, cancel))
    return [found for found in every if within is None or found.span.touches(within)]


def _of_document(analysis: DocumentAnalysis, cancel: Cancel) -> list[Diagnostic]:
    """Joins the puzzles' diagnostics. One that several puzzles have is reported once."""
    syntax_errors = analysis.document.syntax_errors

    def of_puzzle(subject: PuzzleAnalysis) -> tuple[Game, list[Diagnostic]]:
        own = list(diagnose_puzzle(subject, cancel))
        if syntax_errors:  # they come and go while the puzzle stays as it is
            own = [found for found in own if found not in syntax_errors]
        return subject.game, own

    puzzles = analysis.per_puzzle("diagnostics", of_puzzle)
    games = dict.fromkeys(game for (game, _), _ in puzzles)
    languages = (game.language for game in games)
    gathered = [*_in_shared_lists(analysis, languages), *syntax_errors]
    for (_, own), shift in puzzles:
        gathered += [_moved(found, shift) for found in own] if shift else own
    if len(puzzles) > 1:
        gathered += diagnose_pack(games, analysis.per_puzzle, cancel)
    distinct: dict[Hashable, Diagnostic] = {}
    for found in gathered:
        distinct.setdefault(_key(found, analysis.text), found)
    return sorted(distinct.values(), key=lambda found: found.span.start)


def diagnose_pack(
    games: Iterable[Game], per_puzzle: PerPuzzle, cancel: Cancel
) -> Iterator[Diagnostic]:
    """Yields the diagnostics that concern several boards at once, by the rules of their games."""
    for rule in dict.fromkeys(rule for game in games for rule in game.rules):
        yield from rule.check_pack(per_puzzle, cancel)


def _in_shared_lists(
    analysis: DocumentAnalysis, languages: Iterable[Language]
) -> Iterator[Diagnostic]:
    """Reports the unsearchable words in a pack's defaults, in each language that it uses."""
    defaults = analysis.defaults

    def check(language: Language) -> list[Diagnostic]:
        words = (listed for kind in SHARED_SECTIONS for listed in defaults.listed(kind, language))
        return list(unsearchable_words(words))

    if defaults.syntax.sections:
        for language in dict.fromkeys(languages):
            key = (unsearchable_words, defaults, language)
            yield from analysis.memo.recall(key, partial(check, language))


def _key(found: Diagnostic, text: str) -> Hashable:
    """Returns what makes a diagnostic the same as another."""
    code = found.kind.code
    if code in _ABOUT_A_LIST:  # each puzzle may name the same list, so its name counts as its place
        start, end, _ = found.span
        return text[start : min(end, start + _LONGEST_NAME)], code, found.message
    return found.span, code, found.message


def _moved(found: Diagnostic, shift: Shift) -> Diagnostic:
    """Returns a cached diagnostic with its places moved along with its puzzle."""
    fixes = [
        fix._replace(edits=tuple(Edit(shift.of(span), text) for span, text in fix.edits))
        for fix in found.fixes
    ]
    related = [Note(shift.of(span), message) for span, message in found.related]
    return Diagnostic(
        found.kind,
        found.message,
        shift.of(found.span),
        found.affects,
        tuple(fixes),
        tuple(related),
        found.discreet and _moved(found.discreet, shift),
        found.about,
    )


def diagnose_puzzle(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    """Yields the diagnostics of one puzzle, in no particular order."""
    return (noting_fallback(each, analysis.solver.backend) for each in _checks(analysis, cancel))


def _checks(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    cancel.check()
    puzzle = analysis.puzzle
    yield from puzzle.diagnostics
    yield from analysis.vocabulary.diagnostics
    yield from unsearchable_words((*puzzle.candidates, *puzzle.own_words(*SHARED_SECTIONS)))
    yield from failing_candidates(analysis, cancel)
    yield from folded_letter_remarks(puzzle)
    for rule in analysis.game.rules:
        yield from rule.diagnose(analysis, cancel)
    yield from _unknown_bonus_words(analysis)
    yield from _unused_tiles(analysis, cancel)


def _unknown_bonus_words(analysis: PuzzleAnalysis) -> Iterator[Diagnostic]:
    """Reports the puzzle's own entries under `bonus:` that demote nothing."""
    for word, _, span, *_ in analysis.puzzle.own_words("bonus"):
        if is_searchable(word) and analysis.vocabulary.knows(word) is False:
            yield kinds.UNKNOWN_BONUS_WORD.at(span, word=clip(word))


def _unused_tiles(analysis: PuzzleAnalysis, cancel: Cancel) -> list[Diagnostic]:
    """Reports the tiles that no required word uses, on a finished board that has no filler."""
    board = analysis.puzzle.board
    vocabulary = analysis.vocabulary
    has_filler = analysis.game.goal.seeks_theme
    if board is None or vocabulary.wordlist is None or analysis.open_tiles or has_filler:
        return []
    unused = while_typing(analysis, cancel, AnswerKey.unused_tiles) or []
    kind = kinds.UNREQUIRED_TILE if vocabulary.bonus.applies else kinds.UNUSED_TILE
    return [
        kind.at(analysis.puzzle.tile_spans[index], tile=board.tiles[index])
        for index in unused[:_MOST_UNUSED_TILES]
    ]


def noting_fallback(found: Diagnostic, backend: Backend) -> Diagnostic:
    """Adds to the diagnostic of an exhausted search that it ran on the fallback, if it did."""
    if found.kind != kinds.SEARCH_EXHAUSTED:
        return found
    return replace(found, message=with_fallback_notice(found.message, backend))
