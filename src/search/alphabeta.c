// The alpha-beta search.
//
// A proven score is never a guess. A win needs one move that is proven to win. A loss needs every
// move, so none is skipped while all so far have lost, and no shortcut returns a proven score.
// A repetition scores 0, which may hide a proof but cannot make one.
#include "base/numbers.h"
#include "eval/handwritten.h"
#include "search/picker.h"

#include <stdlib.h>

typedef struct {
    int alpha;
    int beta;
    int depth;
    bool expects_cutoff;
} Window;

enum { UNSETTLED = SCORE_INFINITE + 1, PLY_PARTS = 1024, MAX_BLAMED = 16 };

static int search(Worker *worker, Frame *frame, Window window);

static inline bool is_main_line(Window window) {
    return window.beta - window.alpha > 1;
}

static void enter(Worker *worker, const Frame *frame, Frame *child, Move move) {
    child->position = frame->position;
    position_play(&child->position, move);
    child->key = position_key(&child->position);
    __builtin_prefetch(table_bucket(worker->team->table, child->key));
    __builtin_prefetch(threat_place(&worker->threats, &child->position, 0));
    __builtin_prefetch(threat_place(&worker->threats, &child->position, 1));
    child->arrival = move;
    child->is_studied = false;
    child->quiet_plies = move_is_pawn(move) ? frame->quiet_plies + 1 : 0;
    if (++worker->nodes >= worker->next_check)
        worker_check_limits(worker);
}

// Memory is slower than a move is made, so the table is asked for well before it is read.
static inline const TableSlot *table_place_after(const Worker *worker, const Frame *frame,
                                                 Move move) {
    return table_bucket(worker->team->table, position_key_after(&frame->position, move));
}

static bool repeats(const Worker *worker, const Frame *frame) {
    const SearchRequest *request = worker->team->request;
    for (int back = 4; back <= frame->quiet_plies; back += 2) {
        uint64_t key =
            back <= frame->ply
                ? frame[-back].key
                : request->earlier_keys[request->earlier_count - (size_t)(back - frame->ply)];
        if (key == frame->key)
            return true;
    }
    return false;
}

// The score of a race that is already decided, or UNSETTLED.
static int race_score(Worker *worker, const Frame *frame) {
    const Position *position = &frame->position;
    int mover = position->turn;
    const int distances[2] = {frame->survey.routes[0].distance, frame->survey.routes[1].distance};
    if (position->stocks[0] && position->stocks[1])
        return UNSETTLED;
    if (!position->stocks[0] && !position->stocks[1]) {
        Verdict verdict = race_result(&worker->races, position, distances);
        int score = SCORE_WIN - frame->ply - verdict.plies;
        return verdict.outcome == OUTCOME_DRAW  ? 0
               : verdict.outcome == OUTCOME_WIN ? score
                                                : -score;
    }
    int runner = position->stocks[mover] ? mover : !mover;
    int plies = race_runs_home(position, runner, distances);
    int score = SCORE_WIN - frame->ply - plies;
    return !plies ? UNSETTLED : runner == mover ? score : -score;
}

static bool entry_settles(Entry entry, int score, Window window) {
    Bound needed = score >= window.beta ? BOUND_LOWER : BOUND_UPPER;
    bool proof = score_is_proven(score) && (score > 0) == (needed == BOUND_LOWER);
    return (entry.bound & needed) && (entry.depth >= window.depth || proof);
}

static void remember(const Worker *worker, const Frame *frame, Entry entry) {
    entry.score = (int16_t)score_moved(entry.score, frame->ply);
    table_store(worker->team->table, frame->key, entry);
}

static void follow_fences(Frame *frame) {
    const Frame *parent = frame - 1;
    survey_follow_fences(&frame->survey, &parent->survey, &frame->position, frame->arrival,
                         parent->position.pawns[parent->position.turn]);
}

