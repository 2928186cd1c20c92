# How a search ends, what it may spend, and a growing list for what it finds.

cdef enum:
    GO_ON = 0  # also: everything was searched
    ENOUGH = 1
    HALTED = -1  # out of budget, cancelled or out of memory; never "not found"
    LONGEST = 256
    STEPS_BETWEEN_SIGNALS = 1 << 24  # about a twentieth of a second

cdef struct Meter:
    int64_t left
    int64_t until_signals  # the steps before Python's signal handlers get their next turn
    const uint8_t *cancelled
    bint no_memory, too_many_points

cdef extern from *:
    """
    #define flag_is_set(flag) (*(const volatile uint8_t *)(flag))

    /* Runs Python's signal handlers. If one raises, its exception stays set. */
    static int signal_handler_raises(void) {
        PyGILState_STATE state = PyGILState_Ensure();
        int status = PyErr_CheckSignals();
        PyGILState_Release(state);
        return status < 0;
    }
    """
    bint flag_is_set(const uint8_t *flag) nogil
    bint signal_handler_raises() nogil

cdef uint8_t INTERRUPTED = 1  # the flag that a meter watches once a signal's handler has raised


cdef Meter start_meter(int64_t budget, cancel) except *:
    """Makes a meter that watches the flag of a `Cancel`, which the caller keeps alive."""
    cdef bytearray flag = cancel.flag
    return Meter(budget, STEPS_BETWEEN_SIGNALS, <const uint8_t *><char *>flag, False, False)


cdef inline bint is_stopped(Meter *meter, int64_t work) noexcept nogil:
    """Notes that some work was done, and returns whether it is cancelled, or Ctrl-C was pressed."""
    meter.until_signals -= work
    if meter.until_signals < 0:
        meter.until_signals = STEPS_BETWEEN_SIGNALS
        if not flag_is_set(meter.cancelled) and signal_handler_raises():
            meter.cancelled = &INTERRUPTED
    return flag_is_set(meter.cancelled)


cdef inline bint overspent(Meter *meter, int64_t work) noexcept nogil:
    """Charges some work, and returns whether the search must stop."""
    meter.left -= work
    return meter.left < 0 or is_stopped(meter, work)


cdef inline int64_t lend(Meter *meter, int64_t allowance) noexcept nogil:
    """Lowers the budget for one attempt. Returns what `settle` must give back."""
    cdef int64_t held = max(meter.left - allowance, 0)
    meter.left -= held
    return held


cdef inline bint settle(Meter *meter, int64_t held) noexcept nogil:
    """Ends an attempt. Returns whether another may follow."""
    meter.left += held
    return not (meter.no_memory or overspent(meter, 0))


cdef int out_of_memory(Meter *meter) noexcept nogil:
    """Halts a search because an allocation failed."""
    meter.no_memory = True
    return HALTED


cdef int raise_if_halted(int status, Meter *meter) except -1:
    """Raises the exception that says why a search halted, if it did."""
    if meter.cancelled == &INTERRUPTED:
        return -1  # the handler's exception is still set
    if status != HALTED:
        return 0
    if meter.no_memory:
        raise MemoryError
    if meter.too_many_points:
        raise TooManyPoints
    raise Cancelled() if flag_is_set(meter.cancelled) else SearchExhausted()


cdef void *allocate(size_t count, size_t size) except NULL:
    """Returns zeroed room for `count` items and one more, which the caller must free."""
    cdef void *memory = calloc(count + 1, size)
    if memory == NULL:
        raise MemoryError
    return memory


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
