// The search, on one thread and against a clock that only ticks when it is read.
#include "eval/net.h"
#include "rules/legal.h"
#include "search/search.h"
#include "solver/solver.h"
#include "support/cases.h"
#include "support/random_games.h"
#include "support/testing.h"

static const char middlegame[] = "d3f3c6e6 / f4 / f4 e6 / 8 7 / 1";
static Searcher *searcher;
static SearchResult result;

static const SearchLine *search(const Position *position, SearchRequest request) {
    request.position = position;
    searcher_run(searcher, &request, &result);
    return result.lines;
}

// Unlike searcher_clear, this leaves no threats, ways or ratings to be recalled.
static void replace_searcher(void) {
    searcher_free(searcher);
    searcher = searcher_new(1, 1);
}

static const SearchLine *search_afresh(const Position *position, SearchRequest request) {
    searcher_clear(searcher);
    return search(position, request);
}

static void assert_line_replays(Position position, const SearchLine *line) {
    for (int i = 0; i < line->length; i++) {
        assert_true(move_is_legal(&position, line->moves[i]));
        position_play(&position, line->moves[i]);
    }
}

TEST(lines_are_legal_different_and_in_order_on_every_board) {
    Random random = {2};
    for (int shape = 0; shape < VARIANT_SHAPES; shape++) {
        Position position = lively_position(variant_numbered(shape, &random), 8, &random);
        if (position.variant.players != 2)
            continue;
        MoveList legal;
        legal_moves(&position, &legal);
        const SearchLine *lines =
            search(&position, (SearchRequest){.limits.nodes = 3000, .lines = 4});
        assert_int_equal(result.line_count, legal.count < 4 ? legal.count : 4);
        for (int i = 0; i < result.line_count; i++) {
            assert_line_replays(position, &lines[i]);
            for (int better = 0; better < i; better++) {
                assert_int_not_equal(lines[i].moves[0], lines[better].moves[0]);
                assert_true(lines[i].score <= lines[better].score);
            }
        }
    }
}

TEST(a_line_margin_leaves_out_the_moves_far_below_the_best) {
    Position position = position_of(middlegame);
    SearchRequest request = {.limits.depth = 1, .lines = 6};
    SearchLine all[6];
    memcpy(all, search_afresh(&position, request), sizeof all);
    assert_true(all[0].score > all[5].score);
    request.line_margin = all[0].score - all[5].score;
    search_afresh(&position, request);
    assert_in_range(result.line_count, 1, 5);
    for (int i = 0; i < result.line_count; i++)
        assert_int_equal(result.lines[i].score, all[i].score);
    assert_int_equal(all[result.line_count].score, all[5].score);
}

TEST(a_cleared_search_is_the_same_on_every_kernel_whatever_came_before) {
    Position position = position_of(middlegame);
    SearchRequest request = {.limits.depth = 10};
    SearchLine first = *search_afresh(&position, request);
    uint64_t nodes = result.nodes;
    for (int kernel = 0; kernels_available(kernel); kernel++) {
        Position other = position_of("d3f3c6e6 / f4 / f3 e6 / 8 7 / 2");
        replace_searcher();
        searcher_use_kernels(searcher, kernels_available(kernel));
        search(&other, request);
        const SearchLine *again = search_afresh(&position, request);
        assert_int_equal(result.nodes, nodes);
        assert_int_equal(again->score, first.score);
        assert_memory_equal(again->moves, first.moves, (size_t)first.length);
    }
    searcher_use_kernels(searcher, kernels_best());
}

TEST(nothing_that_one_net_said_is_remembered_for_another) {
    Position position = position_of(middlegame);
    SearchRequest request = {.limits.depth = 7};
    search_afresh(&position, request);
    searcher_use_net(searcher, NULL);
    int score = search_afresh(&position, request)->score;
    uint64_t nodes = result.nodes;
    replace_searcher();
    searcher_use_net(searcher, NULL);
    assert_int_equal(search(&position, request)->score, score);
    assert_int_equal(result.nodes, nodes);
    searcher_use_net(searcher, net_built_in());
}

TEST(node_and_depth_limits_are_kept) {
    Position position = position_of(middlegame);
    // Enough limits that some are reached inside a pass.
    for (uint64_t nodes = 4980; nodes <= 5020; nodes++) {
        search_afresh(&position, (SearchRequest){.limits.nodes = nodes});
        assert_int_equal(result.nodes, nodes);
    }
    search_afresh(&position, (SearchRequest){.limits.depth = 5});
    assert_int_equal(result.depth, 5);
    assert_line_replays(position, search_afresh(&position, (SearchRequest){.limits.nodes = 1}));
    assert_int_equal(result.line_count, 1);
}

static int64_t tick(void *context) {
    return *(int64_t *)context += 500;
}

static int64_t microseconds_used(SearchLimits limits) {
    int64_t now_us = 0;
    Position position = position_of(middlegame);
    search_afresh(&position,
                  (SearchRequest){.limits = limits, .host = {.context = &now_us, .now_us = tick}});
    return now_us;
}

