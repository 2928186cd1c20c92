# How a search ends, and what it may spend.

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
