#include "eval/threat.h"

#include "base/numbers.h"
#include "rules/view.h"

static inline __attribute__((always_inline)) Threat
threat_among(int players, const Kernels *kernels, const Position *position, int player,
             const Routes *routes, Fences exposure) {
    Variant variant = position->variant;
    variant.players = (uint8_t)players;
    Slots slots = view_slots(variant, player, exposure);
    slots.across &= routes->forced_cuts.across;
    slots.along &= routes->forced_cuts.along;
    uint8_t distances[MAZE_SLOTS];
    int cell = view_cell(variant, player, position->pawns[player]);
    int ambush =
        kernels->measure_ambush(&position->mazes[player], cell, &routes->cells, slots, distances) -
        routes->distance;
    uint64_t lengthening[2] = {0};
    uint64_t worst[2] = {0};
    int most = 0;
    int second = 0;
    for (int half = 0; half < 2; half++)
        for (uint64_t left = half ? slots.along : slots.across; left; left &= left - 1) {
            int cost = distances[64 * half + __builtin_ctzll(left)] - routes->distance;
            // With masks, since these comparisons cannot be predicted.
            uint64_t kept = -(uint64_t)(cost <= most);
            worst[0] &= kept;
            worst[1] &= kept;
            worst[half] |= left & -left & -(uint64_t)(cost >= int_max(most, 1));
            lengthening[half] |= left & -left & -(uint64_t)(cost > 0);
            second = int_max(second, int_min(cost, most));
            most = int_max(most, cost);
        }
    return (Threat){.exposure = exposure,
                    .lengthening =
                        view_fences(variant, player, (Slots){lengthening[0], lengthening[1]}),
                    .worst = view_fences(variant, player, (Slots){worst[0], worst[1]}),
                    .cost = (uint8_t)most,
                    .second_cost = (uint8_t)second,
                    .ambush = (uint8_t)ambush};
}

Threat threat_find(const Kernels *kernels, const Position *position, int player,
                   const Routes *routes, Fences exposure) {
    if (!fences_any(exposure))
        return (Threat){0};
    // As a constant, two lets the compiler drop the sideways views.
    return position->variant.players == 2
               ? threat_among(2, kernels, position, player, routes, exposure)
               : threat_among(MAX_PLAYERS, kernels, position, player, routes, exposure);
}
