#include "players/levels.h"

#include "base/numbers.h"
#include "eval/net.h"
#include "players/four_search.h"
#include "players/thinkers.h"
#include "rules/flood.h"

// No column loosens from row to row, so the order holds with any net. A net is the stronger judge,
// so its rows are tighter. Measure the ladder again, with bench/levels.py, after changing a row or
// the net.
// clang-format off
static const Level with_net[TOP_LEVEL - 1] = {
    // nodes, depth, sight, candidates, blur
    {  100, 1,  15, 4, 250},
    {  200, 1,  35, 4, 180},
    {  400, 2,  50, 4, 130},
    {  700, 2,  83, 4, 115},
    {  750, 2, 100, 4, 115},
    {  750, 3, 100, 3, 115},
    {  850, 0, 100, 2,  88},
    { 2000, 0, 100, 2,  48},
    { 4800, 0, 100, 2,  24},
};

static const Level without_net[TOP_LEVEL - 1] = {
    {  100, 1,  15, 4, 250},
    {  200, 1,  35, 4, 170},
    {  400, 2,  50, 4, 130},
    {  700, 2,  90, 4, 100},
    { 1000, 3, 100, 3,  85},
    { 1600, 0, 100, 3,  65},
    { 5000, 0, 100, 2,  45},
    {16000, 0, 100, 2,  28},
    {50000, 0, 100, 2,  12},
};
// clang-format on

// The opening is where games must part, so every level is a little careless there.
enum { OPENING_PLIES = 12, OPENING_FENCES = 3, OPENING_BLUR = 90, OPENING_CANDIDATES = 3 };

const Level *level_at(int level, bool has_net) {
    return &(has_net ? with_net : without_net)[int_clamp(level, 1, TOP_LEVEL - 1) - 1];
}

static Level level_for(int number, bool has_net, const SearchRequest *request) {
    Level level = *level_at(number, has_net);
    if (request_ply(request) < OPENING_PLIES &&
        fences_count(request->position->fences) < OPENING_FENCES) {
        level.blur = int_max(level.blur, OPENING_BLUR);
        level.candidates = int_max(level.candidates, OPENING_CANDIDATES);
    }
    return level;
}

// The mover's view of the board, before any search.
typedef struct {
    const Position *position;
    uint8_t numbers[SQUARE_COUNT];
    Fences obstacles; // the fences that cut an opponent's shortest route
} Glance;

static Glance glance_at(const Position *position) {
    Glance glance = {.position = position};
    flood_numbers(position, position->turn, glance.numbers);
    for (int player = 0; player < position->variant.players; player++) {
        if (player == position->turn)
            continue;
        Routes routes;
        routes_find(position, player, &routes);
        glance.obstacles = fences_either(glance.obstacles, routes.cuts);
    }
    return glance;
}

static bool nears_goal(const Glance *glance, Move move) {
    Square from = glance->position->pawns[glance->position->turn];
    return move_is_pawn(move) && glance->numbers[move] < glance->numbers[from];
}

static void notice_moves(Thought *thought, const Glance *glance, int sight, MoveList *noticed) {
    const MoveList *moves = &thought->moves;
    noticed->count = 0;
    for (int i = 0; i < moves->count; i++)
        if (nears_goal(glance, moves->moves[i]))
            noticed->moves[noticed->count++] = moves->moves[i];
    bool has_way_on = noticed->count > 0;
    for (int i = 0; i < moves->count; i++) {
        Move move = moves->moves[i];
        bool seen = sight >= 100 || !has_way_on;
        if (move_is_fence(move) && sight < 100)
            seen =
                fences_have(glance->obstacles, move) && random_below(&thought->random, 100) < sight;
        if (seen && !nears_goal(glance, move))
            noticed->moves[noticed->count++] = move;
    }
    if (noticed->count == 0)
        *noticed = *moves;
}

static SearchLimits tighter_limits(SearchLimits limits, const Level *level) {
    if (limits.nodes == 0 || limits.nodes > level->nodes)
        limits.nodes = level->nodes;
    if (level->depth > 0 && (limits.depth == 0 || limits.depth > level->depth))
        limits.depth = level->depth;
    return limits;
}

// A proof is never misjudged, and neither is a step away from the goal, so no level wanders.
static int appeal(const SearchLine *line, const Glance *glance, int blur, Random *random) {
    Move move = line->moves[0];
    bool nears = nears_goal(glance, move);
    bool tempting = (nears || move_is_fence(move)) && line->proven == PROVEN_NOTHING;
    int error = tempting ? random_below(random, blur + 1) : 0;
    return 2 * (line->score + error) + nears;
}

static int choose_line(Thought *thought, const Glance *glance, const Level *level) {
    const SearchResult *search = &thought->result->search;
    int chosen = 0;
    int best = -4 * SCORE_INFINITE;
    for (int i = 0; i < int_min(search->line_count, level->candidates); i++) {
        int value = appeal(&search->lines[i], glance, level->blur, &thought->random);
        if (value > best) {
            best = value;
            chosen = i;
        }
    }
    return chosen;
}

// A move that it overlooked might have saved the game, so no loss is proven.
static void withdraw_proofs_of_loss(SearchResult *search) {
    for (int i = 0; i < search->line_count; i++) {
        SearchLine *line = &search->lines[i];
        if (line->proven == PROVEN_LOSS) {
            line->proven = PROVEN_NOTHING;
            line->score = -SCORE_MAX_EVAL;
            line->win_chance = score_win_chance(line->score);
        }
    }
}

void level_think(Thought *thought, Searcher *searcher, const Net *nets, int number) {
    // On the other boards a net would make every level far stronger than its players know it.
    bool has_net = variant_boards(thought->request->position->variant) == BOARDS_STANDARD &&
                   net_for(nets, BOARDS_STANDARD);
    searcher_use_net(searcher, has_net ? nets : NULL);
    Level level = level_for(number, has_net, thought->request);
    Glance glance = glance_at(thought->request->position);
    MoveList noticed;
    notice_moves(thought, &glance, level.sight, &noticed);

    SearchRequest request = *thought->request;
    request.limits = tighter_limits(request.limits, &level);
    request.lines = int_max(request.lines, level.candidates);
    request.only_moves = &noticed;
    request.report = NULL;
    SearchResult *search = &thought->result->search;
    searcher_clear(searcher); // so that a level is the same wherever it plays
    search_any_variant(searcher, &request, search);

    int chosen = choose_line(thought, &glance, &level);
    SearchLine line = search->lines[chosen];
    memmove(&search->lines[1], &search->lines[0], (size_t)chosen * sizeof line);
    search->lines[0] = line;
    search->line_count = request_lines(thought->request, search->line_count);
    if (noticed.count < thought->moves.count)
        withdraw_proofs_of_loss(search);
    if (thought->result->explanation)
        text_format(thought->result->explanation,
                    "Rule: level %d noticed %d of %d moves, looked %d plies ahead and played the "
                    "one that it ranked number %d.\n",
                    number, noticed.count, thought->moves.count, search->depth, chosen + 1);
}

void search_any_variant(Searcher *searcher, const SearchRequest *request, SearchResult *result) {
    if (request->position->variant.players == 2)
        searcher_run(searcher, request, result);
    else
        four_search_run(request, result);
}
