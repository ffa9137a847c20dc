/* Private to render/: what a screen reader says for each figure of a PDF.
 *
 * Cairo tags a figure but cannot describe it. So the file gets an incremental update (ISO 32000-1,
 * 7.5.6), which repeats each figure's structure element with an /Alt entry. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* `ending` is the last part of a PDF that is `file_size` bytes long, from before its structure
 * tree. `descriptions` has a string, perhaps empty, for each Figure tag in order.
 *
 * Returns the bytes to append. There are none if the tree is not as expected, as when a newer Cairo
 * has compressed it, and the file is then sound without them. */
GString *alt_text_update(const GString *ending, gsize file_size, const GPtrArray *descriptions);
