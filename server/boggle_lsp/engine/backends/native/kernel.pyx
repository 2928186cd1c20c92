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

from boggle_lsp.engine import budget as budgets
from boggle_lsp.engine.backends import encoded
from boggle_lsp.engine.budget import Cancelled, SearchExhausted, TooManyPoints
from boggle_lsp.engine.model.scoring import Solution, Totals
from boggle_lsp.engine.trie import TrieLayout

include "meter.pxi"
include "trie.pxi"
include "graph.pxi"
include "points.pxi"
include "tally.pxi"
include "found.pxi"
include "tiles.pxi"
include "prune.pxi"
include "find.pxi"
include "solve.pxi"
include "score.pxi"
include "forecast.pxi"
include "anneal.pxi"
include "simulate.pxi"

# The instruction sets that this processor runs, in the order of their numbers in worklist.h.
INSTRUCTION_SETS = ("scalar", "popcnt", "avx2")[: wl_prepare() + 1]


cdef class NativeBackend:
    """Runs the searches compiled, with one instruction set. `Backend` explains the methods."""

    cdef int instructions
    cdef readonly str description
    fallback_reason = None

    def __cinit__(self, str instruction_set):
        self.instructions = INSTRUCTION_SETS.index(instruction_set)
        self.description = f"compiled kernel, {instruction_set}"

    def lay_out_trie(self, str coded):
        return lay_out_trie(coded)

    def word_ends(self, trie, spellings):
        return word_ends(trie, spellings)

    def path_finder(self, board, dict codes):
        return NativePathFinder(Graph(*board), codes)

    def solve(self, board, trie, int min_letters, by_length, int64_t budget, cancel):
        return words_by_length(Graph(*board), trie, min_letters, by_length, budget, cancel)

    def solve_by_path(self, board, trie, int min_letters, scoring, int64_t budget, cancel):
        return scored_words(Graph(*board), trie, min_letters, scoring, budget, cancel)

    def tile_use(self, board, trie, int min_letters, int64_t budget, cancel, *, starts=False):
        return tile_use(Graph(*board), trie, min_letters, budget, cancel, 1 if starts else LONGEST)

    def scorer(self, trie, int min_letters, scoring, int64_t budget):
        return NativeScorer(self.instructions, trie, min_letters, scoring, budget)

    def simulator(self, game, bint counts_words):
        return NativeSimulator(self.instructions, game, counts_words)

    def annealer(self, constraints):
        return NativeAnnealer(self.instructions, constraints)
