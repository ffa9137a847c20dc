/* A school's or club's name and badge, for the head of a page. */
#pragma once

#include "press/typeset/flow.h"

/* Either may be NULL. For black ink the badge is already grey. */
typedef struct {
    const char *school;
    Bitmap *logo;
} Letterhead;

/* The badge and then the name, `height_mm` high and as wide as they need, up to `most_width_mm`.
 * NULL when there is neither. The caller unrefs it. */
Scene *letterhead_scene(Letterhead letterhead, double most_width_mm, double height_mm);

/* At the left of the column, over a rule. Adds nothing when there is neither. */
void flow_letterhead(Flow *flow, Letterhead letterhead);
