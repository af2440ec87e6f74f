#include "base/json_out.h"
#include "cli/command.h"
#include "engine/loading.h"
#include "platform/files.h"
#include "platform/threads.h"
#include "train/checkpoint.h"
#include "train/trainer.h"

#include <math.h>
#include <stdio.h>

enum { MAX_SHARD_BYTES = 1 << 30, MAX_CHECKPOINT_BYTES = 1 << 28 };

static bool read_shards(const Arguments *arguments, Text *samples, Problem *problem) {
    SCOPED(text_free) Text bytes = {0};
    bool read = true;
    for (int i = 0; read && i < arguments->operand_count; i++) {
        const char *path = arguments_operand(arguments, i);
        Problem cause;
        read = file_read(path, MAX_SHARD_BYTES, &bytes, problem) &&
               (shard_read(&bytes, samples, &cause) ||
                problem_set(problem, "%s: %s", path, cause.message));
    }
    return read;
}

static void report(const TrainProgress *progress) {
    if (isnan(progress->held_out.value))
        output_note("%3.0f%%  value %.5f  policy %.4f  (too few games to hold any out)",
                    100 * progress->done, progress->trained.value, progress->trained.policy);
    else
        output_note("%3.0f%%  value %.5f (held out %.5f)  policy %.4f (held out %.4f)",
                    100 * progress->done, progress->trained.value, progress->held_out.value,
                    progress->trained.policy, progress->held_out.policy);
}

static void print_json(const Recipe *recipe, const TrainProgress *last) {
    Text json = {0};
    json_out_object(&json, NULL);
    json_out_int(&json, "positions", (int64_t)recipe->sample_count);
    json_out_number(&json, "value_loss", last->trained.value, 6);
    json_out_number(&json, "policy_loss", last->trained.policy, 6);
    json_out_number(&json, "held_out_value_loss", last->held_out.value, 6);
    json_out_number(&json, "held_out_policy_loss", last->held_out.policy, 6);
    json_out_end_object(&json);
    output_json(&json);
}

static bool check_boards(const Recipe *recipe, Boards *boards, Problem *problem) {
    *boards = recipe->sample_count > 0 ? sample_boards(recipe->samples) : BOARDS_STANDARD;
    for (size_t i = 0; i < recipe->sample_count; i++)
        if (sample_boards(&recipe->samples[i]) != *boards)
            return problem_set(problem, "the shards are from boards that need different nets");
    return true;
}

static bool read_checkpoint(const char *path, Model *model, Problem *problem) {
    SCOPED(text_free) Text bytes = {0};
    return file_read(path, MAX_CHECKPOINT_BYTES, &bytes, problem) &&
           (checkpoint_read(model, &bytes, problem) ||
            problem_set(problem, "%s: %s", path, problem->message));
}

// Leaves the model empty for "none". A net for other boards is a better start than nothing.
static bool read_net(const char *path, Boards boards, Model *model, Problem *problem) {
    Net *nets = NULL;
    bool read = net_load(path, &nets, problem);
    const Net *net = net_for(nets, boards);
    if (nets && !model_from_net(model, net ? net : nets))
        read = problem_set(problem, "out of memory for the model");
    net_free(nets);
    return read;
}

static bool shape_model(const Arguments *arguments, Boards boards, Model *model, Problem *problem) {
    bool is_new = !model->parameters;
    NetShape old = is_new ? shape_of_version_1() : model->layout.shape;
    NetShape shape = {
        .inputs = is_new ? most_inputs(boards) : old.inputs, // training adds the rest
        .width = (uint16_t)arguments_int(arguments, "width", old.width),
        .value_units = (uint16_t)arguments_int(arguments, "value-units", old.value_units),
        .policy_units = (uint16_t)arguments_int(arguments, "policy-units", old.policy_units),
        .value_heads = (uint16_t)arguments_int(arguments, "value-heads", old.value_heads),
        .boards = (uint8_t)boards,
        .has_byte_rows = old.has_byte_rows || arguments_have(arguments, "byte-rows"),
    };
    if (!shape_check(shape, problem))
        return false;
    if (!is_new && shape_views(shape) != shape_views(old))
        return problem_set(problem, "the shards are of %d players, but the start is for %d",
                           shape_views(shape), shape_views(old));
    if (!is_new && (shape.width < old.width || shape.value_units < old.value_units ||
                    shape.policy_units < old.policy_units || shape.value_heads < old.value_heads))
        return problem_set(problem, "a net can grow, but not shrink");
    if (!is_new && memcmp(&shape, &old, sizeof shape) == 0)
        return true;
    Random random = {bits_scramble((uint64_t)arguments_number(arguments, "seed", 1))};
    if (!(is_new ? model_make(model, shape) : model_grow(model, shape, &random)))
        return problem_set(problem, "out of memory for the model");
    if (is_new)
        model_randomise(model, &random);
    return true;
}

static bool write_model(const Arguments *arguments, const Model *model, Problem *problem) {
    const char *path = arguments_text(arguments, "checkpoint", NULL);
    SCOPED(text_free) Text bytes = {0};
    if (path)
        checkpoint_write(model, &bytes);
    Net *net = model_to_net(model);
    if (!net)
        return problem_set(problem, "out of memory for the net");
    bool written = file_write(arguments_text(arguments, "out", NULL), net, net->length, problem) &&
                   (!path || file_write_text(path, &bytes, problem));
    net_free(net);
    return written;
}

