#include "search/lines.h"

#include "base/numbers.h"
#include "rules/flood.h"
#include "rules/legal.h"

void line_set_score(SearchLine *line, int score) {
    line->score = score;
    line->win_chance = score_win_chance(score);
    line->proven = !score_is_proven(score) ? PROVEN_NOTHING : score > 0 ? PROVEN_WIN : PROVEN_LOSS;
}

// Fitted so that bench/calibration.py finds no optimism. Sharper positions, later in a game, have
// more.
void line_discount(SearchLine *line, const Position *root) {
    enum { LEAST_OPTIMISM = 4, MOST_OPTIMISM = 48 };
    int in_hand = position_in_hand(root);
    int optimism = int_max(MOST_OPTIMISM - 2 * in_hand, LEAST_OPTIMISM);
    if (!score_is_proven(line->score) && line->score != 0) // 0 is a repetition
        line_set_score(line, int_max(line->score - optimism, -SCORE_MAX_EVAL));
}

void lines_insert(SearchResult *result, const SearchLine *line) {
    int place = result->line_count++;
    for (; place > 0 && result->lines[place - 1].score < line->score; place--)
        result->lines[place] = result->lines[place - 1];
    result->lines[place] = *line;
}

static Move nearest_step(const Position *position) {
    uint8_t numbers[SQUARE_COUNT];
    Move steps[MAX_PAWN_MOVES];
    flood_numbers(position, position->turn, numbers);
    Move best = MOVE_NONE;
    for (int i = legal_pawn_moves(position, steps); i-- > 0;)
        if (best == MOVE_NONE || numbers[steps[i]] <= numbers[best])
            best = steps[i];
    return best;
}

void line_run_out(SearchLine *line, const Position *root, const Repetitions *repetitions) {
    if (!score_is_proven(line->score))
        return;
    Position position = *root;
    for (int i = 0; i < line->length; i++)
        position_play(&position, line->moves[i]);
    int winner = line->score > 0 ? root->turn : !root->turn;
    if (position.stocks[!winner] > 0)
        return;
    int length = line->length;
    for (Move step; length < MAX_LINE_PLIES && (step = nearest_step(&position)) != MOVE_NONE;) {
        position_play(&position, step);
        line->moves[length++] = step;
        if (repetitions_have(repetitions, &position))
            return;
    }
    // Plain running can miss a jump or a wait, and is shown only where it bears the proof out.
    if (position.winner == winner && length <= score_plies(line->score))
        line->length = length;
}
