// The forward and backward passes, compiled once for each width of vector.
#pragma once

#include "train/first_layer.h"
#include "train/passes.h"
#include "train/policy_loss.h"

enum { PRODUCT_ROWS = 4 }; // add_product takes this many at a time

// For each example and each unit: an activation, or the loss's gradient at it. Rows are as long
// as the model's layers, not as these bounds.
typedef struct {
    alignas(64) float activations[GROUP_EXAMPLES * MAX_ACTIVATIONS];
    float policy[GROUP_EXAMPLES * MAX_HEAD_UNITS];
    float rating[GROUP_EXAMPLES * POLICY_OUTPUTS];
    // For the examples of one value head alone.
    float chosen[GROUP_EXAMPLES * MAX_ACTIVATIONS];
    float hidden[GROUP_EXAMPLES * MAX_HEAD_UNITS];
    float deep[GROUP_EXAMPLES * MAX_HEAD_UNITS];
} Units;

struct PassMemory {
    FirstLayerMemory first;
    Units units;
    Units deltas;
};

typedef struct {
    const PassWeights *weights;
    const ModelLayout *layout;
    const float *parameters;
    float *gradient; // or NULL
    const TrainingExample *examples;
    PassMemory *memory;
} Pass;

void pass_run_avx512(Pass pass, LossSums *losses);

INLINED void layer_forward(Pass pass, ModelLayer layer, int rows, const float *inputs,
                           float *outputs, bool clips) {
    int count = layer.outputs;
    for (int n = 0; n < rows; n++)
        memcpy(&outputs[n * count], &pass.parameters[layer.biases], (size_t)count * sizeof(float));
    add_product(outputs, count, (Strided){inputs, layer.inputs, 1},
                &pass.weights->dense[layer.weights], count, rows, layer.inputs, count);
    for (int i = 0; clips && i < rows * count; i++)
        outputs[i] = clip(outputs[i]);
}

// Adds to `input_deltas`. `outputs` is NULL for a layer that does not clip.
INLINED void layer_backward(Pass pass, ModelLayer layer, int rows, const float *inputs,
                            const float *outputs, float *deltas, float *input_deltas) {
    int count = layer.outputs;
    for (int i = 0; outputs && i < rows * count; i++)
        deltas[i] = unless_clipped(deltas[i], outputs[i]);
    for (int n = 0; n < rows; n++)
        for (int i = 0; i < count; i++)
            (&pass.gradient[layer.biases])[i] += deltas[n * count + i];
    add_product(&pass.gradient[layer.weights], count, (Strided){inputs, 1, layer.inputs}, deltas,
                count, layer.inputs, rows, count);
    add_product(input_deltas, layer.inputs, (Strided){deltas, count, 1},
                &pass.weights->transposed[layer.weights], layer.inputs, rows, count, layer.inputs);
}

INLINED double policy_head(Pass pass) {
    const ModelLayout *layout = pass.layout;
    Units *units = &pass.memory->units;
    Units *deltas = &pass.memory->deltas;
    layer_forward(pass, layout->policy, GROUP_EXAMPLES, units->activations, units->policy, true);
    layer_forward(pass, layout->rating, GROUP_EXAMPLES, units->policy, units->rating, false);
    double loss = 0;
    for (int n = 0; n < GROUP_EXAMPLES; n++)
        loss += policy_loss(&pass.examples[n], &units->rating[n * POLICY_OUTPUTS],
                            pass.weights->policy_share, &deltas->rating[n * POLICY_OUTPUTS]);
    if (!pass.gradient)
        return loss;
    memset(deltas->policy, 0, (size_t)layout->policy.outputs * GROUP_EXAMPLES * sizeof(float));
    layer_backward(pass, layout->rating, GROUP_EXAMPLES, units->policy, NULL, deltas->rating,
                   deltas->policy);
    layer_backward(pass, layout->policy, GROUP_EXAMPLES, units->activations, units->policy,
                   deltas->policy, deltas->activations);
    return loss;
}

// Softmax cross-entropy above the targets' own entropy. Turns each logit into its gradient.
INLINED float value_loss(float logits[MAX_PLAYERS], int count, const float *win_chances) {
    const float of_two[] = {win_chances[0], 1 - win_chances[0]};
    const float *targets = count == 1 ? of_two : win_chances;
    count = count == 1 ? 2 : count;
    float total = 0;
    for (int i = 0; i < count; i++)
        total += logits[i] = expf(fminf(fmaxf(logits[i], -60), 60));
    float loss = 0;
    for (int i = 0; i < count; i++) {
        float chance = logits[i] / total;
        loss += targets[i] * logf((targets[i] + 1e-7F) / (chance + 1e-7F));
        logits[i] = chance - targets[i];
    }
    return loss;
}

