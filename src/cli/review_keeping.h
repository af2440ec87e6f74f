// Keeps the reviews that commands make, where `report` and the board will find them.
#pragma once

#include "report/kept_review.h"

// Start from {0}.
typedef struct {
    Text folder;
    bool has_failed; // which is said once, and does not fail the command
} ReviewKeeper;

// A review under another limit than nodes could not stand beside the kept ones.
static inline bool keeper_takes(const SearchLimits *limits) {
    return !limits->time_ms && !limits->depth;
}

// Replaces the text with the record's kept review, or with nothing.
void keeper_find(ReviewKeeper *keeper, const Record *record, Text *kept);
// One of a greater effort stays in its place.
void keeper_keep(ReviewKeeper *keeper, const Review *review);
void keeper_free(ReviewKeeper *keeper);
