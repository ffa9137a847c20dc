#include "engine/drawing/refusal.h"

void refusal_add_line(Refusal *refusal, const Polyline *line) {
    if (!refusal->lines) {
        refusal->lines = polyline_list_new();
    }
    const Polyline copy = polyline_copy(line);
    g_array_append_val(refusal->lines, copy);
}

bool refusal_point_at(Refusal *refusal, Point point, Problem *problem) {
    const UnitsText x = coord_text(point.x);
    const UnitsText y = coord_text(point.y);
    refusal->has_point = true;
    refusal->point = point;
    problem_append(problem, ", at (%s, %s)", x.text, y.text);
    return false;
}

void refusal_clear(Refusal *refusal) {
    g_clear_pointer(&refusal->regions, g_array_unref);
    g_clear_pointer(&refusal->lines, g_array_unref);
    g_free(refusal->text);
    *refusal = (Refusal){0};
}
