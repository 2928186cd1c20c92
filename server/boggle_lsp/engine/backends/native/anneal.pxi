# Simulated annealing over the faces of the open tiles. `reference/anneal.py` explains it, and takes
# the very same steps: only integers are used, so a seed gives one result on every machine.

cdef enum:
    ONE = 65536  # as in backends/encoded.py
    NO_TOTAL = -1

cdef int64_t FLAW_COST = encoded.FLAW_COST
cdef int64_t PIECE_COST = encoded.PIECE_COST
cdef int64_t PLURAL_COST = encoded.PLURAL_COST
cdef int64_t SHORT_COST = encoded.SHORT_COST
cdef int64_t UNPLACED = encoded.UNPLACED
cdef int64_t UNJUDGED = encoded.UNJUDGED

cdef struct Bounds:
    int total
    int64_t low, high

cdef struct Standing:
    int64_t fault, energy

cdef struct Cooling:
    int64_t steps, hot, cold, doubt


cdef int64_t scaled_log(uint64_t value) noexcept nogil:
    """Returns the base-2 logarithm times `ONE`. Each squaring gives one more binary digit."""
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


cdef inline int64_t distance(int64_t value, const Bounds *bounds) noexcept nogil:
    """Returns how far a total is outside its range, by ratio. It is 0 only inside the range."""
    if value < bounds.low:
        return 1 + scaled_log(bounds.low + 10) - scaled_log(value + 10)
    if value > bounds.high:
        return 1 + scaled_log(value + 10) - scaled_log(bounds.high + 10)
    return 0


cdef inline int64_t draw_luck(uint64_t *state) noexcept nogil:
    """Draws a factor, times `ONE`. The draws fall off exponentially."""
    return 31 * ONE - scaled_log(1 + draw(state, 0x80000000u))


cdef inline int64_t tolerance(Cooling cooling, int64_t step, uint64_t *state) noexcept nogil:
    """Draws how much the energy may rise at a step."""
    cdef int64_t temperature = cooling.hot - (cooling.hot - cooling.cold) * step // cooling.steps
    return temperature * draw_luck(state) // ONE


cdef inline bint is_better(Standing one, Standing other) noexcept nogil:
    return one.fault < other.fault or (one.fault == other.fault and one.energy < other.energy)


