// A position is a plain value: copy it freely. Change it only through these functions, except
// that `turn` and `stocks` may be set directly.
#pragma once

#include "base/random.h"
#include "kernels/maze.h"
#include "rules/variant.h"

#include <string.h>

enum { NO_PLAYER = -1 };

typedef struct {
    Maze mazes[MAX_PLAYERS]; // the fences again, as each player sees them
    Fences fences;
    uint64_t anchors; // those that this board has
    Variant variant;
    Square pawns[MAX_PLAYERS];
    uint8_t stocks[MAX_PLAYERS]; // fences in hand
    uint8_t turn;
    int8_t winner;   // or NO_PLAYER
    uint16_t rounds; // finished since the start, for numbering moves; no part of the key
} Position;

// A position as someone described it, not yet checked.
typedef struct {
    Variant variant;
    Fences fences;
    Square pawns[MAX_PLAYERS];
    int stocks[MAX_PLAYERS];
    int turn;
} Setup;

void position_start(Position *position, Variant variant);
// Refuses an impossible position: crossing fences, a shared square, a sealed pawn, two winners.
bool position_set_up(Position *position, const Setup *setup, Problem *problem);
Setup position_describe(const Position *position);
// Whether it is where its variant's games begin; and whether that is the standard game of two too.
bool position_is_start(const Position *position);
bool position_is_standard_start(const Position *position);
// The position with the files reversed. Two players only.
void position_mirror(const Position *position, Position *mirrored);

// The move or drop-out must be legal.
void position_play(Position *position, Move move);
// Takes back the last move or drop-out, given the turn before it and the square that its pawn had.
void position_undo(Position *position, Move move, int turn, Square from);

// For solvers and editors: these check nothing, and touch neither the turn nor the stocks.
void position_add_fence(Position *position, Move fence);
void position_put_pawn(Position *position, int player, Square square);

bool position_equal(const Position *a, const Position *b);

static inline bool position_is_over(const Position *position) {
    return position->winner != NO_PLAYER;
}

// The fences that two players hold between them.
static inline int position_in_hand(const Position *position) {
    return position->stocks[0] + position->stocks[1];
}

// Of two players, neither has a fence left.
static inline bool position_is_race(const Position *position) {
    return !position->stocks[0] && !position->stocks[1];
}

// The other way to win is to be the last of four players left.
static inline bool position_is_won_at_goal(const Position *position) {
    return position_is_over(position) &&
           variant_is_goal(position->variant, position->winner, position->pawns[position->winner]);
}

static inline bool position_is_out(const Position *position, int player) {
    return position->pawns[player] == OFF_BOARD;
}

static inline bool position_has_drop_out(const Position *position) {
    return memchr(position->pawns, OFF_BOARD, sizeof position->pawns) != NULL;
}

// With two players, giving up ends the game and leaves the position as it is.
static inline bool position_may_drop_out(const Position *position, int player) {
    return position->variant.players == MAX_PLAYERS && !position_is_over(position) &&
           !position_is_out(position, player);
}

// The next in order of play who is still in.
static inline int position_player_after(const Position *position, int player) {
    do
        player = (player + 1) & (position->variant.players - 1);
    while (position_is_out(position, player));
    return player;
}

static inline uint64_t fences_key(Fences fences, uint64_t anchors) {
    return bits_scramble(fences.horizontal + anchors * 0x9e3779b97f4a7c15U) ^
           bits_scramble(fences.vertical * 0xd1342543de82ef95U + 1);
}

// A hash of the board's size and fences alone.
static inline uint64_t position_maze_key(const Position *position) {
    return fences_key(position->fences, position->anchors);
}

// The pawns, the stocks and the turn in one word.
static inline uint64_t position_pieces(const Position *position) {
    uint32_t pawns;
    uint32_t stocks;
    memcpy(&pawns, position->pawns, sizeof pawns);
    memcpy(&stocks, position->stocks, sizeof stocks);
    return (uint64_t)pawns << 32 | stocks | (uint64_t)position->turn << 6;
}

// A hash of everything that matters to the rest of the game.
static inline uint64_t position_key(const Position *position) {
    return bits_scramble(position_maze_key(position) + position_pieces(position));
}

// The key that a legal step or fence would lead to, between two players.
static inline uint64_t position_key_after(const Position *position, Move move) {
    int shift = 8 * position->turn;
    uint64_t pieces = position_pieces(position) ^ 1U << 6;
    Fences fences = position->fences;
    if (move_is_fence(move)) {
        fences = fences_either(fences, fences_only(move));
        pieces -= UINT64_C(1) << shift;
    } else {
        pieces ^= (uint64_t)(position->pawns[position->turn] ^ move) << (32 + shift);
    }
    return bits_scramble(fences_key(fences, position->anchors) + pieces);
}
