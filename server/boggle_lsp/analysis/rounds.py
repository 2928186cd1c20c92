"""Adds up each player's points over the puzzles of a pack."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.analysis.verdicts import player_scores
from boggle_lsp.engine.budget import Cancel

RoundScores = Mapping[str, int | None]  # by player; None where the points are unknown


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
