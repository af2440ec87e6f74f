#include "selfplay/leaves.h"

#include <stdlib.h>

enum {
    LEAST_PLY = 3,
    CLOSE_CALL = 200, // further from beta, an error seldom changes what the search does
    DECIDED_SCORE = 600,
};

void leaf_pick_offer(void *pick, const SearchLeaf *leaf) {
    LeafPick *so_far = pick;
    if (leaf->ply < LEAST_PLY || abs(leaf->eval - leaf->beta) >= CLOSE_CALL ||
        abs(leaf->eval) >= DECIDED_SCORE || position_is_race(leaf->position))
        return;
    // Reservoir sampling.
    if (random_below(so_far->random, ++so_far->count) == 0)
        so_far->position = *leaf->position;
}
