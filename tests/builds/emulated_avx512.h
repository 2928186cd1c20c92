/* AVX-512 in portable C, so that the kernel's widest path is tested on any processor. */
#include <string.h>

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

/* What Debian's SIMDe lacks, or names wrongly. */
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16
#define __mmask16 simde__mmask16

#undef _mm512_cvtepi32_ps
#define _mm512_cvtepi32_ps emulated_cvtepi32_ps
static inline simde__m512 emulated_cvtepi32_ps(simde__m512i from) {
    int32_t whole[16];
    float real[16];
    simde_mm512_storeu_si512(whole, from);
    for (int lane = 0; lane < 16; lane++) real[lane] = (float)whole[lane];
    return simde_mm512_loadu_ps(real);
}

#undef _mm512_mask_i32gather_epi32
#define _mm512_mask_i32gather_epi32 emulated_gather
static inline simde__m512i emulated_gather(simde__m512i otherwise, simde__mmask16 chosen, simde__m512i index,
                                           const void *base, int scale) {
    int32_t lanes[16], at[16];
    simde_mm512_storeu_si512(lanes, otherwise);
    simde_mm512_storeu_si512(at, index);
    for (int lane = 0; lane < 16; lane++)
        if (chosen >> lane & 1) memcpy(&lanes[lane], (const char *)base + (int64_t)at[lane] * scale, 4);
    return simde_mm512_loadu_si512(lanes);
}
