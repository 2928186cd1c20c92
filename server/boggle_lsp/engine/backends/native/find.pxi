# The paths of one word, in ascending order: a plain search first, then ever more pruning.
# Short searches from the word's later places find a dead end that every beginning would meet again.

cdef enum:
    PROBED_CELLS = 12  # places with at most this many cells are worth a search of their own
    PROBE_WORK = 50000


cdef int walk(Search *s, int cell, int place) noexcept nogil:
    """Puts a cell at a place of the word, and tries every way on from it."""
    cdef const int *moves = NULL
    cdef int at, count, status = GO_ON
    s.path[place] = cell
    if place + 1 == s.length:
        if s.paths != NULL and not append_run(s.paths, s.path, s.length):
            return out_of_memory(s.meter)
        s.found += 1
        return ENOUGH if s.found >= s.wanted else GO_ON
    count = moves_from(s.cells, cell, &moves)
    if overspent(s.meter, count):
        return HALTED
    s.used[cell] = True
    if not s.pruning or may_finish(s, cell, place):
        for at in range(count):
            if not s.used[moves[at]] and fits(s, moves[at], place + 1):
                status = walk(s, moves[at], place + 1)
                if status != GO_ON:
                    break
    s.used[cell] = False
    return status


cdef int attempt(Search *s, bint pruning, int64_t allowance) noexcept nogil:
    """Searches from each tile in turn, spending at most `allowance`."""
    cdef int64_t held = lend(s.meter, allowance)
    cdef int tile = 0, status = GO_ON
    s.pruning = pruning
    s.found = 0
    if s.paths != NULL:
        s.paths.size = 0
    for tile in range(s.cells.tiles):
        if fits(s, tile, 0):
            status = walk(s, tile, 0)
            if status != GO_ON:
                break
    s.meter.left -= tile
    settle(s.meter, held)
    return status


cdef bint narrow(Search *s, uint8_t *live) noexcept nogil:
    """Keeps only the cells that lie on some walk. Returns False if that rules the word out."""
    cdef int place, at, reached = reach(s, -1, 0)
    if reached <= 0:
        return reached < 0
    memset(live, 0, <size_t>s.length * s.cells.count)
    for place in range(s.length):
        for at in range(s.size[place]):
            live[<size_t>place * s.cells.count + s.pool[s.begin[place] + at]] = True
    s.live = live
    return enough_cells(s, 0)


cdef void probe_endings(Search *s) noexcept nogil:
    """Rules out cells from which the rest of the word fails even on an empty board.

    A search from the front would meet such a dead end again after every beginning.
    """
    cdef Numbers *paths = s.paths
    cdef int place, cell, options, wanted = s.wanted
    cdef int64_t held
    s.paths = NULL
    s.wanted = 1
    s.pruning = True
    for place in range(s.length - 2, 0, -1):
        options = 0
        for cell in range(s.cells.count):
            options += fits(s, cell, place)
        if options <= PROBED_CELLS:
            for cell in range(s.cells.count):
                if fits(s, cell, place):
                    held = lend(s.meter, PROBE_WORK)
                    if walk(s, cell, place) == GO_ON:
                        s.live[<size_t>place * s.cells.count + cell] = False
                    settle(s.meter, held)
    s.paths = paths
    s.wanted = wanted
    s.found = 0


