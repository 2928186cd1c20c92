# The points of a path, by the formula in model/scoring.py, in whole numbers only.

cdef extern from "worklist.h" nogil:
    enum: WL_POINT

cdef int64_t MOST_POINTS = budgets.MOST_POINTS
cdef int64_t TOO_MANY = MOST_POINTS + 1  # stands for every larger number too

cdef struct Factor:
    int64_t whole, numerator, denominator

cdef struct Worth:
    int64_t by_length[LONGEST + 1]  # in the form of `wl_job.worth`
    const int64_t *letter_values
    const Factor *factors
    int factor_count
    bint has_letter_values, has_factor

cdef struct Gain:  # what some tiles of a path give
    int64_t tile_sum, word_multiplier


cdef int fill_worth(Worth *worth, int min_letters, scoring) except -1:
    """Reads an `EncodedScoring`, which the caller keeps alive."""
    cdef const int64_t *points = <const int64_t *>address_of(scoring.by_length)
    cdef int length
    for length in range(LONGEST + 1):
        worth.by_length[length] = points[length] * WL_POINT + 1 if length >= min_letters else 0
    worth.letter_values = <const int64_t *>address_of(scoring.letter_values)
    worth.factors = <const Factor *>address_of(scoring.factors)
    worth.factor_count = len(scoring.factors) // 3
    worth.has_letter_values = scoring.has_letter_values
    worth.has_factor = scoring.has_factor
    return 0


cdef inline bint follows_path(const Worth *worth, const Cells *cells) noexcept nogil:
    """Whether the tiles count towards a word's points. Otherwise only its length does."""
    return worth.has_factor and (worth.has_letter_values or cells.has_own_values)


cdef inline int64_t times(int64_t one, int64_t other) noexcept nogil:
    """Multiplies two numbers from 0 up, giving at most `TOO_MANY`."""
    if (one | other) >> 31 and other and one > TOO_MANY // other:
        return TOO_MANY
    return min(one * other, TOO_MANY)


cdef inline Gain with_tile(Gain gain, const Cells *cells, int tile, int64_t value) noexcept nogil:
    """Adds a tile, whose letters are worth `value`, to what a path has gained."""
    cdef Premium premium = Premium(NO_VALUE, 1, 1)
    if cells.premiums != NULL:
        premium = cells.premiums[tile]
    if premium.value != NO_VALUE:
        value = premium.value
    gain.tile_sum += value * premium.letter_multiplier
    gain.word_multiplier = times(gain.word_multiplier, premium.word_multiplier)
    return gain


cdef int64_t fraction_of(int64_t number, const Factor *factor) noexcept nogil:
    """Multiplies by the part of a factor below 1, rounding down. Nothing overflows on the way."""
    cdef int64_t quotient = 0, remainder = 0
    cdef int bit
    if not (number | factor.numerator) >> 31:
        return number * factor.numerator // factor.denominator
    for bit in range(53, -1, -1):
        remainder = 2 * remainder + (number >> bit & 1) * factor.numerator
        quotient = 2 * quotient + remainder // factor.denominator
        remainder %= factor.denominator
    return quotient


cdef inline int64_t length_points(const Worth *worth, int length) noexcept nogil:
    return <uint64_t>worth.by_length[length] // WL_POINT


cdef inline int64_t points_for(const Worth *worth, Gain gain, int length) noexcept nogil:
    """Returns the points of a word, or `TOO_MANY`."""
    cdef const Factor *factor = worth.factors + min(length, worth.factor_count) - 1
    cdef int64_t product = times(gain.tile_sum, gain.word_multiplier)
    cdef int64_t points = times(product, factor.whole) + length_points(worth, length)
    if factor.numerator:
        if product == TOO_MANY:
            return TOO_MANY
        points += fraction_of(product, factor)
    return min(points, TOO_MANY)
