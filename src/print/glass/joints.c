/* Paints the spots, anchors and nodes: a jewel each, set in the solder that joins the lead. */
#include "print/glass/painters.h"

static Paint solder_paint(const Theme *theme, Vec at, double radius) {
    Paint paint = paint_radial(vec_step(at, TO_LAMP, radius * 0.7), at, radius);
    Colour bright = colour_mix(theme->lead.colour, theme->lead.shine, theme->lead.relief);
    paint_add_stop(&paint, 0, bright);
    paint_add_stop(&paint, 0.6, colour_mix(theme->lead.colour, bright, 0.5));
    paint_add_stop(&paint, 1, theme->lead.colour);
    return paint;
}

/* Light from behind gathers on the side away from the lamp, whose own reflection is the glint. */
static void paint_cabochon(Scene *scene, Vec at, double radius, Colour colour) {
    Glass glass = glass_of_colour(colour);
    Paint paint = paint_radial(vec_step(at, TO_LAMP, -0.38 * radius), at, radius);
    paint_add_stop(&paint, 0, glass_colour(&glass, 1));
    paint_add_stop(&paint, 0.5, colour);
    paint_add_stop(&paint, 1, glass_colour(&glass, 0.15));
    fill_disc(scene, at, radius, paint);
    scene_fill_circle(scene, vec_step(at, TO_LAMP, 0.48 * radius), 0.17 * radius,
                      colour_with_alpha(colour_grey(1), 0.85));
}

void paint_jewel(Scene *scene, const Theme *theme, Vec at, double radius, Colour colour, bool eye) {
    if (theme->lead.relief > 0) {
        scene_fill_circle(scene, at, 0.8 * radius, theme->lead.colour);
        paint_cabochon(scene, at, 0.73 * radius, colour);
    } else {
        scene_fill_circle(scene, at, radius, theme->lead.colour);
        scene_fill_circle(scene, at, 0.72 * radius, colour);
    }
    if (eye) {
        scene_fill_circle(scene, at, 0.26 * radius, theme->lead.colour);
    }
}

/* The directions from a joint to where each of its cames is `reach` away. */
static GArray *find_arms(const Window *window, VertexId vertex, double reach) {
    const PlanarMap *map = window->game->map;
    GArray *arms = g_array_new(FALSE, FALSE, sizeof(Vec));
    DartId dart = planar_first_corner(map, vertex).dart;
    for (int i = 0; i < planar_degree(map, vertex); i++, dart = planar_clockwise(map, dart)) {
        const GArray *points = window_came(window, dart_edge(dart))->points;
        Vec arm = {0, 0};
        for (guint k = 1; k <= points->len / 2 && vec_length(arm) < reach; k++) {
            guint index = dart_is_forward(dart) ? k : points->len - 1 - k;
            arm = vec_minus(came_points(points)[index].at, window->joints[vertex].at);
        }
        arm = vec_unit(arm);
        g_array_append_val(arms, arm);
    }
    return arms;
}

/* A pool of solder that has run a little way up each came. */
static void add_pool(Path *path, const Joint *joint, const GArray *arms) {
    enum { SIDES = 48 };
    for (int i = 0; i < SIDES; i++) {
        Vec out = vec_polar(1, 2 * G_PI * i / SIDES);
        double run = 0;
        for (guint k = 0; k < arms->len; k++) {
            run += (1 - run) * exp(9 * (vec_dot(out, g_array_index(arms, Vec, k)) - 1));
        }
        (i == 0 ? path_move
                : path_line)(path, vec_step(joint->at, out, joint->radius * (1 + 0.36 * run)));
    }
    path_close(path);
}

static void paint_solder(Scene *scene, const Window *window, VertexId vertex) {
    const Joint *joint = &window->joints[vertex];
    g_autoptr(GArray) arms = find_arms(window, vertex, 1.3 * joint->radius);
    g_autoptr(Path) pool = path_new();
    add_pool(pool, joint, arms);
    scene_fill(scene, pool, solder_paint(window->theme, joint->at, 1.42 * joint->radius));
    scene_stroke(scene, pool, paint_solid(window->theme->lead.colour),
                 (Pen){.width = 0.1 * joint->radius});
}

void paint_joints(Scene *scene, const Window *window) {
    const Theme *theme = window->theme;
    for (VertexId vertex = 0; vertex < window->game->map->vertex_count; vertex++) {
        const Joint *joint = &window->joints[vertex];
        bool given = joint->owner == NOBODY;
        begin_part(scene, "spot", vertex + 1, joint->owner,
                   window->subject->joint_title(window, vertex));
        if (window->subject->adorn_joint) {
            window->subject->adorn_joint(scene, window, vertex);
        }
        if (theme->lead.relief > 0) {
            paint_solder(scene, window, vertex);
        }
        Colour colour = given ? theme->lead.jewel : window_look(window, joint->owner)->pen;
        paint_jewel(scene, theme, joint->at, joint->radius, colour,
                    given && theme->lead.relief == 0);
        scene_end(scene);
    }
}
