// Where self-play games begin. The engine's own best play would show it few of the positions that
// people bring to it.
#pragma once

#include "eval/net.h"
#include "game/game.h"
#include "players/player.h"

// What the game should do after its start.
typedef struct {
    int varied_until;  // the ply before which any good move may be played
    int copying_until; // the ply before which Black copies White, turned half round
    bool is_ending;    // many of these are already decided, and not worth playing out
} StartPlan;

// Starts the game, and plays the moves that are not worth a search. They leave it unfinished.
// `novice` is any player, and is set to the weak levels that some games begin with.
StartPlan start_game(Game *game, Boards boards, Player *novice, Random *random);

// Mostly the standard start, and otherwise a smaller board or other stocks.
Position start_of_four(Random *random);

// A step, a fence on the opponent's route or any fence: the search meets all three.
Move start_any_move(const Position *position, Random *random);
// The last move turned half round, or MOVE_NONE if that is illegal.
Move start_copied_move(const Game *game);
