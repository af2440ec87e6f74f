// Most moves get a quick search. Some get a longer one that ranks several moves, for the policy.
// Where the score jumps from one ply to the next, the move is taken back and searched again more
// deeply, so the effort goes where the net is wrong and the game goes on from the better move.
// Leaves of each search's tree are searched too, since they are what the net gets asked about.
// A lopsided game teaches little, so most are adjourned, and go on with the stocks evened out.
#include "selfplay/games.h"

#include "base/numbers.h"
#include "selfplay/four_games.h"
#include "selfplay/leaves.h"
#include "selfplay/shard.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    HASH_MB = 1,
    MAX_PLIES = 256,
    RANKING_EFFORT = 4, // times a plain move's nodes
    DEEP_EFFORT = 10,
    HASTY_NODES = 100,    // with fewer, a search mostly repeats what the policy told it
    TEACHING_NODES = 400, // the least for a search that is made for the policy's sake
    SCREENING_NODES = 150,
    RANKING_MARGIN = 100,
    GOOD_MOVE_MARGIN = 40,
    VARIED_MOVE_MARGIN = 150,
    RANK_ONE_IN = 10,
    BLUNDER_ONE_IN = 100,
    ASIDE_ONE_IN = 12,
    LEAVES_IN_A_ROW = 5,
    LOPSIDED_SCORE = 450,
    LOPSIDED_PLIES = 4,
    LOPSIDED_THRIFT = 3, // a plain move then gets this many times fewer nodes
    ADJOURN_PERCENT = 70,
    EVEN_SCORE = 280,
    MOST_HANDICAP = 3, // fences
    PROVEN_PLIES = 3,  // after a proof, the rest of a game teaches little
};

static const double score_jump = 0.18; // in win chance

typedef struct {
    const SelfPlayPlan *plan;
    Searcher *searcher;
    Player *novice;
    Random random;
    Text *shard;
    Game game;
    StartPlan start;
    int first_ply;  // the first that has a sample
    int sample_end; // beyond the game's last ply, after moves were taken back
    Sample samples[MAX_PLIES];
    Move played[MAX_PLIES];
    uint64_t enough_nodes;
    SearchResult result;
    LeafPick leaf; // from the last search
} SelfPlay;

static bool has_enough_nodes(void *context) {
    const SelfPlay *play = context;
    return play->result.nodes >= play->enough_nodes;
}

// Asking for reports keeps the result's nodes at those of the last whole depth.
static void ignore_depth(void *context, const SearchResult *result) {
    (void)context;
    (void)result;
}

static bool follows_lopsided_score(const SelfPlay *play) {
    int ply = play->game.ply_count;
    return ply > play->first_ply && abs(play->samples[ply - 1].score) >= LOPSIDED_SCORE;
}

// `game` led to the position, or is NULL.
static Sample search_position(SelfPlay *play, const Position *position, const Game *game,
                              uint64_t nodes, uint8_t kind) {
    play->enough_nodes = nodes;
    play->result.nodes = 0;
    play->leaf.count = 0;
    SearchRequest request = {
        .position = position,
        .game = game,
        .limits.nodes = 4 * nodes,
        .lines = kind == SAMPLE_RANKED ? SAMPLE_MOVES : 1,
        .line_margin = RANKING_MARGIN,
        .host = {.context = play, .should_stop = has_enough_nodes},
        .report = ignore_depth,
        .note_leaf = leaf_pick_offer,
        .report_context = &play->leaf,
    };
    searcher_run(play->searcher, &request, &play->result);
    const SearchLine *lines = play->result.lines;
    Sample sample = sample_of(position, lines[0].moves[0], lines[0].score);
    sample.flags = kind | (nodes < HASTY_NODES ? SAMPLE_HASTY : 0);
    for (int i = 1; i < play->result.line_count; i++) {
        int shortfall = lines[0].score - lines[i].score;
        if (shortfall > RANKING_MARGIN)
            break;
        sample.moves[i] = lines[i].moves[0];
        sample.shortfalls[i] = (uint8_t)int_max(shortfall, 0);
    }
    return sample;
}

// `kind` is 0, SAMPLE_RANKED or SAMPLE_DEEPENED.
static Sample search_sample(SelfPlay *play, uint8_t kind, uint64_t least_nodes) {
    uint64_t effort = kind == SAMPLE_RANKED ? RANKING_EFFORT : kind ? DEEP_EFFORT : 1;
    uint64_t nodes = effort * play->plan->nodes;
    if (!kind && follows_lopsided_score(play))
        nodes = nodes / LOPSIDED_THRIFT + 1;
    return search_position(play, &play->game.position, &play->game,
                           nodes > least_nodes ? nodes : least_nodes, kind);
}

