// What holds for every player, and the random player and the levels.
#include "base/numbers.h"
#include "players/levels.h"
#include "players/playing.h"
#include "rules/flood.h"
#include "rules/legal.h"
#include "support/cases.h"
#include "support/random_games.h"
#include "support/testing.h"

static const char *const everyone[] = {"player=random", "player=classic", "level=1",
                                       "level=3",       "level=6",        "level=10"};
enum { EVERYONE = sizeof everyone / sizeof *everyone };

static void count_report(void *context, const SearchResult *result) {
    assert_true(result->line_count > 0);
    ++*(int *)context;
}

TEST(everyone_answers_in_every_variant_among_the_moves_allowed) {
    Random random = {3};
    for (int i = 0; i < 2 * VARIANT_SHAPES * EVERYONE; i++) {
        PlayerSettings settings = settings_of(everyone[i % EVERYONE]);
        Variant variant = variant_numbered(i / EVERYONE, &random);
        Position position = lively_position(variant, random_below(&random, 50), &random);
        MoveList only;
        legal_moves(&position, &only);
        only.moves[0] = only.moves[only.count - 1];
        only.count = only.count > 3 ? 3 : 1;
        int reports = 0;
        SearchRequest request = {.position = &position,
                                 .limits.nodes = 300,
                                 .lines = 2,
                                 .only_moves = i / EVERYONE % 2 ? &only : NULL,
                                 .report = count_report,
                                 .report_context = &reports};
        const PlayerResult *result = think(&settings, &request);
        assert_in_range(result->search.line_count, 1, 2);
        assert_true(reports > 0);
        assert_non_null(strstr(text_string(result->explanation), "Rule: "));
        if (request.only_moves)
            assert_non_null(memchr(only.moves, player_result_move(result), (size_t)only.count));
    }
}

TEST(nobody_moves_after_a_win) {
    Position position = position_of("/ / e8 a5 / 1 1 / 1");
    position_play(&position, move_from_text("e9"));
    for (int i = 0; i < EVERYONE; i++) {
        PlayerSettings settings = settings_of(everyone[i]);
        assert_int_equal(move_chosen(&settings, position), MOVE_NONE);
    }
}

static int fences_in_1000(const char *assignments, int counts[MOVE_CODES]) {
    PlayerSettings settings = settings_of(assignments);
    int fences = 0;
    for (settings.seed = 0; settings.seed < 1000; settings.seed++) {
        Move move = move_chosen(&settings, position_of("/ / e1 e9 / 10 10 / 1"));
        fences += move_is_fence(move);
        counts[move]++;
    }
    return fences;
}

TEST(random_keeps_its_proportion_and_draws_evenly) {
    int counts[MOVE_CODES] = {0};
    assert_int_equal(fences_in_1000("player=random fence_percent=0", counts), 0);
    assert_in_range(counts[move_from_text("d1")], 280, 390);
    assert_in_range(counts[move_from_text("e2")], 280, 390);
    assert_int_equal(fences_in_1000("player=random fence_percent=100", counts), 1000);
    assert_in_range(fences_in_1000("player=random", counts), 450, 550);
    assert_in_range(fences_in_1000("player=random fence_percent=20", counts), 160, 240);
    for (int fence = FIRST_HORIZONTAL; fence < MOVE_PASS; fence++)
        assert_in_range(counts[fence], 1, 32);
}

TEST(every_level_takes_a_win_and_runs_when_only_the_race_is_left) {
    PlayerSettings settings = settings_of("");
    for (settings.level = 1; settings.level < TOP_LEVEL; settings.level++)
        for (settings.seed = 0; settings.seed < 4; settings.seed++) {
            assert_int_equal(move_chosen(&settings, position_of("/ / c8 e2 / 5 5 / 1")),
                             move_from_text("c9"));
            assert_int_equal(move_chosen(&settings, position_of("/ / b5 h8 / 0 0 / 1")),
                             move_from_text("b6"));
            assert_int_equal(move_chosen(&settings, position_of("/ / b2 h4 / 0 0 / 1")),
                             move_from_text("b3"));
        }
}

TEST(a_level_keeps_its_cap_and_needs_no_limit) {
    PlayerSettings settings = settings_of("");
    Position position = position_of("d3f6 / c5 / e4 e6 / 8 9 / 2");
    for (settings.level = 1; settings.level < TOP_LEVEL; settings.level++) {
        assert_false(player_needs_limit(&settings));
        uint64_t nodes = think(&settings, &(SearchRequest){.position = &position})->search.nodes;
        assert_in_range(nodes, 1, level_at(settings.level, true)->nodes + MAX_MOVES);
    }
    assert_true(player_needs_limit(&settings));
}

TEST(a_level_with_no_net_searches_as_long_as_in_the_first_release) {
    static const uint64_t caps[] = {[7] = 5000, 16000, 50000};
    Position starts[3];
    position_start(&starts[0], variant_standard(2));
    position_start(&starts[1], (Variant){.width = 7, .height = 7, .players = 2, .fences = 8});
    position_start(&starts[2], variant_standard(4));
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        PlayerSettings settings = settings_of("");
        settings.net = i == 0 ? NULL : settings.net;
        SearchRequest request = {.position = &starts[i]};
        for (settings.level = 7; settings.level < TOP_LEVEL; settings.level++)
            assert_in_range(think(&settings, &request)->search.nodes, caps[settings.level],
                            caps[settings.level] + MAX_MOVES);
    }
}

