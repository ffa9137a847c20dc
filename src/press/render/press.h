/* Private to render/: the parts of a print shop's PDF. Lengths are points on the sheet. */
#pragma once

#include "press/render/fonts.h"
#include "press/render/inks.h"
#include "press/scene/replay.h"

#include <hpdf.h>

/* ---- press_page.c: one scene as one sheet, with bleed and crop marks ---- */

/* What the pages of one document share. */
typedef struct {
    HPDF_Doc document;
    Fonts *fonts;
    GHashTable *glyph_forms; /* from a glyph's outline to its object's number */
    GHashTable *states;      /* from a graphics state's entries to its object's number */
    GHashTable *bitmaps;     /* from a digest to its object's number */
} Press;

/* `model`, unless it is NULL, is an earlier page of the same scene, whose drawing is then shared.
 */
HPDF_Page press_add_page(Press *press, const Scene *scene, HPDF_Page model);

/* ---- press_objects.c: the objects that libharu has no calls for ---- */

/* Each appends numbers and then the operator, such as "1 0 m". */
void press_operator(GString *content, const double *numbers, int count, const char *name);
void press_path(GString *content, const Path *path, Transform to_sheet);

/* Each adds an object to the document and returns its number. `entries` is the text between a
 * dictionary's brackets. */
unsigned press_add_dictionary(HPDF_Doc document, const char *entries);
unsigned press_add_stream(HPDF_Doc document, const char *entries, const void *bytes, gsize size);
unsigned press_add_form(HPDF_Doc document, Rect bounds, const char *entries, const char *content);

/* A gradient's colours, without its alpha, as a pattern. */
unsigned press_add_pattern(HPDF_Doc document, const Paint *gradient);

void press_set_box(HPDF_Page page, const char *name, Rect box);

/* Gives a page its drawing, the entries of its resources, and CMYK to blend in. */
void press_fill_page(HPDF_Doc document, HPDF_Page page, const GString *content,
                     const char *resources);

/* Shares those of a page that has been filled. */
void press_repeat_page(HPDF_Page page, HPDF_Page model);

/* ---- press_bitmap.c ---- */

/* Adds it in four inks, with its alpha as a mask, and returns its object's number. */
unsigned press_add_bitmap(HPDF_Doc document, const Bitmap *bitmap);

/* ---- press_fade.c ---- */

/* Adds a graphics state that gives what is painted within `bounds` the gradient's alpha, and
 * returns its object's number. */
unsigned press_add_fade(HPDF_Doc document, const Paint *gradient, Rect bounds);

/* ---- press_text.c: the grey that coloured text takes, since text has one plate ---- */

/* The opaque fills of a page so far, which text may be set on. They point into its scene. */
GArray *press_grounds_new(void);
void press_grounds_note(GArray *grounds, const Op *op, Transform to_sheet);

/* Small type in a tint would break up into dots, so this is solid black, or bare paper where the
 * text is paler than its ground. */
Colour press_text_grey(const GArray *grounds, const Op *text, Transform to_sheet);
