# Totals without witnesses. The work list adds them up where the board suits it, and the search of
# trie_search.pxi does elsewhere. The work list does not suit a board that overflows its fixed size,
# needs the search by tiles, has wildcards, or uses a letter past the 31st of the alphabet.

cdef extern from "worklist.h" nogil:
    enum:
        WL_CELLS
    ctypedef struct wl_board:
        int cells
        uint8_t letter[WL_CELLS]
        uint64_t next[WL_CELLS]
        uint64_t starts, ends
    ctypedef struct wl_total:
        int64_t score, words, steps
        uint64_t covered
        int paths
    ctypedef struct wl_scratch:
        uint8_t *seen
        size_t nodes
        uint32_t *word
    ctypedef struct wl_job:
        const wl_node *trie
        const int64_t *worth
        bint wants_covered
        uint32_t *word_nodes
        int64_t max_steps
        wl_scratch *scratch
    int wl_prepare()
    int wl_score(int instructions, const wl_job *job, const wl_board *board, wl_total *total)
    uint64_t wl_path(const wl_scratch *scratch, const wl_total *total, int number)

cdef enum:
    WORK_LIST_STEPS = 500000
    STEPS_A_BOARD = 100  # what it takes to set the work list up

cdef int64_t UNSCORED = encoded.UNSCORED

cdef struct Total:
    int64_t score, words
    int unused_tiles

cdef struct PackedBoard:
    Cells *cells  # shared by the boards of one shape; NULL where there is no board
    const uint8_t *packed
    Total total


cdef bint to_work_list(const Cells *cells, int letters, wl_board *board) noexcept nogil:
    """Describes a board in bit sets. Returns False if the work list cannot score it."""
    cdef uint64_t usable = 0, ends = 0
    cdef int cell, letter
    if cells.needs_tile_search or cells.count > WL_CELLS:
        return False
    memset(board.letter, 0, WL_CELLS)
    for cell in range(cells.count):
        letter = cells.letter[cell]
        if letter == WILD or WL_LETTERS <= letter < letters:
            return False
        if letter < letters:
            board.letter[cell] = letter
            usable |= <uint64_t>1 << cell
    for cell in range(cells.count):
        if cells.chain[cell] < 0:
            board.next[cell] = cells.near_mask[cells.tile[cell]] & usable
            ends |= <uint64_t>1 << cell
        else:
            board.next[cell] = <uint64_t>1 << cells.chain[cell] & usable
    board.cells = cells.count
    board.ends = ends
    board.starts = usable & (~<uint64_t>0 >> (64 - cells.tiles))
    return True


cdef struct Part:  # what some of a path's cells give
    int64_t tile_sum, word_multiplier
    int letters


cdef void tabulate_parts(
    const Worth *worth, const Cells *cells, int letters, Part *parts
) noexcept nogil:
    """Works out the 16 subsets of the first four cells, then of the next four, and so on."""
    cdef int cell, chained, subset, size
    cdef int64_t value
    cdef Gain gain
    cdef Part *group
    for cell in range(cells.count):
        value = 0
        chained = cell
        while chained >= 0:
            value += worth.letter_values[min(cells.letter[chained], letters)]
            chained = cells.chain[chained]
        gain = Gain(0, 1)
        if cell < cells.tiles:  # a tile's first cell stands for all its letters
            gain = with_tile(gain, cells, cell, value)
        group = parts + cell // 4 * 16
        group[0] = Part(0, 1, 0)
        size = 1 << cell % 4
        for subset in range(size):
            group[size + subset] = Part(
                group[subset].tile_sum + gain.tile_sum,
                times(group[subset].word_multiplier, gain.word_multiplier),
                group[subset].letters + 1,
            )


