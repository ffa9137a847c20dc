#include "games/sprouts/sprouts.h"
#include "print/figure/ink.h"
#include "print/figure/stage.h"

/* A game in a corner of the board is enlarged, but a spot or two are not blown up for ever. */
#define LEAST_EXTENT_UNITS 45.0
#define LEAST_PIP_MM 0.17

enum { PIP_DIRECTIONS = 24 };

static bool leaves_board(const Refusal *refusal) {
    Extent extent = {{1, 1}, {1, 1}};
    extent_include_refusal(&extent, refusal);
    return fmin(extent.low.x, extent.low.y) < 0 || fmax(extent.high.x, extent.high.y) > BOARD_UNITS;
}

static void frame(Stage *stage) {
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

static VertexId first_bead(const Game *game G_GNUC_UNUSED) {
    return 0;
}

static bool shows_numbers(const PositionStyle *style) {
    return style->names;
}

/* The board's edge matters only to a line that goes over it. */
static void draw_ground(Stage *stage) {
    if (leaves_board(stage->style->refusal)) {
        Vec corner = stage->report->origin;
        double side = BOARD_UNITS * stage->report->mm_per_unit;
        scene_stroke_rect(stage->scene, (Rect){corner.x, corner.y, side, side}, 0, colour_grey(0.5),
                          (Pen){.width = 0.2});
    }
}

/* A spot's pips sit side by side on an orbit round it. */
typedef struct {
    int count;
    double radius, orbit;
    double angle; /* of the middle one */
} Pips;

static Vec pip_centre(const Pips *pips, Vec spot, int index) {
    double step = 2 * asin(fmin(1, 1.5 * pips->radius / pips->orbit));
    return vec_around(spot, pips->orbit, pips->angle + (index - (pips->count - 1) / 2.0) * step);
}

static double pips_gap(const Stage *stage, const Pips *pips, VertexId spot) {
    double gap = 2.5 * pips->radius;
    for (int i = 0; i < pips->count && gap > 0; i++) {
        Vec centre = pip_centre(pips, stage->beads[spot].centre, i);
        gap = room_around(stage->room, capsule_disc(centre, pips->radius), spot, gap);
    }
    return gap;
}

/* Turns the pips to where they have most room, and to hang below the spot when that is as good. */
static bool aim_pips(const Stage *stage, Pips *pips, VertexId spot) {
    double best = 0.45 * pips->radius;
    bool found = false;
    Pips trial = *pips;
    for (int i = 0; i < PIP_DIRECTIONS; i++) {
        int turns = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        trial.angle = G_PI / 2 + 2 * G_PI * turns / PIP_DIRECTIONS;
        double gap = pips_gap(stage, &trial, spot);
        if (gap > best + 1e-9) {
            best = gap;
            found = true;
            *pips = trial;
        }
    }
    return found;
}

static void draw_pips(Stage *stage, VertexId spot) {
    const Bead *bead = &stage->beads[spot];
    Pips pips = {.count = sprouts_spot_lives(stage->game, spot)};
    double usual = fmax(0.27 * stage->bead_mm, 0.9 * stage->line_mm);
    for (int step = 0; step < 4 && !stage->thicket; step++) {
        pips.radius = fmax(LEAST_PIP_MM, usual * (1 - 0.18 * step));
        pips.orbit = bead->radius + 1.75 * pips.radius;
        if (aim_pips(stage, &pips, spot)) {
            for (int i = 0; i < pips.count; i++) {
                Vec centre = pip_centre(&pips, bead->centre, i);
                scene_fill_circle(stage->scene, centre, pips.radius,
                                  ink_accent(stage->style->mono));
                label_note_disc(stage, centre, pips.radius);
            }
            return;
        }
    }
    stage->report->left_out++;
}

/* The way a dart is heading as it passes `distance` from its spot. */
static double heading(const Stage *stage, DartId dart, double distance) {
    const GArray *line = g_ptr_array_index(stage->lines, dart_edge(dart));
    Vec spot = stage->beads[planar_origin(stage->game->map, dart)].centre;
    Vec at = spot;
    for (guint i = 1; i < line->len && vec_distance(at, spot) < distance; i++) {
        at = g_array_index(line, Vec, dart_is_forward(dart) ? i : line->len - 1 - i);
    }
    return atan2(at.y - spot.y, at.x - spot.x);
}

/* Corner a runs clockwise from the older line to the newer. */
static void letter_corners(Stage *stage, VertexId spot) {
    const PlanarMap *map = stage->game->map;
    const Bead *bead = &stage->beads[spot];
    TextStyle style = text_style(FONT_BOOK, 1.15 * stage->label_pt);
    style.italic = true;
    double distance = bead->radius + 0.6 * style.size_pt * MM_PER_POINT;
    DartId older = planar_first_corner(map, spot).dart;
    double from = heading(stage, older, distance);
    double to = heading(stage, planar_clockwise(map, older), distance);
    double middle = from + fmod(to - from + 4 * G_PI, 2 * G_PI) / 2;
    for (int corner = 0; corner < 2; corner++) {
        const char *letter = corner == 0 ? "a" : "b";
        Vec at = vec_around(bead->centre, distance, middle + corner * G_PI);
        if (room_around(stage->room, label_shape(letter, style, at), NO_VERTEX, 1) > 0) {
            label_draw(stage, letter, style, at);
        } else {
            stage->report->left_out++;
        }
    }
}

static void draw_marks(Stage *stage) {
    const PositionStyle *style = stage->style;
    for (VertexId spot = 0; spot < stage->game->map->vertex_count; spot++) {
        int lives = sprouts_spot_lives(stage->game, spot);
        if (style->corner_letters && style->ringed && vertex_set_has(style->ringed, spot) &&
            lives == 1) {
            letter_corners(stage, spot);
        }
        if (style->lives && lives > 0) {
            draw_pips(stage, spot);
        }
    }
}

static FaceId outside(const Stage *stage) {
    return drawing_outside(stage->drawing, stage->game->map);
}

const Presenter *sprouts_presenter(void) {
    static const Presenter presenter = {frame,   first_bead, shows_numbers, draw_ground, draw_marks,
                                        outside, 0};
    return &presenter;
}
