# Memory that frees itself, views of Python's arrays, and a growing list.

cdef enum:
    BLOCK_HEADER = 16  # room for an address, which leaves the rest of a block aligned


cdef class Owner:
    """Allocates memory that lasts as long as it does."""

    cdef void **newest  # each block starts with the address of the one before it

    cdef void *allocate(self, size_t count, size_t size) except NULL:
        """Returns zeroed room for `count` items and one more."""
        cdef void **block = <void **>calloc(1, BLOCK_HEADER + (count + 1) * size)
        if block == NULL:
            raise MemoryError
        block[0] = self.newest
        self.newest = block
        return <char *>block + BLOCK_HEADER

    cdef int *copy_numbers(self, numbers) except NULL:
        cdef int *copy = <int *>self.allocate(len(numbers), sizeof(int))
        for at, number in enumerate(numbers):
            copy[at] = number
        return copy

    def __dealloc__(self):
        cdef void **block
        while self.newest != NULL:
            block = self.newest
            self.newest = <void **>block[0]
            free(block)


cdef const void *address_of(array) except NULL:
    """Points at the items of an array or a view, which the caller keeps alive and unchanged."""
    cdef Py_buffer view
    PyObject_GetBuffer(array, &view, PyBUF_SIMPLE)
    cdef const void *items = view.buf
    PyBuffer_Release(&view)
    return items


cdef struct Numbers:
    int *items
    size_t size, room


cdef bint append_run(Numbers *numbers, const int *items, int count) noexcept nogil:
    """Appends a count and then that many items. Returns False without memory."""
    cdef size_t room = 2 * (numbers.size + count + 1)
    cdef int *grown
    if numbers.size + count + 1 > numbers.room:
        grown = <int *>realloc(numbers.items, room * sizeof(int))
        if grown == NULL:
            return False
        numbers.items = grown
        numbers.room = room
    numbers.items[numbers.size] = count
    memcpy(numbers.items + numbers.size + 1, items, count * sizeof(int))
    numbers.size += count + 1
    return True