cdef int search_hard(Search *s, uint8_t *live, int64_t allowance) noexcept nogil:
    """Settles a word that the quick search could not, with ever larger allowances."""
    cdef int status = HALTED
    cdef bint probed = False
    if not narrow(s, live):
        return GO_ON
    # Pruning costs a hundred times more a step, and neither way always wins, so they take turns.
    while status == HALTED and settle(s.meter, 0):
        if allowance > PROBE_WORK and s.live != NULL and not probed:
            probed = True
            probe_endings(s)
            if not narrow(s, live):
                return GO_ON
        allowance *= 4
        status = attempt(s, False, allowance // 4)
        if status == HALTED:
            status = attempt(s, True, allowance)
    return status


cdef bint enough_letters(Search *s) noexcept nogil:
    """Whether the board has each letter as often as the word does, counting wildcards."""
    cdef int place, other, short_by, missing = 0, wild = 0
    for other in range(s.cells.count):
        wild += s.cells.letter[other] == WILD
    for place in range(s.length):
        short_by = 0
        for other in range(s.length):
            if s.word[other] == s.word[place]:
                if other < place:
                    break
                short_by += 1
        if short_by:
            for other in range(s.cells.count):
                short_by -= s.cells.letter[other] == s.word[place]
            missing += max(short_by, 0)
    return missing <= wild


cdef int search(Search *s) noexcept nogil:
    """Searches for one word, and leaves the number of paths, up to `wanted`, in `found`."""
    cdef size_t count = s.cells.count, pairs = count * s.length
    cdef int64_t allowance = 2000 + 16 * count + 16 * <int64_t>s.wanted * s.length
    cdef int status
    cdef uint8_t *live
    s.live = NULL
    status = attempt(s, False, allowance)
    if status != HALTED or not settle(s.meter, 0):
        return status
    s.found = s.tick = 0
    if not enough_letters(s):
        return GO_ON
    live = <uint8_t *>malloc(pairs)
    s.pool = <int *>malloc((min(pairs, <size_t>POOL) + 1) * sizeof(int))
    s.mark = <int *>calloc(4 * count, sizeof(int))
    if live == NULL or s.pool == NULL or s.mark == NULL:
        status = out_of_memory(s.meter)
    else:
        s.taken = s.mark + count
        s.owner = s.mark + 2 * count
        s.order = s.mark + 3 * count
        status = search_hard(s, live, allowance)
    free(live)
    free(s.pool)
    free(s.mark)
    return status


cdef class NativePathFinder(Owner):
    """Searches one board for single words. Any number of threads may share it."""

    cdef Graph graph
    cdef dict codes
    cdef uint8_t *is_shown  # for each letter's number, and then for the letters that have none
    cdef bint has_wildcards

    def __cinit__(self, board, dict codes):
        cdef Graph graph = Graph(*board)
        cdef int tile, choice, at, letter
        cdef const Face *face
        self.graph = graph
        self.codes = codes
        self.is_shown = <uint8_t *>self.allocate(len(codes), 1)
        for tile in range(graph.cells.tiles):
            face = graph.cells.faces + graph.cells.shown[tile]
            for choice in range(face.count):
                for at in range(face.spellings[choice].size):
                    letter = face.spellings[choice].letters[at]
                    if letter == WILD:
                        self.has_wildcards = True
                    else:
                        self.is_shown[min(letter, len(codes))] = True

    cdef int encode(self, letters, int *word) except -1:
        """Numbers a word's letters, and returns how many they are, or 0 if the board lacks one."""
        cdef int length = 0
        cdef bint is_possible = True
        if not 0 < len(letters) <= LONGEST:
            raise ValueError(f"A word has 1 to {<int>LONGEST} letters.")
        for letter in letters:
            code = self.codes.get(letter)
            word[length] = len(self.codes) if code is None else code
            is_possible &= self.is_shown[word[length]]
            length += 1
        return length if is_possible or self.has_wildcards else 0

    cpdef list find_paths(self, letters, int limit, int64_t budget, cancel):
        """Returns the first `limit` paths of a word, in ascending order."""
        cdef Meter meter = start_meter(budget, cancel)
        cdef Numbers paths = Numbers(NULL, 0, 0)
        cdef int word[LONGEST]
        cdef Search s
        cdef int status, length = self.encode(letters, word)
        if not length:
            return []
        if self.graph.cells.needs_tile_search:
            return paths_by_tiles(self.graph, word, length, limit, NULL, NULL, &meter)
        s.cells = &self.graph.cells
        s.meter = &meter
        s.word = word
        s.length = length
        s.wanted = limit
        s.pinned_place = -1
        s.paths = &paths
        s.used = <uint8_t *>calloc(s.cells.count, 1)
        try:
            with nogil:
                status = search(&s) if s.used else out_of_memory(&meter)
            raise_if_halted(status, &meter)
            return read_paths(&paths, s.cells.tiles)
        finally:
            free(s.used)
            free(paths.items)

    def witnesses(self, spellings, int64_t budget, cancel):
        """Returns the first path of each word: `()` if it has none, and None if that is unknown."""
        cdef list paths, witnesses = []
        for letters in spellings:
            PyErr_CheckSignals()
            try:
                paths = self.find_paths(letters, 1, budget, cancel)
            except SearchExhausted:
                witnesses.append(None)
            else:
                witnesses.append(paths[0] if paths else ())
        return witnesses

    def best_path(self, letters, scoring, ceilings, int64_t budget, cancel):
        """Returns the first of a word's highest-scoring paths, or `()` where it has none."""
        cdef Meter meter = start_meter(budget, cancel)
        cdef Worth worth
        cdef Gain most[LONGEST]
        cdef int word[LONGEST]
        cdef int at, length = self.encode(letters, word)
        if not length:
            return ()
        fill_worth(&worth, length, scoring)
        for at in range(length if ceilings else 0):
            most[at] = Gain(ceilings[at].tile_sum, min(ceilings[at].word_multiplier, TOO_MANY))
        paths = paths_by_tiles(
            self.graph, word, length, 0, &worth, &most[0] if ceilings else NULL, &meter
        )
        return paths.pop() if paths else ()
