#include "library/upkeep.h"

#include "library/index.h"
#include "library/watch.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/threads.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    BRIEF_US = 300000,
    // Where changes are not reported, scans of the folder get one part in this many of the time.
    SCAN_SHARE = 10,
    // Ample for a caller who is waiting to take the mutex, which promises no fairness.
    COURTESY_US = 1000,
};

// What to try, in order, until the index works.
typedef enum { OPEN_FILE, REPLACE_FILE, USE_MEMORY, GIVE_UP } Remedy;

struct Library {
    Store store;
    pthread_mutex_t using; // guards all below but the thread
    Database *index;       // NULL until it is needed
    bool awaits_games;     // the index is in memory because there is no games folder yet
    bool must_scan;
    int64_t next_scan_us;
    Watch watch;
    pthread_t warmer;
    bool has_warmer;
    atomic_bool closing;
};

Library *library_open(const char *data_folder) {
    Library *library = calloc(1, sizeof *library);
    if (!library)
        return NULL;
    library->store.folder = data_folder;
    library->watch.descriptor = -1;
    pthread_mutex_init(&library->store.writing, NULL);
    pthread_mutex_init(&library->using, NULL);
    return library;
}

void library_close(Library *library) {
    if (!library)
        return;
    atomic_store(&library->closing, true);
    if (library->has_warmer)
        pthread_join(library->warmer, NULL);
    watch_stop(&library->watch);
    database_close(library->index);
    pthread_mutex_destroy(&library->store.writing);
    pthread_mutex_destroy(&library->using);
    free(library);
}

Store *library_store(Library *library) {
    return &library->store;
}

static bool has_games_folder(const Library *library) {
    SCOPED(text_free) Text path = {0};
    store_add_folder(&library->store, SHELF_GAMES, &path);
    return file_exists(text_string(&path));
}

static void close_index(Library *library) {
    database_close(library->index);
    library->index = NULL;
}

// False if the index cannot be opened, or is of another version.
static bool open_index(Library *library, Remedy remedy, Problem *problem) {
    static const char *const endings[] = {"-wal", "-shm", ""};
    SCOPED(text_free) Text path = {0};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        text_clear(&path);
        text_format(&path, "%s/index.sqlite%s", library->store.folder, endings[i]);
        if (remedy == REPLACE_FILE && !path.failed)
            (void)remove(path.bytes);
    }
    library->awaits_games = !has_games_folder(library);
    bool in_memory = remedy == USE_MEMORY || library->awaits_games || path.failed;
    library->index = database_open(in_memory ? ":memory:" : path.bytes, DATABASE_REBUILDABLE);
    library->must_scan = true;
    if (!library->index)
        return problem_set(problem, "out of memory");
    bool fits = index_prepare(library->index);
    return database_check(library->index, problem) &&
           (fits || problem_set(problem, "the index is of another version"));
}

static void note_file(void *context, const char *id) {
    Library *library = context;
    index_note_file(library->index, &library->store, id);
}

// False if the folder cannot be read.
static bool note_changes(Library *library, Problem *problem) {
    bool has_changed = atomic_exchange(&library->store.has_changed, false);
    bool was_watched = watch_is_on(&library->watch);
    bool is_known = watch_changes(&library->watch, &library->store, note_file, library);
    int64_t start_us = clock_now_us();
    // A watch that ends is news too: the folder has gone.
    if (!is_known)
        library->must_scan |= was_watched || watch_is_on(&library->watch) || has_changed ||
                              start_us >= library->next_scan_us;
    if (!library->must_scan)
        return true;
    library->must_scan = !index_note_all(library->index, &library->store, problem);
    library->next_scan_us = start_us + (clock_now_us() - start_us) * SCAN_SHARE;
    return !library->must_scan;
}

static bool work_and_use(Library *library, Patience patience, IndexUse *use, void *context,
                         Problem *problem) {
    Database *index = library->index;
    int64_t start_us = clock_now_us();
    int64_t backlog;
    while ((backlog = index_backlog(index)) > 0 &&
           (patience == WAIT_FOR_ALL || clock_now_us() - start_us < BRIEF_US)) {
        database_begin(index);
        index_work(index, &library->store);
        if (!database_commit(index, problem))
            return false;
    }
    database_begin(index);
    if (use)
        use(index, backlog, context);
    return database_commit(index, problem);
}

// A large index takes long to make, so a full disk is no reason to delete it.
static Remedy next_remedy(Remedy tried, const Database *index) {
    if (tried == OPEN_FILE)
        return index && !database_was_hindered(index) ? REPLACE_FILE : USE_MEMORY;
    return tried == REPLACE_FILE ? USE_MEMORY : GIVE_UP;
}

bool library_use_index(Library *library, Patience patience, IndexUse *use, void *context,
                       Problem *problem) {
    pthread_mutex_lock(&library->using);
    if (library->awaits_games && has_games_folder(library))
        close_index(library);
    bool done = false;
    for (Remedy remedy = OPEN_FILE; !done && remedy != GIVE_UP;) {
        if (library->index || open_index(library, remedy, problem)) {
            if (!note_changes(library, problem))
                break;
            done = work_and_use(library, patience, use, context, problem);
        }
        if (!done) {
            remedy = next_remedy(remedy, library->index);
            close_index(library);
        }
    }
    pthread_mutex_unlock(&library->using);
    return done;
}

static void note_backlog(Database *index, int64_t backlog, void *left) {
    (void)index;
    *(int64_t *)left = backlog;
}

static void *catch_up(void *argument) {
    Library *library = argument;
    int64_t left = 1;
    while (left > 0 && !atomic_load(&library->closing) &&
           library_use_index(library, WAIT_BRIEFLY, note_backlog, &left, NULL))
        clock_sleep_us(COURTESY_US);
    return NULL;
}

void library_warm(Library *library) {
    store_sweep(&library->store);
    library->has_warmer = thread_start(&library->warmer, catch_up, library);
}
