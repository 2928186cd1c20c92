/* The work list in AVX2 registers, eight entries at once, for boards of up to 32 cells.
 * Part of worklist.c. */

/* AVX2 has no compress, so a table gives the permutation that packs the chosen lanes. */
static uint32_t packing[256][8];

static void prepare_packing(void) {
    for (int chosen = 0; chosen < 256; chosen++)
        for (int lane = 0, count = 0; lane < 8; lane++)
            if (chosen >> lane & 1) packing[chosen][count++] = (uint32_t)lane;
}

#define V(op) _mm256_##op
#define LOAD(from) V(loadu_si256)((const __m256i *)(from))
#define STORE(to, v) V(storeu_si256)((__m256i *)(to), v)
#define PACK(to, v) STORE(to, V(permutevar8x32_epi32)(v, order))
#define SIGNS(v) V(movemask_ps)(V(castsi256_ps)(v))
#define NONZERO(v) (255 ^ SIGNS(V(cmpeq_epi32)(v, zero)))
#define TWICE(bytes) V(broadcastsi128_si256)(_mm_loadu_si128((const __m128i *)(bytes)))
#define BIT_COUNTS _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)
#define EVEN_LANES 0x88
#define ODD_LANES 0xdd

/* Fills a register with a node. With the integer form, gcc 12 makes the caller a tenth slower. */
TARGET("avx2") INLINE __m256i four_copies(const wl_node *node) {
    return V(castpd_si256)(V(broadcast_sd)((const double *)node));
}

/* Puts four nodes side by side, from registers that `four_copies` filled. */
TARGET("avx2") INLINE __m256 one_of_each(__m256i a, __m256i b, __m256i c, __m256i d) {
    __m256i low = V(blend_epi32)(a, b, 0x0c), high = V(blend_epi32)(c, d, 0xc0);
    return V(castsi256_ps)(V(blend_epi32)(low, high, 0xf0));
}

/* Runs the work list eight entries at a time, in three passes over each chunk: take the moves, read
 * the children's nodes, and keep what goes on. Gathers are slow on many AVX2 processors, so the
 * nodes are read one by one. */