// Completes the survey, and shows the position to the net. This is most of a node's cost, and a
// position that the table's move settles is spared it.
static void study(Worker *worker, Frame *frame) {
    const Frame *studied = frame - 1;
    while (!studied->is_studied)
        studied--;
    survey_follow_threats(&frame->survey, studied == frame - 1 ? &studied->survey : NULL,
                          &frame->position, frame->arrival, &worker->threats);
    if (worker->team->net)
        net_look(worker->team->net, &frame->net, &studied->net, &frame->position, &frame->survey);
    frame->is_studied = true;
}

static int estimate_of(const Worker *worker, Frame *frame) {
    return worker->team->net ? net_score(worker->team->net, &frame->net, frame->position.kernels)
                             : handwritten_score(&frame->position, &frame->survey);
}

static inline void nudge(int16_t *history, int change) {
    *history = (int16_t)(*history + change - *history * abs(change) / MAX_HISTORY);
}

static void learn_cutoff(Worker *worker, Frame *frame, Move move, const Move *failed,
                         int failed_count, int depth) {
    int mover = frame->position.turn;
    int change = int_min(200 * depth, 1600);
    nudge(&worker->learned.history[mover][move], change);
    for (int i = 0; i < failed_count; i++)
        nudge(&worker->learned.history[mover][failed[i]], -change);
    if (move_is_fence(move)) {
        frame->killer = move;
        worker->learned.counters[mover][frame->arrival] = move;
    }
}

static inline int doublings(int number) {
    return 31 - __builtin_clz((unsigned)number);
}

static int reduction_of(const Tuning *tuning, Window window, int order, int shortfall) {
    int parts = tuning->reduce_base + tuning->reduce_by_rating * shortfall +
                tuning->reduce_by_order * doublings(order + 1) * doublings(window.depth);
    if (is_main_line(window))
        parts -= tuning->spare_main_line;
    else if (window.expects_cutoff)
        parts += tuning->reduce_cut_node;
    return int_clamp(parts / PLY_PARTS, 0, int_max(window.depth - 2, 0));
}

// Later moves get a shallow look first, and a full one only if they surprise.
static int search_move(Worker *worker, Frame *child, Window window, int order, int shortfall) {
    int depth = window.depth - 1;
    Window narrow = {-window.alpha - 1, -window.alpha, depth, !window.expects_cutoff};
    Window full = {-window.beta, -window.alpha, depth, false};
    if (order == 0)
        return -search(worker, child, is_main_line(window) ? full : narrow);
    int reduction = reduction_of(&worker->team->tuning, window, order, shortfall);
    int score =
        -search(worker, child, (Window){narrow.alpha, narrow.beta, depth - reduction, true});
    if (score > window.alpha && reduction > 0)
        score = -search(worker, child, narrow);
    if (score > window.alpha && is_main_line(window))
        score = -search(worker, child, full);
    return score;
}

static void extend_line(Worker *worker, Frame *frame, Move move, int score) {
    const Frame *child = frame + 1;
    frame->line[0] = move;
    memcpy(frame->line + 1, child->line, (size_t)child->line_length);
    frame->line_length = child->line_length + 1;
    if (frame->ply == 0)
        worker->root_score = score;
}

// Returns the entry that describes the outcome.
static Entry search_moves(Worker *worker, Frame *frame, Window window, Move first) {
    const Tuning *tuning = &worker->team->tuning;
    Entry best = {.score = -SCORE_INFINITE,
                  .move = MOVE_NONE,
                  .depth = (uint8_t)window.depth,
                  .bound = BOUND_UPPER};
    bool main_line = is_main_line(window);
    Picker picker;
    picker_begin(&picker, worker, frame, first,
                 tuning->window_base + tuning->window_per_depth * (window.depth + 2 * main_line));
    Move failed[MAX_BLAMED];
    for (int order = 0;; order++) {
        if (!picker.first_waits && !frame->is_studied)
            study(worker, frame);
        int shortfall;
        Move move = picker_next(&picker, best.score < -SCORE_PROVEN, &shortfall);
        if (move == MOVE_NONE)
            return best;
        enter(worker, frame, frame + 1, move);
        if (picker.likely_next != MOVE_NONE)
            __builtin_prefetch(table_place_after(worker, frame, picker.likely_next));
        int score = search_move(worker, frame + 1, window, order, shortfall);
        if (worker->stopped)
            return best;
        best.score = (int16_t)int_max(best.score, score);
        if (score > window.alpha) {
            best.move = move;
            best.bound = BOUND_EXACT;
            window.alpha = score;
            if (main_line)
                extend_line(worker, frame, move, score);
        }
        if (score >= window.beta) {
            learn_cutoff(worker, frame, move, failed, int_min(order, MAX_BLAMED), window.depth);
            best.bound = BOUND_LOWER;
            return best;
        }
        if (order < MAX_BLAMED)
            failed[order] = move;
    }
}

