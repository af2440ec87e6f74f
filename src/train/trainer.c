#include "train/trainer.h"

#include "base/numbers.h"
#include "train/optimiser.h"
#include "train/passes.h"

#include <math.h>
#include <stdlib.h>

enum {
    BATCH_GROUPS = 16,
    BATCH_EXAMPLES = BATCH_GROUPS * GROUP_EXAMPLES,
    WARM_UP_STEPS = 50,
    HELD_OUT_ONE_IN = 64,
    MOST_HELD_OUT = 1 << 17,
    REPORTS = 5,
};

typedef struct {
    TrainingExample examples[GROUP_EXAMPLES];
    PassMemory *memory;
    LossSums losses;
} TrainerThread;

typedef struct {
    const Recipe *recipe;
    Model *model;
    PassWeights weights;
    float *targets;
    uint32_t *order; // the samples to train on come first, and those held out last
    size_t trained_count;
    size_t next;
    Random random;

    uint32_t batch[BATCH_EXAMPLES];
    bool mirrored[BATCH_EXAMPLES];
    int batch_groups;
    bool learns;
    OptimiserStep step;
    int thread_count;
    TrainerThread *threads;
    float *gradients[BATCH_GROUPS];
} TrainingRun;

// A game's last position decides its lot, so it stays held out in every generation. One that was
// adjourned shares the lot of the next, which may go on from it.
static void hold_out_games(TrainingRun *run) {
    const Sample *samples = run->recipe->samples;
    size_t first_held_out = run->recipe->sample_count;
    bool holds_out = false;
    for (size_t i = run->recipe->sample_count; i-- > 0;) {
        const Sample *sample = &samples[i];
        if (sample->flags & SAMPLE_LAST && !(sample->flags & SAMPLE_ADJOURNED))
            holds_out = bits_scramble(sample->fences.horizontal + 3 * sample->fences.vertical + 1) %
                            HELD_OUT_ONE_IN ==
                        0;
        run->order[holds_out ? --first_held_out : run->trained_count++] = (uint32_t)i;
    }
}

static void shuffle(TrainingRun *run) {
    for (size_t i = run->trained_count; i > 1; i--) {
        size_t other = random_next(&run->random) % i;
        uint32_t swapped = run->order[other];
        run->order[other] = run->order[i - 1];
        run->order[i - 1] = swapped;
    }
}

static void pass_groups(void *context, int index) {
    TrainingRun *run = context;
    TrainerThread *thread = &run->threads[index];
    const Sample *samples = run->recipe->samples;
    NetShape shape = run->model->layout.shape;
    size_t stride = (size_t)shape_logits(shape);
    for (int group = index; group < run->batch_groups; group += run->thread_count) {
        const uint32_t *picks = &run->batch[group * GROUP_EXAMPLES];
        for (int n = 0; n < GROUP_EXAMPLES; n++) {
            __builtin_prefetch(&samples[picks[n]].fences);
            __builtin_prefetch(&samples[picks[n]].shortfalls);
            __builtin_prefetch(&run->targets[stride * picks[n]]);
        }
        for (int n = 0; n < GROUP_EXAMPLES; n++)
            example_make(&thread->examples[n], shape, &samples[picks[n]],
                         &run->targets[stride * picks[n]],
                         run->learns && run->mirrored[group * GROUP_EXAMPLES + n]);
        passes_run(&run->weights, thread->examples, thread->memory,
                   run->learns ? run->gradients[index] : NULL, &thread->losses);
    }
    if (run->learns)
        passes_finish(&run->weights, run->gradients[index]);
}

static void step_part(void *context, int index) {
    TrainingRun *run = context;
    optimiser_step(run->model, &run->step, index, run->thread_count);
}

// The mean since the last call.
static Loss take_loss(TrainingRun *run) {
    LossSums sums = {0};
    for (TrainerThread *thread = run->threads; thread < run->threads + run->thread_count;
         thread++) {
        sums.value += thread->losses.value;
        sums.policy += thread->losses.policy;
        sums.examples += thread->losses.examples;
        thread->losses = (LossSums){0};
    }
    return (Loss){sums.value / sums.examples, sums.policy / sums.examples};
}

static void train_batch(TrainingRun *run, double rate) {
    for (int n = 0; n < BATCH_EXAMPLES; n++) {
        if (run->next == 0)
            shuffle(run);
        run->batch[n] = run->order[run->next];
        run->mirrored[n] = random_below(&run->random, 2);
        run->next = (run->next + 1) % run->trained_count;
    }
    run->batch_groups = BATCH_GROUPS;
    run->learns = true;
    host_run_parallel(&run->recipe->host, run->thread_count, pass_groups, run);
    run->model->steps++;
    run->step =
        (OptimiserStep){(float)rate, (float)run->recipe->decay, run->gradients, run->thread_count};
    host_run_parallel(&run->recipe->host, run->thread_count, step_part, run);
    pass_weights_refresh(&run->weights);
}

