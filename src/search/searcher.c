// Owns the transposition table, the solver and the workers, and runs a search with them.
#include "base/numbers.h"
#include "rules/legal.h"
#include "search/lines.h"
#include "search/root_solve.h"

#include <stdlib.h>

enum { MAX_SOLVER_MB = 16 };

struct Searcher {
    TranspositionTable table;
    Solver *solver;
    const Net *net;
    const Kernels *kernels;
    SearchTuning tuning;
    void *worker_memory;
    Worker *workers;
    int worker_count;
};

// One search, while it runs.
typedef struct {
    SharedSearch shared;
    SearchResult solved;
    SearchResult *result;
    int wanted_lines;
    int ceiling; // what the solver has shown no move to beat
} Run;

Searcher *searcher_new(size_t hash_mb, int threads) {
    Searcher *searcher = calloc(1, sizeof *searcher);
    if (!searcher)
        return NULL;
    searcher->worker_count = int_clamp(threads, 1, MAX_THREADS);
    searcher->worker_memory =
        calloc(1, (size_t)searcher->worker_count * sizeof(Worker) + alignof(Worker));
    searcher->solver = solver_new(hash_mb < 1               ? 1
                                  : hash_mb < MAX_SOLVER_MB ? hash_mb
                                                            : MAX_SOLVER_MB,
                                  searcher->worker_count);
    if (!searcher->worker_memory || !searcher->solver || !tt_make(&searcher->table, hash_mb)) {
        searcher_free(searcher);
        return NULL;
    }
    char *memory = searcher->worker_memory;
    searcher->workers = (Worker *)(memory + -(uintptr_t)memory % alignof(Worker));
    searcher->net = net_built_in();
    searcher->kernels = kernels_best();
    searcher->tuning = tuning_standard();
    return searcher;
}

void searcher_free(Searcher *searcher) {
    if (!searcher)
        return;
    tt_free(&searcher->table);
    solver_free(searcher->solver);
    free(searcher->worker_memory);
    free(searcher);
}

void searcher_clear(Searcher *searcher) {
    tt_clear(&searcher->table);
    solver_clear(searcher->solver);
    for (int i = 0; i < searcher->worker_count; i++)
        memset(&searcher->workers[i].history, 0, sizeof searcher->workers[i].history);
}

void searcher_use_net(Searcher *searcher, const Net *net) {
    if (net == searcher->net)
        return;
    tt_clear(&searcher->table); // it holds the old net's evaluations
    searcher->net = net;
}

void searcher_use_kernels(Searcher *searcher, const Kernels *kernels) {
    searcher->kernels = kernels;
}

void searcher_set_parameter(Searcher *searcher, int index, int value) {
    tuning_set(&searcher->tuning, index, value);
}

static MoveSet root_moves_of(const SearchRequest *request) {
    const Position *position = request->position;
    MoveSet legal = {.fences = legal_fences(position)};
    legal.step_count = legal_pawn_moves(position, legal.steps);
    MoveSet chosen = {0};
    for (int i = 0; request->only_moves && i < request->only_moves->count; i++)
        if (move_set_has(&legal, request->only_moves->moves[i]))
            move_set_add(&chosen, request->only_moves->moves[i]);
    return move_set_count(&chosen) > 0 ? chosen : legal;
}

// Merges the solver's lines with a worker's.
static void gather(Run *run, const SearchResult *searched) {
    SearchResult *result = run->result;
    result->line_count = run->solved.line_count;
    memcpy(result->lines, run->solved.lines, (size_t)result->line_count * sizeof result->lines[0]);
    for (int i = 0; i < searched->line_count; i++) {
        SearchLine line = searched->lines[i];
        if (run->shared.net)
            line_discount(&line, run->shared.request->position);
        if (line.score > run->ceiling)
            line_set_score(&line, run->ceiling);
        lines_insert(result, &line);
    }
    result->line_count = int_min(result->line_count, run->wanted_lines);
    for (int i = 0; i < result->line_count; i++)
        line_run_out(&result->lines[i], run->shared.request->position, run->shared.repetitions);
    result->depth = searched->line_count > 0 || result->line_count == 0 ? searched->depth
                                                                        : result->lines[0].length;
    result->nodes = shared_nodes(&run->shared);
    result->elapsed_us = time_elapsed_us(&run->shared.timer);
}

static void report_depth(void *context) {
    Run *run = context;
    const SearchRequest *request = run->shared.request;
    gather(run, &run->shared.workers[0].result);
    request->report(request->report_context, run->result);
}

// Lazy SMP: the threads search the same tree, and help each other only through the table.
static void work(void *context, int index) {
    Run *run = context;
    bool reports = index == 0 && run->shared.request->report;
    worker_deepen(&run->shared.workers[index], reports ? report_depth : NULL, run);
    if (index == 0)
        atomic_store(&run->shared.stop, true);
}

static const SearchResult *best_informed(const SharedSearch *shared) {
    const SearchResult *best = &shared->workers[0].result;
    for (int i = 1; i < shared->worker_count && shared->line_count == 1; i++) {
        const SearchResult *other = &shared->workers[i].result;
        if (other->line_count == 0 || best->line_count == 0)
            continue;
        bool either_wins =
            other->lines[0].proven == PROVEN_WIN || best->lines[0].proven == PROVEN_WIN;
        if (either_wins ? other->lines[0].score > best->lines[0].score : other->depth > best->depth)
            best = other;
    }
    return best;
}

void searcher_run(Searcher *searcher, const SearchRequest *request, SearchResult *result) {
    Variant variant = request->position->variant;
    Repetitions repetitions;
    bool has_repeated = repetitions_find(&repetitions, request->game);
    Run run;
    run.result = result;
    run.solved.line_count = 0;
    run.ceiling = SCORE_INFINITE;
    run.wanted_lines = int_clamp(request->lines, 1, MAX_MOVES);
    run.shared = (SharedSearch){
        .request = request,
        .repetitions = has_repeated ? &repetitions : NULL,
        .table = &searcher->table,
        .net = net_for(searcher->net, variant_boards(variant)),
        .kernels = searcher->kernels,
        .tuning = searcher->tuning,
        .timer = time_manager_begin(request),
        .root_moves = variant.players == 2 ? root_moves_of(request) : (MoveSet){.step_count = 0},
        .line_count = run.wanted_lines,
        .workers = searcher->workers,
        .worker_count = searcher->worker_count,
    };
    for (int i = 0; i < searcher->worker_count; i++) {
        Worker *worker = &searcher->workers[i];
        worker->shared = &run.shared;
        worker->nodes = worker->next_check = 0;
        worker->stopped = false;
        worker->result.depth = worker->result.line_count = 0;
        atomic_store(&worker->published_nodes, 0);
    }
    // A proof from before a position was repeated may no longer hold.
    tt_begin_search(&searcher->table, has_repeated ? repetitions.key : 0, &request->host);
    if (move_set_count(&run.shared.root_moves) > 0)
        run.ceiling = solve_root(searcher->solver, &run.shared, &run.solved);
    run.shared.line_count = int_min(run.wanted_lines, move_set_count(&run.shared.root_moves));
    if (run.shared.line_count > 0)
        host_run_parallel(&request->host, searcher->worker_count, work, &run);
    gather(&run, best_informed(&run.shared));
    if (run.shared.line_count == 0 && result->line_count > 0 && request->report)
        request->report(request->report_context, result);
}
