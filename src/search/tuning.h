// The numbers that shape the search. Ratings are the policy's: 32 is a factor of e.
#pragma once

typedef struct {
    const char *name;
    int standard;
    int low;
    int high;
    const char *meaning;
} PlayerParameter;

// name, standard, low, high, meaning. The names are released, in parameter files and UCI.
// clang-format off
#define SEARCH_PARAMETERS(row)                                                                     \
    row(window_base, 74, 0, 400, "Policy pruning: skips moves this far below the best")            \
    row(window_per_depth, 22, 1, 100, "and this much further for each ply of depth")               \
    row(reduce_by_rating, 21, 0, 100, "Late move reductions: 1024ths of a ply a point")            \
    row(reduce_by_order, 60, 0, 400, "The same for coming late at a great depth")                  \
    row(reduce_base, 1050, -1500, 2500, "The same for any move but the first")                     \
    row(reduce_cut_node, 200, 0, 2500, "The same at an expected cut node")                         \
    row(spare_main_line, 750, 0, 2500, "1024ths of a ply more at a PV node")                       \
    row(history_weight, 38, 0, 200, "History: rating for a move that always cut off")              \
    row(killer_bonus, 45, 0, 200, "Killer: rating for the last cutoff at this ply")                \
    row(counter_bonus, 26, 0, 200, "Countermove: rating for the last refutation")                  \
    row(safe_base, 18, 0, 400, "Reverse futility pruning: the margin above beta")                  \
    row(safe_per_depth, 58, 5, 400, "with this much more for each ply of depth")                   \
    row(hopeless_base, 220, 0, 3000, "Razoring: this far below alpha costs a ply")                 \
    row(hopeless_per_depth, 70, 0, 1000, "with this much more for each ply of depth")              \
    row(pass_margin, 60, -100, 3000, "Null-move pruning: the margin above beta")                   \
    row(aspiration, 50, 5, 300, "Aspiration window: the first margin on each side")                \
    row(context_weight, 16, 0, 200, "History in the same maze, and after the same move")           \
    row(singular_margin, 52, 5, 400, "Singular extension: all other moves are this far behind")    \
    row(double_margin, 60, 5, 2000, "and this much further for a second ply")                      \
    row(window_when_deep, 9, 0, 100, "Policy pruning: this much further a ply beyond depth 5")     \
    row(window_per_move, 10, 0, 60, "this much less far after each move that fails")               \
    row(window_by_eval, 24, 0, 100, "and this much less for each 100 below alpha")                 \
    row(reduce_by_lag, 38, 0, 200, "Rating lost for each 100 that earlier moves fell short")       \
    row(routes_weight, 38, 0, 200, "History where the mover had the same routes")                  \
    row(ending_fences, 7, 0, 40, "An ending has at most this many fences in hand")                 \
    row(ending_window, 75, 10, 100, "Policy pruning in an ending: percent of the usual margin")    \
    row(window_after_fence, 12, 0, 60, "Policy pruning: further after a fence, less after a step") \
    row(reduce_when_deep, 2, 0, 10, "Percent more reduction by rating for each ply of depth")      \
    row(deeper_margin, 70, 0, 2000, "A reduced move this far above alpha gains a ply")             \
    row(shallower_margin, 18, 0, 100, "and one less than this above it loses a ply")               \
    row(shallow_singular, 30, 0, 2000, "Extends a shallow cutoff this far below alpha")            \
    row(safe_per_fence, 2, 0, 5, "Reverse futility: more a ply for each fence used")               \
    row(parry_bonus, 40, 0, 200, "Rating for a fence in the way of a refutation")                  \
    row(step_penalty, 18, 0, 100, "Rating that a pawn's step loses against a fence")

// clang-format on

#define AS_FIELD(name, standard, low, high, meaning) int name;
typedef struct {
    SEARCH_PARAMETERS(AS_FIELD)
} SearchTuning;
#undef AS_FIELD

// NULL past the last.
const PlayerParameter *search_parameter_at(int index);
SearchTuning tuning_standard(void);
void tuning_set(SearchTuning *tuning, int index, int value);
