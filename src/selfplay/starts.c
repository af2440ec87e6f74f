#include "selfplay/starts.h"

#include "base/numbers.h"
#include "rules/flood.h"
#include "rules/legal.h"

#include <string.h>

enum {
    MAX_GAME_PLIES = 200,
    MOST_VARIED_PLIES = 6,
    MOST_NOVICE_PLIES = 36,
    MOST_PLIES_TO_ENDING = 60
};

// People's favourites, which the engine seldom chooses.
static const char *const common_openings[] = {
    "e2 e8 e3 e7 e4 e6 e3h",
    "e2 e8 e3 e7 e4 e6 e3h e6h",
    "e2 e8 e3 e7 e4 e6 e3h d6h",
    "e2 e8 e3 e7 e4 e6 e3v",
    "e2 e8 e3 e7 e4 e6 e1v",
    "e2 e8 e3 e7 e4 e6 f1v",
    "e2 e8 e3 e7 e4 e6 h3h",
    "e2 e8 e3 e7 e4 e6 e6h",
    "e2 e8 e3 e7 e4 e6 e5 e4",
    "e2 e8 e3 e7 e4 e6 d3h c6h f3h e6h",
    "c6h e8 f6h",
    "c6h a6h f6h h6h",
    "e2 e8 d7v",
    "e2 e8 d7v c7h",
};

static bool one_in(Random *random, int count) {
    return random_below(random, count) == 0;
}

Move start_any_move(const Position *position, Random *random) {
    int kind = random_below(random, 4);
    Fences fences = kind == 0 ? (Fences){0, 0} : legal_fences(position);
    if (kind >= 2) {
        Routes routes;
        routes_find(position, position_player_after(position, position->turn), &routes);
        fences = fences_both(fences, routes.cuts);
    }
    MoveList list = {0};
    while (fences_any(fences))
        list.moves[list.count++] = fences_take(&fences);
    if (list.count == 0)
        list.count = legal_pawn_moves(position, list.moves);
    if (list.count == 0) // one of four pawns may be boxed in
        legal_moves(position, &list);
    return list.moves[random_below(random, list.count)];
}

Move start_copied_move(const Game *game) {
    Variant variant = game->position.variant;
    Move image = variant_mirror_move(variant, game->moves[game->ply_count - 1]);
    Move turned = move_is_pawn(image)
                      ? square_at(square_file(image), variant.height - 1 - square_rank(image))
                      : fence_at(fence_file(image), variant.height - 2 - fence_rank(image),
                                 fence_is_vertical(image));
    return move_is_legal(&game->position, turned) ? turned : (Move)MOVE_NONE;
}

// The children's 7x7 board most often, and then the other square ones.
static Variant small_board(Random *random) {
    Variant variant = variant_standard(2);
    int lot = random_below(random, 10);
    while (variant.width == MAX_SIDE && variant.height == MAX_SIDE) {
        variant.width = (uint8_t)(lot < 4 ? 7 : lot < 5 ? 5 : 2 + random_below(random, 8));
        variant.height = (uint8_t)(lot < 5 ? variant.width : 3 + random_below(random, 7));
    }
    int usual = (variant.width * variant.height + 7) / 7;
    variant.fences = (uint8_t)(one_in(random, 2) ? usual : 1 + random_below(random, usual + 3));
    return variant;
}

static Position first_position(Boards boards, Random *random) {
    Position start;
    position_start(&start, boards == BOARDS_SMALL ? small_board(random) : variant_standard(2));
    if (one_in(random, 8)) {
        int stock = one_in(random, 3) ? MAX_STOCK : 3 + random_below(random, MAX_STOCK - 2);
        start.stocks[0] = start.stocks[1] = (uint8_t)stock;
    }
    if (one_in(random, 8)) {
        uint8_t *stock = &start.stocks[random_below(random, 2)];
        *stock = (uint8_t)int_max(*stock - 1 - random_below(random, 1 + *stock / 3), 1);
    }
    return start;
}

