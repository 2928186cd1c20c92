# A board as a graph of cells, one letter each. Cell n is the first letter of tile n. The later
# letters of a tile are further cells, chained to it, so the searches need no special case for Qu.
# The kernel knows nothing of rows and columns: it is handed a table of neighbours.

cdef enum:
    WILD = -1  # as in backends/encoded.py
    NO_VALUE = -1  # likewise
    NO_LETTER = 0xFFFF  # the letter of a block
    TILE_LETTERS = 3
    MAX_NEIGHBORS = 8  # as in model/topology.py
    MASK_TILES = 64  # the most tiles that a bit set holds

cdef struct Spelling:
    int size
    int letters[TILE_LETTERS]

cdef struct Face:
    Spelling spellings[2]
    int count  # of spellings
    bint only_starts, only_ends, is_special

cdef struct Premium:
    int value, letter_multiplier, word_multiplier

cdef struct Cells:
    int tiles, count
    int span  # the largest difference between the indices of two neighbours
    int *near  # MAX_NEIGHBORS slots for each tile, in ascending order
    int *degree  # the number of slots that each tile uses
    uint64_t near_mask[MASK_TILES]  # the same as bit sets, on small boards
    int *letter
    int *tile
    int *chain  # the tile's next cell, or -1 at its last
    Face *faces
    int *shown  # for each tile, an index into `faces`; call `lay_faces` after changing it
    # The rest is for tiles.pxi.
    const int *lines  # as in `Squares`; NULL where paths may bend
    const Premium *premiums  # NULL where there are none
    bint has_own_values
    bint needs_tile_search  # cells can express neither special tiles nor straight lines


cdef int copy_face(Face *face, given) except -1:
    """Copies a face. A block becomes one cell whose letter matches nothing."""
    if not isinstance(given, tuple):
        raise TypeError("A face must be a `Face`.")
    cdef tuple letters, spellings = (<tuple>given)[0]
    cdef int choice, at
    face.only_starts = (<tuple>given)[1]
    face.only_ends = (<tuple>given)[2]
    face.count = len(spellings)
    face.is_special = face.count > 1 or face.only_starts or face.only_ends
    face.spellings[0].size = 1
    face.spellings[0].letters[0] = NO_LETTER
    for choice in range(face.count):
        letters = spellings[choice]
        if choice == 2 or len(letters) > TILE_LETTERS:
            raise ValueError("A tile has at most two spellings of three letters.")
        face.spellings[choice].size = len(letters)
        for at in range(face.spellings[choice].size):
            face.spellings[choice].letters[at] = letters[at]
    return 0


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


cdef void lay_faces(Cells *cells) noexcept nogil:
    """Makes the cells for the letters that each tile shows."""
    cdef const Face *faces = cells.faces
    cdef const int *shown = cells.shown
    cdef int tile, at, cell, count = cells.tiles
    cdef const Spelling *face
    cdef bint has_special_tiles = False
    for tile in range(cells.tiles):
        face = &faces[shown[tile]].spellings[0]
        has_special_tiles |= faces[shown[tile]].is_special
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
    cells.needs_tile_search = has_special_tiles or cells.lines != NULL


cdef inline int moves_from(const Cells *cells, int cell, const int **moves) noexcept nogil:
    """Points `moves` at the cells that may follow a cell, and returns their number."""
    if cells.chain[cell] >= 0:
        moves[0] = cells.chain + cell
        return 1
    moves[0] = cells.near + MAX_NEIGHBORS * cells.tile[cell]
    return cells.degree[cells.tile[cell]]


cdef class Graph(Owner):
    """Owns the memory of a board's cells. Without `shown`, every tile has the first face."""

    cdef Cells cells
    cdef object squares  # keeps the lines and the premiums alive

    def __cinit__(self, adjacency, faces, shown=None, squares=encoded.Squares()):
        offsets = adjacency.offsets
        cdef Cells *cells = &self.cells
        cdef int at, tiles = len(offsets) // MAX_NEIGHBORS
        cdef int numbers_a_tile = 2 + MAX_NEIGHBORS + 3 * TILE_LETTERS
        cells.tiles = tiles
        cells.faces = <Face *>self.allocate(len(faces), sizeof(Face))
        cells.shown = <int *>self.allocate(tiles * numbers_a_tile, sizeof(int))
        cells.near = cells.shown + tiles
        cells.degree = cells.near + MAX_NEIGHBORS * tiles
        cells.letter = cells.degree + tiles
        cells.tile = cells.letter + TILE_LETTERS * tiles
        cells.chain = cells.tile + TILE_LETTERS * tiles
        self.squares = squares
        if squares.lines is not None:
            cells.lines = <const int *>address_of(squares.lines)
        if squares.premiums is not None:
            cells.premiums = <const Premium *>address_of(squares.premiums)
            for at in range(tiles):
                cells.has_own_values |= cells.premiums[at].value != NO_VALUE
        for at, face in enumerate(faces):
            copy_face(cells.faces + at, face)
        if shown is not None:
            for at in range(tiles):
                cells.shown[at] = shown[at]
        load_neighbors(cells, <const int *>address_of(offsets))
        lay_faces(cells)
