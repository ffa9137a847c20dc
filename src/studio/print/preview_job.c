#include "studio/print/jobs.h"

/* A long batch is cut short: after a few documents, once the page is found; after so much text. */
enum { LEAST_DOCUMENTS = 4, MOST_TEXT_BYTES = 32 << 10, MOST_TEXT_US = 1500000 };

typedef struct {
    int wanted, pages, documents;
    Scene *scene; /* the page wanted, or the last before it */
    GString *text;
    gint64 deadline_us;
    gint stopped;
} Proof;

static Proof *proof_of(const Sink *sink) {
    return ((const Docket *)sink->context)->job;
}

static void take_pages(const Sink *sink, const Pages *pages) {
    Proof *proof = proof_of(sink);
    const int count = (int)pages->scenes->len;
    if (proof->pages < proof->wanted && count > 0) {
        g_clear_pointer(&proof->scene, scene_unref);
        proof->scene =
            scene_ref(pages->scenes->pdata[MIN(proof->wanted - proof->pages, count) - 1]);
    } else if (proof->documents >= LEAST_DOCUMENTS) {
        g_atomic_int_set(&proof->stopped, true);
    }
    proof->pages += count;
    proof->documents++;
}

static Output *open_text(const Sink *sink, DocumentName name G_GNUC_UNUSED,
                         char **address G_GNUC_UNUSED, Problem *problem G_GNUC_UNUSED) {
    return output_to_memory(proof_of(sink)->text);
}

static void progress(const Sink *sink, int games_done, double share G_GNUC_UNUSED) {
    Proof *proof = proof_of(sink);
    const bool is_late = proof->text->len > 0 && g_get_monotonic_time() > proof->deadline_us;
    if (games_done >= LEAST_DOCUMENTS && (is_late || proof->text->len > MOST_TEXT_BYTES)) {
        g_atomic_int_set(&proof->stopped, true);
    }
}

static bool is_stopped(const Sink *sink) {
    return g_atomic_int_get(&proof_of(sink)->stopped);
}

/* Ink is quicker and sharper as outlines, and glass as pixels. */
static Format preview_format(const Recipe *recipe, const Request *request, OrderHead head) {
    if (head.is_thumbnail) {
        return FORMAT_WEBP;
    }
    return recipe->usual_type != FILE_PNG ? FORMAT_SVG
           : request->transparent         ? FORMAT_PNG
                                          : FORMAT_JPEG;
}

static void send_page(Docket *docket, Scene *scene, RenderOptions render, int width_px,
                      Problem *problem) {
    const double width_mm = scene_width_mm(scene);
    const double height_mm = scene_height_mm(scene);
    if (render.format != FORMAT_SVG) {
        render.dpi = width_px * MM_PER_INCH / MAX(width_mm, height_mm / 2);
    }
    docket_set(docket, "width_mm", json_real(width_mm));
    docket_set(docket, "height_mm", json_real(height_mm));
    docket_send_scene(docket, scene, &render, problem);
}

static void preview(const Order *order, Docket *docket, Problem *problem) {
    const Recipe *recipe = order_recipe(order->head.command);
    g_autoptr(Request) request = order_request(order, recipe, problem);
    if (!request || recipe->writes == WRITES_A_FOLDER) {
        return;
    }
    /* Every format has the same pages, and a PDF's come in order. A film is shown by its end. */
    request->animate = false;
    request->type = file_type_is_text(request->type) ? request->type : FILE_PDF;
    g_autoptr(GString) text = g_string_new(NULL);
    Proof proof = {.wanted = order->head.page,
                   .text = text,
                   .deadline_us = g_get_monotonic_time() + MOST_TEXT_US};
    docket->job = &proof;
    Sink sink = docket_sink(docket, TO_FILE);
    sink.open = open_text;
    sink.take_pages = take_pages;
    sink.progress = progress;
    sink.is_stopped = is_stopped;
    const Run run = {request, &sink};
    run_tell_of_sources(&run);
    recipe->run(&run, problem);
    docket->job = NULL;
    docket_set(docket, "more", json_boolean(proof.stopped));
    g_autoptr(Scene) scene = proof.scene;
    if (scene) {
        RenderOptions render = render_defaults(preview_format(recipe, request, order->head));
        render.transparent = request->transparent;
        render.jobs = request->jobs;
        render.is_thumbnail = order->head.is_thumbnail;
        docket_set(docket, "page", json_integer(MIN(proof.wanted, proof.pages)));
        docket_set(docket, "pages", json_integer(proof.pages));
        send_page(docket, scene, render, order->head.width_px, problem);
    } else if (text->len > 0) {
        docket_send_file(docket, media_type_of(FILE_TEXT), text->str, text->len);
    }
}

static void run_preview(GBytes *input, JobLine *line) {
    docket_run(input, line, preview);
}

const JobKind PREVIEW_JOB = {"preview", LANE_PREVIEWS, 60, 2048, 64 << 20, run_preview};
