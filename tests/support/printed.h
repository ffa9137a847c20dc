/* Judging the files in a scratch folder with outside tools: poppler, qpdf, librsvg and libpng.
 * Any trouble fails the test. Pages count from 1, and lengths are millimetres from the top left. */
#pragma once

#include "press/render/render.h"
#include "support/scratch.h"

/* Renders pages to a file, in the format that its name ends with. `options` may be NULL. */
void printed_write(Scratch *scratch, const char *name, const Pages *pages,
                   const RenderOptions *options);
void printed_write_scene(Scratch *scratch, const char *name, Scene *scene,
                         const RenderOptions *options);

/* Fails unless qpdf and poppler find no fault, every font is embedded and there is no bitmap. */
void assert_sound_pdf(Scratch *scratch, const char *name);

int pdf_page_count(Scratch *scratch, const char *name);
Vec pdf_page_size_mm(Scratch *scratch, const char *name, int page);

/* The text of one page, or of all when `page` is 0, with single spaces between the words.
 * The caller frees it. */
char *pdf_text(Scratch *scratch, const char *name, int page);

/* The size in points of the smallest type, as it prints. The file must have some. `page` is set to
 * where that is. */
double pdf_least_type_pt(Scratch *scratch, const char *name, int *page);

/* No PDF of a kit has type under 7 pt. */
void assert_folder_is_legible(Scratch *scratch, const char *folder);

typedef struct {
    int width, height;
    double pixels_per_mm;
    guint8 *rgba;
} Pixels;

/* A page of a PDF or an SVG drawn at `dpi`, or a PNG as it is. */
Pixels *pixels_read(Scratch *scratch, const char *name, int page, double dpi);
void pixels_free(Pixels *pixels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pixels, pixels_free)

Colour pixels_colour(const Pixels *pixels, int x, int y);
Colour pixels_colour_at(const Pixels *pixels, Vec at_mm);

/* The box around everything that is not white or clear. Its width is negative on a blank page. */
Rect pixels_ink_mm(const Pixels *pixels);

/* How near ink comes to any edge. It is accurate to a pixel. */
double pixels_margin_mm(const Pixels *pixels);

/* Whether every pixel is black, white or grey. */
bool pixels_are_grey(const Pixels *pixels);

/* The largest difference between two colours' red, green, blue or alpha. */
double colour_difference(Colour first, Colour second);
