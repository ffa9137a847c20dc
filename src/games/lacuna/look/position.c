#include "games/lacuna/lacuna.h"
#include "games/lacuna/look/rim.h"
#include "print/figure/ink.h"
#include "print/figure/stage.h"

static Rim rim_of(const Stage *stage) {
    const PositionStyle *style = stage->style;
    return rim_plan(stage->game->rules.anchors, style->size_mm, style->names,
                    style->ringed || style->boxed || style->refusal);
}

static Vec centre_of(const Stage *stage) {
    return stage_point(stage, (Point){BOARD_RADIUS, BOARD_RADIUS});
}

static double radius_of(const Stage *stage) {
    return stage->report->mm_per_unit * BOARD_UNITS / 2;
}

static void frame(Stage *stage) {
    Extent extent = {{0, 0}, {BOARD_UNITS, BOARD_UNITS}};
    extent_include_refusal(&extent, stage->style->refusal);
    stage_frame(stage, extent, rim_of(stage).margin_mm);
}

/* All of a player's Lacunae are one shape, so that they share one set of hatching. */
static void shade_lacunae(Stage *stage, Player owner) {
    g_autoptr(Path) outlines = NULL;
    for (FaceId face = LACUNA_OUTSIDE + 1; face < stage->game->map->face_count; face++) {
        if (lacuna_region_owner(stage->game, face) == owner) {
            g_autoptr(Path) outline = stage_region(stage, face, NULL);
            outlines = outlines ? outlines : path_new();
            path_append(outlines, outline);
        }
    }
    if (outlines) {
        double pitch = 0.3 + 0.085 * sqrt(stage->style->size_mm);
        ink_shade(stage->scene, outlines, owner, stage->style->mono, pitch);
    }
}

static void draw_ground(Stage *stage) {
    Rim rim = rim_of(stage);
    if (stage->style->shade_owned) {
        shade_lacunae(stage, PLAYER_FIRST);
        shade_lacunae(stage, PLAYER_SECOND);
    }
    for (VertexId anchor = 0; anchor < rim.anchors; anchor++) {
        stage->beads[anchor].radius = rim.dot_mm;
        room_take(stage->room, capsule_disc(stage->beads[anchor].centre, rim.dot_mm));
        stage_take_line(stage, g_ptr_array_index(stage->lines, anchor), rim.pen_mm);
    }
}

/* Keeps other labels out of the ring of letters. */
static void take_letters(Stage *stage, const Rim *rim) {
    double depth = rim->margin_mm - rim->gap_mm;
    for (VertexId anchor = 0; rim->letter_pt > 0 && anchor < rim->anchors; anchor++) {
        double angle = 2 * G_PI * anchor / rim->anchors - G_PI / 2;
        Vec at = vec_around(centre_of(stage), radius_of(stage) + rim->gap_mm + depth / 2, angle);
        room_take(stage->room, capsule_disc(at, 0.85 * depth));
    }
}

static void draw_marks(Stage *stage) {
    Rim rim = rim_of(stage);
    rim_draw(stage->scene, &rim, centre_of(stage), radius_of(stage), stage->report->labels);
    take_letters(stage, &rim);
    if (rim.letter_pt > 0) {
        stage->report->left_out += rim.anchors - rim.anchors / rim.letter_step;
    }
}

static void draw_blank(Scene *scene, const RuleSet *rules) {
    double width = scene_width_mm(scene), height = scene_height_mm(scene);
    double size = fmin(width, height);
    Rim rim = rim_plan(rules->anchors, size, true, false);
    Vec centre = {width / 2, height / 2};
    rim_draw(scene, &rim, centre, size / 2 - rim.margin_mm, NULL);
}

static int rim_vertices(const RuleSet *rules) {
    return rules->anchors;
}

const Presenter LACUNA_FIGURE = {.draw_blank = draw_blank,
                                 .frame = frame,
                                 .draw_ground = draw_ground,
                                 .draw_vertex = bead_draw,
                                 .draw_marks = draw_marks,
                                 .rim_vertices = rim_vertices};
