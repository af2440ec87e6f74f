// Iterative deepening, on one thread.
#include "base/numbers.h"
#include "search/lines.h"
#include "search/worker.h"

enum { MAX_QUIET_PLIES = 100, PROOF_DEPTHS = 4 };

static void set_up_root(Worker *worker) {
    const SharedSearch *shared = worker->shared;
    const Game *game = shared->request->game;
    Frame *root = worker->frames;
    root->position = *shared->request->position;
    root->key = position_key(&root->position);
    root->arrival = MOVE_PASS;
    root->is_studied = true;
    // Scoring a second appearance as a draw is a guess, which must not hide the only win once the
    // solver can no longer be relied on to find it.
    bool looks_back = game && game->draws.repetition && !shared->repetitions;
    root->quiet_plies = looks_back ? int_min(game->ply_count, MAX_QUIET_PLIES) : 0;
    survey_take_with(&root->survey, &root->position, shared->kernels);
    if (shared->net)
        net_update(shared->net, &root->net, NULL, &root->position, &root->survey, &worker->ways);
    for (int ply = 0; ply <= MAX_PLY; ply++) {
        worker->frames[ply].ply = ply;
        worker->frames[ply].has_sums = false;
        worker->frames[ply].killer = MOVE_NONE;
    }
}

static void take_root_line(const Worker *worker, SearchLine *line) {
    const Frame *root = worker->frames;
    line->length = root->line_length;
    memcpy(line->moves, root->line, (size_t)root->line_length);
    line_set_score(line, worker->root_score);
}

// Aspiration windows: finds the best of the root moves that are left. The line holds the last
// depth's, or has no length. If the search is stopped, it holds the best that is known. If no
// move scores above the floor, the line is emptied.
static void search_line(Worker *worker, SearchLine *line, int depth, int floor) {
    int margin = worker->shared->tuning.aspiration;
    bool has_aspiration = depth >= 4 && line->length > 0 && !score_is_proven(line->score);
    int alpha = has_aspiration ? line->score - margin : -SCORE_INFINITE;
    int beta = has_aspiration ? line->score + margin : SCORE_INFINITE;
    for (;; margin *= 2) {
        alpha = int_max(alpha, floor);
        beta = int_max(beta, alpha + 2);
        worker->root_first = line->length ? line->moves[0] : (Move)MOVE_NONE;
        int score = worker_search_root(worker, alpha, beta, depth);
        // A shallower proof of a win outranks a deeper search that lost sight of it.
        bool forgets = line->proven == PROVEN_WIN && worker->root_score < line->score;
        // Until every move has been tried, one that loses does not prove the position lost.
        bool is_hasty = worker->stopped && worker->root_score < -SCORE_PROVEN;
        if (worker->frames[0].line_length > 0 && !forgets && !is_hasty)
            take_root_line(worker, line);
        if (worker->stopped || (score > alpha && score < beta))
            return;
        if (score <= floor) {
            line->length = 0;
            return;
        }
        bool wide = score_is_proven(score) || margin > SCORE_MAX_EVAL;
        if (score <= alpha)
            alpha = wide ? -SCORE_INFINITE : score - margin;
        else
            beta = wide ? SCORE_INFINITE : score + margin;
    }
}

// The best of the result's lines whose move is still to be searched, or an empty line.
static SearchLine next_old_line(const Worker *worker) {
    for (int i = 0; i < worker->result.line_count; i++)
        if (move_set_has(&worker->root_moves, worker->result.lines[i].moves[0]))
            return worker->result.lines[i];
    return (SearchLine){0};
}

// MultiPV: each line is the best of the moves that have none yet.
static void search_depth(Worker *worker, int depth) {
    SearchResult fresh;
    fresh.line_count = 0;
    worker->root_moves = worker->shared->root_moves;
    while (fresh.line_count < worker->shared->line_count) {
        SearchLine line = next_old_line(worker);
        int margin = fresh.line_count > 0 ? worker->shared->request->line_margin : 0;
        if (!worker->stopped)
            search_line(worker, &line, depth,
                        margin ? fresh.lines[0].score - margin : -SCORE_INFINITE);
        if (line.length == 0)
            break;
        move_set_remove(&worker->root_moves, line.moves[0]);
        lines_insert(&fresh, &line);
    }
    worker->result.line_count = fresh.line_count;
    memcpy(worker->result.lines, fresh.lines, (size_t)fresh.line_count * sizeof fresh.lines[0]);
    if (!worker->stopped)
        worker->result.depth = depth;
}

static bool all_proven(const SearchResult *result) {
    for (int i = 0; i < result->line_count; i++)
        if (result->lines[i].proven == PROVEN_NOTHING)
            return false;
    return true;
}

void worker_deepen(Worker *worker, void (*report)(void *context), void *context) {
    SharedSearch *shared = worker->shared;
    const SearchLine *best = &worker->result.lines[0];
    bool leads = worker == shared->workers;
    int deepest = shared->request->limits.depth > 0
                      ? int_min(shared->request->limits.depth, MAX_DEPTH)
                      : MAX_DEPTH;
    int steady_depths = 0;
    int proven_depths = 0;
    set_up_root(worker);
    worker->may_stop = !leads;
    for (int depth = 1; depth <= deepest; depth++) {
        Move before = depth > 1 ? best->moves[0] : (Move)MOVE_NONE;
        search_depth(worker, depth);
        worker->may_stop = true;
        if (worker->stopped)
            break;
        worker_check_limits(worker);
        if (report)
            report(context);
        steady_depths = best->moves[0] == before ? steady_depths + 1 : 0;
        // A few more depths may find a shorter win, or a longer defence.
        proven_depths = all_proven(&worker->result) ? proven_depths + 1 : 0;
        bool forced = shared->timer.aim_us && move_set_count(&shared->root_moves) == 1;
        if (worker->stopped || proven_depths > PROOF_DEPTHS ||
            (leads && (forced || !time_allows_depth(&shared->timer, steady_depths))))
            break;
    }
    atomic_store_explicit(&worker->published_nodes, worker->nodes, memory_order_relaxed);
}
