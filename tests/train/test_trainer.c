// The model, its gradient, its files and the trainer.
#include "eval/four_verdict.h"
#include "games.h"
#include "platform/threads.h"
#include "train/checkpoint.h"
#include "train/passes.h"
#include "train/trainer.h"

#include <math.h>
#include <stdlib.h>

static const NetShape large = {FEATURE_COUNT, 256, 64, 96, STOCK_BUCKETS, BOARDS_STANDARD, false};

static Model random_model(NetShape shape) {
    Model model;
    assert_true(model_make(&model, shape));
    model_randomise(&model, &(Random){5});
    return model;
}

TEST(a_net_is_unchanged_through_the_trainers_model) {
    const Net *shipped = net_for(net_built_in(), BOARDS_STANDARD);
    Model model;
    assert_true(model_from_net(&model, shipped));
    Net *net = model_to_net(&model);
    assert_memory_equal(net, shipped, shipped->length);
    net_free(net);
    model_free(&model);
}

static double loss_of(PassWeights *weights, const TrainingExample *examples, float *gradient) {
    PassMemory *memory = pass_memory_new();
    LossSums sums = {0};
    pass_weights_refresh(weights);
    passes_run(weights, examples, memory, gradient, &sums);
    if (gradient)
        passes_finish(weights, gradient);
    free(memory);
    return sums.value + weights->policy_share * sums.policy;
}

// Compares the gradient's length with the loss's slope along a direction that differs from it at
// random, so that an error in any entry shows.
static void check_gradient(PassWeights *weights, const TrainingExample *examples,
                           const float *gradient, size_t first, int count) {
    float *parameters = &weights->model->parameters[first];
    float *saved =
        memcpy(malloc((size_t)count * sizeof(float)), parameters, (size_t)count * sizeof(float));
    double squares = 0;
    for (int i = 0; i < count; i++)
        squares += pow((&gradient[first])[i], 2);
    assert_true(squares > 0);
    double losses[2];
    double predicted = 0;
    for (int side = 0; side < 2; side++) {
        Random random = {first};
        for (int i = 0; i < count; i++) {
            double slope = (&gradient[first])[i];
            double along = slope / sqrt(squares) + (random_fraction(&random) - 0.5) / sqrt(count);
            parameters[i] = saved[i] + (float)((side ? 0.002 : -0.002) * along);
            predicted += side ? 0.004 * along * slope : 0;
        }
        losses[side] = loss_of(weights, examples, NULL);
    }
    memcpy(parameters, saved, (size_t)count * sizeof(float));
    free(saved);
    assert_true(fabs((losses[1] - losses[0]) / predicted - 1) < 0.04);
}

static void check_every_layer(NetShape shape, int games, const Kernels *kernels) {
    static const float targets[MAX_PLAYERS] = {0.9F, 0.02F, 0.08F};
    Samples samples = samples_of(shard_of((Boards)shape.boards, games, 4));
    static TrainingExample examples[GROUP_EXAMPLES];
    for (size_t n = 0, at = 0; n < GROUP_EXAMPLES; at = (at + 7) % samples.count) {
        example_make(&examples[n], shape, &samples.at[at], targets, n % 2);
        n += examples[n].stock_bucket == (int)n % shape.value_heads;
    }
    Model model = random_model(shape);
    PassWeights weights = {
        &model, kernels, false, 0.5F, model_array(&model.layout), model_array(&model.layout)};
    float *gradient = model_array(&model.layout);
    loss_of(&weights, examples, gradient);
    ModelLayer layers[MAX_MODEL_LAYERS];
    for (int i = model_layers(&model.layout, layers); i-- > 0;) {
        check_gradient(&weights, examples, gradient, layers[i].weights,
                       layers[i].inputs * layers[i].outputs);
        check_gradient(&weights, examples, gradient, layers[i].biases, layers[i].outputs);
    }
    free(gradient);
    free(weights.dense);
    free(weights.transposed);
    model_free(&model);
    text_free(&samples.bytes);
}

static const NetShape for_four = {BASIC_FEATURES, 128, 32, 32, 1, BOARDS_FOUR, false};

TEST(the_gradient_of_every_layer_matches_finite_differences) {
    int checked_bytes = 0;
    const Kernels *kernels;
    for (int index = 0; (kernels = kernels_available(index)); index++) {
        if (kernels->vector_bytes == checked_bytes)
            continue;
        checked_bytes = kernels->vector_bytes;
        check_every_layer(large, 30, kernels);
        check_every_layer(for_four, 2, kernels);
    }
}

typedef struct {
    int score;
    int16_t ratings[POLICY_OUTPUTS];
} Opinion;

