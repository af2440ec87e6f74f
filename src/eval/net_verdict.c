#include "eval/net_verdict.h"

#include "base/numbers.h"
#include "eval/four_verdict.h"
#include "eval/score.h"
#include "rules/legal.h"

#include <limits.h>
#include <math.h>

static void add_fence_traits(const Position *position, const Survey *survey,
                             int16_t outputs[POLICY_OUTPUTS]) {
    SlotBonus bonuses[FENCE_TRAITS];
    traits_of_fences(position, survey, bonuses);
    for (int trait = 0; trait < FENCE_TRAITS; trait++)
        bonuses[trait].bonus = outputs[FIRST_TRAIT_OUTPUT + trait];
    survey->kernels->add_bonuses(outputs, bonuses, FENCE_TRAITS);
}

// Returns the mover's win chance.
static double rate_for_two(const Net *net, const Position *position, MoveList *legal,
                           int *ratings) {
    Survey survey;
    NetState state;
    int16_t outputs[POLICY_OUTPUTS];
    survey_take(&survey, position);
    net_update(net, &state, NULL, position, &survey, NULL);
    net_policy(net, &state, survey.kernels, outputs);
    add_fence_traits(position, &survey, outputs);
    legal_moves(position, legal);
    for (int i = 0; i < legal->count; i++) {
        Move move = legal->moves[i];
        ratings[i] = move_is_fence(move)
                         ? outputs[view_slot(position->variant, position->turn, move)]
                         : step_rating(outputs, traits_of_step(position, &survey, move));
    }
    return score_win_chance(net_score(net, &state, survey.kernels));
}

bool net_verdict(const Net *net, const Position *position, NetVerdict *verdict) {
    net = net_for(net, variant_boards(position->variant));
    if (!net)
        return false;
    FourVerdict rated;
    *verdict = (NetVerdict){0};
    if (position->variant.players == 2) {
        verdict->win_chance = rate_for_two(net, position, &rated.moves, rated.ratings);
    } else {
        four_verdict_find(&(FourEvaluator){.net = net, .kernels = kernels_best()}, position,
                          EVERY_MOVE, &rated);
        verdict->win_chance = rated.chances[position->turn];
    }
    int best = INT_MIN;
    for (int i = 0; i < rated.moves.count; i++)
        best = int_max(best, rated.ratings[i]);
    float total = 0;
    for (int i = 0; i < rated.moves.count; i++)
        total += verdict->policy[rated.moves.moves[i]] =
            expf((float)(rated.ratings[i] - best) / RATING_PER_LOGIT);
    for (int i = 0; i < rated.moves.count; i++)
        verdict->policy[rated.moves.moves[i]] /= total;
    return true;
}
