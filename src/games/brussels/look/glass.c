/* A free arm is a spur of lead that ends in a bud of glass. */
#include "base/words.h"
#include "games/brussels/cross.h"
#include "print/glass/painters.h"

static char *strand_title(const Window *window, EdgeId edge) {
    const PlanarMap *map = window->game->map;
    const int move = game_edge_move(window->game, edge);
    char *title = g_strdup_printf(
        "%s’s line from cross %d to cross %d", window_mover_name(window, move),
        planar_origin(map, edge_dart(edge)) + 1, planar_target(map, edge_dart(edge)) + 1);
    return window_title_move(window, title, "move", move);
}

static char *joint_title(const Window *window, VertexId cross) {
    const int arms = ARM_COUNT - planar_degree(window->game->map, cross);
    char *title = g_strdup_printf("Cross %d, with %d free %s", cross + 1, arms,
                                  words_plural(arms, "arm", "arms"));
    return window_title_move(window, title, "made by move", game_vertex_move(window->game, cross));
}

static void paint_spur(Scene *scene, const Window *window, const Joint *joint, Vec tip,
                       double width) {
    const Theme *theme = window->theme;
    const Colour colour = window_pen(window, joint->owner);
    scene_line(scene, joint->at, tip, theme->lead.colour, (Pen){.width = width});
    scene_line(scene, joint->at, tip, lead_tinted(theme, colour),
               (Pen){.width = theme->lead.inlay * width});
    paint_roundel(scene, theme, tip, 0.78 * width, colour);
}

static void adorn_joint(Scene *scene, const Window *window, VertexId cross) {
    const Drawing *drawing = window->drawing;
    const Joint *joint = &window->joints[cross];
    const Point centre = drawing->vertices[cross];
    const Vec at = frame_place(&window->frame, centre);
    const Vec unit_away = frame_place(&window->frame, cross_point(centre, (Vec){1, 0}));
    const double scale = vec_distance(at, unit_away);
    const double room = scale * cross_arm_length(drawing, centre, 5.4 * joint->radius / scale);
    DartId darts[ARM_COUNT];
    brussels_arm_darts(window->game, cross, darts);
    for (CrossArm arm = {cross, ARM_A}; arm.letter < ARM_COUNT; arm.letter++) {
        if (darts[arm.letter] == NO_DART) {
            const Vec direction = cross_arm_direction(drawing, window->game->rules.spots, arm);
            const double length =
                scale * cross_arm_grown(drawing, centre, direction, 0.72 * room / scale,
                                        3 * joint->radius / scale);
            const double width =
                fmin(0.85 * window->lead_units, fmin(0.8 * joint->radius, 0.42 * length));
            paint_spur(scene, window, joint, vec_step(at, direction, length), width);
        }
    }
}

const Subject BRUSSELS_GLASS = {.pane_title = window_closed_title,
                                .strand_title = strand_title,
                                .joint_title = joint_title,
                                .tally = window_lines_tally,
                                .adorn_joint = adorn_joint};
