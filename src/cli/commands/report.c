#include "report/report.h"
#include "base/json_out.h"
#include "cli/game_library.h"
#include "cli/game_options.h"
#include "cli/progress.h"
#include "cli/review_keeping.h"
#include "cli/thinking.h"
#include "platform/threads.h"

#include <stdlib.h>

enum { NAMES_OFFERED = 5 };

typedef struct {
    Record record;
    OwnGame own;
    Text file;
    int number;
    KeptReview review; // with no moves until the game has one
} Gathered;

typedef struct {
    const Arguments *arguments;
    Subject subject;
    SearchLimits limits; // with none, a kept review of any effort will do
    ReviewKeeper keeper;
    Gathered *games;
    int count;
    int capacity;
    int unreviewed;
    bool lacks_memory;
    Text other_names; // each in quotes
    int other_name_count;
    PlayerReport report;
} Gathering;

static void gathering_free(Gathering *gathering) {
    for (int i = 0; i < gathering->count; i++) {
        record_free(&gathering->games[i].record);
        text_free(&gathering->games[i].file);
        kept_review_free(&gathering->games[i].review);
    }
    free(gathering->games);
    keeper_free(&gathering->keeper);
    text_free(&gathering->other_names);
    player_report_free(&gathering->report);
}

static void note_names(Gathering *gathering, const Record *record) {
    for (int side = 0; side < 2 && gathering->other_name_count < NAMES_OFFERED; side++) {
        Problem name;
        problem_set(&name, "\"%s\"",
                    slice_excerpt(slice_of(record_player_name(record, side))).text);
        if (!strstr(text_string(&gathering->other_names), name.message))
            text_format(&gathering->other_names, "%s%s", gathering->other_name_count++ ? ", " : "",
                        name.message);
    }
}

static void find_review(Gathering *gathering, Gathered *game) {
    SCOPED(text_free) Text kept = {0};
    if (keeper_takes(&gathering->limits) && !arguments_have(gathering->arguments, "again"))
        keeper_find(&gathering->keeper, &game->record, &kept);
    if (kept_review_read(&game->review, text_string(&kept), &game->record) &&
        game->review.nodes < gathering->limits.nodes)
        kept_review_free(&game->review);
}

static bool has_room(Gathering *gathering) {
    if (gathering->count < gathering->capacity)
        return true;
    int capacity = 2 * gathering->capacity + 1;
    Gathered *games = realloc(gathering->games, (size_t)capacity * sizeof *games);
    if (games) {
        gathering->games = games;
        gathering->capacity = capacity;
    }
    return games != NULL;
}

static bool gather(void *context, LoadedGame *loaded, int number) {
    Gathering *gathering = context;
    OwnGame own = own_game_of(&loaded->record, gathering->subject);
    if (own.standing != STANDING_COUNTS) {
        gathering->report.left_out[own.standing]++;
        note_names(gathering, &loaded->record);
        return true;
    }
    gathering->lacks_memory = !has_room(gathering);
    if (gathering->lacks_memory)
        return false;
    Gathered *game = &gathering->games[gathering->count++];
    *game = (Gathered){.record = loaded->record, .own = own, .number = number};
    loaded->record = (Record){0};
    text_add(&game->file, loaded->file ? loaded->file : "a link");
    find_review(gathering, game);
    gathering->unreviewed += !game->review.moves;
    return true;
}

static bool review_game(Gathering *gathering, Gathered *game, Problem *problem) {
    ReviewRequest request = {.record = &game->record,
                             .end = record_end(&game->record),
                             .effort = effort_usual(),
                             .threads =
                                 arguments_int(gathering->arguments, "threads", processor_count()),
                             .host = host_native(NULL)};
    request.effort.limits = gathering->limits;
    request.effort.hash_mb = (size_t)arguments_int(gathering->arguments, "hash", 0);
    Review review;
    if (!review_run(&request, &review, problem))
        return false;
    if (keeper_takes(&gathering->limits))
        keeper_keep(&gathering->keeper, &review);
    bool done = kept_review_of(&game->review, &review);
    review_free(&review);
    return done || problem_set(problem, "out of memory");
}

static bool review_the_rest(Gathering *gathering, Problem *problem) {
    if (gathering->unreviewed == 0)
        return true;
    Progress progress = progress_start("games reviewed", 0, gathering->unreviewed, false);
    progress_show(&progress, 0, "");
    bool going = true;
    for (int i = 0, done = 0; going && i < gathering->count; i++) {
        Gathered *game = &gathering->games[i];
        if (game->review.moves)
            continue;
        find_review(gathering, game); // the same moves may have come twice
        going = game->review.moves || review_game(gathering, game, problem);
        done++;
        if (progress_is_due(&progress))
            progress_show(&progress, done, "");
    }
    progress_erase(&progress);
    return going;
}

