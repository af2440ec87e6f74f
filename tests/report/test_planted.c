// The report must name a planted habit first. With BELLMAN_SLOW=1 the net plays and reviews, at
// more effort and from several seeds, and the shares are printed.
#include "eval/net.h"
#include "report/planted.h"
#include "report/report.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const Net *net;
    uint64_t playing_nodes;
    uint64_t reviewing_nodes;
    int games;
    int seeds;
} Trial;

static Trial trial(void) {
    // Without the net, a new one changes nothing here.
    return getenv("BELLMAN_SLOW") ? (Trial){net_built_in(), 8000, 2500, 20, 3}
                                  : (Trial){NULL, 600, 150, 16, 1};
}

static void add_game(PlayerReport *report, Habit habit, uint64_t seed) {
    Trial effort = trial();
    Record record = planted_game((PlantedPlayer){habit, effort.net, effort.playing_nodes}, seed);
    ReviewRequest request = {.record = &record,
                             .end = record_end(&record),
                             .effort = {.limits.nodes = effort.reviewing_nodes, .net = effort.net}};
    Review review;
    assert_true(review_run(&request, &review, NULL));
    Text text = {0};
    kept_review_write(&text, &review, NULL);
    KeptReview kept;
    assert_true(kept_review_read(&kept, text.bytes, &record));
    OwnGame game = own_game_of(&record, (Subject){.name = "Planted"});
    assert_true(player_report_add(report, &record, game, &kept, (GameOrigin){"planted", 1}));
    kept_review_free(&kept);
    text_free(&text);
    review_free(&review);
    record_free(&record);
}

static PlayerReport report_on(Habit habit, int seed) {
    PlayerReport report = {0};
    for (int game = 0; game < trial().games; game++)
        add_game(&report, habit, 10000 * (uint64_t)seed + (uint64_t)game);
    assert_true(player_report_finish(&report));
    printf("%s, seed %d, points a game:", habit == HABIT_NONE ? "No habit" : "Planted", seed);
    for (int i = 0; i < report.weakness_count; i++)
        printf(" %s %.0f", weakness_words(report.weaknesses[i].kind)->name,
               100 * report.weaknesses[i].cost / report.game_count);
    printf("\n");
    return report;
}

// The search has weaknesses of its own, which must not pass for the planted one.
static double cost_with_no_habit(WeaknessKind kind) {
    static double costs[WEAKNESS_KINDS];
    static bool is_known;
    if (!is_known) {
        PlayerReport report = report_on(HABIT_NONE, 1);
        for (int i = 0; i < report.weakness_count; i++)
            costs[report.weaknesses[i].kind] = report.weaknesses[i].cost;
        player_report_free(&report);
        is_known = true;
    }
    return costs[kind];
}

static void check_named_first(Habit habit, WeaknessKind kind) {
    if (SANITIZED) // too slow there, where test_report.c runs the same code
        skip();
    double usual_cost = cost_with_no_habit(kind);
    int named = 0;
    for (int seed = 1; seed <= trial().seeds; seed++) {
        PlayerReport report = report_on(habit, seed);
        named += report.weaknesses[0].kind == kind && report.weaknesses[0].cost > usual_cost;
        player_report_free(&report);
    }
    assert_int_equal(named, trial().seeds);
}

TEST(a_hasty_player_spends_fences_too_early) {
    check_named_first(HABIT_HASTY, WEAKNESS_FENCE_TOO_EARLY);
}

TEST(a_peaceful_player_misses_blocks) {
    check_named_first(HABIT_PEACEFUL, WEAKNESS_FENCE_MISSED);
}

TEST(a_wandering_player_wastes_steps) {
    check_named_first(HABIT_WANDERING, WEAKNESS_STEP_LOST);
}

TEST(a_careless_player_misplaces_fences) {
    check_named_first(HABIT_MISPLACING, WEAKNESS_WRONG_FENCE);
}

// The hand-written evaluation has little use for a quiet fence itself.
TEST(a_player_who_only_attacks_leaves_the_way_unguarded) {
    if (!trial().net)
        skip();
    check_named_first(HABIT_UNGUARDED, WEAKNESS_ROUTE_LEFT_OPEN);
}

// The pawns meet about once a game, so this habit need not be the player's costliest.
TEST(a_charging_player_loses_more_by_jumps) {
    if (!trial().net)
        skip();
    for (int seed = 1; seed <= trial().seeds; seed++) {
        SCOPED(player_report_free) PlayerReport report = report_on(HABIT_CHARGING, seed);
        double cost = 0;
        for (int i = 0; i < report.game_count; i++)
            cost += report.games[i].costs[WEAKNESS_JUMP_MISJUDGED];
        assert_true(cost > cost_with_no_habit(WEAKNESS_JUMP_MISJUDGED));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hasty_player_spends_fences_too_early),
        cmocka_unit_test(a_peaceful_player_misses_blocks),
        cmocka_unit_test(a_wandering_player_wastes_steps),
        cmocka_unit_test(a_careless_player_misplaces_fences),
        cmocka_unit_test(a_player_who_only_attacks_leaves_the_way_unguarded),
        cmocka_unit_test(a_charging_player_loses_more_by_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
