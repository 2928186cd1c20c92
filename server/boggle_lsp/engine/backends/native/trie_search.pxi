# The search for all the words of a trie: what it is given, what it notes, and how it is run.
# It goes by cells (solve.pxi), unless the board or the points need whole tiles (tiles.pxi).

cdef struct TileUse:  # the words with any path through one tile
    uint32_t words, room
    uint32_t *slots  # a hash set of their nodes, while the search runs

cdef struct TrieSearch:
    const Cells *cells
    const Words *words
    Meter *meter
    int min_letters
    const Worth *worth
    bint by_path  # whether the tiles count towards the points
    bint keeps_paths  # whether `found` gets each word's first path, and each that beats the last
    uint32_t *word_nodes  # optional: gets the node of each word
    TileUse *use  # optional: one for each tile, which starts as zeros
    int counted  # how many of a path's first tiles count for `use`
    int64_t score, word_count
    Found found
    uint8_t *used  # for each cell, whether the path holds it; then room for a flag a tile
    int path[LONGEST]
    int letters[LONGEST]
    # Only by cells:
    uint8_t *state  # FOUND and SPENT, in two bits a node, as all of it is cleared for each board
    int *supply  # for each letter, the cells that show it
    # Only by tiles:
    Tally best  # the points of each word, by its node
    int wanted  # if not 0, `found` gets every path, and the search ends after this many
    const Gain *ceilings  # optional, for a trie of one word: one for each place in it

cdef Worth NO_POINTS  # it stays as zeros


cdef inline void start_search(
    TrieSearch *s, const Cells *cells, const Words *words, Meter *meter, int min_letters
) noexcept nogil:
    """Sets up a search that only counts the words."""
    memset(s, 0, sizeof(TrieSearch))
    s.cells = cells
    s.words = words
    s.meter = meter
    s.min_letters = min_letters
    s.worth = &NO_POINTS
    s.counted = LONGEST


cdef inline uint32_t *slot_for(TileUse *use, uint32_t node) noexcept nogil:
    """Returns the slot that holds a node, or the empty one where it belongs."""
    cdef uint32_t at = <uint32_t>(node * 0x9E3779B1u) >> 8
    while use.slots[at & (use.room - 1)] not in (0, node):
        at += 1
    return use.slots + (at & (use.room - 1))


cdef bint add_user(TileUse *use, uint32_t node) noexcept nogil:
    """Counts a word for a tile, unless it is counted already. Returns False without memory."""
    cdef TileUse grown
    cdef uint32_t at
    cdef uint32_t *slot
    if 2 * use.words >= use.room:
        grown = TileUse(use.words, 2 * use.room if use.room else 64, NULL)
        grown.slots = <uint32_t *>calloc(grown.room, sizeof(uint32_t))
        if grown.slots == NULL:
            return False
        for at in range(use.room):
            if use.slots[at]:
                slot_for(&grown, use.slots[at])[0] = use.slots[at]
        free(use.slots)
        use[0] = grown
    slot = slot_for(use, node)
    use.words += slot[0] == 0
    slot[0] = node
    return True


cdef inline int count_use(TrieSearch *s, uint32_t node, int length) noexcept nogil:
    """Counts a word for each tile of the path, passing over the cells of later letters."""
    cdef int at
    for at in range(min(length, s.counted)):
        if s.path[at] < s.cells.tiles and not add_user(s.use + s.path[at], node):
            return out_of_memory(s.meter)
    return GO_ON


cdef inline void count_word(TrieSearch *s, uint32_t node) noexcept nogil:
    """Counts a word that has just been found for the first time."""
    if s.word_nodes != NULL:
        s.word_nodes[s.word_count] = node
    s.word_count += 1


cdef inline int keep_path(TrieSearch *s, const int *path, int length, int letters) noexcept nogil:
    """Adds a path, which spells the first few of `s.letters`, to `found`."""
    cdef Found *found = &s.found
    found.count += 1
    if append_run(&found.paths, path, length) and append_run(&found.spellings, s.letters, letters):
        return GO_ON
    return out_of_memory(s.meter)


cdef int run_search(TrieSearch *s) noexcept nogil:
    """Runs a started search, with the memory that it needs meanwhile. The caller frees `found`."""
    cdef int tile, status
    s.used = <uint8_t *>calloc(s.cells.count + s.cells.tiles, 1)
    if s.used == NULL:
        return out_of_memory(s.meter)
    if s.by_path or s.cells.needs_tile_search:
        status = search_by_tiles(s)
    else:
        s.state = <uint8_t *>calloc(s.words.size // 4 + 1, 1)
        s.supply = <int *>calloc(s.words.letters + 1, sizeof(int))
        status = search_by_cells(s) if s.state and s.supply else out_of_memory(s.meter)
    for tile in range(s.cells.tiles if s.use != NULL else 0):
        free(s.use[tile].slots)
    free(s.used)
    free(s.state)
    free(s.supply)
    free(s.best.entries)
    return status


cdef int run_or_raise(TrieSearch *s) except -1:
    """Runs a started search without the GIL, and raises if it halts."""
    cdef int status
    with nogil:
        status = run_search(s)
    return raise_if_halted(status, s.meter)


def solve(board, query, cancel, *, bint by_path=False):
    cdef Graph graph = Graph(*board)
    cdef Meter meter = start_meter(query.budget, cancel)
    cdef Words words = view_trie(query.trie)
    cdef Worth worth
    cdef TrieSearch s
    start_search(&s, &graph.cells, &words, &meter, query.min_letters)
    fill_worth(&worth, s.min_letters, query.scoring)
    s.worth = &worth
    s.by_path = by_path
    s.keeps_paths = True
    try:
        run_or_raise(&s)
        return read_solution(&s, query.trie)
    finally:
        free_found(&s.found)


def tile_use(board, trie, int min_letters, int64_t budget, cancel, *, bint starts=False):
    cdef Graph graph = Graph(*board)
    cdef Meter meter = start_meter(budget, cancel)
    cdef Words words = view_trie(trie)
    cdef TrieSearch s
    cdef int tile
    start_search(&s, &graph.cells, &words, &meter, min_letters)
    s.use = <TileUse *>graph.allocate(graph.cells.tiles, sizeof(TileUse))
    s.counted = 1 if starts else LONGEST
    run_or_raise(&s)
    return [s.use[tile].words for tile in range(graph.cells.tiles)]
