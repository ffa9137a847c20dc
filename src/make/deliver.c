#include "make/deliver.h"

#include <string.h>

void run_progress(const Run *run, int games_done, double share) {
    if (run->sink->progress) {
        run->sink->progress(run->sink, games_done, share);
    }
}

void run_warn(const Run *run, const GArray *warnings) {
    for (guint i = 0; warnings && i < warnings->len; i++) {
        run->sink->warning(run->sink, &g_array_index(warnings, Problem, i));
    }
}

void run_tell_of_sources(const Run *run) {
    const GArray *fields = run->request->fields;
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = &g_array_index(fields, Field, i);
        Source *const *source = (const void *)((const char *)run->request + field->offset);
        if (field->type == FIELD_SOURCE && *source) {
            run_warn(run, (*source)->doubts);
        }
    }
}

Receipt receipt_new(void) {
    return (Receipt){g_ptr_array_new_with_free_func(g_free), problem_list_new(), {0}};
}

void receipt_clear(Receipt *receipt) {
    g_ptr_array_unref(receipt->addresses);
    g_array_unref(receipt->warnings);
    problem_clear(&receipt->failure);
}

bool receipt_show(const Receipt *receipt, const Run *run, Problem *problem) {
    run_warn(run, receipt->warnings);
    for (guint i = 0; i < receipt->addresses->len; i++) {
        run->sink->wrote(run->sink, receipt->addresses->pdata[i]);
    }
    problem_copy(problem, &receipt->failure);
    return receipt->failure.code == PROBLEM_NONE;
}

static RenderOptions render_options(const Request *request, FileType type, int jobs) {
    static const Format FORMATS[FILE_TYPES] = {[FILE_PDF] = FORMAT_PDF,
                                               [FILE_PNG] = FORMAT_PNG,
                                               [FILE_SVG] = FORMAT_SVG,
                                               [FILE_JPEG] = FORMAT_JPEG,
                                               [FILE_WEBP] = FORMAT_WEBP};
    RenderOptions render = render_defaults(FORMATS[type]);
    render.dpi = request->dpi;
    render.transparent = request->transparent;
    render.sized_in_pixels = request_has(request, "size") && request->size_as_given.in_pixels &&
                             !request_has(request, "paper") && !request->tile;
    render.press = request->press;
    render.copies = request->copies;
    render.jobs = jobs;
    return render;
}

/* Files that are written but not yet in place. */
typedef struct {
    OutputSet *outputs;
    GPtrArray *addresses;
} Parcel;

static bool write_file(const Run *run, DocumentName name, const Pages *pages, int jobs,
                       Parcel *parcel, Receipt *receipt) {
    if (run->sink->take_pages) {
        run->sink->take_pages(run->sink, pages);
        return true;
    }
    Problem *problem = &receipt->failure;
    char *address = NULL;
    g_autoptr(Output) output = run->sink->open(run->sink, name, &address, problem);
    if (address) {
        g_ptr_array_add(parcel->addresses, address);
    }
    const RenderOptions render = render_options(run->request, name.type, jobs);
    return output && render_pages(pages, &render, output, receipt->warnings, problem) &&
           output_set_add(parcel->outputs, g_steal_pointer(&output), problem);
}

/* Numbers are padded to one width, so that the files sort in order. */
static char *page_part(const char *part, guint page, guint page_count) {
    g_autofree char *last = g_strdup_printf("%u", page_count);
    return g_strdup_printf("%s%s%0*u", part ? part : "", part ? "-" : "", (int)strlen(last), page);
}

static bool write_files(const Run *run, DocumentName name, const Pages *pages, int jobs,
                        Parcel *parcel, Receipt *receipt) {
    const guint page_count = pages->scenes->len;
    if (name.type == FILE_PDF || page_count == 1 || pages->holds_ms) {
        return write_file(run, name, pages, jobs, parcel, receipt);
    }
    for (guint i = 0; i < page_count; i++) {
        g_autoptr(Pages) page = pages_new(pages->title);
        g_autofree char *part = page_part(name.part, i + 1, page_count);
        pages_add(page, pages->scenes->pdata[i]);
        if (!write_file(run, (DocumentName){name.name, part, name.type}, page, jobs, parcel,
                        receipt)) {
            return false;
        }
    }
    return true;
}

static bool write_table(const Sink *sink, const char *document, const BlankTable *table,
                        Parcel *parcel, Problem *problem) {
    const DocumentName name = {document, table->part, FILE_CSV};
    g_autoptr(Source) old = sink->existing ? sink->existing(sink, name) : NULL;
    if (old && *old->text && table->is_filled_in(old)) {
        return problem_set(problem, PROBLEM_USAGE,
                           "%s has been filled in, so it was not replaced; give it as a record, or "
                           "choose another -o",
                           old->name);
    }
    char *address = NULL;
    g_autoptr(Output) output = sink->open(sink, name, &address, problem);
    if (address) {
        g_ptr_array_add(parcel->addresses, address);
    }
    if (output) {
        output_text(output, table->text);
    }
    return output && output_set_add(parcel->outputs, g_steal_pointer(&output), problem);
}

