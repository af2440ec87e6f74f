#include "eval/inference.h"

#include "base/numbers.h"
#include "eval/score.h"

enum { RATING_SHIFT = 8, MAX_OUTPUT = 1000, LOGIT_ONE = ACTIVATION_ONE * OUTPUT_WEIGHT_ONE };

// `place` counts the seats from the mover's.
static inline void update_view(const Net *net, NetState *state, const NetState *other,
                               const NetInputs *inputs, int player, int place,
                               const Kernels *kernels) {
    static const NetInputs none;
    NetShape shape = net->shape;
    int parts = shape_parts(shape);
    FirstLayer layer = {net_rows(net), shape.inputs / 64, parts, shape.has_byte_rows};
    kernels->update_accumulator(&state->accumulators[player * parts],
                                other ? &other->accumulators[player * parts] : net_biases(net),
                                &inputs[player], other ? &other->inputs[player] : &none, &layer,
                                &state->activations[place * parts * NET_PRODUCTS]);
}

void net_update(const Net *net, NetState *state, const NetState *other, const Position *position,
                const Survey *survey, WayCache *cache) {
    NetInputs spare[2];
    NetInputs *inputs = other == state ? spare : state->inputs;
    features_find(inputs, position, survey);
    if (net->shape.inputs > BASIC_FEATURES)
        way_features_find(inputs, position, survey, cache);
    state->stock_bucket = features_stock_bucket(position);
    for (int player = 0; player < 2; player++)
        update_view(net, state, other, inputs, player, player != position->turn, survey->kernels);
    if (inputs == spare)
        memcpy(state->inputs, spare, sizeof spare);
}

void net_update_four(const Net *net, NetState *state, const NetState *other,
                     const Position *position, const FourSurvey *survey) {
    four_features_find(state->inputs, position, survey);
    for (int place = 0; place < MAX_PLAYERS; place++)
        update_view(net, state, other, state->inputs, (position->turn + place) % MAX_PLAYERS, place,
                    survey->kernels);
}

static inline void run_layer(const Kernels *kernels, NetLayer layer, const uint8_t *inputs,
                             uint8_t *outputs) {
    kernels->layer_activations(inputs, layer.inputs, layer.weights, layer.biases, layer.outputs,
                               outputs);
}

static inline ValueHead run_value_head(const Net *net, NetState *state, const Kernels *kernels) {
    ValueHead head = net_value_head(net, net->shape.value_heads > 1 ? state->stock_bucket : 0);
    uint8_t *hidden = &state->activations[head.hidden.inputs];
    run_layer(kernels, head.hidden, state->activations, hidden);
    run_layer(kernels, head.deep, hidden, hidden + head.hidden.outputs);
    return head;
}

static inline int32_t logit_of(ValueHead head, const NetState *state, int output) {
    const int16_t *weights = &head.output_weights[output * head.output_inputs];
    // Unsigned, so that a damaged net wraps around instead of overflowing.
    uint32_t logit = (uint32_t)head.output_bias[output];
    for (int first = 0; first < head.output_inputs; first += 2 * BLOCK_OUTPUTS) {
        int32_t sum = 0;
        for (int i = first; i < first + 2 * BLOCK_OUTPUTS; i++)
            sum += (int16_t)state->activations[i] * weights[i];
        logit += (uint32_t)sum;
    }
    return (int32_t)logit;
}

int net_score(const Net *net, NetState *state, const Kernels *kernels) {
    int32_t logit = logit_of(run_value_head(net, state, kernels), state, 0);
    return int_clamp(logit / (LOGIT_ONE / SCORE_PER_LOGIT), -SCORE_MAX_EVAL, SCORE_MAX_EVAL);
}

void net_logits(const Net *net, NetState *state, const Kernels *kernels,
                float logits[MAX_PLAYERS]) {
    ValueHead head = run_value_head(net, state, kernels);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        logits[seat] = (float)logit_of(head, state, seat) / LOGIT_ONE;
}

void net_policy(const Net *net, const NetState *state, const Kernels *kernels,
                int16_t outputs[POLICY_OUTPUTS]) {
    PolicyHead head = net_policy_head(net);
    uint8_t units[MAX_HEAD_UNITS];
    int32_t sums[POLICY_OUTPUTS];
    run_layer(kernels, head.hidden, state->activations, units);
    kernels->layer_sums(units, head.rating.inputs, head.rating.weights, head.rating.biases,
                        POLICY_OUTPUTS, sums);
    for (int i = 0; i < POLICY_OUTPUTS; i++) {
        int16_t output = (int16_t)(sums[i] >> RATING_SHIFT);
        output = (int16_t)(output < -MAX_OUTPUT ? -MAX_OUTPUT : output);
        outputs[i] = (int16_t)(output > MAX_OUTPUT ? MAX_OUTPUT : output);
    }
}
