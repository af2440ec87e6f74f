#include "search/root_solve.h"

#include "base/numbers.h"
#include "search/lines.h"

enum { NODES_PER_US = 2, OPEN_ENDED_NODES = 2000000 };

// The solver nearly always settles two fences. With more, the search finds many wins as soon, and
// while both sides hold some, a proof mostly comes at once or not at all.
static uint64_t eighths_for(const Position *position) {
    const uint8_t *stocks = position->stocks;
    int in_hand = position_in_hand(position);
    bool is_one_sided = !stocks[0] || !stocks[1];
    if (in_hand <= 2)
        return 6;
    if (is_one_sided && in_hand <= 5)
        return 4;
    return is_one_sided || in_hand == 3 ? 2 : 1;
}

// Rounded up, since 0 means no limit.
static uint64_t part_of(uint64_t limit, uint64_t eighths) {
    return limit / 8 * eighths + (limit % 8 * eighths + 7) / 8;
}

static SolveRequest share_of(const SharedSearch *shared) {
    const SearchRequest *request = shared->request;
    uint64_t eighths = eighths_for(request->position);
    int64_t time_us = shared->timer.aim_us ? shared->timer.aim_us : shared->timer.most_us;
    SolveRequest share = {
        .position = request->position,
        .nodes = part_of(request->limits.nodes, eighths),
        .time_us = (int64_t)part_of((uint64_t)time_us, eighths),
        .every_move = shared->line_count > 1 || request->only_moves || shared->repetitions,
        .host = request->host,
    };
    if (request->limits.depth > 0 && !share.nodes)
        share.nodes = solver_nodes_for_depth(request->limits.depth);
    if (!share.nodes && !share.time_us)
        share.nodes = OPEN_ENDED_NODES;
    return share;
}

static SearchLine line_of(const Solution *solution, int index) {
    Verdict verdict = solution->moves[index].verdict;
    SearchLine line = {.length = 1, .moves = {solution->moves[index].move}};
    int plies =
        verdict.plies == NO_PLIES ? UNCOUNTED_PLIES : int_min(verdict.plies, UNCOUNTED_PLIES);
    line_set_score(&line, verdict.outcome == VERDICT_DRAW  ? 0
                          : verdict.outcome == VERDICT_WIN ? SCORE_WIN - plies
                                                           : plies - SCORE_WIN);
    if (verdict.outcome == VERDICT_DRAW)
        line.proven = PROVEN_DRAW;
    if (index == 0 && solution->line_length > 0) {
        line.length = int_min(solution->line_length, MAX_LINE_PLIES);
        memcpy(line.moves, solution->line, (size_t)line.length);
    }
    return line;
}

// The solver judges the position alone. That holds for a fence, after which nothing earlier can
// recur, and for a draw. Any other step is judged again, with the repetitions as draws.
static int solve_with_repetitions(Solver *solver, SolveRequest share, SharedSearch *shared,
                                  SearchResult *solved) {
    share.nodes = part_of(share.nodes, 4);
    share.time_us = (int64_t)part_of((uint64_t)share.time_us, 4);
    Verdict steps[SQUARE_COUNT];
    Solution solution;
    shared->earlier_nodes = solver_judge_steps(solver, &share, shared->repetitions, steps);
    solver_run(solver, &share, &solution);
    shared->earlier_nodes += solution.nodes;
    MoveSet hopeful = {0}; // these win unless repetition spoils them, and so cannot lose
    for (int i = 0; i < solution.move_count; i++) {
        SolvedMove *judged = &solution.moves[i];
        VerdictKind alone = judged->verdict.outcome;
        if (!move_set_has(&shared->root_moves, judged->move))
            continue;
        if (move_is_pawn(judged->move) && alone != VERDICT_DRAW) {
            judged->verdict = steps[judged->move];
            solution.line_length = 0;
        }
        if (judged->verdict.outcome != VERDICT_UNKNOWN) {
            SearchLine line = line_of(&solution, i);
            lines_insert(solved, &line);
            move_set_remove(&shared->root_moves, judged->move);
        } else if (alone == VERDICT_WIN) {
            move_set_add(&hopeful, judged->move);
        }
    }
    bool has_win = solved->line_count > 0 && solved->lines[0].proven == PROVEN_WIN;
    if (shared->line_count == 1 && (has_win || move_set_count(&hopeful) > 0))
        shared->root_moves = has_win ? (MoveSet){0} : hopeful;
    VerdictKind alone = solution.verdict.outcome;
    return alone == VERDICT_LOSS || alone == VERDICT_DRAW ? 0 : SCORE_INFINITE;
}

int solve_root(Solver *solver, SharedSearch *shared, SearchResult *solved) {
    SolveRequest share = share_of(shared);
    uint64_t worth = share.nodes ? share.nodes : (uint64_t)share.time_us * NODES_PER_US;
    if (!solver_is_promising(share.position, worth))
        return SCORE_INFINITE;
    if (shared->repetitions)
        return solve_with_repetitions(solver, share, shared, solved);
    Solution solution;
    solver_run(solver, &share, &solution);
    shared->earlier_nodes = solution.nodes;
    // The solver cannot tell one defence from another without the plies, but the search can.
    if (solution.verdict.outcome == VERDICT_LOSS && solution.verdict.plies == NO_PLIES)
        return UNCOUNTED_PLIES - SCORE_WIN;
    for (int i = 0; i < solution.move_count; i++) {
        Move move = solution.moves[i].move;
        if (solution.moves[i].verdict.outcome == VERDICT_UNKNOWN ||
            !move_set_has(&shared->root_moves, move))
            continue;
        move_set_remove(&shared->root_moves, move);
        solved->lines[solved->line_count++] = line_of(&solution, i);
    }
    bool has_best = solution.verdict.outcome != VERDICT_UNKNOWN && solved->line_count > 0 &&
                    solved->lines[0].moves[0] == solution.moves[0].move;
    if (has_best && shared->line_count == 1)
        shared->root_moves = (MoveSet){0};
    return solution.verdict.outcome == VERDICT_DRAW ? 0 : SCORE_INFINITE;
}
