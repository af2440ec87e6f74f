#include "eval/score.h"

#include <math.h>

// Fitted to the results of bench/calibration.py.
enum { CALIBRATED_SCORE_PER_LOGIT = 120 };

static double chance_of(int score, int score_per_logit) {
    if (score_is_proven(score))
        return score > 0;
    double chance = 1 / (1 + exp(-(double)score / score_per_logit));
    return fmin(fmax(chance, 0.001), 0.999);
}

double score_win_chance(int score) {
    return chance_of(score, CALIBRATED_SCORE_PER_LOGIT);
}

double score_training_chance(int score) {
    return chance_of(score, SCORE_PER_LOGIT);
}
