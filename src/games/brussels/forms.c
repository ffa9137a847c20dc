/* How a written or a drawn move reaches the board. */
#include "engine/live/live_form.h"
#include "engine/record/stroke_json.h"
#include "games/brussels/drawn.h"
#include "games/brussels/notation.h"
#include "games/brussels/parts.h"

static void mark_refusal(Record *record, const BrusselsMove *move, VertexId made) {
    for (VertexId cross = 0; cross < record->game->map->vertex_count; cross++) {
        if (cross == move->from.cross || cross == move->to.cross ||
            (record->error.code == PROBLEM_BAD_ENCLOSURE && vertex_set_has(&move->left, cross))) {
            vertex_set_add(&record->refusal.vertices, cross);
        }
    }
    record->refusal.text = brussels_move_text(move, made);
}

static bool play_written(LiveGame *live, const Entry *entry) {
    Record *record = live->record;
    const WrittenLine *written = entry->move;
    BrusselsMove move;
    if (brussels_read(record->game, written, &move, &record->error) &&
        brussels_play(record->game, &move, &record->error)) {
        return true;
    }
    mark_refusal(record, &move, written->made);
    return live_fail(live, entry->place);
}

static bool begin_drawn(LiveGame *live, const Transcript *transcript) {
    const StrokeStarts starts = {.noun = "cross",
                                 .nouns = "crosses",
                                 .points = &g_array_index(transcript->start_spots, Point, 0),
                                 .count = transcript->rules.spots,
                                 .clearance = transcript->rules.clearance,
                                 .margin = COORDS_PER_GRID_STEP};
    int at_fault = 0;
    if (!stroke_check_starts(&starts, &at_fault, &live->record->error)) {
        g_autofree char *path = g_strdup_printf("crosses[%d]", at_fault);
        Place place = transcript->start_place;
        place.path = path;
        return live_fail(live, place);
    }
    Drawing *drawing = drawing_new(0, 0);
    for (VertexId cross = 0; cross < starts.count; cross++) {
        drawing_add_vertex(drawing, starts.points[cross]);
        if (transcript->start_turns) {
            drawing_set_turn(drawing, cross, g_array_index(transcript->start_turns, int, cross));
        }
    }
    live->tracing = tracing_new(drawing, (GDestroyNotify)stroke_free);
    return true;
}

static bool play_drawn(LiveGame *live, const Entry *entry) {
    Record *record = live->record;
    return brussels_draw(record->game, live->tracing, entry->move, &record->refusal,
                         &record->error) ||
           live_fail(live, entry->place);
}

const LiveForms BRUSSELS_FORMS = {
    .notation = {.play = play_written, .check_claim = live_check_last_line},
    .drawn = {.begin = begin_drawn, .play = play_drawn, .check_claim = live_check_last_line}};

static bool read_move(const JsonStep *move, Entry *entry) {
    return stroke_json_read(move, "a Brussels Sprouts move", "bar", entry);
}

static json_t *write_move(const Record *record G_GNUC_UNUSED, const Drawing *drawing,
                          const Move *move) {
    return stroke_json(drawing, move, "bar");
}

const JsonForm BRUSSELS_JSON = {.read_move = read_move, .write_move = write_move};
