# A board as a graph of cells, one letter each. Cell n is the first letter of tile n. The later
# letters of a tile are further cells, chained to it, so the searches need no special case for Qu.
# The kernel knows nothing of rows and columns: it is handed a table of neighbours.

cdef enum:
    WILD = -1  # as in backends/encoded.py
    NO_LETTER = 0xFFFF  # the letter of a block
    TILE_LETTERS = 3
    MAX_NEIGHBORS = 8  # as in model/topology.py
    MASK_TILES = 64  # the most tiles that a bit set holds

cdef struct Face:
    int size
    int letters[TILE_LETTERS]

cdef struct Cells:
    int tiles, count
    int span  # the largest difference between the indices of two neighbours
    int *near  # MAX_NEIGHBORS slots for each tile, in ascending order
    int *degree  # the number of slots that each tile uses
    uint64_t near_mask[MASK_TILES]  # the same as bit sets, on small boards
    int *letter
    int *tile
    int *chain  # the tile's next cell, or -1 at its last


cdef Face to_face(letters) except *:
    """Copies a face. A block becomes one cell whose letter matches nothing."""
    cdef Face face
    face.size = max(len(letters), 1)
    face.letters[0] = NO_LETTER
    if face.size > TILE_LETTERS:
        raise ValueError("A tile has at most three letters.")
    for at, letter in enumerate(letters):
        face.letters[at] = letter
    return face


cdef void load_neighbors(Cells *cells, const int *offsets) noexcept nogil:
    """Turns the offsets of an `Adjacency` into tile indices."""
    cdef int tile, slot, count, span = 0
    cdef int *near
    for tile in range(cells.tiles):
        near = cells.near + MAX_NEIGHBORS * tile
        count = 0
        while count < MAX_NEIGHBORS and offsets[count]:
            near[count] = tile + offsets[count]
            count += 1
        if count:
            span = max(span, -offsets[0], offsets[count - 1])
        cells.degree[tile] = count
        if cells.tiles <= MASK_TILES:
            cells.near_mask[tile] = 0
            for slot in range(count):
                cells.near_mask[tile] |= <uint64_t>1 << near[slot]
        offsets += MAX_NEIGHBORS
    cells.span = span


cdef void lay_faces(Cells *cells, const Face *faces, const int *shown) noexcept nogil:
    """Puts a face on each tile, making the cells that its letters need."""
    cdef int tile, at, cell, count = cells.tiles
    cdef const Face *face
    for tile in range(cells.tiles):
        face = faces + shown[tile]
        cell = tile
        cells.letter[cell] = face.letters[0]
        cells.tile[cell] = tile
        for at in range(1, face.size):
            cells.chain[cell] = count
            cell = count
            count += 1
            cells.letter[cell] = face.letters[at]
            cells.tile[cell] = tile
        cells.chain[cell] = -1
    cells.count = count


cdef inline int moves_from(const Cells *cells, int cell, const int **moves) noexcept nogil:
    """Points `moves` at the cells that may follow a cell, and returns their number."""
    if cells.chain[cell] >= 0:
        moves[0] = cells.chain + cell
        return 1
    moves[0] = cells.near + MAX_NEIGHBORS * cells.tile[cell]
    return cells.degree[cells.tile[cell]]


cdef class Graph:
    """Owns the memory of a board's cells. Without `shown`, every tile has the first face."""

    cdef Cells cells
    cdef Face *faces
    cdef int *shown  # also the start of the one block that holds the arrays of `cells`

    def __cinit__(self, adjacency, faces, shown=None):
        cdef const int[::1] offsets = adjacency.offsets
        cdef int at, tiles = offsets.shape[0] // MAX_NEIGHBORS
        self.faces = <Face *>allocate(len(faces), sizeof(Face))
        self.shown = <int *>allocate(tiles * (2 + MAX_NEIGHBORS + 3 * TILE_LETTERS), sizeof(int))
        self.cells.tiles = tiles
        self.cells.near = self.shown + tiles
        self.cells.degree = self.cells.near + MAX_NEIGHBORS * tiles
        self.cells.letter = self.cells.degree + tiles
        self.cells.tile = self.cells.letter + TILE_LETTERS * tiles
        self.cells.chain = self.cells.tile + TILE_LETTERS * tiles
        for at, letters in enumerate(faces):
            self.faces[at] = to_face(letters)
        if shown is not None:
            for at in range(tiles):
                self.shown[at] = shown[at]
        load_neighbors(&self.cells, &offsets[0])
        lay_faces(&self.cells, self.faces, self.shown)

    def __dealloc__(self):
        free(self.faces)
        free(self.shown)


cdef list read_paths(const Numbers *runs, int tiles):
    """Turns runs of cells into paths of tiles, by leaving out the later letters of each tile."""
    cdef size_t at = 0
    cdef int place, length
    cdef const int *run
    paths = []
    while at < runs.size:
        length = runs.items[at]
        run = runs.items + at + 1
        paths.append(tuple([run[place] for place in range(length) if run[place] < tiles]))
        at += length + 1
    return paths
