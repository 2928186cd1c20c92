# Totals without witnesses: the work list where the board suits it, else the general solver.

cdef extern from "worklist.h" nogil:
    enum:
        WL_CELLS
        WL_POINT
    ctypedef struct wl_board:
        int cells
        uint8_t letter[WL_CELLS]
        uint64_t next[WL_CELLS]
        uint64_t starts, ends
    ctypedef struct wl_total:
        int64_t score, words
        uint64_t covered
    ctypedef struct wl_scratch:
        uint8_t *seen
    ctypedef struct wl_job:
        const wl_node *trie
        const int64_t *worth
        bint wants_covered
        int64_t max_steps
        wl_scratch *scratch
    int wl_prepare()
    int wl_score(int path, const wl_job *job, const wl_board *board, wl_total *total)

cdef enum:
    WORK_LIST_STEPS = 500000
    CHARACTERS = 0x600  # board strings in later scripts go through the parser

cdef int active_path = wl_prepare()
PATHS = ("scalar", "popcnt", "avx2", "avx512")[: active_path + 1]


def use_path(name):
    global active_path
    active_path = PATHS.index(name)


cdef struct Total:
    int64_t score, words
    int unused_tiles


cdef bint to_work_list(const Cells *cells, int letters, wl_board *board) noexcept nogil:
    cdef uint64_t usable = 0, ends = 0
    cdef int cell, letter
    if cells.count > WL_CELLS:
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
    board.cells, board.ends, board.starts = cells.count, ends, usable & (~<uint64_t>0 >> (64 - cells.tiles))
    return True


cdef class Scorer:
    cdef object trie
    cdef Words words
    cdef wl_job job
    cdef int64_t worth[LONGEST + 1]
    cdef int min_letters
    cdef int64_t budget

    def __cinit__(self, trie, int min_letters, points, int64_t budget):
        cdef int length
        self.trie, self.words, self.min_letters, self.budget = trie, view_trie(trie), min_letters, budget
        for length in range(min_letters, LONGEST + 1):
            self.worth[length] = <int64_t>points[length] * WL_POINT + 1
        self.job = wl_job(self.words.nodes, &self.worth[0], False, min(WORK_LIST_STEPS, budget), NULL)
        self.job.scratch = <wl_scratch *>allocate(0, sizeof(wl_scratch))
        self.job.scratch.seen = <uint8_t *>allocate(self.words.size, 1)

    def __dealloc__(self):
        if self.job.scratch != NULL:
            free(self.job.scratch.seen)
        free(self.job.scratch)

    cdef int add_up(self, const Cells *cells, Meter *meter, int *use, Total *total) noexcept nogil:
        """Unused tiles are counted only if `use` has room for a number a tile."""
        cdef wl_board board
        cdef wl_total quick
        cdef Solver v
        cdef int at
        if flag_is_set(meter.cancelled):
            return HALTED
        self.job.wants_covered = use != NULL
        if to_work_list(cells, self.words.letters, &board) and wl_score(active_path, &self.job, &board, &quick):
            total[0] = Total(quick.score, quick.words, 0)
            for at in range(cells.tiles if use != NULL else 0):
                total.unused_tiles += cells.letter[at] != NO_LETTER and not quick.covered >> at & 1
            return GO_ON
        v.cells, v.words, v.meter, v.min_letters, v.paths, v.use = cells, &self.words, meter, self.min_letters, NULL, use
        if use != NULL:
            memset(use, 0, cells.tiles * sizeof(int))
        meter.left = self.budget
        if run_solver(&v) == HALTED:
            return HALTED
        total[0] = Total(0, 0, 0)
        for at in range(LONGEST + 1):
            total.words += v.lengths[at]
            total.score += v.lengths[at] * (self.worth[at] // WL_POINT)
        for at in range(cells.tiles if use != NULL else 0):
            total.unused_tiles += cells.letter[at] != NO_LETTER and not use[at]
        return GO_ON

    def score(self, Graph graph, cancel):
        cdef Meter meter = start_meter(0, cancel)
        cdef Total total
        cdef int outcome
        with nogil:
            outcome = self.add_up(&graph.cells, &meter, NULL, &total)
        raise_if_halted(outcome, &meter)
        return total.score, total.words

    def score_plain(self, list boards, dict face_of, Graph room, int neighbors, bint wrap, cancel):
        cdef Meter meter = start_meter(0, cancel)
        cdef Py_ssize_t at, count = len(boards)
        cdef int table[CHARACTERS]
        cdef int outcome = GO_ON
        cdef Plain *board
        cdef Cells *cells = &room.cells
        if cells.tiles < WL_CELLS:
            raise ValueError("The graph has too little room.")
        memset(table, -1, sizeof(table))
        for character, face in face_of.items():
            if ord(character) < CHARACTERS:
                table[ord(character)] = face
        cdef Plain *plain = <Plain *>allocate(count, sizeof(Plain))
        try:
            for at in range(count):
                read_plain(boards[at], table, plain + at)
            with nogil:
                cells.tiles = 0
                for at in range(count):
                    board = plain + at
                    if board.height:
                        if board.width != cells.width or board.width * board.height != cells.tiles:
                            join_tiles(cells, board.width, board.height, neighbors, wrap)
                        lay_faces(cells, room.faces, board.shown)
                        if self.add_up(cells, &meter, NULL, &board.total) == HALTED:
                            board.height = 0
                            outcome = HALTED if meter.no_memory or flag_is_set(meter.cancelled) else GO_ON
                            if outcome == HALTED:
                                break
                join_tiles(cells, 8, 8, neighbors, wrap)
            raise_if_halted(outcome, &meter)
            return (
                [plain[at].total.score if plain[at].height else -1 for at in range(count)],
                [plain[at].total.words for at in range(count)],
            )
        finally:
            free(plain)


cdef struct Plain:
    int width, height  # a height of 0: not plain
    int shown[WL_CELLS]
    Total total


cdef int read_plain(str text, const int *table, Plain *board) except -1:
    """Reads equal rows of letters between slashes, or a lone run that makes a square."""
    cdef int tiles = 0, rows = 1, width = 0
    cdef Py_UCS4 character, previous = 0
    for character in text:
        if character == "/":
            width = width or tiles
            if tiles != rows * width or not width:
                return 0
            rows += 1
        elif character >= CHARACTERS or table[character] < 0 or tiles == WL_CELLS or (previous == "Q" and character == "u"):
            return 0
        else:
            board.shown[tiles] = table[character]
            tiles += 1
        previous = character
    if rows == 1 and tiles in (9, 16, 25, 36):
        while width * width < tiles:
            width += 1
        rows = width
    if width and tiles == rows * width:
        board.width, board.height = width, rows
    return 0
