// Principal variation search: alpha-beta, with a null window for all but the first move.
//
// A proven score is never a guess. A win needs one move that is proven to win. A loss needs every
// move, so none is skipped while all so far have lost, and no shortcut returns a proven score.
// A repetition scores 0, which may hide a proof but cannot make one. While a third
// appearance is in reach, races are not taken as decided, since they judge the position alone.
#include "base/numbers.h"
#include "eval/handwritten.h"
#include "search/move_picker.h"
#include "search/selectivity.h"

// The move to search first, which is mostly the table's.
typedef struct {
    Move move;
    int extension; // in plies
    bool is_excluded;
} FirstMove;

enum { UNSETTLED = SCORE_INFINITE + 1, MAX_PENALISED = 16, SINGULAR_DEPTH = 7 };

static int search(Worker *worker, Frame *frame, Window window);

static void enter(Worker *worker, const Frame *frame, Frame *child, Move move) {
    child->position = frame->position;
    position_play(&child->position, move);
    child->key = position_key(&child->position);
    __builtin_prefetch(tt_bucket(worker->shared->table, child->key));
    __builtin_prefetch(threat_place(&worker->threats, &child->position, 0));
    __builtin_prefetch(threat_place(&worker->threats, &child->position, 1));
    child->arrival = move;
    child->refutation = MOVE_NONE;
    child->is_studied = false;
    child->quiet_plies = move_is_pawn(move) ? frame->quiet_plies + 1 : 0;
    if (++worker->nodes >= worker->next_check)
        worker_check_limits(worker);
}

// Memory is slower than a move is made, so the table is asked for well before it is read.
static inline const TtSlot *tt_place_after(const Worker *worker, const Frame *frame, Move move) {
    return tt_bucket(worker->shared->table, position_key_after(&frame->position, move));
}

static bool repeats(const Worker *worker, const Frame *frame) {
    const Game *game = worker->shared->request->game;
    for (int back = 4; back <= frame->quiet_plies; back += 2) {
        uint64_t key = back <= frame->ply ? frame[-back].key
                                          : game->plies[game->ply_count + frame->ply - back].key;
        if (key == frame->key)
            return true;
    }
    return repetitions_have(worker->shared->repetitions, &frame->position);
}

// The score of a race that is already decided, or UNSETTLED.
static int race_score(Worker *worker, const Frame *frame) {
    const Position *position = &frame->position;
    int mover = position->turn;
    const int distances[2] = {frame->survey.routes[0].distance, frame->survey.routes[1].distance};
    if ((position->stocks[0] && position->stocks[1]) ||
        repetitions_in_reach(worker->shared->repetitions, position))
        return UNSETTLED;
    if (position_is_race(position)) {
        Verdict verdict = race_result(&worker->races, position, distances);
        int score = SCORE_WIN - frame->ply - verdict.plies;
        return verdict.outcome == VERDICT_DRAW  ? 0
               : verdict.outcome == VERDICT_WIN ? score
                                                : -score;
    }
    int runner = position->stocks[mover] ? mover : !mover;
    int plies = race_runs_home(position, runner, distances);
    int score = SCORE_WIN - frame->ply - plies;
    return !plies ? UNSETTLED : runner == mover ? score : -score;
}

static bool tt_cuts_off(TtEntry entry, int score, Window window) {
    Bound needed = score >= window.beta ? BOUND_LOWER : BOUND_UPPER;
    bool proof = score_is_proven(score) && (score > 0) == (needed == BOUND_LOWER);
    return (entry.bound & needed) && (entry.depth >= window.depth || proof);
}

static void store_in_table(const Worker *worker, const Frame *frame, TtEntry entry) {
    entry.score = (int16_t)score_moved(entry.score, frame->ply);
    tt_store(worker->shared->table, frame->key, entry);
}

static void follow_fences(Frame *frame) {
    const Frame *parent = frame - 1;
    survey_follow_fences(&frame->survey, &parent->survey, &frame->position, frame->arrival,
                         parent->position.pawns[parent->position.turn]);
}

