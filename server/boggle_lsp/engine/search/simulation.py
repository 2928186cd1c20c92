"""The odds of a set of dice: many rolls, scored and counted on several threads."""

import heapq
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.engine import budget
from boggle_lsp.engine.backends.encoded import EncodedBoard, RollCounts
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.budget import Cancel, Cancelled, Progress, no_progress
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import Totals, WordRules
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.encoding import encode_query, encode_squares, encode_tiles
from boggle_lsp.engine.search.threads import Chunks, core_count, in_parallel
from boggle_lsp.engine.trie import Trie

_CHUNK_SECONDS = 0.02  # a thread doubles its chunks of rolls until one takes this long


@dataclass(frozen=True)
class DiceGame:
    """Dice that fill every tile of a board, and the rules and words that it is played by."""

    blank: Board  # only its squares matter, and not its tiles
    dice: tuple[tuple[Tile, ...], ...]  # at least one for each tile
    rules: WordRules
    dictionary: Trie
    work: int = budget.SOLVE  # the budget of each board


class Simulation(NamedTuple):
    """What some rolls held. Each count is a number of boards."""

    scores: Counter[int]
    word_counts: Counter[int]
    likeliest: list[tuple[str, int]]  # the commonest word first, and equals in sorted order
    best: tuple[Board, Totals] | None  # the first of the highest-scoring rolls


def simulate_rolls(
    backend: Backend,
    game: DiceGame,
    cancel: Cancel,
    *,
    seed: int,
    count: int,
    top: int = 0,
    threads: int = 1,
    progress: Progress = no_progress,
) -> Simulation:
    """Counts `count` fair rolls, or those that were finished when `cancel` was set.

    The threads do not change the result, since each roll follows from the seed and its number.
    If any board runs out of budget it raises `SearchExhausted`, as leaving one out would be a bias.
    """
    faces = sorted({tile for die in game.dice for tile in die})
    number_of = {tile: number for number, tile in enumerate(faces)}
    dice = [[number_of[tile] for tile in die] for die in game.dice]
    blank = EncodedBoard(
        game.blank.topology.adjacency,
        encode_tiles(faces, game.dictionary),
        [0] * len(game.blank.tiles),
        encode_squares(game.blank),
    )
    query = encode_query(game.rules, game.dictionary, game.work)
    rolls = Chunks(count, "rolls", progress)
    parts: list[RollCounts] = []

    def work(stop: Cancel) -> None:
        simulator = backend.simulator(blank, dice, query, top > 0)
        size = 1
        with suppress(Cancelled):
            while chunk := rolls.take(size):
                began = time.monotonic()
                simulator.run(seed, chunk, stop)
                if time.monotonic() - began < _CHUNK_SECONDS:
                    size *= 2
        parts.append(simulator.counts())

    with suppress(Cancelled):
        in_parallel(work, min(threads, core_count(), count), cancel)
    scores: Counter[int] = Counter()
    word_counts: Counter[int] = Counter()
    words: Counter[int] = Counter()
    for part in parts:
        scores.update(part.scores)
        word_counts.update(part.word_counts)
        words.update(part.words)
    best = None
    if candidates := [part.best for part in parts if part.best]:
        roll = min(candidates, key=lambda each: (-each.score, each.number))
        board = game.blank.with_tiles(faces[face] for face in roll.shown)
        best = (board, Totals(roll.score, roll.word_count))
    return Simulation(scores, word_counts, _likeliest(words, game.dictionary, top), best)


def _likeliest(boards_with: Counter[int], trie: Trie, top: int) -> list[tuple[str, int]]:
    """Spells out only the words that may be among the `top`."""
    fewest = min(heapq.nlargest(top, boards_with.values()), default=0)
    words = [
        (trie.word_at(node), boards) for node, boards in boards_with.items() if boards >= fewest
    ]
    return sorted(words, key=lambda pair: (-pair[1], pair[0]))[:top]
