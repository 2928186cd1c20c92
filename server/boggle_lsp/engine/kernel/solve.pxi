# Every word of a trie on any board. Tiles are tried in order, so a word's first path is its witness.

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
    Numbers *paths  # optional, with `spellings`
    Numbers *spellings
    int *use  # optional: for each tile, the words with any path through it
    NodeSet *users
    uint8_t *state
    uint8_t *used
    int *supply
    int path[LONGEST]
    int letters[LONGEST]


cdef inline uint32_t *slot_for(NodeSet *nodes, uint32_t node) noexcept nogil:
    cdef uint32_t at = <uint32_t>(node * 0x9E3779B1u) >> 8
    while nodes.slots[at & (nodes.room - 1)] not in (0, node):
        at += 1
    return nodes.slots + (at & (nodes.room - 1))


cdef bint add_user(Solver *v, int tile, uint32_t node) noexcept nogil:
    cdef NodeSet *nodes = v.users + tile
    cdef NodeSet grown
    cdef uint32_t at
    cdef uint32_t *slot
    if 2 * <uint32_t>v.use[tile] >= nodes.room:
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
    v.use[tile] += slot[0] == 0
    slot[0] = node
    return True


cdef int record(Solver *v, uint32_t node, const int *path, int length) noexcept nogil:
    v.state[node] |= FOUND
    if length >= v.min_letters:
        v.lengths[length] += 1
        if v.paths != NULL and not (append_run(v.paths, path, length) and append_run(v.spellings, v.letters, length)):
            return out_of_memory(v.meter)
    return GO_ON


cdef inline int enter(Solver *v, int cell, uint32_t parent, int depth) noexcept nogil:
    cdef uint32_t node
    if v.cells.letter[cell] != WILD:
        node = child_for(v.words, parent, v.cells.letter[cell])
        return visit(v, cell, node, depth) if node and not v.state[node] & SPENT else GO_ON
    for node in range(v.words.nodes[parent].first, v.words.nodes[parent + 1].first):
        if not v.state[node] & SPENT and visit(v, cell, node, depth) == HALTED:
            return HALTED
    return GO_ON


cdef int visit(Solver *v, int cell, uint32_t node, int depth) noexcept nogil:
    cdef const int *moves = NULL
    cdef int at, outcome = GO_ON, count = moves_from(v.cells, cell, &moves)
    cdef uint32_t child
    if overspent(v.meter, count + 1):
        return HALTED
    v.path[depth], v.letters[depth] = cell, v.words.labels[node]
    if ends_word(v.words, node) and v.cells.chain[cell] < 0:
        if not v.state[node] & FOUND and record(v, node, v.path, depth + 1) == HALTED:
            return HALTED
        if v.use != NULL and depth + 1 >= v.min_letters:
            v.meter.left -= 2 * depth
            for at in range(depth + 1):
                if v.path[at] < v.cells.tiles and not add_user(v, v.path[at], node):
                    return out_of_memory(v.meter)
    v.used[cell] = True
    for at in range(count):
        if not v.used[moves[at]] and enter(v, moves[at], node, depth + 1) == HALTED:
            outcome = HALTED
            break
    v.used[cell] = False
    if v.use == NULL and (v.state[node] & FOUND or not ends_word(v.words, node)):
        for child in range(v.words.nodes[node].first, v.words.nodes[node + 1].first):
            if not v.state[child] & SPENT:
                return outcome
        v.state[node] |= SPENT
    return outcome


cdef int search_together(Solver *v) noexcept nogil:
    cdef int tile, behind = (v.words.longest + 1) * v.cells.width
    for tile in range(v.cells.tiles):
        if enter(v, tile, 0, 0) == HALTED:
            return HALTED
        if v.use != NULL and tile >= behind and not v.cells.wrap:  # no later path reaches back that far
            free(v.users[tile - behind].slots)
            v.users[tile - behind].slots = NULL
    return GO_ON


cdef int mark_use(Solver *v, Search *s, uint8_t *covered) noexcept nogil:
    """Adds the word that `s` just found to the count of each tile that some path of it crosses."""
    cdef int tile, place, at
    memset(covered, 0, v.cells.tiles)
    for tile in range(v.cells.tiles):
        for place in range(s.length):
            if s.found:
                for at in range(s.length):
                    covered[v.cells.tile[s.path[at]]] = True
                s.found = 0
            if covered[tile]:
                break
            if v.cells.letter[tile] in (WILD, s.word[place]):
                s.pinned_place, s.pinned_cell = place, tile
                if search(s) == HALTED:
                    return HALTED
                covered[tile] = s.found
        v.use[tile] += covered[tile]
    return GO_ON


