// A net's layout, which is also its file's, in little-endian order.
//
// Each player's features fill an NNUE accumulator, whose halves are multiplied pairwise. The
// mover's products and then each opponent's feed two heads: the value, and the move policy. There
// may be several value heads, of which the fences in hand choose one (output buckets).
//
// After the header come the accumulator's biases, its rows, the policy's two layers, and the three
// layers of each value head. A layer is its weights and then its biases.
#pragma once

#include "eval/features.h"
#include "eval/net.h"
#include "eval/traits.h"

enum {
    NET_VERSION = 2,
    MAX_WIDTH = MAX_ACCUMULATOR_PARTS * ACCUMULATOR_UNITS,
    MAX_ACTIVATIONS = 2 * MAX_ACCUMULATOR_PARTS * NET_PRODUCTS,
    MAX_HEAD_UNITS = 128,
    STOCK_BUCKETS = 6,
    OUTPUT_WEIGHT_ONE = 1024,
    OUTPUT_BIAS_BYTES = 64, // the biases, and the rest of a cache line
};

typedef struct {
    uint16_t inputs;       // BASIC_FEATURES or FEATURE_COUNT
    uint16_t width;        // of one view's accumulator: a multiple of ACCUMULATOR_UNITS
    uint16_t value_units;  // in each of a value head's hidden layers: a multiple of BLOCK_OUTPUTS
    uint16_t policy_units; // likewise
    uint16_t value_heads;  // 1 or STOCK_BUCKETS
    uint8_t boards;
    uint8_t has_byte_rows; // or else the first layer has 16 bits a weight
} NetShape;

struct Net {
    alignas(64) char magic[8];
    uint32_t version;
    uint32_t length;   // with this header
    uint64_t checksum; // of all that follows it
    NetShape shape;
    uint8_t unused[28];
};

typedef struct {
    WeightGroup *weights;
    int32_t *biases;
    int inputs;
    int outputs;
} NetLayer;

typedef struct {
    NetLayer hidden;
    NetLayer rating;
} PolicyHead;

typedef struct {
    NetLayer hidden;
    NetLayer deep;
    // From the activations, the hidden units and the deep units, to the logit of the win chance.
    // With four players there is a row for each, from the mover on.
    int16_t *output_weights;
    int32_t *output_bias;
    int output_inputs;
} ValueHead;

static inline uint16_t most_inputs(Boards boards) {
    return boards == BOARDS_FOUR ? (uint16_t)BASIC_FEATURES : (uint16_t)FEATURE_COUNT;
}

static inline int shape_views(NetShape shape) {
    return shape.boards == BOARDS_FOUR ? MAX_PLAYERS : 2;
}

static inline int shape_activations(NetShape shape) {
    return shape_views(shape) * shape.width / 2;
}

// Between two players, the opponent's logit is 0.
static inline int shape_logits(NetShape shape) {
    return shape.boards == BOARDS_FOUR ? MAX_PLAYERS : 1;
}

static inline int shape_parts(NetShape shape) {
    return shape.width / ACCUMULATOR_UNITS;
}

// With its biases.
static inline size_t first_layer_bytes(NetShape shape) {
    size_t row_bytes = shape.has_byte_rows ? sizeof(ByteRow) : sizeof(Accumulator);
    return (sizeof(Accumulator) + shape.inputs * row_bytes) * (size_t)shape_parts(shape);
}

static inline size_t layer_bytes(int inputs, int outputs) {
    return ((size_t)inputs + sizeof(int32_t)) * (size_t)outputs;
}

static inline size_t policy_head_bytes(NetShape shape) {
    return layer_bytes(shape_activations(shape), shape.policy_units) +
           layer_bytes(shape.policy_units, POLICY_OUTPUTS);
}

static inline size_t value_head_bytes(NetShape shape) {
    int units = shape.value_units;
    return layer_bytes(shape_activations(shape), units) + layer_bytes(units, units) +
           (size_t)((shape_activations(shape) + 2 * units) * shape_logits(shape)) *
               sizeof(int16_t) +
           OUTPUT_BIAS_BYTES;
}

// The functions below give writable parts, for whoever owns the net.

// The accumulator's parts while no input is on.
static inline Accumulator *net_biases(const Net *net) {
    return (Accumulator *)(net + 1);
}

static inline void *net_rows(const Net *net) {
    return net_biases(net) + shape_parts(net->shape);
}

static inline char *net_heads(const Net *net) {
    return (char *)net_biases(net) + first_layer_bytes(net->shape);
}

static inline NetLayer layer_at(void *start, int inputs, int outputs) {
    return (NetLayer){start, (int32_t *)((char *)start + inputs * outputs), inputs, outputs};
}

static inline NetLayer layer_after(NetLayer before, int outputs) {
    return layer_at(before.biases + before.outputs, before.outputs, outputs);
}

static inline PolicyHead net_policy_head(const Net *net) {
    NetShape shape = net->shape;
    NetLayer hidden = layer_at(net_heads(net), shape_activations(shape), shape.policy_units);
    return (PolicyHead){hidden, layer_after(hidden, POLICY_OUTPUTS)};
}

static inline ValueHead net_value_head(const Net *net, int index) {
    NetShape shape = net->shape;
    char *start =
        net_heads(net) + policy_head_bytes(shape) + (size_t)index * value_head_bytes(shape);
    ValueHead head = {.hidden = layer_at(start, shape_activations(shape), shape.value_units)};
    head.deep = layer_after(head.hidden, shape.value_units);
    head.output_inputs = head.hidden.inputs + 2 * shape.value_units;
    head.output_weights = (int16_t *)(head.deep.biases + head.deep.outputs);
    head.output_bias = (int32_t *)(head.output_weights + head.output_inputs * shape_logits(shape));
    return head;
}

// The shape of every net of format version 1.
NetShape shape_of_version_1(void);
bool shape_check(NetShape shape, Problem *problem);
// With zeroed weights, or NULL when memory runs out.
Net *net_new(NetShape shape);
// Fills in the checksum, after which the net's `length` bytes are a file.
void net_seal(Net *net);
