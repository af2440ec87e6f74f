// The net in floating point, as it is trained. All its parameters lie in one array, so that a
// gradient and the optimiser's averages are arrays of the same layout.
#pragma once

#include "eval/weights.h"

// Where a layer's parameters are. Its weights are [input][output].
typedef struct {
    size_t weights;
    size_t biases;
    int inputs;
    int outputs;
} ModelLayer;

typedef struct {
    ModelLayer hidden;
    ModelLayer deep;
    ModelLayer output; // its weights alone are [output][input]
} ModelValueHead;

typedef struct {
    NetShape shape;
    ModelLayer first;
    ModelLayer policy;
    ModelLayer rating;
    ModelValueHead value[STOCK_BUCKETS];
    size_t first_dense; // the first layer's weights come before this, and the others' from here
    size_t first_bias;  // and all biases from here
    size_t count;
} ModelLayout;

enum { MAX_MODEL_LAYERS = 3 + 3 * STOCK_BUCKETS };

typedef struct {
    ModelLayout layout;
    float *parameters;
    float *momentum; // AdamW's averages of the gradient, and of its square
    float *variance;
    int64_t steps;
} Model;

// The largest weight that a byte can hold.
#define MAX_WEIGHT (127.0F / (1 << WEIGHT_SHIFT))

// A zeroed array for the layout, to be freed; or NULL.
float *model_array(const ModelLayout *layout);
// Lists the layers, and returns how many.
int model_layers(const ModelLayout *layout, ModelLayer layers[MAX_MODEL_LAYERS]);

// With all zeros. Like the two below, false if memory ran out; free the model in either case.
bool model_make(Model *model, NetShape shape);
bool model_from_net(Model *model, const Net *net);
// Gives the model a shape that is nowhere smaller, and a fresh optimiser. Its answers stay the
// same.
bool model_grow(Model *model, NetShape shape, Random *random);
void model_free(Model *model);

void model_randomise(Model *model, Random *random);
// Takes `share` of each parameter from a model of the same shape. The optimiser's state stays.
void model_average(Model *model, const Model *other, double share);
// Rounded and sealed, to be freed; or NULL.
Net *model_to_net(const Model *model);
