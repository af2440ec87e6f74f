#include "review/puzzle_judge.h"

#include "base/numbers.h"
#include "rules/legal.h"

#include <math.h>

enum { QUICK_HASH_MB = 1, NODES_PER_DEEP_MB = 25000, MOST_DEEP_MB = 256 };
enum { SHOWN_PLIES = 7, SURE_PLIES = 3, ATTEMPT_NODES = 30000, LINE_NODES = 2000 };

// What a position must show at one effort. Each look lets through about a third, and costs several
// times the one before.
typedef struct {
    uint64_t nodes;
    double least_chance; // of the best move
    double least_lead;   // of each answer over all other moves
    double most_rest;    // the chance that those may keep
} Hurdle;

static const Hurdle quick_hurdles[] = {
    {500, 0.35, 0.16, 1}, {3000, 0.40, 0.22, 1}, {25000, 0.45, 0.26, 1}};
// To miss the answer is a blunder. Where another move keeps more of a chance, a deeper search often
// finds that it wins too.
static const Hurdle deep_hurdle = {USUAL_JUDGE_NODES, 0.45, 0.25, 0.20};

typedef struct {
    MoveLine answers; // with their mirror images, where the position is its own
    Appraisal best;
    Appraisal rest; // the best of the other moves
} Ranking;

bool puzzle_judge_open(PuzzleJudge *judge, uint64_t nodes, const Net *net, Host host) {
    uint64_t megabytes = 1 + nodes / NODES_PER_DEEP_MB;
    *judge = (PuzzleJudge){
        searcher_new(QUICK_HASH_MB, 1),
        searcher_new(megabytes < MOST_DEEP_MB ? (size_t)megabytes : MOST_DEEP_MB, 1), nodes, host};
    if (!judge->quick || !judge->deep)
        return false;
    searcher_use_net(judge->quick, net);
    searcher_use_net(judge->deep, net);
    return true;
}

void puzzle_judge_close(PuzzleJudge *judge) {
    searcher_free(judge->quick);
    searcher_free(judge->deep);
    *judge = (PuzzleJudge){0};
}

// Searches of one position, with one table and one limit.
typedef struct {
    Searcher *searcher;
    SearchRequest request;
} Scales;

static Scales scales_for(const PuzzleJudge *judge, const Position *position, uint64_t nodes) {
    bool is_quick = nodes < judge->nodes && nodes < USUAL_JUDGE_NODES;
    Searcher *searcher = is_quick ? judge->quick : judge->deep;
    searcher_clear(searcher);
    return (Scales){searcher, {.position = position, .limits.nodes = nodes, .host = judge->host}};
}

static Appraisal best_among(Scales scales, const MoveList *moves) {
    SearchResult result;
    scales.request.only_moves = moves;
    searcher_run(scales.searcher, &scales.request, &result);
    return appraisal_of_line(&result.lines[0]);
}

static void take_out(MoveList *moves, Move move) {
    Move *place = memchr(moves->moves, move, (size_t)moves->count);
    if (place)
        *place = moves->moves[--moves->count];
}

static void add_answer(const Position *position, Move move, MoveLine *answers, MoveList *others) {
    Move image = variant_mirror_move(position->variant, move);
    line_add(answers, move);
    take_out(others, move);
    if (image != move && position_is_symmetric(position)) {
        line_add(answers, image);
        take_out(others, image);
    }
}

// The other moves get a whole search of their own, so that none hides behind the favourite.
static bool rank_moves(Scales scales, Hurdle hurdle, Ranking *ranking) {
    const Position *position = scales.request.position;
    MoveList others;
    legal_moves(position, &others);
    *ranking = (Ranking){.best = best_among(scales, &others)};
    Appraisal next = ranking->best;
    double worst = next.win_chance;
    if (worst < hurdle.least_chance)
        return false;
    for (int ideas = 0; ideas < MAX_WINNING_MOVES; ideas++) {
        add_answer(position, next.line.moves[0], &ranking->answers, &others);
        if (others.count == 0)
            return false;
        ranking->rest = next = best_among(scales, &others);
        if (worst - next.win_chance >= hurdle.least_lead)
            return next.win_chance <= hurdle.most_rest;
        if (grade_is_bad(grade_of(&ranking->best, &next)) ||
            grade_is_bad(grade_of(&next, &ranking->best)))
            return false;
        worst = fmin(worst, next.win_chance);
    }
    return false;
}

