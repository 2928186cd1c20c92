# Proofs that a partial path cannot be finished. Each test relaxes the problem, so none loses a
# path.
#
# - Counting letters rules out a word with letters that the board lacks.
# - Walking forwards and backwards through the word rules out letters that are too far apart.
# - Matching the word's places to cells rules out small regions and the wrong chessboard parity.
# - Finding biconnected blocks rules out coming back through a bottleneck. The reference lacks this.

cdef enum:
    POOL = 1 << 24  # the most (place, cell) pairs held at once; past it nothing is pruned
    CUT_TILES = 2048  # bounds the recursion that looks for bottlenecks

cdef struct Search:
    const Cells *cells
    Meter *meter
    const int *word
    int length, wanted, found
    int pinned_place, pinned_cell  # with a place of 0 or more, the path must have this cell there
    int path[LONGEST]
    uint8_t *used
    Numbers *paths  # NULL while only existence matters
    bint pruning
    uint8_t *live  # [place][cell]: may the cell stand here? NULL until the word proves hard
    int *pool  # the cells that may stand at each later place
    int begin[LONGEST]
    int size[LONGEST]
    int tick
    int *mark  # by cell; equal to a tick, it means "in that set"
    int *taken  # by cell: the tick of the last matching that gave it to a place
    int *owner  # by cell: that place
    int *order  # by tile: when `explore` reached it


cdef inline bint fits(const Search *s, int cell, int place) noexcept nogil:
    """Whether a cell may stand at a place of the word."""
    if s.live != NULL:
        return s.live[<size_t>place * s.cells.count + cell]
    if s.cells.letter[cell] != s.word[place] and s.cells.letter[cell] != WILD:
        return False
    if s.pinned_place >= 0 and (place == s.pinned_place) != (cell == s.pinned_cell):
        return False
    return place + 1 < s.length or s.cells.chain[cell] < 0


cdef int reach(Search *s, int cell, int first) noexcept nogil:
    """Lists, for each place from `first` on, the unused cells on some walk to the word's end.

    The walks start after `cell`, or anywhere if that is -1.
    Returns 1, or 0 where there is no walk, or -1 where the lists do not fit.
    """
    cdef const int *moves = NULL
    cdef int place, at, move, other, previous, count, kept, end = 0
    for place in range(first, s.length):
        if end + s.cells.count > POOL:
            return -1
        s.begin[place] = end
        s.tick += 1
        if place == 0:
            for other in range(s.cells.tiles):
                s.pool[end] = other
                end += fits(s, other, 0)
        else:
            for at in range(1 if place == first else s.size[place - 1]):
                previous = cell if place == first else s.pool[s.begin[place - 1] + at]
                count = moves_from(s.cells, previous, &moves)
                for move in range(count):
                    other = moves[move]
                    if s.mark[other] != s.tick and not s.used[other] and fits(s, other, place):
                        s.mark[other] = s.tick
                        s.pool[end] = other
                        end += 1
        s.size[place] = end - s.begin[place]
        if s.size[place] == 0:
            return 0
        if overspent(s.meter, 8 * s.size[place]):
            return -1
    for place in range(s.length - 2, first - 1, -1):
        s.tick += 1
        for at in range(s.size[place + 1]):
            s.mark[s.pool[s.begin[place + 1] + at]] = s.tick
        kept = 0
        for at in range(s.size[place]):
            other = s.pool[s.begin[place] + at]
            for move in range(moves_from(s.cells, other, &moves)):
                if s.mark[moves[move]] == s.tick:
                    s.pool[s.begin[place] + kept] = other
                    kept += 1
                    break
        s.size[place] = kept
    return 1


cdef bint claim(Search *s, int place, int matching) noexcept nogil:
    """Finds a cell for `place`, moving earlier claims if it must."""
    cdef const int *options = s.pool + s.begin[place]
    cdef int at, cell
    s.meter.left -= s.size[place]
    for at in range(s.size[place]):
        cell = options[at]
        if s.taken[cell] != matching:
            s.taken[cell] = matching
            s.owner[cell] = place
            return True
    for at in range(s.size[place]):
        cell = options[at]
        if s.mark[cell] != s.tick:
            s.mark[cell] = s.tick
            if claim(s, s.owner[cell], matching):
                s.owner[cell] = place
                return True
    return False


cdef bint enough_cells(Search *s, int first) noexcept nogil:
    """Whether each place can have a cell of its own.

    This one matching covers letter counts, small regions and chessboard parity.
    """
    cdef int place, matching = s.tick
    for place in range(first, s.length):
        s.tick += 1
        if s.size[place] < s.length - first and not claim(s, place, matching):
            return False
    return True


cdef struct Branch:
    int low  # the earliest tile that the subtree touches
    int block  # letters in the subtree's part of its biconnected block
    int beyond  # the most letters that one bottleneck of that part leads on to


cdef Branch explore(Search *s, int tile, int *clock) noexcept nogil:
    """Finds the bottlenecks below a tile, by Tarjan's search for biconnected blocks."""
    cdef Branch here, below
    cdef int at, other = tile
    clock[0] += 1
    s.order[tile] = clock[0]
    here = Branch(clock[0], 0, 0)
    while other >= 0:
        here.block += 1
        other = s.cells.chain[other]
    for at in range(s.cells.degree[tile]):
        other = s.cells.near[MAX_NEIGHBORS * tile + at]
        if s.mark[other] != s.tick:
            continue
        if s.order[other]:
            here.low = min(here.low, s.order[other])
            continue
        below = explore(s, other, clock)
        if below.low >= s.order[tile]:
            here.beyond = max(here.beyond, below.block + below.beyond)
        else:
            here.low = min(here.low, below.low)
            here.block += below.block
            here.beyond = max(here.beyond, below.beyond)
    return here


cdef bint enough_room(Search *s, int cell, int first) noexcept nogil:
    """Whether the rest fits, given that a path never comes back through a bottleneck."""
    cdef int place, at, other, tiles = 0, clock = 0, start = s.cells.tile[cell]
    if s.cells.chain[cell] >= 0:
        return True
    s.tick += 1
    s.mark[start] = s.tick
    s.order[start] = 0
    for place in range(first, s.length):
        for at in range(s.size[place]):
            other = s.cells.tile[s.pool[s.begin[place] + at]]
            tiles += s.mark[other] != s.tick
            s.mark[other] = s.tick
            s.order[other] = 0
    return tiles > CUT_TILES or explore(s, start, &clock).beyond >= s.length - first


cdef bint may_finish(Search *s, int cell, int place) noexcept nogil:
    """Whether a path that has `cell` at `place` passes every test of this file."""
    cdef int reached = reach(s, cell, place + 1)
    if reached <= 0:
        return reached < 0
    return enough_cells(s, place + 1) and enough_room(s, cell, place + 1)
