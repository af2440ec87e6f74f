#include "search/move_picker.h"

#include "base/numbers.h"
#include "eval/handwritten.h"
#include "rules/legal.h"

#include <limits.h>

enum { NOT_OFFERED = -20000 };

void picker_begin(MovePicker *picker, Worker *worker, const Frame *frame, Move first) {
    const Position *position = &frame->position;
    picker->worker = worker;
    picker->frame = frame;
    if (frame->ply == 0) {
        picker->left = worker->root_moves;
    } else {
        picker->left.step_count = legal_pawn_moves(position, picker->left.steps);
        picker->left.fences =
            position->stocks[position->turn] ? frame->survey.legal : (Fences){0, 0};
    }
    picker->first = move_set_has(&picker->left, first) ? first : (Move)MOVE_NONE;
    picker->first_waits = picker->first != MOVE_NONE;
    picker->likely_next = MOVE_NONE;
    picker->rated = false;
    picker->parries = (Fences){0, 0};
    picker->count = 0;
}

static inline Move slot_fence(const Position *position, int slot) {
    int row = (slot >> 3) & 7;
    int rank = position->turn ? row : position->variant.height - 2 - row;
    return fence_at(slot & 7, rank, slot >= 64);
}

// Lists the move, with its rating raised by what this search has learned.
static inline void list_move(MovePicker *picker, Move move, int rating) {
    const Worker *worker = picker->worker;
    const Frame *frame = picker->frame;
    const SearchTuning *tuning = &worker->shared->tuning;
    int mover = frame->position.turn;
    HistoryRows rows = frame->history;
    rating += (rows.anywhere[move] * tuning->history_weight +
               rows.by_routes[move] * tuning->routes_weight +
               (rows.by_maze[move] + rows.by_arrival[move]) * tuning->context_weight) /
              MAX_HISTORY;
    rating += move == frame->killer ? tuning->killer_bonus : 0;
    rating +=
        move == worker->history.countermoves[mover][frame->arrival] ? tuning->counter_bonus : 0;
    picker->listed[picker->count] = 256 * rating + move;
    picker->count += move != picker->first;
    picker->best_rating = int_max(picker->best_rating, rating);
}

static void list_fences(MovePicker *picker, Fences fences) {
    const Position *position = &picker->frame->position;
    fences = fences_both(fences, picker->left.fences);
    picker->left.fences = fences_without(picker->left.fences, fences);
    Slots slots = view_slots(position->variant, position->turn, fences);
    for (unsigned __int128 left = slots_joined(slots); left; left &= left - 1) {
        int slot = joined_first(left);
        list_move(picker, slot_fence(position, slot), picker->outputs[slot]);
    }
}

static void list_likely_fences(MovePicker *picker, int best_fence, int margin) {
    const Frame *frame = picker->frame;
    const Position *position = &frame->position;
    int floor = int_max(best_fence, picker->best_rating) - margin;
    Fences likely = view_fences(position->variant, position->turn,
                                frame->survey.kernels->slots_above(picker->outputs, floor));
    Move counter = picker->worker->history.countermoves[position->turn][frame->arrival];
    if (move_is_fence(frame->killer))
        likely = fences_either(likely, fences_only(frame->killer));
    if (move_is_fence(counter))
        likely = fences_either(likely, fences_only(counter));
    list_fences(picker, likely);
}

// Returns the best fence's rating.
static int rate_fences(MovePicker *picker) {
    const Frame *frame = picker->frame;
    const Position *position = &frame->position;
    SlotBonus bonuses[FENCE_TRAITS + 1];
    traits_of_fences(position, &frame->survey, bonuses);
    for (int trait = 0; trait < FENCE_TRAITS; trait++)
        bonuses[trait].bonus = picker->outputs[FIRST_TRAIT_OUTPUT + trait];
    Slots offered = view_slots(position->variant, position->turn, picker->left.fences);
    bonuses[FENCE_TRAITS] = (SlotBonus){{~offered.across, ~offered.along}, NOT_OFFERED};
    return frame->survey.kernels->add_bonuses(picker->outputs, bonuses, FENCE_TRAITS + 1);
}

// No parry is raised above the best move, so that the others keep their shortfalls.
static void raise_parries(MovePicker *picker, Fences parries) {
    if (!fences_any(parries))
        return;
    int best_rating = picker->best_rating;
    list_fences(picker, parries);
    picker->best_rating = best_rating;
    int bonus = picker->worker->shared->tuning.parry_bonus;
    for (int i = 0; i < picker->count; i++) {
        Move move = (Move)picker->listed[i];
        if (move_is_fence(move) && fences_have(parries, move))
            picker->listed[i] = 256 * int_min((picker->listed[i] >> 8) + bonus, best_rating) + move;
    }
}

static void list_moves(MovePicker *picker, int margin) {
    const Frame *frame = picker->frame;
    const Net *net = picker->worker->shared->net;
    if (net)
        net_policy(net, &frame->net, frame->survey.kernels, picker->outputs);
    else
        handwritten_policy(picker->outputs);
    picker->best_rating = NOT_OFFERED;
    int step_penalty = picker->worker->shared->tuning.step_penalty;
    for (int i = 0; i < picker->left.step_count; i++) {
        Move step = picker->left.steps[i];
        StepTraits traits = traits_of_step(&frame->position, &frame->survey, step);
        list_move(picker, step, step_rating(picker->outputs, traits) - step_penalty);
    }
    if (fences_any(picker->left.fences))
        list_likely_fences(picker, rate_fences(picker), margin);
    raise_parries(picker, picker->parries);
    picker->rated = true;
}

void picker_parry(MovePicker *picker, Move refutation) {
    Fences fresh = fences_without(fences_in_the_way(fences_only(refutation)), picker->parries);
    picker->parries = fences_either(picker->parries, fresh);
    if (picker->rated)
        raise_parries(picker, fresh);
}

bool picker_needs_study(const MovePicker *picker) {
    return !picker->frame->is_studied && !picker->first_waits;
}

Move picker_next(MovePicker *picker, int margin, bool unlikely_too, int *shortfall) {
    if (picker->first_waits) {
        picker->first_waits = false;
        *shortfall = 0;
        return picker->first;
    }
    if (!picker->rated)
        list_moves(picker, margin);
    if (picker->count == 0 && unlikely_too)
        list_fences(picker, picker->left.fences);
    if (picker->count == 0)
        return MOVE_NONE;
    int packed = picker->listed[--picker->count];
    int runner_up = INT_MIN;
    for (int i = 0; i < picker->count; i++) {
        int other = picker->listed[i];
        picker->listed[i] = int_min(packed, other);
        packed = int_max(packed, other);
        runner_up = int_max(runner_up, picker->listed[i]);
    }
    bool has_next = runner_up >> 8 >= picker->best_rating - margin;
    picker->likely_next = has_next ? (Move)runner_up : (Move)MOVE_NONE;
    *shortfall = picker->best_rating - (packed >> 8);
    return *shortfall <= margin || unlikely_too ? (Move)packed : (Move)MOVE_NONE;
}
