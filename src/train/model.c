#include "train/model.h"

#include <stdlib.h>

enum { LINE_FLOATS = 16 };

static size_t padded(int count) {
    return ((size_t)count + LINE_FLOATS - 1) / LINE_FLOATS * LINE_FLOATS;
}

static int list_layers(ModelLayout *layout, ModelLayer *layers[MAX_MODEL_LAYERS]) {
    int count = 0;
    layers[count++] = &layout->first;
    layers[count++] = &layout->policy;
    layers[count++] = &layout->rating;
    for (int head = 0; head < layout->shape.value_heads; head++) {
        layers[count++] = &layout->value[head].hidden;
        layers[count++] = &layout->value[head].deep;
        layers[count++] = &layout->value[head].output;
    }
    return count;
}

int model_layers(const ModelLayout *layout, ModelLayer layers[MAX_MODEL_LAYERS]) {
    ModelLayout copy = *layout;
    ModelLayer *places[MAX_MODEL_LAYERS];
    int count = list_layers(&copy, places);
    for (int i = 0; i < count; i++)
        layers[i] = *places[i];
    return count;
}

static ModelLayout layout_of(NetShape shape) {
    int activations = shape_activations(shape);
    int units = shape.value_units;
    ModelLayout layout = {
        .shape = shape,
        .first = {.inputs = shape.inputs, .outputs = shape.width},
        .policy = {.inputs = activations, .outputs = shape.policy_units},
        .rating = {.inputs = shape.policy_units, .outputs = POLICY_OUTPUTS},
    };
    for (int head = 0; head < shape.value_heads; head++)
        layout.value[head] =
            (ModelValueHead){{.inputs = activations, .outputs = units},
                             {.inputs = units, .outputs = units},
                             {.inputs = activations + 2 * units, .outputs = shape_logits(shape)}};
    ModelLayer *layers[MAX_MODEL_LAYERS];
    int count = list_layers(&layout, layers);
    for (int i = 0; i < count; i++) {
        layers[i]->weights = layout.count;
        layout.count += padded(layers[i]->inputs * layers[i]->outputs);
    }
    layout.first_dense = layout.policy.weights;
    layout.first_bias = layout.count;
    for (int i = 0; i < count; i++) {
        layers[i]->biases = layout.count;
        layout.count += padded(layers[i]->outputs);
    }
    return layout;
}

float *model_array(const ModelLayout *layout) {
    size_t bytes = layout->count * sizeof(float);
    float *array = aligned_alloc(LINE_FLOATS * sizeof(float), bytes);
    return array ? memset(array, 0, bytes) : NULL;
}

bool model_make(Model *model, NetShape shape) {
    *model = (Model){.layout = layout_of(shape)};
    model->parameters = model_array(&model->layout);
    model->momentum = model_array(&model->layout);
    model->variance = model_array(&model->layout);
    return model->parameters && model->momentum && model->variance;
}

void model_free(Model *model) {
    free(model->parameters);
    free(model->momentum);
    free(model->variance);
    *model = (Model){0};
}

static void fill(float *values, int count, float mean, float spread, Random *random) {
    for (int i = 0; i < count; i++)
        values[i] = mean + spread * (float)(2 * random_fraction(random) - 1);
}

void model_randomise(Model *model, Random *random) {
    ModelLayer layers[MAX_MODEL_LAYERS];
    int count = model_layers(&model->layout, layers);
    for (int i = 0; i < count; i++) {
        ModelLayer layer = layers[i];
        bool is_first = i == 0;
        bool is_last =
            layer.outputs <= MAX_PLAYERS || layer.weights == model->layout.rating.weights;
        fill(&model->parameters[layer.weights], layer.inputs * layer.outputs, 0,
             is_first ? 0.03F : 0.15F, random);
        // Units start inside the range where they are not clipped.
        if (!is_last)
            fill(&model->parameters[layer.biases], layer.outputs, is_first ? 0.35F : 0.2F,
                 is_first ? 0.1F : 0, random);
    }
}

void model_average(Model *model, const Model *other, double share) {
    for (size_t i = 0; i < model->layout.count; i++)
        model->parameters[i] =
            (float)((1 - share) * model->parameters[i] + share * other->parameters[i]);
}

// A layer's inputs are a few runs of units, each of which may have grown.
typedef struct {
    int count;
    int lengths[MAX_PLAYERS + 2];
} Runs;

static Runs runs_of(NetShape shape, bool has_activations, int heads_runs, int head_units) {
    Runs runs = {0};
    for (int view = 0; has_activations && view < shape_views(shape); view++)
        runs.lengths[runs.count++] = shape.width / 2;
    for (int i = 0; i < heads_runs; i++)
        runs.lengths[runs.count++] = head_units;
    return runs;
}

typedef struct {
    Model *to;
    const Model *from;
} Growth;

// The old outputs keep their weights, and take nothing from new inputs. New outputs stay random.
static void copy_layer(Growth growth, ModelLayer to, ModelLayer from, Runs to_runs,
                       Runs from_runs) {
    size_t bytes = (size_t)from.outputs * sizeof(float);
    float *row = &growth.to->parameters[to.weights];
    const float *old_row = &growth.from->parameters[from.weights];
    for (int run = 0; run < to_runs.count; run++)
        for (int input = 0; input < to_runs.lengths[run]; input++, row += to.outputs) {
            memset(row, 0, bytes);
            if (input < from_runs.lengths[run]) {
                memcpy(row, old_row, bytes);
                old_row += from.outputs;
            }
        }
    memcpy(&growth.to->parameters[to.biases], &growth.from->parameters[from.biases], bytes);
}

static ModelLayer one_logit(ModelLayer layer, int logit) {
    return (ModelLayer){layer.weights + (size_t)(logit * layer.inputs),
                        layer.biases + (size_t)logit, layer.inputs, 1};
}

static void copy_model(Growth growth) {
    const ModelLayout *to = &growth.to->layout;
    const ModelLayout *from = &growth.from->layout;
    NetShape a = to->shape;
    NetShape b = from->shape;
    copy_layer(growth, to->first, from->first, (Runs){1, {a.inputs}}, (Runs){1, {b.inputs}});
    copy_layer(growth, to->policy, from->policy, runs_of(a, true, 0, 0), runs_of(b, true, 0, 0));
    copy_layer(growth, to->rating, from->rating, runs_of(a, false, 1, a.policy_units),
               runs_of(b, false, 1, b.policy_units));
    for (int index = 0; index < a.value_heads; index++) {
        const ModelValueHead *head = &to->value[index];
        const ModelValueHead *old = &from->value[index % b.value_heads];
        copy_layer(growth, head->hidden, old->hidden, runs_of(a, true, 0, 0),
                   runs_of(b, true, 0, 0));
        copy_layer(growth, head->deep, old->deep, runs_of(a, false, 1, a.value_units),
                   runs_of(b, false, 1, b.value_units));
        for (int logit = 0; logit < head->output.outputs; logit++)
            copy_layer(growth, one_logit(head->output, logit), one_logit(old->output, logit),
                       runs_of(a, true, 2, a.value_units), runs_of(b, true, 2, b.value_units));
    }
}

bool model_grow(Model *model, NetShape shape, Random *random) {
    Model old = *model;
    bool made = model_make(model, shape);
    if (made) {
        model_randomise(model, random);
        copy_model((Growth){model, &old});
    }
    model_free(&old);
    return made;
}
