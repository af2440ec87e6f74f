#include "kernels/sets.h"

#if defined(__x86_64__)
#include "kernels/x86_changes.h"
#include "kernels/x86_wide.h"

static inline void block_sums(const uint8_t *activations, int groups, const WeightGroup *weights,
                              const int32_t *biases, int32_t *sums) {
    __m512i totals[2];
    for (int i = 0; i < 2; i++)
        totals[i] = _mm512_loadu_si512((const __m512i *)biases + i);
    for (int group = 0; group < groups; group++, activations += GROUP_INPUTS) {
        __m512i inputs = _mm512_set1_epi32(four_bytes(activations));
        for (int i = 0; i < 2; i++) {
            __m512i pairs = _mm512_maddubs_epi16(inputs, ((const __m512i *)&weights[group])[i]);
            totals[i] = _mm512_add_epi32(totals[i], _mm512_madd_epi16(pairs, _mm512_set1_epi16(1)));
        }
    }
    for (int i = 0; i < 2; i++)
        _mm512_storeu_si512((__m512i *)sums + i, totals[i]);
}

#include "kernels/flood_body.h"
#include "kernels/net_body.h"
#include "kernels/ways_body.h"

const Kernels kernels_avx512 = KERNELS_NAMED("avx512");
#endif
