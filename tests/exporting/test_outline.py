import math
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.exporting.outline import outlines


def outlines_of(*rows):
    tiles = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "#"}
    return [set(corners) for corners in outlines(frozenset(tiles))]


def test_stairs_become_a_slope():
    assert outlines_of("#", "###", "#####", "#######") == [{(0, 0), (6, 3), (0, 3)}]


def test_a_notch_stays():
    (corners,) = outlines_of("##.##", "#####", ".###.", "..#..")
    assert (2, 1) in corners


def test_each_hole_and_each_island_has_an_outline():
    assert outlines_of("###.#", "#.#..", "###..") == [
        {(0, 0), (2, 0), (2, 2), (0, 2)},
        {(1, 0), (2, 1), (1, 2), (0, 1)},
        {(4, 0)},
    ]


def test_tiles_that_touch_at_a_corner_are_joined():
    assert outlines_of("#..", ".#.", "..#") == [{(0, 0), (2, 2)}]


def encloses(polygons, point):
    """Whether a point is on an edge, or else the polygons wind around it."""
    angle = 0
    for corners in polygons:
        for start, end in pairwise(complex(*each) - point for each in [*corners, corners[0]]):
            product = end * start.conjugate()
            if product.imag == 0 and product.real <= 0:
                return True
            angle += math.atan2(product.imag, product.real)
    return abs(angle) > 1


@given(st.frozensets(st.tuples(st.integers(0, 7), st.integers(0, 7)), min_size=1, max_size=50))
def test_every_tile_and_every_step_is_enclosed(tiles):
    polygons = outlines(tiles)
    steps = [(one, other) for one in tiles for other in tiles if math.dist(one, other) < 2]
    assert all(encloses(polygons, (complex(*one) + complex(*other)) / 2) for one, other in steps)
