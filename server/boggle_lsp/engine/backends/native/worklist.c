/* Recursion is slow here, because the processor mispredicts its branches. So a board is scored with
 * a work list: an entry is (trie node, used cells, moves left), and a step takes one move.
 * Entries are always written and the top advances by a flag, so no branch depends on the board.
 * Chunks come off the top, which keeps the list short. */
#include "worklist.h"

#include <string.h>

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_MSC_VER)
#include <cpuid.h>
#include <immintrin.h>
#define WL_VECTORS 1
#define TARGET(features) __attribute__((target(features)))
#endif

#if defined(__GNUC__)
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 4")
#define count_bits(x) __builtin_popcountll(x)
#define lowest_bit(x) __builtin_ctzll(x)
#else
#define INLINE static __inline
#define UNROLLED
INLINE int count_bits(uint64_t x) {
    x -= (x >> 1) & 0x5555555555555555u;
    x = (x & 0x3333333333333333u) + ((x >> 2) & 0x3333333333333333u);
    return (int)((((x + (x >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u) >> 56);
}
#define lowest_bit(x) count_bits(~(x) & ((x) - 1))
#endif

typedef struct {
    size_t top, found;
} progress;

#define PATH(i) (wide ? s->path.wide[i] : s->path.narrow[i])

/* Counts the words of the paths that were found, but for the repeats and the short ones. With
 * `lists`, it also hands their nodes over. */
INLINE void tally(const wl_job *job, size_t found, int wide, int lists, wl_total *total) {
    wl_scratch *s = job->scratch;
    uint8_t *seen = s->seen, mark = s->mark;
    const int64_t *worth = job->worth;
    uint32_t *listed = lists ? job->word_nodes + total->words : NULL;
    int64_t sum = 0;
    if (job->wants_covered)
        for (size_t i = 0; i < found; i++)
            total->covered |= worth[count_bits(PATH(i))] ? PATH(i) : 0;
    UNROLLED for (size_t i = 0; i < found; i++) {
        uint32_t node = s->word[i];
        int64_t gain = worth[count_bits(PATH(i))] & -(int64_t)(seen[node] != mark);
        seen[node] = mark;
        sum += gain;
        if (lists) *listed = node, listed += gain != 0;
    }
    total->score += sum / WL_POINT;
    total->words += sum % WL_POINT;
}

/* Takes the next chunk off the stack. Returns its size, or 0 at the end or without room. */
INLINE size_t take_chunk(const wl_job *job, progress *at, int wide, wl_total *total) {
    size_t size = at->top < WL_CHUNK ? at->top : WL_CHUNK;
    if (at->found + size > WL_WORDS) {
        tally(job, at->found, wide, job->word_nodes != NULL, total);
        at->found = 0;
        total->paths = -1;
    }
    total->steps += (int64_t)size;
    if (at->top + size > WL_STACK || total->steps > job->max_steps) return 0;
    at->top -= size;
    return size;
}

/* Counts the last words. Returns whether the whole board was searched. */
INLINE int finish(const wl_job *job, progress *at, int wide, wl_total *total) {
    if (job->word_nodes) {
        tally(job, at->found, wide, 1, total);
    } else {
        tally(job, at->found, wide, 0, total);
    }
    if (total->paths == 0) total->paths = (int)at->found;
    total->is_wide = wide;
    return at->top == 0;
}

/* Returns the cells that start a tile and whose letter starts a word. */
INLINE uint64_t first_moves(const wl_job *job, const wl_board *board) {
    uint64_t moves = 0;
    for (int c = 0; c < board->cells; c++)
        moves |= (uint64_t)(job->trie->mask >> board->letter[c] & 1) << c;
    return moves & board->starts;
}

/* Runs the work list one entry at a time, which suits any processor and up to 64 cells. */
INLINE int scalar(const wl_job *job, const wl_board *board, wl_total *total) {
    wl_scratch *s = job->scratch;
    const wl_node *trie = job->trie;
    wl_entry *stack = s->stack.entries, children[WL_CHUNK + 1];
    uint64_t showing[32] = {0},
             table[4][256]; /* a byte of a letter mask -> the cells with those letters */
    for (int c = 0; c < board->cells; c++) showing[board->letter[c]] |= (uint64_t)1 << c;
    for (int part = 0; part < 4; part++) {
        table[part][0] = 0;
        for (int bit = 0; bit < 8; bit++)
            for (int i = 0; i < 1 << bit; i++)
                table[part][(1 << bit) + i] = table[part][i] | showing[part * 8 + bit];
    }
    stack[0] = (wl_entry){trie->mask, trie->first, 0, first_moves(job, board)};
    progress at = {stack[0].moves != 0, 0};
    for (size_t size; (size = take_chunk(job, &at, 1, total)) != 0;) {
        wl_entry *rest = stack + at.top, *child = children;
        size_t found = at.found;
        for (const wl_entry *next = rest, *end = rest + size; next < end; next++) {
            wl_entry entry = *next;
            int cell = lowest_bit(entry.moves);
            uint32_t index =
                entry.first + (uint32_t)count_bits(entry.mask & ((1u << board->letter[cell]) - 1));
            uint32_t mask = trie[index].mask;
            uint64_t used = entry.used | (uint64_t)1 << cell;
            uint64_t moves = board->next[cell] & ~used &
                             (table[0][mask & 255] | table[1][mask >> 8 & 255] |
                              table[2][mask >> 16 & 255] | table[3][mask >> 24]);
            entry.moves &= entry.moves - 1;
            *rest = entry;
            rest += entry.moves != 0;
            *child = (wl_entry){mask, trie[index].first, used, moves};
            child += moves != 0;
            s->word[found] = index;
            s->path.wide[found] = used;
            found += mask >> 31 & board->ends >> cell;
        }
        memcpy(rest, children, (size_t)(child - children) * sizeof *child);
        at.top = (size_t)(rest - stack) + (size_t)(child - children);
        at.found = found;
    }
    return finish(job, &at, 1, total);
}

#ifdef WL_VECTORS
#include "lanes.h"

TARGET("popcnt")
static int scalar_popcnt(const wl_job *job, const wl_board *board, wl_total *total) {
    return scalar(job, board, total);
}

/* The bits of XCR0 which say that the operating system saves the AVX registers. */
#define AVX_STATE 0x06u
#define HAS(bits, wanted) (((bits) & (wanted)) == (wanted))

/* Asks the processor itself. __builtin_cpu_supports needs a library that zig's clang lacks. */
static int best_instructions(void) {
    unsigned eax, ebx, ecx, edx, saved;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !HAS(ecx, bit_POPCNT)) return WL_SCALAR;
    if (!HAS(ecx, bit_OSXSAVE | bit_AVX)) return WL_POPCNT;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    if (!__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) return WL_POPCNT;
    return HAS(saved, AVX_STATE) && HAS(ebx, bit_AVX2) ? WL_AVX2 : WL_POPCNT;
}
#endif

int wl_prepare(void) {
#ifdef WL_VECTORS
    prepare_packing();
    return best_instructions();
#else
    return WL_SCALAR;
#endif
}

int wl_score(int instructions, const wl_job *job, const wl_board *board, wl_total *total) {
    wl_scratch *s = job->scratch;
    if (++s->mark == 0) {
        memset(s->seen, 0, s->nodes);
        s->mark = 1;
    }
    *total = (wl_total){0};
#ifdef WL_VECTORS
    if (instructions == WL_AVX2 && board->cells <= 32) return avx2(job, board, total);
    if (instructions != WL_SCALAR) return scalar_popcnt(job, board, total);
#endif
    (void)instructions;
    return scalar(job, board, total);
}
