// One thread's part of a search.
#pragma once

#include "eval/inference.h"
#include "search/history.h"
#include "search/time_manager.h"
#include "search/transposition.h"
#include "solver/race.h"
#include "solver/repetitions.h"

enum { MAX_PLY = MAX_LINE_PLIES - 2 };

typedef struct {
    Fences fences;
    int step_count;
    Move steps[MAX_PAWN_MOVES];
} MoveSet;

// An entry of the search stack: a position on the line being searched.
typedef struct {
    NetState net;
    Position position;
    Survey survey;
    uint64_t key;
    int ply;
    int quiet_plies; // since the last fence or pass, before which nothing can repeat
    int static_eval; // not set at the root
    int eval;        // that, or the table's bound
    Move arrival;    // the move that led here
    Move refutation; // the move that caused a cutoff here, or MOVE_NONE
    Move killer;
    HistoryRows history;
    bool is_studied; // the survey is whole, and the accumulators are current
    bool has_sums;   // the accumulators are those of some position of this search
    int line_length;
    Move line[MAX_LINE_PLIES];
} Frame;

typedef struct Worker Worker;

// What the Lazy SMP threads share.
typedef struct {
    const SearchRequest *request;
    const Repetitions *repetitions; // NULL for none
    const TranspositionTable *table;
    const Net *net; // NULL for the hand-written evaluation
    const Kernels *kernels;
    SearchTuning tuning;
    TimeManager timer; // the first thread's alone
    MoveSet root_moves;
    int line_count;
    uint64_t earlier_nodes; // the solver's
    Worker *workers;
    int worker_count;
    atomic_bool stop;
} SharedSearch;

struct Worker {
    Frame frames[MAX_PLY + 1];
    SharedSearch *shared;
    uint64_t nodes;
    uint64_t next_check;
    _Atomic uint64_t published_nodes;
    bool may_stop; // once it has a move to give
    bool stopped;
    MoveSet root_moves; // those that have no line yet at this depth
    Move root_first;
    int root_score; // of the first frame's line
    SearchResult result;
    RaceCache races;
    ThreatCache threats;
    WayCache ways;
    History history;
};

uint64_t shared_nodes(const SharedSearch *shared);
// Looks at the limits, and sets `stopped` and `next_check`.
void worker_check_limits(Worker *worker);
// Searches ever deeper, into `result`. `report` is called after each depth, and may be NULL.
void worker_deepen(Worker *worker, void (*report)(void *context), void *context);
int worker_search_root(Worker *worker, int alpha, int beta, int depth);

static inline bool move_set_has(const MoveSet *set, Move move) {
    if (move_is_fence(move))
        return fences_have(set->fences, move);
    for (int i = 0; i < set->step_count; i++)
        if (set->steps[i] == move)
            return true;
    return false;
}

static inline void move_set_add(MoveSet *set, Move move) {
    if (move_is_fence(move))
        set->fences = fences_either(set->fences, fences_only(move));
    else if (!move_set_has(set, move))
        set->steps[set->step_count++] = move;
}

static inline void move_set_remove(MoveSet *set, Move move) {
    if (move_is_fence(move))
        set->fences = fences_without(set->fences, fences_only(move));
    for (int i = 0; i < set->step_count; i++)
        if (set->steps[i] == move)
            set->steps[i] = set->steps[--set->step_count];
}

static inline int move_set_count(const MoveSet *set) {
    return set->step_count + fences_count(set->fences);
}
