#include "solver/enumeration.h"

#include "solver/enumeration/levels.h"

enum {
    STORED_LEVELS = 3,
    SHARED_DEPTH = 4, // threads take the layouts in turn, by their first few fences
    NODES_PER_LAYOUT = 8,
    LEAST_BYTES_PER_LAYOUT = 180,
    AMPLE_HASH_PER_LAYOUT = 640,
    LEAST_SEARCH = 10000,
    PATIENCE = 16, // the search gets this fraction of an enumeration's cost first
};

typedef struct {
    int last_level;
    uint64_t layouts[2 * MAX_STOCK + 1]; // by level: the number of fences added to the position's
    uint64_t most_at_once;               // in two neighbouring levels, less their mirror images
} Enumeration;

typedef struct {
    SolverPool *pool;
    const Position *position;
    FenceLayout root;
    int last_level;
    int level;
    bool is_symmetric; // then a layout stands for its mirror image too
    Symmetry symmetries[SYMMETRIES];
    LevelStore levels;
    _Atomic uint64_t next_turn;
    atomic_bool gave_up;
} EnumerationJob;

typedef struct {
    EnumerationJob *job;
    Meter meter;
    StockSplits *splits;
    uint64_t turns_seen;
    uint64_t own_turn;
} Walker;

_Static_assert(sizeof(StockSplits) <= sizeof(Pairs) * 256, "it must fit in the prover's workspace");

static int fences_in_hand(const Position *position, int level) {
    return position_in_hand(position) - level;
}

static int least_stock(const Position *position, int attacker, int level) {
    return int_max(position->stocks[attacker] - level, 0);
}

static int most_stock(const Position *position, int attacker, int level) {
    return int_min(position->stocks[attacker], fences_in_hand(position, level));
}

static bool is_symmetric(const Position *position) {
    Position mirrored;
    position_mirror(position, &mirrored);
    return memcmp(&mirrored.fences, &position->fences, sizeof(Fences)) == 0;
}

// Counts what can be made by adding any of the later fences. False once that is too many.
static bool count_layouts(Enumeration *enumeration, Fences later, int level, uint64_t *allowance) {
    uint64_t count = (uint64_t)fences_count(later);
    if (count > *allowance)
        return false;
    *allowance -= count;
    enumeration->layouts[level + 1] += count;
    while (level + 1 < enumeration->last_level && fences_any(later)) {
        Move fence = fences_take(&later);
        if (!count_layouts(enumeration, fences_beside(later, fence), level + 1, allowance))
            return false;
    }
    return true;
}

// Returns false if the work would be more than `most_nodes`.
static bool plan_enumeration(Enumeration *enumeration, const Position *position,
                             uint64_t most_nodes) {
    *enumeration = (Enumeration){.last_level = fences_in_hand(position, 0), .layouts = {1}};
    uint64_t images = is_symmetric(position) ? 2 : 1;
    uint64_t allowance = most_nodes / NODES_PER_LAYOUT * images;
    if (!count_layouts(enumeration, fences_that_fit(position), 0, &allowance))
        return false;
    while (enumeration->layouts[enumeration->last_level] == 0)
        enumeration->last_level--;
    for (int level = 0; level < enumeration->last_level; level++) {
        uint64_t at_once = (enumeration->layouts[level] + enumeration->layouts[level + 1]) / images;
        enumeration->most_at_once =
            at_once > enumeration->most_at_once ? at_once : enumeration->most_at_once;
    }
    return true;
}

// Of a layout and its mirror image, the one that is solved.
static bool comes_first(Fences fences, Fences image) {
    return fences.vertical != image.vertical ? fences.vertical < image.vertical
                                             : fences.horizontal <= image.horizontal;
}

static Fences image_with(const EnumerationJob *job, Fences image, Move fence) {
    return fences_either(image, fences_only(job->symmetries[REVERSES_FILES].fences[fence]));
}

static void gather_helps(const EnumerationJob *job, StockSplits *splits, const FenceLayout *layout,
                         Fences image) {
    Fences children[2 * ANCHOR_COUNT];
    bool is_image[2 * ANCHOR_COUNT];
    int count = 0;
    Fences fitting = layout->fitting;
    do {
        Move fence = fences_take(&fitting);
        Fences child = fences_either(layout->fences, fences_only(fence));
        Fences child_image = image_with(job, image, fence);
        is_image[count] = job->is_symmetric && !comes_first(child, child_image);
        children[count] = is_image[count] ? child_image : child;
        count++;
    } while (fences_any(fitting));
    const LevelRecord *records[2 * ANCHOR_COUNT];
    levels_find(&job->levels, job->level + 1, children, count, records);
    for (int i = 0; i < count; i++)
        splits_add_helps(splits, records[i]->helps, (int)records[i]->count,
                         is_image[i] ? &job->symmetries[REVERSES_FILES] : NULL);
}

// With the ranks reversed, these are facts about the other player.
static void store_facts(const EnumerationJob *job, const StockSplits *splits,
                        const FenceLayout *layout) {
    Facts facts;
    splits_facts(splits, &facts);
    FenceLayout image = *layout;
    image.stocks[ATTACKER] = splits->stock;
    image.stocks[DEFENDER] = fences_in_hand(job->position, job->level) - splits->stock;
    layout_trim_stocks(&image);
    for (int reverses = 0; reverses < SYMMETRIES; reverses++) {
        const Symmetry *symmetry = &job->symmetries[reverses];
        image.fences = symmetry_fences(symmetry, layout->fences);
        image.attacker = reverses & REVERSES_RANKS ? 1 - layout->attacker : layout->attacker;
        Facts seen;
        for (Role turn = ATTACKER; turn < ROLES; turn++) {
            symmetry_pairs(symmetry, &facts.won[turn], &seen.won[turn]);
            symmetry_pairs(symmetry, &facts.safe[turn], &seen.safe[turn]);
        }
        symmetry_pairs(symmetry, &facts.fence_wins, &seen.fence_wins);
        facts_save(&seen, job->pool->table, &image, EVERY_FENCE, true);
    }
}

