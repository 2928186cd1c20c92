# Predicts what a move does to the total that is maximized. `reference/anneal.py` explains it, and
# gives the very same numbers.

cimport cython

cdef enum:
    FORECAST_FACES = 64  # as in backends/encoded.py
    WEIGHT_BITS = 12  # likewise
    ERROR_BITS = 8  # likewise

cdef int64_t HOPELESS_LOSS = encoded.HOPELESS_LOSS

# A move changes the faces of two tiles, or of one, which is then both `tile` and `other`.
cdef struct Move:
    const int *before  # the face on each tile
    const int *after
    int tile, other


@cython.final
cdef class Forecast(Owner):
    """Learns the gains of moves."""

    cdef int tiles, groupings, width
    cdef int *first_weight  # for each grouping and each pair of tiles, where its kind's weights are
    cdef int *weights  # for each kind of pair, a square with `width` faces on a side
    cdef int64_t recent_errors

    def __cinit__(self, pair_kinds, int face_count):
        kinds = [kind for grouping in pair_kinds for row in grouping for kind in row]
        self.groupings = len(pair_kinds)
        self.tiles = len(pair_kinds[0])
        self.width = min(face_count, FORECAST_FACES)
        self.first_weight = self.copy_numbers([kind * self.width**2 for kind in kinds])
        self.weights = <int *>self.allocate((max(kinds) + 1) * self.width**2, sizeof(int))

    cdef inline int64_t usual_error(self) noexcept nogil:
        return self.recent_errors >> ERROR_BITS

    cdef int64_t gain(self, Move move) noexcept nogil:
        """Predicts the gain of a move."""
        cdef int64_t total = self.weigh(move.after, move.tile) - self.weigh(move.before, move.tile)
        if move.other != move.tile:
            total += self.weigh(move.after, move.other) - self.weigh(move.before, move.other)
        return total >> WEIGHT_BITS

    cdef void learn(self, Move move, int64_t predicted, int64_t gain) noexcept nogil:
        """Moves the weights a little towards those that would have predicted a gain."""
        cdef int64_t floor = -(HOPELESS_LOSS // self.tiles)
        cdef int error = <int>(max(gain, floor) - max(predicted, floor))
        self.recent_errors += max(error, -error) - self.usual_error()
        self.adjust(move.before, move.tile, -error)
        self.adjust(move.after, move.tile, error)
        if move.other != move.tile:
            self.adjust(move.before, move.other, -error)
            self.adjust(move.after, move.other, error)

    cdef inline int *weight(
        self, const int *shown, int grouping, int tile, int other
    ) noexcept nogil:
        """Points at the weight of a pair of tiles."""
        cdef int first = self.first_weight[(grouping * self.tiles + tile) * self.tiles + other]
        cdef int row = shown[tile] & (FORECAST_FACES - 1)
        return self.weights + first + row * self.width + (shown[other] & (FORECAST_FACES - 1))

    cdef inline int64_t weigh(self, const int *shown, int tile) noexcept nogil:
        """Adds up the weights of all the pairs that a tile is in."""
        cdef int64_t total = 0
        cdef int grouping, other
        for grouping in range(self.groupings):
            for other in range(self.tiles):
                total += self.weight(shown, grouping, tile, other)[0]
        return total

    cdef void adjust(self, const int *shown, int tile, int change) noexcept nogil:
        """Changes the weights of all the pairs that a tile is in, as seen from either tile."""
        cdef int grouping, other
        for grouping in range(self.groupings):
            for other in range(self.tiles):
                self.weight(shown, grouping, tile, other)[0] += change
                self.weight(shown, grouping, other, tile)[0] += change
