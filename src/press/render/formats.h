/* Private to render/: one writer for each file format. Sizes and counts are already checked. */
#pragma once

#include "press/render/render.h"
#include "press/scene/replay.h"

#define POINTS_PER_MM (72 / MM_PER_INCH)
#define RENDER_CREATOR "Leadlight " LEADLIGHT_VERSION

bool render_png(const Pages *pages, const RenderOptions *options, Output *output, Problem *problem);
bool render_jpeg(const Pages *pages, const RenderOptions *options, Output *output,
                 Problem *problem);
bool render_webp(const Pages *pages, const RenderOptions *options, Output *output,
                 Problem *problem);
void render_svg(const Pages *pages, const RenderOptions *options, Output *output);

/* A way of writing a PDF, some pages at a time. */
typedef struct {
    void *(*open)(const char *title, Output *output);
    /* A copy repeats pages that were added before, and gets no bookmarks. Its scenes last as long
     * as the file. */
    void (*add)(void *file, const Pages *pages, bool is_copy);
    bool (*finish)(void *file, Problem *problem);
    void (*free)(void *file);
} PdfKind;

extern const PdfKind PDF_ORDINARY;
extern const PdfKind PDF_FOR_PRESS;

/* SOURCE_DATE_EPOCH, or a fixed date when that is not set. The caller frees it. */
GDateTime *render_date(void);

/* Whether a link leaves the document. */
bool render_is_web_address(const char *link);
