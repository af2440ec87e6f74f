// Self-play's shards, and the targets made from them.
#include "games.h"
#include "notation/move_text.h"
#include "platform/files.h"
#include "selfplay/leaves.h"
#include "train/example.h"

#include <stdlib.h>

static int count_flag(const Sample *samples, size_t count, int flag) {
    int found = 0;
    for (size_t i = 0; i < count; i++)
        found += (samples[i].flags & flag) != 0;
    return found;
}

TEST(a_shard_cut_anywhere_keeps_its_whole_games) {
    Text shard = shard_of(BOARDS_STANDARD, 3, 1);
    size_t whole_length = shard.length;
    int all_games =
        count_flag((const Sample *)shard.bytes + 1, whole_length / sizeof(Sample) - 1, SAMPLE_LAST);
    int most_games = 0;
    for (shard.length = 0; shard.length < whole_length; shard.length += 23) {
        Text samples = {0};
        assert_true(shard_read(&shard, &samples, NULL));
        const Sample *read = (const Sample *)samples.bytes;
        size_t count = samples.length / sizeof *read;
        int games = count_flag(read, count, SAMPLE_LAST);
        assert_true(games == 0 ? count == 0 : read[count - 1].flags & SAMPLE_LAST);
        assert_in_range(games, most_games, most_games + 1);
        most_games = games;
        text_free(&samples);
    }
    assert_true(all_games >= 3);
    assert_int_equal(most_games, all_games - 1);
    text_free(&shard);
}

static void assert_leads_to(const Sample *sample, const Sample *next) {
    Position played;
    Position expected;
    sample_position(sample, &played);
    sample_position(next, &expected);
    position_play(&played, sample->moves[0]);
    assert_true(position_key(&played) == position_key(&expected));
    assert_int_equal(sample->winner, next->winner);
}

TEST(despite_takebacks_each_best_move_leads_to_the_next_sample) {
    for (Boards boards = BOARDS_STANDARD; boards <= BOARDS_SMALL; boards++) {
        Samples samples = samples_of(shard_of(boards, 40, 3));
        for (const Sample *sample = samples.at; sample < samples.at + samples.count; sample++) {
            assert_int_equal(sample_boards(sample), boards);
            if (!(sample->flags & (SAMPLE_LAST | SAMPLE_STRAYED | SAMPLE_ASIDE)))
                assert_leads_to(sample, sample + 1);
        }
        for (int flag = SAMPLE_STRAYED; flag <= SAMPLE_LEAF; flag *= 2)
            assert_true(count_flag(samples.at, samples.count, flag) > 0);
        text_free(&samples.bytes);
    }
}

TEST(some_games_start_from_endings_and_few_of_those_are_decided) {
    Samples samples = samples_of(shard_of(BOARDS_STANDARD, 800, 4));
    int endings = 0;
    int decided = 0;
    bool is_fresh = true;
    for (const Sample *sample = samples.at; sample < samples.at + samples.count; sample++) {
        if (sample->flags & SAMPLE_ASIDE)
            continue;
        if (is_fresh && fences_count(sample->fences) >= 11 &&
            sample->stocks[0] + sample->stocks[1] <= 9) {
            endings++;
            decided += abs(sample->score) > 700;
        }
        is_fresh = (sample->flags & (SAMPLE_LAST | SAMPLE_ADJOURNED)) == SAMPLE_LAST;
    }
    assert_in_range(endings, 60, 200);
    assert_true(decided < endings / 3);
    text_free(&samples.bytes);
}

TEST(only_close_calls_well_inside_the_tree_are_picked_and_each_as_often) {
    Position positions[3];
    for (int i = 0; i < 3; i++) {
        position_start(&positions[i], variant_standard(2));
        positions[i].stocks[0] = (uint8_t)i;
        positions[i].stocks[1] = 0;
    }
    const SearchLeaf leaves[] = {
        {&positions[1], .ply = 3, .eval = 50, .beta = -100},
        {&positions[0], .ply = 5},
        {&positions[1], .ply = 2},
        {&positions[1], .ply = 5, .eval = -150, .beta = 100},
        {&positions[1], .ply = 5, .eval = 700, .beta = 700},
        {&positions[2], .ply = 9, .eval = -500, .beta = -400},
    };
    Random random = {1};
    int picks[3] = {0};
    for (int round = 0; round < 1000; round++) {
        LeafPick pick = {.random = &random};
        for (size_t i = 0; i < sizeof leaves / sizeof *leaves; i++)
            leaf_pick_offer(&pick, &leaves[i]);
        assert_int_equal(pick.count, 2);
        picks[pick.position.stocks[0]]++;
    }
    assert_int_equal(picks[0], 0);
    assert_in_range(picks[1], 450, 550);
}

TEST(a_stray_move_is_adopted_only_if_it_scores_about_as_well_without_a_proof) {
    Position start;
    position_start(&start, variant_standard(2));
    Sample searched = sample_of(&start, move_from_text("e2"), 50);
    searched.flags = SAMPLE_STRAYED | SAMPLE_RANKED;
    Move stray = move_from_text("d1");
    Sample sample = searched;
    sample_adopt_move(&sample, stray, 9, 40);
    sample_adopt_move(&sample, stray, SCORE_WIN - 20, 40);
    sample_adopt_move(&sample, move_from_text("e2"), 80, 40);
    assert_memory_equal(&sample, &searched, sizeof sample);
    sample_adopt_move(&sample, stray, 10, 40);
    assert_int_equal(sample.moves[0], stray);
    assert_int_equal(sample.score, 10);
    assert_int_equal(sample.flags, SAMPLE_RANKED);
}

