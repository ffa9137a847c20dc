/* Private to render/: a PDF's language, and what a screen reader says for each figure.
 *
 * Cairo tags a figure but cannot describe it. So the file gets an incremental update (ISO 32000-1,
 * 7.5.6), which repeats each figure's structure element with an /Alt entry, and the catalogue
 * with /Lang. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GString *bytes;
    gsize object_start;
} PdfEnding;

/* Adds the next bytes that Cairo writes, and forgets each object that will not be updated. */
void alt_text_keep(PdfEnding *ending, const char *bytes, gsize size);

/* `ending` is what was kept of the last part of a PDF that is `file_size` bytes long, from before
 * its structure tree. `descriptions` has a string, perhaps empty, for each Figure tag in order.
 *
 * Returns the bytes to append. There are none if the tree is not as expected, and the file is then
 * sound without them. */
GString *alt_text_update(const GString *ending, gsize file_size, const GPtrArray *descriptions);
