// The passes through the first layer, inlined so that each caller gets them in its own instruction
// set. Its weights outgrow the processor's cache, so the work is ordered to fetch each only once
// for a whole group of examples.
#pragma once

#include "train/matrix.h"
#include "train/passes.h"

enum {
    TILE = 64, // units that registers can hold
    TILE_VECTORS = TILE / LANES,
    MAX_GROUP_VIEWS = GROUP_EXAMPLES * MAX_PLAYERS,
};

typedef struct {
    // For each view, the clipped sums; and on the way back, the loss's gradient at them.
    alignas(64) float sums[MAX_GROUP_VIEWS * MAX_WIDTH];
    // The views that use each row, row after row: twice the view, plus one if it subtracts the row.
    uint16_t users[MAX_GROUP_VIEWS * FEATURE_COUNT];
    int ends[FEATURE_COUNT + 1]; // of each row's users
} FirstLayerMemory;

// Lays the weights out as [tile][input][unit], with the running sums that ActiveRows expects.
void first_layer_refresh(PassWeights *weights);
void first_layer_list_users(const ModelLayout *layout, const TrainingExample *examples,
                            FirstLayerMemory *memory);

INLINED void sum_rows(float *sums, const float *biases, const Floats (*rows)[TILE_VECTORS],
                      const ActiveRows *active) {
    Floats tile[TILE_VECTORS];
    for (int i = 0; i < TILE_VECTORS; i++)
        tile[i] = ((const Floats *)biases)[i];
    for (int row = 0; row < active->added; row++)
        for (int i = 0; i < TILE_VECTORS; i++)
            tile[i] += rows[active->rows[row]][i];
    for (int row = active->added; row < active->count; row++)
        for (int i = 0; i < TILE_VECTORS; i++)
            tile[i] -= rows[active->rows[row]][i];
    for (int i = 0; i < TILE_VECTORS; i++)
        ((Floats *)sums)[i] = tile[i];
}

INLINED void first_layer_forward(const PassWeights *weights, const TrainingExample *examples,
                                 FirstLayerMemory *memory, float *restrict products) {
    ModelLayer layer = weights->model->layout.first;
    int views = shape_views(weights->model->layout.shape);
    for (int first = 0; first < layer.outputs; first += TILE)
        for (int n = 0; n < GROUP_EXAMPLES; n++)
            for (int side = 0; side < views; side++)
                sum_rows(&memory->sums[(views * n + side) * layer.outputs + first],
                         &weights->model->parameters[layer.biases] + first,
                         (const void *)(&weights->dense[layer.weights] + first * layer.inputs),
                         &examples[n].rows[side]);
    const float steps = (float)SUM_ONE * SUM_ONE / (1 << PRODUCT_SHIFT);
    bool rounds = weights->rounds;
    for (int part = 0; part < GROUP_EXAMPLES * views * layer.outputs / ACCUMULATOR_UNITS; part++) {
        float *restrict sums = &memory->sums[part * ACCUMULATOR_UNITS];
        for (int i = 0; i < ACCUMULATOR_UNITS; i++)
            sums[i] = clip(sums[i]);
        for (int i = 0; i < NET_PRODUCTS; i++) {
            float product = sums[i] * sums[NET_PRODUCTS + i];
            float rounded = (float)(int)(product * steps) * (1.0F / ACTIVATION_ONE);
            products[part * NET_PRODUCTS + i] = rounds ? rounded : product;
        }
    }
}

INLINED void add_deltas(float *gradient, const float *deltas, int width, const uint16_t *users,
                        int count) {
    static const float signs[] = {1, -1};
    Floats tile[TILE_VECTORS];
    for (int i = 0; i < TILE_VECTORS; i++)
        tile[i] = ((const Floats *)gradient)[i];
    for (const uint16_t *user = users; user < users + count; user++)
        for (int i = 0; i < TILE_VECTORS; i++)
            tile[i] += signs[*user % 2] * ((const Floats *)&deltas[*user / 2 * width])[i];
    for (int i = 0; i < TILE_VECTORS; i++)
        ((Floats *)gradient)[i] = tile[i];
}

INLINED void first_layer_backward(const ModelLayout *layout, const TrainingExample *examples,
                                  FirstLayerMemory *memory, const float *restrict product_deltas,
                                  float *gradient) {
    ModelLayer layer = layout->first;
    int parts = shape_parts(layout->shape);
    for (int part = 0; part < GROUP_EXAMPLES * shape_views(layout->shape) * parts; part++) {
        float *restrict sums = &memory->sums[part * ACCUMULATOR_UNITS];
        float *restrict at_biases = &gradient[layer.biases] + part % parts * ACCUMULATOR_UNITS;
        for (int i = 0; i < NET_PRODUCTS; i++) {
            float delta = product_deltas[part * NET_PRODUCTS + i];
            float left = sums[i];
            float right = sums[NET_PRODUCTS + i];
            at_biases[i] += sums[i] = unless_clipped(delta * right, left);
            at_biases[NET_PRODUCTS + i] += sums[NET_PRODUCTS + i] =
                unless_clipped(delta * left, right);
        }
    }
    first_layer_list_users(layout, examples, memory);
    for (int row = 0, start = 0; row < layer.inputs; start = memory->ends[row++])
        for (int first = 0; first < layer.outputs && start < memory->ends[row]; first += TILE)
            add_deltas(&gradient[layer.weights] + row * layer.outputs + first, &memory->sums[first],
                       layer.outputs, &memory->users[start], memory->ends[row] - start);
}
