"""The other games' rules with no cleverness, and random cases to hold the engine to them."""

import math
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product

from hypothesis import strategies as st

from boggle_lsp.engine.model.board import Board, Premium
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.topology import COMPASS
from tests.engine.brute import touching


def touches_opposite_sides(board, path):
    shape = board.topology
    rows, columns = zip(*(divmod(tile, shape.width) for tile in path), strict=True)
    return {0, shape.height - 1} <= set(rows) or {0, shape.width - 1} <= set(columns)


def has_crossing(board, paths, *, counts_own=True):
    """Whether paths take both diagonals of a square. To wrap, a board needs sides of 3 or more."""
    width, height = board.topology.width, board.topology.height
    owner = {frozenset(step): at for at, path in enumerate(paths) for step in pairwise(path)}
    edge = 0 if board.topology.wrap else 1
    for top, left in product(range(height - edge), range(width - edge)):
        above, below = top * width, (top + 1) % height * width
        right = (left + 1) % width
        falling = owner.get(frozenset({above + left, below + right}))
        rising = owner.get(frozenset({above + right, below + left}))
        if None not in (falling, rising) and (counts_own or falling != rising):
            return True
    return False


def is_straight(board, path):
    shape = board.topology

    def lies_along(down, across):
        row, column = divmod(path[0], shape.width)
        places = [(row + n * down, column + n * across) for n in range(len(path))]
        if shape.wrap:
            places = [(row % shape.height, column % shape.width) for row, column in places]
        return places == [divmod(tile, shape.width) for tile in path]

    allowed = [each for each in board.straight if shape.neighbors == 8 or 0 in each]
    return len(path) == 1 or any(lies_along(*each) for each in allowed)


def spellings(board, word, path=(), pieces=()):
    """Yields each path of a word in ascending order, with the letters that each tile gives."""
    rest = word[len("".join(pieces)) :]
    if not rest:
        if board.straight is None or is_straight(board, path):
            yield path, pieces
        return
    for index, face in enumerate(map(str, board.tiles)):
        if index in path or (path and not touching(board.topology, path[-1], index)):
            continue
        for piece in [rest[0]] if face == "?" else face.strip("-").split("/"):
            misplaced = (face.endswith("-") and path) or (face.startswith("-") and piece != rest)
            if rest.startswith(piece) and not misplaced:
                yield from spellings(board, word, (*path, index), (*pieces, piece))


def points(board, scoring, path, pieces):
    total, times = 0, 1
    for index, piece in zip(path, pieces, strict=True):
        value, for_letter, for_word = board.premiums[index] if board.premiums else (None, 1, 1)
        if value is None:
            is_blank = scoring.letter_values is None or str(board.tiles[index]) == "?"
            value = 0 if is_blank else sum(dict(scoring.letter_values).get(c, 1) for c in piece)
        total += value * for_letter
        times *= for_word
    length = len("".join(pieces))
    factor = scoring.length_factors[:length][-1]
    return math.floor(total * times * factor) + scoring.by_length[:length][-1]


FACES = ["TE", "A/E", "T/ST", "TA-", "-ES", "-E", "?", "."]
FACTORS = ["0", "0.3", "1", "1.1", "2.5", "0.3333333333333333"]
PREMIUMS = [Premium(), Premium(), Premium(7), Premium(0), Premium(None, 3), Premium(20, 1, 9)]


@st.composite
def games(draw):
    """A board, a scoring and some words."""
    chance = draw(st.randoms(use_true_random=True))
    height, width = chance.choice([(1, 1), (1, 5), (2, 2), (2, 4), (3, 1), (3, 3), (3, 4)])
    faces = [*"AAETS", *chance.sample(FACES, chance.randint(0, 4))]
    rows = [chance.choices(faces, k=width) for _ in range(height)]
    board = Board.from_spellings(rows, chance.choice([4, 8]), chance.random() < 0.4)
    if chance.random() < 0.6:
        board = replace(board, premiums=tuple(chance.choices(PREMIUMS, k=height * width)))
    if chance.random() < 0.4:
        directions = chance.sample(list(COMPASS.values()), chance.randint(1, 8))
        board = replace(board, straight=tuple(directions))
    values = chance.choice([None, (("A", 2), ("E", 0), ("T", 5)), (("S", 100_000),)])
    factors = tuple(map(Fraction, chance.choices(FACTORS, k=chance.randint(1, 4))))
    words = {"".join(chance.choices("AAETS", k=chance.randint(1, 5))) for _ in range(30)}
    return board, Scoring((0, 1, 4), values, factors), sorted(words)
