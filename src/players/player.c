#include "players/player.h"

#include "players/four_mcts.h"
#include "players/levels.h"
#include "players/thinkers.h"
#include "rules/legal.h"
#include "solver/solver.h"

#include <stdlib.h>

struct Player {
    PlayerSettings settings;
    Searcher *searcher; // NULL for classic and random
};

static bool is_full_strength(const PlayerSettings *settings) {
    return settings->kind == PLAYER_SEARCH && settings->level >= TOP_LEVEL;
}

static size_t table_megabytes(const PlayerSettings *settings) {
    return is_full_strength(settings) ? settings->hash_mb : LEVEL_HASH_MB;
}

static int thread_count(const PlayerSettings *settings) {
    return is_full_strength(settings) ? settings->threads : 1;
}

static bool fit_searcher(Player *player, const PlayerSettings *settings, Problem *problem) {
    const PlayerSettings *old = &player->settings;
    Searcher *searcher = NULL;
    if (settings->kind == PLAYER_SEARCH) {
        if (player->searcher && table_megabytes(old) == table_megabytes(settings) &&
            thread_count(old) == thread_count(settings))
            return true;
        searcher = searcher_new(table_megabytes(settings), thread_count(settings));
        if (!searcher)
            return problem_set(problem, "not enough memory for a hash table of %zu MB",
                               table_megabytes(settings));
    }
    if (player->searcher)
        searcher_free(player->searcher);
    player->searcher = searcher;
    return true;
}

// Whether scores stored under the old settings would mislead the new.
static bool evaluation_differs(const PlayerSettings *a, const PlayerSettings *b) {
    return a->net != b->net || a->kernels != b->kernels || a->level != b->level ||
           memcmp(a->parameters[PLAYER_SEARCH], b->parameters[PLAYER_SEARCH],
                  sizeof a->parameters[PLAYER_SEARCH]) != 0;
}

bool player_configure(Player *player, const PlayerSettings *settings, Problem *problem) {
    if (settings->level < 1 || settings->level > TOP_LEVEL)
        return problem_set(problem, "level must be from 1 to %d", TOP_LEVEL);
    const Searcher *before = player->searcher;
    if (!fit_searcher(player, settings, problem))
        return false;
    bool kept = before && before == player->searcher;
    bool differs = evaluation_differs(&player->settings, settings);
    player->settings = *settings;
    if (!player->searcher || (kept && !differs))
        return true;
    if (kept)
        searcher_clear(player->searcher);
    searcher_use_net(player->searcher, settings->net);
    searcher_use_kernels(player->searcher, settings->kernels);
    for (int i = 0; i < MAX_PARAMETERS && search_parameter_at(i); i++)
        searcher_set_parameter(player->searcher, i, settings->parameters[PLAYER_SEARCH][i]);
    return true;
}

Player *player_new(const PlayerSettings *settings, Problem *problem) {
    Player *player = calloc(1, sizeof *player);
    if (!player) {
        problem_set(problem, "out of memory");
    } else if (!player_configure(player, settings, problem)) {
        free(player);
        return NULL;
    }
    return player;
}

void player_free(Player *player) {
    if (player && player->searcher)
        searcher_free(player->searcher);
    free(player);
}

const PlayerSettings *player_settings(const Player *player) {
    return &player->settings;
}

void player_new_game(Player *player) {
    if (player->searcher)
        searcher_clear(player->searcher);
}

bool player_needs_limit(const PlayerSettings *settings) {
    return is_full_strength(settings);
}

static Random chance_for(const PlayerSettings *settings, const SearchRequest *request) {
    uint64_t moment = position_key(request->position) + (uint64_t)request_ply(request);
    return (Random){bits_scramble(settings->seed + 1) ^ bits_scramble(moment)};
}

