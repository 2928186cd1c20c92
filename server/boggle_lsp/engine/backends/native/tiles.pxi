# Every path of every word of a trie, a whole tile at a time and in ascending order. It serves
# special tiles, straight lines and points that follow the path. It cannot drop a word once that is
# found, since a later path may score more. Boards with none of these never take this search.

cdef enum:
    ANY_DIRECTION = -1

cdef struct Trail:  # where a path has come to
    uint32_t node
    int letters, tiles
    int direction  # a slot of `Cells.lines`
    Gain gain


cdef int note_word(TrieSearch *s, const Trail *trail) noexcept nogil:
    """Notes a path that spells a word."""
    cdef int64_t points = length_points(s.worth, trail.letters)
    cdef int64_t *best = number_for(&s.best, trail.node)
    cdef int halves[2]
    if best == NULL:
        return out_of_memory(s.meter)
    if s.by_path:
        points = points_for(s.worth, trail.gain, trail.letters)
    if s.use != NULL:
        s.meter.left -= 2 * trail.tiles
        if count_use(s, trail.node, trail.tiles) == HALTED:
            return HALTED
    if points <= best[0] and not s.wanted:
        return GO_ON
    if best[0] == UNSET:
        count_word(s, trail.node)
    s.score += points - max(best[0], 0)
    best[0] = points
    if s.score > MOST_POINTS:
        s.meter.too_many_points = True
        return HALTED
    if s.keeps_paths:
        memcpy(halves, &points, sizeof(halves))
        if s.by_path and not append_run(&s.found.points, halves, 2):
            return out_of_memory(s.meter)
        if keep_path(s, s.path, trail.tiles, trail.letters) == HALTED:
            return HALTED
    if s.wanted:
        s.wanted -= 1
        return GO_ON if s.wanted else ENOUGH
    return GO_ON


cdef bint may_score_more(const TrieSearch *s, const Trail *trail) noexcept nogil:
    """Whether the ceilings let an unfinished path of the one word beat its best so far."""
    cdef Gain whole = s.ceilings[0], rest = s.ceilings[trail.letters]
    cdef Gain most = Gain(
        min(trail.gain.tile_sum + rest.tile_sum, whole.tile_sum),
        min(times(trail.gain.word_multiplier, rest.word_multiplier), whole.word_multiplier),
    )
    return not s.word_count or points_for(s.worth, most, s.words.longest) > s.score


cdef int go_on_from(TrieSearch *s, int tile, Trail trail) noexcept nogil:
    """Tries each tile that may follow the last one of a path."""
    cdef const Cells *cells = s.cells
    cdef const int *offsets
    cdef int at, other, slot, status = GO_ON
    if trail.direction != ANY_DIRECTION:
        other = tile + cells.lines[MAX_NEIGHBORS * tile + trail.direction]
        return GO_ON if s.used[other] else try_tile(s, other, &trail)
    s.meter.left -= cells.degree[tile]
    for at in range(cells.degree[tile]):
        other = cells.near[MAX_NEIGHBORS * tile + at]
        if s.used[other]:
            continue
        if cells.lines != NULL:
            # Two directions that wrap onto the same tile make the same line, so one will do.
            offsets = cells.lines + MAX_NEIGHBORS * tile
            for slot in range(MAX_NEIGHBORS):
                if tile + offsets[slot] == other:
                    trail.direction = slot
                    break
            else:
                continue
        status = try_tile(s, other, &trail)
        if status != GO_ON:
            break
    return status


cdef int take_tile(TrieSearch *s, int tile, Trail trail, int64_t value) noexcept nogil:
    """Adds a tile whose letters `trail` has followed, notes any word, and goes on from there."""
    cdef int status = GO_ON
    cdef bint has_children = s.words.nodes[trail.node].first < s.words.nodes[trail.node + 1].first
    if overspent(s.meter, 2):
        return HALTED
    s.path[trail.tiles] = tile
    trail.tiles += 1
    if s.by_path:
        trail.gain = with_tile(trail.gain, s.cells, tile, value)
    if ends_word(s.words, trail.node) and trail.letters >= s.min_letters:
        status = note_word(s, &trail)
    if status != GO_ON or not has_children or s.cells.faces[s.cells.shown[tile]].only_ends:
        return status
    if s.ceilings != NULL and not may_score_more(s, &trail):
        return GO_ON
    s.used[tile] = True
    status = go_on_from(s, tile, trail)
    s.used[tile] = False
    return status


cdef inline int try_wildcard(TrieSearch *s, int tile, const Trail *trail) noexcept nogil:
    """Takes a wildcard as each letter that may come next."""
    cdef Trail longer = trail[0]
    cdef uint32_t child
    cdef int status = GO_ON
    longer.letters += 1
    for child in range(s.words.nodes[trail.node].first, s.words.nodes[trail.node + 1].first):
        longer.node = child
        s.letters[trail.letters] = s.words.labels[child]
        status = take_tile(s, tile, longer, 0)
        if status != GO_ON:
            break
    return status


cdef inline int try_tile(TrieSearch *s, int tile, const Trail *trail) noexcept nogil:
    """Takes a tile by each of its spellings that may come next."""
    cdef const Face *face = s.cells.faces + s.cells.shown[tile]
    cdef Trail longer
    cdef uint32_t node
    cdef int64_t value
    cdef int choice, at, letter, status = GO_ON
    if face.only_starts and trail.tiles:
        return GO_ON
    if face.spellings[0].letters[0] == WILD:
        return try_wildcard(s, tile, trail)
    for choice in range(face.count):
        node = trail.node
        value = 0
        for at in range(face.spellings[choice].size):
            letter = face.spellings[choice].letters[at]
            node = child_for(s.words, node, letter)
            if not node:
                break
            s.letters[trail.letters + at] = letter
            if s.by_path:
                value += s.worth.letter_values[letter]
        if node and status == GO_ON:
            longer = trail[0]
            longer.node = node
            longer.letters += face.spellings[choice].size
            status = take_tile(s, tile, longer, value)
    return status


cdef int search_by_tiles(TrieSearch *s) noexcept nogil:
    """Searches from each tile in turn."""
    cdef Trail start = Trail(0, 0, 0, ANY_DIRECTION, Gain(0, 1))
    cdef int tile, status = GO_ON
    for tile in range(s.cells.tiles):
        status = try_tile(s, tile, &start)
        if status != GO_ON:
            break
    return status


cdef list paths_by_tiles(
    Graph graph, const int *word, int length, int wanted, const Worth *worth, const Gain *ceilings,
    Meter *meter,
):
    """Returns the paths of one word that the search keeps. The arguments are its options."""
    cdef wl_node nodes[LONGEST + 2]
    cdef uint16_t labels[LONGEST + 1]
    cdef int at
    cdef Words words = Words(&nodes[0], &labels[0], length + 1, 0, 1, length)
    cdef TrieSearch s
    for at in range(length):  # a trie of the one word
        nodes[at] = wl_node(1u << word[at] if word[at] < WL_LETTERS else 0, at + 1)
        labels[at + 1] = word[at]
    nodes[length] = nodes[length + 1] = wl_node(0x80000000u, length + 1)
    start_search(&s, &graph.cells, &words, meter, 1)
    s.keeps_paths = True
    s.wanted = wanted
    if worth != NULL:
        s.worth = worth
        s.by_path = True
        s.ceilings = ceilings
    try:
        run_or_raise(&s)
        return read_paths(&s.found.paths, graph.cells.tiles)
    finally:
        free_found(&s.found)
