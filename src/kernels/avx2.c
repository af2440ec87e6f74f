#include "kernels/sets.h"

#if defined(__x86_64__)
#include "kernels/x86_changes.h"
#include "kernels/x86_lane.h"

#define WIDE_LANES 2
#define VECTOR_BYTES 32

typedef uint64_t Wide __attribute__((vector_size(32)));

static inline Wide wide_nearer(Wide cells) {
    return (Wide)_mm256_srli_si256((__m256i)cells, 2);
}

static inline Wide wide_further(Wide cells) {
    return (Wide)_mm256_slli_si256((__m256i)cells, 2);
}

static inline bool wide_is_empty(Wide cells) {
    return _mm256_testz_si256((__m256i)cells, (__m256i)cells);
}

static inline Wide wide_join(const Lane lanes[WIDE_LANES]) {
    return (Wide)_mm256_set_m128i((__m128i)lanes[1], (__m128i)lanes[0]);
}

static inline void block_sums(const uint8_t *activations, int groups, const WeightGroup *weights,
                              const int32_t *biases, int32_t *sums) {
    __m256i totals[4];
    for (int i = 0; i < 4; i++)
        totals[i] = _mm256_loadu_si256((const __m256i *)biases + i);
    for (int group = 0; group < groups; group++, activations += GROUP_INPUTS) {
        __m256i inputs = _mm256_set1_epi32(four_bytes(activations));
        for (int i = 0; i < 4; i++) {
            __m256i pairs = _mm256_maddubs_epi16(inputs, ((const __m256i *)&weights[group])[i]);
            totals[i] = _mm256_add_epi32(totals[i], _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
    }
    for (int i = 0; i < 4; i++)
        _mm256_storeu_si256((__m256i *)sums + i, totals[i]);
}

#define HAS_ACTIVATE

static inline __m256i products(const Accumulator *sums, int vector) {
    const __m256i *halves = (const __m256i *)sums + vector;
    __m256i one = _mm256_set1_epi16(SUM_ONE);
    __m256i first = _mm256_max_epi16(_mm256_min_epi16(halves[0], one), _mm256_setzero_si256());
    // A negative second half makes a negative product, which the packing clips.
    __m256i second = _mm256_min_epi16(halves[NET_PRODUCTS / 16], one);
    return _mm256_mulhi_epi16(_mm256_slli_epi16(first, 16 - PRODUCT_SHIFT), second);
}

static inline void activate(const Accumulator *sums, uint8_t activations[NET_PRODUCTS]) {
    for (int i = 0; i < NET_PRODUCTS / 32; i++) {
        __m256i packed = _mm256_packus_epi16(products(sums, 2 * i), products(sums, 2 * i + 1));
        _mm256_storeu_si256((__m256i *)activations + i, _mm256_permute4x64_epi64(packed, 0xd8));
    }
}

#include "kernels/flood_body.h"
#include "kernels/net_body.h"
#include "kernels/ways_body.h"

const Kernels kernels_avx2 = KERNELS_NAMED("avx2");
#endif
