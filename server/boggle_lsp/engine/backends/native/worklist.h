/* Scores a board of up to 64 cells without recursion. worklist.c says how. */
#ifndef BOGGLE_WORKLIST_H
#define BOGGLE_WORKLIST_H

#include <stddef.h>
#include <stdint.h>

#define WL_CELLS 64
#define WL_LETTERS 31 /* bit 31 of a node's mask says that a word ends there */
#define WL_CHUNK 256
#define WL_STACK 8192
#define WL_WORDS 32768
#define WL_POINT (1 << 20) /* above WL_WORDS, so one sum holds both the score and the count */
#define WL_PAD 8 /* vector stores may run this far past the end of a list */

enum { WL_SCALAR, WL_POPCNT, WL_AVX2 };

typedef struct {
    uint32_t mask, first;
} wl_node;

/* A cell is one letter of a tile. Cells that match nothing are left out of `next` and `starts`. */
typedef struct {
    int cells;
    uint8_t letter[WL_CELLS];
    uint64_t next[WL_CELLS];
    uint64_t starts, ends;
} wl_board;

typedef struct {
    int64_t score, words;
    uint64_t covered; /* the cells on some path of some word, if wanted */
    int64_t steps;
    /* The number of paths that spell a word of any length, or -1 if they were too many to keep.
     * Until the next board, `wl_scratch.word` has their nodes, and `wl_path` gives their cells. */
    int paths;
    int is_wide; /* which half of `wl_scratch.path` holds them */
} wl_total;

/* An entry is a trie node, the cells used to reach it, and the moves still to try from it. */
typedef struct {
    uint32_t mask, first;
    uint64_t used, moves;
} wl_entry;

/* This is one thread's memory. It starts as zeros, and so does `seen`. */
typedef struct {
    /* For each of the trie's nodes, the mark of the last board that had its word. Each board gets a
     * new mark, so `seen` is cleared only when the marks run out. */
    uint8_t *seen, mark;
    size_t nodes;
    uint32_t word[WL_WORDS + WL_PAD];
    union {
        uint32_t narrow[WL_WORDS + WL_PAD];
        uint64_t wide[WL_WORDS + WL_PAD];
    } path;
    union {
        wl_entry entries[WL_STACK + WL_PAD];
        struct {
            uint32_t mask[WL_STACK + WL_PAD], first[WL_STACK + WL_PAD];
            uint32_t used[WL_STACK + WL_PAD], moves[WL_STACK + WL_PAD];
        } lanes;
    } stack;
} wl_scratch;

/* A job is what stays the same from one board to the next. */
typedef struct {
    const wl_node *trie;
    /* By length: WL_POINT times the points, plus 1; or 0 where that length is too short. */
    const int64_t *worth;
    int wants_covered;
    uint32_t *word_nodes; /* optional: gets the node of each word that is counted */
    int64_t max_steps;
    wl_scratch *scratch;
} wl_job;

/* Call once. Returns the best instruction set that this processor runs; all lower ones run too. */
int wl_prepare(void);

/* Adds up the words of a board. Returns 0, with `total` meaningless, if the steps or a list ran
 * out. */
int wl_score(int instructions, const wl_job *job, const wl_board *board, wl_total *total);

/* Returns the cells of one of the paths that `wl_score` has left, as a bit set. */
static __inline uint64_t wl_path(const wl_scratch *s, const wl_total *total, int number) {
    return total->is_wide ? s->path.wide[number] : s->path.narrow[number];
}

#endif
