/* Reading a photo for the page. */
#pragma once

#include "studio/worker.h"

/* Reads an Order with the photo as its `record`, perhaps `mends` and `picture`, and any of `scan`'s
 * fields. Its docket has the `games` that web/photo/types.js describes. With `picture` it has the
 * `size` and a JPEG of the pixels that were read, even when they show no game. */
extern const JobKind TRACING_JOB;
