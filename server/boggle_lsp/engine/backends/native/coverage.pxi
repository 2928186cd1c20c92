# The tiles that no word uses. The work list finds them far sooner than counting each tile's words.

cdef class NativeCoverage(NativeScorer):
    """Finds unused tiles with a scorer's memory. Any number of threads may share it."""

    def unused_tiles(self, board, int64_t budget, cancel):
        """Returns the tiles that no path of any word crosses, blocks included."""
        cdef Graph graph = Graph(*board)
        cdef wl_board cells
        cdef wl_total total
        cdef bint is_plain = not graph.cells.needs_tile_search
        cdef int tile
        cancel.check()
        self.job.worth = &self.worth.by_length[0]
        self.job.wants_covered = True
        # The work list takes few steps, so it keeps the GIL, which guards the memory.
        if is_plain and to_work_list(&graph.cells, self.words.letters, &cells):
            if wl_score(self.instructions, &self.job, &cells, &total):
                return [tile for tile in range(graph.cells.tiles) if not total.covered >> tile & 1]
        use = tile_use(graph, self.trie, self.min_letters, budget, cancel)
        return [tile for tile in range(graph.cells.tiles) if not use[tile]]
