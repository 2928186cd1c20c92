# Totals without witnesses. The work list adds them up where the board suits it, and the general
# solver does elsewhere.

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
    int wl_score(int instructions, const wl_job *job, const wl_board *board, wl_total *total)

cdef enum:
    WORK_LIST_STEPS = 500000
    CHARACTERS = 0x600  # board strings in later scripts go through the parser

cdef int64_t UNSCORED = encoded.UNSCORED

cdef struct Total:
    int64_t score, words
    int unused_tiles

cdef struct Worth:
    int64_t by_length[LONGEST + 1]  # in the form of `wl_job.worth`

cdef struct PlainBoard:
    int width, height  # both 0 where the text is not a plain board
    int shown[WL_CELLS]
    Cells *cells  # shared by the boards of one shape
    const Face *faces
    Total total


cdef int fill_worth(Worth *worth, int min_letters, points) except -1:
    """Packs each length's points with a count of one word. `worth` must start as zeros."""
    cdef int length
    for length in range(min_letters, LONGEST + 1):
        worth.by_length[length] = <int64_t>points[length] * WL_POINT + 1
    return 0


cdef bint to_work_list(const Cells *cells, int letters, wl_board *board) noexcept nogil:
    """Describes a board in bit sets. Returns False if the work list cannot score it."""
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
    board.cells = cells.count
    board.ends = ends
    board.starts = usable & (~<uint64_t>0 >> (64 - cells.tiles))
    return True


cdef class NativeScorer:
    """Adds up the words of one trie on many boards. It is for one thread at a time."""

    cdef object trie  # keeps the memory of `words` alive
    cdef Words words
    cdef wl_job job
    cdef Worth worth
    cdef int instructions, min_letters
    cdef int64_t budget

    def __cinit__(self, int instructions, trie, int min_letters, points, int64_t budget):
        self.instructions = instructions
        self.trie = trie
        self.words = view_trie(trie)
        self.min_letters = min_letters
        self.budget = budget
        fill_worth(&self.worth, min_letters, points)
        self.job.trie = self.words.nodes
        self.job.max_steps = min(WORK_LIST_STEPS, budget)
        self.job.scratch = <wl_scratch *>allocate(0, sizeof(wl_scratch))
        self.job.scratch.seen = <uint8_t *>allocate(self.words.size, 1)

    def __dealloc__(self):
        if self.job.scratch != NULL:
            free(self.job.scratch.seen)
        free(self.job.scratch)

    cdef inline int add_up(self, const Cells *cells, Meter *meter, Total *total) noexcept nogil:
        """Totals a board by the scorer's own points."""
        return self.add_up_by(&self.worth, cells, meter, NULL, total)

    cdef int add_up_by(
        self, const Worth *worth, const Cells *cells, Meter *meter, int *use, Total *total
    ) noexcept nogil:
        """Totals a board. Unused tiles are counted only if `use` has room for a number a tile."""
        cdef wl_board board
        cdef wl_total quick
        cdef Solver solver
        cdef int at, counted_tiles = cells.tiles if use != NULL else 0
        if flag_is_set(meter.cancelled):
            return HALTED
        self.job.worth = &worth.by_length[0]
        self.job.wants_covered = use != NULL
        if to_work_list(cells, self.words.letters, &board):
            if wl_score(self.instructions, &self.job, &board, &quick):
                total[0] = Total(quick.score, quick.words, 0)
                for at in range(counted_tiles):
                    if cells.letter[at] != NO_LETTER and not quick.covered >> at & 1:
                        total.unused_tiles += 1
                return GO_ON
        start_solver(&solver, cells, &self.words, meter, self.min_letters, use)
        if use != NULL:
            memset(use, 0, cells.tiles * sizeof(int))
        meter.left = self.budget
        if run_solver(&solver) == HALTED:
            return HALTED
        total[0] = Total(0, 0, 0)
        for at in range(LONGEST + 1):
            total.words += solver.lengths[at]
            total.score += solver.lengths[at] * (worth.by_length[at] // WL_POINT)
        for at in range(counted_tiles):
            if cells.letter[at] != NO_LETTER and not use[at]:
                total.unused_tiles += 1
        return GO_ON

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

    def score_plain(self, list texts, notation, cancel):
        """Scores the texts that are plain boards, and leaves the others `UNSCORED`."""
        cdef Meter meter = start_meter(0, cancel)
        cdef Py_ssize_t at, count = len(texts)
        cdef int status
        cdef PlainBoard *boards = <PlainBoard *>allocate(count, sizeof(PlainBoard))
        cdef dict graphs = {}  # by shape; it keeps the boards' cells alive
        try:
            read_plain_boards(texts, notation, graphs, boards)
            with nogil:
                status = self.add_up_each(boards, count, &meter)
            raise_if_halted(status, &meter)
            return encoded.BatchScores(
                [boards[at].total.score for at in range(count)],
                [boards[at].total.words for at in range(count)],
            )
        finally:
            free(boards)

    cdef int add_up_each(self, PlainBoard *boards, Py_ssize_t count, Meter *meter) noexcept nogil:
        """Totals each plain board. One that runs out of budget does not stop the others."""
        cdef Py_ssize_t at
        cdef PlainBoard *board
        for at in range(count):
            board = boards + at
            board.total.score = UNSCORED
            if board.cells != NULL:
                lay_faces(board.cells, board.faces, board.shown)
                if self.add_up(board.cells, meter, &board.total) == HALTED:
                    if meter.no_memory or flag_is_set(meter.cancelled):
                        return HALTED
        return GO_ON


cdef int read_plain_boards(list texts, notation, dict graphs, PlainBoard *boards) except -1:
    """Reads each text, and gives each plain board the graph for its shape from `graphs`."""
    cdef int face_of[CHARACTERS]
    cdef Py_ssize_t at
    cdef PlainBoard *board
    cdef Graph graph = None
    cdef int width = 0, height = 0
    memset(face_of, -1, sizeof(face_of))
    for character, face in notation.face_of.items():
        if ord(character) < CHARACTERS:
            face_of[ord(character)] = face
    for at in range(len(texts)):
        board = boards + at
        read_plain(texts[at], face_of, board)
        if not board.height:
            continue
        if board.width != width or board.height != height:
            width = board.width
            height = board.height
            if (width, height) not in graphs:
                graphs[width, height] = Graph(notation.adjacency_for(width, height), notation.faces)
            graph = graphs[width, height]
        board.cells = &graph.cells
        board.faces = graph.faces
    return 0


cdef int read_plain(str text, const int *face_of, PlainBoard *board) except -1:
    """Reads equal rows of letters between slashes, or a lone run that makes a square."""
    cdef int tiles = 0, rows = 1, width = 0
    cdef Py_UCS4 character, previous = 0
    cdef bint is_tile, may_end_qu
    for character in text:
        if character == "/":
            width = width or tiles
            if tiles != rows * width or not width:
                return 0
            rows += 1
        else:
            is_tile = character < CHARACTERS and face_of[character] >= 0
            may_end_qu = previous == "Q" and character == "u"
            if not is_tile or may_end_qu or tiles == WL_CELLS:
                return 0
            board.shown[tiles] = face_of[character]
            tiles += 1
        previous = character
    if rows == 1 and tiles in (9, 16, 25, 36):
        while width * width < tiles:
            width += 1
        rows = width
    if width and tiles == rows * width:
        board.width = width
        board.height = rows
    return 0
