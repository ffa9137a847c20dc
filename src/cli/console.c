#include "cli/console.h"

#include "base/words.h"
#include "cli/command_line.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { PROGRESS_DELAY_US = 500000, PROGRESS_INTERVAL_US = 100000, BAR_CELLS = 20 };
enum { FILES_THAT_HIDE_AN_ERROR = 10 };

static const char RED[] = "\033[31m";
static const char YELLOW[] = "\033[33m";
static const char PLAIN[] = "\033[0m";

struct Console {
    GMutex lock;
    Status status;
    bool quiet, strict, on_terminal, coloured;
    GHashTable *said; /* the warnings that are not repeated */
    gint64 started_us, next_progress_us;
    int progress_width; /* of the line now showing */
    gint error_count, files_since_error;
};

Console *console_new(bool quiet, bool strict) {
    const char *no_colour = g_getenv("NO_COLOR");
    const bool on_terminal = isatty(STDERR_FILENO);
    Console *console = g_new(Console, 1);
    *console = (Console){.quiet = quiet,
                         .strict = strict,
                         .on_terminal = on_terminal,
                         .coloured = on_terminal && !(no_colour && no_colour[0]) &&
                                     g_strcmp0(g_getenv("TERM"), "dumb") != 0,
                         .said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .started_us = g_get_monotonic_time()};
    console->next_progress_us = console->started_us + PROGRESS_DELAY_US;
    g_mutex_init(&console->lock);
    return console;
}

/* Spaces do the rubbing out, so that progress needs no escape codes. */
static void rub_out_progress(Console *console) {
    if (console->progress_width > 0) {
        (void)fprintf(stderr, "\r%*s\r", console->progress_width, "");
        console->progress_width = 0;
    }
}

void console_clear_progress(Console *console) {
    g_mutex_lock(&console->lock);
    rub_out_progress(console);
    g_mutex_unlock(&console->lock);
}

void console_free(Console *console) {
    rub_out_progress(console);
    g_hash_table_unref(console->said);
    g_mutex_clear(&console->lock);
    g_free(console);
}

static Status status_of(ProblemCode code) {
    switch (code) {
    case PROBLEM_USAGE:
        return STATUS_USAGE;
    case PROBLEM_IO:
        return STATUS_IO;
    case PROBLEM_TIME_LIMIT:
        return STATUS_TIME_LIMIT;
    default:
        return STATUS_BAD_INPUT;
    }
}

static void raise_status(Console *console, Status status) {
    g_mutex_lock(&console->lock);
    console->status = MAX(console->status, status);
    g_mutex_unlock(&console->lock);
}

static void show_problem(Console *console, const Problem *problem, const char *label,
                         const char *colour) {
    g_autofree char *message = problem->message ? with_flags(problem->message) : NULL;
    Problem shown = *problem;
    shown.message = message;
    g_autofree char *text = problem_describe(&shown, label);
    const int heading = (int)strcspn(text, "\n");
    g_mutex_lock(&console->lock);
    rub_out_progress(console);
    (void)fprintf(stderr, "%s%s%.*s%s%s\n", console->coloured ? colour : "",
                  problem->file ? "" : "leadlight: ", heading, text, console->coloured ? PLAIN : "",
                  text + heading);
    g_mutex_unlock(&console->lock);
}

void console_error(Console *console, const Problem *problem) {
    show_problem(console, problem, NULL, RED);
    raise_status(console, status_of(problem->code));
    g_atomic_int_inc(&console->error_count);
    g_atomic_int_set(&console->files_since_error, 0);
}

void console_recall_errors(Console *console) {
    const int count = g_atomic_int_get(&console->error_count);
    if (count > 0 && g_atomic_int_get(&console->files_since_error) >= FILES_THAT_HIDE_AN_ERROR) {
        g_auto(Problem) reminder = {0};
        problem_set(&reminder, PROBLEM_USAGE, "%d %s reported above; --quiet shows errors alone",
                    count, words_plural(count, "error was", "errors were"));
        show_problem(console, &reminder, NULL, RED);
    }
}

static bool is_news(Console *console, const Problem *warning) {
    if (warning->code != PROBLEM_MISSING_FONT && warning->code != PROBLEM_MISSING_GLYPH) {
        return true;
    }
    g_mutex_lock(&console->lock);
    const bool is_new = g_hash_table_add(console->said, g_strdup(warning->message));
    g_mutex_unlock(&console->lock);
    return is_new;
}

void console_warning(Console *console, const Problem *warning) {
    if (warning->code == PROBLEM_NOTICE) {
        if (!console->quiet) {
            show_problem(console, warning, "note", PLAIN);
        }
        return;
    }
    if (is_news(console, warning)) {
        show_problem(console, warning, "warning", YELLOW);
    }
    raise_status(console, console->strict ? STATUS_BAD_INPUT : STATUS_DONE);
}

void console_wrote(Console *console, const char *path) {
    if (console->quiet) {
        return;
    }
    g_autofree char *name = words_printable(path);
    g_atomic_int_inc(&console->files_since_error);
    g_mutex_lock(&console->lock);
    rub_out_progress(console);
    (void)fprintf(stderr, "wrote %s\n", name);
    g_mutex_unlock(&console->lock);
}

static char *progress_line(int games_done, double share, double elapsed_s) {
    if (share <= 0) {
        return g_strdup_printf("%d games", games_done);
    }
    g_autofree char *bar = g_strnfill((gsize)(share * BAR_CELLS), '#');
    const long left_s = (long)(elapsed_s * (1 - share) / share) + 1;
    return g_strdup_printf("[%-*s] %d games, %ld:%02ld left", BAR_CELLS, bar, games_done,
                           left_s / 60, left_s % 60);
}

void console_progress(Console *console, int games_done, double share) {
    if (console->quiet || !console->on_terminal) {
        return;
    }
    const gint64 now_us = g_get_monotonic_time();
    g_mutex_lock(&console->lock);
    if (now_us >= console->next_progress_us) {
        const double elapsed_s = (double)(now_us - console->started_us) / G_USEC_PER_SEC;
        g_autofree char *line = progress_line(games_done, MIN(share, 1), elapsed_s);
        console->progress_width = MAX(console->progress_width, (int)strlen(line));
        (void)fprintf(stderr, "\r%-*s", console->progress_width, line);
        console->next_progress_us = now_us + PROGRESS_INTERVAL_US;
    }
    g_mutex_unlock(&console->lock);
}

Status console_status(Console *console) {
    g_mutex_lock(&console->lock);
    const Status status = console->status;
    g_mutex_unlock(&console->lock);
    return status;
}
