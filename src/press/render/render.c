#include "press/render/formats.h"

#include <math.h>

static const struct {
    const char *name;
    int most_px;
    bool (*write)(const Pages *, const RenderOptions *, Output *, Problem *);
} PIXEL_FORMATS[] = {[FORMAT_PNG] = {"PNG", RENDER_MAX_SIDE_PX, render_png},
                     [FORMAT_JPEG] = {"JPEG", RENDER_MAX_SIDE_PX, render_jpeg},
                     [FORMAT_WEBP] = {"WebP", RENDER_MAX_WEBP_SIDE_PX, render_webp}};

RenderOptions render_defaults(Format format) {
    return (RenderOptions){.format = format, .dpi = 300, .copies = 1, .jobs = 1};
}

static bool check_size(const Scene *scene, const RenderOptions *options, Problem *problem) {
    double width_mm = scene_width_mm(scene), height_mm = scene_height_mm(scene);
    if (!(width_mm > 0 && height_mm > 0 && options->dpi > 0)) {
        return problem_set(problem, PROBLEM_USAGE, "the size and the dpi must be more than zero");
    }
    double side_mm = fmax(width_mm, height_mm);
    double side_px = round(side_mm / MM_PER_INCH * options->dpi);
    const char *name = PIXEL_FORMATS[options->format].name;
    if (name && side_px > PIXEL_FORMATS[options->format].most_px) {
        return problem_set(problem, PROBLEM_USAGE,
                           "a %s may be at most %d pixels each way, and this one would be %.0f; "
                           "choose a smaller ⟦size⟧ or ⟦dpi⟧, or a PDF",
                           name, PIXEL_FORMATS[options->format].most_px, side_px);
    }
    if (!name && side_mm > RENDER_MAX_SIDE_MM) {
        return problem_set(problem, PROBLEM_USAGE,
                           "a page may be at most %d mm each way, and this one would be %.0f mm",
                           RENDER_MAX_SIDE_MM, ceil(side_mm));
    }
    return true;
}

static void pass_on_warning(void *context, const Op *op, Transform to_page G_GNUC_UNUSED) {
    GArray *warnings = context;
    if (op->kind != OP_WARNING) {
        return;
    }
    for (guint i = 0; i < warnings->len; i++) {
        if (g_strcmp0(g_array_index(warnings, Problem, i).message, op->note.text) == 0) {
            return;
        }
    }
    problem_set(problem_list_add(warnings), op->note.code, "%s", op->note.text);
}

static bool check_pages(const Pages *pages, const RenderOptions *options, GArray *warnings,
                        Problem *problem) {
    for (guint i = 0; i < pages->scenes->len; i++) {
        const Scene *scene = pages->scenes->pdata[i];
        if (!check_size(scene, options, problem)) {
            return false;
        }
        if (warnings) {
            scene_replay(scene, TRANSFORM_NONE,
                         &(Visitor){.visit = pass_on_warning, .context = warnings});
        }
    }
    return true;
}

struct PdfWriter {
    RenderOptions options;
    const PdfKind *kind;
    void *file;
    gint64 page_count; /* of one copy */
    GPtrArray *kept;   /* of Pages, for the later copies */
};

PdfWriter *pdf_writer_new(const char *title, const RenderOptions *options, Output *output) {
    const PdfKind *kind = options->press ? &PDF_FOR_PRESS : &PDF_ORDINARY;
    PdfWriter *writer = g_new(PdfWriter, 1);
    *writer = (PdfWriter){*options, kind, kind->open(title, output), 0,
                          g_ptr_array_new_with_free_func((GDestroyNotify)pages_free)};
    return writer;
}

static bool check_count(gint64 page_count, int copies, Problem *problem) {
    if (copies < 1 || copies > RENDER_MAX_COPIES) {
        return problem_set(problem, PROBLEM_USAGE, "⟦copies⟧ must be from 1 to %d",
                           RENDER_MAX_COPIES);
    }
    return page_count * copies <= RENDER_MAX_PAGES ||
           problem_set(problem, PROBLEM_USAGE, "a PDF may have at most %d pages, copies included",
                       RENDER_MAX_PAGES);
}

bool pdf_writer_add(PdfWriter *writer, const Pages *pages, GArray *warnings, Problem *problem) {
    if (!check_count(writer->page_count + pages->scenes->len, writer->options.copies, problem) ||
        !check_pages(pages, &writer->options, warnings, problem)) {
        return false;
    }
    writer->page_count += pages->scenes->len;
    writer->kind->add(writer->file, pages, false);
    if (writer->options.copies > 1) {
        Pages *kept = pages_new(NULL);
        pages_append(kept, pages);
        g_ptr_array_add(writer->kept, kept);
    }
    return true;
}

bool pdf_writer_finish(PdfWriter *writer, Problem *problem) {
    if (writer->page_count == 0) {
        return problem_set(problem, PROBLEM_USAGE, "there are no pages to write");
    }
    for (int copy = 1; copy < writer->options.copies; copy++) {
        for (guint i = 0; i < writer->kept->len; i++) {
            writer->kind->add(writer->file, writer->kept->pdata[i], true);
        }
    }
    return writer->kind->finish(writer->file, problem);
}

void pdf_writer_free(PdfWriter *writer) {
    if (writer) {
        writer->kind->free(writer->file);
        g_ptr_array_unref(writer->kept);
        g_free(writer);
    }
}

bool render_pages(const Pages *pages, const RenderOptions *options, Output *output,
                  GArray *warnings, Problem *problem) {
    if (options->format == FORMAT_PDF) {
        g_autoptr(PdfWriter) writer = pdf_writer_new(pages->title, options, output);
        return pdf_writer_add(writer, pages, warnings, problem) &&
               pdf_writer_finish(writer, problem);
    }
    if (pages->scenes->len != 1 && !(options->format == FORMAT_WEBP && pages->holds_ms)) {
        return problem_set(problem, PROBLEM_USAGE,
                           "a picture holds one page, and there are %u; write a PDF instead",
                           pages->scenes->len);
    }
    if (!check_pages(pages, options, warnings, problem)) {
        return false;
    }
    if (options->format != FORMAT_SVG) {
        return PIXEL_FORMATS[options->format].write(pages, options, output, problem);
    }
    render_svg(pages, options, output);
    return true;
}
