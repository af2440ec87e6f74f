// The lines of a result.
#pragma once

#include "search/search.h"
#include "solver/repetitions.h"

// Sets the score, and the win chance and proof that follow from it.
void line_set_score(SearchLine *line, int score);
// The best of several noisy estimates is likely too high (the winner's curse), and the root's mover
// has the last choice. This takes that much off the score of a search with a net.
void line_discount(SearchLine *line, const Position *root);
// Keeps the lines best first, and those that tie in the order of their arrival.
void lines_insert(SearchResult *result, const SearchLine *line);
// A line that ends in a decided race goes on along the shortest routes, to show the finish.
void line_run_out(SearchLine *line, const Position *root, const Repetitions *repetitions);
