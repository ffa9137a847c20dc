/* Private to render/: the grey that coloured text takes on a press, where text has one plate. */
#pragma once

#include "press/scene/replay.h"

/* The opaque fills of a page so far, which text may be set on. They point into its scene. */
GArray *press_grounds_new(void);
void press_grounds_note(GArray *grounds, const Op *op, Transform to_sheet);

/* Small type in a tint would break up into dots, so this is solid black, or bare paper where the
 * text is paler than its ground. */
Colour press_text_grey(const GArray *grounds, const Op *text, Transform to_sheet);
