/* Private to render/: one scene as one sheet for a print shop, with bleed and crop marks. */
#pragma once

#include "press/render/fonts.h"
#include "press/scene/scene.h"

#include <hpdf.h>

/* What the pages of one document share. */
typedef struct {
    HPDF_Doc document;
    Fonts *fonts;
    GHashTable *glyph_forms; /* from a glyph's outline to its object's number */
    GHashTable *states;      /* from a graphics state's entries to its object's number */
} Press;

/* `model`, unless it is NULL, is an earlier page of the same scene, whose drawing is then shared.
 */
HPDF_Page press_add_page(Press *press, const Scene *scene, HPDF_Page model);
