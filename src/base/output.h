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

/* Whether the path is a device, a pipe or an open descriptor such as /dev/stdout. These are written
 * in place. */
bool output_is_stream(const char *path);

/* Takes an open descriptor, such as a pipe's, and closes it at the end. What is written cannot be
 * taken back. `name` is for messages. */
Output *output_on_descriptor(int descriptor, const char *name);

/* Appends to `memory`, which must outlive the output. It cannot fail. */
Output *output_to_memory(GString *memory);

/* Each returns false once anything has failed. */
bool output_write(Output *output, const void *bytes, size_t size);
bool output_text(Output *output, const char *text);
bool output_printf(Output *output, const char *format, ...) G_GNUC_PRINTF(2, 3);

bool output_has_failed(const Output *output);

/* Passes on what has been written so far, for a reader who is watching standard output. */
bool output_flush(Output *output);

bool output_commit(Output *output, Problem *problem);
void output_free(Output *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Output, output_free)

/* Files that change together: none takes its name until all are on the disk. Unref it to finish. */
typedef GPtrArray OutputSet;
OutputSet *output_set_new(void);

/* Takes ownership of an output that has had its last write, whatever the result. */
bool output_set_add(OutputSet *set, Output *output, Problem *problem);
bool output_set_commit(OutputSet *set, Problem *problem);
