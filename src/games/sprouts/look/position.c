#include "games/sprouts/look/starts.h"
#include "games/sprouts/sprouts.h"
#include "print/figure/board.h"
#include "print/figure/ink.h"
#include "print/figure/stage.h"

#define LEAST_PIP_MM 0.17

enum { PIP_DIRECTIONS = 24 };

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

/* Corner a runs clockwise from the older line to the newer. */
static void letter_corners(Stage *stage, VertexId spot) {
    const PlanarMap *map = stage->game->map;
    const Bead *bead = &stage->beads[spot];
    TextStyle style = text_style(FONT_BOOK, 1.15 * stage->label_pt);
    style.italic = true;
    double distance = bead->radius + 0.6 * style.size_pt * MM_PER_POINT;
    DartId older = planar_first_corner(map, spot).dart;
    double from = stage_heading(stage, older, distance);
    double to = stage_heading(stage, planar_clockwise(map, older), distance);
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

/* The pips are hollow, to be filled in as lives are spent. */
static void draw_blank_pips(Scene *scene, Vec centre, double radius) {
    for (int pip = 0; pip < SPOT_LIVES; pip++) {
        Vec at = vec_around(centre, PIP_ORBIT * radius, G_PI / 2 + (pip - 1) * PIP_APART_RADIANS);
        scene_stroke_circle(scene, at, PIP_RADIUS * radius, colour_grey(0.3),
                            (Pen){.width = fmax(0.1, 0.06 * radius)});
    }
}

static void draw_misere_marks(Scene *scene, Vec centre, double radius) {
    const Vec above = {centre.x, centre.y - PIP_ORBIT * radius},
              half = {MINUS_HALF_LENGTH * radius, 0};
    draw_blank_pips(scene, centre, radius);
    scene_line(scene, vec_minus(above, half), vec_add(above, half), colour_grey(0.1),
               (Pen){.width = MINUS_WIDTH * radius});
}

static void draw_blank(Scene *scene, const RuleSet *rules) {
    board_draw_starts(scene, rules, rules->misere ? draw_misere_marks : draw_blank_pips);
}

const Presenter SPROUTS_FIGURE = {.draw_blank = draw_blank,
                                  .frame = open_board_frame,
                                  .draw_ground = open_board_ground,
                                  .draw_vertex = bead_draw,
                                  .draw_marks = draw_marks};
