# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: initializedcheck=False
"""The compiled backend: one extension module, in parts. Every search releases the GIL.

It keeps to the limited API of Python 3.11, so that one wheel serves every later Python. Its
portable path avoids what Microsoft's compiler lacks.
"""

from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.bytes cimport PyBytes_AsString, PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport PyObject
from cpython.unicode cimport PyUnicode_AsUTF8AndSize, PyUnicode_DecodeUTF8
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc, qsort, realloc
from libc.string cimport memcpy, memset, strcmp

from functools import partial

from boggle_lsp.engine import budget as budgets
from boggle_lsp.engine.backends import encoded
from boggle_lsp.engine.budget import Cancelled, SearchExhausted, TooManyPoints
from boggle_lsp.engine.model.scoring import Solution, Totals
from boggle_lsp.engine.trie import TrieLayout

include "memory.pxi"
include "meter.pxi"
include "trie.pxi"
include "graph.pxi"
include "points.pxi"
include "tally.pxi"
include "found.pxi"
include "trie_search.pxi"
include "tiles.pxi"
include "prune.pxi"
include "find.pxi"
include "solve.pxi"
include "score.pxi"
include "dice.pxi"
include "forecast.pxi"
include "anneal.pxi"
include "simulate.pxi"

# The instruction sets that this processor runs, in the order of their numbers in worklist.h.
INSTRUCTION_SETS = ("scalar", "popcnt", "avx2")[: wl_prepare() + 1]


class NativeBackend:
    """Runs the searches compiled, with one instruction set. `Backend` explains the methods."""

    fallback_reason = None
    lay_out_trie = staticmethod(lay_out_trie)
    word_ends = staticmethod(word_ends)
    path_finder = NativePathFinder
    solve = staticmethod(solve)
    tile_use = staticmethod(tile_use)

    def __init__(self, instruction_set):
        instructions = INSTRUCTION_SETS.index(instruction_set)
        self.description = f"compiled kernel, {instruction_set}"
        self.scorer = partial(NativeScorer, instructions)
        self.simulator = partial(NativeSimulator, instructions)
        self.annealer = partial(NativeAnnealer, instructions)
