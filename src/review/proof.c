#include "review/proof.h"

enum { SHORT_ENDING_FENCES = 2, SHORT_ENDING_NODES = 100000000 };
enum { FIRST_TRY_NODES = 1000, TRY_GROWTH = 4 };

bool ending_is_short(const Position *position) {
    return position_in_hand(position) <= SHORT_ENDING_FENCES;
}

static uint64_t allowance_for(const Oracle *oracle, const Position *position) {
    bool generous = ending_is_short(position) && oracle->nodes < SHORT_ENDING_NODES;
    return generous ? SHORT_ENDING_NODES : oracle->nodes;
}

static void solve(const Oracle *oracle, const Position *position, uint64_t nodes,
                  Solution *solution) {
    SolveRequest request = {.position = position, .nodes = nodes, .host = oracle->host};
    solver_run(oracle->solver, &request, solution);
    if (oracle->spent)
        *oracle->spent += solution->nodes;
}

VerdictKind prove_outcome(const Oracle *oracle, const Position *position) {
    uint64_t most = allowance_for(oracle, position);
    Solution solution;
    // The solver spends what a result leaves over on counting plies, so leave it little.
    for (uint64_t nodes = FIRST_TRY_NODES;; nodes *= TRY_GROWTH) {
        bool last = nodes >= most / TRY_GROWTH;
        solve(oracle, position, last ? most : nodes, &solution);
        if (last || solution.verdict.outcome != VERDICT_UNKNOWN || host_should_stop(&oracle->host))
            return solution.verdict.outcome;
    }
}

VerdictKind prove_move_outcome(const Oracle *oracle, const Position *position, Move move) {
    Position after = *position;
    position_play(&after, move);
    return verdict_before(verdict_of(prove_outcome(oracle, &after))).outcome;
}

bool prove_best(const Oracle *oracle, const Position *position, Appraisal *best) {
    Solution solution;
    solve(oracle, position, allowance_for(oracle, position), &solution);
    if (solution.verdict.outcome == VERDICT_UNKNOWN || solution.line_length == 0)
        return false;
    *best = appraisal_of(solution.verdict, 0);
    best->line = line_of(solution.line, solution.line_length);
    return true;
}

bool prove_move(const Oracle *oracle, const Position *position, Move move, Appraisal *appraisal) {
    Position after = *position;
    position_play(&after, move);
    Appraisal reply = {.verdict = {VERDICT_LOSS, 0, true}};
    if (!position_is_over(&after) && !prove_best(oracle, &after, &reply))
        return false;
    *appraisal = appraisal_before(move, &reply);
    return true;
}
