// Judged puzzles. In most of these positions a short search proves each move, whatever the net.
#include "base/numbers.h"
#include "eval/net.h"
#include "review/puzzle_level.h"
#include "review/puzzle_mine.h"
#include "support/cases.h"
#include "support/testing.h"

enum { NODES = 5000 };
static const char symmetric[] = "/ / e7 e2 / 6 0 / 1";

static PuzzleJudge judge_of(const Net *net) {
    PuzzleJudge judge;
    assert_true(puzzle_judge_open(&judge, NODES, net, (Host){0}));
    return judge;
}

static MoveLine line_from(const char *text) {
    MoveList moves = moves_of(text);
    return line_of(moves.moves, moves.count);
}

TEST(the_one_idea_is_listed_with_its_mirror_image) {
    Position position = position_of(symmetric);
    for (int has_net = 0; has_net < 2; has_net++) {
        SCOPED(puzzle_judge_close) PuzzleJudge judge = judge_of(has_net ? net_built_in() : NULL);
        Puzzle puzzle;
        assert_true(puzzle_judge(&judge, &position, ALL_THEMES, &puzzle));
        assert_int_equal(puzzle.theme, THEME_STRIKE);
        assert_int_equal(puzzle.judged.nodes, NODES);
        assert_true(puzzle.judged.rest == 0);
        assert_int_equal(puzzle.winning.length, 2);
        assert_non_null(memchr(puzzle.winning.moves, move_from_text("d1h"), 2));
        assert_non_null(memchr(puzzle.winning.moves, move_from_text("e1h"), 2));
        assert_false(puzzle_judge(&judge, &position, themes_only(THEME_QUIET), &puzzle));
    }
}

static bool is_puzzle(const char *text) {
    SCOPED(puzzle_judge_close) PuzzleJudge judge = judge_of(net_built_in());
    Position position = position_of(text);
    Puzzle puzzle;
    return puzzle_judge(&judge, &position, ALL_THEMES, &puzzle);
}

TEST(a_lost_position_and_one_with_many_wins_are_no_puzzles) {
    assert_false(is_puzzle("/ / e2 a2 / 0 6 / 1"));
    assert_false(is_puzzle("/ / e7 a9 / 6 0 / 1"));
}

// One move leads by far, but two million nodes find a second win: e6h in one and b5v in the other.
TEST(a_position_in_which_another_move_keeps_a_fair_chance_is_no_puzzle) {
    assert_false(is_puzzle("c1c3e3f7h7 / d1b2e7 / c3 e7 / 8 4 / 1"));
    assert_false(is_puzzle("a1c1f1h1d3f3a7c7 / g2 / c3 c6 / 6 5 / 1"));
}

// In each, one move stands out at 250,000 nodes and none at 200,000.
TEST(a_deeper_judge_refuses_what_does_not_stand_out_at_the_usual_effort) {
    static const char *const texts[] = {"b1c3e3a4c6e6 / a2c2b4f7 / b4 f8 / 7 3 / 1",
                                        "d1f1h1c3e3e6 / / b3 d5 / 6 8 / 1"};
    SCOPED(puzzle_judge_close) PuzzleJudge judge;
    assert_true(puzzle_judge_open(&judge, 250000, net_built_in(), (Host){0}));
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Position position = position_of(texts[i]);
        Puzzle puzzle;
        assert_false(puzzle_judge(&judge, &position, ALL_THEMES, &puzzle));
    }
}

TEST(answers_stand_only_if_all_are_good_and_none_is_missing) {
    SCOPED(puzzle_judge_close) PuzzleJudge judge = judge_of(net_built_in());
    Position position = position_of(symmetric);
    static const char *const lists[] = {"d1h e1h", "d1h", "d1h e1h e8"};
    for (int i = 0; i < 3; i++) {
        MoveLine answers = line_from(lists[i]);
        assert_int_equal(answers_stand(&judge, &position, &answers, NULL), i == 0);
    }
}

TEST(a_move_that_is_as_good_as_the_answer_is_accepted) {
    SCOPED(puzzle_judge_close) PuzzleJudge judge = judge_of(net_built_in());
    Position position = position_of("a5 / / e7 e2 / 6 0 / 1");
    Move answer = move_from_text("d1h");
    assert_false(
        grade_is_bad(attempt_weigh(&judge, &position, answer, move_from_text("e1h")).grade));
    Judgement wrong = attempt_weigh(&judge, &position, answer, move_from_text("e8"));
    assert_int_equal(wrong.grade, GRADE_BLUNDER);
    assert_int_equal(wrong.played.line.moves[1], move_from_text("e1"));
}

TEST(a_choosy_mine_holds_what_is_near_in_any_mirror) {
    Mine mine = {.is_choosy = true};
    assert_true(
        mine_keep(&mine, &(Puzzle){.position = position_of("a2c2 / f6 / b4 g7 / 8 9 / 1")}));
    static const struct {
        const char *position;
        bool is_near;
    } cases[] = {
        {"h2f2 / c6 / h4 c7 / 8 9 / 1", true},      // left for right
        {"a7c7 / f3 / g3 b6 / 9 8 / 2", true},      // the colours exchanged
        {"a2c2e2 / f6 / b5 g6 / 7 9 / 1", true},    // a fence and two steps on
        {"a2c2e2g2 / f6 / b6 g6 / 7 8 / 1", false}, // five changes
        {"a2c2 / f6 / b4 g7 / 8 9 / 2", false},     // the other side's problem
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Position position = position_of(cases[i].position);
        assert_int_equal(mine_holds(&mine, &position), cases[i].is_near);
    }
    mine_free(&mine);
}

TEST(a_puzzle_that_fewer_levels_solve_has_a_higher_level) {
    Oracle oracle = {.solver = solver_new(1, 1), .nodes = NODES};
    Puzzle step = {.position = position_of("/ / e8 a5 / 1 0 / 1")};
    step.winning = step.solution = line_from("e9");
    // Level 1 overlooks most fences.
    Puzzle block = {.position = position_of("/ / e7 a2 / 1 0 / 1")};
    block.winning = block.solution = line_from("a1h");
    assert_true(puzzle_measure_level(&oracle, &step) && puzzle_measure_level(&oracle, &block));
    assert_true(step.level == 0.5);
    assert_true(block.level > 1 && block.level < 4.5);
    solver_free(oracle.solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_one_idea_is_listed_with_its_mirror_image),
        cmocka_unit_test(a_lost_position_and_one_with_many_wins_are_no_puzzles),
        cmocka_unit_test(a_position_in_which_another_move_keeps_a_fair_chance_is_no_puzzle),
        cmocka_unit_test(a_deeper_judge_refuses_what_does_not_stand_out_at_the_usual_effort),
        cmocka_unit_test(answers_stand_only_if_all_are_good_and_none_is_missing),
        cmocka_unit_test(a_move_that_is_as_good_as_the_answer_is_accepted),
        cmocka_unit_test(a_choosy_mine_holds_what_is_near_in_any_mirror),
        cmocka_unit_test(a_puzzle_that_fewer_levels_solve_has_a_higher_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
