/* Turns scenes into files. The same pages and options always give the same bytes. */
#pragma once

#include "base/output.h"
#include "press/scene/pages.h"

#define MM_PER_INCH 25.4

typedef enum { FORMAT_PNG, FORMAT_SVG, FORMAT_PDF, FORMAT_JPEG, FORMAT_WEBP } Format;

/* Anything larger is refused as a usage problem. */
enum {
    RENDER_MAX_SIDE_PX = 32000,
    RENDER_MAX_WEBP_SIDE_PX = 4000, /* its frames are held whole */
    RENDER_MAX_SIDE_MM = 5000,      /* PDF readers stop at 200 inches */
    RENDER_MAX_COPIES = 1000,
    RENDER_MAX_PAGES = 10000 /* copies included */
};

typedef struct {
    Format format;
    double dpi;           /* for pixels */
    bool transparent;     /* not PDF or JPEG: no white sheet behind the scene */
    bool sized_in_pixels; /* SVG: as large on screen as the PNG would be */
    bool press;           /* PDF: CMYK, with bleed and crop marks */
    bool is_thumbnail;    /* WebP: fewer bytes matter more than detail or time */
    int copies;           /* PDF */
    int jobs;             /* threads that draw pixels */
} RenderOptions;

RenderOptions render_defaults(Format format);

/* Writes every page of a PDF, or every frame of a WebP; the others take one page. The caller
 * commits the output. `warnings`, which may be NULL, hears of missing glyphs and fonts. */
bool render_pages(const Pages *pages, const RenderOptions *options, Output *output,
                  GArray *warnings, Problem *problem);

/* One PDF from many documents, each written as it comes so that it can then be freed. (With more
 * than one copy they are all kept, and repeated in order at the end.) */
typedef struct PdfWriter PdfWriter;

/* `output` must outlive the writer. The caller commits it after pdf_writer_finish. */
PdfWriter *pdf_writer_new(const char *title, const RenderOptions *options, Output *output);
bool pdf_writer_add(PdfWriter *writer, const Pages *pages, GArray *warnings, Problem *problem);
bool pdf_writer_finish(PdfWriter *writer, Problem *problem);
void pdf_writer_free(PdfWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfWriter, pdf_writer_free)