// Returns the loss of one row of the head's examples, and adds up its first deltas.
INLINED float value_output(Pass pass, const ModelValueHead *head, int row,
                           const TrainingExample *example) {
    Units *units = &pass.memory->units;
    Units *deltas = &pass.memory->deltas;
    ModelLayer layer = head->output;
    const int counts[] = {head->hidden.inputs, head->hidden.outputs, head->deep.outputs};
    const float *parts[] = {units->chosen, units->hidden, units->deep};
    float *part_deltas[] = {deltas->chosen, deltas->hidden, deltas->deep};
    const float *weights = &pass.parameters[layer.weights];
    float logits[MAX_PLAYERS] = {0};
    for (int output = 0, at = 0; output < layer.outputs; output++) {
        Floats lanes = {0};
        for (int part = 0; part < 3; at += counts[part++])
            for (int i = 0; i < counts[part]; i += LANES)
                lanes += *(const Floats *)&weights[at + i] *
                         *(const Floats *)&parts[part][row * counts[part] + i];
        logits[output] = (&pass.parameters[layer.biases])[output];
        for (int i = 0; i < LANES; i++)
            logits[output] += lanes[i];
    }
    float loss = value_loss(logits, layer.outputs, example->win_chances);
    for (int output = 0, at = 0; pass.gradient && output < layer.outputs; output++) {
        float delta = logits[output];
        float *gradient = &pass.gradient[layer.weights];
        (&pass.gradient[layer.biases])[output] += delta;
        for (int part = 0; part < 3; at += counts[part++])
            for (int i = 0, unit = row * counts[part]; i < counts[part];
                 i += LANES, unit += LANES) {
                *(Floats *)&gradient[at + i] += delta * *(const Floats *)&parts[part][unit];
                *(Floats *)&part_deltas[part][unit] += delta * *(const Floats *)&weights[at + i];
            }
    }
    return loss;
}

INLINED double value_head(Pass pass, int index) {
    const ModelValueHead *head = &pass.layout->value[index];
    Units *units = &pass.memory->units;
    Units *deltas = &pass.memory->deltas;
    int width = head->hidden.inputs;
    int members[GROUP_EXAMPLES];
    int count = 0;
    for (int n = 0; n < GROUP_EXAMPLES; n++)
        if (pass.examples[n].stock_bucket % pass.layout->shape.value_heads == index)
            members[count++] = n;
    int rows = (count + PRODUCT_ROWS - 1) / PRODUCT_ROWS * PRODUCT_ROWS;
    for (int row = 0; row < rows; row++)
        memcpy(&units->chosen[row * width], &units->activations[members[row % count] * width],
               (size_t)width * sizeof(float));
    layer_forward(pass, head->hidden, rows, units->chosen, units->hidden, true);
    layer_forward(pass, head->deep, rows, units->hidden, units->deep, true);
    double loss = 0;
    // The rows past the examples only fill up the matrices, and their deltas stay 0.
    size_t unit_bytes = (size_t)(rows * head->hidden.outputs) * sizeof(float);
    memset(deltas->chosen, 0, (size_t)(rows * width) * sizeof(float));
    memset(deltas->hidden, 0, unit_bytes);
    memset(deltas->deep, 0, unit_bytes);
    for (int row = 0; row < count; row++)
        loss += value_output(pass, head, row, &pass.examples[members[row]]);
    if (!pass.gradient || count == 0)
        return loss;
    layer_backward(pass, head->deep, rows, units->hidden, units->deep, deltas->deep,
                   deltas->hidden);
    layer_backward(pass, head->hidden, rows, units->chosen, units->hidden, deltas->hidden,
                   deltas->chosen);
    for (int row = 0; row < count; row++)
        memcpy(&deltas->activations[members[row] * width], &deltas->chosen[row * width],
               (size_t)width * sizeof(float));
    return loss;
}

INLINED void run(Pass pass, LossSums *losses) {
    PassMemory *memory = pass.memory;
    first_layer_forward(pass.weights, pass.examples, &memory->first, memory->units.activations);
    for (int index = 0; index < pass.layout->shape.value_heads; index++)
        losses->value += value_head(pass, index);
    losses->policy += policy_head(pass);
    losses->examples += GROUP_EXAMPLES;
    if (pass.gradient)
        first_layer_backward(pass.layout, pass.examples, &memory->first, memory->deltas.activations,
                             pass.gradient);
}