TEST(a_hasty_search_teaches_the_value_alone) {
    Samples samples = samples_of(shard_of(BOARDS_STANDARD, 10, 4));
    int teachers = 0;
    for (const Sample *sample = samples.at; sample < samples.at + samples.count; sample++) {
        bool is_plain = !(sample->flags & (SAMPLE_RANKED | SAMPLE_DEEPENED));
        assert_int_equal(!!(sample->flags & SAMPLE_HASTY), is_plain);
        TrainingExample example;
        example_make(&example, net_built_in()->shape, sample, (const float[]){0.25F}, false);
        assert_int_equal(example.policy_weight == 0, is_plain);
        assert_float_equal(example.win_chances[0], 0.25F, 1e-6);
        teachers += !is_plain;
    }
    assert_in_range(teachers, 1, samples.count - 1);
    text_free(&samples.bytes);
}

TEST(a_copycat_turns_the_last_move_half_round_until_that_is_illegal) {
    Game game = {0};
    Position start;
    position_start(&start, variant_standard(2));
    game_start(&game, &start, NO_DRAWS);
    const char *const moves[][2] = {{"d1", "f9"}, {"f3h", "c6h"}, {"d5v", "e4v"}};
    for (int i = 0; i < 3; i++) {
        game_play(&game, move_from_text(moves[i][0]));
        assert_int_equal(start_copied_move(&game), move_from_text(moves[i][1]));
        game_play(&game, move_from_text(moves[i][1]));
    }
    game_start(&game, &start, NO_DRAWS);
    game_play(&game, move_from_text("d4h"));
    game_play(&game, move_from_text("e8"));
    game_play(&game, move_from_text("e5h"));
    assert_int_equal(start_copied_move(&game), MOVE_NONE);
    game_free(&game);
}

static Samples stored_samples(const char *path) {
    Text shard = {0};
    assert_true(file_read(path, 1 << 20, &shard, NULL));
    return samples_of(shard);
}

TEST(stored_shards_of_each_version_still_open) {
    Samples old = stored_samples(PROJECT_ROOT "/tests/formats/shard-1.shard");
    assert_int_equal(old.count, 53);
    assert_int_equal(count_flag(old.at, old.count, SAMPLE_LAST), 1);
    assert_int_equal(count_flag(old.at, old.count, SAMPLE_STRAYED), 3);
    assert_int_equal(old.at[0].score, 550);
    for (size_t i = 0; i < old.count; i++)
        if (!(old.at[i].flags & (SAMPLE_LAST | SAMPLE_STRAYED)))
            assert_leads_to(&old.at[i], &old.at[i + 1]);
    Samples new = stored_samples(PROJECT_ROOT "/tests/formats/shard-2.shard");
    assert_int_equal(new.count, 65);
    assert_int_equal(new.at[new.count - 1].winner, 1);
    text_free(&old.bytes);
    text_free(&new.bytes);
}

TEST(a_target_looks_ahead_but_not_past_a_stray_move_an_aside_or_its_game) {
    const Sample samples[] = {
        {.score = 0, .flags = SAMPLE_ASIDE},
        {.score = 0},
        {.score = -SCORE_MAX_EVAL, .flags = SAMPLE_STRAYED},
        {.score = 0, .flags = SAMPLE_LAST},
        {.score = SCORE_WIN - 1, .flags = SAMPLE_LAST},
    };
    const float expected[] = {0.5F, 0.75F, 0, 0.5F, 1};
    float chances[5];
    example_targets(samples, 5, (TargetBlend){.lookahead = 0.5F}, chances);
    for (int i = 0; i < 5; i++)
        assert_float_equal(chances[i], expected[i], 0.002);
}

TEST(a_target_takes_from_the_result_where_best_play_led_to_it) {
    const Sample samples[] = {
        {.turn = 1, .winner = 1, .flags = SAMPLE_STRAYED},
        {.turn = 0, .winner = 1},
        {.turn = 1, .winner = 1, .flags = SAMPLE_LAST},
        {.turn = 1, .winner = SAMPLE_NO_RESULT, .flags = SAMPLE_LAST},
    };
    const float expected[] = {0.5F, 0.4F, 0.6F, 0.5F};
    float chances[4];
    example_targets(samples, 4, (TargetBlend){.result_share = 0.2F}, chances);
    for (int i = 0; i < 4; i++)
        assert_float_equal(chances[i], expected[i], 0.002);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shard_cut_anywhere_keeps_its_whole_games),
        cmocka_unit_test(despite_takebacks_each_best_move_leads_to_the_next_sample),
        cmocka_unit_test(some_games_start_from_endings_and_few_of_those_are_decided),
        cmocka_unit_test(only_close_calls_well_inside_the_tree_are_picked_and_each_as_often),
        cmocka_unit_test(a_stray_move_is_adopted_only_if_it_scores_about_as_well_without_a_proof),
        cmocka_unit_test(a_hasty_search_teaches_the_value_alone),
        cmocka_unit_test(a_copycat_turns_the_last_move_half_round_until_that_is_illegal),
        cmocka_unit_test(stored_shards_of_each_version_still_open),
        cmocka_unit_test(a_target_looks_ahead_but_not_past_a_stray_move_an_aside_or_its_game),
        cmocka_unit_test(a_target_takes_from_the_result_where_best_play_led_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
