/* The work list in vector registers, for boards of up to 32 cells. Part of worklist.c.
 * Eight entries go at once with AVX2, or sixteen with AVX-512. The choice is made at run time. */

/* Puts the root of the trie on an empty work list, once for each first move. A single entry would
 * give up one move a chunk, and short chunks leave lanes idle. */
INLINE progress start_lanes(const wl_job *job, const wl_board *board) {
    wl_scratch *s = job->scratch;
    size_t top = 0;
    for (uint32_t moves = (uint32_t)first_moves(job, board); moves; moves &= moves - 1, top++) {
        s->stack.lanes.mask[top] = job->trie->mask;
        s->stack.lanes.first[top] = job->trie->first;
        s->stack.lanes.used[top] = 0;
        s->stack.lanes.moves[top] = moves & (0 - moves);
    }
    return (progress){.top = top};
}

#define BIT_COUNTS _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)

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
    progress at = start_lanes(job, board);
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

#define W(op) _mm512_##op
/* Compressing in a register and then storing is far quicker on AMD than a compressing store. */
#define APPEND(to, chosen, v) W(storeu_si512)(to, W(maskz_compress_epi32)(chosen, v))

/* Runs the work list sixteen entries at a time, in the same three passes. With gathers it would be
 * slower than `avx2` on AMD's Zen 4. */
TARGET("avx512f,avx512bw,popcnt")
static int avx512(const wl_job *job, const wl_board *board, wl_total *total) {
    wl_scratch *s = job->scratch;
    const wl_node *trie = job->trie;
    uint32_t *masks = s->stack.lanes.mask, *firsts = s->stack.lanes.first;
    uint32_t *useds = s->stack.lanes.used, *moveses = s->stack.lanes.moves;
    uint32_t showing[32] = {0}, lower[32] = {0}, next[32] = {0};
    struct {
        uint32_t index[WL_CHUNK], cell[WL_CHUNK], used[WL_CHUNK];
        wl_node node[WL_CHUNK];
    } child;
    for (int c = 0; c < board->cells; c++) {
        showing[board->letter[c]] |= 1u << c;
        lower[c] = (1u << board->letter[c]) - 1;
        next[c] = (uint32_t)board->next[c];
    }
    const __m512i zero = W(setzero_si512)(), nibble = W(set1_epi8)(15),
                  counts = W(broadcast_i32x4)(BIT_COUNTS);
    const __m512i ends = W(set1_epi32)((int)board->ends);
    const __m512i even = W(set_epi32)(30, 28, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0),
                  odd = W(add_epi32)(even, W(set1_epi32)(1));
    __m512i table[8]; /* a nibble of a letter mask -> the cells with those letters */
    for (int part = 0; part < 8; part++) {
        static const uint16_t lanes_with_bit[4] = {0xaaaa, 0xcccc, 0xf0f0, 0xff00};
        table[part] = zero;
        for (int bit = 0; bit < 4; bit++)
            table[part] = W(mask_or_epi32)(table[part], lanes_with_bit[bit], table[part],
                                           W(set1_epi32)((int)showing[part * 4 + bit]));
    }
    progress at = start_lanes(job, board);
    for (size_t size; (size = take_chunk(job, &at, 0, total)) != 0;) {
        size_t base = at.top, top = base, found = at.found;
        /* The lanes past the end have no move, and lead to the root, which is safe to read. */
        W(storeu_si512)(masks + base + size, zero), W(storeu_si512)(firsts + base + size, zero),
            W(storeu_si512)(moveses + base + size, zero);
        for (size_t i = 0; i < size; i += 16) {
            __m512i mask = W(loadu_si512)(masks + base + i),
                    first = W(loadu_si512)(firsts + base + i);
            __m512i used = W(loadu_si512)(useds + base + i),
                    moves = W(loadu_si512)(moveses + base + i);
            __m512i move = W(and_si512)(moves, W(sub_epi32)(zero, moves)),
                    rest = W(xor_si512)(moves, move);
            __mmask16 chosen = W(test_epi32_mask)(rest, rest);
            APPEND(masks + top, chosen, mask), APPEND(firsts + top, chosen, first);
            APPEND(useds + top, chosen, used), APPEND(moveses + top, chosen, rest);
            top += (size_t)count_bits(chosen);
            __m512i exponent = W(srli_epi32)(W(castps_si512)(W(cvtepi32_ps)(move)), 23);
            __m512i cell =
                W(and_si512)(W(sub_epi32)(exponent, W(set1_epi32)(127)), W(set1_epi32)(31));
            __m512i below = W(and_si512)(mask, W(permutex2var_epi32)(W(loadu_si512)(lower), cell,
                                                                     W(loadu_si512)(lower + 16)));
            __m512i rank =
                W(add_epi8)(W(shuffle_epi8)(counts, W(and_si512)(below, nibble)),
                            W(shuffle_epi8)(counts, W(and_si512)(W(srli_epi32)(below, 4), nibble)));
            rank = W(madd_epi16)(W(maddubs_epi16)(rank, W(set1_epi8)(1)), W(set1_epi16)(1));
            W(storeu_si512)(child.index + i, W(add_epi32)(first, rank));
            W(storeu_si512)(child.used + i, W(or_si512)(used, move));
            W(storeu_si512)(child.cell + i, cell);
        }
        for (size_t i = 0; i < size; i += 4)
            UNROLLED for (size_t lane = i; lane < i + 4; lane++)
                child.node[lane] = trie[child.index[lane]];
        for (size_t i = 0; i < size; i += 16) {
            __mmask16 real = (__mmask16)(size - i < 16 ? (1u << (size - i)) - 1 : 0xffff);
            __m512i index = W(loadu_si512)(child.index + i), cell = W(loadu_si512)(child.cell + i);
            __m512i used = W(loadu_si512)(child.used + i), fits = zero;
            __m512i some = W(loadu_si512)(child.node + i),
                    others = W(loadu_si512)(child.node + i + 8);
            __m512i mask = W(maskz_permutex2var_epi32)(real, some, even, others), rest = mask;
            for (int part = 0; part < 8; part++, rest = W(srli_epi32)(rest, 4))
                fits = W(or_si512)(fits, W(permutexvar_epi32)(rest, table[part]));
            __m512i near =
                W(permutex2var_epi32)(W(loadu_si512)(next), cell, W(loadu_si512)(next + 16));
            __m512i moves = W(andnot_si512)(used, W(and_si512)(near, fits));
            __mmask16 chosen = W(test_epi32_mask)(moves, moves);
            APPEND(firsts + top, chosen, W(permutex2var_epi32)(some, odd, others));
            APPEND(masks + top, chosen, mask), APPEND(useds + top, chosen, used),
                APPEND(moveses + top, chosen, moves);
            top += (size_t)count_bits(chosen);
            chosen = W(test_epi32_mask)(W(srli_epi32)(mask, 31), W(srlv_epi32)(ends, cell));
            APPEND(s->word + found, chosen, index), APPEND(s->path.narrow + found, chosen, used);
            found += (size_t)count_bits(chosen);
        }
        at.top = top;
        at.found = found;
    }
    return finish(job, &at, 0, total);
}
