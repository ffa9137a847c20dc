/* A room's download: several recipes on the same records, in one zip. */
#include "studio/class/room_routes.h"
#include "studio/print/tray.h"

typedef struct {
    const char *command;
    const char *passed[4];    /* the order's fields that it takes */
    const char *fields[2][2]; /* its own names and values */
    TrayStep step;
} DownloadPart;

/* A window is large enough for a screen or a postcard. Its record makes it again at any size.
 * Certificates report no progress, so the last part has no share. */
static const DownloadPart PARTS[] = {
    {"scoresheet", {"record", "paper"}, {{NULL}}, {NULL, 0, 0.15}},
    {"art", {"record"}, {{"format", "jpeg"}, {"size", "1200"}}, {"windows/", 0.15, 0.8}},
    {"standings", {"record"}, {{"format", "csv"}}, {NULL, 0.95, 0.01}},
    {"standings", {"record", "paper", "certificates"}, {{NULL}}, {NULL, 0, 0}},
};

static void make_part(const DownloadPart *part, const Order *order, Docket *docket, Tray *tray,
                      Problem *problem) {
    g_autoptr(GPtrArray) own = order_parts_new();
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(part->fields) && part->fields[i][0]; i++) {
        order_parts_add(own, part->fields[i][0], part->fields[i][1]);
    }
    for (guint i = 0; i < order->parts->len; i++) {
        FormPart *given = order->parts->pdata[i];
        if (g_strv_contains(part->passed, given->name)) {
            g_ptr_array_add(all, given);
        }
    }
    g_ptr_array_extend(all, own, NULL, NULL);
    const Recipe *recipe = order_recipe(part->command);
    g_autoptr(Request) request = order_request(&(Order){.parts = all}, recipe, problem);
    if (request) {
        tray_run(tray, docket, recipe, request, part->step, problem);
    }
}

static void make(const Order *order, Docket *docket, Problem *problem) {
    g_autoptr(Tray) tray = tray_new();
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        make_part(&PARTS[i], order, docket, tray, problem);
        if (problem->code != PROBLEM_NONE) {
            return;
        }
    }
    for (guint i = 0; i < order->parts->len; i++) {
        const FormPart *record = order->parts->pdata[i];
        if (record->file_name) {
            g_autofree char *name = g_strconcat("records/", record->file_name, NULL);
            tray_add(tray, name, FILE_JSON, record->value);
        }
    }
    tray_send(tray, docket, order->head.command, problem);
}

static void run(GBytes *input, JobLine *line) {
    docket_run(input, line, make);
}

const JobKind CLASS_JOB = {"class", LANE_DOCUMENTS, 600, 4096, 512 << 20, run};
