"""The one-line summaries above boards, players and candidates."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.features.flags import points_text, short_verdict, verdict_text
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.analysis.verdicts import Verdict, player_scores
from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.wordlists.built_in import BUILT_IN

_ROOM = 56  # characters of lenses that fit beside the board panel in a window 1280 pixels wide
_SEPARATOR = len(" | ")  # what an editor puts between two lenses
_CROWDED = 4  # words on one line, from which a lens has only the mark and the points
_LONGEST_WORD, _SHORTEST_WORD = 24, 4  # characters, with the ellipsis


class Lens(NamedTuple):
    """A title to show above `span`. One with no word belongs to a board or a player."""

    span: Span
    title: str
    puzzle_index: int
    word: str | None = None
    tooltip: str | None = None  # the whole verdict, where the title is a short one


def lenses(
    analysis: DocumentAnalysis, cancel: Cancel, *, show_totals: bool = True
) -> Iterator[Lens]:
    """Yields each puzzle's lenses: its board's, its players', and its candidates'."""
    line_of = analysis.positions.line
    for subject in analysis.puzzles:
        if subject.puzzle.board:
            yield Lens(
                subject.puzzle.anchor,
                board_text(subject, cancel, show_totals=show_totals),
                subject.index,
            )
        taken: Counter[int] = Counter()
        for lens in _player_lenses(subject, cancel):
            taken[line_of(lens.span.start)] += len(lens.title) + _SEPARATOR
            yield lens
        by_line: dict[int, list[Verdict]] = {}
        for verdict in subject.verdicts(cancel):
            by_line.setdefault(line_of(verdict.listed.span.start), []).append(verdict)
        for line, verdicts in by_line.items():
            yield from _word_lenses(subject, verdicts, _ROOM - taken[line])


def board_text(analysis: PuzzleAnalysis, cancel: Cancel, *, show_totals: bool) -> str:
    """Sums up a board: its size, its words and points, and its open tiles."""
    board = analysis.puzzle.board
    assert board is not None, "only a sound board is summed up"
    parts = [f"{board.topology.height}×{board.topology.width}"]
    if analysis.is_unfinished:
        parts.append(f"{counted(analysis.open_tiles, 'tile')} left to fill")
    else:
        if show_totals and not analysis.puzzle.is_audit:
            parts += _totals(analysis, cancel)
        if analysis.open_tiles:
            parts.append(counted(analysis.open_tiles, "wildcard"))
    return " · ".join(parts)


def _totals(analysis: PuzzleAnalysis, cancel: Cancel) -> list[str]:
    totals = analysis.totals(cancel)
    if totals is None:
        return [
            "? words",
            "search limit reached" if analysis.vocabulary.lexicon else "no word list",
        ]
    words = f"{totals.words} {'word' if totals.words == 1 else 'words'}"
    if analysis.vocabulary.bonus_rule.applies:
        bonus_count = len(analysis.solution(cancel) or ()) - totals.words
        return [f"{words} + {bonus_count} bonus", points_text(totals.score)]
    dictionary = analysis.lists.built_in
    has_all_common = dictionary is not None and dictionary.holds(BUILT_IN["common"])
    common = analysis.lists.common_words() if has_all_common else None
    if common and totals.words and (everyday := analysis.totals(cancel, (common,))):
        words += f" ({everyday.words} common, {totals.words - everyday.words} rare)"
    return [words, points_text(totals.score)]


def _player_lenses(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Lens]:
    verdicts = analysis.verdicts(cancel)
    scores = player_scores(analysis.puzzle.players, verdicts)
    has_no_list = not analysis.vocabulary.lexicon
    unsettled = {
        verdict.listed.player for verdict in verdicts if verdict.path is None or has_no_list
    }
    for section in analysis.puzzle.sections("player"):
        name = section.player or ""
        total = "? pts" if name in unsettled else points_text(scores[name])
        yield Lens(section.header or section.span, f"{clip(name)}: {total}", analysis.index)


def _word_lenses(
    analysis: PuzzleAnalysis, verdicts: Sequence[Verdict], room: int
) -> Iterator[Lens]:
    """Yields the lenses of the words on one line."""
    titles = _short_titles(analysis, verdicts, room) if len(verdicts) > 1 else [None]
    for verdict, short in zip(verdicts, titles, strict=True):
        word, span, _ = verdict.listed
        whole = verdict_text(analysis, verdict)
        yield Lens(span, short or whole, analysis.index, word, whole if short else None)


def _short_titles(
    analysis: PuzzleAnalysis, verdicts: Sequence[Verdict], room: int
) -> Sequence[str | None]:
    """Names each word with its verdict, shortened until the line fits or can shrink no more."""
    words = [verdict.listed.word for verdict in verdicts]
    forms = [short_verdict(analysis, verdict) for verdict in verdicts]
    room -= _SEPARATOR * (len(verdicts) - 1)

    def titles(endings: Sequence[str], longest: int = _LONGEST_WORD) -> list[str]:
        return [
            f"{clip(word, longest)} {ending}" for word, ending in zip(words, endings, strict=True)
        ]

    short, shorter, shortest = zip(*forms, strict=True)
    for endings in (short, shorter, shortest) if len(words) < _CROWDED else (shorter, shortest):
        if sum(map(len, fitted := titles(endings))) <= room:
            return fitted
    each = (room - sum(len(ending) + 1 for ending in shortest)) // len(words)
    return titles(shortest, max(each, _SHORTEST_WORD))
