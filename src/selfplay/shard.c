#include "selfplay/shard.h"

#include "base/numbers.h"
#include "eval/score.h"
#include "rules/legal.h"

// Version 1 knew the standard board alone, one move, and no result.
typedef struct {
    Fences fences;
    Square pawns[2];
    uint8_t stocks[2];
    uint8_t flags; // whether Black is on turn, and above that SAMPLE_STRAYED and SAMPLE_LAST
    Move best;
    int16_t score;
} SampleV1;

_Static_assert(sizeof(SampleV1) == 24 && sizeof(Sample) == 48, "the sizes in stored shards");

static const char header_v1[sizeof(SampleV1)] = "Bellman shard 1\n";
static const char header[sizeof(Sample)] = "Bellman shard 2\n";

static Setup setup_of(const Sample *sample) {
    Setup setup = {.variant = variant_standard(sample->players),
                   .fences = sample->fences,
                   .turn = sample->turn};
    setup.variant.width = sample->width;
    setup.variant.height = sample->height;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        setup.pawns[player] = sample->pawns[player];
        setup.stocks[player] = sample->stocks[player];
    }
    return setup;
}

static void give_one_move(Sample *sample, Move best, int score) {
    memset(sample->moves, MOVE_NONE, sizeof sample->moves);
    memset(sample->shortfalls, 0, sizeof sample->shortfalls);
    sample->moves[0] = best;
    sample->score = (int16_t)score;
}

Sample sample_of(const Position *position, Move best, int score) {
    Sample sample = {
        .fences = position->fences,
        .width = position->variant.width,
        .height = position->variant.height,
        .players = position->variant.players,
        .turn = position->turn,
        .winner = SAMPLE_NO_RESULT,
    };
    memcpy(sample.pawns, position->pawns, sample.players);
    memcpy(sample.stocks, position->stocks, sample.players);
    give_one_move(&sample, best, score);
    return sample;
}

void sample_position(const Sample *sample, Position *position) {
    position_start(position, setup_of(sample).variant);
    for (Fences left = sample->fences; fences_any(left);)
        position_add_fence(position, fences_take(&left));
    for (int player = 0; player < sample->players; player++) {
        position_put_pawn(position, player, sample->pawns[player]);
        position->stocks[player] = sample->stocks[player];
    }
    position->turn = sample->turn;
}

void sample_adopt_move(Sample *sample, Move played, int score, int tolerance) {
    if (memchr(sample->moves, played, SAMPLE_MOVES) || score_is_proven(score) ||
        score_is_proven(sample->score) || score < sample->score - tolerance)
        return;
    give_one_move(sample, played, score);
    sample->flags &= (uint8_t)~SAMPLE_STRAYED;
}

Sample sample_mirror(const Sample *sample) {
    Variant variant = setup_of(sample).variant;
    Sample mirrored = *sample;
    mirrored.fences = (Fences){0, 0};
    for (Fences left = sample->fences; fences_any(left);)
        mirrored.fences = fences_either(
            mirrored.fences, fences_only(variant_mirror_move(variant, fences_take(&left))));
    for (int player = 0; player < 2; player++)
        mirrored.pawns[player] = variant_mirror_move(variant, sample->pawns[player]);
    for (int i = 0; i < sample_move_count(sample); i++)
        mirrored.moves[i] = variant_mirror_move(variant, sample->moves[i]);
    return mirrored;
}

static bool sample_is_possible(const Sample *sample) {
    Setup setup = setup_of(sample);
    Position position;
    if (!variant_make(&setup.variant, sample->width, sample->height, sample->players, 0, NULL) ||
        !position_set_up(&position, &setup, NULL))
        return false;
    int count = sample_move_count(sample);
    for (int i = 0; i < count; i++)
        if (!move_is_legal(&position, sample->moves[i]) || sample->moves[i] == MOVE_PASS)
            return false;
    return count > 0 && (sample->winner < sample->players || sample->winner == SAMPLE_DRAWN ||
                         sample->winner == SAMPLE_NO_RESULT);
}

static Sample read_v1(const char *bytes) {
    SampleV1 old;
    memcpy(&old, bytes, sizeof old);
    Position start;
    position_start(&start, variant_standard(2));
    Sample sample = sample_of(&start, old.best, old.score);
    sample.fences = old.fences;
    memcpy(sample.pawns, old.pawns, sizeof old.pawns);
    memcpy(sample.stocks, old.stocks, sizeof old.stocks);
    sample.turn = old.flags & 1;
    sample.flags = old.flags >> 1 & (SAMPLE_STRAYED | SAMPLE_LAST);
    return sample;
}

static Sample read_v2(const char *bytes) {
    Sample sample;
    memcpy(&sample, bytes, sizeof sample);
    return sample;
}

void shard_begin(Text *bytes) {
    text_add_bytes(bytes, header, sizeof header);
}

// A file that was cut off inside its header still counts.
static bool begins_with(const Text *bytes, const char *start, size_t length) {
    return memcmp(text_string(bytes), start, bytes->length < length ? bytes->length : length) == 0;
}

bool shard_read(const Text *bytes, Text *samples, Problem *problem) {
    bool is_v1 = begins_with(bytes, header_v1, sizeof header_v1);
    if (!is_v1 && !begins_with(bytes, header, sizeof header))
        return problem_set(problem, "not a Bellman shard of format version 1 or 2");
    size_t size = is_v1 ? sizeof(SampleV1) : sizeof(Sample);
    size_t before = samples->length;
    size_t whole = before;
    bool is_sound = true;
    for (size_t i = 1; is_sound && i < bytes->length / size; i++) {
        Sample sample = (is_v1 ? read_v1 : read_v2)(bytes->bytes + i * size);
        is_sound = sample_is_possible(&sample) ||
                   problem_set(problem, "the shard is damaged at position %zu", i);
        text_add_bytes(samples, (const char *)&sample, sizeof sample);
        if (sample.flags & SAMPLE_LAST)
            whole = samples->length;
    }
    samples->length = is_sound ? whole : before;
    return is_sound &&
           (!samples->failed || problem_set(problem, "out of memory for the positions"));
}

Move sample_good_move(const Sample *sample, int tolerance, Random *random) {
    int chosen = 0;
    int best = 0;
    for (int i = 0; i < sample_move_count(sample); i++) {
        int appeal = random_below(random, tolerance) - sample->shortfalls[i];
        chosen = appeal > best ? i : chosen;
        best = int_max(best, appeal);
    }
    return sample->moves[chosen];
}
