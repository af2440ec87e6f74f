// The inputs that came on between two positions, and those that went off.
#pragma once

#include "kernels/net_shapes.h"

// A kernel may write a few places past the end of each list.
typedef struct {
    int added_count;
    int removed_count;
    uint16_t added[64 * INPUT_WORDS + 8];
    uint16_t removed[64 * INPUT_WORDS + 8];
} Changes;