// Completes the survey, and updates the NNUE accumulators. This is most of a node's cost, and a
// position that was searched before is mostly spared it.
static void study(Worker *worker, Frame *frame) {
    ways_prefetch(&worker->ways, &frame->position, 0);
    ways_prefetch(&worker->ways, &frame->position, 1);
    const Frame *parent = frame - 1;
    survey_follow_threats(&frame->survey, parent->is_studied ? &parent->survey : NULL,
                          &frame->position, frame->arrival, &worker->threats);
    // Next to its parent, the position last studied at this ply is the most alike.
    const Frame *alike = parent->is_studied ? parent : frame->has_sums ? frame : worker->frames;
    if (worker->shared->net)
        net_update(worker->shared->net, &frame->net, &alike->net, &frame->position, &frame->survey,
                   &worker->ways);
    frame->is_studied = frame->has_sums = true;
}

static int evaluate(const Worker *worker, Frame *frame, Window window) {
    const Net *net = worker->shared->net;
    int eval = net ? net_score(net, &frame->net, frame->survey.kernels)
                   : handwritten_score(&frame->position, &frame->survey);
    const SearchRequest *request = worker->shared->request;
    if (request->note_leaf)
        request->note_leaf(request->report_context,
                           &(SearchLeaf){&frame->position, frame->ply, eval, window.beta});
    return eval;
}

static inline void find_history(Worker *worker, Frame *frame) {
    frame->history = history_rows(&worker->history, &frame->position,
                                  frame->survey.routes[frame->position.turn].cuts, frame->arrival);
}

// History heuristic, killer move and countermove, after a beta cutoff.
static void update_move_ordering(Worker *worker, Frame *frame, Move move, const Move *failed,
                                 int failed_count, int depth) {
    history_update(frame->history, move, history_bonus(depth));
    for (int i = 0; i < failed_count; i++)
        history_update(frame->history, failed[i], -2 * history_bonus(depth));
    if (move_is_fence(move)) {
        frame->killer = move;
        worker->history.countermoves[frame->position.turn][frame->arrival] = move;
    }
}

static void credit_table_move(Worker *worker, Frame *frame, Move move, int depth) {
    frame->refutation = move;
    if (depth > 0) {
        find_history(worker, frame);
        history_update(frame->history, move, history_bonus(depth));
    }
}

// Late move reductions: later moves get a shallow search, and a full one only if they beat alpha.
static int search_move(Worker *worker, Frame *child, Window window, int order, int shortfall) {
    int depth = window.depth - 1;
    Window null_window = {-window.alpha - 1, -window.alpha, depth, !window.is_cut_node};
    Window full = {-window.beta, -window.alpha, depth, false};
    if (order == 0)
        return -search(worker, child, is_pv_node(window) ? full : null_window);
    const SearchTuning *tuning = &worker->shared->tuning;
    int reduction = late_move_reduction(tuning, window, order, shortfall);
    int score = -search(worker, child,
                        (Window){null_window.alpha, null_window.beta, depth - reduction, true});
    if (score > window.alpha && reduction > 0) {
        int change = re_search_change(tuning, score - window.alpha, reduction);
        null_window.depth += change;
        full.depth += int_max(change, 0);
        score = -search(worker, child, null_window);
    }
    if (score > window.alpha && is_pv_node(window))
        score = -search(worker, child, full);
    return score;
}

static void update_pv(Worker *worker, Frame *frame, Move move, int score) {
    const Frame *child = frame + 1;
    frame->line[0] = move;
    memcpy(frame->line + 1, child->line, (size_t)child->line_length);
    frame->line_length = child->line_length + 1;
    if (frame->ply == 0)
        worker->root_score = score;
}

// A cutoff's margin is partly the evaluation's noise, and the more so the shallower the search.
static int tempered_cutoff(Window window, int score) {
    if (is_pv_node(window) || score_is_proven(score) || score_is_proven(window.beta))
        return score;
    return score - (score - window.beta) / (window.depth + 1);
}

// Extensions may follow one another without end, so they stop at twice the iteration's depth.
static inline bool may_extend(const Worker *worker, const Frame *frame) {
    return frame->ply < 2 * worker->result.depth;
}