TARGET("avx2,popcnt") static int avx2(const wl_job *job, const wl_board *board, wl_total *total) {
    wl_scratch *s = job->scratch;
    const wl_node *trie = job->trie;
    uint32_t *masks = s->stack.lanes.mask, *firsts = s->stack.lanes.first;
    uint32_t *useds = s->stack.lanes.used, *moveses = s->stack.lanes.moves;
    struct {
        uint32_t index[WL_CHUNK + 8], cell[WL_CHUNK + 8], used[WL_CHUNK + 8];
        uint32_t mask[WL_CHUNK + 8], first[WL_CHUNK + 8], moves[WL_CHUNK + 8];
    } child;
    const __m256i zero = V(setzero_si256)(), five_bits = V(set1_epi32)(31),
                  nibble = V(set1_epi8)(15);
    const __m256i counts = V(broadcastsi128_si256)(BIT_COUNTS),
                  ends = V(set1_epi32)((int)board->ends);
    const __m256i low_letters = TWICE(board->letter), high_letters = TWICE(board->letter + 16);
    /* For each cell, the byte and the bit of a node's mask that stand for its letter. */
    const __m256i byte_of = V(and_si256)(V(srli_epi16)(LOAD(board->letter), 3), V(set1_epi8)(3));
    const __m256i bit_of = V(shuffle_epi8)(V(set1_epi64x)((long long)0x8040201008040201u),
                                           V(and_si256)(LOAD(board->letter), V(set1_epi8)(7)));
    /* The root goes on the list once for each first move. A single entry would give up one move a
     * chunk, and short chunks leave lanes idle. */
    progress at = {0};
    for (uint32_t moves = (uint32_t)first_moves(job, board); moves; moves &= moves - 1, at.top++) {
        masks[at.top] = trie->mask;
        firsts[at.top] = trie->first;
        useds[at.top] = 0;
        moveses[at.top] = moves & (0 - moves);
    }
    for (size_t size; (size = take_chunk(job, &at, 0, total)) != 0;) {
        size_t base = at.top, top = base, found = at.found;
        /* The lanes past the end have no move, and lead to the root, which is safe to read. */
        STORE(masks + base + size, zero), STORE(firsts + base + size, zero),
            STORE(moveses + base + size, zero);
        for (size_t i = 0; i < size; i += 8) {
            __m256i mask = LOAD(masks + base + i), first = LOAD(firsts + base + i);
            __m256i used = LOAD(useds + base + i), moves = LOAD(moveses + base + i);
            __m256i move = V(and_si256)(moves, V(sub_epi32)(zero, moves)),
                    rest = V(xor_si256)(moves, move);
            int chosen = NONZERO(rest);
            __m256i order = LOAD(packing[chosen]);
            PACK(masks + top, mask), PACK(firsts + top, first), PACK(useds + top, used),
                PACK(moveses + top, rest);
            top += (size_t)count_bits((unsigned)chosen);
            /* A lone bit's place is the exponent of its value as a float. */
            __m256i exponent = V(srli_epi32)(V(castps_si256)(V(cvtepi32_ps)(move)), 23);
            __m256i cell = V(and_si256)(V(sub_epi32)(exponent, V(set1_epi32)(127)), five_bits);
            __m256i letter =
                V(and_si256)(five_bits, V(blendv_epi8)(V(shuffle_epi8)(low_letters, cell),
                                                       V(shuffle_epi8)(high_letters, cell),
                                                       V(slli_epi32)(cell, 3)));
            __m256i below = V(andnot_si256)(V(sllv_epi32)(V(set1_epi32)(-1), letter), mask);
            __m256i rank =
                V(add_epi8)(V(shuffle_epi8)(counts, V(and_si256)(below, nibble)),
                            V(shuffle_epi8)(counts, V(and_si256)(V(srli_epi32)(below, 4), nibble)));
            rank = V(madd_epi16)(V(maddubs_epi16)(rank, V(set1_epi8)(1)), V(set1_epi16)(1));
            STORE(child.index + i, V(add_epi32)(first, rank));
            STORE(child.used + i, V(or_si256)(used, move));
            STORE(child.cell + i, cell);
        }
        for (size_t i = 0; i < size; i += 8) {
            __m256i node[8];
            for (size_t lane = 0; lane < 8; lane++) {
                node[lane] = four_copies(trie + child.index[i + lane]);
                __m256i shown = V(and_si256)(V(shuffle_epi8)(node[lane], byte_of), bit_of);
                uint32_t fits = (uint32_t)V(movemask_epi8)(V(cmpeq_epi8)(shown, bit_of));
                child.moves[i + lane] = (uint32_t)board->next[child.cell[i + lane]] & fits;
            }
            __m256 some = one_of_each(node[0], node[1], node[4], node[5]);
            __m256 others = one_of_each(node[2], node[3], node[6], node[7]);
            STORE(child.mask + i, V(castps_si256)(V(shuffle_ps)(some, others, EVEN_LANES)));
            STORE(child.first + i, V(castps_si256)(V(shuffle_ps)(some, others, ODD_LANES)));
        }
        STORE(child.mask + size, zero), STORE(child.first + size, zero),
            STORE(child.moves + size, zero);
        for (size_t i = 0; i < size; i += 8) {
            __m256i mask = LOAD(child.mask + i), used = LOAD(child.used + i);
            __m256i moves = V(andnot_si256)(used, LOAD(child.moves + i));
            int chosen = NONZERO(moves);
            __m256i order = LOAD(packing[chosen]);
            PACK(masks + top, mask), PACK(firsts + top, LOAD(child.first + i));
            PACK(useds + top, used), PACK(moveses + top, moves);
            top += (size_t)count_bits((unsigned)chosen);
            chosen = SIGNS(
                V(and_si256)(mask, V(slli_epi32)(V(srlv_epi32)(ends, LOAD(child.cell + i)), 31)));
            order = LOAD(packing[chosen]);
            PACK(s->word + found, LOAD(child.index + i)), PACK(s->path.narrow + found, used);
            found += (size_t)count_bits((unsigned)chosen);
        }
        at.top = top;
        at.found = found;
    }
    return finish(job, &at, 0, total);
}
