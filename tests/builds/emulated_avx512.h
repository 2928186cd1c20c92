/* AVX-512 in portable C, so that the kernel's widest path is tested on any processor. */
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
