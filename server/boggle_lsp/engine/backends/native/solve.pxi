# Every word of a trie on a board of any size. Tiles are tried in order, so a word's first path is
# its witness. A subtree whose words are all found is skipped.
#
# Repeated letters and wildcards defeat pruning by prefix. So after a set number of steps, the
# solver keeps the remaining words that the board has the letters for, and searches for each alone.

cdef enum:
    FOUND = 1
    SPENT = 2  # every word at or below the node is found
    WORD_WORK = 200000000  # the most that one word may cost when words are searched alone


cdef inline bint has_flag(const TrieSearch *solver, uint32_t node, int flag) noexcept nogil:
    return solver.state[node // 4] >> node % 4 * 2 & flag


cdef inline void set_flag(TrieSearch *solver, uint32_t node, int flag) noexcept nogil:
    solver.state[node // 4] |= flag << node % 4 * 2


cdef int record(TrieSearch *solver, uint32_t node, const int *path, int length) noexcept nogil:
    """Notes a word that has just been found for the first time."""
    set_flag(solver, node, FOUND)
    if length < solver.min_letters:
        return GO_ON
    count_word(solver, node)
    solver.score += length_points(solver.worth, length)
    return keep_path(solver, path, length, length) if solver.keeps_paths else GO_ON


cdef inline int enter(TrieSearch *solver, int cell, uint32_t parent, int depth) noexcept nogil:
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


cdef int visit(TrieSearch *solver, int cell, uint32_t node, int depth) noexcept nogil:
    """Adds a cell to the path, records any word that ends there, and tries each move on."""
    cdef const int *moves = NULL
    cdef int at, status = GO_ON, count = moves_from(solver.cells, cell, &moves)
    cdef int open_moves[MAX_NEIGHBORS]
    cdef int open_count = 0
    cdef uint32_t child, letter, may_follow, mask = solver.words.nodes[node].mask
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
            if count_use(solver, node, depth + 1) == HALTED:
                return HALTED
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


cdef int search_together(TrieSearch *solver) noexcept nogil:
    """Searches for all the words at once, following the trie from each tile."""
    cdef int tile, behind = solver.words.longest * solver.cells.span
    for tile in range(solver.cells.tiles):
        if enter(solver, tile, 0, 0) == HALTED:
            return HALTED
        if solver.use != NULL and tile >= behind:  # no later path reaches back that far
            free(solver.use[tile - behind].slots)
            solver.use[tile - behind].slots = NULL
    return GO_ON


cdef int mark_use(TrieSearch *solver, Search *s, uint8_t *covered) noexcept nogil:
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
        solver.use[tile].words += covered[tile]
    return GO_ON


cdef int search_alone(
    TrieSearch *solver, Search *s, uint32_t node, int depth, int wild
) noexcept nogil:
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


cdef int search_by_cells(TrieSearch *solver) noexcept nogil:
    """Searches for the words together and, if that takes too long, one at a time."""
    # Repeated letters and wildcards defeat prefix pruning, so it gets about as much work as
    # searching for each word alone would take.
    cdef int64_t patience = 200000 + 4 * <int64_t>solver.cells.count * solver.words.count
    cdef int64_t held = lend(solver.meter, patience)
    cdef int cell, tile, wild = 0, status = search_together(solver)
    cdef Search s
    if not settle(solver.meter, held) or status != HALTED:
        return status
    for cell in range(solver.cells.count):
        if solver.cells.letter[cell] == WILD:
            wild += 1
        elif solver.cells.letter[cell] < solver.words.letters:
            solver.supply[solver.cells.letter[cell]] += 1
    for tile in range(solver.cells.tiles if solver.use != NULL else 0):
        solver.use[tile].words = 0
    s.cells = solver.cells
    s.meter = solver.meter
    s.word = solver.letters
    s.wanted = 1
    s.paths = NULL
    s.used = solver.used
    return search_alone(solver, &s, 0, 0, wild)
