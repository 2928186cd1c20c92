"""Judges candidates: the flags, the reason and the points of each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from boggle_lsp.analysis.vocabulary import Vocabulary
from boggle_lsp.document.puzzle import ListedWord, Puzzle
from boggle_lsp.engine.model.letters import is_word, letters_of
from boggle_lsp.engine.model.path_rule import TilePath

Reason = Literal["invalid-word", "too-short", "no-path", "not-in-dictionary", "duplicate", "shared"]


class Verdict(NamedTuple):
    """How one listed word fares."""

    listed: ListedWord
    long_enough: bool
    path: TilePath | None  # empty where there is none, and None where that is unknown
    in_dictionary: bool | None  # None where there is no dictionary
    reason: Reason | None  # the first that keeps it from scoring
    points: int
    is_bonus: bool  # such a word gets no points, even where it is valid

    @property
    def found(self) -> bool | None:
        return None if self.path is None else bool(self.path)


def judge(
    candidates: Sequence[ListedWord],
    puzzle: Puzzle,
    witnesses: Mapping[str, TilePath],
    vocabulary: Vocabulary,
) -> list[Verdict]:
    """Returns a verdict for each candidate. `witnesses` has the words whose search was settled."""
    rules = puzzle.rules
    claims = {(listed.word, listed.player) for listed in candidates if listed.player is not None}
    finders = Counter(word for word, _ in claims)
    seen = set()
    verdicts = []
    for listed in candidates:
        word, _, player = listed
        is_spelled = is_word(word)
        long_enough = len(letters_of(word)) >= rules.min_letters
        path = witnesses.get(word) if is_spelled else ()
        in_dictionary = vocabulary.knows(word)
        reason: Reason | None = None
        if not is_spelled:
            reason = "invalid-word"
        elif not long_enough:
            reason = "too-short"
        elif path == ():
            reason = "no-path"
        elif in_dictionary is False:
            reason = "not-in-dictionary"
        elif (word, player) in seen:
            reason = "duplicate"
        elif player is not None and finders[word] > 1:
            reason = "shared"
        seen.add((word, player))
        is_bonus = vocabulary.is_bonus(word)
        points = 0
        if path and puzzle.board and reason is None and not is_bonus:
            points = rules.scoring.points(word, puzzle.board.tiles_along(path))
        verdicts.append(Verdict(listed, long_enough, path, in_dictionary, reason, points, is_bonus))
    return verdicts


def player_scores(players: Sequence[str], verdicts: Sequence[Verdict]) -> dict[str, int]:
    """Adds up each player's points."""
    scores = dict.fromkeys(players, 0)
    for verdict in verdicts:
        if verdict.listed.player is not None:
            scores[verdict.listed.player] += verdict.points
    return scores