// With many fences in hand, one nearly always tempts and all are still needed. So a step waits
// only where no other step tempts, and never runs.
static bool describe_ranking(const Position *position, const Ranking *ranking, Puzzle *puzzle) {
    Choices choices = choices_of(position, &ranking->answers);
    MoveLine sure = line_start(&ranking->best.line, SURE_PLIES);
    *puzzle = (Puzzle){.position = *position,
                       .theme = theme_of(position, &choices, &sure, !step_tempts(&choices)),
                       .difficulty = 1 + choices_difficulty(position, &choices),
                       .winning = ranking->answers,
                       .solution = line_start(&sure, 1),
                       .judged = {.chance = ranking->best.win_chance,
                                  .rest = ranking->rest.win_chance,
                                  .line = ranking->best.line}};
    return choices_are_puzzling(&choices);
}

static bool clears(const PuzzleJudge *judge, const Position *position, Hurdle hurdle, Themes wanted,
                   Puzzle *puzzle) {
    Ranking ranking;
    return !host_should_stop(&judge->host) &&
           rank_moves(scales_for(judge, position, hurdle.nodes), hurdle, &ranking) &&
           describe_ranking(position, &ranking, puzzle) && wanted & themes_only(puzzle->theme);
}

bool puzzle_judge(const PuzzleJudge *judge, const Position *position, Themes wanted,
                  Puzzle *puzzle) {
    if (position->variant.players != 2 || position_is_over(position))
        return false;
    for (size_t i = 0; i < COUNT_OF(quick_hurdles) && quick_hurdles[i].nodes < judge->nodes; i++)
        if (!clears(judge, position, quick_hurdles[i], wanted, puzzle))
            return false;
    // A player's attempt is weighed at the usual effort, so the answer must stand out there too.
    Hurdle last = deep_hurdle;
    if (judge->nodes > last.nodes && !clears(judge, position, last, wanted, puzzle))
        return false;
    last.nodes = judge->nodes;
    if (!clears(judge, position, last, wanted, puzzle))
        return false;
    Judged *judged = &puzzle->judged;
    judged->nodes = judge->nodes;
    line_extend(&judged->line, position, judge->deep, LINE_NODES, judge->host);
    judged->line = line_start(&judged->line, SHOWN_PLIES);
    return !host_should_stop(&judge->host);
}

static Appraisal weigh_move(Scales scales, Move move) {
    return best_among(scales, &(MoveList){1, {move}});
}

bool answers_stand(const PuzzleJudge *judge, const Position *position, const MoveLine *answers,
                   Problem *problem) {
    Scales scales = scales_for(judge, position, judge->nodes);
    MoveList others;
    legal_moves(position, &others);
    Appraisal worst = {.win_chance = 2};
    for (int i = 0; i < answers->length; i++) {
        Move move = answers->moves[i];
        take_out(&others, move);
        if (i > 0 && move_is_alike(position, answers->moves[i - 1], move))
            continue;
        Appraisal answer = weigh_move(scales, move);
        if (answer.win_chance < worst.win_chance)
            worst = answer;
    }
    if (others.count == 0)
        return problem_set(problem, "every move is listed as an answer");
    Appraisal rest = best_among(scales, &others);
    return grade_is_bad(grade_of(&worst, &rest)) ||
           problem_set(problem, "its answer %s has a win chance of %.0f%%, and %s has %.0f%%",
                       move_text(worst.line.moves[0]).text, 100 * worst.win_chance,
                       move_text(rest.line.moves[0]).text, 100 * rest.win_chance);
}

static Judgement weigh_at(const PuzzleJudge *judge, const Position *position, Move answer,
                          Move move, uint64_t nodes) {
    Scales scales = scales_for(judge, position, nodes);
    Appraisal best = weigh_move(scales, answer);
    Appraisal played = weigh_move(scales, move);
    line_extend(&best.line, position, scales.searcher, LINE_NODES, judge->host);
    line_extend(&played.line, position, scales.searcher, LINE_NODES, judge->host);
    return judgement_of(&best, &played);
}

Judgement attempt_weigh(const PuzzleJudge *judge, const Position *position, Move answer,
                        Move move) {
    if (move_is_alike(position, answer, move))
        answer = move;
    Judgement judgement = weigh_at(judge, position, answer, move, ATTEMPT_NODES);
    return judgement.grade >= GRADE_MISTAKE || answer == move
               ? judgement
               : weigh_at(judge, position, answer, move, judge->nodes);
}
