#include "eval/net_version_1.h"

enum { INPUTS = 1372, WIDTH = 128, VALUE_UNITS = 32, POLICY_UNITS = 64 };

typedef struct {
    char header[64];
    int16_t rows[1 + INPUTS][WIDTH];
    int8_t value_weights[WIDTH * VALUE_UNITS];
    int8_t deep_weights[VALUE_UNITS * VALUE_UNITS];
    int8_t policy_weights[WIDTH * POLICY_UNITS];
    int8_t rating_weights[POLICY_UNITS * POLICY_OUTPUTS];
    int16_t output_weights[WIDTH + 2 * VALUE_UNITS];
    int32_t value_biases[VALUE_UNITS];
    int32_t deep_biases[VALUE_UNITS];
    int32_t policy_biases[POLICY_UNITS];
    int32_t rating_biases[POLICY_OUTPUTS];
    int32_t output_bias[OUTPUT_BIAS_BYTES / sizeof(int32_t)];
} File;

const size_t net_version_1_bytes = sizeof(File);

NetShape shape_of_version_1(void) {
    return (NetShape){BASIC_FEATURES, WIDTH, VALUE_UNITS, POLICY_UNITS, 1, BOARDS_STANDARD, false};
}

#define COPY(to, field) memcpy(to, file + offsetof(File, field), sizeof((File *)0)->field)

void net_upgrade(Net *net, const char *file) {
    PolicyHead policy = net_policy_head(net);
    ValueHead value = net_value_head(net, 0);
    COPY(net_biases(net), rows);
    COPY(policy.hidden.weights, policy_weights);
    COPY(policy.hidden.biases, policy_biases);
    COPY(policy.rating.weights, rating_weights);
    COPY(policy.rating.biases, rating_biases);
    COPY(value.hidden.weights, value_weights);
    COPY(value.hidden.biases, value_biases);
    COPY(value.deep.weights, deep_weights);
    COPY(value.deep.biases, deep_biases);
    COPY(value.output_weights, output_weights);
    COPY(value.output_bias, output_bias);
}
