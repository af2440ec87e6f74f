// AVX-512 with its later dot products (VNNI) and byte compression (VBMI2).
#include "kernels/sets.h"

#if defined(__x86_64__)
#include "kernels/changes.h"
#include "kernels/x86_wide.h"

// A dot product is slow to finish, so several chains of them run side by side.
enum { CHAINS = 4 };

static inline void block_sums(const uint8_t *activations, int groups, const WeightGroup *weights,
                              const int32_t *biases, int32_t *sums) {
    __m512i totals[2][CHAINS] = {{_mm512_loadu_si512(biases)}, {_mm512_loadu_si512(biases + 16)}};
    for (int first = 0; first < groups; first += CHAINS)
#pragma GCC unroll 4
        for (int chain = 0; chain < CHAINS; chain++, activations += GROUP_INPUTS) {
            __m512i inputs = _mm512_set1_epi32(four_bytes(activations));
            const __m512i *halves = (const __m512i *)&weights[first + chain];
            for (int i = 0; i < 2; i++)
                totals[i][chain] = _mm512_dpbusd_epi32(totals[i][chain], inputs, halves[i]);
        }
    for (int i = 0; i < 2; i++)
        _mm512_storeu_si512((__m512i *)sums + i,
                            _mm512_add_epi32(_mm512_add_epi32(totals[i][0], totals[i][1]),
                                             _mm512_add_epi32(totals[i][2], totals[i][3])));
}

// A bit for each of the first `words` that differ.
static inline uint64_t changed_words(const NetInputs *inputs, const NetInputs *others, int words) {
    uint64_t changed = 0;
    for (int first = 0; first < INPUT_WORDS; first += 8) {
        __mmask8 wanted = (__mmask8)(((UINT64_C(1) << words) - 1) >> first);
        changed |= (uint64_t)_mm512_cmpneq_epi64_mask(
                       _mm512_maskz_loadu_epi64(wanted, &inputs->words[first]),
                       _mm512_maskz_loadu_epi64(wanted, &others->words[first]))
                   << first;
    }
    return changed;
}

// Lists the word's inputs that are on, and returns how many. It may write all 64 places.
static inline int list_inputs(uint16_t list[64], int word, uint64_t bits) {
    const __m512i numbers = _mm512_set_epi64(
        0x3f3e3d3c3b3a3938, 0x3736353433323130, 0x2f2e2d2c2b2a2928, 0x2726252423222120,
        0x1f1e1d1c1b1a1918, 0x1716151413121110, 0x0f0e0d0c0b0a0908, 0x0706050403020100);
    __m512i chosen = _mm512_maskz_compress_epi8(bits, numbers);
    __m512i first = _mm512_set1_epi16((short)(64 * word));
    int count = __builtin_popcountll(bits);
    _mm512_storeu_si512(
        list, _mm512_add_epi16(first, _mm512_cvtepu8_epi16(_mm512_castsi512_si256(chosen))));
    if (count > 32)
        _mm512_storeu_si512(
            list + 32,
            _mm512_add_epi16(first, _mm512_cvtepu8_epi16(_mm512_extracti64x4_epi64(chosen, 1))));
    return count;
}

#define HAS_LIST_CHANGES

static inline void list_changes(Changes *changes, const NetInputs *inputs,
                                const NetInputs *old_inputs, int words) {
    int added = 0;
    int removed = 0;
    for (uint64_t left = changed_words(inputs, old_inputs, words); left; left &= left - 1) {
        int word = __builtin_ctzll(left);
        uint64_t now = inputs->words[word];
        uint64_t before = old_inputs->words[word];
        added += list_inputs(&changes->added[added], word, now & ~before);
        removed += list_inputs(&changes->removed[removed], word, before & ~now);
    }
    changes->added_count = added;
    changes->removed_count = removed;
}

#include "kernels/flood_body.h"
#include "kernels/net_body.h"
#include "kernels/ways_body.h"

const Kernels kernels_vnni = KERNELS_NAMED("vnni");
#endif
