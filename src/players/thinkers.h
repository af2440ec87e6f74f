// The players behind the interface, and what they share. The game must not be over.
#pragma once

#include "players/player.h"

// One call to think.
typedef struct {
    const SearchRequest *request;
    const int *parameters; // those of the player's kind
    MoveList moves;        // to choose among; never empty
    Random random;
    bool may_resign;
    PlayerResult *result;
} Thought;

void random_think(Thought *thought);
void classic_think(Thought *thought);
void level_think(Thought *thought, Searcher *searcher, const Net *nets, int level);
// False, with the result as it was, if the book has no move for the request. It may be NULL.
bool theory_think(const Theory *theory, const SearchRequest *request, Random random,
                  PlayerResult *result);

// Alpha-beta for two players, and max-n for four.
void search_any_variant(Searcher *searcher, const SearchRequest *request, SearchResult *result);

// The moves that a request lets the mover choose among.
void request_moves(const SearchRequest *request, MoveList *moves);
// How many lines to give, with so many moves to choose among.
int request_lines(const SearchRequest *request, int move_count);

// A line of one move, which is proven only if it wins on the spot.
void line_from_move(SearchLine *line, const Position *position, Move move, int score);
// Whether the player has a step or a jump onto the goal, as if it were their turn.
bool player_can_finish(const Position *position, int player);
// The opponent who would finish first if everyone ran, after the player's move.
int leading_opponent(const Position *position, int player);
