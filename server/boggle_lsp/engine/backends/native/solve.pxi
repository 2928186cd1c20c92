# Every word of a trie on a board of any size. Tiles are tried in order, so a word's first path is
# its witness. A subtree whose words are all found is skipped.
#
# Repeated letters and wildcards defeat pruning by prefix. So after a set number of steps, the
# solver keeps the remaining words that the board has the letters for, and searches for each alone.

cdef enum:
    FOUND = 1
    SPENT = 2  # every word at or below the node is found
    WORD_WORK = 200000000  # the most that one word may cost when words are searched alone

cdef struct NodeSet:
    uint32_t *slots
    uint32_t room

cdef struct Solver:
    const Cells *cells
    const Words *words
    Meter *meter
    int min_letters
    int64_t lengths[LONGEST + 1]  # the words found, by length
    Found *found  # optional
    uint32_t *word_nodes  # optional: where the node of the next word goes
    int *use  # optional: for each tile, the words with any path through it
    int counted  # how many of a path's first tiles count for `use`
    NodeSet *users  # for each tile, the words that `use` has counted
    uint8_t *state  # FOUND and SPENT, in two bits a node, as all of it is cleared for each board
    uint8_t *used  # for each cell, whether the path holds it
    int *supply  # for each letter, the cells that show it
    int path[LONGEST]
    int letters[LONGEST]


cdef inline void start_solver(
    Solver *solver, const Cells *cells, const Words *words, Meter *meter, int min_letters, int *use
) noexcept nogil:
    """Sets up a solver that counts words and does not keep them."""
    solver.cells = cells
    solver.words = words
    solver.meter = meter
    solver.min_letters = min_letters
    solver.use = use
    solver.counted = LONGEST
    solver.found = NULL
    solver.word_nodes = NULL


