/* Scraps of leaded glass for headings. In black ink they are bare leads. */
#include "press/typeset/galley.h"

#include <math.h>

#define PANE_LENGTH 3.2 /* against the strip's height */

enum { AMBER = 0xeab544, STRAW = 0xf8e7b9, LEAD = 0x3a3632 };

static Colour glass(const Flow *flow, unsigned hex) {
    return flow->setup.paper.mono ? colour_grey(1) : colour_hex(hex);
}

static Colour lead(const Flow *flow) {
    return flow->setup.paper.mono ? colour_grey(0) : colour_hex(LEAD);
}

static void draw_lozenge(const Flow *flow, Scene *scene, Vec centre, double radius_mm,
                         unsigned hex) {
    g_autoptr(Path) outline = path_new();
    path_move(outline, (Vec){centre.x + radius_mm, centre.y});
    path_line(outline, (Vec){centre.x, centre.y + radius_mm});
    path_line(outline, (Vec){centre.x - radius_mm, centre.y});
    path_line(outline, (Vec){centre.x, centre.y - radius_mm});
    path_close(outline);
    scene_fill(scene, outline, paint_solid(glass(flow, hex)));
    scene_stroke(scene, outline, paint_solid(lead(flow)), (Pen){.width = 0.16 * radius_mm});
}

void draw_glazed_strip(const Flow *flow, Scene *scene, Rect box) {
    const Rect band = {box.x, box.y + 0.2 * box.height, box.width, 0.6 * box.height};
    const int count = MAX((int)lround(box.width / (PANE_LENGTH * box.height)), 1);
    const double pitch_mm = box.width / count;
    for (int i = 0; i < count; i++) {
        scene_fill_rect(scene, (Rect){band.x + i * pitch_mm, band.y, pitch_mm, band.height}, 0,
                        glass(flow, i % 2 == 0 ? AMBER : STRAW));
    }
    scene_stroke_rect(scene, band, 0, lead(flow), (Pen){.width = 0.08 * box.height});
    for (int i = 1; i < count; i++) {
        draw_lozenge(flow, scene, (Vec){box.x + i * pitch_mm, box.y + box.height / 2},
                     box.height / 2, i % 2 == 0 ? SECOND_PLAYER_HEX : FIRST_PLAYER_HEX);
    }
}

void draw_lozenge_rule(const Flow *flow, Scene *scene, Vec from, double length_mm, double size_mm) {
    draw_rule(scene, from, length_mm, 1.5 * HAIRLINE_MM, flow_ink(flow, INK_ACCENT));
    draw_lozenge(flow, scene, from, size_mm / 2, AMBER);
}