// The move loop, with policy pruning: the picker withholds moves rated far below the best.
static TtEntry search_moves(Worker *worker, Frame *frame, Window window, FirstMove first) {
    const SearchTuning *tuning = &worker->shared->tuning;
    TtEntry best = {.score = -SCORE_INFINITE,
                    .move = MOVE_NONE,
                    .depth = (uint8_t)window.depth,
                    .bound = BOUND_UPPER};
    bool pv_node = is_pv_node(window);
    bool ending = is_ending(tuning, &frame->position);
    int margin = policy_margin(tuning, window, frame->eval, frame->arrival, ending);
    MovePicker picker;
    find_history(worker, frame);
    picker_begin(&picker, worker, frame, first.move);
    Move failed[MAX_PENALISED];
    int failed_count = 0;
    for (int order = 0;; order++) {
        if (picker_needs_study(&picker))
            study(worker, frame);
        int shortfall;
        Move move = picker_next(&picker, margin_for_order(tuning, margin, order, ending),
                                best.score < -SCORE_PROVEN, &shortfall);
        if (move == MOVE_NONE)
            return best;
        if (first.is_excluded && move == first.move)
            continue;
        enter(worker, frame, frame + 1, move);
        if (picker.likely_next != MOVE_NONE)
            __builtin_prefetch(tt_place_after(worker, frame, picker.likely_next));
        Window extended = window;
        if (order == 0 && first.extension != 0)
            extended.depth += first.extension;
        else if (order == 0 && window.depth >= 2 && may_extend(worker, frame))
            extended.depth += picker_has_no_rival(&picker); // the one-reply extension
        shortfall += ending ? 0 : lag_shortfall(tuning, window, best.score);
        int score = search_move(worker, frame + 1, extended, order, shortfall);
        if (worker->stopped)
            return best;
        best.score = (int16_t)int_max(best.score, score);
        if (score > window.alpha) {
            best.move = move;
            best.bound = BOUND_EXACT;
            window.alpha = score;
            if (pv_node)
                update_pv(worker, frame, move, score);
        } else if (move_is_fence(frame[1].refutation)) {
            picker_parry(&picker, frame[1].refutation);
        }
        if (score >= window.beta) {
            update_move_ordering(worker, frame, move, failed, failed_count, window.depth);
            best.score = (int16_t)tempered_cutoff(window, score);
            best.bound = BOUND_LOWER;
            frame->refutation = move;
            return best;
        }
        if (failed_count < MAX_PENALISED)
            failed[failed_count++] = move;
    }
}

// Singular extensions: the table's move is searched more deeply if a shallow search finds all the
// others well behind it, and less deeply if another would cut off too.
static int singular_extension(Worker *worker, Frame *frame, Window window, TtEntry entry) {
    if (entry.move == MOVE_NONE || !(entry.bound & BOUND_LOWER) || !may_extend(worker, frame))
        return 0;
    const SearchTuning *tuning = &worker->shared->tuning;
    // Too shallow to test: a move that cut off where the position looks bad is taken as singular.
    if (window.depth < SINGULAR_DEPTH)
        return window.is_cut_node && entry.bound == BOUND_LOWER &&
               entry.static_eval < window.alpha - tuning->shallow_singular;
    if (entry.depth < window.depth - 3 || score_is_proven(entry.score))
        return 0;
    int bar = entry.score - tuning->singular_margin;
    Window shallow = {bar - 1, bar, window.depth / 2, window.is_cut_node};
    int others = search_moves(worker, frame, shallow, (FirstMove){entry.move, 0, true}).score;
    if (others >= bar)
        return entry.score >= window.beta ? -1 : 0;
    return !is_pv_node(window) && others < bar - tuning->double_margin ? 2 : 1;
}

// Whether the position holds even if the mover passes. A player with no fences may be in zugzwang,
// having to step into a jump, so that passing would flatter them. In an ending, the shallow search
// after a pass would stop short of the threat.
static bool null_move_cuts_off(Worker *worker, Frame *frame, Window window, int eval) {
    const SearchTuning *tuning = &worker->shared->tuning;
    if (window.depth < 3 || frame->arrival == MOVE_PASS ||
        !frame->position.stocks[frame->position.turn] || is_ending(tuning, &frame->position) ||
        eval < window.beta + tuning->pass_margin)
        return false;
    enter(worker, frame, frame + 1, MOVE_PASS);
    Window reply = {-window.beta, 1 - window.beta, window.depth - 6 - window.depth / 4, false};
    return -search(worker, frame + 1, reply) >= window.beta;
}

