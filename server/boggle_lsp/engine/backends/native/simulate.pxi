# Rolls boards, adds each up and counts the results. `reference/simulate.py` makes the same rolls.

cdef inline bint count_one(Tally *histogram, int64_t value) noexcept nogil:
    """Counts a value from 0 up. Returns False without memory."""
    cdef int64_t *boards = number_for(histogram, value + 1)
    if boards == NULL:
        return False
    boards[0] = max(boards[0], 0) + 1
    return True


cdef dict read_histogram(const Tally *histogram):
    """Returns the values that `count_one` counted, with their counts."""
    cdef size_t at
    return {
        histogram.entries[at].key - 1: histogram.entries[at].number
        for at in range(histogram.room)
        if histogram.entries[at].key
    }


cdef class NativeSimulator(Owner):
    """Rolls boards and counts what they hold. Its memory does not grow with their number."""

    cdef NativeScorer scorer
    cdef Graph graph
    cdef int die_count
    cdef Die *dice
    cdef Die *bag  # during a roll, the dice that are not on the board yet
    cdef Tally scores, word_counts
    cdef const uint32_t *word_nodes  # of the latest board; NULL unless words are counted
    cdef uint32_t *boards_with  # for each node, the boards that had its word
    cdef Total best  # its score is UNSCORED until a board is counted
    cdef int64_t best_number
    cdef int *best_shown

    def __cinit__(self, int instructions, blank, dice, query, bint counts_words):
        self.scorer = NativeScorer(instructions, query)
        self.graph = Graph(*blank)
        self.die_count = len(dice)
        if self.die_count < self.graph.cells.tiles or not all(dice):
            raise ValueError("Each tile needs a die, and each die a side.")
        self.dice = copy_dice(dice, self)
        self.bag = <Die *>self.allocate(self.die_count, sizeof(Die))
        self.best.score = UNSCORED
        self.best_shown = <int *>self.allocate(self.graph.cells.tiles, sizeof(int))
        if counts_words:
            self.word_nodes = self.scorer.list_words()
            self.boards_with = <uint32_t *>self.allocate(self.scorer.words.size, sizeof(uint32_t))

    def __dealloc__(self):
        free(self.scores.entries)
        free(self.word_counts.entries)

    def run(self, uint64_t seed, rolls, cancel):
        """Counts the rolls with some numbers, without taking the GIL between them."""
        cdef Meter meter = start_meter(0, cancel)
        cdef int64_t number, start = rolls.start, stop = rolls.stop
        cdef int status = GO_ON
        with nogil:
            for number in range(start, stop):
                self.roll(scrambled(scrambled(seed) + number))
                status = self.count_board(number, &meter)
                if status == HALTED:
                    break
        raise_if_halted(status, &meter)

    cdef void roll(self, uint64_t state) noexcept nogil:
        """Draws a die from the bag for each tile in turn, and then one of its sides."""
        cdef int tile, drawn, left = self.die_count
        memcpy(self.bag, self.dice, left * sizeof(Die))
        for tile in range(self.graph.cells.tiles):
            drawn = draw(&state, left)
            self.graph.cells.shown[tile] = roll_die(&state, self.bag[drawn])
            left -= 1
            self.bag[drawn] = self.bag[left]
        lay_faces(&self.graph.cells)

    cdef int count_board(self, int64_t number, Meter *meter) noexcept nogil:
        """Adds up the board that was just rolled. One whose search halts is not counted at all."""
        cdef Total total
        cdef int64_t at
        if self.scorer.add_up(&self.graph.cells, meter, &total) == HALTED:
            return HALTED
        if not (count_one(&self.scores, total.score) and count_one(&self.word_counts, total.words)):
            return out_of_memory(meter)
        if self.word_nodes != NULL:
            for at in range(total.words):
                self.boards_with[self.word_nodes[at]] += 1
        if total.score > self.best.score:
            self.best = total
            self.best_number = number
            memcpy(self.best_shown, self.graph.cells.shown, self.graph.cells.tiles * sizeof(int))
        return GO_ON

    def counts(self):
        """Returns what all the runs have counted."""
        cdef int at, nodes = self.scorer.words.size if self.boards_with != NULL else 0
        best = None
        if self.best.score != UNSCORED:
            shown = tuple([self.best_shown[at] for at in range(self.graph.cells.tiles)])
            best = encoded.BestRoll(self.best.score, self.best.words, self.best_number, shown)
        words = {at: self.boards_with[at] for at in range(nodes) if self.boards_with[at]}
        return encoded.RollCounts(
            read_histogram(&self.scores), read_histogram(&self.word_counts), words, best
        )
