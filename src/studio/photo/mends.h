/* The corrections that a page sends with a photo, as docs/studio-api.md gives them. */
#pragma once

#include "scan/photo.h"

/* An array of Mend that owns their points. NULL when the JSON is wrong or past a limit. */
GArray *mends_read(const GString *text, Problem *problem);
