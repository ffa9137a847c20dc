#include "print/figure/board.h"

#include "print/figure/ink.h"
#include "print/figure/stage.h"

/* A game in a corner of the board is enlarged, but a spot or two are not blown up for ever. */
#define LEAST_EXTENT_UNITS 45.0
#define MOST_SPOT_SHARE 0.25 /* a starting spot's radius, of the way to the next */

enum { MOST_IN_A_RING = 6 };

/* Lines must go round the outside too, so the ring keeps well in from the edge. */
static void spread_in_ring(int count, double width, double height, Vec *places) {
    double share = count == 1 ? 0 : 0.17 + 0.022 * count;
    double across = share * fmin(width, 1.4 * height);
    double down = share * fmin(height, 1.4 * width);
    double start = count == 2 && width >= height ? -G_PI : count == 4 ? -0.75 * G_PI : -G_PI / 2;
    double sag = count % 2 == 1 ? (1 - cos(G_PI / count)) / 2 : 0;
    for (int i = 0; i < count; i++) {
        double angle = start + 2 * G_PI * i / count;
        places[i] = (Vec){width / 2 + across * cos(angle), height / 2 + down * (sin(angle) + sag)};
    }
}

/* Rows differ by at most one spot, so that neighbouring rows tend to interlock. */
static void spread_in_rows(int count, double width, double height, Vec *places) {
    int rows = (int)lround(sqrt(count * height / width));
    rows = CLAMP(rows, 1, count);
    int longest = (count + rows - 1) / rows;
    double across = width / (longest + 0.7);
    double down = height / (rows + 0.7);
    int placed = 0;
    for (int row = 0; row < rows; row++) {
        int in_row = (2 * count * (row + 1) + rows) / (2 * rows) - placed;
        for (int i = 0; i < in_row; i++) {
            places[placed++] = (Vec){width / 2 + (i - (in_row - 1) / 2.0) * across,
                                     height / 2 + (row - (rows - 1) / 2.0) * down};
        }
    }
}

void board_spread_spots(int count, double width_mm, double height_mm, Vec *places) {
    (count <= MOST_IN_A_RING ? spread_in_ring : spread_in_rows)(count, width_mm, height_mm, places);
}

void board_draw_starts(Scene *scene, const RuleSet *rules, StartMark *draw_mark) {
    double width = scene_width_mm(scene), height = scene_height_mm(scene);
    Vec places[MAX_START_SPOTS] = {0};
    double spacing = sqrt(width * height / rules->spots);
    double radius = fmin(0.215 * sqrt(fmin(width, height)), 0.165 * spacing);
    double pt_per_mm = rules->spots < 100 ? 3.7 : 2.9;
    /* A spot grows to hold its number, and where they are too close for that they have none. */
    bool numbered = LEAST_TYPE_PT / pt_per_mm <= MOST_SPOT_SHARE * spacing;
    radius = numbered ? fmax(radius, LEAST_TYPE_PT / pt_per_mm) : radius;
    board_spread_spots(rules->spots, width, height, places);
    for (int i = 0; i < rules->spots; i++) {
        g_autofree char *number = g_strdup_printf("%d", i + 1);
        scene_fill_circle(scene, places[i], radius, colour_grey(0.1));
        if (numbered) {
            text_draw_centred(scene, number, ink_bold(radius * pt_per_mm, colour_grey(1)),
                              places[i]);
        }
        draw_mark(scene, places[i], radius);
    }
}

Scene *board_figure(const RuleSet *rules, double width_mm, double height_mm) {
    Scene *scene = scene_new(width_mm, height_mm);
    g_autofree char *title = g_strdup_printf("A blank %s board", game_kind_title(rules->kind));
    scene_begin_group(scene, (GroupLabel){.class_name = "board", .title = title, .tag = "Figure"});
    game_look(rules->kind)->figure->draw_blank(scene, rules);
    scene_end(scene);
    return scene;
}

static bool leaves_board(const Refusal *refusal) {
    Extent extent = {{1, 1}, {1, 1}};
    extent_include_refusal(&extent, refusal);
    return fmin(extent.low.x, extent.low.y) < 0 || fmax(extent.high.x, extent.high.y) > BOARD_UNITS;
}

void open_board_frame(Stage *stage) {
    const Drawing *drawing = stage->drawing;
    const PositionStyle *style = stage->style;
    Extent extent = {{BOARD_UNITS, BOARD_UNITS}, {0, 0}};
    if (style->whole_board || leaves_board(style->refusal)) {
        extent = (Extent){{0, 0}, {BOARD_UNITS, BOARD_UNITS}};
    }
    for (VertexId v = 0; v < drawing->vertex_count; v++) {
        extent_include(&extent, drawing->vertices[v]);
    }
    for (EdgeId e = 0; e < drawing->edge_count; e++) {
        for (int i = 0; i < drawing->edges[e].count; i++) {
            extent_include(&extent, drawing->edges[e].points[i]);
        }
    }
    extent_include_refusal(&extent, style->refusal);
    double spare = fmax(0, LEAST_EXTENT_UNITS - (extent.high.x - extent.low.x)) / 2;
    extent.low.x -= spare;
    extent.high.x += spare;
    bool ringed = style->ringed || style->boxed || style->refusal;
    bool sighted = style->refusal && style->refusal->has_point;
    stage_frame(stage, extent,
                beads_ideal_mm(style->size_mm) * (sighted  ? 3.1
                                                  : ringed ? 2.45
                                                           : 1.9));
}

/* The board's edge matters only to a line that goes over it. */
void open_board_ground(Stage *stage) {
    if (leaves_board(stage->style->refusal)) {
        Vec corner = stage->report->origin;
        double side = BOARD_UNITS * stage->report->mm_per_unit;
        scene_stroke_rect(stage->scene, (Rect){corner.x, corner.y, side, side}, 0, colour_grey(0.5),
                          (Pen){.width = 0.2});
    }
}
