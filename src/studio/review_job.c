/* The worker's side of an analysis. web/play/fortunes.js gives the shape of the result. */
#include "engine/play/analysis.h"
#include "engine/route/route.h"
#include "studio/kept_game.h"
#include "studio/reviews.h"
#include "studio/view.h"

/* Takes ownership of the value. */
static void send_json(JobLine *line, char tag, json_t *value) {
    g_autofree char *text = json_take_line(value);
    job_send(line, tag, text, strlen(text));
}

static void send_progress(void *line, int done, int total) {
    send_json(line, ANALYSIS_PROGRESS_TAG, json_pack("{si si}", "done", done, "total", total));
}

static json_t *chances_json(Chances chances) {
    return chances.footing == FOOTING_NONE ? json_null()
                                           : json_pack("{sf sb}", "value", chances.value, "exact",
                                                       chances.footing == FOOTING_PROOF);
}

static json_t *better_json(const Record *record, const MoveReview *review, int index) {
    g_autoptr(Drawing) drawing = record_own_drawing(record);
    g_auto(Refusal) marks = {0};
    if (drawing) {
        route_instead(record->game, drawing, index, review->better, &marks);
    }
    g_autoptr(json_t) place = view_place(&marks);
    return json_pack("{ss sO}", "text", review->better_text, "lines",
                     json_object_get(place, "lines"));
}

static json_t *move_json(const Record *record, const Analysis *analysis, char *const *names,
                         int index) {
    const MoveReview *review = &analysis->moves[index];
    g_autofree char *remark = analysis_remark(analysis, record->game, names, index);
    return json_pack("{sf sf sb sb ss so?}", "luck", review->luck, "cost", review->cost, "exact",
                     review->footing == FOOTING_PROOF, "costly", review_is_costly(review), "remark",
                     remark, "better", review->better ? better_json(record, review, index) : NULL);
}

static json_t *analysis_json(const Record *record, const Analysis *analysis) {
    char *const names[] = {NULL, (char *)record_player_name(record, PLAYER_FIRST),
                           (char *)record_player_name(record, PLAYER_SECOND)};
    json_t *positions = json_array();
    json_t *moves = json_array();
    for (int i = 0; i <= analysis->move_count && analysis->kind != ANALYSIS_IN_WORDS; i++) {
        json_array_append_new(positions, chances_json(analysis->positions[i]));
        if (i < analysis->move_count) {
            json_array_append_new(moves, move_json(record, analysis, names, i));
        }
    }
    g_autofree char *summary = analysis_summary(analysis, record->game, names);
    return json_pack("{ss ss sb so so}", "headline", analysis->headline, "summary", summary,
                     "has_luck", analysis->kind == ANALYSIS_OF_CHANCES, "positions", positions,
                     "moves", moves);
}

static void run_analysis(GBytes *input, JobLine *line) {
    g_autoptr(json_t) order =
        json_loadb(g_bytes_get_data(input, NULL), g_bytes_get_size(input), 0, NULL);
    g_autoptr(LiveGame) live =
        script_replay(json_string_value(json_object_get(order, "record")), NULL);
    if (live) {
        const int effort = (int)json_integer_value(json_object_get(order, "effort"));
        g_autoptr(Analysis) analysis =
            analysis_new(live_record(live), &(AnalysisQuestion){effort, send_progress, line});
        send_json(line, ANALYSIS_RESULT_TAG, analysis_json(live_record(live), analysis));
    }
}

const JobKind ANALYSIS_JOB = {"analysis", LANE_ANALYSES, 300, 1024, 8 << 20, run_analysis};
