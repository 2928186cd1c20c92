# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""One extension module, in parts. Every search runs with the GIL released."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc, realloc
from libc.string cimport memcpy, memset

from boggle_lsp.engine.budget import Cancelled, SearchExhausted

include "meter.pxi"
include "trie.pxi"
include "graph.pxi"
include "prune.pxi"
include "find.pxi"
include "solve.pxi"
include "score.pxi"
include "anneal.pxi"
