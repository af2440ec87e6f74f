// Picks a position from a search's tree for the net to learn from. Most of what a search asks the
// net about follows moves that no game would see, and a net that knows only games misjudges it.
#pragma once

#include "base/random.h"
#include "search/search.h"

typedef struct {
    Random *random;
    int count;         // of the leaves that were fit to be picked
    Position position; // one of them, each as likely as any other
} LeafPick;

// A SearchRequest's `note_leaf`, for a LeafPick.
void leaf_pick_offer(void *pick, const SearchLeaf *leaf);
