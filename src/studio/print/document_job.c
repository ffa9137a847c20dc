#include "studio/print/jobs.h"
#include "studio/print/tray.h"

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
    g_autoptr(Tray) tray = tray_new();
    /* A folder holds more than its games, so their share is not the whole's. */
    const TrayStep step =
        recipe->writes == WRITES_A_FOLDER ? (TrayStep){.folder = ""} : (TrayStep){.share = 1};
    tray_run(tray, docket, recipe, request, step, problem);
    if (order_has_switch(order, "strict") && has_warning(docket)) {
        json_array_extend(json_object_get(docket->json, "errors"),
                          json_object_get(docket->json, "warnings"));
    } else {
        tray_send(tray, docket, recipe->name, problem);
    }
}

static void run_document(GBytes *input, JobLine *line) {
    docket_run(input, line, make);
}

const JobKind DOCUMENT_JOB = {"document", LANE_DOCUMENTS, 600, 4096, 512 << 20, run_document};
