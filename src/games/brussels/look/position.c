/* A cross is drawn as four bold arms, with its number in one of the angles between them and a
 * letter at the tip of each arm that is free. A bead's radius is the length of its arms. */
#include "games/brussels/cross.h"
#include "print/figure/board.h"
#include "print/figure/ink.h"
#include "print/figure/stage.h"

/* Of the longest that an arm could be: the rest is white space at its tip. */
#define SHARE_OF_ROOM 0.72
#define ARM_BEADS 1.25 /* an arm with plenty of room, in radii of a bead */
#define ARM_WIDTH 1.5  /* against a line's */
#define KNOT_LINES 2.1 /* the radius of the dot in an unnumbered cross */
#define BREATH_MM 0.12
#define LEAST_LETTERED_ARM_MM 2.4

static const char *const LETTERS[ARM_COUNT] = {"a", "b", "c", "d"};

static double ideal_arm_mm(const Stage *stage) {
    return ARM_BEADS * beads_ideal_mm(stage->style->size_mm);
}

/* The open board's frame, drawn in to leave room for the outermost arms and their letters. */
static void frame(Stage *stage) {
    open_board_frame(stage);
    const double size = stage->style->size_mm;
    const double shrink = 1 - (stage->style->names ? 1.5 : 0) * beads_ideal_mm(size) / size;
    stage->report->mm_per_unit *= shrink;
    stage->report->origin = vec_mix((Vec){size / 2, size / 2}, stage->report->origin, shrink);
}

static void plan_vertices(Stage *stage) {
    const double scale = SHARE_OF_ROOM * stage->report->mm_per_unit;
    for (VertexId cross = 0; cross < stage->drawing->vertex_count; cross++) {
        const double length = cross_arm_length(stage->drawing, stage->drawing->vertices[cross],
                                               ideal_arm_mm(stage) / scale);
        stage->beads[cross].radius = fmax(scale * length, 2 * stage->line_mm);
        stage->beads[cross].holds_number = true; /* draw_marks sees to it */
    }
}

static Vec arm_direction(const Stage *stage, CrossArm arm) {
    return cross_arm_direction(stage->drawing, stage->game->rules.spots, arm);
}

static double arm_width_mm(const Stage *stage, const Bead *bead) {
    return fmax(stage->line_mm, fmin(ARM_WIDTH * stage->line_mm, 0.32 * bead->radius));
}

/* Letters need the space at the tips; without them the arms can have it. */
static double free_arm_mm(const Stage *stage, VertexId cross, Vec direction) {
    const double scale = stage->report->mm_per_unit;
    const double least_mm = stage->beads[cross].radius;
    return stage->numbered
               ? least_mm
               : scale * cross_arm_grown(stage->drawing, stage->drawing->vertices[cross], direction,
                                         least_mm / scale, ideal_arm_mm(stage) / scale);
}

/* A used arm is the start of its line, which may already be bending, so it is drawn shorter. */
static void draw_cross(Stage *stage, VertexId cross) {
    const Bead *bead = &stage->beads[cross];
    const int move = game_vertex_move(stage->game, cross);
    const Player maker = move < 0 || stage->style->one_ink ? NOBODY : player_of_turn(move);
    const double width = arm_width_mm(stage, bead);
    DartId darts[ARM_COUNT];
    brussels_arm_darts(stage->game, cross, darts);
    g_autoptr(Path) path = path_new();
    for (ArmLetter letter = ARM_A; letter < ARM_COUNT; letter++) {
        const Vec direction = darts[letter] == NO_DART
                                  ? arm_direction(stage, (CrossArm){cross, letter})
                                  : vec_polar(1, stage_heading(stage, darts[letter], width));
        const double length =
            darts[letter] == NO_DART ? free_arm_mm(stage, cross, direction) : 0.55 * bead->radius;
        const Vec tip = vec_step(bead->centre, direction, length);
        path_move(path, bead->centre);
        path_line(path, tip);
        room_take(stage->room, (Capsule){bead->centre, tip, width / 2});
    }
    const Colour ink = ink_player(maker, stage->style->mono);
    scene_stroke(stage->scene, path, paint_solid(ink), (Pen){.width = width});
    /* With no number, a cross whose arms are all used would look like two lines that cross. */
    if (!stage->numbered) {
        ink_dot(stage->scene, bead->centre,
                fmin(KNOT_LINES * stage->line_mm, 0.45 * bead->radius + 0.6 * stage->line_mm), ink);
    }
}

/* The gap round a label, or less than nothing if it would touch some ink. */
static double gap_at(const Stage *stage, const char *text, TextStyle style, Vec at) {
    const Capsule shape = label_shape(text, style, at);
    return room_around(stage->room, shape, NO_VERTEX, 0.5 * shape.radius) - BREATH_MM;
}

static double label_reach(const char *text, TextStyle style, Vec direction) {
    const Capsule shape = label_shape(text, style, (Vec){0, 0});
    return shape.radius + fabs(vec_dot(shape.to, direction)) + 2 * BREATH_MM;
}

static TextStyle scaled(TextStyle style, int step) {
    style.size_pt = fmax(LEAST_TYPE_PT, style.size_pt * (1 - 0.16 * step));
    return style;
}

