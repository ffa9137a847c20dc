#include "studio/print/tray.h"

#include <zip.h>

enum { PROGRESS_EVERY_US = 100000 };

typedef struct {
    char *name;
    char *document; /* that it is a part of, or NULL */
    FileType type;
    GString *bytes;
} HeldFile;

struct Tray {
    TrayStep step;
    const char *part; /* the only one asked for, or NULL */
    GMutex lock;
    GHashTable *opened; /* from name to HeldFile */
    GPtrArray *written; /* of those, in order */
    int games_done;
    double share;
    gint64 next_progress_us;
};

static void held_file_free(void *data) {
    HeldFile *file = data;
    g_free(file->name);
    g_free(file->document);
    g_string_free(file->bytes, TRUE);
    g_free(file);
}

static Tray *tray_of(const Sink *sink) {
    return ((const Docket *)sink->context)->job;
}

Tray *tray_new(void) {
    Tray *tray = g_new0(Tray, 1);
    tray->opened = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, held_file_free);
    tray->written = g_ptr_array_new();
    tray->share = -1;
    return tray;
}

void tray_free(Tray *tray) {
    g_hash_table_unref(tray->opened);
    g_ptr_array_unref(tray->written);
    g_free(tray);
}

static HeldFile *hold_file(Tray *tray, const char *folder, const char *name, FileType type) {
    HeldFile *file = g_new(HeldFile, 1);
    *file = (HeldFile){g_strconcat(folder, name, NULL), NULL, type, g_string_new(NULL)};
    g_mutex_lock(&tray->lock);
    g_assert(!g_hash_table_contains(tray->opened, file->name));
    g_hash_table_insert(tray->opened, file->name, file);
    g_mutex_unlock(&tray->lock);
    return file;
}

void tray_add(Tray *tray, const char *name, FileType type, const GString *bytes) {
    HeldFile *file = hold_file(tray, "", name, type);
    g_string_append_len(file->bytes, bytes->str, (gssize)bytes->len);
    g_ptr_array_add(tray->written, file);
}

static Output *open_file(const Sink *sink, DocumentName name, char **address,
                         Problem *problem G_GNUC_UNUSED) {
    Tray *tray = tray_of(sink);
    name.part = name.part ? name.part : tray->part;
    g_autofree char *file_name = document_file_name(name);
    const char *folder = tray->step.folder ? tray->step.folder : "";
    HeldFile *file = hold_file(tray, folder, file_name, name.type);
    file->document = g_strdup(name.name);
    *address = g_strdup(file->name);
    return output_to_memory(file->bytes);
}

static void tell_progress(const Sink *sink) {
    Tray *tray = tray_of(sink);
    if (g_get_monotonic_time() >= tray->next_progress_us) {
        tray->next_progress_us = g_get_monotonic_time() + PROGRESS_EVERY_US;
        g_autofree char *text = json_take_line(
            json_pack("{si si so*}", "games", tray->games_done, "files", (int)tray->written->len,
                      "share", tray->share >= 0 ? json_real(tray->share) : NULL));
        job_send(((const Docket *)sink->context)->line, TAG_PROGRESS, text, strlen(text));
    }
}

static void wrote(const Sink *sink, const char *address) {
    Tray *tray = tray_of(sink);
    g_mutex_lock(&tray->lock);
    g_ptr_array_add(tray->written, g_hash_table_lookup(tray->opened, address));
    g_mutex_unlock(&tray->lock);
    tell_progress(sink);
}

static void progress(const Sink *sink, int games_done, double share) {
    Tray *tray = tray_of(sink);
    const TrayStep *step = &tray->step;
    tray->games_done = games_done;
    tray->share = share < 0 || step->share == 0 ? -1 : step->share_before + step->share * share;
    tell_progress(sink);
}

/* Pictures and PDFs are compressed already. One date for all makes the same zip every time. */
static bool add_to_zip(zip_t *zip, const HeldFile *file) {
    const time_t noon_in_2000 = 946728000;
    zip_source_t *source = zip_source_buffer(zip, file->bytes->str, file->bytes->len, 0);
    const zip_int64_t index = zip_file_add(zip, file->name, source, ZIP_FL_ENC_UTF_8);
    const bool is_dense = !file_type_is_text(file->type) && file->type != FILE_SVG;
    return index >= 0 && zip_file_set_mtime(zip, (zip_uint64_t)index, noon_in_2000, 0) == 0 &&
           zip_set_file_compression(zip, (zip_uint64_t)index,
                                    is_dense ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 1) == 0;
}

static bool send_zip(Docket *docket, const GPtrArray *files, Problem *problem) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(memory);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    bool done = zip != NULL;
    for (guint i = 0; done && i < files->len; i++) {
        done = add_to_zip(zip, files->pdata[i]);
    }
    zip_stat_t whole;
    done = done && zip_close(zip) == 0 && zip_source_stat(memory, &whole) == 0 &&
           zip_source_open(memory) == 0;
    g_autofree char *bytes = done ? g_malloc(whole.size) : NULL;
    done = done && zip_source_read(memory, bytes, whole.size) == (zip_int64_t)whole.size;
    if (done) {
        docket_send_file(docket, "application/zip", bytes, whole.size);
    }
    zip_source_free(memory);
    return done || problem_set(problem, PROBLEM_IO, "the files could not be zipped");
}

/* NULL unless they are all parts of one. */
static const char *document_of(const GPtrArray *files) {
    const char *document = ((const HeldFile *)files->pdata[0])->document;
    for (guint i = 1; i < files->len; i++) {
        if (g_strcmp0(document, ((const HeldFile *)files->pdata[i])->document) != 0) {
            return NULL;
        }
    }
    return document;
}

void tray_send(const Tray *tray, Docket *docket, const char *zip_name, Problem *problem) {
    const GPtrArray *files = tray->written;
    if (files->len == 1) {
        const HeldFile *file = files->pdata[0];
        docket_set(docket, "name", json_string(file->name));
        docket_send_file(docket, media_type_of(file->type), file->bytes->str, file->bytes->len);
    } else if (files->len > 1 && send_zip(docket, files, problem)) {
        const char *document = document_of(files);
        docket_set(docket, "name", json_sprintf("%s.zip", document ? document : zip_name));
    }
}

void tray_run(Tray *tray, Docket *docket, const Recipe *recipe, const Request *request,
              TrayStep step, Problem *problem) {
    tray->step = step;
    tray->next_progress_us = 0;
    tray->part = request_has(request, "part") ? HANDOUT_PART_NAMES[request->part] : NULL;
    docket->job = tray;
    Sink sink = docket_sink(docket, step.folder ? TO_FOLDER : TO_FILE);
    sink.open = open_file;
    sink.wrote = wrote;
    sink.progress = progress;
    const Run run = {request, &sink};
    run_tell_of_sources(&run);
    recipe->run(&run, problem);
    docket->job = NULL;
}