// Whether the position holds even if the mover passes. A player with no fences may have to step
// into a jump, so that passing would flatter them.
static bool holds_after_pass(Worker *worker, Frame *frame, Window window, int outlook) {
    if (window.depth < 3 || frame->arrival == MOVE_PASS ||
        !frame->position.stocks[frame->position.turn] ||
        outlook < window.beta + worker->team->tuning.pass_margin)
        return false;
    enter(worker, frame, frame + 1, MOVE_PASS);
    Window reply = {-window.beta, 1 - window.beta, window.depth - 4 - window.depth / 4, false};
    return -search(worker, frame + 1, reply) >= window.beta;
}

static bool is_safely_ahead(const Worker *worker, Window window, int outlook) {
    const Tuning *tuning = &worker->team->tuning;
    return outlook >= window.beta + tuning->safe_base + tuning->safe_per_depth * window.depth;
}

// The score of a position that needs no search, or UNSETTLED.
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
    survey_follow_routes(&frame->survey, &frame[-1].survey, &frame->position, frame->arrival);
    int mover = frame->position.turn;
    if (frame->survey.routes[mover].distance == 1 && !is_main_line(window) &&
        !variant_is_goal(frame->position.variant, mover, frame->position.pawns[!mover]))
        return SCORE_WIN - frame->ply - 1;
    score = race_score(worker, frame);
    if (score != UNSETTLED)
        return score;

    follow_fences(frame); // while the table's entry is on its way
    Entry entry;
    bool known = table_find(worker->team->table, frame->key, &entry);
    int stored = score_moved(entry.score, -frame->ply);
    if (!is_main_line(window) && entry_settles(entry, stored, window))
        return stored;
    if (!known) {
        study(worker, frame);
        entry.estimate = (int16_t)estimate_of(worker, frame);
    }
    int outlook = entry.estimate;
    if (!score_is_proven(stored) && (entry.bound & (stored > outlook ? BOUND_LOWER : BOUND_UPPER)))
        outlook = stored;
    bool may_guess = !is_main_line(window) && !score_is_proven(window.beta);
    const Tuning *tuning = &worker->team->tuning;
    if (may_guess &&
        outlook < window.alpha - tuning->hopeless_base - tuning->hopeless_per_depth * window.depth)
        window.depth--;
    if (window.depth <= 0 || frame->ply >= MAX_PLY ||
        (may_guess && is_safely_ahead(worker, window, outlook))) {
        if (!known)
            remember(worker, frame, entry);
        return outlook;
    }

    if (entry.move != MOVE_NONE)
        __builtin_prefetch(table_place_after(worker, frame, entry.move));
    if (may_guess && holds_after_pass(worker, frame, window, outlook))
        return window.beta;
    if (worker->stopped) // during the pass
        return 0;
    // With no move from the table, an earlier depth found this position of little interest.
    if (entry.move == MOVE_NONE && window.depth >= 4 &&
        (window.expects_cutoff || is_main_line(window)))
        window.depth--;
    Entry best = search_moves(worker, frame, window, entry.move);
    if (worker->stopped || best.score == -SCORE_INFINITE)
        return 0;
    best.estimate = entry.estimate;
    remember(worker, frame, best);
    return best.score;
}

int worker_search_root(Worker *worker, int alpha, int beta, int depth) {
    Frame *root = worker->frames;
    root->line_length = 0;
    return search_moves(worker, root, (Window){alpha, beta, depth, false}, worker->root_first)
        .score;
}
