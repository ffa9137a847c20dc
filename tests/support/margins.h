/* A quick check of a document's margins, from its display list and with no file. */
#pragma once

#include "press/scene/pages.h"
#include "support/test.h"

/* A box that holds everything drawn. It may be generous round curves, and its width is negative
 * when nothing is drawn. */
Rect scene_ink_bounds(const Scene *scene);

/* Takes ownership of the pages, and fails if there are none or any ink is in a safe margin. */
void assert_within_margins(Pages *pages);
