"""One-line summaries of boards, players and words: lenses, inlay hints and messages."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document.spans import Span, content_start
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.explanations import (
    NO_BOARD,
    points_text,
    short_verdicts,
    verdict_text,
    worth_text,
)
from boggle_lsp.game.answer_key import AnswerKey, while_typing
from boggle_lsp.game.document_analysis import DocumentAnalysis, Shift
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis, Verdict, player_scores
from boggle_lsp.wordlists.built_in import BUILT_IN

_ROOM = 56  # characters of lenses that fit beside the board panel in a window 1280 pixels wide
_SEPARATOR = len(" | ")  # what an editor puts between two lenses
_MOST_PLAYERS = 8  # in the totals of a pack
_MOST_LONGEST_WORDS = 8  # in the description of a board
_CROWDED = 4  # words on one line, from which a lens has only the mark and the points
_LONGEST_WORD, _SHORTEST_WORD = 24, 4  # characters, with the ellipsis

RoundScores = Mapping[str, int | None]  # by player; None where the points are unknown


class Lens(NamedTuple):
    """A title to show above `span`. One with no word belongs to a board or a player."""

    span: Span
    title: str
    puzzle_index: int
    word: str | None = None
    tooltip: str | None = None  # the whole verdict, where the title is a short one; else any clue

    def moved(self, shift: Shift | None) -> "Lens":
        return Lens(shift.of(self.span), *self[1:]) if shift else self


class Standing(NamedTuple):
    """One player's points in each round that they played."""

    name: str
    points: list[int | None]

    @property
    def total(self) -> int | None:
        """It is None where the points of any round are unknown."""
        return None if None in self.points else sum(filter(None, self.points))


def puzzle_lenses(
    analysis: DocumentAnalysis, cancel: Cancel, *, show_totals: bool = True
) -> list[tuple[list[Lens], Shift | None]]:
    """Returns, for each puzzle, the lenses of its board, its players and its candidates."""

    def compute(subject: PuzzleAnalysis) -> list[Lens]:
        return _lenses_of(subject, analysis.positions.line, cancel, show_totals)

    return analysis.per_puzzle(("lenses", show_totals), compute)


def _lenses_of(
    analysis: PuzzleAnalysis, line_of: Callable[[int], int], cancel: Cancel, show_totals: bool
) -> list[Lens]:
    puzzle, index = analysis.puzzle, analysis.index
    found = []
    if puzzle.board:
        found.append(Lens(puzzle.anchor, _board_text(analysis, cancel, show_totals), index))
    taken: Counter[int] = Counter()  # characters, by line
    scores = _round_scores(analysis, cancel)
    for section in puzzle.sections("player"):
        name, span = section.player or "", section.header or section.span
        title = f"{clip(name)}: {points_text(scores[name])}"
        taken[line_of(span.start)] += len(title) + _SEPARATOR
        found.append(Lens(span, title, index))
    by_line: dict[int, list[Verdict]] = {}
    for verdict in analysis.verdicts(cancel):
        # An inherited spangram counts as alone on its line, which edits elsewhere can change.
        start = verdict.listed.span.start
        line = line_of(start) if puzzle.syntax.span.holds(start) else -1
        by_line.setdefault(line, []).append(verdict)
    for line, verdicts in by_line.items():
        if len(verdicts) == 1:
            listed = verdicts[0].listed
            # A phrase is named, which shows that it was read as one entry.
            name = f"{clip(listed.name, _LONGEST_WORD)} | " if listed.name != listed.word else ""
            title = name + verdict_text(analysis, verdicts[0])
            clue = clip(listed.clue, 200) or None
            found.append(Lens(listed.span, title, index, listed.word, clue))
            continue
        titles = _short_titles(analysis, verdicts, _ROOM - taken[line])
        for verdict, title in zip(verdicts, titles, strict=True):
            word, _, span, *_ = verdict.listed
            found.append(Lens(span, title, index, word, verdict_text(analysis, verdict)))
    return found


def _short_titles(analysis: PuzzleAnalysis, verdicts: Sequence[Verdict], room: int) -> list[str]:
    """Names each word with its verdict, shortened until the line fits or can shrink no more."""
    words = [verdict.listed.name for verdict in verdicts]
    forms = [short_verdicts(analysis, verdict) for verdict in verdicts]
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


def describe_board(analysis: PuzzleAnalysis, cancel: Cancel, *, show_totals: bool) -> str:
    """Gives a board's size and, with `show_totals`, its totals and its longest words."""
    summary = _board_text(analysis, cancel, show_totals)
    words = while_typing(analysis, cancel, AnswerKey.required_words) if show_totals else None
    longest = sorted(words or (), key=len, reverse=True)[:_MOST_LONGEST_WORDS]
    return f"{summary}. Longest: {', '.join(map(clip, longest))}" if longest else summary


