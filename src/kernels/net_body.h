// The net's arithmetic, compiled once per instruction set. The including file first defines:
//   VECTOR_BYTES, its registers' width;
//   block_sums, one block of a layer's outputs;
//   activate, with HAS_ACTIVATE, if it can do better than the one here;
//   list_changes, with HAS_LIST_CHANGES, likewise.
// The rest is in loops that compilers turn into vector code.
#pragma once

#include "kernels/changes.h"
#include "kernels/kernels.h"

#include <string.h>

// Unsigned, so that a damaged net wraps around instead of overflowing.
typedef uint16_t Words __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int16_t SignedWords __attribute__((vector_size(VECTOR_BYTES), may_alias));
enum { VECTOR_WORDS = VECTOR_BYTES / 2, SUM_VECTORS = ACCUMULATOR_UNITS / VECTOR_WORDS };

#ifndef HAS_ACTIVATE
static inline uint16_t clip_sum(int16_t sum) {
    int16_t positive = (int16_t)(sum < 0 ? 0 : sum);
    return (uint16_t)(positive > SUM_ONE ? SUM_ONE : positive);
}

static inline void activate(const Accumulator *restrict sums,
                            uint8_t activations[restrict NET_PRODUCTS]) {
    for (int i = 0; i < NET_PRODUCTS; i++) {
        // Shaped as the high half of a 16-bit product, which is one instruction.
        uint16_t first = (uint16_t)(clip_sum(sums->units[i]) << (16 - PRODUCT_SHIFT));
        uint16_t second = clip_sum(sums->units[NET_PRODUCTS + i]);
        activations[i] = (uint8_t)(((uint32_t)first * second) >> 16);
    }
}
#endif

#ifndef HAS_LIST_CHANGES
// One loop over all the changed bits, since the end of each word's would be mispredicted.
static inline void list_changes(Changes *changes, const NetInputs *inputs,
                                const NetInputs *old_inputs, int words) {
    uint64_t differences[INPUT_WORDS + 1];
    uint8_t places[INPUT_WORDS + 1];
    int changed_words = 0;
    for (int word = 0; word < words; word++) {
        uint64_t difference = inputs->words[word] ^ old_inputs->words[word];
        differences[changed_words] = difference;
        places[changed_words] = (uint8_t)word;
        changed_words += difference != 0;
    }
    differences[changed_words] = 0;
    int added = 0;
    int removed = 0;
    size_t at = 0;
    for (uint64_t left = differences[0]; left;) {
        int bit = __builtin_ctzll(left);
        int is_on = (int)(inputs->words[places[at]] >> bit) & 1;
        changes->added[added] = changes->removed[removed] = (uint16_t)(64 * places[at] + bit);
        added += is_on;
        removed += !is_on;
        left &= left - 1;
        uint64_t word_is_done = left == 0;
        left |= differences[at + 1] & -word_is_done;
        at += word_is_done;
    }
    changes->added_count = added;
    changes->removed_count = removed;
}
#endif

static inline void add_word_rows(Words *totals, const Accumulator *rows, size_t parts,
                                 const uint16_t *inputs, int count, uint16_t sign) {
    for (const uint16_t *input = inputs; input < inputs + count; input++)
        for (int i = 0; i < SUM_VECTORS; i++)
            totals[i] += ((const Words *)&rows[*input * parts])[i] * sign;
}

// Adds whole words to the first half of the totals, and their high bytes to the second.
static inline void add_byte_rows(Words *totals, const ByteRow *rows, size_t parts,
                                 const uint16_t *inputs, int count, uint16_t sign) {
    for (const uint16_t *input = inputs; input < inputs + count; input++)
        for (int i = 0; i < SUM_VECTORS / 2; i++) {
            SignedWords pairs = ((const SignedWords *)&rows[*input * parts])[i];
            totals[i] += (Words)pairs * sign;
            totals[SUM_VECTORS / 2 + i] += (Words)(pairs >> 8) * sign;
        }
}

static inline void change_part(Accumulator *sums, const Accumulator *old_sums,
                               const Changes *changes, const FirstLayer *layer, int part) {
    size_t parts = (size_t)layer->parts;
    Words totals[SUM_VECTORS] = {0};
    if (layer->has_byte_rows) {
        const ByteRow *rows = (const ByteRow *)layer->rows + part;
        add_byte_rows(totals, rows, parts, changes->added, changes->added_count, 1);
        add_byte_rows(totals, rows, parts, changes->removed, changes->removed_count, UINT16_MAX);
        uint16_t offsets =
            (uint16_t)(BYTE_OFFSET * (changes->added_count - changes->removed_count));
        for (int i = 0; i < SUM_VECTORS / 2; i++)
            totals[i] -= (totals[SUM_VECTORS / 2 + i] << 8) + offsets;
    } else {
        const Accumulator *rows = (const Accumulator *)layer->rows + part;
        add_word_rows(totals, rows, parts, changes->added, changes->added_count, 1);
        add_word_rows(totals, rows, parts, changes->removed, changes->removed_count, UINT16_MAX);
    }
    // Unrolled, or gcc takes them through the stack in halves, which the loads then wait for.
#pragma GCC unroll 16
    for (int i = 0; i < SUM_VECTORS; i++)
        ((Words *)sums)[i] = ((const Words *)old_sums)[i] + totals[i];
}