cdef class NativeScorer(Owner):
    """Adds up the words of one trie on many boards. It is for one thread at a time."""

    cdef object query  # keeps the memory of `words` and `worth` alive
    cdef Words words
    cdef wl_job job
    cdef int64_t *best  # for each node, the points of its word's best path on the latest board
    cdef Worth worth
    cdef int instructions, min_letters
    cdef int64_t budget

    def __cinit__(self, int instructions, query):
        self.instructions = instructions
        self.query = query
        self.words = view_trie(query.trie)
        self.min_letters = query.min_letters
        self.budget = query.budget
        fill_worth(&self.worth, self.min_letters, query.scoring)
        self.job.trie = self.words.nodes
        self.job.max_steps = min(WORK_LIST_STEPS, self.budget)
        self.job.scratch = <wl_scratch *>self.allocate(0, sizeof(wl_scratch))
        self.job.scratch.seen = <uint8_t *>self.allocate(self.words.size, 1)
        self.job.scratch.nodes = self.words.size

    def __dealloc__(self):
        free(self.best)

    cdef const uint32_t *list_words(self) except NULL:
        """Returns where, from now on, each board that is added up leaves the nodes of its words."""
        self.job.word_nodes = <uint32_t *>self.allocate(self.words.size, sizeof(uint32_t))
        return self.job.word_nodes

    cdef inline int add_up(self, const Cells *cells, Meter *meter, Total *total) noexcept nogil:
        """Totals a board by the scorer's own points."""
        return self.add_up_by(&self.worth, cells, meter, NULL, total)

    cdef int add_up_by(
        self, const Worth *worth, const Cells *cells, Meter *meter, TileUse *use, Total *total
    ) noexcept nogil:
        """Totals a board. Unused tiles are counted only if `use` has room for each tile."""
        cdef wl_board board
        cdef wl_total quick
        cdef bint by_path = follows_path(worth, cells)
        cdef int at, status
        if flag_is_set(meter.cancelled):
            return HALTED
        self.job.worth = &worth.by_length[0]
        self.job.wants_covered = use != NULL
        if to_work_list(cells, self.words.letters, &board):
            status = wl_score(self.instructions, &self.job, &board, &quick)
            if is_stopped(meter, quick.steps + STEPS_A_BOARD):
                return HALTED
            if status and (not by_path or self.score_paths(worth, cells, &quick)):
                total[0] = Total(quick.score, quick.words, 0)
                for at in range(cells.tiles if use != NULL else 0):
                    if cells.letter[at] != NO_LETTER and not quick.covered >> at & 1:
                        total.unused_tiles += 1
                return GO_ON
        return self.add_up_by_search(worth, cells, meter, use, total)

    cdef int add_up_by_search(
        self, const Worth *worth, const Cells *cells, Meter *meter, TileUse *use, Total *total
    ) noexcept nogil:
        """Totals a board that does not suit the work list."""
        cdef TrieSearch s
        cdef int at, counted_tiles = cells.tiles if use != NULL else 0
        for at in range(counted_tiles):
            use[at] = TileUse(0, 0, NULL)
        meter.left = self.budget
        start_search(&s, cells, &self.words, meter, self.min_letters)
        s.worth = worth
        s.by_path = follows_path(worth, cells)
        s.use = use
        s.word_nodes = self.job.word_nodes
        if run_search(&s) == HALTED:
            return HALTED
        total[0] = Total(s.score, s.word_count, 0)
        for at in range(counted_tiles):
            total.unused_tiles += cells.letter[at] != NO_LETTER and not use[at].words
        return GO_ON

    cdef bint score_paths(
        self, const Worth *worth, const Cells *cells, wl_total *total
    ) noexcept nogil:
        """Scores each word that the work list has just found by its best path.

        A path's points depend only on its set of cells. Returns False if the paths were not kept,
        or if the points are too many.
        """
        cdef const uint32_t *nodes = self.job.scratch.word
        cdef Part parts[4 * WL_CELLS]
        cdef Gain gain
        cdef const Part *part
        cdef uint64_t path
        cdef int64_t points, score = 0
        cdef int at, letters, group, groups = (cells.count + 3) // 4
        if self.best == NULL:
            self.best = <int64_t *>calloc(self.words.size, sizeof(int64_t))
        if self.best == NULL or total.paths < 0:
            return False
        tabulate_parts(worth, cells, self.words.letters, parts)
        for at in range(total.paths):
            self.best[nodes[at]] = 0
        for at in range(total.paths):
            path = wl_path(self.job.scratch, total, at)
            gain = Gain(0, 1)
            letters = 0
            for group in range(groups):
                part = &parts[16 * group + (path >> 4 * group & 15)]
                letters += part.letters
                gain.tile_sum += part.tile_sum
                if cells.premiums != NULL:
                    gain.word_multiplier = times(gain.word_multiplier, part.word_multiplier)
            points = points_for(worth, gain, letters) * (worth.by_length[letters] != 0)
            points = max(points, self.best[nodes[at]])
            score = min(score + points - self.best[nodes[at]], TOO_MANY)
            self.best[nodes[at]] = points
        total.score = score
        return score < TOO_MANY

    def score(self, board, cancel):
        """Returns the score and the number of words."""
        cdef Graph graph = Graph(*board)
        cdef Meter meter = start_meter(0, cancel)
        cdef Total total
        cdef int status
        with nogil:
            status = self.add_up(&graph.cells, &meter, &total)
        raise_if_halted(status, &meter)
        return Totals(total.score, total.words)

    def unused_tiles(self, board, int64_t budget, cancel):
        """Returns the tiles that no word crosses, far sooner than counting each tile's words."""
        cdef Graph graph = Graph(*board)
        cdef wl_board cells
        cdef wl_total total
        cdef int tile
        cancel.check()
        self.job.worth = &self.worth.by_length[0]
        self.job.wants_covered = True
        # The work list takes few steps, so it keeps the GIL, which guards the memory.
        if to_work_list(&graph.cells, self.words.letters, &cells):
            if wl_score(self.instructions, &self.job, &cells, &total):
                return [tile for tile in range(graph.cells.tiles) if not total.covered >> tile & 1]
        use = tile_use(board, self.query.trie, self.min_letters, budget, cancel)
        return [tile for tile in range(graph.cells.tiles) if not use[tile]]

    def score_packed(self, packed, cancel):
        """Scores many boards without taking the GIL between them."""
        cdef Meter meter = start_meter(0, cancel)
        cdef Py_ssize_t at, count = len(packed.shown)
        cdef int status
        cdef Owner memory = Owner()
        cdef PackedBoard *boards = <PackedBoard *>memory.allocate(count, sizeof(PackedBoard))
        cdef dict graphs = {}  # one for each shape; it keeps the boards' cells alive
        view_packed_boards(packed, graphs, boards)
        with nogil:
            status = self.add_up_each(boards, count, &meter)
        raise_if_halted(status, &meter)
        return encoded.BatchScores(
            [boards[at].total.score for at in range(count)],
            [boards[at].total.words for at in range(count)],
        )

    cdef int add_up_each(self, PackedBoard *boards, Py_ssize_t count, Meter *meter) noexcept nogil:
        """Totals each board. One that runs out of budget does not stop the others."""
        cdef Py_ssize_t at
        cdef int tile
        cdef PackedBoard *board
        for at in range(count):
            board = boards + at
            board.total.score = UNSCORED
            if board.cells == NULL:
                continue
            for tile in range(board.cells.tiles):
                board.cells.shown[tile] = board.packed[tile]
            lay_faces(board.cells)
            if self.add_up(board.cells, meter, &board.total) == HALTED:
                if meter.no_memory or flag_is_set(meter.cancelled):
                    return HALTED
        return GO_ON


cdef int view_packed_boards(packed, dict graphs, PackedBoard *boards) except -1:
    """Points at each board's bytes, and gives it the graph for its shape from `graphs`."""
    cdef list adjacencies = packed.adjacencies, all_shown = packed.shown
    cdef Py_ssize_t at
    cdef bytes shown
    cdef Graph graph = None
    latest = None
    for at in range(len(all_shown)):
        adjacency = adjacencies[at]
        if adjacency is None:
            continue
        if adjacency is not latest:
            latest = adjacency
            if id(adjacency) not in graphs:
                graphs[id(adjacency)] = Graph(adjacency, packed.faces)
            graph = graphs[id(adjacency)]
        shown = all_shown[at]
        if len(shown) != graph.cells.tiles:
            raise ValueError("A packed board must have one byte for each tile.")
        boards[at].cells = &graph.cells
        boards[at].packed = <const uint8_t *>PyBytes_AsString(shown)
    return 0