// The game's end, repetition and mate distance pruning; else UNSETTLED.
static int settled_score(const Worker *worker, const Frame *frame, Window window) {
    if (position_is_over(&frame->position))
        return frame->ply - SCORE_WIN;
    if (worker->stopped || repeats(worker, frame))
        return 0;
    int soonest_win = SCORE_WIN - frame->ply - 1;
    return window.alpha >= soonest_win ? soonest_win : UNSETTLED;
}

static int search(Worker *worker, Frame *frame, Window window) {
    frame->line_length = 0;
    int score = settled_score(worker, frame, window);
    if (score != UNSETTLED)
        return score;
    // Exact results: a win in one step, or a decided race.
    survey_follow_routes(&frame->survey, &frame[-1].survey, &frame->position, frame->arrival);
    int mover = frame->position.turn;
    if (frame->survey.routes[mover].distance == 1 && !is_pv_node(window) &&
        !variant_is_goal(frame->position.variant, mover, frame->position.pawns[!mover]))
        return SCORE_WIN - frame->ply - 1;
    score = race_score(worker, frame);
    if (score != UNSETTLED)
        return score;

    // Transposition table cutoff.
    follow_fences(frame); // while the prefetched entry is on its way
    TtEntry entry;
    bool tt_hit = tt_probe(worker->shared->table, frame->key, &entry);
    int stored = score_moved(entry.score, -frame->ply);
    if (!is_pv_node(window) && tt_cuts_off(entry, stored, window)) {
        if (stored >= window.beta && entry.move != MOVE_NONE)
            credit_table_move(worker, frame, entry.move, window.depth);
        return stored;
    }
    // Static evaluation, improved by the table's bound.
    if (!tt_hit) {
        study(worker, frame);
        entry.static_eval = (int16_t)evaluate(worker, frame, window);
        if (frame->ply > 1 && frame->arrival != MOVE_PASS)
            history_update(frame[-1].history, frame->arrival,
                           history_bonus_for_gain(-entry.static_eval - frame[-1].static_eval));
    }
    int eval = frame->static_eval = entry.static_eval;
    if (!score_is_proven(stored) && (entry.bound & (stored > eval ? BOUND_LOWER : BOUND_UPPER)))
        eval = stored;
    bool may_prune = !is_pv_node(window) && !score_is_proven(window.beta);
    const SearchTuning *tuning = &worker->shared->tuning;
    // Razoring: far below alpha, search a ply less.
    if (may_prune &&
        eval < window.alpha - tuning->hopeless_base - tuning->hopeless_per_depth * window.depth)
        window.depth--;
    // The horizon, and reverse futility pruning: far above beta, trust the evaluation.
    if (window.depth <= 0 || frame->ply >= MAX_PLY ||
        (may_prune && eval >= window.beta + safe_margin(tuning, &frame->position, window.depth))) {
        if (!tt_hit)
            store_in_table(worker, frame, entry);
        return eval;
    }

    if (entry.move != MOVE_NONE)
        __builtin_prefetch(tt_place_after(worker, frame, entry.move));
    // Null-move pruning.
    if (may_prune && null_move_cuts_off(worker, frame, window, eval))
        return window.beta;
    if (worker->stopped) // during the null move
        return 0;
    // Internal iterative reduction: with no move in the table, earlier depths found little here.
    if (entry.move == MOVE_NONE && window.depth >= 6 && (window.is_cut_node || is_pv_node(window)))
        window.depth--;
    frame->eval = eval;
    FirstMove first = {entry.move, singular_extension(worker, frame, window, entry), false};
    if (worker->stopped) // during that search
        return 0;
    TtEntry best = search_moves(worker, frame, window, first);
    if (worker->stopped || best.score == -SCORE_INFINITE)
        return 0;
    // A move that was expected to be refuted, and was not, deserves an earlier try next time.
    if (best.bound == BOUND_UPPER && window.is_cut_node && frame->arrival != MOVE_PASS)
        history_update(frame[-1].history, frame->arrival, 3 * history_bonus(window.depth) / 2);
    best.static_eval = entry.static_eval;
    store_in_table(worker, frame, best);
    return best.score;
}

int worker_search_root(Worker *worker, int alpha, int beta, int depth) {
    Frame *root = worker->frames;
    root->line_length = 0;
    FirstMove first = {.move = worker->root_first};
    return search_moves(worker, root, (Window){alpha, beta, depth, false}, first).score;
}