// In a symmetric position, a move and its mirror image are equally good. So keeping one of each
// pair, by chance, varies the top level's games for nothing. Limits that promise a repeatable
// answer are left alone, and so are endings, which the solver takes faster whole.
static bool may_halve_moves(const SearchRequest *request) {
    const SearchLimits *limits = &request->limits;
    if (request->position->variant.players != 2 || request->only_moves || request->lines > 1 ||
        limits->nodes || limits->depth || !(limits->time_ms || limits->clock_ms))
        return false;
    if (solver_is_promising(request->position, UINT32_MAX))
        return false;
    Position mirrored;
    position_mirror(request->position, &mirrored);
    return position_equal(request->position, &mirrored);
}

static void halve_moves(const Position *position, Random random, MoveList *half) {
    bool keeps_left = random_below(&random, 2);
    MoveList all;
    legal_moves(position, &all);
    half->count = 0;
    for (int i = 0; i < all.count; i++) {
        Move image = variant_mirror_move(position->variant, all.moves[i]);
        if (image == all.moves[i] || (all.moves[i] < image) == keeps_left)
            half->moves[half->count++] = all.moves[i];
    }
}

static void think_fully(Player *player, SearchRequest request, PlayerResult *result) {
    MoveList half;
    if (may_halve_moves(&request)) {
        halve_moves(request.position, chance_for(&player->settings, &request), &half);
        request.only_moves = &half;
    }
    const PlayerSettings *settings = &player->settings;
    MctsSettings mcts = {net_for(settings->net, BOARDS_FOUR), settings->kernels, settings->hash_mb,
                         settings->threads, NULL};
    bool is_mcts = request.position->variant.players == MAX_PLAYERS && mcts.net &&
                   four_mcts_run(&mcts, &request, &result->search);
    if (!is_mcts)
        search_any_variant(player->searcher, &request, &result->search);
    if (result->explanation && is_mcts)
        text_add(result->explanation, "Rule: the move that a tree search tried most often.\n");
    else if (result->explanation)
        text_format(result->explanation, "Rule: the best move of a search %d plies deep.\n",
                    result->search.depth);
}

// Drawn apart from the thought's own chances, so that the move is just what that level would play.
static int level_for_move(const PlayerSettings *settings, const SearchRequest *request) {
    Random lot = {bits_scramble(chance_for(settings, request).state)};
    return settings->level + (random_below(&lot, 10) < settings->level_tenths);
}

// The players that report once, when they have chosen.
static void think_briefly(Player *player, const SearchRequest *request, PlayerResult *result) {
    const PlayerSettings *settings = &player->settings;
    int64_t started_us = host_now_us(&request->host);
    Thought thought = {
        .request = request,
        .parameters = settings->parameters[settings->kind],
        .random = chance_for(settings, request),
        .may_resign = settings->resign != RESIGN_NEVER,
        .result = result,
    };
    request_moves(request, &thought.moves);
    if (settings->kind == PLAYER_RANDOM)
        random_think(&thought);
    else if (settings->kind == PLAYER_CLASSIC)
        classic_think(&thought);
    else
        level_think(&thought, player->searcher, settings->net, level_for_move(settings, request));
    result->search.elapsed_us = host_now_us(&request->host) - started_us;
    if (request->report)
        request->report(request->report_context, &result->search);
}

void player_think(Player *player, const SearchRequest *request, PlayerResult *result) {
    const PlayerSettings *settings = &player->settings;
    SearchResult *search = &result->search;
    result->resigns = false;
    search->depth = search->line_count = 0;
    search->nodes = 0;
    search->elapsed_us = 0;
    if (position_is_over(request->position))
        return;
    if (!is_full_strength(settings))
        think_briefly(player, request, result);
    else if (!theory_think(settings->theory, request, chance_for(settings, request), result))
        think_fully(player, *request, result);
    if (settings->kind == PLAYER_SEARCH && settings->resign == RESIGN_WHEN_LOST)
        result->resigns = search->lines[0].proven == PROVEN_LOSS;
}