Position start_of_four(Random *random) {
    Variant variant = variant_standard(MAX_PLAYERS);
    if (one_in(random, 8))
        variant.width = variant.height = one_in(random, 3) ? 5 : 7;
    if (one_in(random, 6))
        variant.fences = (uint8_t)(1 + random_below(random, one_in(random, 4) ? MAX_STOCK : 8));
    Position start;
    position_start(&start, variant);
    return start;
}

// Leaves out a move that is illegal on this board, or that would end the game.
static void try_move(Game *game, Move move) {
    if (move_is_legal(&game->position, move) && game_play(game, move) && game_is_over(game))
        game_undo(game, 1);
}

static void advance_pawns(Game *game, int plies) {
    for (; plies > 0; plies--) {
        const Position *position = &game->position;
        try_move(game, square_step(position->pawns[position->turn],
                                   variant_heading(position->variant, position->turn)));
    }
}

static void play_common_opening(Game *game, Random *random) {
    const char *moves = common_openings[random_below(random, (int)COUNT_OF(common_openings))];
    for (; *moves; moves += strspn(moves, " ")) {
        char word[4] = {0};
        size_t length = strcspn(moves, " ");
        memcpy(word, moves, length);
        try_move(game, move_from_text(word));
        moves += length;
    }
}

// Until the plies are played, or the players have no more than `in_hand` fences between them.
static void play_at_level(Game *game, Player *novice, int level, int plies, int in_hand,
                          Random *random) {
    PlayerSettings settings = *player_settings(novice);
    settings.level = level;
    settings.seed = random_next(random);
    const Position *position = &game->position;
    bool ready = player_configure(novice, &settings, NULL);
    for (; ready && plies > 0 && position_in_hand(position) > in_hand; plies--) {
        PlayerResult result = {0};
        player_think(novice, &(SearchRequest){.position = position}, &result);
        try_move(game, player_result_move(&result));
    }
}

static void play_as_novices(Game *game, Player *novice, Random *random) {
    int level = 2 + random_below(random, 4);
    int area = game->position.variant.width * game->position.variant.height;
    int plies = 1 + random_below(random, MOST_NOVICE_PLIES * area / SQUARE_COUNT);
    play_at_level(game, novice, level, plies, 0, random);
}

// The middle levels build other mazes than the engine does, and the net misjudges their endings.
static void play_to_an_ending(Game *game, Player *novice, Random *random) {
    int level = 4 + random_below(random, 3);
    int in_hand = 5 + random_below(random, 5);
    play_at_level(game, novice, level, MOST_PLIES_TO_ENDING, in_hand, random);
}

StartPlan start_game(Game *game, Boards boards, Player *novice, Random *random) {
    Position start = first_position(boards, random);
    game_start(game, &start, (DrawRules){MAX_GAME_PLIES, true});
    int meeting_plies = (start.variant.height - 2) / 2 * 2; // until the pawns are near each other
    if (boards == BOARDS_STANDARD && one_in(random, 3)) {
        advance_pawns(game, one_in(random, 2) ? meeting_plies : 0);
        play_to_an_ending(game, novice, random);
        return (StartPlan){.is_ending = true};
    }
    int lot = random_below(random, 100);
    StartPlan plan = {0};
    if (lot < 20) {
        play_as_novices(game, novice, random);
    } else if (lot < 35) {
        advance_pawns(game, one_in(random, 3) ? 2 * random_below(random, 3) : meeting_plies);
        plan.copying_until =
            one_in(random, 2) ? MAX_GAME_PLIES : game->ply_count + 4 + random_below(random, 30);
        plan.varied_until = game->ply_count + 2 * random_below(random, MOST_VARIED_PLIES);
    } else if (lot < 45 && boards == BOARDS_STANDARD) {
        play_common_opening(game, random);
    } else {
        advance_pawns(game,
                      one_in(random, 3) ? meeting_plies : random_below(random, meeting_plies + 1));
        for (int plies = random_below(random, one_in(random, 2) ? 4 : 7); plies > 0; plies--)
            try_move(game, start_any_move(&game->position, random));
    }
    plan.varied_until =
        int_max(plan.varied_until, game->ply_count + 1 + random_below(random, MOST_VARIED_PLIES));
    return plan;
}
