// The search: a position and limits in, the best lines out. It returns when it is done.
#pragma once

#include "base/host.h"
#include "eval/score.h"
#include "game/game.h"
#include "kernels/kernels.h"
#include "search/tuning.h"

#include <stddef.h>

enum { MAX_DEPTH = 100, MAX_LINE_PLIES = 128, MAX_THREADS = 256, DEFAULT_HASH_MB = 16 };

typedef struct Net Net;
typedef struct Searcher Searcher;

typedef enum { PROVEN_NOTHING, PROVEN_WIN, PROVEN_LOSS, PROVEN_DRAW } Proven;

// NULL for nothing.
static inline const char *proven_name(Proven proven) {
    return (const char *const[]){NULL, "win", "loss", "draw"}[proven];
}

typedef struct {
    int score; // for the mover at the root
    double win_chance;
    Proven proven;
    int length; // at least 1
    Move moves[MAX_LINE_PLIES];
} SearchLine;

typedef struct {
    int depth;
    uint64_t nodes; // moves made, by all threads
    int64_t elapsed_us;
    int line_count; // best first; 0 only when the game is over
    SearchLine lines[MAX_MOVES];
} SearchResult;

// 0 means no limit. With none at all, the search runs until it is stopped or has a proof.
typedef struct {
    int64_t time_ms;  // for this move
    int64_t clock_ms; // left for the game
    int64_t increment_ms;
    uint64_t nodes;
    int depth;
} SearchLimits;

static inline bool limits_any(const SearchLimits *limits) {
    return limits->time_ms || limits->clock_ms || limits->nodes || limits->depth;
}

// A position that the search has just evaluated. Its scores are for the player on turn there.
typedef struct {
    const Position *position;
    int ply;
    int eval;
    int beta;
} SearchLeaf;

typedef struct {
    const Position *position;
    const Game *game; // that led to it, or NULL. If repetition draws there, proofs respect that
    SearchLimits limits;
    int lines;                  // how many best moves get a line; 0 means 1
    int line_margin;            // if not 0, a move that is this far below the best may get none
    const MoveList *only_moves; // legal root moves to choose among, or NULL for all
    Host host;
    // Called on the calling thread after each depth. May be NULL.
    void (*report)(void *context, const SearchResult *result);
    // Called on whichever thread evaluates a position. May be NULL.
    void (*note_leaf)(void *context, const SearchLeaf *leaf);
    void *report_context; // for both
} SearchRequest;

static inline int request_ply(const SearchRequest *request) {
    return request->game ? request->game->ply_count : 0;
}

// NULL when memory runs out. It starts with the built-in net and the fastest kernels.
Searcher *searcher_new(size_t hash_mb, int threads);
void searcher_free(Searcher *searcher);
// Forgets every earlier search, as for a new game.
void searcher_clear(Searcher *searcher);
// The caller keeps the net alive. NULL chooses the hand-written evaluation.
void searcher_use_net(Searcher *searcher, const Net *net);
void searcher_use_kernels(Searcher *searcher, const Kernels *kernels);
// The value is clamped to the parameter's range.
void searcher_set_parameter(Searcher *searcher, int index, int value);

// On one thread, after searcher_clear and with no time limit, the result is the same everywhere.
void searcher_run(Searcher *searcher, const SearchRequest *request, SearchResult *result);
