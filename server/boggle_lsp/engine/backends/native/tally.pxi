# A growing hash table from keys to numbers.

cdef enum:
    FIRST_ROOM = 1024
    UNSET = -1  # the number of a new entry

cdef struct Entry:
    uint64_t key  # 0 in an empty slot
    int64_t number

cdef struct Tally:
    Entry *entries
    size_t size, room


cdef inline Entry *entry_for(const Tally *tally, uint64_t key) noexcept nogil:
    """Returns the entry with a key, or the empty slot where it belongs."""
    cdef size_t at = <size_t>(key * 0x9E3779B97F4A7C15ULL >> 32)
    while tally.entries[at & (tally.room - 1)].key not in (0, key):
        at += 1
    return tally.entries + (at & (tally.room - 1))


cdef int64_t *number_for(Tally *tally, uint64_t key) noexcept nogil:
    """Returns where the number of a key is kept until the next call, or NULL without memory."""
    cdef Tally grown
    cdef Entry *entry
    cdef size_t at
    if 2 * tally.size >= tally.room:
        grown = Tally(NULL, tally.size, max(2 * tally.room, <size_t>FIRST_ROOM))
        grown.entries = <Entry *>calloc(grown.room, sizeof(Entry))
        if grown.entries == NULL:
            return NULL
        for at in range(tally.room):
            if tally.entries[at].key:
                entry_for(&grown, tally.entries[at].key)[0] = tally.entries[at]
        free(tally.entries)
        tally[0] = grown
    entry = entry_for(tally, key)
    if not entry.key:
        entry[0] = Entry(key, UNSET)
        tally.size += 1
    return &entry.number