// On the newest of the games that are held out.
static Loss held_out_loss(TrainingRun *run) {
    size_t end = run->recipe->sample_count;
    size_t at = end - run->trained_count > MOST_HELD_OUT ? end - MOST_HELD_OUT : run->trained_count;
    run->learns = false;
    for (; at + GROUP_EXAMPLES <= end; at += (size_t)run->batch_groups * GROUP_EXAMPLES) {
        run->batch_groups = int_min((int)(end - at) / GROUP_EXAMPLES, BATCH_GROUPS);
        memcpy(run->batch, &run->order[at],
               (size_t)run->batch_groups * GROUP_EXAMPLES * sizeof *run->batch);
        host_run_parallel(&run->recipe->host, run->thread_count, pass_groups, run);
    }
    return take_loss(run);
}

// The learning rate warms up, and then falls in a straight line.
static void follow_recipe(TrainingRun *run, TrainProgress *progress) {
    const Recipe *recipe = run->recipe;
    int64_t steps = (int64_t)ceil(recipe->epochs * (double)run->trained_count / BATCH_EXAMPLES);
    pass_weights_refresh(&run->weights);
    if (steps == 0)
        progress->held_out = held_out_loss(run);
    for (int64_t step = 1; step <= steps; step++) {
        double warm_up = fmin(1, (double)step / WARM_UP_STEPS);
        train_batch(run, recipe->rate * warm_up * (double)(steps - step + 1) / (double)steps);
        if (step * REPORTS / steps == (step - 1) * REPORTS / steps)
            continue;
        progress->done = (double)step / (double)steps;
        progress->trained = take_loss(run);
        progress->held_out = held_out_loss(run);
        if (recipe->report)
            recipe->report(progress);
    }
}

// The mean of two nearby models has less of training's noise than either.
static void average_weights(TrainingRun *run, TrainProgress *progress) {
    model_average(run->model, run->recipe->averaged, run->recipe->averaged_share);
    pass_weights_refresh(&run->weights);
    progress->held_out = held_out_loss(run);
}

static bool add_missing_inputs(TrainingRun *run) {
    NetShape shape = run->model->layout.shape;
    shape.inputs = most_inputs((Boards)shape.boards);
    return shape.inputs == run->model->layout.shape.inputs ||
           model_grow(run->model, shape, &run->random);
}

static bool allocate(TrainingRun *run) {
    const ModelLayout *layout = &run->model->layout;
    run->weights.dense = model_array(layout);
    run->weights.transposed = model_array(layout);
    run->targets =
        calloc(run->recipe->sample_count + 1, (size_t)shape_logits(layout->shape) * sizeof(float));
    run->order = calloc(run->recipe->sample_count + 1, sizeof *run->order);
    run->threads = calloc((size_t)run->thread_count, sizeof *run->threads);
    bool has_all = run->weights.dense && run->weights.transposed && run->targets && run->order &&
                   run->threads && run->recipe->sample_count <= UINT32_MAX;
    for (int i = 0; has_all && i < run->thread_count; i++) {
        run->gradients[i] = model_array(layout);
        run->threads[i].memory = pass_memory_new();
        has_all = run->gradients[i] && run->threads[i].memory;
    }
    return has_all;
}

static void release(TrainingRun *run) {
    for (int i = 0; run->threads && i < run->thread_count; i++) {
        free(run->gradients[i]);
        free(run->threads[i].memory);
    }
    free(run->threads);
    free(run->order);
    free(run->targets);
    free(run->weights.transposed);
    free(run->weights.dense);
}

static bool train(TrainingRun *run, TrainProgress *last, Problem *problem) {
    const Recipe *recipe = run->recipe;
    // A model that is only measured or converted keeps its shape.
    if ((recipe->epochs > 0 && !add_missing_inputs(run)) || !allocate(run))
        return problem_set(problem, "out of memory for training");
    if (recipe->averaged &&
        memcmp(&recipe->averaged->layout.shape, &run->model->layout.shape, sizeof(NetShape)) != 0)
        return problem_set(problem, "the checkpoint to average with has another shape");
    hold_out_games(run);
    if (run->trained_count == 0)
        return problem_set(problem, "the shards hold no game to train on");
    example_targets(recipe->samples, recipe->sample_count, recipe->blend, run->targets);
    follow_recipe(run, last);
    if (recipe->averaged)
        average_weights(run, last);
    return true;
}

bool train_model(Model *model, const Recipe *recipe, TrainProgress *last, Problem *problem) {
    TrainingRun run = {
        .recipe = recipe,
        .model = model,
        .weights = {.model = model,
                    .kernels = kernels_best(),
                    .rounds = true,
                    .policy_share = (float)recipe->policy_share},
        .random = {recipe->seed},
        .thread_count = recipe->host.run_parallel ? int_clamp(recipe->threads, 1, BATCH_GROUPS) : 1,
    };
    *last = (TrainProgress){0};
    bool trained = train(&run, last, problem);
    release(&run);
    return trained;
}
