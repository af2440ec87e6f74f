// The shapes and scales of the net's integer arithmetic.
#pragma once

#include "kernels/maze.h"

#include <stdbool.h>

enum {
    ACCUMULATOR_UNITS = 128, // in one part of a view's accumulator, which registers can hold
    MAX_ACCUMULATOR_PARTS = 4,
    NET_PRODUCTS = ACCUMULATOR_UNITS / 2,
    SUM_ONE = 511,        // 1.0 among the first layer's sums
    PRODUCT_SHIFT = 11,   // from a product of two sums to an activation
    ACTIVATION_ONE = 127, // so that two products with weights cannot overflow 16 bits
    WEIGHT_SHIFT = 6,     // later layers' weights are in 64ths
    BYTE_OFFSET = 128,
    BLOCK_OUTPUTS = 32,
    GROUP_INPUTS = 4,
    INPUT_WORDS = 37,
};

// A part of the NNUE accumulator: the sum of the first layer's rows for the inputs that are on.
typedef struct {
    alignas(64) int16_t units[ACCUMULATOR_UNITS];
} Accumulator;

// A part of a row whose weights are bytes, which halves what an update must fetch. A word has one
// of the first half's, plus BYTE_OFFSET, in its low byte, and one of the second half's in its high.
typedef struct {
    alignas(64) int16_t pairs[ACCUMULATOR_UNITS / 2];
} ByteRow;

typedef struct {
    const void *rows; // for each input, `parts` Accumulators or ByteRows
    int words;        // of inputs
    int parts;
    bool has_byte_rows;
} FirstLayer;

// A bit for each row of the first layer.
typedef struct {
    uint64_t words[INPUT_WORDS];
} NetInputs;

typedef struct {
    alignas(64) int8_t weights[BLOCK_OUTPUTS][GROUP_INPUTS];
} WeightGroup;

typedef struct {
    Slots slots;
    int16_t bonus;
} SlotBonus;
