#include "studio/photo/tracing_job.h"

#include "engine/record/forms.h"
#include "make/record_text.h"
#include "scan/scan.h"
#include "studio/photo/mends.h"
#include "studio/print/docket.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Whole pixels are as fine as a hand or an eye needs. */
static json_t *pixel_json(Vec at) {
    return json_pack("[ii]", (int)lround(at.x), (int)lround(at.y));
}

static json_t *marks_json(const Sighting *sighting) {
    json_t *marks = json_array();
    for (guint i = 0; i < sighting->marks->len; i++) {
        const SeenMark *mark = &g_array_index(sighting->marks, SeenMark, i);
        json_t *points = json_array();
        for (guint k = 0; k < mark->points->len; k++) {
            json_array_append_new(points, pixel_json(g_array_index(mark->points, Vec, k)));
        }
        json_array_append_new(marks, json_pack("{so si}", "points", points, "owner", mark->owner));
    }
    return marks;
}

static json_t *corners_json(const Warp *warp) {
    static const Vec CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    json_t *corners = json_array();
    for (size_t i = 0; i < G_N_ELEMENTS(CORNERS); i++) {
        json_array_append_new(corners,
                              pixel_json(warp_to_photo(warp, vec_scale(CORNERS[i], BOARD_UNITS))));
    }
    return corners;
}

static void add_doubt(json_t *doubts, const char *message, const Vec *at) {
    json_array_append_new(
        doubts, json_pack("{ss so*}", "message", message, "at", at ? pixel_json(*at) : NULL));
}

/* The reader's own, which have places, and then whatever else the referee has to say. */
static json_t *doubts_json(const Sighting *sighting, const Record *record) {
    json_t *doubts = json_array();
    for (guint i = 0; i < sighting->doubts->len; i++) {
        const ScanDoubt *doubt = &g_array_index(sighting->doubts, ScanDoubt, i);
        add_doubt(doubts, doubt->message, doubt->has_place ? &doubt->photo : NULL);
    }
    for (guint i = 0; i <= record->warnings->len; i++) {
        const Problem *said =
            i == 0 ? &record->error : &g_array_index(record->warnings, Problem, i - 1);
        if (said->code != PROBLEM_NONE && said->code != PROBLEM_UNCLEAR_PHOTO) {
            add_doubt(doubts, said->message, NULL);
        }
    }
    return doubts;
}

static json_t *game_json(const Scan *scan, int index) {
    const Sighting *sighting = scan->sightings->pdata[index];
    g_autoptr(Transcript) transcript = scan_transcript(scan, index, "photo");
    g_autoptr(Record) record = record_replay(transcript);
    g_auto(Problem) unwritten = {0};
    g_autofree char *text = record_is_legal(record)
                                ? record_text(record, FILE_JSON, record->warnings, &unwritten)
                                : NULL;
    g_autofree char *result = text ? record_result_text(record) : NULL;
    const bool has_owners = game_rules(sighting->kind)->text->append_sheet != NULL;
    json_t *doubts = doubts_json(sighting, record);
    if (unwritten.message) {
        add_doubt(doubts, unwritten.message, NULL);
    }
    return json_pack("{ss ss sb so so so ss? ss?}", "game", game_kind_name(sighting->kind), "title",
                     game_kind_title(sighting->kind), "has_owners", has_owners, "corners",
                     corners_json(&sighting->warp), "marks", marks_json(sighting), "doubts", doubts,
                     "record", text, "result", result);
}

/* Made afresh from the pixels, so that it has none of the file's EXIF. */
static void send_picture(Docket *docket, const Pixmap *pixmap) {
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new_from_data(pixmap->rgb, GDK_COLORSPACE_RGB, FALSE, 8, pixmap->width,
                                 pixmap->height, 3 * pixmap->width, NULL, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (gdk_pixbuf_save_to_buffer(pixbuf, &bytes, &size, "jpeg", NULL, "quality", "80", NULL)) {
        docket_set(docket, "size", json_pack("[ii]", pixmap->width, pixmap->height));
        docket_send_file(docket, media_type_of(FILE_JPEG), bytes, size);
    }
}

/* From the fields that are `scan`'s own. */
static Request *scan_request(const Order *order, Problem *problem) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = 0; i < order->parts->len; i++) {
        FormPart *part = order->parts->pdata[i];
        if (!g_strv_contains((const char *[]){"mends", "picture", NULL}, part->name)) {
            g_ptr_array_add(parts, part);
        }
    }
    return order_request(&(Order){.parts = parts}, order_recipe("scan"), problem);
}

static Scan *scan_as_asked(const Order *order, GBytes *file, Problem *problem) {
    const FormPart *asked = order_part(order, "mends");
    g_autoptr(Request) request = scan_request(order, problem);
    g_autoptr(GArray) mends = request && asked ? mends_read(asked->value, problem) : NULL;
    if (!request || (asked && !mends)) {
        return NULL;
    }
    const ScanOptions options = {.rules = request->rules,
                                 .swap = request->swap,
                                 .mends = mends ? &g_array_index(mends, Mend, 0) : NULL,
                                 .mend_count = mends ? (int)mends->len : 0};
    return scan_new(file, &options, problem);
}

static void trace(const Order *order, Docket *docket, Problem *problem) {
    const GString *photo = order_part(order, "record")->value;
    g_autoptr(GBytes) file = g_bytes_new_static(photo->str, photo->len);
    g_autoptr(Scan) scan = scan_as_asked(order, file, problem);
    json_t *games = json_array();
    for (int i = 0; scan && i < (int)scan->sightings->len; i++) {
        json_array_append_new(games, game_json(scan, i));
    }
    docket_set(docket, "games", games);
    if (order_has_switch(order, "picture")) {
        g_autoptr(Pixmap) unread = scan ? NULL : pixmap_load(file, NULL);
        if (scan || unread) {
            send_picture(docket, scan ? scan->photo->seen : unread);
        }
    }
}

static void run_tracing(GBytes *input, JobLine *line) {
    docket_run(input, line, trace);
}

const JobKind TRACING_JOB = {"tracing", LANE_PHOTOS, 60, 1024, 32 << 20, run_tracing};