static void update_accumulator(Accumulator *sums, const Accumulator *old_sums,
                               const NetInputs *inputs, const NetInputs *old_inputs,
                               const FirstLayer *layer, uint8_t *activations) {
    Changes changes;
    list_changes(&changes, inputs, old_inputs, layer->words);
    for (int part = 0; part < layer->parts; part++) {
        change_part(&sums[part], &old_sums[part], &changes, layer, part);
        activate(&sums[part], &activations[part * NET_PRODUCTS]);
    }
}

static void layer_sums(const uint8_t *activations, int inputs, const WeightGroup *weights,
                       const int32_t *biases, int outputs, int32_t *sums) {
    int groups = inputs / GROUP_INPUTS;
    for (int first = 0; first < outputs; first += BLOCK_OUTPUTS, weights += groups)
        block_sums(activations, groups, weights, biases + first, sums + first);
}

static void layer_activations(const uint8_t *activations, int inputs, const WeightGroup *weights,
                              const int32_t *biases, int outputs, uint8_t *next) {
    int groups = inputs / GROUP_INPUTS;
    for (int first = 0; first < outputs; first += BLOCK_OUTPUTS, weights += groups) {
        int32_t sums[BLOCK_OUTPUTS];
        block_sums(activations, groups, weights, biases + first, sums);
        for (int i = 0; i < BLOCK_OUTPUTS; i++) {
            int32_t value = sums[i] >> WEIGHT_SHIFT;
            value = value < 0 ? 0 : value;
            next[first + i] = (uint8_t)(value > ACTIVATION_ONE ? ACTIVATION_ONE : value);
        }
    }
}

// Sixteen ratings at a time, whatever the registers' width, so that one word holds their bits.
enum { PART_WORDS = VECTOR_WORDS < 16 ? VECTOR_WORDS : 16, PARTS = MAZE_SLOTS / PART_WORDS };
typedef int16_t Part __attribute__((vector_size(2 * PART_WORDS)));

static inline Part part_bits(int part) {
    static const uint16_t bits[16] = {1,   2,   4,    8,    16,   32,   64,    128,
                                      256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    Part chosen;
    memcpy(&chosen, &bits[part * PART_WORDS % 16], sizeof chosen);
    return chosen;
}

static int add_bonuses(int16_t ratings[MAZE_SLOTS], const SlotBonus *bonuses, int count) {
    Part sums[PARTS];
    memcpy(sums, ratings, sizeof sums);
    for (const SlotBonus *bonus = bonuses; bonus < bonuses + count; bonus++)
        for (int part = 0; part < PARTS; part++) {
            int16_t word;
            memcpy(&word,
                   (const char *)&bonus->slots + sizeof word * (size_t)(part * PART_WORDS / 16),
                   sizeof word);
            sums[part] += ((part_bits(part) & word) == part_bits(part)) & bonus->bonus;
        }
    memcpy(ratings, sums, sizeof sums);
    int16_t highest = INT16_MIN;
    for (int slot = 0; slot < MAZE_SLOTS; slot++)
        highest = (int16_t)(ratings[slot] > highest ? ratings[slot] : highest);
    return highest;
}

static inline uint64_t half_above(const int16_t ratings[64], int16_t floor) {
    uint8_t above[64];
    for (int i = 0; i < 64; i++)
        above[i] = ratings[i] > floor;
    uint64_t slots = 0;
    for (int first = 0; first < 64; first += 8) {
        uint64_t flags;
        memcpy(&flags, &above[first], sizeof flags);
        slots |= ((flags * 0x0102040810204080U) >> 56) << first; // gathers a bit from each byte
    }
    return slots;
}

static Slots slots_above(const int16_t ratings[MAZE_SLOTS], int floor) {
    int16_t clipped = (int16_t)(floor < INT16_MIN ? INT16_MIN : floor);
    return (Slots){half_above(ratings, clipped), half_above(ratings + 64, clipped)};
}

#define KERNELS_NAMED(label)                                                                       \
    {                                                                                              \
        .name = (label), .vector_bytes = VECTOR_BYTES, .flood_all = flood_all,                     \
        .flood_to = flood_to, .trace_routes = trace_routes, .measure_fences = measure_fences,      \
        .measure_ambush = measure_ambush, .trace_ways = trace_ways,                                \
        .update_accumulator = update_accumulator, .layer_sums = layer_sums,                        \
        .layer_activations = layer_activations, .add_bonuses = add_bonuses,                        \
        .slots_above = slots_above,                                                                \
    }
