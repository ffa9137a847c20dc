/* Checked, all-or-nothing writing. Nothing appears under a file's name until it is complete.
 *
 * The first failure sticks and later writes do nothing, so writers read straight down and ask once,
 * at output_commit. Freeing an uncommitted output leaves no trace. */
#pragma once

#include "base/problem.h"

#include <stddef.h>

typedef struct Output Output;

/* `path` may be "-" for standard output. Missing folders are made. */
Output *output_open(const char *path, Problem *problem);

/* Takes an open descriptor, such as a pipe's, and closes it at the end. What is written cannot be
 * taken back. `name` is for messages. */
Output *output_on_descriptor(int descriptor, const char *name);

/* Each returns false once anything has failed. */
bool output_write(Output *output, const void *bytes, size_t size);
bool output_text(Output *output, const char *text);
bool output_printf(Output *output, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Passes on what has been written so far, for a reader who is watching standard output. */
bool output_flush(Output *output);

bool output_commit(Output *output, Problem *problem);
void output_free(Output *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Output, output_free)