// By the engine's own arithmetic.
static Opinion opinion_of(const Net *net, const Sample *sample) {
    Position position;
    Survey survey;
    NetState state;
    Opinion opinion;
    sample_position(sample, &position);
    survey_take(&survey, &position);
    net_update(net, &state, NULL, &position, &survey, NULL);
    opinion.score = net_score(net, &state, kernels_best());
    net_policy(net, &state, kernels_best(), opinion.ratings);
    return opinion;
}

TEST(a_model_that_grows_gives_the_same_answers) {
    Samples samples = samples_of(shard_of(BOARDS_STANDARD, 3, 4));
    Model model = random_model(shape_of_version_1());
    Net *before = model_to_net(&model);
    assert_true(model_grow(&model, large, &(Random){6}));
    Net *after = model_to_net(&model);
    assert_int_equal(after->shape.width, large.width);
    for (size_t i = 0; i < samples.count; i++) {
        Opinion opinions[] = {opinion_of(before, &samples.at[i]),
                              opinion_of(after, &samples.at[i])};
        assert_memory_equal(&opinions[0], &opinions[1], sizeof(Opinion));
    }
    net_free(before);
    net_free(after);
    model_free(&model);
    text_free(&samples.bytes);
}

TEST(rows_of_bytes_give_the_same_answers_in_a_smaller_net) {
    Samples samples = samples_of(shard_of(BOARDS_STANDARD, 3, 4));
    Model model = random_model(large);
    model.parameters[model.layout.first.weights] = -127.0F / SUM_ONE;
    model.parameters[model.layout.first.weights + NET_PRODUCTS] = 127.0F / SUM_ONE;
    Net *words = model_to_net(&model);
    model.layout.shape.has_byte_rows = true;
    Net *bytes = model_to_net(&model);
    assert_int_equal(words->length - bytes->length, large.inputs * large.width);
    for (size_t i = 0; i < samples.count; i++) {
        Opinion opinions[] = {opinion_of(words, &samples.at[i]), opinion_of(bytes, &samples.at[i])};
        assert_memory_equal(&opinions[0], &opinions[1], sizeof(Opinion));
    }
    net_free(words);
    net_free(bytes);
    model_free(&model);
    text_free(&samples.bytes);
}

// The mean squared error of the rounded net's win chances.
static double error_of(const Model *model, Samples samples) {
    Net *net = model_to_net(model);
    double error = 0;
    for (const Sample *sample = samples.at; sample < samples.at + samples.count; sample++)
        error += pow(
            score_win_chance(opinion_of(net, sample).score) - score_win_chance(sample->score), 2);
    net_free(net);
    return error / (double)samples.count;
}

static Recipe recipe_for(Samples samples, double epochs, int threads) {
    return (Recipe){.samples = samples.at,
                    .sample_count = samples.count,
                    .epochs = epochs,
                    .rate = 0.01,
                    .policy_share = 0.3,
                    .threads = threads,
                    .host = host_native(NULL)};
}

static Loss train_for(Model *model, Samples samples, double epochs, int threads) {
    Recipe recipe = recipe_for(samples, epochs, threads);
    TrainProgress last;
    assert_true(train_model(model, &recipe, &last, NULL));
    return last.trained;
}

TEST(what_the_trainer_learns_on_two_threads_reaches_the_integer_net) {
    Samples samples = samples_of(shard_of(BOARDS_STANDARD, 10, 2));
    Model model = random_model(shape_of_version_1());
    Loss untrained = train_for(&model, samples, 1, 2);
    double error = error_of(&model, samples);
    Loss trained = train_for(&model, samples, 100, 2);
    assert_true(error_of(&model, samples) < error / 3);
    assert_true(trained.policy < untrained.policy * 2 / 3);
    model_free(&model);
    text_free(&samples.bytes);
}

// The mean squared error of all four win chances.
static double four_error_of(const Model *model, Samples samples) {
    Net *net = model_to_net(model);
    FourEvaluator evaluator = {.net = net, .kernels = kernels_best()};
    double error = 0;
    for (const Sample *sample = samples.at; sample < samples.at + samples.count; sample++) {
        Position position;
        FourVerdict verdict;
        sample_position(sample, &position);
        four_verdict_find(&evaluator, &position, 0, &verdict);
        for (int player = 0; player < MAX_PLAYERS; player++)
            error += pow(verdict.chances[player] - sample->chances[player] / 255.0, 2);
    }
    net_free(net);
    return error / (double)samples.count;
}

