"""The one-line summaries above candidates, boards and players."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from boggle_lsp.analysis.study import Analysis, Study
from boggle_lsp.analysis.verdicts import Verdict, player_scores
from boggle_lsp.analysis.vocabulary import common_words, searchable
from boggle_lsp.document.problems import clip, counted
from boggle_lsp.document.spans import Span
from boggle_lsp.engine import search
from boggle_lsp.engine.budget import Cancel

MARKS = {True: "✓", False: "✗", None: "?"}

_CROWDED = 4  # words on one line, from which a lens leaves out all but the mark and the points
_FAILED_FLAGS = {"invalid-word": "letters", "too-short": "length", "no-path": "path", "not-in-dictionary": "dictionary"}


class Lens(NamedTuple):
    span: Span
    title: str
    puzzle: int
    word: str | None = None
    tooltip: str | None = None  # the whole verdict, where the title is a short one


def points_text(points: int) -> str:
    return f"{points} {'pt' if points == 1 else 'pts'}"


def flags_text(long_enough: bool, found: bool | None, in_dictionary: bool | None) -> str:
    flags = f"{MARKS[long_enough]} length · {MARKS[found]} path · {MARKS[long_enough and found]} valid"
    return flags if in_dictionary is None else f"{flags} | {MARKS[in_dictionary]} dictionary"


def verdict_text(study: Study, verdict: Verdict) -> str:
    if verdict.path is None:
        reason = "search limit reached" if searchable(verdict.listed.word) else "the word is too long"
        return (
            f"{flags_text(verdict.long_enough, None, None)} | {reason if study.puzzle.board else 'no board to search'}"
        )
    flags = flags_text(verdict.long_enough, verdict.found, verdict.in_dictionary)
    if not study.vocabulary.lexicon:
        return f"{flags} | ? dictionary"
    if verdict.reason in ("duplicate", "shared"):
        return f"{flags} | {verdict.reason}"
    return flags if verdict.reason or study.puzzle.audit else f"{flags} | {points_text(verdict.points)}"


def _short_verdict(study: Study, verdict: Verdict, *, crowded: bool) -> str:
    """The verdict for a word that shares its line: its points, or the first flag that fails."""
    if verdict.reason == "shared":
        return "shared"
    if verdict.reason == "duplicate":
        return "again" if crowded else "duplicate"
    if verdict.reason:
        mark, detail = MARKS[False], _FAILED_FLAGS[verdict.reason]
    elif verdict.path is None:
        mark, detail = MARKS[None], "path"
    elif not study.vocabulary.lexicon:
        mark, detail = MARKS[None], "dictionary"
    else:
        return f"{MARKS[True]} {verdict.points if crowded else points_text(verdict.points)}"
    return mark if crowded else f"{mark} {detail}"


def board_text(study: Study, totals: bool, cancel: Cancel) -> str:
    board = study.puzzle.board
    assert board is not None
    parts = [f"{board.shape.height}×{board.shape.width}"]
    if totals and not study.unfinished and not study.puzzle.audit:
        parts += _totals(study, cancel)
    if study.open_tiles:
        parts.append(
            f"{counted(study.open_tiles, 'tile')} left to fill"
            if study.unfinished
            else counted(study.open_tiles, "wildcard")
        )
    return " · ".join(parts)


def _totals(study: Study, cancel: Cancel) -> list[str]:
    if (totals := study.survey(search.score, cancel)) is None:
        return ["? words", "search limit reached" if study.vocabulary.lexicon else "no word list"]
    words = f"{totals.words} {'word' if totals.words == 1 else 'words'}"
    common = common_words(study.puzzle)
    if common and totals.words and (everyday := study.survey(search.score, cancel, (common,))):
        words += f" ({everyday.words} common, {totals.words - everyday.words} rare)"
    return [words, points_text(totals.score)]


def lenses(analysis: Analysis, totals: bool, cancel: Cancel) -> Iterator[Lens]:
    line = analysis.positions.line
    words_on = Counter(line(listed.span.start) for study in analysis.studies for listed in study.puzzle.candidates)
    for study in analysis.studies:
        puzzle, verdicts = study.puzzle, study.verdicts(cancel)
        if puzzle.board:
            yield Lens(puzzle.anchor, board_text(study, totals, cancel), study.index)
        scores = player_scores(puzzle.players, verdicts)
        unknown = {v.listed.player for v in verdicts if v.path is None or not study.vocabulary.lexicon}
        for section in puzzle.sections("player"):
            name = section.player or ""
            total = "? pts" if name in unknown else points_text(scores[name])
            yield Lens(section.header or section.span, f"{clip(name)}: {total}", study.index)
        for verdict in verdicts:
            word, span, _ = verdict.listed
            whole, sharing = verdict_text(study, verdict), words_on[line(span.start)]
            if sharing == 1:
                yield Lens(span, whole, study.index, word)
            else:
                short = _short_verdict(study, verdict, crowded=sharing >= _CROWDED)
                yield Lens(span, f"{clip(word, 24)} {short}", study.index, word, whole)