cdef inline bint has_flag(const Solver *solver, uint32_t node, int flag) noexcept nogil:
    return solver.state[node // 4] >> node % 4 * 2 & flag


cdef inline void set_flag(Solver *solver, uint32_t node, int flag) noexcept nogil:
    solver.state[node // 4] |= flag << node % 4 * 2


cdef inline uint32_t *slot_for(NodeSet *nodes, uint32_t node) noexcept nogil:
    """Returns the slot of a hash set that holds a node, or the empty one where it belongs."""
    cdef uint32_t at = <uint32_t>(node * 0x9E3779B1u) >> 8
    while nodes.slots[at & (nodes.room - 1)] not in (0, node):
        at += 1
    return nodes.slots + (at & (nodes.room - 1))


cdef bint add_user(Solver *solver, int tile, uint32_t node) noexcept nogil:
    """Counts a word for a tile, unless it is counted already. Returns False without memory."""
    cdef NodeSet *nodes = solver.users + tile
    cdef NodeSet grown
    cdef uint32_t at
    cdef uint32_t *slot
    if 2 * <uint32_t>solver.use[tile] >= nodes.room:
        grown.room = 2 * nodes.room if nodes.room else 64
        grown.slots = <uint32_t *>calloc(grown.room, sizeof(uint32_t))
        if grown.slots == NULL:
            return False
        for at in range(nodes.room):
            if nodes.slots[at]:
                slot_for(&grown, nodes.slots[at])[0] = nodes.slots[at]
        free(nodes.slots)
        nodes[0] = grown
    slot = slot_for(nodes, node)
    solver.use[tile] += slot[0] == 0
    slot[0] = node
    return True


cdef int record(Solver *solver, uint32_t node, const int *path, int length) noexcept nogil:
    """Notes a word that has just been found for the first time."""
    set_flag(solver, node, FOUND)
    if length < solver.min_letters:
        return GO_ON
    solver.lengths[length] += 1
    if solver.word_nodes != NULL:
        solver.word_nodes[0] = node
        solver.word_nodes += 1
    if solver.found != NULL:
        if not append_run(&solver.found.paths, path, length):
            return out_of_memory(solver.meter)
        if not append_run(&solver.found.spellings, solver.letters, length):
            return out_of_memory(solver.meter)
    return GO_ON


cdef inline int enter(Solver *solver, int cell, uint32_t parent, int depth) noexcept nogil:
    """Visits each child of `parent` that the letter of a cell leads to."""
    cdef uint32_t node
    if solver.cells.letter[cell] != WILD:
        node = child_for(solver.words, parent, solver.cells.letter[cell])
        if node and not has_flag(solver, node, SPENT):
            return visit(solver, cell, node, depth)
        return GO_ON
    for node in range(solver.words.nodes[parent].first, solver.words.nodes[parent + 1].first):
        if not has_flag(solver, node, SPENT) and visit(solver, cell, node, depth) == HALTED:
            return HALTED
    return GO_ON


cdef int visit(Solver *solver, int cell, uint32_t node, int depth) noexcept nogil:
    """Adds a cell to the path, records any word that ends there, and tries each move on."""
    cdef const int *moves = NULL
    cdef int at, status = GO_ON, count = moves_from(solver.cells, cell, &moves)
    cdef int open_moves[MAX_NEIGHBORS]
    cdef int open_count = 0
    cdef uint32_t child, letter, may_follow, mask = solver.words.nodes[node].mask
    cdef bint starts_tile
    if overspent(solver.meter, count + 1):
        return HALTED
    solver.path[depth] = cell
    solver.letters[depth] = solver.words.labels[node]
    if ends_word(solver.words, node) and solver.cells.chain[cell] < 0:
        if not has_flag(solver, node, FOUND):
            if record(solver, node, solver.path, depth + 1) == HALTED:
                return HALTED
        if solver.use != NULL and depth + 1 >= solver.min_letters:
            solver.meter.left -= 2 * depth
            for at in range(min(depth + 1, solver.counted)):
                starts_tile = solver.path[at] < solver.cells.tiles
                if starts_tile and not add_user(solver, solver.path[at], node):
                    return out_of_memory(solver.meter)
    solver.used[cell] = True
    # The moves are sifted without a branch, since the processor would mispredict most of them.
    for at in range(count):
        letter = solver.cells.letter[moves[at]]
        may_follow = (letter >= WL_LETTERS) | (mask >> letter % 32 & 1)  # a wildcard always may
        open_moves[open_count] = moves[at]
        open_count += may_follow & ~solver.used[moves[at]]
    for at in range(open_count):
        if enter(solver, open_moves[at], node, depth + 1) == HALTED:
            status = HALTED
            break
    solver.used[cell] = False
    if solver.use == NULL and (has_flag(solver, node, FOUND) or not ends_word(solver.words, node)):
        for child in range(solver.words.nodes[node].first, solver.words.nodes[node + 1].first):
            if not has_flag(solver, child, SPENT):
                return status
        set_flag(solver, node, SPENT)
    return status


cdef int search_together(Solver *solver) noexcept nogil:
    """Searches for all the words at once, following the trie from each tile."""
    cdef int tile, behind = solver.words.longest * solver.cells.span
    for tile in range(solver.cells.tiles):
        if enter(solver, tile, 0, 0) == HALTED:
            return HALTED
        if solver.use != NULL and tile >= behind:  # no later path reaches back that far
            free(solver.users[tile - behind].slots)
            solver.users[tile - behind].slots = NULL
    return GO_ON


cdef int mark_use(Solver *solver, Search *s, uint8_t *covered) noexcept nogil:
    """Counts the word that `s` just found for each tile that some path of it crosses."""
    cdef int tile, place, at, counted = min(s.length, solver.counted)
    memset(covered, 0, solver.cells.tiles)
    for tile in range(solver.cells.tiles):
        for place in range(counted):
            if s.found:
                for at in range(counted):
                    covered[solver.cells.tile[s.path[at]]] = True
                s.found = 0
            if covered[tile]:
                break
            if solver.cells.letter[tile] in (WILD, s.word[place]):
                s.pinned_place = place
                s.pinned_cell = tile
                if search(s) == HALTED:
                    return HALTED
                covered[tile] = s.found
        solver.use[tile] += covered[tile]
    return GO_ON


cdef int search_alone(Solver *solver, Search *s, uint32_t node, int depth, int wild) noexcept nogil:
    """Searches for each word still open by itself, where the board has the letters for it."""
    cdef uint32_t child
    cdef int letter, status = GO_ON
    cdef int64_t held
    cdef bint is_word = ends_word(solver.words, node) and depth >= solver.min_letters
    cdef bint is_open = solver.use != NULL or not has_flag(solver, node, FOUND)
    if is_word and is_open:
        s.length = depth
        s.pinned_place = -1
        held = lend(solver.meter, WORD_WORK)
        status = search(s)
        if status != HALTED and s.found and not has_flag(solver, node, FOUND):
            status = record(solver, node, s.path, depth)
        if status != HALTED and s.found and solver.use != NULL:
            status = mark_use(solver, s, solver.used + solver.cells.count)
        settle(solver.meter, held)
    for child in range(solver.words.nodes[node].first, solver.words.nodes[node + 1].first):
        if status == HALTED or overspent(solver.meter, 1):
            return HALTED
        letter = solver.words.labels[child]
        if not has_flag(solver, child, SPENT) and (solver.supply[letter] > 0 or wild):
            solver.letters[depth] = letter
            solver.supply[letter] -= 1
            status = search_alone(solver, s, child, depth + 1, wild - (solver.supply[letter] < 0))
            solver.supply[letter] += 1
    return HALTED if status == HALTED else GO_ON


cdef int search_words(Solver *solver) noexcept nogil:
    """Searches for the words together and, if that takes too long, one at a time."""
    # Repeated letters and wildcards defeat prefix pruning, so it gets about as much work as
    # searching for each word alone would take.
    cdef int64_t patience = 200000 + 4 * <int64_t>solver.cells.count * solver.words.count
    cdef int64_t held = lend(solver.meter, patience)
    cdef int cell, wild = 0, status = search_together(solver)
    cdef Search s
    if not settle(solver.meter, held) or status != HALTED:
        return status
    for cell in range(solver.cells.count):
        if solver.cells.letter[cell] == WILD:
            wild += 1
        elif solver.cells.letter[cell] < solver.words.letters:
            solver.supply[solver.cells.letter[cell]] += 1
    if solver.use != NULL:
        memset(solver.use, 0, solver.cells.tiles * sizeof(int))
    s.cells = solver.cells
    s.meter = solver.meter
    s.word = solver.letters
    s.wanted = 1
    s.paths = NULL
    s.used = solver.used
    return search_alone(solver, &s, 0, 0, wild)


cdef int run_solver(Solver *solver) noexcept nogil:
    """Runs a started solver, with the memory that it needs meanwhile."""
    cdef int tile, status
    memset(solver.lengths, 0, sizeof(solver.lengths))
    solver.state = <uint8_t *>calloc(solver.words.size // 4 + 1, 1)
    solver.used = <uint8_t *>calloc(solver.cells.count + solver.cells.tiles, 1)
    solver.supply = <int *>calloc(solver.words.letters + 1, sizeof(int))
    solver.users = <NodeSet *>calloc(solver.cells.tiles, sizeof(NodeSet))
    if solver.state == NULL or solver.used == NULL or solver.supply == NULL or solver.users == NULL:
        status = out_of_memory(solver.meter)
    else:
        status = search_words(solver)
        for tile in range(solver.cells.tiles):
            free(solver.users[tile].slots)
    free(solver.state)
    free(solver.used)
    free(solver.supply)
    free(solver.users)
    return status


cdef int solve_into(
    Graph graph, trie, int min_letters, int64_t budget, cancel, Found *found, int *use, int counted
) except -1:
    """Runs a search without the GIL, filling whichever of `found` and `use` is not NULL."""
    cdef Meter meter = start_meter(budget, cancel)
    cdef Words words = view_trie(trie)
    cdef Solver solver
    cdef TileSearch by_tiles
    cdef int status
    with nogil:
        if graph.cells.needs_tile_search:
            start_tile_search(&by_tiles, &graph.cells, &words, &meter, min_letters)
            by_tiles.found = found
            by_tiles.use = use
            by_tiles.counted = counted
            status = run_tile_search(&by_tiles)
        else:
            start_solver(&solver, &graph.cells, &words, &meter, min_letters, use)
            solver.found = found
            solver.counted = counted
            status = run_solver(&solver)
    return raise_if_halted(status, &meter)


cdef object words_by_length(Graph graph, trie, int min_letters, by_length, int64_t budget, cancel):
    """Returns the words on the board with their witnesses, and their points for length."""
    cdef Found found
    memset(&found, 0, sizeof(found))
    try:
        solve_into(graph, trie, min_letters, budget, cancel, &found, NULL, 0)
        return read_solution(&found, trie, graph.cells.tiles, by_length)
    finally:
        free_found(&found)


cdef list tile_use(Graph graph, trie, int min_letters, int64_t budget, cancel, int counted):
    """Returns, for each tile, the number of words that have it among a path's first tiles."""
    cdef int tile
    cdef int *use = <int *>allocate(graph.cells.tiles, sizeof(int))
    try:
        solve_into(graph, trie, min_letters, budget, cancel, NULL, use, counted)
        return [use[tile] for tile in range(graph.cells.tiles)]
    finally:
        free(use)
