"""The one-line summaries above boards, players and candidates.

JOINED: The points after each word, for editors that show no lenses.
JOINED: Adds up each player's points over the puzzles of a pack.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document.spans import Span, content_start
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.explanations import points_text, short_verdict, verdict_text, worth_text
from boggle_lsp.game.answer_key import AnswerKey, while_typing
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.verdicts import Verdict, player_scores
from boggle_lsp.wordlists.built_in import BUILT_IN

_ROOM = 56  # characters of lenses that fit beside the board panel in a window 1280 pixels wide
_SEPARATOR = len(" | ")  # what an editor puts between two lenses
_MOST_PLAYERS = 8  # in the totals of a pack
_CROWDED = 4  # words on one line, from which a lens has only the mark and the points
_LONGEST_WORD, _SHORTEST_WORD = 24, 4  # characters, with the ellipsis


RoundScores = Mapping[str, int | None]  # by player; None where the points are unknown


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
    """Yields the lenses of each puzzle: its board's, players' and candidates'."""

    def compute(subject: PuzzleAnalysis) -> list[Lens]:
        return _puzzle_lenses(subject, analysis.positions.line, cancel, show_totals)

    for found, distance in analysis.per_puzzle(("lenses", show_totals), compute):
        if distance:
            found = [lens._replace(span=analysis.moved(lens.span, distance)) for lens in found]
        yield from found


def _puzzle_lenses(
    analysis: PuzzleAnalysis, line_of: Callable[[int], int], cancel: Cancel, show_totals: bool
) -> list[Lens]:
    found = []
    index = analysis.index
    if analysis.puzzle.board:
        title = board_text(analysis, cancel, show_totals=show_totals)
        found.append(Lens(analysis.puzzle.anchor, title, index))
    taken: Counter[int] = Counter()
    for lens in _player_lenses(analysis, cancel):
        taken[line_of(lens.span.start)] += len(lens.title) + _SEPARATOR
        found.append(lens)
    by_line: dict[int, list[Verdict]] = {}
    for verdict in analysis.verdicts(cancel):
        by_line.setdefault(line_of(verdict.listed.span.start), []).append(verdict)
    titles: dict[Hashable, str] = {}
    for line, verdicts in by_line.items():
        if len(verdicts) > 1:
            found += _sharing_a_line(analysis, verdicts, _ROOM - taken[line])
            continue
        (word, _, span, _), long_enough, path, in_dictionary, reason, points, is_bonus, _ = (
            verdicts[0]
        )
        # Most words share a title. Only where the path is unknown may it depend on the word.
        key = (
            word
            if path is None
            else (long_enough, not path, in_dictionary, reason, points, is_bonus)
        )
        if key not in titles:
            titles[key] = verdict_text(analysis, verdicts[0])
        found.append(Lens(span, titles[key], index, word))
    return found


def board_text(analysis: PuzzleAnalysis, cancel: Cancel, *, show_totals: bool) -> str:
    """Sums up a board: its size, its words and points, and its open tiles."""
    board = analysis.puzzle.board
    assert board is not None, "only a sound board is summed up"
    parts = [f"{board.topology.height}×{board.topology.width}"]
    if analysis.awaits_layout:
        parts.append(f"{counted(analysis.open_tiles, 'tile')} left to fill")
    parts += filter(None, (rule.summary(analysis, board, cancel) for rule in analysis.game.rules))
    if not analysis.awaits_layout:
        if show_totals and analysis.puzzle.document.shows_points:
            parts += _totals(analysis, cancel)
        if analysis.open_tiles:
            parts.append(counted(analysis.open_tiles, "wildcard"))
    return " · ".join(parts)


def _other_words(analysis: PuzzleAnalysis, cancel: Cancel) -> list[str]:
    """Counts the words beside the theme. Under `tiling` they say more than points do."""
    solution = while_typing(analysis, cancel, AnswerKey.solution)
    if solution is None or analysis.vocabulary.wordlist is None:
        return []
    theme = analysis.puzzle.theme_spellings
    return [counted(sum(word not in theme for word in solution), "other word")]


