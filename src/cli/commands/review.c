#include "review/review.h"
#include "base/json_out.h"
#include "base/numbers.h"
#include "cli/game_library.h"
#include "cli/game_options.h"
#include "cli/progress_bar.h"
#include "cli/review_keeping.h"
#include "cli/thinking.h"
#include "platform/files.h"
#include "platform/threads.h"
#include "review/terminal_text.h"

// The progress bar's label, which gives the first answer while the review firms up.
typedef struct {
    Text text;
    Notation notation;
} Label;

static void show_progress(void *context, int done, int total) {
    const Label *label = context;
    progress_bar_draw(label->text.length ? label->text.bytes : "Reviewing", done, total);
}

static void note_draft(void *context, const Review *draft) {
    Label *label = context;
    int worst = review_worst_move(draft, NO_PLAYER);
    progress_bar_clear();
    text_clear(&label->text);
    text_add(&label->text, worst < 0 ? "No mistake so far" : "Worst so far: ");
    if (worst >= 0)
        review_write_move(&label->text, draft, worst, label->notation);
}

static bool is_standard_output(const char *path) {
    return path && strcmp(path, "-") == 0;
}

static bool save(const char *path, Text *text, Problem *problem) {
    if (!is_standard_output(path))
        return file_write_text(path, text, problem);
    output_text(text);
    return true;
}

static bool write_exports(const Review *review, const Arguments *arguments, Problem *problem) {
    const char *record_path = arguments_text(arguments, "annotate", NULL);
    const char *page_path = arguments_text(arguments, "html", NULL);
    Notation notation = notation_read(arguments);
    Text text = {0};
    bool done = !record_path || (review_write_record(&text, review, notation, problem) &&
                                 save(record_path, &text, problem));
    if (done && page_path) {
        text_clear(&text);
        review_write_page(&text, review, notation);
        done = save(page_path, &text, problem);
    }
    text_free(&text);
    return done;
}

static int exports_to_standard_output(const Arguments *arguments) {
    return is_standard_output(arguments_text(arguments, "annotate", NULL)) +
           is_standard_output(arguments_text(arguments, "html", NULL));
}

static void print(const Review *review, const Arguments *arguments) {
    Text out = {0};
    if (arguments_have(arguments, "json")) {
        json_out_object(&out, NULL);
        review_write_json(&out, review, notation_read(arguments));
        json_out_end_object(&out);
        output_json(&out);
    } else if (!exports_to_standard_output(arguments)) {
        review_write_text(&out, review, notation_read(arguments));
        output_text(&out);
        text_free(&out);
    }
}

typedef struct {
    const Arguments *arguments;
    const Thinking *thinking;
    ReviewKeeper keeper;
    Problem *problem;
    // For a folder:
    Text json;
    Text annotated;
    int games;
    bool has_bad_game;
    bool has_failed;
} Reviewing;

// A review by another net could not stand beside the others.
static void keep(Reviewing *reviewing, const Review *review) {
    if (review_can_be_kept(review) && keeper_takes(&reviewing->thinking->limits) &&
        !arguments_have(reviewing->arguments, "net"))
        keeper_keep(&reviewing->keeper, review);
}

// The review needs review_free only on success.
static bool make_review(Reviewing *reviewing, const LoadedGame *game, Review *review,
                        Problem *problem) {
    const Arguments *arguments = reviewing->arguments;
    const Thinking *thinking = reviewing->thinking;
    Label label = {.notation = notation_read(arguments)};
    ReviewRequest request = {
        .record = &game->record,
        .end = game->node,
        .effort = effort_usual(),
        .threads = arguments_int(arguments, "threads", processor_count()),
        .host = host_native(NULL),
        .is_quick = arguments_have(arguments, "quick"),
        .progress = show_progress,
        .draft = note_draft,
        .context = &label,
    };
    request.effort.limits = thinking->limits;
    request.effort.net = thinking->settings.net;
    request.effort.hash_mb = (size_t)arguments_int(arguments, "hash", 0);
    bool done = review_run(&request, review, problem);
    progress_bar_clear();
    text_free(&label.text);
    if (done)
        keep(reviewing, review);
    return done;
}

static Status review_one(Reviewing *reviewing) {
    const Arguments *arguments = reviewing->arguments;
    SCOPED(loaded_game_free) LoadedGame game = {0};
    REQUIRE(game_read(&game, arguments, arguments_operand(arguments, 0), reviewing->problem));
    Review review;
    if (!make_review(reviewing, &game, &review, reviewing->problem))
        return STATUS_BAD_INPUT;
    print(&review, arguments);
    bool done = write_exports(&review, arguments, reviewing->problem);
    review_free(&review);
    return status_of(done);
}

static void print_among_others(Reviewing *reviewing, const Review *review, const char *file,
                               int number) {
    Notation notation = notation_read(reviewing->arguments);
    if (arguments_have(reviewing->arguments, "json")) {
        json_out_object(&reviewing->json, NULL);
        json_out_string(&reviewing->json, "source", file);
        json_out_int(&reviewing->json, "game", number);
        review_write_json(&reviewing->json, review, notation);
        json_out_end_object(&reviewing->json);
    } else if (!exports_to_standard_output(reviewing->arguments)) {
        SCOPED(text_free) Text out = {0};
        text_add(&out, reviewing->games ? "\n== " : "== ");
        terminal_write_name(&out, file);
        text_format(&out, ", game %d\n", number);
        review_write_text(&out, review, notation);
        output_text(&out);
    }
}

