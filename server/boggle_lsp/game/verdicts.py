"""Judges candidates: the flags, the reason and the points of each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from boggle_lsp.document.puzzle import Entry, Puzzle
from boggle_lsp.engine.model.letters import is_word, letters_of
from boggle_lsp.engine.model.scoring import WordRules
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.game.vocabulary import Vocabulary, is_in

Reason = Literal["invalid-word", "too-short", "no-path", "not-in-dictionary", "duplicate", "shared"]


class Verdict(NamedTuple):
    """How one listed word fares."""

    listed: Entry
    long_enough: bool
    path: TilePath | None  # empty where there is none, and None where that is unknown
    in_dictionary: bool | None  # None where there is no dictionary
    reason: Reason | None  # the first that keeps it from scoring
    points: int
    is_bonus: bool  # such a word gets no points, even where it is valid
    best_path: TilePath | None = None  # the path that earns the points, where they follow it


def judge(
    candidates: Sequence[Entry],
    puzzle: Puzzle,
    rules: WordRules,
    witnesses: Mapping[str, TilePath],
    best_paths: Mapping[str, TilePath],
    vocabulary: Vocabulary,
    known: Mapping[str, bool | None],
) -> list[Verdict]:
    """Returns a verdict for each candidate.

    `witnesses` has the words whose search was settled. `best_paths` is empty unless points follow
    the path. `known` has what `vocabulary.knows` says of each word.
    """
    claims = {(listed.word, listed.player) for listed in candidates if listed.player is not None}
    finders = Counter(word for word, _ in claims) if claims else {}
    cancels_shared = puzzle.settings.shared_words == "cancel"
    board = puzzle.board
    has_bonus_words = vocabulary.bonus.applies
    bank = vocabulary.players_bank
    seen = set()
    verdicts = []
    for listed in candidates:
        word = listed.word
        player = listed.player
        is_plain = word.isalpha()
        is_spelled = is_plain or is_word(word)
        long_enough = len(word if is_plain else letters_of(word)) >= rules.min_letters
        path = witnesses.get(word) if is_spelled else ()
        in_dictionary = known[word]
        reason: Reason | None = None
        if not is_spelled:
            reason = "invalid-word"
        elif not long_enough:
            reason = "too-short"
        elif path == ():
            reason = "no-path"
        elif in_dictionary is False or (player is not None and bank and not is_in(word, bank)):
            reason = "not-in-dictionary"
        elif (word, player) in seen:
            reason = "duplicate"
        elif cancels_shared and player is not None and finders[word] > 1:
            reason = "shared"
        seen.add((word, player))
        is_bonus = has_bonus_words and vocabulary.is_bonus(word)
        best_path = best_paths.get(word) or None
        points = 0
        if path and board and reason is None and not is_bonus:
            points = rules.scoring.points(word, board, best_path or path)
        verdicts.append(
            Verdict(listed, long_enough, path, in_dictionary, reason, points, is_bonus, best_path)
        )
    return verdicts


def player_scores(players: Sequence[str], verdicts: Sequence[Verdict]) -> dict[str, int]:
    """Adds up each player's points."""
    scores = dict.fromkeys(players, 0)
    for verdict in verdicts:
        if verdict.listed.player is not None:
            scores[verdict.listed.player] += verdict.points
    return scores
