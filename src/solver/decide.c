#include "solver/decide.h"

#include "base/numbers.h"
#include "rules/flood.h"
#include "solver/enumeration.h"

enum { MAX_STAGES = 12, FIRST_SHARE = 1000 };

// Iterative widening: one player's hypotheses, from the most handicapped up to the full one.
typedef struct {
    Hypothesis stages[MAX_STAGES];
    int count;
    int failed;
} Widening;

// Most wins need only a few likely fences. How long one takes to find varies wildly with the
// handicap, so several cheap ones are tried.
static const struct {
    int stock;
    int width;
} handicaps[] = {
    {0, EVERY_FENCE}, {1, EVERY_FENCE}, {2, 12},        {MAX_STOCK, 2},
    {3, 6},           {MAX_STOCK, 4},   {MAX_STOCK, 8}, {MAX_STOCK, 20},
};

static void widening_set_up(Widening *widening, const Position *position, int attacker) {
    int stock = position->stocks[attacker];
    widening->count = widening->failed = 0;
    for (size_t i = 0; i < COUNT_OF(handicaps); i++) {
        Hypothesis hypothesis = {attacker, int_min(handicaps[i].stock, stock), handicaps[i].width};
        bool is_narrow = hypothesis.width != EVERY_FENCE;
        if (is_narrow ? stock > 2 || stock == handicaps[i].stock : hypothesis.stock < stock)
            widening->stages[widening->count++] = hypothesis;
    }
    if (stock > 1)
        widening->stages[widening->count++] = (Hypothesis){attacker, stock, HOPEFUL_FENCES};
    widening->stages[widening->count++] = (Hypothesis){attacker, stock, EVERY_FENCE};
}

static bool is_exhausted(const Widening *widening) {
    return widening->failed == widening->count;
}

// Returns true if the current stage is won.
static bool widen(Widening *widening, SolverPool *pool, const Position *position, uint64_t share) {
    uint64_t end = pool->budget.nodes + share;
    for (; !is_exhausted(widening) && pool->budget.nodes < end; widening->failed++) {
        Hypothesis hypothesis = widening->stages[widening->failed];
        budget_set_stage(&pool->budget, "seeking a win for %s",
                         variant_player_name(position->variant, hypothesis.attacker));
        ProofStatus status = pool_attempt(pool, position, hypothesis, end - pool->budget.nodes);
        if (status != DISPROVED)
            return status == PROVED;
    }
    return false;
}

// A player whose narrow hypotheses all failed will likely lose, above all to one without fences.
static uint64_t share_for(const Widening *widening, const Widening *other, uint64_t share) {
    bool is_doubted = !is_exhausted(widening) && widening->stages[widening->failed].stock > 2 &&
                      widening->stages[widening->failed].width >= HOPEFUL_FENCES;
    return is_doubted && other->count == 1 && !is_exhausted(other) ? share / 4 : share;
}

// A fence in hand is worth a step or so.
static int favourite(const Position *position) {
    int lead = 2 * (flood_distance(position, 1) - flood_distance(position, 0)) +
               3 * (position->stocks[0] - position->stocks[1]);
    return lead == 0 ? position->turn : lead < 0;
}

static ProofResult won_by(const Position *position, Hypothesis hypothesis,
                          const MateSearch mates[2]) {
    VerdictKind outcome = hypothesis.attacker == position->turn ? VERDICT_WIN : VERDICT_LOSS;
    return (ProofResult){outcome, hypothesis, mates[hypothesis.attacker]};
}

// Skips the handicaps where the table already settles a full hypothesis, as after an enumeration.
static void skip_settled(Widening widenings[2], SolverPool *pool, const Position *position) {
    for (int i = 0; i < 2; i++) {
        Widening *own = &widenings[i];
        ProofStatus status = pool_recall(pool, position, own->stages[own->count - 1]);
        if (status == DISPROVED)
            own->failed = own->count;
        if (status == PROVED) {
            own->failed = own->count - 1;
            widenings[1 - i].failed = widenings[1 - i].count;
        }
    }
}

// Every hypothesis gets the same share of nodes, and the shares grow until one is enough. The table
// keeps what an interrupted attempt had proven.
ProofResult decide(SolverPool *pool, const Position *position, const Hypothesis *guess,
                   uint64_t allowance) {
    Widening widenings[3] = {{.count = guess != NULL}};
    if (guess)
        widenings[0].stages[0] = *guess;
    int first = favourite(position);
    widening_set_up(&widenings[1], position, first);
    widening_set_up(&widenings[2], position, 1 - first);
    skip_settled(widenings + 1, pool, position);
    MateSearch mates[2] = {{.attacker = 0}, {.attacker = 1}};
    bool seeks_mate = prover_for(position) == prover_wide() && position_in_hand(position) > 5;
    uint64_t end = pool->budget.nodes + allowance;
    EnumerationWatch watch = enumeration_watch(pool, position, end);
    for (uint64_t share = FIRST_SHARE; !pool->budget.is_spent; share += share / 2) {
        for (int i = 0; i < 3; i++) {
            Widening *widening = &widenings[i];
            if (widen(widening, pool, position,
                      share_for(widening, &widenings[i == 1 ? 2 : 1], share)))
                return won_by(position, widening->stages[widening->failed], mates);
        }
        if (is_exhausted(&widenings[1]) && is_exhausted(&widenings[2]))
            return (ProofResult){.outcome = VERDICT_DRAW};
        for (int attacker = 0; attacker < 2 && seeks_mate; attacker++)
            if (mate_search_run(&mates[attacker], pool, position, share / 4))
                return won_by(position, full_hypothesis(attacker), mates);
        if (pool->budget.nodes >= end)
            break;
        if (enumeration_consider(&watch, pool, first ^ is_exhausted(&widenings[1]))) {
            widenings[0].count = widenings[0].failed = 0;
            skip_settled(widenings + 1, pool, position);
        }
    }
    return (ProofResult){.outcome = VERDICT_UNKNOWN};
}
