/* Paints the spots, anchors and nodes: a roundel each, and the solder that joins it to the lead. */
#include "print/glass/painters.h"

#define GLASS_SHARE 0.74 /* of a roundel's radius; the rest is its ring */

/* Light gathers to one side of the thick glass, and a flower is wiped out of the paint on it. */
static void paint_lit_disc(Scene *scene, const Theme *theme, Vec at, double radius, Colour colour) {
    const Glass glass = glass_of_colour(colour);
    g_auto(Brush) brush = brush_new(random_new((uint64_t)fabs(1000 * (at.x + 0.7 * at.y)), 0));
    double tone = 0.6 + theme->glass.variety * random_between(&brush.random, -0.15, 0.15);
    Vec tip = vec_around(at, 0.9 * radius, random_between(&brush.random, 0, 2 * G_PI));
    Paint paint = paint_radial(vec_mix(at, tip, 0.4), at, radius);
    paint_add_stop(&paint, 0, glass_colour(&glass, tone + 0.35));
    paint_add_stop(&paint, 0.6, glass_colour(&glass, tone));
    paint_add_stop(&paint, 1, glass_colour(&glass, tone - 0.25));
    fill_disc(scene, at, radius, paint);
    if (theme_is_shaded(theme) && theme->border.paint > 0 && radius > 0.6) {
        brush_flower(&brush, at, tip, 5);
        path_move(brush.wiped, vec_around(at, radius, 0));
        path_arc(brush.wiped, at, radius, 0, -2 * G_PI);
        fill_tinted(scene, brush.wiped, glass_colour(&glass, 0), 0.9 * theme->border.paint);
    }
}

void paint_roundel(Scene *scene, const Theme *theme, Vec at, double radius, Colour colour) {
    scene_fill_circle(scene, at, radius, theme->lead.colour);
    if (theme->glass.steps < 2) {
        scene_fill_circle(scene, at, GLASS_SHARE * radius, colour);
    } else {
        paint_lit_disc(scene, theme, at, GLASS_SHARE * radius, colour);
    }
}

/* Solder runs from the ring a little way up a came, in a hollow curve on either side. */
static void add_run(Path *path, const Window *window, const Joint *joint, DartId dart) {
    const GArray *points = window_came(window, dart_edge(dart))->points;
    const CamePoint *end = &came_points(points)[dart_is_forward(dart) ? 0 : points->len - 1];
    double reach = joint->radius * (2.2 + 0.5 * window->theme->lead.wander * sin(dart * 2.4));
    for (guint k = 1; k <= points->len / 2 && vec_distance(end->at, joint->at) < reach; k++) {
        end = &came_points(points)[dart_is_forward(dart) ? k : points->len - 1 - k];
    }
    Vec tip = vec_step(end->at, vec_left(end->heading), end->lean);
    Vec out = vec_unit(vec_minus(tip, joint->at)), side = vec_left(out);
    Vec back = vec_scale(end->heading, (dart_is_forward(dart) ? -0.3 : 0.3) * reach);
    double r = joint->radius,
           half = window_came_is_line(window, dart_edge(dart)) ? 0.36 * end->width : 0.1;
    Vec ring = vec_step(joint->at, out, 0.55 * r), waist = vec_step(joint->at, out, 1.1 * r);
    path_move(path, vec_step(ring, side, 0.84 * r));
    path_curve(path, vec_step(waist, side, fmax(0.5 * r, 1.4 * half)),
               vec_step(vec_add(tip, back), side, 1.3 * half), vec_step(tip, side, half));
    path_line(path, vec_step(tip, side, -half));
    path_curve(path, vec_step(vec_add(tip, back), side, -1.3 * half),
               vec_step(waist, side, -fmax(0.5 * r, 1.4 * half)), vec_step(ring, side, -0.84 * r));
    path_close(path);
}

/* In flat ink there is none, since it would blur a filled node into its lines. */
void paint_solder(Scene *scene, const Window *window) {
    const PlanarMap *map = window->game->map;
    g_autoptr(Path) runs = path_new();
    for (DartId dart = 0; dart < 2 * map->edge_count && window->theme->glass.steps >= 2; dart++) {
        if (window_came(window, dart_edge(dart))->points->len > 1) {
            add_run(runs, window, &window->joints[planar_origin(map, dart)], dart);
        }
    }
    begin_ornament(scene);
    scene_fill(scene, runs, paint_solid(window->theme->lead.colour));
    scene_end(scene);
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
        paint_roundel(scene, theme, joint->at, joint->radius, window_pen(window, joint->owner));
        /* In flat colour, an eye marks one that the game began with. */
        if (given && theme->glass.steps < 2) {
            scene_fill_circle(scene, joint->at, 0.26 * joint->radius, theme->lead.colour);
        }
        scene_end(scene);
    }
}
