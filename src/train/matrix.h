// Matrix products and the activation function, inlined so that each caller gets them in its own
// instruction set.
#pragma once

#include <string.h>

#define INLINED static inline __attribute__((always_inline))

// The floats in a vector. A file that is compiled for wider registers defines it first.
#ifndef LANES
#define LANES 8
#endif

typedef float Floats __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

INLINED float clip(float value) {
    value = value < 0 ? 0 : value;
    return value > 1 ? 1 : value;
}

INLINED float unless_clipped(float delta, float activation) {
    return ((activation > 0) & (activation < 1)) ? delta : 0;
}

// A matrix that may be read either way round.
typedef struct {
    const float *values;
    int row_stride;
    int column_stride;
} Strided;

// product[rows][columns] += left[rows][inner] * right[inner][columns].
// The rows are a multiple of 4, and the columns of 32.
INLINED void add_product(float *product, int product_stride, Strided left, const float *right,
                         int right_stride, int rows, int inner, int columns) {
    for (int column = 0; column < columns; column += 2 * LANES)
        for (int row = 0; row < rows; row += 4) {
            Floats sums[4][2] = {0};
            for (int k = 0; k < inner; k++) {
                const Floats *across = (const Floats *)&right[k * right_stride + column];
                for (int i = 0; i < 4; i++) {
                    float factor =
                        left.values[(row + i) * left.row_stride + k * left.column_stride];
                    sums[i][0] += factor * across[0];
                    sums[i][1] += factor * across[1];
                }
            }
            for (int i = 0; i < 4; i++) {
                Floats *out = (Floats *)&product[(row + i) * product_stride + column];
                out[0] += sums[i][0];
                out[1] += sums[i][1];
            }
        }
}

INLINED void transpose(float *to, const float *from, int rows, int columns) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            to[column * rows + row] = from[row * columns + column];
}