static bool write_set(const Run *run, DocumentName name, const DocumentPart *parts, int count,
                      const BlankTable *table, int jobs, Receipt *receipt) {
    g_autoptr(GPtrArray) outputs = output_set_new();
    g_autoptr(GPtrArray) addresses = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        name.part = parts[i].name;
        if (!write_files(run, name, parts[i].pages, jobs, &(Parcel){outputs, addresses}, receipt)) {
            return false;
        }
    }
    if ((table && !write_table(run->sink, name.name, table, &(Parcel){outputs, addresses},
                               &receipt->failure)) ||
        !output_set_commit(outputs, &receipt->failure)) {
        return false;
    }
    g_ptr_array_extend_and_steal(receipt->addresses, g_steal_pointer(&addresses));
    return true;
}

bool deliver_quietly(const Run *run, DocumentName name, const Pages *pages, int jobs,
                     Receipt *receipt) {
    return write_set(run, name, &(DocumentPart){name.part, pages}, 1, NULL, jobs, receipt);
}

bool deliver_parts(const Run *run, const char *name, const DocumentPart *parts, int count,
                   Problem *problem) {
    g_auto(Receipt) receipt = receipt_new();
    g_autofree char *safe = safe_file_name(name);
    write_set(run, (DocumentName){safe, NULL, run->request->type}, parts, count, NULL,
              run->request->jobs, &receipt);
    return receipt_show(&receipt, run, problem);
}

bool deliver_with_table(const Run *run, const char *name, const Pages *pages,
                        const BlankTable *table, Problem *problem) {
    g_auto(Receipt) receipt = receipt_new();
    write_set(run, (DocumentName){name, NULL, run->request->type}, &(DocumentPart){NULL, pages},
              pages != NULL, pages && run->sink->place == TO_STREAM ? NULL : table,
              run->request->jobs, &receipt);
    return receipt_show(&receipt, run, problem);
}

bool deliver_pages(const Run *run, const char *name, const char *part, const Pages *pages,
                   Problem *problem) {
    return deliver_parts(run, name, &(DocumentPart){part, pages}, 1, problem);
}

bool deliver_text(const Run *run, const char *name, const char *text, Problem *problem) {
    g_auto(Volume) volume = {.run = run};
    g_autofree char *safe = safe_file_name(name);
    return volume_add_text(&volume, safe, text, problem) && volume_finish(&volume, problem);
}

static bool volume_open(Volume *volume, const char *name, Problem *problem) {
    const Sink *sink = volume->run->sink;
    if (!volume->output) {
        const DocumentName document = {name, NULL, volume->run->request->type};
        volume->output = sink->open(sink, document, &volume->address, problem);
    }
    return volume->output != NULL;
}

bool volume_add_text(Volume *volume, const char *name, const char *text, Problem *problem) {
    const Sink *sink = volume->run->sink;
    const char *separator = volume->output && volume->separator ? volume->separator : "";
    if (!volume_open(volume, name, problem)) {
        return false;
    }
    if (sink->place == TO_STREAM && sink->before_text) {
        sink->before_text(sink);
    }
    const bool written = output_text(volume->output, separator) &&
                         output_text(volume->output, text) &&
                         (sink->place != TO_STREAM || output_flush(volume->output));
    /* Finishing is also how a failed output gives its reason. */
    return (written && sink->place != TO_FOLDER) || volume_finish(volume, problem);
}

bool volume_add_pages(Volume *volume, const char *name, const char *title, const Pages *pages,
                      Problem *problem) {
    const Sink *sink = volume->run->sink;
    if (sink->take_pages) {
        sink->take_pages(sink, pages);
        return true;
    }
    if (!volume_open(volume, name, problem)) {
        return false;
    }
    if (!volume->writer) {
        const RenderOptions render = render_options(volume->run->request, FILE_PDF, 1);
        volume->writer = pdf_writer_new(title, &render, volume->output);
    }
    g_autoptr(GArray) warnings = problem_list_new();
    const bool added = pdf_writer_add(volume->writer, pages, warnings, problem);
    run_warn(volume->run, warnings);
    /* Committing is how a failed output gives its reason; there is no point in drawing more. */
    return added && (output_flush(volume->output) || output_commit(volume->output, problem));
}

bool volume_finish(Volume *volume, Problem *problem) {
    const bool done = (!volume->writer || pdf_writer_finish(volume->writer, problem)) &&
                      (!volume->output || output_commit(volume->output, problem));
    if (done && volume->address) {
        volume->run->sink->wrote(volume->run->sink, volume->address);
    }
    volume_clear(volume);
    return done;
}

void volume_clear(Volume *volume) {
    g_clear_pointer(&volume->writer, pdf_writer_free);
    g_clear_pointer(&volume->output, output_free);
    g_clear_pointer(&volume->address, g_free);
}
