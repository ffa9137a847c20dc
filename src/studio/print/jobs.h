/* The work of printing, each done in a worker. Each reads an Order and sends back a Docket. */
#pragma once

#include "studio/print/docket.h"

/* What the command would write, with its `name`: one file, or a zip of several. */
extern const JobKind DOCUMENT_JOB;

/* One page as a picture, with `page`, `pages`, `width_mm` and `height_mm`; or the start of a text.
 * `more` says that the work was stopped before its end. */
extern const JobKind PREVIEW_JOB;

/* The `text` of the order's `file`, however it was saved. */
extern const JobKind TEXT_JOB;

/* The `pupils` in the order's `roster`, with its `columns` and the rows `passed_over`. */
extern const JobKind ROSTER_JOB;

/* A picture of the first game that goes wrong, or else the last, and a keypad for its next move. */
extern const JobKind POSITION_JOB;
