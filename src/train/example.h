// A sample as the trainer sees it: the net's inputs, and what its outputs should be.
#pragma once

#include "eval/weights.h"
#include "selfplay/shard.h"

// In some words, such as tallies and regions of the board, the inputs that are on come in runs.
// There a row stands for the running sum of the word's rows up to it, so that a run of any length
// is one row added and one subtracted.
bool word_has_runs(Boards boards, int word);

typedef struct {
    int added; // the rows that come first
    int count;
    uint16_t rows[FEATURE_COUNT];
} ActiveRows;

typedef struct {
    ActiveRows rows[MAX_PLAYERS]; // the mover's, then each opponent's
    int stock_bucket;
    Slots legal;
    SlotBonus traits[FENCE_TRAITS];
    int step_count;
    StepTraits steps[MAX_PAWN_MOVES];
    int choice_count;
    int choices[SAMPLE_MOVES];      // the good moves: a slot, or MAZE_SLOTS plus the step's place
    float shares[SAMPLE_MOVES];     // the policy's target for each; they add up to 1
    float win_chances[MAX_PLAYERS]; // from the mover on; between two players, the mover's alone
    float policy_weight;
} TrainingExample;

// Four players are never mirrored, as that would reverse their order of play.
void example_make(TrainingExample *example, NetShape shape, const Sample *sample,
                  const float *targets, bool mirrored);

// How a value target is blended, each from 0 to 1.
typedef struct {
    float lookahead;    // the share that each ply takes from the next, as in TD(lambda)
    float result_share; // of the game's result, where no later move strayed from the best
} TargetBlend;

// The win chances to learn: the mover's for each sample, or with four players each one's.
void example_targets(const Sample *samples, size_t count, TargetBlend blend, float *win_chances);