static bool solve_layout(Walker *walker, const FenceLayout *layout, Fences image) {
    EnumerationJob *job = walker->job;
    StockSplits *splits = walker->splits;
    splits_begin(splits, &layout->grid, layout->attacker,
                 least_stock(job->position, layout->attacker, job->level),
                 most_stock(job->position, layout->attacker, job->level));
    if (job->level < job->last_level && fences_any(layout->fitting))
        gather_helps(job, splits, layout, image);
    while (splits_next(splits))
        if (job->level < STORED_LEVELS)
            store_facts(job, splits, layout);
    return levels_add(&job->levels, job->level, layout->fences, splits->helps,
                      splits->help_count) &&
           meter_spend(&walker->meter, splits->work) && !job->gave_up;
}

static bool takes_turn(Walker *walker) {
    if (walker->own_turn < walker->turns_seen)
        walker->own_turn = walker->job->next_turn++;
    return walker->own_turn == walker->turns_seen++;
}

// Solves the level's layouts that add later fences to this one. Returns false if it gave up.
static bool walk(Walker *walker, const FenceLayout *layout, Fences image, Fences later, int depth) {
    const EnumerationJob *job = walker->job;
    if (depth == int_min(job->level, SHARED_DEPTH) && !takes_turn(walker))
        return true;
    if (depth == job->level)
        return (job->is_symmetric && !comes_first(layout->fences, image)) ||
               solve_layout(walker, layout, image);
    while (__builtin_popcountll(later.horizontal | later.vertical) >= job->level - depth) {
        Move fence = fences_take(&later);
        FenceLayout fuller = *layout;
        layout_add_fence(&fuller, fence);
        if (!walk(walker, &fuller, image_with(job, image, fence),
                  fences_both(later, fuller.fitting), depth + 1))
            return false;
    }
    return true;
}

static void walk_on_thread(void *argument, int thread) {
    EnumerationJob *job = argument;
    Walker walker = {.job = job,
                     .meter = {.budget = &job->pool->budget, .thread = thread},
                     .splits = job->pool->workspaces[thread],
                     .own_turn = job->next_turn++};
    if (!walk(&walker, &job->root, job->root.fences, job->root.fitting, 0))
        job->gave_up = true;
    meter_settle(&walker.meter);
}

// Returns false if the budget or the memory ran out.
static bool enumerate(const Enumeration *enumeration, SolverPool *pool, const Position *position,
                      int attacker) {
    if (!budget_allow(&pool->budget, NO_ALLOWANCE_LIMIT))
        return false;
    EnumerationJob job = {.pool = pool,
                          .position = position,
                          .last_level = enumeration->last_level,
                          .is_symmetric = is_symmetric(position)};
    layout_set_up(&job.root, position, full_hypothesis(attacker));
    for (int reverses = 0; reverses < SYMMETRIES; reverses++)
        symmetry_set_up(&job.symmetries[reverses], position->variant, reverses);
    levels_set_up(&job.levels, proofs_lend(pool->table), proofs_loan_bytes(pool->table));
    for (job.level = job.last_level; job.level >= 0 && !job.gave_up; job.level--) {
        uint64_t layouts = enumeration->layouts[job.level];
        budget_set_stage(&pool->budget, "solving the %llu layouts with %d more fences",
                         (unsigned long long)layouts, job.level);
        job.next_turn = 0;
        if (!levels_open(&job.levels, job.level, layouts))
            return false;
        host_run_parallel(&pool->budget.request->host,
                          pool_size_for(pool, layouts * NODES_PER_LAYOUT), walk_on_thread, &job);
    }
    return !job.gave_up;
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

EnumerationWatch enumeration_watch(const SolverPool *pool, const Position *position, uint64_t end) {
    bool applies = prover_for(position) == prover_narrow() && fences_in_hand(position, 0) > 0;
    return (EnumerationWatch){.position = position,
                              .start = pool->budget.nodes,
                              .end = end,
                              .next_look = applies ? LEAST_SEARCH : UINT64_MAX};
}

bool enumeration_consider(EnumerationWatch *watch, SolverPool *pool, int attacker) {
    Budget *budget = &pool->budget;
    uint64_t spent = budget->nodes - watch->start;
    if (spent < watch->next_look || watch->has_tried[attacker] || budget->nodes >= watch->end)
        return false;
    Enumeration enumeration;
    uint64_t left = least(budget_left(budget), watch->end - budget->nodes);
    if (!plan_enumeration(&enumeration, watch->position, least(spent * PATIENCE, left))) {
        watch->next_look = 2 * spent;
        return false;
    }
    watch->has_tried[attacker] = true;
    if (enumeration.most_at_once * LEAST_BYTES_PER_LAYOUT <= proofs_loan_bytes(pool->table) &&
        enumerate(&enumeration, pool, watch->position, attacker))
        return true;
    uint64_t ample = enumeration.most_at_once * AMPLE_HASH_PER_LAYOUT;
    uint64_t more = 3 * (uint64_t)proofs_loan_bytes(pool->table);
    if (!budget->is_spent)
        budget->wanted_mb = ((ample > more ? ample : more) >> 20) + 1;
    return false;
}
