// Four mazes in a 512-bit register, for both AVX-512 kernels.
#pragma once

#include "kernels/x86_lane.h"

#define WIDE_LANES 4
#define VECTOR_BYTES 64

typedef uint64_t Wide __attribute__((vector_size(64)));

static inline Wide wide_nearer(Wide cells) {
    return (Wide)_mm512_bsrli_epi128((__m512i)cells, 2);
}

static inline Wide wide_further(Wide cells) {
    return (Wide)_mm512_bslli_epi128((__m512i)cells, 2);
}

static inline bool wide_is_empty(Wide cells) {
    return _mm512_test_epi64_mask((__m512i)cells, (__m512i)cells) == 0;
}

#define HAS_ACTIVATE
#define activate wide_activate

static inline __m512i products(const Accumulator *sums, int vector) {
    const __m512i *halves = (const __m512i *)sums + vector;
    __m512i one = _mm512_set1_epi16(SUM_ONE);
    __m512i first = _mm512_max_epi16(_mm512_min_epi16(halves[0], one), _mm512_setzero_si512());
    // A negative second half makes a negative product, which the packing clips.
    __m512i second = _mm512_min_epi16(halves[NET_PRODUCTS / 32], one);
    return _mm512_mulhi_epi16(_mm512_slli_epi16(first, 16 - PRODUCT_SHIFT), second);
}

static inline void wide_activate(const Accumulator *sums, uint8_t activations[NET_PRODUCTS]) {
    __m512i packed = _mm512_packus_epi16(products(sums, 0), products(sums, 1));
    __m512i order = _mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7);
    _mm512_storeu_si512(activations, _mm512_permutexvar_epi64(order, packed));
}

static inline Wide wide_join(const Lane lanes[WIDE_LANES]) {
    __m256i low = _mm256_set_m128i((__m128i)lanes[1], (__m128i)lanes[0]);
    __m256i high = _mm256_set_m128i((__m128i)lanes[3], (__m128i)lanes[2]);
    return (Wide)_mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1);
}
