// The policy's ratings of the positions lately searched. Each new depth comes back to most of them,
// and can then order their moves without a survey or the net.
#pragma once

#include "kernels/maze.h"
#include "rules/move.h"

#include <stddef.h>

typedef struct {
    uint64_t key;
    int16_t best_fence;
    int16_t steps[MAX_PAWN_MOVES]; // in the order of legal_pawn_moves
    int16_t fences[MAZE_SLOTS];    // in the mover's view; those that are not legal are far behind
} MoveRatings;

enum { KNOWN_POLICIES = 4096, CACHE_LINE_BYTES = 64 };

// It starts zeroed, and holds for one net.
typedef struct {
    MoveRatings known[KNOWN_POLICIES];
} PolicyCache;

static inline MoveRatings *policy_place(PolicyCache *cache, uint64_t key) {
    return &cache->known[key % KNOWN_POLICIES];
}

static inline void policy_prefetch(PolicyCache *cache, uint64_t key) {
    for (size_t at = 0; at < sizeof(MoveRatings); at += CACHE_LINE_BYTES)
        __builtin_prefetch((const char *)policy_place(cache, key) + at);
}
