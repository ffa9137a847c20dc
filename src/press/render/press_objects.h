/* Private to render/: the objects of a press PDF that libharu has no calls for.
 *
 * They are written as PDF text inside libharu's own dictionaries and streams. That also avoids its
 * limits of 4,095 keys to a dictionary and 28 nested states. Lengths are points on the sheet. */
#pragma once

#include "press/render/inks.h"
#include "press/scene/transform.h"

#include <hpdf.h>

/* Each appends numbers and then the operator, such as "1 0 m". */
void press_operator(GString *content, const double *numbers, int count, const char *name);
void press_path(GString *content, const Path *path, Transform to_sheet);

/* Each adds an object to the document and returns its number. `entries` is the text between a
 * dictionary's brackets. */
unsigned press_add_dictionary(HPDF_Doc document, const char *entries);
unsigned press_add_form(HPDF_Doc document, Rect bounds, const char *entries, const char *content);

/* A gradient's colours, without its alpha, as a pattern. */
unsigned press_add_pattern(HPDF_Doc document, const Paint *gradient);

void press_set_box(HPDF_Page page, const char *name, Rect box);

/* Gives a page its drawing, the entries of its resources, and CMYK to blend in. */
void press_fill_page(HPDF_Doc document, HPDF_Page page, const GString *content,
                     const char *resources);

/* Shares those of a page that has been filled. */
void press_repeat_page(HPDF_Page page, HPDF_Page model);
