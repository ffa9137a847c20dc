/* Standard error: problems, the names of files and progress, and the exit status they add up to.
 * Any thread may call these. */
#pragma once

#include "base/problem.h"

/* When several apply, the highest is the one returned. */
typedef enum {
    STATUS_DONE,
    STATUS_BAD_INPUT,
    STATUS_USAGE,
    STATUS_IO,
    STATUS_TIME_LIMIT,
} Status;

typedef struct Console Console;

Console *console_new(bool quiet, bool strict);
void console_free(Console *console);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Console, console_free)

void console_error(Console *console, const Problem *problem);

/* One about fonts is shown only the first time. */
void console_warning(Console *console, const Problem *warning);

/* Says that a file has been written. */
void console_wrote(Console *console, const char *path);

/* On a terminal, once the work has gone on for a moment. `share` is the part of the work that is
 * done, or negative when unknown. */
void console_progress(Console *console, int games_done, double share);

/* Rubs out the progress line, before something else is printed to the same terminal. */
void console_clear_progress(Console *console);

/* Ends the run with a reminder of errors that a long list of files has pushed out of sight. */
void console_recall_errors(Console *console);

Status console_status(Console *console);
