// The net's inputs about the ways that a pawn may yet be sent, which take more than one fence.
#pragma once

#include "eval/features.h"

enum { WAY_WORDS = WORD_EDGE_BARRIERS - WORD_NEAR_ROUTES, KNOWN_WAYS = 2048 };

// The inputs that depend only on the maze and on one player's pawn.
typedef struct {
    alignas(64) uint64_t key;
    uint64_t words[WAY_WORDS];
} KnownWays;

// Like a ThreatCache, and with its keys.
typedef struct {
    KnownWays known[KNOWN_WAYS];
} WayCache;

static inline void ways_prefetch(const WayCache *cache, const Position *position, int player) {
    const KnownWays *known = &cache->known[threat_key(position, player) % KNOWN_WAYS];
    __builtin_prefetch(known);
    __builtin_prefetch(&known->words[WAY_WORDS - 1]);
}

// Fills the words from BASIC_WORDS on, in both views. The cache may be NULL.
void way_features_find(NetInputs inputs[2], const Position *position, const Survey *survey,
                       WayCache *cache);
