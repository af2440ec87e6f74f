// Forward and backward passes through the model.
#pragma once

#include "train/example.h"
#include "train/model.h"

enum { GROUP_EXAMPLES = 128 };

// Sums over examples.
typedef struct {
    double value;  // cross-entropy above the targets' own entropy
    double policy; // cross-entropy
    double examples;
} LossSums;

// The model as the passes read it.
typedef struct {
    const Model *model;
    const Kernels *kernels; // whose instruction set the passes use
    // Whether weights and activations are rounded as the net rounds them, so that the model learns
    // to allow for that (quantisation-aware training). The gradient passes straight through.
    bool rounds;
    float policy_share; // the policy's weight in the loss
    float *dense;       // the weights in the model's layout, the first layer's as in ActiveRows
    float *transposed;  // those of the later layers as [output][input]
} PassWeights;

// Call after each change to the model.
void pass_weights_refresh(PassWeights *weights);

// One thread's work space.
typedef struct PassMemory PassMemory;
// To be freed; or NULL.
PassMemory *pass_memory_new(void);

// Adds up the losses of a group of examples, and, unless `gradient` is NULL, their gradient.
void passes_run(const PassWeights *weights, const TrainingExample examples[GROUP_EXAMPLES],
                PassMemory *memory, float *gradient, LossSums *losses);
// Call once after a batch's passes, which leave the first layer's gradient as in ActiveRows.
void passes_finish(const PassWeights *weights, float *gradient);