cdef int search_alone(Solver *v, Search *s, uint32_t node, int depth, int wild) noexcept nogil:
    """Searches each word still open by itself, where the board has the letters for it."""
    cdef uint32_t child
    cdef int letter, outcome = GO_ON
    cdef int64_t held
    if ends_word(v.words, node) and depth >= v.min_letters and (v.use != NULL or not v.state[node] & FOUND):
        s.length, s.pinned_place = depth, -1
        held = lend(v.meter, WORD_WORK)
        outcome = search(s)
        if outcome != HALTED and s.found and not v.state[node] & FOUND:
            outcome = record(v, node, s.path, depth)
        if outcome != HALTED and s.found and v.use != NULL:
            outcome = mark_use(v, s, v.used + v.cells.count)
        settle(v.meter, held)
    for child in range(v.words.nodes[node].first, v.words.nodes[node + 1].first):
        if outcome == HALTED or overspent(v.meter, 1):
            return HALTED
        letter = v.words.labels[child]
        if not v.state[child] & SPENT and (v.supply[letter] > 0 or wild):
            v.letters[depth] = letter
            v.supply[letter] -= 1
            outcome = search_alone(v, s, child, depth + 1, wild - (v.supply[letter] < 0))
            v.supply[letter] += 1
    return HALTED if outcome == HALTED else GO_ON


cdef int search_words(Solver *v) noexcept nogil:
    # Repeated letters and wildcards defeat prefix pruning. Past about the cost of searching alone, do that.
    cdef int64_t held = lend(v.meter, 200000 + 4 * <int64_t>v.cells.count * v.words.count)
    cdef int cell, wild = 0, outcome = search_together(v)
    cdef Search s
    if not settle(v.meter, held) or outcome != HALTED:
        return outcome
    for cell in range(v.cells.count):
        if v.cells.letter[cell] == WILD:
            wild += 1
        elif v.cells.letter[cell] < v.words.letters:
            v.supply[v.cells.letter[cell]] += 1
    if v.use != NULL:
        memset(v.use, 0, v.cells.tiles * sizeof(int))
    s.cells, s.meter, s.word, s.wanted, s.paths, s.used = v.cells, v.meter, v.letters, 1, NULL, v.used
    return search_alone(v, &s, 0, 0, wild)


cdef int run_solver(Solver *v) noexcept nogil:
    cdef int tile, outcome
    memset(v.lengths, 0, sizeof(v.lengths))
    v.state = <uint8_t *>calloc(v.words.size, 1)
    v.used = <uint8_t *>calloc(v.cells.count + v.cells.tiles, 1)
    v.supply = <int *>calloc(v.words.letters + 1, sizeof(int))
    v.users = <NodeSet *>calloc(v.cells.tiles, sizeof(NodeSet))
    if v.state == NULL or v.used == NULL or v.supply == NULL or v.users == NULL:
        outcome = out_of_memory(v.meter)
    else:
        outcome = search_words(v)
        for tile in range(v.cells.tiles):
            free(v.users[tile].slots)
    free(v.state)
    free(v.used)
    free(v.supply)
    free(v.users)
    return outcome


cdef int solve_into(Graph graph, trie, int min_letters, int64_t budget, cancel, Numbers *found, int *use) except -1:
    cdef Meter meter = start_meter(budget, cancel)
    cdef Words words = view_trie(trie)
    cdef Solver v
    cdef int outcome
    v.cells, v.words, v.meter, v.min_letters, v.use = &graph.cells, &words, &meter, min_letters, use
    v.paths = found
    if found != NULL:
        v.spellings = found + 1
    with nogil:
        outcome = run_solver(&v)
    return raise_if_halted(outcome, &meter)


def solve(Graph graph, trie, int min_letters, int64_t budget, cancel):
    cdef Numbers found[2]
    cdef size_t at = 0
    cdef int step
    cdef tuple alphabet = trie.alphabet
    found[0] = found[1] = Numbers(NULL, 0, 0)
    try:
        solve_into(graph, trie, min_letters, budget, cancel, found, NULL)
        witnesses = {}
        for path in read_paths(found, graph.cells.tiles):
            witnesses["".join([alphabet[found[1].items[at + 1 + step]] for step in range(found[1].items[at])])] = path
            at += found[1].items[at] + 1
        return witnesses
    finally:
        free(found[0].items)
        free(found[1].items)


def tile_use(Graph graph, trie, int min_letters, int64_t budget, cancel):
    cdef int tile
    cdef int *use = <int *>allocate(graph.cells.tiles, sizeof(int))
    try:
        solve_into(graph, trie, min_letters, budget, cancel, NULL, use)
        return [use[tile] for tile in range(graph.cells.tiles)]
    finally:
        free(use)