/* Tucked into the roomiest angle between two arms, or as near to that as there is room for. */
static void number_cross(Stage *stage, VertexId cross) {
    const Bead *bead = &stage->beads[cross];
    g_autofree char *number = g_strdup_printf("%d", cross + 1);
    const TextStyle usual = ink_bold(1.15 * stage->label_pt, colour_grey(0));
    const Vec bar = arm_direction(stage, (CrossArm){cross, ARM_B});
    const Vec along = vec_quarter_turn(bar);
    for (int step = 0; step < 8; step++) {
        const TextStyle style = scaled(usual, step / 2);
        const double half = arm_width_mm(stage, bead) * (0.5 + 0.6 * (step % 2));
        double best = 0;
        Vec place = {0, 0};
        for (int angle = 0; angle < 4; angle++) {
            const Vec at =
                vec_step(vec_step(bead->centre, bar,
                                  (angle % 2 ? -1 : 1) * (half + label_reach(number, style, bar))),
                         along, (angle < 2 ? -1 : 1) * (half + label_reach(number, style, along)));
            const double gap = gap_at(stage, number, style, at);
            if (gap > best + 1e-6) {
                best = gap;
                place = at;
            }
        }
        if (best > 0) {
            label_draw(stage, number, style, place);
            return;
        }
    }
    label_beside(stage, number, usual, bead->centre, bead->radius / 2);
}

static TextStyle letter_style(double size_pt, Colour colour) {
    TextStyle style = text_style(FONT_BOOK, size_pt);
    style.italic = true;
    style.colour = colour;
    return style;
}

/* Beyond the tip, or failing that a little to one side of it. */
static void letter_arm(Stage *stage, CrossArm arm, double length) {
    static const double SWINGS[] = {0, 0.7, -0.7, 1.4, -1.4};
    const Bead *bead = &stage->beads[arm.cross];
    const Vec direction = arm_direction(stage, arm);
    const Vec tip = vec_step(bead->centre, direction, length);
    const char *letter = LETTERS[arm.letter];
    for (int step = 0; step < 4; step++) {
        const TextStyle style =
            scaled(letter_style(1.25 * stage->label_pt, colour_grey(0.1)), step);
        for (size_t i = 0; i < G_N_ELEMENTS(SWINGS); i++) {
            const Vec way = vec_polar(1, atan2(direction.y, direction.x) + SWINGS[i]);
            const Vec at =
                vec_step(tip, way, arm_width_mm(stage, bead) / 2 + label_reach(letter, style, way));
            if (gap_at(stage, letter, style, at) > 0) {
                label_draw(stage, letter, style, at);
                return;
            }
        }
    }
    stage->report->left_out++;
}

static void draw_marks(Stage *stage) {
    if (!stage->numbered) {
        return;
    }
    if (stage->thicket) {
        stage->report->left_out++;
        return;
    }
    for (VertexId cross = 0; cross < stage->game->map->vertex_count; cross++) {
        number_cross(stage, cross);
    }
    g_autoptr(GArray) arms = brussels_free_arms(stage->game);
    for (guint i = 0; i < arms->len; i++) {
        const CrossArm arm = g_array_index(arms, CrossArm, i);
        letter_arm(stage, arm, stage->beads[arm.cross].radius);
    }
}

static void draw_blank_cross(Scene *scene, VertexId cross, Vec centre, double arm_mm) {
    const Colour ink = colour_grey(0.1);
    for (ArmLetter letter = ARM_A; letter < ARM_COUNT; letter++) {
        const double angle = ((int)letter - 1) * G_PI_2;
        scene_line(scene, centre, vec_around(centre, arm_mm, angle), ink,
                   (Pen){.width = 0.11 * arm_mm});
        /* Beside the tip, where the pen will not run over it. */
        if (arm_mm >= LEAST_LETTERED_ARM_MM) {
            const TextStyle style =
                letter_style(fmax(LEAST_TYPE_PT, 1.7 * arm_mm), colour_grey(0.3));
            text_draw_centred(scene, LETTERS[letter], style,
                              vec_around(centre, 1.12 * arm_mm, angle + fmax(0.31, 1.25 / arm_mm)));
        }
    }
    g_autofree char *number = g_strdup_printf("%d", cross + 1);
    const TextStyle style = ink_bold(fmax(LEAST_TYPE_PT, arm_mm * (cross < 9 ? 1.9 : 1.4)), ink);
    const Rect size = text_ink_mm(number, style);
    text_draw_centred(scene, number, style,
                      (Vec){centre.x - fmax(0.42 * arm_mm, 0.16 * arm_mm + size.width / 2),
                            centre.y - fmax(0.42 * arm_mm, 0.16 * arm_mm + size.height / 2)});
}

static void draw_blank(Scene *scene, const RuleSet *rules) {
    const double width = scene_width_mm(scene);
    const double height = scene_height_mm(scene);
    const double arm_mm =
        fmin(0.5 * sqrt(fmin(width, height)), 0.2 * sqrt(width * height / rules->spots));
    Vec places[MAX_START_CROSSES] = {0};
    board_spread_spots(rules->spots, width, height, places);
    for (VertexId cross = 0; cross < rules->spots; cross++) {
        draw_blank_cross(scene, cross, places[cross], arm_mm);
    }
}

const Presenter BRUSSELS_FIGURE = {.draw_blank = draw_blank,
                                   .frame = frame,
                                   .draw_ground = open_board_ground,
                                   .draw_vertex = draw_cross,
                                   .draw_marks = draw_marks,
                                   .plan_vertices = plan_vertices,
                                   .label_room = 0.35};
