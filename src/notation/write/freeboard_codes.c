#include "notation/freeboard.h"
#include "notation/write/exports.h"

// A code has no stocks: it says who placed each fence. For the fences of a set-up position, any
// owners that give the right stocks will do.
static bool describe_start(const Position *start, Freeboard *code, Problem *problem) {
    Variant variant = start->variant;
    if (variant.width != MAX_SIDE || variant.height != MAX_SIDE || variant.players != 2)
        return problem_set(problem, "a Freeboard code holds only two-player games on 9x9");
    Fences fences = start->fences;
    if (start->stocks[0] > FREEBOARD_STOCK || start->stocks[1] > FREEBOARD_STOCK ||
        fences_count(fences) + position_in_hand(start) != 2 * FREEBOARD_STOCK)
        return problem_set(problem, "a Freeboard code holds only games with 10 fences each, on "
                                    "the board or in hand");
    *code = (Freeboard){.black_moved_last = start->turn == 0, .last_fence = MOVE_NONE};
    // The fewest plies that could have led here.
    int plies = fences_count(fences) + !position_is_start(start);
    code->next_ply = plies + (plies % 2 != start->turn) + 1;
    for (int player = 0; player < 2; player++) {
        code->pawns[player] = start->pawns[player];
        while (code->fence_counts[player] < FREEBOARD_STOCK - start->stocks[player])
            code->fences[player][code->fence_counts[player]++] = fences_take(&fences);
    }
    return true;
}

static bool finish(Text *out, const Freeboard *code) {
    freeboard_encode(code, out);
    text_add_char(out, '\n');
    return true;
}

bool freeboard_write_game(Text *out, const MainLine *line, Problem *problem) {
    const Position *start = &line->record->start;
    Freeboard code = {0};
    if (!describe_start(start, &code, problem))
        return false;
    if (line->count > FREEBOARD_MAX_MOVES)
        return problem_set(problem, "a Freeboard code holds at most 1,023 plies");
    code.has_position = !position_is_start(start);
    code.has_record = line->count > 0 || !code.has_position;
    Position now = *start;
    for (; code.move_count < line->count; code.move_count++) {
        code.moves[code.move_count] = freeboard_entry(&now, line->moves[code.move_count]);
        position_play(&now, line->moves[code.move_count]);
    }
    while (code.has_position && freeboard_record_is_history(&code, start))
        code.next_ply += 2;
    return finish(out, &code);
}

bool freeboard_write_position(Text *out, const MainLine *line, Problem *problem) {
    Freeboard code = {0};
    if (!describe_start(&line->record->start, &code, problem))
        return false;
    code.has_position = true;
    for (int i = 0; i < line->count; i++) {
        int mover = !code.black_moved_last;
        Move move = line->moves[i];
        if (move_is_fence(move))
            code.fences[mover][code.fence_counts[mover]++] = move;
        else
            code.pawns[mover] = move;
        code.last_fence = move_is_fence(move) ? move : MOVE_NONE;
        code.black_moved_last = mover;
        code.next_ply += code.next_ply < FREEBOARD_MAX_MOVES ? 1 : -1;
    }
    return finish(out, &code);
}
