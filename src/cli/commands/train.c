#include "base/json_out.h"
#include "cli/command.h"
#include "engine/loading.h"
#include "eval/weights.h"
#include "platform/files.h"
#include "train/trainer.h"

#include <math.h>
#include <stdio.h>

enum { MAX_SHARD_BYTES = 1 << 30 };

static bool read_shards(const Arguments *arguments, Text *samples, Problem *problem) {
    Text bytes = {0};
    bool read = true;
    for (int i = 0; read && i < arguments->operand_count; i++) {
        const char *path = arguments_operand(arguments, i);
        Problem cause;
        read = file_read(path, MAX_SHARD_BYTES, &bytes, problem) &&
               (shard_read(&bytes, samples, &cause) ||
                problem_set(problem, "%s: %s", path, cause.message));
    }
    text_free(&bytes);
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

static bool train(const Arguments *arguments, const Net *start, const Text *samples,
                  Problem *problem) {
    Recipe recipe = {
        .samples = (const Sample *)samples->bytes,
        .sample_count = samples->length / sizeof(Sample),
        .start = start,
        .epochs = arguments_real(arguments, "epochs", 4),
        .rate = arguments_real(arguments, "rate", 0.002),
        .decay = arguments_real(arguments, "decay", 0.3),
        .lookahead = arguments_real(arguments, "lookahead", 0.7),
        .policy_share = arguments_real(arguments, "policy-share", 0.1),
        .seed = (uint64_t)arguments_number(arguments, "seed", 1),
        .report = report,
    };
    TrainProgress last;
    Net *net = train_net(&recipe, &last, problem);
    bool written =
        net && file_write(arguments_text(arguments, "out", NULL), net, sizeof *net, problem);
    net_free(net);
    if (written && arguments_have(arguments, "json"))
        print_json(&recipe, &last);
    return written;
}

static Status run(const Arguments *arguments, Problem *problem) {
    if (!arguments_have(arguments, "out"))
        return bad_usage(problem, "give --out FILE, for the new net");
    Net *start = NULL;
    Text samples = {0};
    bool trained = net_load(arguments_text(arguments, "net", "none"), &start, problem) &&
                   read_shards(arguments, &samples, problem) &&
                   train(arguments, start, &samples, problem);
    text_free(&samples);
    net_free(start);
    return status_of(trained);
}

static const Option options[] = {
    FILE_OPTION("out", "Where to write the net"),
    FILE_OPTION("net", "The net to start from (default none: random weights)"),
    REAL_OPTION("epochs", "X", 0, 10000, "Passes over the positions (default 4)"),
    REAL_OPTION("rate", "X", 0, 1, "The learning rate at its peak (default 0.002)"),
    REAL_OPTION("decay", "X", 0, 10, "Weight decay (default 0.3)"),
    REAL_OPTION("lookahead", "X", 0, 1,
                "The share of a target that comes from the next ply's (default 0.7)"),
    REAL_OPTION("policy-share", "X", 0, 10,
                "The policy's weight in the loss, beside the value's (default 0.1)"),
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
    .description = "Trains the value and the policy on one thread. One game in 64 is held out, to "
                   "show whether the net has begun to learn its games by heart.",
    .options = options,
    .groups = GROUP_JSON,
    .examples = examples,
    .run = run,
};
