#include "eval/way_features.h"

#include "eval/feature_bits.h"
#include "rules/view.h"

enum { MOST_OTHER_WAY = 20 };

// The anchors that fences join to the a-file's edge, and to the other.
typedef uint64_t EdgeBarriers __attribute__((vector_size(16)));

static EdgeBarriers edge_barriers(const Position *position) {
    Fences fences = position->fences;
    uint64_t to_next_file = (fences.horizontal | fences.horizontal >> 1) & ~LAST_FILE_ANCHORS;
    uint64_t to_next_rank = fences.vertical | fences.vertical >> 8;
    EdgeBarriers joined = {FIRST_FILE_ANCHORS, FIRST_FILE_ANCHORS << (position->variant.width - 2)};
    joined &= fences.horizontal;
    for (EdgeBarriers gained = joined; gained[0] | gained[1]; joined |= gained)
        gained = ~joined & ((joined & to_next_file) << 1 | (joined >> 1 & to_next_file) |
                            (joined & to_next_rank) << 8 | (joined >> 8 & to_next_rank));
    return joined;
}

static inline uint64_t other_way(int steps, int distance) {
    return steps == NO_ROUTE ? UINT64_C(1) << MOST_OTHER_WAY
                             : tally(coarse_cost(steps - distance), MOST_OTHER_WAY);
}

static inline void find_ways(uint64_t *words, const Position *position, const Survey *survey,
                             Variant variant, int player) {
    const Routes *routes = &survey->routes[player];
    Ways ways;
    survey->kernels->trace_ways(&position->mazes[player],
                                view_cell(variant, player, position->pawns[player]), &routes->cells,
                                routes->distance, &ways);
    memcpy(&words[WORD_NEAR_ROUTES], &ways.near, sizeof(Cells));
    memcpy(&words[WORD_FAR_FROM_ROUTES], &ways.far, sizeof(Cells));
    memcpy(&words[WORD_DETOURS], ways.detours, sizeof ways.detours);
    words[WORD_OTHER_WAYS] = other_way(ways.other_ways[0], routes->distance) |
                             other_way(ways.other_ways[1], routes->distance) << 21 |
                             tally(ways.depth, MOST_DEPTH) << 42;
    words[WORD_EXITS] = 0;
    for (int i = 0; i < EXIT_CLASSES; i++)
        words[WORD_EXITS] |= (uint64_t)(ways.exits[i] ^ tally(variant.width, MAX_SIDE))
                             << (MAX_SIDE * i);
}

// Whether the pawns are in each other's way, and who would then get to jump.
static uint64_t meeting(const Position *position, int player, const bool in_the_way[2],
                        int shared) {
    int parity = (position->pawns[0] ^ position->pawns[1]) & 1; // a rank has an odd number of codes
    bool moves = position->turn == player;
    int kind = in_the_way[player] + 2 * in_the_way[!player] + 4 * parity + 8 * moves;
    return UINT64_C(1) << kind | (uint64_t)moves << 16 | tally(shared / 2, 8) << 17;
}

// The squares that both players' routes pass through.
static inline int shared_squares(const Survey *survey, Variant variant) {
    int shared = 0;
    for (int row = 0; row < variant.height - 2; row++)
        shared += __builtin_popcount(survey->routes[0].cells.rows[row] &
                                     survey->routes[1].cells.rows[variant.height - 3 - row]);
    return shared;
}

void way_features_find(NetInputs inputs[2], const Position *position, const Survey *survey,
                       WayCache *cache) {
    Variant variant = position->variant;
    variant.players = 2; // lets the compiler drop the sideways views
    const bool in_the_way[2] = {routes_visit(&survey->routes[0], variant, 0, position->pawns[1]),
                                routes_visit(&survey->routes[1], variant, 1, position->pawns[0])};
    int shared = shared_squares(survey, variant);
    EdgeBarriers barriers = edge_barriers(position);
    for (int player = 0; player < 2; player++) {
        uint64_t *words = inputs[player].words;
        uint64_t key = threat_key(position, player);
        KnownWays *known = cache ? &cache->known[key % KNOWN_WAYS] : NULL;
        if (known && known->key == key) {
            memcpy(&words[WORD_NEAR_ROUTES], known->words, sizeof known->words);
        } else {
            find_ways(words, position, survey, variant, player);
            if (known) {
                known->key = key;
                memcpy(known->words, &words[WORD_NEAR_ROUTES], sizeof known->words);
            }
        }
        for (int edge = 0; edge < 2; edge++)
            words[WORD_EDGE_BARRIERS + edge] =
                anchors_face(variant, variant_heading(variant, player), barriers[edge]);
        words[WORD_MEETING] = meeting(position, player, in_the_way, shared);
    }
}
