"""The rules with no cleverness, and random cases to hold the engine to them."""

from hypothesis import strategies as st

from boggle_lsp.engine.model.board import Board


def touching(topology, one, other):
    down = abs(one // topology.width - other // topology.width)
    across = abs(one % topology.width - other % topology.width)
    if topology.wrap:
        down = min(down, topology.height - down)
        across = min(across, topology.width - across)
    return (down, across) in ((0, 1), (1, 0)) or (
        topology.neighbors == 8 and (down, across) == (1, 1)
    )


def all_paths(board, word):
    tiles = range(len(board.tiles))
    near = {a: [b for b in tiles if touching(board.topology, a, b)] for a in tiles}
    finished, growing = [], [((), word)]
    while growing:
        path, rest = growing.pop()
        if not rest:
            finished.append(path)
        for tile in (near[path[-1]] if path else tiles) if rest else ():
            face = str(board.tiles[tile])
            if tile not in path and (face == "?" or rest.startswith(face)):
                growing.append(((*path, tile), rest[len(face) :]))
    return sorted(finished)


SMALL_SHAPES = [(1, 1), (1, 5), (2, 2), (2, 3), (3, 1), (3, 3), (4, 4)]
# These have about 32 and 64 tiles, where the kernel changes its method.
BOUNDARY_SHAPES = [(4, 8), (3, 11), (7, 9), (8, 8), (5, 13), (1, 64), (1, 65), (9, 8)]
WIDE = "".join(map(chr, range(0x410, 0x430))) + "ΑΒΓ"  # more letters than a node's mask holds


@st.composite
def cases(draw):
    """A board and some words."""
    height, width = draw(st.sampled_from(SMALL_SHAPES + BOUNDARY_SHAPES))
    faces = list(draw(st.sampled_from(["ABEST", "ABESTUQ", "АБЮЯΓЭ"])))
    faces += draw(st.lists(st.sampled_from(["QU", "ST", "BES", ".", "?"]), max_size=3))
    chance = draw(st.randoms(use_true_random=True))
    rows = [chance.choices(faces, k=width) for _ in range(height)]
    pieces = [face for face in faces if face.isalpha()] + ["U"]
    words = {"".join(chance.choices(pieces, k=chance.randint(1, 5))) for _ in range(20)}
    words |= {WIDE} if faces[0] == "А" else set()
    return Board.from_spellings(rows, draw(st.sampled_from([4, 8])), draw(st.booleans())), sorted(
        words
    )
