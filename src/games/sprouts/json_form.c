#include "games/sprouts/records.h"

#include "games/sprouts/drawn.h"

static void free_stroke(void *move) {
    DrawnStroke *stroke = move;
    g_array_unref(stroke->points);
    g_free(stroke);
}

static bool read_stroke(const JsonStep *move, Entry *entry) {
    static const char *const KEYS[] = {"stroke", "spot", NULL};
    const JsonStep points = json_member(move, "stroke");
    const JsonStep spot = json_member(move, "spot");
    DrawnStroke *stroke = g_new(DrawnStroke, 1);
    *stroke = (DrawnStroke){.points = g_array_new(FALSE, FALSE, sizeof(Point)),
                            .has_spot = spot.value != NULL};
    entry->move = stroke;
    entry->free_move = free_stroke;
    if (!json_check_keys(move, "a Sprouts move", KEYS) ||
        !json_read_points(&points, MAX_LINE_POINTS, stroke->points)) {
        return false;
    }
    if (stroke->points->len < 2) {
        return json_refuse(&points, PROBLEM_SYNTAX, "a stroke has at least two points");
    }
    return !stroke->has_spot || json_read_point(&spot, &stroke->spot);
}

static json_t *write_stroke(const Record *record G_GNUC_UNUSED, const Drawing *drawing,
                            const Move *move) {
    const Polyline *halves = &drawing->edges[move->first_edge];
    json_t *stroke = json_points(halves[0].points, 0, halves[0].count);
    g_autoptr(json_t) rest = json_points(halves[1].points, 1, halves[1].count);
    json_array_extend(stroke, rest);
    return json_pack("{so so}", "stroke", stroke, "spot",
                     json_point(drawing->vertices[move->vertex]));
}

const JsonForm SPROUTS_JSON = {read_stroke, write_stroke};