// The search works a race out, so the net need not learn it.
static void keep(SelfPlay *play, Sample sample, uint8_t flags) {
    sample.flags |= flags;
    if (sample.stocks[0] || sample.stocks[1])
        text_add_bytes(play->shard, (const char *)&sample, sizeof sample);
}

// Each leaf's search yields the next, so that they reach as far from the game as a long search's.
static void look_at_leaves(SelfPlay *play, int score) {
    for (int i = 0; i < LEAVES_IN_A_ROW && play->leaf.count > 0 && abs(score) < LOPSIDED_SCORE;
         i++) {
        Position leaf = play->leaf.position;
        Sample sample = search_position(play, &leaf, NULL, play->plan->nodes, 0);
        keep(play, sample, SAMPLE_ASIDE | SAMPLE_LEAF);
        score = sample.score;
    }
}

// People play moves that no search would try. This shows the net one such position, and leaves the
// game as balanced as it was.
static void look_aside(SelfPlay *play) {
    Game *game = &play->game;
    game_play(game, start_any_move(&game->position, &play->random));
    if (!game_is_over(game))
        keep(play, search_sample(play, 0, 0), SAMPLE_ASIDE);
    game_undo(game, 1);
}

static bool score_jumped(const SelfPlay *play) {
    int ply = play->game.ply_count;
    const Sample *now = &play->samples[ply];
    return ply > play->first_ply && !(now[-1].flags & (SAMPLE_STRAYED | SAMPLE_DEEPENED)) &&
           fabs(score_training_chance(now[-1].score) - score_training_chance(-now->score)) >
               score_jump;
}

static void sample_present_position(SelfPlay *play) {
    int ply = play->game.ply_count;
    if (ply >= play->sample_end || !(play->samples[ply].flags & SAMPLE_DEEPENED)) {
        bool teaches = !random_below(&play->random, RANK_ONE_IN);
        bool ranks = teaches || ply < play->start.varied_until;
        play->samples[ply] =
            search_sample(play, ranks ? SAMPLE_RANKED : 0, teaches ? TEACHING_NODES : 0);
    }
    play->sample_end = int_max(play->sample_end, ply + 1);
    while (score_jumped(play)) {
        game_undo(&play->game, 1);
        play->samples[--ply] = search_sample(play, SAMPLE_DEEPENED, 0);
    }
    if (ply > play->first_ply)
        sample_adopt_move(&play->samples[ply - 1], play->played[ply - 1], -play->samples[ply].score,
                          GOOD_MOVE_MARGIN);
}

static Move move_to_play(SelfPlay *play, const Sample *sample) {
    const Game *game = &play->game;
    if (game->ply_count < play->start.copying_until && game->position.turn == 1 &&
        game->ply_count > 0) {
        Move copy = start_copied_move(game);
        if (copy != MOVE_NONE)
            return copy;
        play->start.copying_until = 0;
    }
    if (!score_is_proven(sample->score) && !random_below(&play->random, BLUNDER_ONE_IN))
        return start_any_move(&game->position, &play->random);
    bool varies = game->ply_count < play->start.varied_until;
    return sample_good_move(sample, varies ? VARIED_MOVE_MARGIN : GOOD_MOVE_MARGIN, &play->random);
}

static void play_move(SelfPlay *play, Move move) {
    int ply = play->game.ply_count;
    if (move != play->samples[ply].moves[0])
        play->samples[ply].flags |= SAMPLE_STRAYED;
    // The positions after a move that was taken back are those that the net misjudged.
    while (move != play->played[ply] && play->sample_end > ply + 1)
        keep(play, play->samples[--play->sample_end], SAMPLE_ASIDE);
    play->played[ply] = move;
    game_play(&play->game, move);
}

static bool is_settled(const SelfPlay *play) {
    int ply = play->game.ply_count;
    int proven = 0;
    while (ply - proven >= play->first_ply && score_is_proven(play->samples[ply - proven].score))
        proven++;
    return proven >= PROVEN_PLIES || position_is_race(&play->game.position);
}

static int winner_by_search(const Sample *sample) {
    if (!score_is_proven(sample->score))
        return SAMPLE_DRAWN;
    return sample->score > 0 ? sample->turn : !sample->turn;
}

