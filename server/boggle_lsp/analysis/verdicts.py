"""The flags, the reason and the points of each candidate."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from boggle_lsp.document.puzzle import Listed
from boggle_lsp.engine.board import Path
from boggle_lsp.engine.letters import is_word, letters_of
from boggle_lsp.engine.rules import Rules


class Verdict(NamedTuple):
    listed: Listed
    long_enough: bool
    path: Path | None  # None where it is unknown
    in_dictionary: bool | None
    reason: str | None
    points: int

    @property
    def found(self) -> bool | None:
        return None if self.path is None else bool(self.path)

    @property
    def valid(self) -> bool | None:
        return self.long_enough and self.found


def judge(
    candidates: Sequence[Listed], rules: Rules, paths: Mapping[str, Path], knows: Callable[[str], bool | None]
) -> list[Verdict]:
    """`paths` has the witness of each word that was settled."""
    finders = Counter(word for word, player in {(c.word, c.player) for c in candidates if c.player is not None})
    seen, verdicts = set(), []
    for listed in candidates:
        word, _, player = listed
        spelled, length = is_word(word), len(letters_of(word))
        path, known = paths.get(word) if spelled else (), knows(word)
        reason: str | None
        if not spelled:
            reason = "invalid-word"
        elif length < rules.min_letters:
            reason = "too-short"
        elif path == ():
            reason = "no-path"
        elif known is False:
            reason = "not-in-dictionary"
        elif (word, player) in seen:
            reason = "duplicate"
        else:
            reason = "shared" if player is not None and finders[word] > 1 else None
        seen.add((word, player))
        points = rules.points(length) if path and reason is None else 0
        verdicts.append(Verdict(listed, length >= rules.min_letters, path, known, reason, points))
    return verdicts


def player_scores(players: Sequence[str], verdicts: Sequence[Verdict]) -> dict[str, int]:
    scores = dict.fromkeys(players, 0)
    for verdict in verdicts:
        if verdict.listed.player is not None:
            scores[verdict.listed.player] += verdict.points
    return scores
