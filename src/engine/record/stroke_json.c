#include "engine/record/stroke_json.h"

#include "engine/drawing/stroke.h"

static void free_stroke(void *move) {
    DrawnStroke *stroke = move;
    g_array_unref(stroke->points);
    g_free(stroke);
}

bool stroke_json_read(const JsonStep *move, const char *noun, const char *middle, Entry *entry) {
    const char *const keys[] = {"stroke", middle, NULL};
    const JsonStep points = json_member(move, "stroke");
    const JsonStep spot = json_member(move, middle);
    DrawnStroke *stroke = g_new(DrawnStroke, 1);
    *stroke = (DrawnStroke){.points = g_array_new(FALSE, FALSE, sizeof(Point)),
                            .has_spot = spot.value != NULL};
    entry->move = stroke;
    entry->free_move = free_stroke;
    if (!json_check_keys(move, noun, keys) ||
        !json_read_points(&points, MAX_LINE_POINTS, stroke->points)) {
        return false;
    }
    if (stroke->points->len < 2) {
        return json_refuse(&points, PROBLEM_SYNTAX, "a stroke has at least two points");
    }
    return !stroke->has_spot || json_read_point(&spot, &stroke->spot);
}

json_t *stroke_json(const Drawing *drawing, const Move *move, const char *middle) {
    const Polyline *halves = &drawing->edges[move->first_edge];
    json_t *stroke = json_points(halves[0].points, 0, halves[0].count);
    g_autoptr(json_t) rest = json_points(halves[1].points, 1, halves[1].count);
    json_array_extend(stroke, rest);
    return json_pack("{so so}", "stroke", stroke, middle,
                     json_point(drawing->vertices[move->vertex]));
}
