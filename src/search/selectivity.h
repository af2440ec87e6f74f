// Which moves a node searches, and how deeply: policy pruning and late move reductions.
#pragma once

#include "base/numbers.h"
#include "eval/score.h"
#include "rules/position.h"
#include "search/tuning.h"

typedef struct {
    int alpha;
    int beta;
    int depth;
    bool is_cut_node;
} Window;

enum {
    PLY_PARTS = 1024,
    SHALLOW_DEPTH = 5,
    LEAST_MARGIN = 10,
    MOST_NARROWINGS = 12,
    MOST_DEFICIT = 250,
    MOST_SURPLUS = 100,
    USUAL_LAG = 50,
    MOST_LAG = 450,
    MOST_IN_HAND = 20,
    GREAT_DEPTH = 12,
};

static inline bool is_pv_node(Window window) {
    return window.beta - window.alpha > 1;
}

// An ending turns on a fence at the end of a long walk, so it is searched narrowly and deeply.
static inline bool is_ending(const SearchTuning *tuning, const Position *position) {
    return position_in_hand(position) <= tuning->ending_fences;
}

// Reverse futility pruning. The fewer fences are left, the more often the evaluation is far out.
static inline int safe_margin(const SearchTuning *tuning, const Position *position, int depth) {
    int in_hand = int_min(position_in_hand(position), MOST_IN_HAND);
    int per_depth = tuning->safe_per_depth + tuning->safe_per_fence * (MOST_IN_HAND / 2 - in_hand);
    return tuning->safe_base + int_max(per_depth, 0) * depth;
}

// How far below the best a move may be rated and still be searched. In an ending this does not
// follow alpha, so that a second search of a position sees the moves that the first one saw.
static inline int policy_margin(const SearchTuning *tuning, Window window, int eval, Move arrival,
                                bool ending) {
    int margin = tuning->window_base + tuning->window_per_depth * window.depth +
                 tuning->window_when_deep * int_max(window.depth - SHALLOW_DEPTH, 0);
    if (arrival != MOVE_PASS)
        margin += move_is_fence(arrival) ? tuning->window_after_fence : -tuning->window_after_fence;
    if (is_pv_node(window))
        return margin + 2 * tuning->window_per_depth;
    int surplus = ending ? 0 : int_clamp(eval - window.alpha, -MOST_DEFICIT, MOST_SURPLUS);
    return int_max(margin + surplus * tuning->window_by_eval / 100, LEAST_MARGIN);
}

// Each move that fails narrows the margin, or a policy with no favourite would let dozens through.
static inline int margin_for_order(const SearchTuning *tuning, int margin, int order, bool ending) {
    int left = int_max(margin - tuning->window_per_move * int_min(order, MOST_NARROWINGS), 0);
    return ending ? left * tuning->ending_window / 100 : left;
}

// Where even the best move so far is well below alpha, the rest count as lower rated.
static inline int lag_shortfall(const SearchTuning *tuning, Window window, int best_score) {
    if (is_pv_node(window) || score_is_proven(best_score))
        return 0;
    return (int_min(window.alpha - best_score, MOST_LAG) - USUAL_LAG) * tuning->reduce_by_lag / 100;
}

static inline int floor_log2(int number) {
    return 31 - __builtin_clz((unsigned)number);
}

static inline int late_move_reduction(const SearchTuning *tuning, Window window, int order,
                                      int shortfall) {
    int depth_beyond = int_min(window.depth, GREAT_DEPTH) - SHALLOW_DEPTH;
    shortfall += shortfall * depth_beyond * tuning->reduce_when_deep / 100;
    int parts = tuning->reduce_base + tuning->reduce_by_rating * shortfall +
                tuning->reduce_by_order * floor_log2(order + 1) * floor_log2(window.depth);
    if (is_pv_node(window))
        parts -= tuning->spare_main_line;
    else if (window.is_cut_node)
        parts += tuning->reduce_cut_node;
    return int_clamp(parts / PLY_PARTS, 0, int_max(window.depth - 2, 0));
}

// The plies to add when a reduced move is searched again, by how far it beat alpha.
static inline int re_search_change(const SearchTuning *tuning, int surplus, int reduction) {
    if (surplus > tuning->deeper_margin)
        return 1;
    return surplus < tuning->shallower_margin && reduction > 1 ? -1 : 0;
}
