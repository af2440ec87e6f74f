#include "cli/commands/puzzles/own_games.h"

#include "notation/record_game.h"
#include "players/player.h"
#include "search/game_request.h"

enum { MOST_PLIES = 200, RACE_PLIES = 8 };

// A side whose win chance is over this plays carelessly, so that the ending is close.
static const double comfortable_from = 0.65;

typedef struct {
    Player *careful;
    Player *careless;
    PlayerResult result;
} Pair;

static Move choose_move(Pair *pair, const SearchRequest *request) {
    player_think(pair->careful, request, &pair->result);
    if (pair->result.search.lines[0].win_chance > comfortable_from)
        player_think(pair->careless, request, &pair->result);
    return player_result_move(&pair->result);
}

static bool play_out(Game *game, Pair *pair, int least_hand) {
    const uint8_t *stocks = game->position.stocks;
    for (int race_plies = 0; !game_is_over(game) && race_plies < RACE_PLIES &&
                             (stocks[0] >= least_hand || stocks[1] >= least_hand);) {
        SearchRequest request = search_request_for(game, (SearchLimits){0}, (Host){0});
        if (!game_play(game, choose_move(pair, &request)))
            return false;
        race_plies += position_is_race(&game->position);
    }
    return true;
}

static Player *player_at(int level, uint64_t seed, Problem *problem) {
    PlayerSettings settings = player_settings_standard();
    settings.level = level;
    settings.seed = seed;
    settings.hash_mb = 1;
    return player_new(&settings, problem);
}

bool own_game_play(Record *record, Variant variant, Casting casting, uint64_t seed,
                   Problem *problem) {
    Position start;
    position_start(&start, variant);
    Pair pair = {.careful = player_at(casting.careful_level, seed, problem),
                 .careless = player_at(casting.careless_level, seed, problem)};
    SCOPED(game_free) Game game = {0};
    game_start(&game, &start, (DrawRules){MOST_PLIES, true});
    bool played = (pair.careful && pair.careless && play_out(&game, &pair, casting.least_hand) &&
                   record_from_game(record, &game)) ||
                  problem_set(problem, "out of memory");
    player_free(pair.careful);
    player_free(pair.careless);
    return played;
}
