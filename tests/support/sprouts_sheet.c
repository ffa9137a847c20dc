#include "support/sprouts_sheet.h"

#include "engine/layout/layout.h"

static const Pen PEN = {.width = 0.55};

void sprouts_write_line(Scene *page, Vec from, Vec to) {
    scene_line(page, from, to, colour_hex(0x303880), PEN);
}

void sprouts_write_spot(Scene *page, Vec at, Vec along, SpotMark mark) {
    const Vec across = vec_quarter_turn(vec_unit(along));
    g_autoptr(Path) path = path_new();
    if (mark == SPOTS_TICKS) {
        sprouts_write_line(page, vec_step(at, across, -2.2), vec_step(at, across, 2.2));
    }
    const double radius = mark == SPOTS_SMALL_DOTS ? 0.6 : mark == SPOTS_WIDE_RINGS ? 2.5 : 1.7;
    const int turns = mark == SPOTS_DOTS ? 3 : mark == SPOTS_SMALL_DOTS ? 2 : mark != SPOTS_TICKS;
    for (int turn = 0; turn < turns; turn++) {
        const double out = radius * (1 - 0.35 * turn);
        path_move(path, vec_step(at, (Vec){1, 0}, out));
        path_arc(path, at, out, 0, 5.8);
    }
    scene_stroke(page, path, paint_solid(colour_hex(0x303880)), PEN);
}

static Vec on_page(Point point) {
    const Vec at = {coord_units(point.x), coord_units(point.y)};
    return (Vec){25 + 1.6 * at.x + 0.5 * sin(at.y / 3), 70 + 1.6 * at.y + 0.5 * sin(at.x / 2.5)};
}

Scene *sprouts_sheet(const Game *game, SpotMark mark, EdgeId left_out) {
    Scene *page = scene_new(210, 297);
    for (int mm = 2; mm < 297; mm += 5) {
        scene_line(page, (Vec){0, mm}, (Vec){210, mm}, colour_hex(0xa0b4dc), (Pen){.width = 0.2});
        scene_line(page, (Vec){mm, 0}, (Vec){mm, 297}, colour_hex(0xa0b4dc), (Pen){.width = 0.2});
    }
    g_autoptr(Drawing) drawing = layout_game(game, NULL);
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        const Polyline *line = &drawing->edges[edge];
        const Vec start = on_page(line->points[0]);
        const double clear = mark == SPOTS_DOTS && edge % 3 == 0 ? 3.7 : 0;
        for (int i = 0; i < 8 * (line->count - 1) && edge != left_out; i++) {
            const Segment segment = polyline_segment(line, i / 8);
            const Vec from = on_page(segment_point_at(segment, i % 8 / 8.0));
            if (vec_distance(from, start) >= clear) {
                sprouts_write_line(page, from,
                                   on_page(segment_point_at(segment, (i % 8 + 1) / 8.0)));
            }
        }
        if (edge % 2 == 1) {
            sprouts_write_spot(page, start, vec_minus(on_page(line->points[1]), start), mark);
        }
    }
    for (VertexId spot = 0; spot < game->rules.spots; spot++) {
        sprouts_write_spot(page, on_page(drawing->vertices[spot]), (Vec){1, 0},
                           mark == SPOTS_TICKS ? SPOTS_DOTS : mark);
    }
    return page;
}
