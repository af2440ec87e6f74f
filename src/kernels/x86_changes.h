// Lists the changed inputs a byte at a time, for the x86 kernels that cannot compress a vector.
#pragma once

#include "kernels/changes.h"

#include <immintrin.h>

// clang-format off
#define PUSH(n, bit, rest) ((uint64_t)(rest) << 8 * ((n) >> (bit) & 1) | (bit) * ((n) >> (bit) & 1))
#define PLACES_1(n) PUSH(n, 0, PUSH(n, 1, PUSH(n, 2, PUSH(n, 3,                                    \
                    PUSH(n, 4, PUSH(n, 5, PUSH(n, 6, PUSH(n, 7, 0))))))))
#define PLACES_4(n) PLACES_1(n), PLACES_1((n) + 1), PLACES_1((n) + 2), PLACES_1((n) + 3)
#define PLACES_16(n) PLACES_4(n), PLACES_4((n) + 4), PLACES_4((n) + 8), PLACES_4((n) + 12)
#define PLACES_64(n) PLACES_16(n), PLACES_16((n) + 16), PLACES_16((n) + 32), PLACES_16((n) + 48)
// clang-format on

// For each byte, the places of its bits that are set, one to a byte.
static const uint64_t bit_places[256] = {PLACES_64(0U), PLACES_64(64U), PLACES_64(128U),
                                         PLACES_64(192U)};

// Lists the byte's set bits, counting from `first`, and returns the list's new end.
static inline uint16_t *list_bits(uint16_t *list, __m128i first, unsigned byte) {
    __m128i places = _mm_cvtepu8_epi16(_mm_loadl_epi64((const __m128i *)&bit_places[byte]));
    _mm_storeu_si128((__m128i *)list, _mm_add_epi16(first, places));
    return list + __builtin_popcount(byte);
}

#define HAS_LIST_CHANGES
#define list_changes list_changes_by_bytes

static inline void list_changes_by_bytes(Changes *changes, const NetInputs *inputs,
                                         const NetInputs *old_inputs, int words) {
    const uint8_t *now = (const uint8_t *)inputs->words;
    const uint8_t *before = (const uint8_t *)old_inputs->words;
    uint16_t changed[8 * INPUT_WORDS + 8];
    uint16_t *end = changed;
    __m128i first = _mm_setzero_si128();
    for (int word = 0; word < words; word++) {
        __m128i same = _mm_cmpeq_epi8(_mm_loadl_epi64((const __m128i *)(now + 8 * word)),
                                      _mm_loadl_epi64((const __m128i *)(before + 8 * word)));
        end = list_bits(end, first, (unsigned)_mm_movemask_epi8(same) ^ 0xffff);
        first = _mm_add_epi16(first, _mm_set1_epi16(8));
    }
    uint16_t *added = changes->added;
    uint16_t *removed = changes->removed;
    for (const uint16_t *byte = changed; byte < end; byte++) {
        first = _mm_slli_epi16(_mm_set1_epi16((short)*byte), 3);
        added = list_bits(added, first, now[*byte] & ~(unsigned)before[*byte]);
        removed = list_bits(removed, first, before[*byte] & ~(unsigned)now[*byte]);
    }
    changes->added_count = (int)(added - changes->added);
    changes->removed_count = (int)(removed - changes->removed);
}