static bool train(const Arguments *arguments, const Text *samples, Model *model, Problem *problem) {
    const char *averaged_path = arguments_text(arguments, "average", NULL);
    SCOPED(model_free) Model averaged = {0};
    Recipe recipe = {
        .samples = (const Sample *)samples->bytes,
        .sample_count = samples->length / sizeof(Sample),
        .epochs = arguments_real(arguments, "epochs", 4),
        .rate = arguments_real(arguments, "rate", 0.002),
        .decay = arguments_real(arguments, "decay", 0.3),
        .blend = {(float)arguments_real(arguments, "lookahead", 0.7),
                  (float)arguments_real(arguments, "result-share", 0)},
        .policy_share = arguments_real(arguments, "policy-share", 0.1),
        .averaged = averaged_path ? &averaged : NULL,
        .averaged_share = arguments_real(arguments, "average-share", 0.5),
        .seed = (uint64_t)arguments_number(arguments, "seed", 1),
        .threads = arguments_int(arguments, "threads", processor_count()),
        .host = host_native(NULL),
        .report = report,
    };
    const char *resumed = arguments_text(arguments, "resume", NULL);
    Boards boards;
    TrainProgress last;
    bool trained =
        check_boards(&recipe, &boards, problem) &&
        (resumed ? read_checkpoint(resumed, model, problem)
                 : read_net(arguments_text(arguments, "net", "none"), boards, model, problem)) &&
        (!averaged_path || read_checkpoint(averaged_path, &averaged, problem)) &&
        shape_model(arguments, boards, model, problem) &&
        train_model(model, &recipe, &last, problem) && write_model(arguments, model, problem);
    if (trained && arguments_have(arguments, "json"))
        print_json(&recipe, &last);
    return trained;
}

static Status run(const Arguments *arguments, Problem *problem) {
    if (!arguments_have(arguments, "out"))
        return bad_usage(problem, "give --out FILE, for the new net");
    if (arguments_have(arguments, "net") && arguments_have(arguments, "resume"))
        return bad_usage(problem, "give --net or --resume, but not both");
    if (arguments_have(arguments, "average-share") && !arguments_have(arguments, "average"))
        return bad_usage(problem, "--average-share needs --average FILE, a checkpoint");
    SCOPED(model_free) Model model = {0};
    SCOPED(text_free) Text samples = {0};
    return status_of(read_shards(arguments, &samples, problem) &&
                     train(arguments, &samples, &model, problem));
}

static const Option options[] = {
    OUTPUT_OPTION("out", "Where to write the net"),
    FILE_OPTION("net", "The net to start from (default none: random weights)"),
    FILE_OPTION("resume", "A checkpoint to start from, instead of a net"),
    OUTPUT_OPTION("checkpoint", "Where to write the unrounded weights and the optimiser's state"),
    NUMBER_OPTION("width", "N", 128, 512,
                  "Units in the accumulator: 128, 256, 384 or 512 (default: the start's, or 128)"),
    NUMBER_OPTION("value-units", "N", 32, 128,
                  "Units in a value layer: 32, 64, 96 or 128 (default: the start's, or 32)"),
    NUMBER_OPTION("policy-units", "N", 32, 128,
                  "Units in the policy's layer, likewise (default: the start's, or 64)"),
    NUMBER_OPTION("value-heads", "N", 1, 6,
                  "1, or 6 chosen by the fences in hand (default: the start's, or 1)"),
    FLAG_OPTION("byte-rows", "Clip the accumulator's weights to bytes, for a smaller, faster net"),
    NUMBER_OPTION("threads", "N", 1, 1024, "Threads to train on (default: all processors)"),
    REAL_OPTION("epochs", "X", 0, 10000, "Passes over the positions (default 4)"),
    REAL_OPTION("rate", "X", 0, 1, "The learning rate at its peak (default 0.002)"),
    REAL_OPTION("decay", "X", 0, 10, "Weight decay (default 0.3)"),
    REAL_OPTION("lookahead", "X", 0, 1,
                "The share of a target that comes from the next ply's (default 0.7)"),
    REAL_OPTION("result-share", "X", 0, 1,
                "The share of a target that comes from the game's result (default 0)"),
    REAL_OPTION("policy-share", "X", 0, 10,
                "The policy's weight in the loss, beside the value's (default 0.1)"),
    FILE_OPTION("average", "An earlier checkpoint of the same run, to average the result with"),
    REAL_OPTION("average-share", "X", 0, 1, "That checkpoint's share of the mean (default 0.5)"),
    NUMBER_OPTION("seed", "N", 0, INT64_MAX,
                  "For the first weights and the order of the positions (default 1)"),
    {0},
};

static const Example examples[] = {
    {"bellman train 1.shard 2.shard --out new.net", "A net from nothing"},
    {"bellman train 3.shard --net new.net --out newer.net", "Go on from a net"},
    {0},
};

const Command command_train = {
    .name = "train",
    .summary = "Fit a net to self-play shards",
    .operands = "SHARD...",
    .min_operands = 1,
    .max_operands = MANY_OPERANDS,
    .description = "Trains the value and the policy. One game in 64 is held out, to show whether "
                   "the net has begun to learn its games by heart. A start that is given a larger "
                   "shape grows into it, and forgets nothing.",
    .options = options,
    .groups = GROUP_JSON,
    .examples = examples,
    .run = run,
};
