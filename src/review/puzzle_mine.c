#include "review/puzzle_mine.h"

#include <stdlib.h>

// Two positions are near if they differ by no more fences and pawn steps than this.
enum { NEAR_CHANGES = 4 };

// The board from the mover's side, so that White's and Black's puzzles compare.
typedef struct {
    Fences fences;
    Square pawns[2]; // the mover's first
} Outlook;

static Outlook outlook_of(const Position *position, bool is_mirrored, bool is_flipped) {
    int files = position->variant.width - 1;
    int ranks = position->variant.height - 1;
    Outlook outlook = {0};
    for (Fences rest = position->fences; fences_any(rest);) {
        Move fence = fences_take(&rest);
        Move image = fence_at(is_mirrored ? files - 1 - fence_file(fence) : fence_file(fence),
                              is_flipped ? ranks - 1 - fence_rank(fence) : fence_rank(fence),
                              fence_is_vertical(fence));
        outlook.fences = fences_either(outlook.fences, fences_only(image));
    }
    for (int i = 0; i < 2; i++) {
        Square pawn = position->pawns[i ^ position->turn];
        outlook.pawns[i] = square_at(is_mirrored ? files - square_file(pawn) : square_file(pawn),
                                     is_flipped ? ranks - square_rank(pawn) : square_rank(pawn));
    }
    return outlook;
}

static int changes_between(const Outlook *outlook, const Position *position) {
    int changes = fences_count(fences_without(outlook->fences, position->fences)) +
                  fences_count(fences_without(position->fences, outlook->fences));
    for (int i = 0; i < 2; i++) {
        Square pawn = position->pawns[i ^ position->turn];
        changes += abs(square_file(pawn) - square_file(outlook->pawns[i])) +
                   abs(square_rank(pawn) - square_rank(outlook->pawns[i]));
    }
    return changes;
}

static bool holds_near(const Mine *mine, const Position *position) {
    for (int image = 0; image < 4; image++) {
        bool is_flipped = image >= 2;
        Outlook outlook = outlook_of(position, image % 2, is_flipped);
        for (int i = 0; i < mine->count; i++) {
            const Position *held = &mine->puzzles[i].position;
            if (held->anchors == position->anchors &&
                (held->turn != position->turn) == is_flipped &&
                changes_between(&outlook, held) <= NEAR_CHANGES)
                return true;
        }
    }
    return false;
}

bool mine_holds(const Mine *mine, const Position *position) {
    if (mine->is_choosy)
        return holds_near(mine, position);
    Position mirrored;
    position_mirror(position, &mirrored);
    for (int i = 0; i < mine->count; i++) {
        const Position *held = &mine->puzzles[i].position;
        if (position_equal(held, position) || position_equal(held, &mirrored))
            return true;
    }
    return false;
}

bool mine_keep(Mine *mine, const Puzzle *puzzle) {
    if (mine->count == mine->capacity) {
        int capacity = 2 * mine->capacity + 16;
        Puzzle *puzzles = realloc(mine->puzzles, (size_t)capacity * sizeof *puzzles);
        if (!puzzles)
            return false;
        mine->puzzles = puzzles;
        mine->capacity = capacity;
    }
    mine->puzzles[mine->count++] = *puzzle;
    return true;
}

static bool suits_judging(const Mine *mine, const Position *position) {
    int own = position->stocks[position->turn];
    int other = position->stocks[opponent_of(position->turn)];
    return mine->is_choosy ? own >= JUDGED_PUZZLE_FENCES && other >= JUDGED_PUZZLE_FENCES / 2
                           : own + other >= JUDGED_PUZZLE_FENCES;
}

static bool find_new(Mine *mine, const Position *position, Themes fresh, Puzzle *puzzle) {
    if (position_in_hand(position) <= mine->most_fences)
        return mine->proven & fresh &&
               puzzle_find(&mine->oracle, position, mine->proven & fresh, puzzle) &&
               !mine_holds(mine, position);
    uint64_t key = position_key(position);
    uint64_t *slot = &mine->rejected[key % REJECTED_SLOTS];
    if (!(mine->judged & fresh) || !suits_judging(mine, position) || *slot == key ||
        mine_holds(mine, position))
        return false;
    if (puzzle_judge(mine->judge, position, mine->judged & fresh, puzzle))
        return true;
    if (fresh == ALL_THEMES)
        *slot = key;
    return false;
}

bool mine_game(Mine *mine, const Record *record) {
    if (record->start.variant.players != 2)
        return true;
    // A side that is shown the same theme twice in a stage of a game is shown the same idea.
    Themes shown[2][2] = {0};
    Position position = record->start;
    if (mine->proven)
        solver_clear(mine->oracle.solver);
    for (NodeId node = ROOT_NODE; node != NO_NODE; node = record->nodes[node].child) {
        if (node != ROOT_NODE)
            position_play(&position, record->nodes[node].move);
        bool is_ending = position_in_hand(&position) <= mine->most_fences;
        Themes *seen = &shown[is_ending][position.turn];
        Puzzle puzzle;
        if (host_should_stop(&mine->oracle.host) ||
            !find_new(mine, &position, ALL_THEMES & ~*seen, &puzzle))
            continue;
        *seen |= themes_only(puzzle.theme);
        if (!mine_keep(mine, &puzzle))
            return false;
    }
    return true;
}

void mine_free(Mine *mine) {
    free(mine->puzzles);
    mine->puzzles = NULL;
    mine->count = mine->capacity = 0;
}