TEST(a_level_with_no_net_has_the_first_releases_limits) {
    static const Level released[TOP_LEVEL - 1] = {
        {100, 1, 15, 4, 250},  {200, 1, 35, 4, 170},   {400, 2, 50, 4, 130},
        {700, 2, 90, 4, 100},  {1000, 3, 100, 3, 85},  {1600, 0, 100, 3, 65},
        {5000, 0, 100, 2, 45}, {16000, 0, 100, 2, 28}, {50000, 0, 100, 2, 12},
    };
    for (int number = 1; number < TOP_LEVEL; number++)
        assert_memory_equal(level_at(number, false), &released[number - 1], sizeof(Level));
}

static uint64_t opening_played(PlayerSettings settings) {
    Position position = position_of("/ / e1 e9 / 10 10 / 1");
    SearchRequest request = {.position = &position, .limits.nodes = 3000};
    for (int ply = 0; ply < 12; ply++)
        position_play(&position, player_result_move(think(&settings, &request)));
    return position_key(&position);
}

TEST(a_level_varies_with_the_seed_alone) {
    PlayerSettings settings = settings_of("");
    for (settings.level = 1; settings.level < TOP_LEVEL; settings.level++) {
        settings.seed = 0;
        uint64_t first = opening_played(settings);
        assert_true(first == opening_played(settings));
        do
            assert_true(++settings.seed < 6);
        while (opening_played(settings) == first);
    }
}

static int64_t ticking(void *context) {
    return *(int64_t *)context += 1000;
}

TEST(the_top_level_picks_between_mirror_images_by_the_seed) {
    PlayerSettings settings = settings_of("");
    Position position = position_of("/ / e6 e2 / 10 10 / 1");
    bool seen[MOVE_CODES] = {false};
    for (settings.seed = 0; settings.seed < 8; settings.seed++) {
        int64_t now = 0;
        SearchRequest request = {.position = &position,
                                 .limits.time_ms = 9,
                                 .host = {.context = &now, .now_us = ticking}};
        seen[player_result_move(think(&settings, &request))] = true;
    }
    assert_true(seen[move_from_text("d1h")] && seen[move_from_text("e1h")]);
}

TEST(level_1_beats_random_and_loses_to_level_4) {
    PlayerSettings below[] = {settings_of("level=1"), settings_of("player=random")};
    PlayerSettings above[] = {settings_of("level=1"), settings_of("level=4")};
    int wins = 0;
    int losses = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        wins += game_winner(variant_standard(2), below, (SearchLimits){0}, seed) == 0;
        losses += game_winner(variant_standard(2), above, (SearchLimits){0}, seed) == 1;
    }
    assert_in_range(wins, 18, 20);
    assert_in_range(losses, 16, 20);
}

TEST(the_search_resigns_a_proven_loss_only_when_asked) {
    Position position = position_of("/ / a2 i2 / 0 0 / 1");
    SearchRequest request = {.position = &position, .limits.depth = 4};
    PlayerSettings settings = settings_of("");
    assert_false(think(&settings, &request)->resigns);
    settings = settings_of("resign=true");
    assert_true(think(&settings, &request)->resigns);
}

TEST(a_refused_configuration_leaves_the_player_whole) {
    PlayerSettings settings = settings_of("level=2");
    Player *player = player_new(&settings, NULL);
    settings.level = 0;
    Problem problem;
    assert_false(player_configure(player, &settings, &problem));
    assert_non_null(strstr(problem.message, "level"));
    assert_int_equal(player_settings(player)->level, 2);
    player_free(player);
}

TEST(a_level_in_tenths_moves_as_each_of_its_neighbours_in_proportion) {
    PlayerSettings between = settings_of("level=1.3");
    PlayerSettings whole[] = {settings_of("level=1"), settings_of("level=2")};
    Position position = position_of("/ / e4 e6 / 10 10 / 1");
    int higher = 0;
    for (between.seed = 0; between.seed < 300; between.seed++) {
        bool is_higher = strstr(explanation_of(&between, position), "level 2 ") != NULL;
        whole[is_higher].seed = between.seed;
        assert_int_equal(move_chosen(&between, position), move_chosen(&whole[is_higher], position));
        higher += is_higher;
    }
    assert_in_range(higher, 65, 115);
}

TEST(a_level_is_whole_or_below_9_in_tenths) {
    PlayerSettings settings = player_settings_standard();
    assert_true(player_settings_choose(&settings, "level8.9"));
    assert_string_equal(level_text(&settings).text, "8.9");
    static const char *const refused[] = {"9.1", "0.5", "3.", "3.25", ".5", "3,5", "10.1", ""};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        assert_false(player_settings_set(&settings, "level", refused[i], NULL));
    assert_true(player_settings_set(&settings, "level", "4", NULL));
    assert_string_equal(level_text(&settings).text, "4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_answers_in_every_variant_among_the_moves_allowed),
        cmocka_unit_test(a_level_in_tenths_moves_as_each_of_its_neighbours_in_proportion),
        cmocka_unit_test(a_level_is_whole_or_below_9_in_tenths),
        cmocka_unit_test(nobody_moves_after_a_win),
        cmocka_unit_test(random_keeps_its_proportion_and_draws_evenly),
        cmocka_unit_test(every_level_takes_a_win_and_runs_when_only_the_race_is_left),
        cmocka_unit_test(a_level_keeps_its_cap_and_needs_no_limit),
        cmocka_unit_test(a_level_with_no_net_searches_as_long_as_in_the_first_release),
        cmocka_unit_test(a_level_with_no_net_has_the_first_releases_limits),
        cmocka_unit_test(a_level_varies_with_the_seed_alone),
        cmocka_unit_test(the_top_level_picks_between_mirror_images_by_the_seed),
        cmocka_unit_test(level_1_beats_random_and_loses_to_level_4),
        cmocka_unit_test(the_search_resigns_a_proven_loss_only_when_asked),
        cmocka_unit_test(a_refused_configuration_leaves_the_player_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
