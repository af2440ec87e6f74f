// Levels 1 to 9: the search with its sight shortened.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LEVEL_HASH_MB = 2 };

typedef struct {
    uint64_t nodes;
    int depth; // 0 for no cap
    // The percent of the fences across an opponent's route that it notices. Below 100 it notices
    // no other fence, nor any step that gets no nearer the goal.
    int sight;
    int candidates; // the best so many moves are weighed
    int blur;       // it may misjudge each of them by up to this score
} Level;

const Level *level_at(int level, bool has_net);
