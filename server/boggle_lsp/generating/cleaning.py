"""Rolls unwanted words off a board, such as rude ones.

On a big board, annealing them away would score the whole board for every tile that it tries.
"""

from collections.abc import Sequence

from boggle_lsp.engine.backends.encoded import Roll
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.scoring import ANY_LENGTH
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.engine.trie import Lexicon

_MOST_ROUNDS = 100


def rolled_clean(
    roll: Roll,
    layout: Sequence[Tile],
    premises: Premises,
    random: SeededRandom,
    stop: Cancel,
    *,
    rude: Lexicon,
    others: Lexicon = (),
) -> Roll:
    """Rolls the dice under unwanted words again, on the tiles that `layout` leaves open.

    Rude words count wherever a player may read them, and the others only on paths. It gives up
    after a while, so the result may still hold some.
    """
    supply = premises.supply
    die_of = dict(zip(supply.open_tiles, roll.dice, strict=False))
    free_tiles = [index for index in supply.open_tiles if layout[index].is_wildcard]
    for _ in range(_MOST_ROUNDS):
        board = supply.board(roll)
        uses = [
            premises.solver.tile_use(searched, ANY_LENGTH, lexicon, stop)
            for searched, lexicon in ((board.as_seen(), rude), (board, others))
            if lexicon
        ]
        offending = sorted({index for use in uses for index in free_tiles if use[index]})
        if not offending:
            break
        shown = list(roll.shown)
        # One new tile breaks a word, and each further one may spell another.
        for index in random.shuffled(offending)[: 1 + len(offending) // 3]:
            shown[index] = random.pick(supply.sides[die_of[index]])
        roll = roll._replace(shown=tuple(shown))
    return roll
