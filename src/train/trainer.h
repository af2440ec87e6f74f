// Fits a model to self-play samples.
#pragma once

#include "base/host.h"
#include "train/example.h"
#include "train/model.h"

typedef struct {
    double value;  // cross-entropy above the targets' own entropy
    double policy; // cross-entropy of the good moves
} Loss;

typedef struct {
    double done;   // from 0 to 1
    Loss trained;  // since the last report
    Loss held_out; // on games that are kept out of training
} TrainProgress;

typedef struct {
    const Sample *samples;
    size_t sample_count;
    double epochs;
    double rate; // at its peak; it then falls to nothing
    double decay;
    TargetBlend blend;
    double policy_share;
    const Model *averaged; // another model to average the trained one with; may be NULL
    double averaged_share;
    uint64_t seed;
    int threads; // the same seed and threads give the same model
    Host host;
    void (*report)(const TrainProgress *progress); // may be NULL
} Recipe;

bool train_model(Model *model, const Recipe *recipe, TrainProgress *last, Problem *problem);