TEST(four_players_chances_reach_the_integer_net_and_survive_its_growth) {
    Samples samples = samples_of(shard_of(BOARDS_FOUR, 4, 2));
    Model model = random_model(for_four);
    double untrained = four_error_of(&model, samples);
    train_for(&model, samples, 120, 2);
    double trained = four_error_of(&model, samples);
    assert_true(trained < untrained / 3);
    assert_true(model_grow(&model, (NetShape){BASIC_FEATURES, 256, 64, 64, 1, BOARDS_FOUR, false},
                           &(Random){6}));
    assert_true(four_error_of(&model, samples) == trained);
    model_free(&model);
    text_free(&samples.bytes);
}

TEST(threads_share_a_batch_and_do_not_change_its_gradient) {
    Samples samples = samples_of(shard_of(BOARDS_STANDARD, 3, 2));
    Model models[] = {random_model(shape_of_version_1()), random_model(shape_of_version_1())};
    train_for(&models[0], samples, 1, 1);
    train_for(&models[1], samples, 1, 3);
    assert_int_equal(models[0].steps, 1);
    for (size_t i = 0; i < models[0].layout.count; i++)
        assert_true(fabsf(models[0].momentum[i] - models[1].momentum[i]) < 0.001F);
    assert_true(fabsf(models[0].momentum[models[0].layout.value[0].output.biases]) > 0.1F);
    model_free(&models[0]);
    model_free(&models[1]);
    text_free(&samples.bytes);
}

TEST(training_goes_on_from_a_checkpoint_as_if_it_had_not_stopped) {
    Samples samples = samples_of(shard_of(BOARDS_STANDARD, 3, 2));
    Model models[2] = {random_model(shape_of_version_1())};
    Text files[2] = {0};
    train_for(&models[0], samples, 10, 1);
    checkpoint_write(&models[0], &files[0]);
    assert_true(checkpoint_read(&models[1], &files[0], NULL));
    for (int i = 0; i < 2; i++) {
        train_for(&models[i], samples, 10, 1);
        text_clear(&files[i]);
        checkpoint_write(&models[i], &files[i]);
        model_free(&models[i]);
    }
    assert_memory_equal(files[0].bytes, files[1].bytes, files[0].length);

    Problem problem;
    files[0].length--;
    memset(files[1].bytes + 1000, 0xff, 4);
    for (int i = 0; i < 2; i++) {
        assert_false(checkpoint_read(&models[i], &files[i], &problem));
        assert_non_null(strstr(problem.message, "damaged"));
        model_free(&models[i]);
        text_free(&files[i]);
    }
    text_free(&samples.bytes);
}

TEST(the_trained_weights_are_averaged_with_an_earlier_models) {
    Samples samples = samples_of(shard_of(BOARDS_STANDARD, 3, 2));
    Model start = random_model(shape_of_version_1());
    train_for(&start, samples, 1, 1); // which gives it all the inputs
    Text file = {0};
    checkpoint_write(&start, &file);
    Model plain;
    Model mean;
    assert_true(checkpoint_read(&plain, &file, NULL) && checkpoint_read(&mean, &file, NULL));
    train_for(&plain, samples, 10, 1);

    Recipe recipe = recipe_for(samples, 10, 1);
    recipe.averaged = &start;
    recipe.averaged_share = 0.25;
    TrainProgress last;
    assert_true(train_model(&mean, &recipe, &last, NULL));
    size_t size = mean.layout.count * sizeof(float);
    assert_memory_not_equal(plain.parameters, start.parameters, size);
    for (size_t i = 0; i < mean.layout.count; i++)
        assert_float_equal(mean.parameters[i], (3 * plain.parameters[i] + start.parameters[i]) / 4,
                           1e-6);
    assert_memory_equal(mean.momentum, plain.momentum, size);

    Model other = random_model(large);
    Problem problem;
    assert_false(train_model(&other, &recipe, &last, &problem));
    assert_non_null(strstr(problem.message, "another shape"));
    assert_int_equal(other.steps, 0);

    model_free(&other);
    model_free(&mean);
    model_free(&plain);
    model_free(&start);
    text_free(&file);
    text_free(&samples.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_net_is_unchanged_through_the_trainers_model),
        cmocka_unit_test(the_gradient_of_every_layer_matches_finite_differences),
        cmocka_unit_test(a_model_that_grows_gives_the_same_answers),
        cmocka_unit_test(rows_of_bytes_give_the_same_answers_in_a_smaller_net),
        cmocka_unit_test(what_the_trainer_learns_on_two_threads_reaches_the_integer_net),
        cmocka_unit_test(four_players_chances_reach_the_integer_net_and_survive_its_growth),
        cmocka_unit_test(threads_share_a_batch_and_do_not_change_its_gradient),
        cmocka_unit_test(training_goes_on_from_a_checkpoint_as_if_it_had_not_stopped),
        cmocka_unit_test(the_trained_weights_are_averaged_with_an_earlier_models),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
