#include "train/example.h"

#include "eval/four_features.h"
#include "eval/four_view.h"
#include "eval/score.h"
#include "eval/way_features.h"
#include "rules/legal.h"

#include <math.h>

bool word_has_runs(Boards boards, int word) {
    return boards != BOARDS_FOUR &&
           ((word >= WORD_DISTANCES && word <= WORD_AMBUSHES) || word == WORD_RESERVES ||
            (word >= WORD_NEAR_ROUTES && word < WORD_MEETING));
}

static inline int list_word(ActiveRows *active, int count, int word, uint64_t bits) {
    for (; bits; bits &= bits - 1)
        active->rows[count++] = (uint16_t)(64 * word + __builtin_ctzll(bits));
    return count;
}

static inline void list_rows(ActiveRows *active, const NetInputs *inputs, NetShape shape) {
    const uint64_t *on = inputs->words;
    Boards boards = (Boards)shape.boards;
    int words = shape.inputs / 64;
    int count = 0;
    for (int word = 0; word < words; word++)
        count = list_word(active, count, word,
                          word_has_runs(boards, word) ? on[word] & ~(on[word] >> 1) : on[word]);
    active->added = count;
    for (int word = 0; word < words; word++)
        if (word_has_runs(boards, word))
            count = list_word(active, count, word, ~on[word] & on[word] >> 1);
    active->count = count;
}

static void list_choices(TrainingExample *example, const Sample *sample, const Position *position,
                         const Move *steps) {
    int (*slot_of)(Variant, int, Move) = sample->players == 2 ? view_slot : seat_slot;
    float total = 0;
    example->choice_count = sample_move_count(sample);
    for (int i = 0; i < example->choice_count; i++) {
        Move move = sample->moves[i];
        example->choices[i] =
            move_is_fence(move)
                ? slot_of(position->variant, position->turn, move)
                : MAZE_SLOTS + (int)((const Move *)memchr(steps, move, MAX_PAWN_MOVES) - steps);
        total += example->shares[i] = expf(-(float)sample->shortfalls[i] / SAMPLE_TEMPERATURE);
    }
    for (int i = 0; i < example->choice_count; i++)
        example->shares[i] /= total;
}

static void make_for_four(TrainingExample *example, NetShape shape, const Sample *sample,
                          const float *targets) {
    Position position;
    FourSurvey survey;
    sample_position(sample, &position);
    four_survey_take(&survey, &position, kernels_best());
    int mover = position.turn;
    NetInputs inputs[MAX_PLAYERS];
    four_features_find(inputs, &position, &survey);
    for (int seats = 0; seats < MAX_PLAYERS; seats++) {
        list_rows(&example->rows[seats], &inputs[seat_after(mover, seats)], shape);
        example->win_chances[seats] = targets[seat_after(mover, seats)];
    }
    example->stock_bucket = 0;
    example->legal =
        position.stocks[mover] ? seat_slots(position.variant, mover, survey.legal) : (Slots){0, 0};
    four_traits_of_fences(&position, &survey, example->traits);
    Move steps[MAX_PAWN_MOVES];
    example->step_count = legal_pawn_moves(&position, steps);
    for (int i = 0; i < example->step_count; i++)
        example->steps[i] = four_traits_of_step(&position, &survey, steps[i]);
    list_choices(example, sample, &position, steps);
    example->policy_weight = 1;
}

void example_make(TrainingExample *example, NetShape shape, const Sample *sample,
                  const float *targets, bool mirrored) {
    if (sample->players == MAX_PLAYERS) {
        make_for_four(example, shape, sample, targets);
        return;
    }
    Sample seen = mirrored ? sample_mirror(sample) : *sample;
    Position position;
    Survey survey;
    sample_position(&seen, &position);
    survey_take(&survey, &position);
    int mover = position.turn;
    NetInputs inputs[2];
    features_find(inputs, &position, &survey);
    way_features_find(inputs, &position, &survey, NULL);
    for (int side = 0; side < 2; side++)
        list_rows(&example->rows[side], &inputs[mover ^ side], shape);
    example->stock_bucket = features_stock_bucket(&position);
    example->legal =
        position.stocks[mover] ? view_slots(position.variant, mover, survey.legal) : (Slots){0, 0};
    traits_of_fences(&position, &survey, example->traits);
    Move steps[MAX_PAWN_MOVES];
    example->step_count = legal_pawn_moves(&position, steps);
    for (int i = 0; i < example->step_count; i++)
        example->steps[i] = traits_of_step(&position, &survey, steps[i]);
    list_choices(example, &seen, &position, steps);
    example->win_chances[0] = targets[0];
    // The best move of a lost game only delays, and says little about good play.
    example->policy_weight = fminf(1, 0.2F + 8 * (float)score_training_chance(sample->score));
    // The longer searches are those that find what the policy overlooked.
    example->policy_weight *= sample->flags & (SAMPLE_RANKED | SAMPLE_DEEPENED) ? 2 : 0.7F;
    if (sample->flags & SAMPLE_HASTY)
        example->policy_weight = 0;
}

// A long win counts a little less than a short one, which gives a winning net a way forward.
static float chance_of(int score) {
    if (!score_is_proven(score))
        return (float)score_training_chance(score);
    float doubt = fminf(0.0002F * (float)score_plies(score), 0.01F);
    return score > 0 ? 1 - doubt : doubt;
}

static void targets_for_four(const Sample *samples, size_t count, TargetBlend blend,
                             float *win_chances) {
    float next[MAX_PLAYERS] = {0};
    for (size_t i = count; i-- > 0;) {
        const Sample *sample = &samples[i];
        float lookahead = sample->flags & (SAMPLE_LAST | SAMPLE_STRAYED) ? 0 : blend.lookahead;
        float result_share = sample->winner < MAX_PLAYERS ? blend.result_share : 0;
        float total = 1e-3F; // against a damaged sample
        for (int player = 0; player < MAX_PLAYERS; player++)
            total += (float)sample->chances[player];
        for (int player = 0; player < MAX_PLAYERS; player++) {
            float chance = (float)sample->chances[player] / total;
            next[player] = chance += lookahead * (next[player] - chance);
            win_chances[MAX_PLAYERS * i + (size_t)player] =
                chance + result_share * ((float)(sample->winner == player) - chance);
        }
    }
}

void example_targets(const Sample *samples, size_t count, TargetBlend blend, float *win_chances) {
    if (count > 0 && samples->players == MAX_PLAYERS) {
        targets_for_four(samples, count, blend, win_chances);
        return;
    }
    float next = 0;
    bool result_follows = false;
    for (size_t i = count; i-- > 0;) {
        const Sample *sample = &samples[i];
        bool is_proven = score_is_proven(sample->score);
        bool leads_on = !(sample->flags & (SAMPLE_LAST | SAMPLE_STRAYED | SAMPLE_ASIDE));
        float chance = chance_of(sample->score);
        if (leads_on && !is_proven)
            chance += blend.lookahead * (1 - next - chance);
        next = chance;
        result_follows = sample->winner != SAMPLE_NO_RESULT &&
                         (sample->flags & SAMPLE_LAST || (result_follows && leads_on));
        float result = sample->winner == SAMPLE_DRAWN ? 0.5F : sample->winner == sample->turn;
        if (result_follows && !is_proven)
            chance += blend.result_share * (result - chance);
        win_chances[i] = chance;
    }
}