cdef class WordChecker(Owner):
    """Holds the words that a scorer has just found to some `WordChecks`."""

    cdef object checks  # keeps the memory of `is_taken` alive
    cdef NativeScorer scorer
    cdef const uint32_t *nodes
    cdef const uint8_t *is_taken
    cdef uint8_t *is_found  # for each node; all 0 between boards
    cdef uint32_t first_long
    cdef int plural_letter, most_plurals

    def __cinit__(self, NativeScorer scorer, checks):
        self.checks = checks
        self.scorer = scorer
        self.nodes = scorer.list_words()
        self.is_taken = <const uint8_t *>address_of(checks.is_taken)
        self.is_found = <uint8_t *>self.allocate(scorer.words.size, 1)
        self.first_long = checks.first_long
        self.plural_letter = checks.plural_letter
        self.most_plurals = checks.most_plurals

    cdef int64_t faults(self, int64_t count) noexcept nogil:
        """Returns the cost of the repeats, the plurals, and the lack of a long word."""
        cdef int64_t at, repeats = 0, plurals = 0
        cdef uint32_t node, last = 0
        for at in range(count):
            node = self.nodes[at]
            self.is_found[node] = True
            repeats += self.is_taken[node]
            last = max(last, 0 if self.is_taken[node] else node)
        for at in range(count):
            node = child_for(&self.scorer.words, self.nodes[at], self.plural_letter)
            plurals += self.is_found[node]
        for at in range(count):
            self.is_found[self.nodes[at]] = False
        return (
            FLAW_COST * repeats
            + PLURAL_COST * max(plurals - self.most_plurals * count // 100, 0)
            + SHORT_COST * (last < self.first_long)
        )


cdef class NativeAnnealer(Owner):
    """Improves a board by rolling a die again, swapping two dice, or bringing in a spare one."""

    cdef Graph graph
    cdef NativeScorer dictionary, theme, pieces, avoided
    cdef Forecast forecast  # None where every move is scored
    cdef WordChecker checker  # None where only the totals matter
    cdef object scorings  # keeps the memory of `worths` alive
    cdef Worth *worths  # one for each scoring
    cdef int64_t *totals  # the number of words, and then their sum by each scoring
    cdef Bounds *ranges
    cdef int scoring_count, range_count, open_count, dice_count
    cdef int maximize  # an index into `totals`, or NO_TOTAL
    cdef int *open_tiles
    cdef Die *dice
    cdef int *accepted  # the faces before the move that is being tried
    cdef TileUse *use  # room for each tile; NULL unless every tile must be used

    def __cinit__(self, int instructions, constraints):
        self.scorings = scorings = constraints.scorings
        self.graph = Graph(constraints.adjacency, constraints.faces, None, constraints.squares)
        valid_words = constraints.words_of(constraints.dictionary, constraints.min_letters)
        self.dictionary = NativeScorer(instructions, valid_words)
        self.theme = NativeScorer(instructions, constraints.words_of(constraints.theme))
        self.pieces = NativeScorer(instructions, constraints.words_of(constraints.pieces))
        self.avoided = NativeScorer(instructions, constraints.words_of(constraints.avoided))

        self.scoring_count = len(scorings)
        self.worths = <Worth *>self.allocate(self.scoring_count, sizeof(Worth))
        for at, scoring in enumerate(scorings):
            fill_worth(self.worths + <int>at, constraints.min_letters, scoring)
        self.totals = <int64_t *>self.allocate(1 + self.scoring_count, sizeof(int64_t))
        self.range_count = len(constraints.ranges)
        self.ranges = <Bounds *>self.allocate(self.range_count, sizeof(Bounds))
        for at, bounds in enumerate(constraints.ranges):
            self.ranges[at] = Bounds(bounds.total, bounds.low, bounds.high)
        self.maximize = NO_TOTAL if constraints.maximize is None else constraints.maximize
        if constraints.pair_kinds:
            self.forecast = Forecast(constraints.pair_kinds, len(constraints.faces))
        if constraints.word_checks:
            self.checker = WordChecker(self.dictionary, constraints.word_checks)
        if constraints.use_every_tile:
            self.use = <TileUse *>self.allocate(self.graph.cells.tiles, sizeof(TileUse))

        self.open_count = len(constraints.open_tiles)
        self.open_tiles = self.copy_numbers(constraints.open_tiles)
        self.dice = copy_dice(constraints.dice, self)
        self.accepted = <int *>self.allocate(self.graph.cells.tiles, sizeof(int))

    cdef int judge(self, Meter *meter, int64_t ceiling, Standing *standing) noexcept nogil:
        """Measures how far the board is from meeting the constraints.

        It may stop short once the energy is known to be above `ceiling`.
        """
        cdef Cells *cells = &self.graph.cells
        cdef Total total
        cdef int64_t fault = 0
        cdef int at
        lay_faces(cells)
        if self.theme.words.count:
            if self.theme.add_up(cells, meter, &total) == HALTED:
                return HALTED
            if total.words < self.theme.words.count:
                fault = UNPLACED + PIECE_COST * (self.theme.words.count - total.words)
                if fault <= ceiling:
                    if self.pieces.add_up(cells, meter, &total) == HALTED:
                        return HALTED
                    fault += PIECE_COST * (self.pieces.words.count - total.words)
                standing[0] = Standing(fault, fault)
                return GO_ON
        if self.avoided.words.count:
            if self.avoided.add_up(cells, meter, &total) == HALTED:
                return HALTED
            fault = FLAW_COST * total.words
        for at in range(self.scoring_count):
            if self.dictionary.add_up_by(
                self.worths + at, cells, meter, self.use if at == 0 else NULL, &total
            ) == HALTED:
                return HALTED
            fault += FLAW_COST * total.unused_tiles
            self.totals[0] = total.words
            self.totals[1 + at] = total.score
        if self.checker is not None:
            fault += self.checker.faults(total.words)
        for at in range(self.range_count):
            fault += distance(self.totals[self.ranges[at].total], self.ranges + at)
        standing[0] = Standing(fault, fault)
        if self.maximize != NO_TOTAL:
            standing.energy = 2 * fault - scaled_log(10 + self.totals[self.maximize])
        return GO_ON

    cdef int judge_move(
        self, Move move, Standing now, int64_t ceiling, int64_t doubt, uint64_t *state,
        Meter *meter, Standing *tried,
    ) noexcept nogil:
        """Judges the board after a move, unless the forecast is that it ends above `ceiling`."""
        cdef int64_t predicted, margin
        if self.forecast is None or now.fault:
            return self.judge(meter, ceiling, tried)
        predicted = self.forecast.gain(move)
        margin = self.forecast.usual_error() * doubt * draw_luck(state) // (100 * ONE)
        if now.energy - predicted - margin > ceiling:
            tried[0] = Standing(UNJUDGED, UNJUDGED)
            return GO_ON
        if self.judge(meter, ceiling, tried) == HALTED:
            return HALTED
        if tried.fault < UNPLACED:
            self.forecast.learn(move, predicted, now.energy - (tried.energy - 2 * tried.fault))
        return GO_ON

    cdef int climb(
        self, int *dice, int *best, Standing *record, uint64_t state, Cooling cooling, Meter *meter
    ) noexcept nogil:
        """Anneals the graph's board, keeping the best faces and then their dice in `best`."""
        cdef int *shown = self.graph.cells.shown
        cdef int one, two, tile, other
        cdef int tiles = self.graph.cells.tiles
        cdef int64_t step, ceiling
        cdef Move move
        cdef Standing now, tried
        if self.judge(meter, UNJUDGED, &now) == HALTED:
            return HALTED
        record[0] = now
        memcpy(self.accepted, shown, tiles * sizeof(int))
        for step in range(cooling.steps if self.open_count else 0):
            if record.fault == 0 and self.maximize == NO_TOTAL:
                break
            one = two = draw(&state, self.open_count)
            if draw(&state, 2):
                two = draw(&state, self.dice_count)
            tile = self.open_tiles[one]
            other = self.open_tiles[two] if two < self.open_count else tile
            move = Move(self.accepted, shown, tile, other)
            if tile == other:
                shown[tile] = roll_die(&state, self.dice[dice[two]])
            else:
                shown[tile], shown[other] = shown[other], shown[tile]
            dice[one], dice[two] = dice[two], dice[one]
            if shown[tile] == self.accepted[tile]:
                continue
            ceiling = now.energy + tolerance(cooling, step, &state)
            if self.judge_move(move, now, ceiling, cooling.doubt, &state, meter, &tried) == HALTED:
                return HALTED
            if is_better(tried, record[0]):
                record[0] = tried
                memcpy(best, shown, tiles * sizeof(int))
                memcpy(best + tiles, dice, self.dice_count * sizeof(int))
            if tried.energy <= ceiling:
                now = tried
                self.accepted[tile], self.accepted[other] = shown[tile], shown[other]
            else:
                shown[tile], shown[other] = self.accepted[tile], self.accepted[other]
                dice[one], dice[two] = dice[two], dice[one]
        return GO_ON

    def run(self, start, uint64_t seed, schedule, stop):
        """Returns the best board met, even when it is stopped early."""
        cdef Meter meter = start_meter(0, stop)
        cdef Cooling cooling = Cooling(schedule.steps, schedule.hot, schedule.cold, schedule.doubt)
        cdef Standing record = Standing(UNJUDGED, UNJUDGED)
        cdef int at, status, tiles = self.graph.cells.tiles
        self.dice_count = len(start.dice)
        # One block holds the best faces, the best dice and the current dice.
        cdef Owner memory = Owner()
        cdef int *best = memory.copy_numbers([*start.shown, *start.dice, *start.dice])
        cdef int *dice = best + tiles + self.dice_count
        memcpy(self.graph.cells.shown, best, tiles * sizeof(int))
        with nogil:
            status = self.climb(dice, best, &record, seed, cooling, &meter)
        if meter.no_memory or meter.cancelled == &INTERRUPTED:
            raise_if_halted(status, &meter)
        best_faces = tuple([best[at] for at in range(tiles)])
        best_dice = tuple([best[tiles + at] for at in range(self.dice_count)])
        return encoded.Outcome(record.fault, record.energy, encoded.Roll(best_faces, best_dice))
