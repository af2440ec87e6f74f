// Staged move ordering: the table's move first, then the rest by policy and history, on demand.
#pragma once

#include "search/worker.h"

typedef struct {
    Worker *worker;
    const Frame *frame;
    MoveSet left; // neither handed out nor listed
    Move first;
    bool first_waits;
    Move likely_next; // after the one just handed out, if that is known yet
    bool rated;
    Fences parries;
    int best_rating;
    int count;
    int listed[MAX_MOVES];           // 256 * rating + move
    int16_t outputs[POLICY_OUTPUTS]; // the policy's; then the first are each fence slot's rating
} MovePicker;

// `first` need not be legal.
void picker_begin(MovePicker *picker, Worker *worker, const Frame *frame, Move first);
// Whether the frame must be studied before the next move is asked for.
bool picker_needs_study(const MovePicker *picker);
// MOVE_NONE past the last. `shortfall` is how far below the best the move is rated, and beyond
// `margin`, which must not grow from call to call, it counts as unlikely.
Move picker_next(MovePicker *picker, int margin, bool unlikely_too, int *shortfall);
// Raises the fences that would have been in the way of this one, which refuted the last move.
void picker_parry(MovePicker *picker, Move refutation);

// Whether the move just handed out is the last within the margin.
static inline bool picker_has_no_rival(const MovePicker *picker) {
    return picker->rated && picker->likely_next == MOVE_NONE;
}