static bool is_lopsided(const SelfPlay *play) {
    int ply = play->game.ply_count;
    for (int back = 0; back < LOPSIDED_PLIES; back++)
        if (ply - back < play->first_ply || play->samples[ply - back].score * (back % 2 ? -1 : 1) *
                                                    (play->samples[ply].score < 0 ? -1 : 1) <
                                                LOPSIDED_SCORE)
            return false;
    return true;
}

// Returns the winner, SAMPLE_DRAWN, or SAMPLE_NO_RESULT if the game is adjourned.
static int play_out(SelfPlay *play) {
    Game *game = &play->game;
    bool may_adjourn = random_below(&play->random, 100) < ADJOURN_PERCENT;
    while (!game_is_over(game)) {
        sample_present_position(play);
        const Sample *sample = &play->samples[game->ply_count];
        if (is_settled(play) || (may_adjourn && is_lopsided(play))) {
            play->sample_end = game->ply_count + 1;
            return is_settled(play) ? winner_by_search(sample) : SAMPLE_NO_RESULT;
        }
        look_at_leaves(play, sample->score);
        if (!random_below(&play->random, ASIDE_ONE_IN))
            look_aside(play);
        play_move(play, move_to_play(play, sample));
    }
    return game->result == RESULT_DRAW ? SAMPLE_DRAWN : game->result;
}

// Takes fences from the leader or gives them to the other, and starts a game from there.
static bool even_out(SelfPlay *play) {
    Position position = play->game.position;
    int score = play->samples[play->game.ply_count].score;
    int leader = score > 0 ? position.turn : !position.turn;
    for (int fences = 0; fences < MOST_HANDICAP; fences++) {
        if (position.stocks[leader] > 0 && random_below(&play->random, 2))
            position.stocks[leader]--;
        else if (position.stocks[!leader] < MAX_STOCK)
            position.stocks[!leader]++;
        game_start(&play->game, &position, play->game.draws);
        play->start = (StartPlan){0};
        score = search_sample(play, 0, 0).score;
        if ((leader == position.turn ? score : -score) < EVEN_SCORE)
            return !position_is_race(&position) && abs(score) < LOPSIDED_SCORE;
    }
    return false;
}

static bool start_is_decided(SelfPlay *play) {
    const Game *game = &play->game;
    return position_is_race(&game->position) ||
           (play->start.is_ending &&
            abs(search_position(play, &game->position, game, SCREENING_NODES, 0).score) >=
                LOPSIDED_SCORE);
}

static void start_afresh(SelfPlay *play) {
    searcher_clear(play->searcher);
    do
        play->start = start_game(&play->game, play->plan->boards, play->novice, &play->random);
    while (start_is_decided(play));
}

// Returns whether the game was adjourned.
static bool play_game(SelfPlay *play) {
    play->first_ply = play->sample_end = play->game.ply_count;
    int winner = play_out(play);
    uint8_t last_flags = SAMPLE_LAST | (winner == SAMPLE_NO_RESULT ? SAMPLE_ADJOURNED : 0);
    const Sample *last = &play->samples[play->sample_end - 1];
    while (!last->stocks[0] && !last->stocks[1])
        last--;
    for (Sample *sample = &play->samples[play->first_ply]; sample <= last; sample++) {
        sample->winner = (uint8_t)winner;
        keep(play, *sample, sample == last ? last_flags : 0);
    }
    return winner == SAMPLE_NO_RESULT;
}

static bool play_games(SelfPlay *play) {
    PlayerSettings novice = player_settings_standard();
    novice.level = 1;
    novice.net = play->plan->net;
    play->novice = player_new(&novice, NULL);
    play->searcher = searcher_new(HASH_MB, 1);
    bool is_ready = play->novice && play->searcher && game_reserve(&play->game, MAX_PLIES);
    if (is_ready)
        searcher_use_net(play->searcher, play->plan->net);
    for (int games = play->plan->games; is_ready && games > 0; games--) {
        start_afresh(play);
        while (play_game(play) && even_out(play))
            continue;
    }
    game_free(&play->game);
    searcher_free(play->searcher);
    player_free(play->novice);
    return is_ready;
}

bool selfplay_shard(const SelfPlayPlan *plan, Text *shard) {
    text_clear(shard);
    shard_begin(shard);
    if (plan->boards == BOARDS_FOUR)
        return selfplay_four(plan, shard) && !shard->failed;
    SelfPlay *play = calloc(1, sizeof *play);
    if (!play)
        return false;
    play->plan = plan;
    play->shard = shard;
    play->random.state = bits_scramble(plan->seed);
    play->leaf.random = &play->random;
    bool played = play_games(play) && !shard->failed;
    free(play);
    return played;
}
