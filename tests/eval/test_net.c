// The net's arithmetic on every kernel, and its file.
#include "base/text.h"
#include "eval/inference.h"
#include "support/cases.h"
#include "support/random_games.h"
#include "support/testing.h"

typedef struct {
    NetState state;
    int score;
    int16_t ratings[POLICY_OUTPUTS];
} Opinion;

static const Net *standard_net(void) {
    return net_for(net_built_in(), BOARDS_STANDARD);
}

static void ask(Opinion *opinion, const Net *net, const Position *position, const NetState *other,
                const Kernels *kernels) {
    Survey survey;
    survey_take_with(&survey, position, kernels);
    net_update(net, &opinion->state, other, position, &survey, NULL);
    opinion->score = net_score(net, &opinion->state, kernels);
    net_policy(net, &opinion->state, kernels, opinion->ratings);
}

static void assert_kernels_agree(const Net *net) {
    Random random = {9};
    Opinion last;
    for (int trial = 0; trial < 200; trial++) {
        Position position =
            lively_position(variant_standard(2), random_below(&random, 40), &random);
        Opinion fresh;
        ask(&fresh, net, &position, NULL, kernels_named("plain"));
        for (int kernel = 0; kernels_available(kernel); kernel++) {
            Opinion updated;
            ask(&updated, net, &position, trial ? &last.state : NULL, kernels_available(kernel));
            assert_int_equal(updated.score, fresh.score);
            assert_memory_equal(updated.ratings, fresh.ratings, sizeof fresh.ratings);
            if (trial > 0) {
                Opinion in_place = last;
                ask(&in_place, net, &position, &in_place.state, kernels_available(kernel));
                assert_int_equal(in_place.score, fresh.score);
                assert_memory_equal(in_place.state.inputs[1].words, fresh.state.inputs[1].words,
                                    net->shape.inputs / 8);
            }
        }
        last = fresh;
    }
}

TEST(updates_on_every_kernel_give_what_plain_c_gives_afresh) {
    assert_kernels_agree(standard_net());
}

static void fill(void *start, const void *end, Random *random) {
    for (uint8_t *byte = start; byte < (const uint8_t *)end; byte++)
        *byte = (uint8_t)random_next(random);
}

static void fill_layer(NetLayer layer, Random *random) {
    fill(layer.weights, layer.biases, random);
}

TEST(kernels_agree_on_weights_that_overflow_in_the_smallest_shape_and_the_largest) {
    const NetShape shapes[] = {
        shape_of_version_1(), {FEATURE_COUNT, 512, 128, 128, STOCK_BUCKETS, BOARDS_STANDARD, true}};
    Random random = {1};
    for (int i = 0; i < 2; i++) {
        Net *net = net_new(shapes[i]);
        fill(net_biases(net), net_heads(net), &random);
        fill_layer(net_policy_head(net).hidden, &random);
        fill_layer(net_policy_head(net).rating, &random);
        for (int index = 0; index < shapes[i].value_heads; index++) {
            ValueHead head = net_value_head(net, index);
            fill_layer(head.hidden, &random);
            fill_layer(head.deep, &random);
            fill(head.output_weights, head.output_bias, &random);
        }
        assert_kernels_agree(net);
        net_free(net);
    }
}

static int score_of(const Net *net, const char *text) {
    Position position = position_of(text);
    Opinion opinion;
    ask(&opinion, net, &position, NULL, kernels_best());
    return opinion.score;
}

TEST(both_colours_are_judged_alike) {
    const Net *net = standard_net();
    assert_int_equal(score_of(net, "d3f3c6 / f4 / f4 e6 / 9 7 / 1"),
                     score_of(net, "d6f6c3 / f5 / e4 f6 / 7 9 / 2"));
}

TEST(the_shipped_net_knows_that_fences_and_a_lead_are_good) {
    assert_true(score_of(standard_net(), "d3f3c6e6 / f4 / f4 e6 / 8 2 / 1") > 100);
    assert_true(score_of(standard_net(), "d3f3c6e6 / f4 / f4 e6 / 2 8 / 1") < -100);
    assert_true(score_of(standard_net(), "d3f3c6e6 / f4 / g7 e9 / 1 1 / 1") > 100);
}

static void assert_refused(const Net *net, size_t length, const char *cause) {
    Problem problem;
    assert_null(net_read(net, length, &problem));
    assert_non_null(strstr(problem.message, cause));
}

TEST(a_net_file_is_checked_whole) {
    Problem problem;
    size_t length = standard_net()->length;
    Net *net = net_read(standard_net(), length, &problem);
    assert_non_null(net);
    assert_refused(net, length - 1, "damaged");
    assert_refused(net, 20, "damaged");
    assert_refused(net, 3, "not a Bellman net");
    assert_refused(net, length + 1, "not a Bellman net");
    ++*net_value_head(net, 0).output_bias;
    assert_refused(net, length, "damaged");
    *net_value_head(net, 0).output_bias = INT32_MAX;
    net_seal(net);
    assert_refused(net, length, "damaged");
    net->shape.width++;
    assert_refused(net, length, "width");
    net->version++;
    assert_refused(net, length, "format version 3");
    net_free(net);
}

TEST(a_file_holds_a_net_for_each_family_of_boards) {
    Text file = {0};
    for (Boards boards = BOARDS_STANDARD; boards <= BOARDS_SMALL; boards++) {
        NetShape shape = shape_of_version_1();
        shape.boards = (uint8_t)boards;
        Net *net = net_new(shape);
        net_seal(net);
        text_add_bytes(&file, (const char *)net, net->length);
        net_free(net);
    }
    Net *nets = net_read(file.bytes, file.length, NULL);
    assert_ptr_equal(net_for(nets, BOARDS_STANDARD), nets);
    assert_ptr_equal(net_for(nets, BOARDS_SMALL), (char *)nets + file.length / 2);
    assert_null(net_for(nets, BOARDS_FOUR));
    net_free(nets);
    text_free(&file);
}

TEST(a_stored_net_of_version_1_still_opens_and_judges_alike) {
    static char bytes[1 << 21];
    FILE *file = fopen(PROJECT_ROOT "/tests/formats/net-1.net", "rb");
    assert_non_null(file);
    size_t length = fread(bytes, 1, sizeof bytes, file);
    assert_int_equal(fclose(file), 0);
    Net *net = net_read(bytes, length, NULL);
    assert_non_null(net);
    assert_int_equal(score_of(net, "d3f3c6e6 / f4 / f4 e6 / 8 7 / 1"), 7);
    assert_int_equal(score_of(net, "f1h1e2g2a4c4e5d7a8c8e8 / d3e4e6 / d6 e8 / 2 4 / 2"), 153);
    net_free(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(updates_on_every_kernel_give_what_plain_c_gives_afresh),
        cmocka_unit_test(
            kernels_agree_on_weights_that_overflow_in_the_smallest_shape_and_the_largest),
        cmocka_unit_test(both_colours_are_judged_alike),
        cmocka_unit_test(the_shipped_net_knows_that_fences_and_a_lead_are_good),
        cmocka_unit_test(a_net_file_is_checked_whole),
        cmocka_unit_test(a_file_holds_a_net_for_each_family_of_boards),
        cmocka_unit_test(a_stored_net_of_version_1_still_opens_and_judges_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
