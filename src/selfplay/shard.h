// A shard holds the positions of self-play games, in the order played, with the search's verdicts.
// Its file is a header of one sample's size, and then the samples as they are in memory.
#pragma once

#include "base/text.h"
#include "eval/net.h"
#include "rules/position.h"

enum {
    SHARD_VERSION = 2,
    SAMPLE_MOVES = 6,
    SAMPLE_TEMPERATURE = 30, // a move that falls this far short gets 1/e of the best one's share
};

enum {
    SAMPLE_STRAYED = 1,    // another move than the best was played
    SAMPLE_LAST = 2,       // of its game
    SAMPLE_ASIDE = 4,      // off the game's line, so that no sample continues it
    SAMPLE_RANKED = 8,     // the search looked for more moves than the best
    SAMPLE_DEEPENED = 16,  // searched again with more nodes, since the score jumped after it
    SAMPLE_ADJOURNED = 32, // the last of a game from whose position the next may go on
    SAMPLE_HASTY = 64,     // too short a search for the policy to learn from
    SAMPLE_LEAF = 128,     // an aside that comes from a search's tree
};

enum { SAMPLE_DRAWN = MAX_PLAYERS, SAMPLE_NO_RESULT };

typedef struct {
    Fences fences;
    Square pawns[MAX_PLAYERS];
    uint8_t stocks[MAX_PLAYERS];
    uint8_t width;
    uint8_t height;
    uint8_t players;
    uint8_t turn;
    int16_t score; // for the player on turn
    uint8_t flags;
    uint8_t winner;                   // of the game, or SAMPLE_DRAWN or SAMPLE_NO_RESULT
    Move moves[SAMPLE_MOVES];         // best first, and then MOVE_NONE
    uint8_t shortfalls[SAMPLE_MOVES]; // how far each move's score is below the best
    uint8_t chances[MAX_PLAYERS];     // with four players, each one's win chance in 255ths
} Sample;

// With the one move, and no result.
Sample sample_of(const Position *position, Move best, int score);
// The sample must have come from sample_of, or through shard_read.
void sample_position(const Sample *sample, Position *position);
// The same position and moves with the files reversed. Two players only.
Sample sample_mirror(const Sample *sample);
// One of the ranked moves: the nearer it is to the best, the likelier.
Move sample_good_move(const Sample *sample, int tolerance, Random *random);
// A move that the search passed over may turn out to score about as well as its choice, and then
// takes its place. Otherwise the net could never learn a plan whose every step it dislikes.
void sample_adopt_move(Sample *sample, Move played, int score, int tolerance);

static inline Boards sample_boards(const Sample *sample) {
    return variant_boards((Variant){sample->width, sample->height, sample->players, 0});
}

static inline int sample_move_count(const Sample *sample) {
    int count = 0;
    while (count < SAMPLE_MOVES && sample->moves[count] != MOVE_NONE)
        count++;
    return count;
}

// Starts a shard's bytes.
void shard_begin(Text *bytes);
// Adds the whole games of a shard of any version to `samples`, an array of Sample. A shard that
// was cut off loses only its last game.
bool shard_read(const Text *bytes, Text *samples, Problem *problem);