static bool visit_game(void *context, LoadedGame *game, int number) {
    Reviewing *reviewing = context;
    Review review;
    Problem refusal;
    if (!make_review(reviewing, game, &review, &refusal)) {
        output_note("%s: game %d: %s", game->file, number, refusal.message);
        reviewing->has_bad_game = true;
        return true;
    }
    print_among_others(reviewing, &review, game->file, number);
    reviewing->games++;
    reviewing->has_failed =
        !output_flush(reviewing->problem) ||
        (arguments_have(reviewing->arguments, "annotate") &&
         !review_write_record(&reviewing->annotated, &review, notation_read(reviewing->arguments),
                              reviewing->problem));
    review_free(&review);
    return !reviewing->has_failed;
}

static Status review_folder(Reviewing *reviewing) {
    static const char *const for_one[] = {"html", "moves", "position", "ply", "game"};
    const Arguments *arguments = reviewing->arguments;
    Problem *problem = reviewing->problem;
    for (size_t i = 0; i < COUNT_OF(for_one); i++)
        if (arguments_have(arguments, for_one[i]))
            return bad_usage(problem, "--%s is for one game, and not for a folder", for_one[i]);
    json_out_object(&reviewing->json, NULL);
    json_out_array(&reviewing->json, "games");
    Status status = game_library_each_in_variant(arguments, visit_game, reviewing, problem);
    if (reviewing->has_failed)
        return STATUS_BAD_INPUT;
    if (reviewing->games == 0) {
        problem_set(problem, "%s has no game to review", arguments_operand(arguments, 0));
        return status == STATUS_DONE ? STATUS_BAD_INPUT : status;
    }
    text_add(&reviewing->json, "]}");
    if (arguments_have(arguments, "json"))
        output_json(&reviewing->json);
    const char *path = arguments_text(arguments, "annotate", NULL);
    if (path && !save(path, &reviewing->annotated, problem))
        return STATUS_BAD_INPUT;
    return reviewing->has_bad_game ? STATUS_BAD_INPUT : status;
}

static Status run(const Arguments *arguments, Problem *problem) {
    if (exports_to_standard_output(arguments) + arguments_have(arguments, "json") > 1)
        return bad_usage(problem,
                         "only one of --json, --annotate and --html can use standard output");
    Thinking thinking;
    REQUIRE(thinking_read(&thinking, arguments, problem));
    Reviewing reviewing = {.arguments = arguments, .thinking = &thinking, .problem = problem};
    const char *path = arguments_operand(arguments, 0);
    Status status =
        path && path_is_folder(path) ? review_folder(&reviewing) : review_one(&reviewing);
    keeper_free(&reviewing.keeper);
    text_free(&reviewing.json);
    text_free(&reviewing.annotated);
    thinking_free(&thinking);
    return status;
}

static const Option options[] = {
    OUTPUT_OPTION("annotate", "Write the record with marks, reasons and better lines; - prints it"),
    OUTPUT_OPTION("html", "Write one self-contained page with the graph and diagrams; - prints it"),
    FLAG_OPTION("quick", "Stop at the first answer, which takes about a sixth of the time"),
    NUMBER_OPTION("threads", "N", 1, MAX_THREADS,
                  "How many searches to run at once (default one for each processor)"),
    NUMBER_OPTION("hash", "MB", 1, MAX_HASH_MB,
                  "Each thread's search table (default 16, or what suits --nodes)"),
    NUMBER_OPTION("seed", "N", 0, INT64_MAX, "Changes nothing: a review draws no lots"),
    FILE_OPTION("net", "A net file, or none for the hand-written evaluation"),
    {0},
};

static const Example examples[] = {
    {"bellman review game.txt", "Grade each move, and say why the bad ones were bad"},
    {"bellman review game.txt --html review.html", "A page to keep or to send"},
    {"bellman review game.txt --nodes 400000 --annotate notes.txt",
     "Ten times the effort, written into a record"},
    {"bellman review club/ --annotate notes.txt", "Every game of a folder, into one file"},
    {0},
};

const Command command_review = {
    .name = "review",
    .summary = "Grade a game's moves, with reasons",
    .operands = "[FILE|FOLDER]",
    .max_operands = 1,
    .description = "Grades each move of a game of two by the win chance that it gave up, names the "
                   "better move, explains the bad ones, and gives each player an accuracy. FILE "
                   "may be - for standard input. Given a FOLDER, it reviews every game in it. "
                   "Reviews are kept in the data folder, for report and for the board.\n"
                   "--nodes (default 40000) and --depth are those of each position's first search. "
                   "Up to seven times that work follows, most of it on the moves that decided the "
                   "game. --time is about the whole time for each move. Unless it is given, the "
                   "review is the same on every run and with any number of threads.",
    .options = options,
    .groups = GROUPS_GAME_INPUT | GROUP_LIMITS | GROUPS_OUTPUT,
    .examples = examples,
    .run = run,
};
