"""Rolls boards, adds each up and counts the results."""

from collections import Counter

from boggle_lsp.engine.backends.encoded import BestRoll, EncodedBoard, EncodedDiceGame, RollCounts
from boggle_lsp.engine.backends.reference.solve import ReferenceScorer, words_by_length
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.topology import MAX_NEIGHBORS
from boggle_lsp.engine.seeded_random import SeededRandom


class ReferenceSimulator:
    """Rolls boards and counts what they hold. `Simulator` says what each method does."""

    def __init__(self, game: EncodedDiceGame, counts_words: bool) -> None:
        self._game = game
        self._counts_words = counts_words
        self._scorer = ReferenceScorer(game.dictionary, game.min_letters, game.scoring, game.budget)
        self._scores: Counter[int] = Counter()
        self._word_counts: Counter[int] = Counter()
        self._words: Counter[int] = Counter()
        self._best: BestRoll | None = None

    def run(self, seed: int, rolls: range, cancel: Cancel) -> None:
        game = self._game
        for number in rolls:
            cancel.check()
            shown = self._roll(SeededRandom.numbered(seed, number))
            board = EncodedBoard(game.adjacency, game.faces, shown, game.squares)
            totals = self._scorer.score(board, cancel)
            if self._counts_words:
                self._words.update(self._word_nodes(board, cancel))
            self._scores[totals.score] += 1
            self._word_counts[totals.words] += 1
            if self._best is None or totals.score > self._best.score:
                self._best = BestRoll(totals.score, totals.words, number, shown)

    def counts(self) -> RollCounts:
        return RollCounts(self._scores, self._word_counts, self._words, self._best)

    def _roll(self, random: SeededRandom) -> tuple[int, ...]:
        """Draws a die from the bag for each tile in turn, and then one of its sides."""
        bag = list(self._game.dice)
        shown = []
        for _ in range(len(self._game.adjacency.offsets) // MAX_NEIGHBORS):
            drawn = random.below(len(bag))
            shown.append(random.pick(bag[drawn]))
            bag[drawn] = bag[-1]
            bag.pop()
        return tuple(shown)

    def _word_nodes(self, board: EncodedBoard, cancel: Cancel) -> list[int]:
        game = self._game
        words = words_by_length(
            board, game.dictionary, game.min_letters, game.scoring.by_length, game.budget, cancel
        )
        return [game.dictionary.follow(0, letters_of(word)) for word in words]