def _board_text(analysis: PuzzleAnalysis, cancel: Cancel, show_totals: bool) -> str:
    """Sums up a board: its size, its rules' summaries, its words and points, and its open tiles."""
    board = analysis.puzzle.board
    if board is None:
        return NO_BOARD
    size = f"{board.topology.height}×{board.topology.width}"
    summaries = [rule.summary(analysis, board, cancel) for rule in analysis.game.rules]
    parts = [size, *filter(None, summaries)]
    if analysis.awaits_layout:
        parts.insert(1, f"{counted(analysis.open_tiles, 'tile')} left to fill")
        return " · ".join(parts)
    if show_totals:
        count = _other_words if analysis.game.goal.is_tiling else _totals
        parts += count(analysis, cancel)
    if analysis.open_tiles:
        parts.append(counted(analysis.open_tiles, "wildcard"))
    return " · ".join(parts)


def _other_words(analysis: PuzzleAnalysis, cancel: Cancel) -> list[str]:
    """Counts the words beside the theme."""
    solution = while_typing(analysis, cancel, AnswerKey.solution)
    if solution is None or analysis.vocabulary.wordlist is None:
        return []
    return [counted(len(solution.keys() - analysis.puzzle.theme), "other word")]


def _totals(analysis: PuzzleAnalysis, cancel: Cancel) -> list[str]:
    """Counts the required words and their points, and any bonus words or else the common ones."""
    totals = while_typing(analysis, cancel, AnswerKey.totals)
    if totals is None:
        cause = "search limit reached" if analysis.vocabulary.lexicon else "no word list"
        return ["? words", cause]
    words = f"{totals.words} {'word' if totals.words == 1 else 'words'}"
    dictionary = analysis.game.dictionary
    has_all_common = dictionary and dictionary.holds(BUILT_IN["common"])
    if analysis.vocabulary.bonus.applies:
        solution = while_typing(analysis, cancel, AnswerKey.solution) or ()
        words += f" + {len(solution) - totals.words} bonus"
    elif totals.words and has_all_common and (common := analysis.game.common_words):
        everyday = while_typing(analysis, cancel, lambda key: key.totals((common,)))
        if everyday:
            words += f" ({everyday.words} common, {totals.words - everyday.words} rare)"
    if analysis.doubts_points:
        return [words, points_text(None), "mend the errors first"]
    return [words, points_text(totals.score)]


def pack_lens(analysis: DocumentAnalysis, cancel: Cancel) -> Iterator[Lens]:
    """Yields the players' totals, for the top of a pack with several rounds."""
    if analysis.document.puzzle_count < 2:
        return
    each = analysis.per_puzzle("scores", lambda subject: _round_scores(subject, cancel))
    rounds = {index: scores for index, (scores, _) in enumerate(each) if scores}
    if len(rounds) < 2:
        return
    ranked = standings(rounds.values())
    totals = [f"{clip(player.name)} {points_text(player.total)}" for player in ranked]
    shown = totals[:_MOST_PLAYERS] + (["…"] if len(totals) > _MOST_PLAYERS else [])
    title = f"After {len(rounds):,} rounds: {' · '.join(shown)}"
    top = content_start(analysis.text)
    yield Lens(Span(top, top), title, min(rounds))


def _round_scores(analysis: PuzzleAnalysis, cancel: Cancel) -> RoundScores:
    """Returns each player's points in one puzzle."""
    if not analysis.puzzle.players:
        return {}
    verdicts = analysis.verdicts(cancel)
    scores = player_scores(analysis.puzzle.players, verdicts)
    has_doubt = analysis.doubts_points or "players" in analysis.keys_in_error
    unknown = has_doubt or not analysis.vocabulary.lexicon
    unsettled = {verdict.listed.player for verdict in verdicts if verdict.path is None or unknown}
    return {name: None if name in unsettled else score for name, score in scores.items()}


def standings(rounds: Iterable[RoundScores]) -> list[Standing]:
    """Returns the players, the leader first. A name must be spelled alike in each round."""
    players: dict[str, Standing] = {}
    for scores in rounds:
        for name, score in scores.items():
            players.setdefault(name, Standing(name, [])).points.append(score)
    return sorted(players.values(), key=lambda player: -sum(filter(None, player.points)))


def points_hints(
    analysis: DocumentAnalysis, visible: Span, cancel: Cancel
) -> Iterator[tuple[int, str]]:
    """Yields an offset and a label for each word in `visible` that scores or is a bonus."""
    quote = len(analysis.document.quote)
    first, last = map(analysis.document.index_at, (visible.start - 1, visible.end + 1))
    for index in range(first, last + 1):
        subject = analysis.puzzles[index]
        is_visible = subject.puzzle.syntax.span.touches(visible)
        if is_visible and subject.vocabulary.lexicon and not subject.doubts_points:
            for verdict in subject.verdicts(cancel):
                span = verdict.listed.span
                is_valid_bonus = verdict.is_bonus and verdict.path and verdict.reason is None
                if (verdict.points or is_valid_bonus) and span.touches(visible):
                    yield span.end + quote, worth_text(verdict.points, verdict.is_bonus)
