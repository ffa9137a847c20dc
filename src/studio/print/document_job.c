#include "studio/print/jobs.h"

#include <zip.h>

enum { PROGRESS_EVERY_US = 100000 };

typedef struct {
    char *name;
    FileType type;
    GString *bytes;
} HeldFile;

/* The files are held in memory, so a job that is killed leaves nothing behind. */
typedef struct {
    const char *part; /* the only one asked for, or NULL */
    GMutex lock;
    GHashTable *opened; /* from name to HeldFile */
    GPtrArray *written; /* of those, in order */
    int games_done;
    double share;
    gint64 next_progress_us;
} Tray;

static void held_file_free(void *data) {
    HeldFile *file = data;
    g_free(file->name);
    g_string_free(file->bytes, TRUE);
    g_free(file);
}

static Tray *tray_of(const Sink *sink) {
    return ((const Docket *)sink->context)->job;
}

static Output *open_file(const Sink *sink, DocumentName name, char **address,
                         Problem *problem G_GNUC_UNUSED) {
    Tray *tray = tray_of(sink);
    name.part = name.part ? name.part : tray->part;
    HeldFile *file = g_new(HeldFile, 1);
    *file = (HeldFile){document_file_name(name), name.type, g_string_new(NULL)};
    *address = g_strdup(file->name);
    g_mutex_lock(&tray->lock);
    g_assert(!g_hash_table_contains(tray->opened, file->name));
    g_hash_table_insert(tray->opened, file->name, file);
    g_mutex_unlock(&tray->lock);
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

/* A folder holds more than its games, so their share is not the whole's. */
static void progress(const Sink *sink, int games_done, double share) {
    tray_of(sink)->games_done = games_done;
    tray_of(sink)->share = sink->place == TO_FOLDER ? -1 : share;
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

static void send_files(Docket *docket, const char *command, const GPtrArray *files,
                       Problem *problem) {
    if (files->len == 1) {
        const HeldFile *file = files->pdata[0];
        docket_set(docket, "name", json_string(file->name));
        docket_send_file(docket, media_type_of(file->type), file->bytes->str, file->bytes->len);
    } else if (files->len > 1 && send_zip(docket, files, problem)) {
        docket_set(docket, "name", json_sprintf("%s.zip", command));
    }
}

static bool has_warning(const Docket *docket) {
    const json_t *warnings = json_object_get(docket->json, "warnings");
    bool has = false;
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        const char *code = json_string_value(json_object_get(json_array_get(warnings, i), "code"));
        has = has || !g_str_equal(code, problem_code_name(PROBLEM_NOTICE));
    }
    return has;
}

static void make(const Order *order, Docket *docket, Problem *problem) {
    const Recipe *recipe = order_recipe(order->head.command);
    g_autoptr(Request) request = order_request(order, recipe, problem);
    if (!request) {
        return;
    }
    g_autoptr(GHashTable) opened =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, held_file_free);
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    Tray tray = {.part = request_has(request, "part") ? HANDOUT_PART_NAMES[request->part] : NULL,
                 .opened = opened,
                 .written = written,
                 .share = -1};
    docket->job = &tray;
    Sink sink = docket_sink(docket, recipe->writes == WRITES_A_FOLDER ? TO_FOLDER : TO_FILE);
    sink.open = open_file;
    sink.wrote = wrote;
    sink.progress = progress;
    const Run run = {request, &sink};
    run_tell_of_sources(&run);
    recipe->run(&run, problem);
    docket->job = NULL;
    if (order_has_switch(order, "strict") && has_warning(docket)) {
        json_array_extend(json_object_get(docket->json, "errors"),
                          json_object_get(docket->json, "warnings"));
    } else {
        send_files(docket, recipe->name, written, problem);
    }
}

static void run_document(GBytes *input, JobLine *line) {
    docket_run(input, line, make);
}

const JobKind DOCUMENT_JOB = {"document", LANE_DOCUMENTS, 600, 4096, 512 << 20, run_document};
