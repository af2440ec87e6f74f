// The ways beyond the shortest routes, checked against a search from square to square.
#include "eval/way_features.h"
#include "notation/move_text.h"
#include "rules/legal.h"
#include "support/cases.h"
#include "support/random_games.h"
#include "support/testing.h"

typedef struct {
    const Position *position;
    int player;
    bool closed[SQUARE_COUNT];
} Ground;

static bool is_goal(const Ground *ground, int square) {
    return variant_is_goal(ground->position->variant, ground->player, (Square)square);
}

static bool is_cell(const Ground *ground, int square) {
    return variant_has_square(ground->position->variant, (Square)square) &&
           !is_goal(ground, square);
}

// From the squares that have 0. No way leads on from the goal.
static void spread_steps(const Ground *ground, int steps[SQUARE_COUNT]) {
    for (int step = 0; step < SQUARE_COUNT; step++)
        for (int square = 0; square < SQUARE_COUNT; square++) {
            if (steps[square] != step || (step > 0 && is_goal(ground, square)))
                continue;
            for (Direction way = NORTH; way <= WEST; way++) {
                Square next = square_step((Square)square, way);
                if (((square_exits(ground->position, (Square)square) >> way) & 1) &&
                    !ground->closed[next] && steps[next] == NO_ROUTE)
                    steps[next] = step + 1;
            }
        }
}

// From the goal if the square is OFF_BOARD.
static void steps_from(const Ground *ground, Square from, int steps[SQUARE_COUNT]) {
    for (int square = 0; square < SQUARE_COUNT; square++) {
        bool starts = from == OFF_BOARD
                          ? variant_has_square(ground->position->variant, (Square)square) &&
                                is_goal(ground, square)
                          : square == from;
        steps[square] = starts ? 0 : NO_ROUTE;
    }
    spread_steps(ground, steps);
}

static void close_neighbours(Ground *ground) {
    Ground before = *ground;
    for (int square = 0; square < SQUARE_COUNT; square++)
        for (Direction way = NORTH; before.closed[square] && way <= WEST; way++)
            if ((square_exits(ground->position, (Square)square) >> way) & 1)
                ground->closed[square_step((Square)square, way)] =
                    is_cell(ground, square_step((Square)square, way));
}

static void check_cells(const Ground *ground, const Ways *ways, const int *home, const int *out) {
    Variant variant = ground->position->variant;
    int distance = home[ground->position->pawns[ground->player]];
    int furthest = 0;
    for (int code = 0; code < SQUARE_COUNT; code++) {
        Square square = (Square)code;
        if (!variant_has_square(variant, square))
            continue;
        int slack = home[square] + out[square] - distance;
        if (is_goal(ground, square)) {
            assert_int_equal((ways->exits[0] >> square_file(square)) & 1, slack <= 4);
            assert_int_equal((ways->exits[1] >> square_file(square)) & 1, slack <= 12);
            assert_int_equal((ways->exits[2] >> square_file(square)) & 1, out[square] != NO_ROUTE);
            continue;
        }
        int cell = view_cell(variant, ground->player, square);
        int detour = home[square] - variant_lines_to_goal(variant, ground->player, square);
        assert_int_equal(cells_have(&ways->near, cell), slack <= NEAR_SLACK);
        assert_int_equal(cells_have(&ways->far, cell), slack > FAR_SLACK);
        assert_int_equal(cells_have(&ways->detours[0], cell), detour >= SHORT_DETOUR);
        assert_int_equal(cells_have(&ways->detours[1], cell), detour >= LONG_DETOUR);
        if (home[square] != NO_ROUTE && home[square] - distance > furthest)
            furthest = home[square] - distance;
    }
    int depth = (furthest + DEPTH_STEPS - 1) / DEPTH_STEPS;
    assert_int_equal(ways->depth, depth < MOST_DEPTH ? depth : MOST_DEPTH);
}

static void check_ways(const Position *position, int player, const Kernels *kernels) {
    Ground ground = {position, player, {false}};
    Square pawn = position->pawns[player];
    Routes routes;
    Ways ways;
    routes_trace(kernels, position, player, &routes);
    kernels->trace_ways(&position->mazes[player], view_cell(position->variant, player, pawn),
                        &routes.cells, routes.distance, &ways);
    int home[SQUARE_COUNT];
    int out[SQUARE_COUNT];
    steps_from(&ground, OFF_BOARD, home);
    steps_from(&ground, pawn, out);
    check_cells(&ground, &ways, home, out);
    for (int square = 0; square < SQUARE_COUNT; square++)
        ground.closed[square] = is_cell(&ground, square) && out[square] >= 3 &&
                                out[square] + home[square] == home[pawn];
    for (int i = 0; i < 2; i++) {
        steps_from(&ground, OFF_BOARD, home);
        assert_int_equal(ways.other_ways[i], home[pawn]);
        close_neighbours(&ground);
    }
}

static Position any_position(Random *random) {
    Variant variant = variant_standard(2);
    if (random_below(random, 2)) {
        variant.width = (uint8_t)(2 + random_below(random, 8));
        variant.height = (uint8_t)(3 + random_below(random, 7));
    }
    variant.fences = MAX_STOCK;
    return lively_position(variant, random_below(random, 60), random);
}

TEST(every_kernel_finds_the_ways_as_they_are_defined) {
    Random random = {3};
    for (int trial = 0; trial < 300; trial++) {
        Position position = any_position(&random);
        for (int kernel = 0; !position_is_over(&position) && kernels_available(kernel); kernel++)
            check_ways(&position, trial % 2, kernels_available(kernel));
    }
}

typedef struct {
    NetInputs inputs[2];
} Found;

static Found found_for(const Position *position, WayCache *cache) {
    Found found = {0};
    Survey survey;
    survey_take(&survey, position);
    way_features_find(found.inputs, position, &survey, cache);
    return found;
}

TEST(inputs_that_are_remembered_are_those_found_afresh) {
    static WayCache cache; // shared by all the boards
    Random random = {4};
    for (int trial = 0; trial < 40; trial++) {
        Position position = any_position(&random);
        MoveList list;
        legal_moves(&position, &list);
        for (int i = 0; i < list.count; i++) {
            found_for(&position, &cache);
            Position after = position;
            position_play(&after, list.moves[i]);
            if (position_is_over(&after))
                continue;
            Found followed = found_for(&after, &cache);
            Found fresh = found_for(&after, NULL);
            assert_memory_equal(followed.inputs, fresh.inputs, sizeof fresh.inputs);
        }
    }
}

static uint64_t anchor(const char *fence) {
    Fences fences = fences_only(move_from_text(fence));
    return fences.horizontal | fences.vertical;
}

TEST(a_barrier_belongs_to_the_edge_that_it_touches) {
    Position position = position_of("a3c3h6e7 / d4 / e1 e9 / 8 7 / 1");
    Found found = found_for(&position, NULL);
    const uint64_t *in_blacks_view = &found.inputs[1].words[WORD_EDGE_BARRIERS];
    assert_int_equal(in_blacks_view[0], anchor("a3h") | anchor("b3h") | anchor("c3h") |
                                            anchor("d3h") | anchor("d4h") | anchor("d5h"));
    assert_int_equal(in_blacks_view[1], anchor("h6h") | anchor("g6h"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_finds_the_ways_as_they_are_defined),
        cmocka_unit_test(inputs_that_are_remembered_are_those_found_afresh),
        cmocka_unit_test(a_barrier_belongs_to_the_edge_that_it_touches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
