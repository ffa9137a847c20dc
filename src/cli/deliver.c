#include "cli/deliver.h"

#include "press/render/render.h"

#include <string.h>

Receipt receipt_new(void) {
    return (Receipt){g_ptr_array_new_with_free_func(g_free), problem_list_new()};
}

void receipt_clear(Receipt *receipt) {
    g_clear_pointer(&receipt->paths, g_ptr_array_unref);
    g_clear_pointer(&receipt->warnings, g_array_unref);
}

void receipt_show(const Receipt *receipt, Console *console) {
    console_warnings(console, receipt->warnings);
    for (guint i = 0; i < receipt->paths->len; i++) {
        console_wrote(console, receipt->paths->pdata[i]);
    }
}

static RenderOptions render_options(const Run *run, int jobs) {
    static const Format FORMATS[FILE_TYPES] = {
        [FILE_PDF] = FORMAT_PDF, [FILE_PNG] = FORMAT_PNG, [FILE_SVG] = FORMAT_SVG};
    RenderOptions render = render_defaults(FORMATS[run->destination->type]);
    render.dpi = run->options->dpi;
    render.transparent = run->options->transparent;
    render.press = run->options->press;
    render.copies = run->options->copies;
    render.jobs = jobs;
    return render;
}

static bool write_file(const Run *run, const char *name, const char *part, const Pages *pages,
                       int jobs, Receipt *receipt, Problem *problem) {
    g_autofree char *path = destination_path(run->destination, name, part, problem);
    g_autoptr(Output) output = path ? destination_open(run->destination, path, problem) : NULL;
    const RenderOptions render = render_options(run, jobs);
    if (!output || !render_pages(pages, &render, output, receipt->warnings, problem) ||
        !output_commit(output, problem)) {
        return false;
    }
    if (run->destination->place != TO_STANDARD_OUTPUT) {
        g_ptr_array_add(receipt->paths, g_steal_pointer(&path));
    }
    return true;
}

/* Numbers are padded to one width, so that the files sort in order. */
static char *page_part(const char *part, guint page, guint page_count) {
    g_autofree char *last = g_strdup_printf("%u", page_count);
    return g_strdup_printf("%s%s%0*u", part ? part : "", part ? "-" : "", (int)strlen(last), page);
}

bool deliver_quietly(const Run *run, const char *name, const char *part, const Pages *pages,
                     int jobs, Receipt *receipt, Problem *problem) {
    const guint page_count = pages->scenes->len;
    if (run->destination->type == FILE_PDF || page_count == 1) {
        return write_file(run, name, part, pages, jobs, receipt, problem);
    }
    for (guint i = 0; i < page_count; i++) {
        g_autoptr(Pages) page = pages_new(pages->title);
        g_autofree char *numbered = page_part(part, i + 1, page_count);
        pages_add(page, pages->scenes->pdata[i]);
        if (!write_file(run, name, numbered, page, jobs, receipt, problem)) {
            return false;
        }
    }
    return true;
}

bool deliver_part(const Run *run, const char *name, const char *part, const Pages *pages,
                  Problem *problem) {
    g_auto(Receipt) receipt = receipt_new();
    g_autofree char *safe = safe_file_name(name);
    const bool done =
        deliver_quietly(run, safe, part, pages, run->options->jobs, &receipt, problem);
    receipt_show(&receipt, run->console);
    return done;
}

bool deliver_pages(const Run *run, const char *name, const Pages *pages, Problem *problem) {
    return deliver_part(run, name, NULL, pages, problem);
}

struct Volume {
    const Run *run;
    Output *output;
    PdfWriter *writer;
};

Volume *volume_open(const Run *run, const char *title, Problem *problem) {
    Output *output = destination_open(run->destination, run->destination->path, problem);
    if (!output) {
        return NULL;
    }
    const RenderOptions render = render_options(run, 1);
    Volume *volume = g_new(Volume, 1);
    *volume = (Volume){run, output, pdf_writer_new(title, &render, output)};
    return volume;
}

bool volume_add(Volume *volume, const Pages *pages, Problem *problem) {
    g_autoptr(GArray) warnings = problem_list_new();
    const bool added = pdf_writer_add(volume->writer, pages, warnings, problem);
    console_warnings(volume->run->console, warnings);
    /* Committing is how a failed output gives its reason; there is no point in drawing more. */
    return added && (output_flush(volume->output) || output_commit(volume->output, problem));
}

bool volume_finish(Volume *volume, Problem *problem) {
    if (!pdf_writer_finish(volume->writer, problem) || !output_commit(volume->output, problem)) {
        return false;
    }
    if (volume->run->destination->place != TO_STANDARD_OUTPUT) {
        console_wrote(volume->run->console, volume->run->destination->path);
    }
    return true;
}

void volume_free(Volume *volume) {
    pdf_writer_free(volume->writer);
    output_free(volume->output);
    g_free(volume);
}