TEST(a_move_takes_its_time_or_a_share_of_the_clock) {
    assert_in_range(microseconds_used((SearchLimits){.time_ms = 100}), 98000, 102000);
    assert_in_range(microseconds_used((SearchLimits){.clock_ms = 1000}), 20000, 250000);
    assert_in_range(microseconds_used((SearchLimits){.clock_ms = 50, .increment_ms = 5000}), 5000,
                    25000);
}

TEST(a_won_race_is_hurried_and_a_lost_one_drawn_out) {
    Position won = position_of("/ / a6 i9 / 3 0 / 1");
    const SearchLine *line = search_afresh(&won, (SearchRequest){.limits.nodes = 5000});
    assert_int_equal(line->proven, PROVEN_WIN);
    assert_int_equal(score_plies(line->score), 5);
    assert_int_equal(line->moves[0], moves_of("a7").moves[0]);

    // Black's last fence cannot save the game, but it makes White walk two steps further.
    Position lost = position_of("/ / a8 i9 / 0 1 / 2");
    line = search_afresh(&lost, (SearchRequest){.limits.nodes = 50000});
    assert_int_equal(line->proven, PROVEN_LOSS);
    assert_int_equal(score_plies(line->score), 6);
    assert_int_equal(line->moves[0], moves_of("a8h").moves[0]);
}

TEST(only_the_given_moves_are_searched) {
    Position position = position_of(middlegame);
    MoveList given = moves_of("a1v h8v");
    search(&position, (SearchRequest){.limits.nodes = 2000, .lines = 5, .only_moves = &given});
    assert_int_equal(result.line_count, 2);
    for (int i = 0; i < 2; i++)
        assert_non_null(memchr(given.moves, result.lines[i].moves[0], 2));
}

TEST(a_player_who_is_behind_repeats_a_position) {
    Position position = position_of("d3f3c6e6 / f4 / f4 e6 / 2 8 / 2");
    MoveList moves = moves_of("d6 e4 e6");
    static Game game;
    game_start(&game, &position, REPETITION_DRAWS);
    for (int i = 0; i < moves.count; i++)
        game_play(&game, moves.moves[i]);
    position = game.position;
    SearchRequest request = {.limits.depth = 8};
    assert_true(search_afresh(&position, request)->score < 0);
    request.game = &game;
    const SearchLine *line = search_afresh(&position, request);
    assert_int_equal(line->moves[0], moves_of("f4").moves[0]);
    assert_int_equal(line->score, 0);
    assert_int_equal(line->proven, PROVEN_NOTHING);
}

// The table is kept from move to move, as in a game, so that a stale proof would show. The
// limits vary, since a search that is cut short must not take one lost move for a lost game.
TEST(the_solver_confirms_what_the_pruned_search_proves) {
    Random random = {4};
    Solver *solver = solver_new(8, 1);
    static Solution solution;
    int confirmed = 0;
    for (int game = 0; game < 400; game++) {
        Position position = lively_position(variant_standard(2), 24, &random);
        position.stocks[0] = (uint8_t)(1 + random_below(&random, 3));
        position.stocks[1] = (uint8_t)(1 + random_below(&random, 3));
        for (int ply = 0; ply < 30 && !position_is_over(&position); ply++) {
            uint64_t nodes = game < 200 ? 1500 : 20 + (uint64_t)random_below(&random, 400);
            const SearchLine *line = search(&position, (SearchRequest){.limits.nodes = nodes});
            if (line->proven != PROVEN_NOTHING && !solver_is_promising(&position, nodes)) {
                solver_run(solver, &(SolveRequest){.position = &position, .nodes = 50000},
                           &solution);
                VerdictKind outcome = solution.verdict.outcome;
                if (outcome != VERDICT_UNKNOWN)
                    assert_int_equal(outcome,
                                     line->proven == PROVEN_WIN ? VERDICT_WIN : VERDICT_LOSS);
                confirmed += outcome != VERDICT_UNKNOWN;
            }
            position_play(&position, random_below(&random, 3) ? line->moves[0]
                                                              : lively_move(&position, &random));
        }
    }
    solver_free(solver);
    assert_in_range(confirmed, 50, 6000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_legal_different_and_in_order_on_every_board),
        cmocka_unit_test(a_line_margin_leaves_out_the_moves_far_below_the_best),
        cmocka_unit_test(a_cleared_search_is_the_same_on_every_kernel_whatever_came_before),
        cmocka_unit_test(nothing_that_one_net_said_is_remembered_for_another),
        cmocka_unit_test(node_and_depth_limits_are_kept),
        cmocka_unit_test(a_move_takes_its_time_or_a_share_of_the_clock),
        cmocka_unit_test(a_won_race_is_hurried_and_a_lost_one_drawn_out),
        cmocka_unit_test(only_the_given_moves_are_searched),
        cmocka_unit_test(a_player_who_is_behind_repeats_a_position),
        cmocka_unit_test(the_solver_confirms_what_the_pruned_search_proves),
    };
    searcher = searcher_new(1, 1);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    searcher_free(searcher);
    return failures;
}
