// Between the model's floating point and the net's integers.
#include "train/model.h"

#include <math.h>

// One description of the layout serves both directions.
typedef struct {
    float *parameters;
    bool to_net;
} Transfer;

static long rounded(float value, float scale, long most) {
    return lrintf(fminf(fmaxf(value * scale, (float)-most), (float)most));
}

static void transfer_words(Transfer transfer, size_t first, int16_t *words, int count,
                           float scale) {
    float *reals = &transfer.parameters[first];
    for (int i = 0; i < count; i++) {
        if (transfer.to_net)
            words[i] = (int16_t)rounded(reals[i], scale, INT16_MAX);
        else
            reals[i] = (float)words[i] / scale;
    }
}

static void transfer_byte_rows(Transfer transfer, size_t first, ByteRow *rows, int count) {
    enum { HALF = ACCUMULATOR_UNITS / 2 };
    float *reals = &transfer.parameters[first];
    for (ByteRow *row = rows; row < rows + count; row++, reals += ACCUMULATOR_UNITS)
        for (int i = 0; i < HALF; i++) {
            if (transfer.to_net) {
                row->pairs[i] = (int16_t)(rounded(reals[i], SUM_ONE, INT8_MAX) + BYTE_OFFSET +
                                          256 * rounded(reals[HALF + i], SUM_ONE, INT8_MAX));
            } else {
                reals[i] = (float)((row->pairs[i] & 0xff) - BYTE_OFFSET) / SUM_ONE;
                reals[HALF + i] = (float)(row->pairs[i] >> 8) / SUM_ONE;
            }
        }
}

// The net rounds its activations down. Half a step, in the bias, makes that the nearest.
static void transfer_biases(Transfer transfer, ModelLayer layer, int32_t *biases, int weight_one) {
    float *reals = &transfer.parameters[layer.biases];
    float scale = (float)(ACTIVATION_ONE * weight_one);
    int half_step = 1 << (WEIGHT_SHIFT - 1);
    for (int i = 0; i < layer.outputs; i++) {
        if (transfer.to_net)
            biases[i] = (int32_t)rounded(reals[i], scale, 1 << 23) + half_step;
        else
            reals[i] = (float)(biases[i] - half_step) / scale;
    }
}

static void transfer_layer(Transfer transfer, ModelLayer layer, NetLayer in_net) {
    float *real = &transfer.parameters[layer.weights];
    for (int input = 0; input < layer.inputs; input++)
        for (int output = 0; output < layer.outputs; output++, real++) {
            WeightGroup *group =
                &in_net.weights[(output / BLOCK_OUTPUTS * layer.inputs + input) / GROUP_INPUTS];
            int8_t *weight = &group->weights[output % BLOCK_OUTPUTS][input % GROUP_INPUTS];
            if (transfer.to_net)
                *weight = (int8_t)rounded(*real, 1 << WEIGHT_SHIFT, INT8_MAX);
            else
                *real = (float)*weight / (1 << WEIGHT_SHIFT);
        }
    transfer_biases(transfer, layer, in_net.biases, 1 << WEIGHT_SHIFT);
}

static void transfer_all(const Model *model, const Net *net, bool to_net) {
    Transfer transfer = {model->parameters, to_net};
    const ModelLayout *layout = &model->layout;
    ModelLayer first = layout->first;
    transfer_words(transfer, first.biases, (int16_t *)net_biases(net), first.outputs, SUM_ONE);
    if (layout->shape.has_byte_rows)
        transfer_byte_rows(transfer, first.weights, net_rows(net),
                           first.inputs * shape_parts(layout->shape));
    else
        transfer_words(transfer, first.weights, net_rows(net), first.inputs * first.outputs,
                       SUM_ONE);
    transfer_layer(transfer, layout->policy, net_policy_head(net).hidden);
    transfer_layer(transfer, layout->rating, net_policy_head(net).rating);
    for (int index = 0; index < layout->shape.value_heads; index++) {
        const ModelValueHead *head = &layout->value[index];
        ValueHead in_net = net_value_head(net, index);
        transfer_layer(transfer, head->hidden, in_net.hidden);
        transfer_layer(transfer, head->deep, in_net.deep);
        transfer_words(transfer, head->output.weights, in_net.output_weights,
                       head->output.inputs * head->output.outputs, OUTPUT_WEIGHT_ONE);
        transfer_biases(transfer, head->output, in_net.output_bias, OUTPUT_WEIGHT_ONE);
    }
}

bool model_from_net(Model *model, const Net *net) {
    if (!model_make(model, net->shape))
        return false;
    transfer_all(model, net, false);
    return true;
}

Net *model_to_net(const Model *model) {
    Net *net = net_new(model->layout.shape);
    if (net) {
        transfer_all(model, net, true);
        net_seal(net);
    }
    return net;
}