def _totals(analysis: PuzzleAnalysis, cancel: Cancel) -> list[str]:
    if analysis.game.goal.is_tiling:
        return _other_words(analysis, cancel)
    totals = while_typing(analysis, cancel, AnswerKey.totals)
    if totals is None:
        return [
            "? words",
            "search limit reached" if analysis.vocabulary.lexicon else "no word list",
        ]
    words = f"{totals.words} {'word' if totals.words == 1 else 'words'}"
    if analysis.vocabulary.bonus.applies:
        bonus_count = len(while_typing(analysis, cancel, AnswerKey.solution) or ()) - totals.words
        return [f"{words} + {bonus_count} bonus", points_text(totals.score)]
    dictionary = analysis.game.dictionary
    has_all_common = dictionary is not None and dictionary.holds(BUILT_IN["common"])
    common = analysis.game.common_words if has_all_common else None
    if (
        common
        and totals.words
        and (everyday := while_typing(analysis, cancel, lambda key: key.totals((common,))))
    ):
        words += f" ({everyday.words} common, {totals.words - everyday.words} rare)"
    return [words, points_text(totals.score)]


def _player_lenses(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Lens]:
    sections = analysis.puzzle.sections("player")
    scores = round_scores(analysis, cancel) if sections else {}
    for section in sections:
        name = section.player or ""
        title = f"{clip(name)}: {points_text(scores[name])}"
        yield Lens(section.header or section.span, title, analysis.index)


def pack_lenses(analysis: DocumentAnalysis, cancel: Cancel) -> Iterator[Lens]:
    """Yields the players' totals, for the top of a pack with several rounds."""

    def of_puzzle(subject: PuzzleAnalysis) -> RoundScores:
        return round_scores(subject, cancel) if subject.puzzle.players else {}

    if len(analysis.document.puzzles) < 2:
        return
    each = analysis.per_puzzle("scores", of_puzzle)
    rounds = {index: scores for index, (scores, _) in enumerate(each) if scores}
    if len(rounds) < 2:
        return
    ranked = standings(rounds.values())
    totals = [f"{clip(player.name)} {points_text(player.total)}" for player in ranked]
    shown = totals[:_MOST_PLAYERS] + (["…"] if len(totals) > _MOST_PLAYERS else [])
    title = f"After {len(rounds):,} rounds: {' · '.join(shown)}"
    top = content_start(analysis.text)
    yield Lens(Span(top, top), title, min(rounds))


def _sharing_a_line(
    analysis: PuzzleAnalysis, verdicts: Sequence[Verdict], room: int
) -> Iterator[Lens]:
    """Yields the lenses of several words on one line."""
    for verdict, title in zip(verdicts, _short_titles(analysis, verdicts, room), strict=True):
        word, _, span, _ = verdict.listed
        yield Lens(span, title, analysis.index, word, verdict_text(analysis, verdict))


def _short_titles(analysis: PuzzleAnalysis, verdicts: Sequence[Verdict], room: int) -> list[str]:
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


class InlayHint(NamedTuple):
    offset: int
    label: str


def points_hints(analysis: DocumentAnalysis, visible: Span, cancel: Cancel) -> Iterator[InlayHint]:
    """Yields a hint for each word in `visible` that scores or is a bonus."""
    quote = len(analysis.editor.quote)
    first, last = map(analysis.document.index_at, (visible.start - 1, visible.end + 1))
    for subject in analysis.puzzles[first : last + 1]:
        if subject.puzzle.syntax.span.touches(visible) and subject.vocabulary.lexicon:
            for verdict in subject.verdicts(cancel):
                is_valid_bonus = verdict.is_bonus and verdict.path and verdict.reason is None
                if (verdict.points or is_valid_bonus) and verdict.listed.span.touches(visible):
                    label = worth_text(verdict.points, verdict.is_bonus)
                    yield InlayHint(verdict.listed.span.end + quote, label)


class Standing(NamedTuple):
    """One player's points in the rounds that they played, by the number of each round."""

    name: str
    points: dict[int, int | None]

    @property
    def known_points(self) -> int:
        return sum(filter(None, self.points.values()))

    @property
    def total(self) -> int | None:
        """It is None where the points of any round are unknown."""
        return None if None in self.points.values() else self.known_points


def round_scores(analysis: PuzzleAnalysis, cancel: Cancel) -> RoundScores:
    """Returns each player's points in one puzzle."""
    verdicts = analysis.verdicts(cancel)
    scores = player_scores(analysis.puzzle.players, verdicts)
    has_no_list = not analysis.vocabulary.lexicon
    unsettled = {
        verdict.listed.player for verdict in verdicts if verdict.path is None or has_no_list
    }
    return {name: None if name in unsettled else score for name, score in scores.items()}


def standings(rounds: Iterable[RoundScores]) -> list[Standing]:
    """Returns the players, the leader first. A name must be spelled alike in each round."""
    players: dict[str, Standing] = {}
    for number, scores in enumerate(rounds):
        for name, score in scores.items():
            players.setdefault(name, Standing(name, {})).points[number] = score
    return sorted(players.values(), key=lambda player: -player.known_points)
