// Runs the NNUE, a net whose first layer is updated from move to move instead of recomputed.
#pragma once

#include "eval/four_features.h"
#include "eval/way_features.h"
#include "eval/weights.h"

typedef struct {
    Accumulator accumulators[2 * MAX_ACCUMULATOR_PARTS]; // each player's parts in turn
    alignas(64) uint8_t activations[MAX_ACTIVATIONS + 2 * MAX_HEAD_UNITS];
    int stock_bucket;
    NetInputs inputs[MAX_PLAYERS];
} NetState;

// Works from the state of any other position, the more alike the faster, or from NULL. Between two
// players that may be `state` itself, and the cache may be NULL.
void net_update(const Net *net, NetState *state, const NetState *other, const Position *position,
                const Survey *survey, WayCache *cache);
void net_update_four(const Net *net, NetState *state, const NetState *other,
                     const Position *position, const FourSurvey *survey);

// These follow an update: the score between two players, or the logits of four, from the mover on.
int net_score(const Net *net, NetState *state, const Kernels *kernels);
void net_logits(const Net *net, NetState *state, const Kernels *kernels, float logits[MAX_PLAYERS]);
void net_policy(const Net *net, const NetState *state, const Kernels *kernels,
                int16_t outputs[POLICY_OUTPUTS]);
