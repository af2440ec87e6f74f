#include "base/aligned.h"
#include "eval/net_version_1.h"

#include <stdlib.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "nets and mazes are little-endian");
_Static_assert(sizeof(Net) == 64, "the header of every version");

static const char magic[8] = "BELLMNET";

// Far more than training gives, and small enough that no sum can overflow.
enum { MAX_BIAS = 1 << 24 };

static uint64_t checksum_of(const void *net, size_t length) {
    uint64_t checksum = 0;
    for (size_t at = offsetof(Net, shape); at < length; at += sizeof checksum) {
        uint64_t word;
        memcpy(&word, (const char *)net + at, sizeof word);
        checksum = bits_scramble(checksum + word + at);
    }
    return checksum;
}

static bool are_sane(const int32_t *biases, int count) {
    for (int i = 0; i < count; i++)
        if (biases[i] > MAX_BIAS || biases[i] < -MAX_BIAS)
            return false;
    return true;
}

static bool biases_are_sane(const Net *net) {
    PolicyHead policy = net_policy_head(net);
    bool sane = are_sane(policy.hidden.biases, policy.hidden.outputs) &&
                are_sane(policy.rating.biases, policy.rating.outputs);
    for (int index = 0; sane && index < net->shape.value_heads; index++) {
        ValueHead head = net_value_head(net, index);
        sane = are_sane(head.hidden.biases, head.hidden.outputs) &&
               are_sane(head.deep.biases, head.deep.outputs) &&
               are_sane(head.output_bias, shape_logits(net->shape));
    }
    return sane;
}

static bool is_multiple(int units, int step, int most) {
    return units >= step && units <= most && units % step == 0;
}

bool shape_check(NetShape shape, Problem *problem) {
    if (shape.boards > BOARDS_FOUR || shape.has_byte_rows > 1 ||
        (shape.inputs != BASIC_FEATURES && shape.inputs != most_inputs((Boards)shape.boards)))
        return problem_set(problem, "the net is for other inputs or boards than this program's");
    if (!is_multiple(shape.width, ACCUMULATOR_UNITS, MAX_WIDTH))
        return problem_set(problem, "a net's width is a multiple of %d up to %d, not %d",
                           ACCUMULATOR_UNITS, MAX_WIDTH, shape.width);
    if (!is_multiple(shape.value_units, BLOCK_OUTPUTS, MAX_HEAD_UNITS) ||
        !is_multiple(shape.policy_units, BLOCK_OUTPUTS, MAX_HEAD_UNITS))
        return problem_set(problem, "the units of a net's head are a multiple of %d up to %d",
                           BLOCK_OUTPUTS, MAX_HEAD_UNITS);
    if (shape.value_heads != 1 && shape.value_heads != STOCK_BUCKETS)
        return problem_set(problem, "a net has 1 or %d value heads, not %d", STOCK_BUCKETS,
                           shape.value_heads);
    if (shape.boards == BOARDS_FOUR && (shape.width > MAX_WIDTH / 2 || shape.value_heads > 1))
        return problem_set(problem,
                           "a net for four players has one value head, and a width up to %d",
                           MAX_WIDTH / 2);
    return true;
}

static size_t length_of(NetShape shape) {
    return sizeof(Net) + first_layer_bytes(shape) + policy_head_bytes(shape) +
           shape.value_heads * value_head_bytes(shape);
}

// With room for the blank header that ends the row.
static Net *allocate(size_t length) {
    Net *nets = aligned_alloc(alignof(Net), length + sizeof(Net));
    return nets ? memset(nets, 0, length + sizeof(Net)) : NULL;
}

Net *net_new(NetShape shape) {
    Net *net = allocate(length_of(shape));
    if (!net)
        return NULL;
    memcpy(net->magic, magic, sizeof magic);
    net->version = NET_VERSION;
    net->length = (uint32_t)length_of(shape);
    net->shape = shape;
    return net;
}

void net_seal(Net *net) {
    net->checksum = checksum_of(net, net->length);
}

static const Net *net_after(const Net *net) {
    return net + net->length / sizeof *net;
}

const Net *net_for(const Net *nets, Boards boards) {
    for (; nets && nets->length > 0; nets = net_after(nets))
        if (nets->shape.boards == boards)
            return nets;
    return NULL;
}

// Checks the first net of the bytes, whose header it copies.
static bool check_net(const char *bytes, size_t length, Net *header, Problem *problem) {
    *header = (Net){0};
    if (length < offsetof(Net, length) || memcmp(bytes, magic, sizeof magic) != 0)
        return problem_set(problem, "not a Bellman net");
    memcpy(header, bytes, length < sizeof *header ? length : sizeof *header);
    if (header->version != 1 && header->version != NET_VERSION)
        return problem_set(problem,
                           "the net has format version %u, and this program reads 1 and %d",
                           header->version, NET_VERSION);
    if (length < sizeof *header)
        return problem_set(problem, "the net is damaged: it has only %zu bytes", length);
    if (header->version == NET_VERSION && !shape_check(header->shape, problem))
        return false;
    size_t needed = header->version == 1 ? net_version_1_bytes : length_of(header->shape);
    if (length < needed || (header->version == 1 && length > needed))
        return problem_set(problem, "the net is damaged: it has %zu bytes, not %zu", length,
                           needed);
    return (header->length == needed && header->checksum == checksum_of(bytes, needed)) ||
           problem_set(problem, "the net is damaged: its weights fail their check");
}

static Net *copy_nets(const char *bytes, size_t length, Problem *problem) {
    Net header;
    size_t at = 0;
    do {
        if (!check_net(bytes + at, length - at, &header, problem))
            return NULL;
        if (at > 0 && header.version == 1) {
            problem_set(problem, "a net of format version 1 needs a file of its own");
            return NULL;
        }
        at += header.length;
    } while (at < length);
    Net *nets = header.version == 1 ? net_new(shape_of_version_1()) : allocate(length);
    if (!nets)
        problem_set(problem, "out of memory for the net");
    else if (header.version == 1) {
        net_upgrade(nets, bytes);
        net_seal(nets);
    } else
        memcpy(nets, bytes, length);
    return nets;
}

Net *net_read(const void *bytes, size_t length, Problem *problem) {
    Net *nets = copy_nets(bytes, length, problem);
    for (const Net *net = nets; net && net->length > 0; net = net_after(net))
        if (!biases_are_sane(net)) {
            problem_set(problem, "the net is damaged: its weights fail their check");
            net_free(nets);
            return NULL;
        }
    return nets;
}

void net_free(Net *nets) {
    aligned_free(nets);
}
