// The history heuristic: how often each move has lately caused a cutoff, and the countermoves.
#pragma once

#include "base/numbers.h"
#include "rules/position.h"

#include <stdlib.h>

enum { MAX_HISTORY = 8192, CONTEXT_BITS = 8 };

// A fence that works in one position tends to work in others with its maze, with the mover's
// routes, or with the move before.
typedef struct {
    int16_t anywhere[2][MOVE_CODES];
    int16_t by_maze[2][1 << CONTEXT_BITS][MOVE_CODES];
    int16_t by_routes[2][1 << CONTEXT_BITS][MOVE_CODES];
    int16_t by_arrival[2][MOVE_CODES][MOVE_CODES];
    Move countermoves[2][MOVE_CODES];
} History;

// The rows that speak of one position.
typedef struct {
    int16_t *anywhere;
    int16_t *by_maze;
    int16_t *by_routes;
    int16_t *by_arrival;
} HistoryRows;

static inline size_t history_context(uint64_t key) {
    return (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - CONTEXT_BITS));
}

// `cuts` are the fences across the mover's routes, and `arrival` is the move that led here.
static inline HistoryRows history_rows(History *history, const Position *position, Fences cuts,
                                       Move arrival) {
    int mover = position->turn;
    return (HistoryRows){history->anywhere[mover],
                         history->by_maze[mover][history_context(position_maze_key(position))],
                         history->by_routes[mover][history_context(fences_key(cuts, UINT64_MAX))],
                         history->by_arrival[mover][arrival]};
}

static inline int history_bonus(int depth) {
    return 200 * int_min(depth, 10);
}

// For what a move did to the static evaluation. Most moves lose a little.
static inline int history_bonus_for_gain(int gain) {
    return int_clamp(3 * (gain + 30), -500, 500);
}

static inline void history_update(HistoryRows rows, Move move, int change) {
    int16_t *const counts[] = {&rows.anywhere[move], &rows.by_maze[move], &rows.by_routes[move],
                               &rows.by_arrival[move]};
    for (int i = 0; i < 4; i++)
        *counts[i] = (int16_t)(*counts[i] + change - *counts[i] * abs(change) / MAX_HISTORY);
}
