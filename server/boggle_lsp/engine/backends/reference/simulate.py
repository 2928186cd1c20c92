"""Rolls boards, adds each up and counts the results."""

from collections import Counter

from boggle_lsp.engine.backends.encoded import BestRoll, Dice, EncodedBoard, RollCounts, WordQuery
from boggle_lsp.engine.backends.reference.solve import ReferenceScorer, solve
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.seeded_random import SeededRandom


class ReferenceSimulator:
    """Rolls boards and counts what they hold. `Simulator` says what each method does."""

    def __init__(
        self, blank: EncodedBoard, dice: Dice, query: WordQuery, counts_words: bool
    ) -> None:
        self._blank = blank
        self._dice = dice
        self._query = query
        self._counts_words = counts_words
        self._scorer = ReferenceScorer(query)
        self._scores: Counter[int] = Counter()
        self._word_counts: Counter[int] = Counter()
        self._words: Counter[int] = Counter()
        self._best: BestRoll | None = None

    def run(self, seed: int, rolls: range, cancel: Cancel) -> None:
        for number in rolls:
            cancel.check()
            shown = self._roll(SeededRandom.numbered(seed, number))
            board = self._blank._replace(shown=shown)
            totals = self._scorer.score(board, cancel)
            if self._counts_words:
                self._words.update(map(self._query.trie.end_of, solve(board, self._query, cancel)))
            self._scores[totals.score] += 1
            self._word_counts[totals.words] += 1
            if self._best is None or totals.score > self._best.score:
                self._best = BestRoll(totals.score, totals.words, number, shown)

    def counts(self) -> RollCounts:
        return RollCounts(self._scores, self._word_counts, self._words, self._best)

    def _roll(self, random: SeededRandom) -> tuple[int, ...]:
        """Draws a die from the bag for each tile in turn, and then one of its sides."""
        bag = list(self._dice)
        shown = []
        for _ in self._blank.shown:
            drawn = random.below(len(bag))
            shown.append(random.pick(bag[drawn]))
            bag[drawn] = bag[-1]
            bag.pop()
        return tuple(shown)
