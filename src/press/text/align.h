/* Private to text/: setting a line within its measure. Pango's own way rounds to whole pixels, and
 * leaves a justified line short when the style changes just after its last space. */
#pragma once

#include "press/text/text.h"

#include <pango/pango.h>

/* How much of a line lies to the left of the point that it is aligned on. */
static inline double share_to_the_left(Align align) {
    return align == ALIGN_CENTRE ? 0.5 : align == ALIGN_RIGHT;
}

/* Returns where the line starts, in Pango's units. A line that was `wrapped` loses the spaces at
 * its end, and if it is justified its other spaces grow to fill the layout's width. */
int align_line(PangoLayoutLine *line, bool wrapped, Align align);
