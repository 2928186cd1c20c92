# A board as a graph of cells, one letter each. Cell n is the first letter of tile n. The later letters of
# a tile are further cells, chained to it, so the searches need no special case for Qu.

cdef enum:
    WILD = -1
    NO_LETTER = 0xFFFF
    TILE_LETTERS = 3

cdef struct Face:
    int size
    int letters[TILE_LETTERS]

cdef struct Cells:
    int width, tiles, count
    bint wrap
    int *near  # eight places a tile, in ascending order
    int *degree
    uint64_t near_mask[64]  # the same as bit sets, on small boards
    int *letter
    int *tile
    int *chain  # the tile's next cell, or -1 at its last


cdef Face to_face(letters) except *:
    cdef Face face
    face.size, face.letters[0] = max(len(letters), 1), NO_LETTER
    if face.size > TILE_LETTERS:
        raise ValueError("A tile has at most three letters.")
    for at, letter in enumerate(letters):
        face.letters[at] = letter
    return face


cdef void join_tiles(Cells *cells, int width, int height, int neighbors, bint wrap) noexcept nogil:
    cdef int tile, down, across, row, column, other, at, count
    cdef int *near
    cells.width, cells.tiles, cells.wrap = width, width * height, wrap
    for tile in range(cells.tiles):
        near, count = cells.near + 8 * tile, 0
        for down in range(-1, 2):
            for across in range(-1, 2):
                row, column = tile // width + down, tile % width + across
                if wrap:
                    row, column = (row + height) % height, (column + width) % width
                other = row * width + column
                if other == tile or not (0 <= row < height and 0 <= column < width) or (neighbors == 4 and down and across):
                    continue
                for at in range(count):
                    if near[at] == other:  # a narrow board wraps onto the same tile twice
                        break
                else:
                    at = count
                    while at and near[at - 1] > other:
                        near[at] = near[at - 1]
                        at -= 1
                    near[at] = other
                    count += 1
        cells.degree[tile] = count
        if cells.tiles <= 64:
            cells.near_mask[tile] = 0
            for at in range(count):
                cells.near_mask[tile] |= <uint64_t>1 << near[at]


cdef void lay_faces(Cells *cells, const Face *faces, const int *shown) noexcept nogil:
    cdef int tile, at, cell, count = cells.tiles
    cdef const Face *face
    for tile in range(cells.tiles):
        face, cell = faces + shown[tile], tile
        cells.letter[cell], cells.tile[cell] = face.letters[0], tile
        for at in range(1, face.size):
            cells.chain[cell] = count
            cell = count
            count += 1
            cells.letter[cell], cells.tile[cell] = face.letters[at], tile
        cells.chain[cell] = -1
    cells.count = count


cdef inline int moves_from(const Cells *cells, int cell, const int **moves) noexcept nogil:
    if cells.chain[cell] >= 0:
        moves[0] = cells.chain + cell
        return 1
    moves[0] = cells.near + 8 * cells.tile[cell]
    return cells.degree[cells.tile[cell]]


cdef class Graph:
    cdef Cells cells
    cdef Face *faces
    cdef int *shown

    def __cinit__(self, shape, faces, shown):
        cdef int at, tiles = shape.width * shape.height
        self.faces = <Face *>allocate(len(faces), sizeof(Face))
        self.shown = <int *>allocate(tiles * (10 + 3 * TILE_LETTERS), sizeof(int))
        self.cells.near = self.shown + tiles
        self.cells.degree = self.cells.near + 8 * tiles
        self.cells.letter = self.cells.degree + tiles
        self.cells.tile = self.cells.letter + TILE_LETTERS * tiles
        self.cells.chain = self.cells.tile + TILE_LETTERS * tiles
        for at, letters in enumerate(faces):
            self.faces[at] = to_face(letters)
        for at in range(tiles):
            self.shown[at] = shown[at]
        join_tiles(&self.cells, shape.width, shape.height, shape.neighbors, shape.wrap)
        lay_faces(&self.cells, self.faces, self.shown)

    def __dealloc__(self):
        free(self.faces)
        free(self.shown)


cdef list read_paths(const Numbers *runs, int tiles):
    cdef size_t at = 0
    cdef int step
    paths = []
    while at < runs.size:
        paths.append(tuple([runs.items[at + 1 + step] for step in range(runs.items[at]) if runs.items[at + 1 + step] < tiles]))
        at += runs.items[at] + 1
    return paths
