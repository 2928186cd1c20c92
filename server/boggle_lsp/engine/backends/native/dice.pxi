# Dice, and the random numbers of `engine/seeded_random.py`.

cdef struct Die:
    const int *faces
    int count


cdef inline uint32_t draw(uint64_t *state, uint32_t bound) noexcept nogil:
    """Draws a number below `bound`, exactly as `SeededRandom.below` does."""
    state[0] = state[0] * 6364136223846793005ULL + 1442695040888963407ULL
    return <uint32_t>((state[0] >> 32) * bound >> 32)


cdef inline uint64_t scrambled(uint64_t number) noexcept nogil:
    """Returns an output of SplitMix64, as `seeded_random.py` does."""
    cdef uint64_t bits = (number + 1) * 0x9E3779B97F4A7C15ULL
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31


cdef inline int roll_die(uint64_t *state, Die die) noexcept nogil:
    """Returns the face on a random side."""
    return die.faces[draw(state, die.count)]


cdef Die *copy_dice(dice, Owner owner) except NULL:
    """Copies the sides of each die into memory that lasts as long as `owner`."""
    cdef Die *copy = <Die *>owner.allocate(len(dice), sizeof(Die))
    for at, sides in enumerate(dice):
        copy[at] = Die(owner.copy_numbers(sides), len(sides))
    return copy
