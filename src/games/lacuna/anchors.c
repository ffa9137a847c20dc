#include "games/lacuna/anchors.h"

#include "base/words.h"

#include <string.h>

enum { LETTERS = 26, RIM_STEPS_PER_TURN = 360 };

/* With steps of a degree or less, chords at this radius stay outside the circle of radius 50. */
static const double RIM_RADIUS_UNITS = 50.01;

AnchorName anchor_name(VertexId anchor) {
    const char last = (char)('A' + anchor % LETTERS);
    return anchor < LETTERS ? (AnchorName){{last}}
                            : (AnchorName){{(char)('A' + anchor / LETTERS - 1), last}};
}

VertexId anchor_from_name(const char *name) {
    const size_t length = strlen(name);
    if (length < 1 || length > 2 || !g_ascii_isalpha(name[0]) ||
        !g_ascii_isalpha(name[length - 1])) {
        return NO_VERTEX;
    }
    const int rounds = length == 2 ? g_ascii_toupper(name[0]) - 'A' + 1 : 0;
    return rounds * LETTERS + g_ascii_toupper(name[length - 1]) - 'A';
}

char *anchor_list_text(const VertexId *anchors, int count) {
    g_auto(GStrv) names = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++) {
        names[i] = g_strdup(anchor_name(anchors[i]).text);
    }
    return words_join((const char *const *)names, "and");
}

static Point rim_point(double turns, double radius_units) {
    const double middle = BOARD_UNITS / 2.0;
    return point_from_units(middle + radius_units * sin(2 * G_PI * turns),
                            middle - radius_units * cos(2 * G_PI * turns));
}

Point anchor_point(VertexId anchor, int anchor_count) {
    return rim_point((double)anchor / anchor_count, BOARD_UNITS / 2.0);
}

void anchors_draw_rim(Drawing *drawing, int anchor_count) {
    const int steps = MAX((RIM_STEPS_PER_TURN + anchor_count - 1) / anchor_count, 2);
    for (VertexId anchor = 0; anchor < anchor_count; anchor++) {
        Polyline *arc = &drawing->edges[anchor];
        drawing->vertices[anchor] = anchor_point(anchor, anchor_count);
        polyline_clear(arc);
        polyline_add(arc, drawing->vertices[anchor]);
        for (int step = 1; step < steps; step++) {
            const double turns = (anchor + (double)step / steps) / anchor_count;
            polyline_add(arc, rim_point(turns, RIM_RADIUS_UNITS));
        }
        polyline_add(arc, anchor_point((anchor + 1) % anchor_count, anchor_count));
    }
}
