# Simulated annealing over the faces of the free tiles. `twin/anneal.py` explains it, and takes the very
# same steps: only integers are used, so a seed gives one result on every machine.

cdef enum:
    ONE = 65536

cdef int64_t UNPLACED = <int64_t>1 << 50


cdef inline uint32_t draw(uint64_t *state, uint32_t bound) noexcept nogil:
    state[0] = state[0] * 6364136223846793005ULL + 1442695040888963407ULL
    return <uint32_t>((state[0] >> 32) * bound >> 32)


cdef int64_t scaled_log(uint64_t value) noexcept nogil:
    cdef int64_t result = 0
    cdef int bit
    while value >> (result + 1):
        result += 1
    value = value >> (result - 30) if result > 30 else value << (30 - result)
    for bit in range(16):
        value = value * value >> 30
        result = 2 * result + (value >> 31)
        value >>= value >> 31
    return result


cdef inline int64_t outside(int64_t value, int64_t low, int64_t high) noexcept nogil:
    if value < low:
        return 1 + scaled_log(low + 10) - scaled_log(value + 10)
    return 1 + scaled_log(value + 10) - scaled_log(high + 10) if value > high else 0


cdef struct Standing:
    int64_t fault, energy


cdef class Annealer:
    cdef Graph graph
    cdef Scorer dictionary, required, pieces, avoided
    cdef int64_t min_words, max_words, min_score, max_score, piece_cost
    cdef bint every_tile
    cdef int maximize, free_count, dice_count
    cdef int *free_tiles
    cdef int *sides  # the faces of all dice, end to end
    cdef int *first_side
    cdef int *use

    def __cinit__(self, Graph graph, goal):
        self.graph = graph
        self.dictionary, self.required, self.pieces, self.avoided = goal.scorers()
        self.min_words, self.max_words = goal.words
        self.min_score, self.max_score = goal.score
        self.every_tile, self.maximize, self.piece_cost = goal.use_every_tile, goal.maximize, goal.piece_cost
        self.free_tiles, self.free_count = copy_numbers(goal.free), len(goal.free)
        self.sides = copy_numbers([face for die in goal.dice for face in die])
        self.first_side = <int *>allocate(len(goal.dice), sizeof(int))
        for at, die in enumerate(goal.dice):
            self.first_side[at + 1] = self.first_side[at] + len(die)
        self.use = <int *>allocate(graph.cells.tiles, sizeof(int))

    def __dealloc__(self):
        free(self.free_tiles)
        free(self.sides)
        free(self.first_side)
        free(self.use)

    cdef int judge(self, Meter *meter, int64_t ceiling, Standing *standing) noexcept nogil:
        cdef Cells *cells = &self.graph.cells
        cdef Total total
        cdef int64_t fault = 0
        lay_faces(cells, self.graph.faces, self.graph.shown)
        if self.required.words.count:
            if self.required.add_up(cells, meter, NULL, &total) == HALTED:
                return HALTED
            if total.words < self.required.words.count:
                fault = UNPLACED + self.piece_cost * (self.required.words.count - total.words)
                if fault <= ceiling:
                    if self.pieces.add_up(cells, meter, NULL, &total) == HALTED:
                        return HALTED
                    fault += self.piece_cost * (self.pieces.words.count - total.words)
                standing[0] = Standing(fault, fault)
                return GO_ON
        if self.avoided.words.count:
            if self.avoided.add_up(cells, meter, NULL, &total) == HALTED:
                return HALTED
            fault = ONE // 4 * total.words
        if self.dictionary.add_up(cells, meter, self.use if self.every_tile else NULL, &total) == HALTED:
            return HALTED
        fault += ONE // 4 * <int64_t>total.unused_tiles
        fault += outside(total.words, self.min_words, self.max_words) + outside(total.score, self.min_score, self.max_score)
        standing[0] = Standing(fault, fault)
        if self.maximize:
            standing.energy = 2 * fault - scaled_log(10 + (total.score if self.maximize == 1 else total.words))
        return GO_ON

    cdef inline int roll(self, uint64_t *state, int die) noexcept nogil:
        return self.sides[self.first_side[die] + draw(state, self.first_side[die + 1] - self.first_side[die])]

    cdef int climb(self, int *dice, int *best, Standing *record, uint64_t state, int64_t steps, int64_t hot, int64_t cold,
                   Meter *meter) noexcept nogil:
        cdef int *shown = self.graph.shown
        cdef int one, two, a, b, face_a, face_b, tiles = self.graph.cells.tiles
        cdef int64_t step, ceiling
        cdef Standing now, tried
        if self.judge(meter, 2 * UNPLACED, &now) == HALTED:
            return HALTED
        record[0] = now
        for step in range(steps if self.free_count else 0):
            if record.fault == 0 and not self.maximize:
                break
            one = two = draw(&state, self.free_count)
            if draw(&state, 2):
                two = draw(&state, self.dice_count)
            a = self.free_tiles[one]
            b = self.free_tiles[two] if two < self.free_count else a
            face_a, face_b = shown[a], shown[b]
            if a == b:
                shown[a] = self.roll(&state, dice[two])
            else:
                shown[a], shown[b] = face_b, face_a
            dice[one], dice[two] = dice[two], dice[one]
            if shown[a] == face_a:
                continue
            ceiling = 31 * ONE - scaled_log(1 + draw(&state, 0x80000000u))
            ceiling = now.energy + (hot - (hot - cold) * step // steps) * ceiling // ONE
            if self.judge(meter, ceiling, &tried) == HALTED:
                return HALTED
            if tried.fault < record.fault or (tried.fault == record.fault and tried.energy < record.energy):
                record[0] = tried
                memcpy(best, shown, tiles * sizeof(int))
                memcpy(best + tiles, dice, self.dice_count * sizeof(int))
            if tried.energy <= ceiling:
                now = tried
            else:
                shown[a], shown[b] = face_a, face_b
                dice[one], dice[two] = dice[two], dice[one]
        return GO_ON

    def run(self, shown, dice, uint64_t seed, int64_t steps, int64_t hot, int64_t cold, stop):
        cdef Meter meter = start_meter(0, stop)
        cdef Standing record = Standing(2 * UNPLACED, 2 * UNPLACED)
        cdef int at, outcome, tiles = self.graph.cells.tiles
        cdef int *best = copy_numbers([*shown, *dice, *dice])
        self.dice_count = len(dice)
        memcpy(self.graph.shown, best, tiles * sizeof(int))
        try:
            with nogil:
                outcome = self.climb(best + tiles + self.dice_count, best, &record, seed, steps, hot, cold, &meter)
            if meter.no_memory:
                raise_if_halted(outcome, &meter)
            return (
                record.fault,
                record.energy,
                tuple([best[at] for at in range(tiles)]),
                tuple([best[tiles + at] for at in range(self.dice_count)]),
            )
        finally:
            free(best)


cdef int *copy_numbers(numbers) except NULL:
    cdef int *copy = <int *>allocate(len(numbers), sizeof(int))
    for at, number in enumerate(numbers):
        copy[at] = number
    return copy