static bool sum_up(Gathering *gathering, Problem *problem) {
    bool going = true;
    for (int i = 0; going && i < gathering->count; i++) {
        const Gathered *game = &gathering->games[i];
        going = player_report_add(&gathering->report, &game->record, game->own, &game->review,
                                  (GameOrigin){text_string(&game->file), game->number});
    }
    return (going && player_report_finish(&gathering->report)) ||
           problem_set(problem, "out of memory");
}

static bool refuse_no_games(const Gathering *gathering, Problem *problem) {
    const int *left_out = gathering->report.left_out;
    const char *name = gathering->subject.name;
    for (GameStanding standing = STANDING_NOT_THEIRS + 1; standing < STANDINGS; standing++)
        if (left_out[standing])
            return problem_set(problem, "there is no game to report on, apart from %d %s",
                               left_out[standing], standing_words(standing));
    if (!left_out[STANDING_NOT_THEIRS])
        return problem_set(problem, "there are no games to report on");
    if (!name)
        return problem_set(problem, "say whose games to report on with --by; among the names: %s",
                           text_string(&gathering->other_names));
    return problem_set(problem, "no game has a player called \"%s\"; among the names: %s",
                       slice_excerpt(slice_of(name)).text, text_string(&gathering->other_names));
}

static void print(const Gathering *gathering) {
    const char *name = gathering->subject.name;
    Notation notation = notation_read(gathering->arguments);
    SCOPED(text_free) Text out = {0};
    if (arguments_have(gathering->arguments, "json")) {
        json_out_object(&out, NULL);
        player_report_write_json(&out, &gathering->report, notation);
        json_out_end_object(&out);
        output_json(&out);
    } else {
        player_report_write_text(&out, &gathering->report, name ? name : "You", notation);
        output_text(&out);
    }
}

static Status run(const Arguments *arguments, Problem *problem) {
    const char *name = arguments_text(arguments, "by", NULL);
    SCOPED(gathering_free)
    Gathering gathering = {
        .arguments = arguments, .subject = {name, !name}, .limits = limits_read(arguments)};
    Status status = game_library_each_in_variant(arguments, gather, &gathering, problem);
    if (gathering.lacks_memory)
        return status_of(problem_set(problem, "out of memory"));
    if (status == STATUS_BAD_USAGE)
        return status;
    if (gathering.count == 0)
        return status_of(refuse_no_games(&gathering, problem));
    if (!review_the_rest(&gathering, problem) || !sum_up(&gathering, problem))
        return STATUS_BAD_INPUT;
    print(&gathering);
    return status;
}

static const Option options[] = {
    TEXT_OPTION("by", "NAME",
                "The player, with A to Z in either case (default whoever played on the board)"),
    NUMBER_OPTION("nodes", "N", 1, 1000000000,
                  "The least effort of a review (default any that is kept, and else 40000)"),
    NUMBER_OPTION("time", "MS", 1, INT32_MAX,
                  "Review every game afresh in about this time a move, and keep nothing"),
    NUMBER_OPTION("depth", "N", 1, MAX_DEPTH, "The same, to this depth"),
    FLAG_OPTION("again", "Review every game afresh, as after a change of net"),
    NUMBER_OPTION("threads", "N", 1, MAX_THREADS,
                  "How many searches to run at once (default one for each processor)"),
    NUMBER_OPTION("hash", "MB", 1, MAX_HASH_MB,
                  "Each thread's search table (default what suits the effort)"),
    NUMBER_OPTION("seed", "N", 0, INT64_MAX, "Changes nothing: a review draws no lots"),
    TEXT_OPTION("from", "NAME", "Read the games in this notation only"),
    {0},
};

static const Example examples[] = {
    {"bellman report club/ --by Ada", "What Ada keeps doing wrong, and where"},
    {"bellman report games.txt --by Ada --nodes 2500",
     "A rough answer, in a sixteenth of the time"},
    {"bellman report", "The games that you played on the board"},
    {0},
};

const Command command_report = {
    .name = "report",
    .summary = "Sum up one player's strengths and weaknesses over many games",
    .operands = "[FILE|FOLDER...]",
    .max_operands = MANY_OPERANDS,
    .description = "Lists the kinds of mistake that cost a player most, with examples; the "
                   "accuracy by stage and over time; the results by colour and opening; and the "
                   "won games that were thrown away. It reads every game in the files and "
                   "folders, or with none the games that the board has saved.\n"
                   "A game is reviewed once, which takes some seconds. Each review is kept in the "
                   "data folder as it is made, so a report that is stopped goes on where it was, "
                   "and the next one is quick.",
    .options = options,
    .groups = GROUP_VARIANT | GROUPS_OUTPUT,
    .examples = examples,
    .run = run,
};
