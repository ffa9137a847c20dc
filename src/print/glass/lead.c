/* Paints the lead: its body, its relief, and the inlay that shows whose strand it is. */
#include "print/glass/painters.h"

/* A strip along a came, which may catch the lamp. Lengths are shares of the came's width. */
typedef struct {
    double shift, width;
    double glint; /* how much it narrows where the came runs towards the lamp */
    double shine;
} Sheen;

static const Sheen SHEENS[] = {{0.06, 0.7, 0, 0.1}, {0.2, 0.36, 0.5, 0.26}, {0.28, 0.1, 1, 0.9}};

static RibbonEdges sheen_edges(const CamePoint *point, const void *context) {
    const Sheen *sheen = context;
    double facing = vec_dot(vec_left(point->heading), TO_LAMP);
    double middle = sheen->shift * facing;
    double half = sheen->width / 2 * (1 - sheen->glint * (1 - facing * facing));
    return (RibbonEdges){(middle + half) * point->width, (middle - half) * point->width};
}

static Colour sheen_colour(const Theme *theme, Colour body, const Sheen *sheen) {
    return colour_mix(body, theme->lead.shine, sheen->shine * theme->lead.relief);
}

void paint_plain_lead(Scene *scene, const Theme *theme, Path *path, double width) {
    scene_stroke(scene, path, paint_solid(theme->border.line), (Pen){.width = width});
    for (size_t i = 0; i < G_N_ELEMENTS(SHEENS) && theme->lead.relief > 0; i++) {
        Sheen sheen = SHEENS[i];
        sheen.shine *= 0.7;
        scene_begin_transform(scene, vec_scale(TO_LAMP, sheen.shift * width * 0.8), 1, 0);
        scene_stroke(scene, path, paint_solid(sheen_colour(theme, theme->border.line, &sheen)),
                     (Pen){.width = width * sheen.width * 0.8});
        scene_end(scene);
    }
}

/* Dashes are measured in widths of the came, so that a thin one has short ones. */
static void add_dashes(Path *path, const Came *came, const Sheen *strip) {
    const CamePoint *points = came_points(came->points);
    int count = (int)came->points->len;
    for (int start = 0, end = 0; start + 1 < count; start = end) {
        double width = fmax(points[start].width, 0.3);
        while (end + 1 < count && points[end].along < points[start].along + 1.5 * width) {
            end++;
        }
        CamePoint dash[] = {points[start], points[(start + end) / 2], points[end]};
        ribbon_add(path, dash, 3, sheen_edges, strip);
        double stop = points[end].along;
        while (end < count && points[end].along < stop + 0.8 * width) {
            end++;
        }
    }
}

static void paint_strip(Scene *scene, const Came *came, Sheen strip, Paint paint, bool dashed) {
    g_autoptr(Path) path = path_new();
    if (dashed) {
        add_dashes(path, came, &strip);
    } else {
        ribbon_add(path, came_points(came->knots), (int)came->knots->len, sheen_edges, &strip);
    }
    scene_fill(scene, path, paint);
}

/* The inlay is a thread of glass, so it too is brightest before the sun. */
static Paint inlay_paint(const Window *window, Colour pen) {
    double strength = window->theme->light.strength * window->theme->lead.relief;
    if (strength == 0) {
        return paint_solid(pen);
    }
    Glass glass = glass_of_colour(pen);
    Paint paint = paint_radial(window->sun, window->sun, 75);
    paint_add_stop(&paint, 0, glass_colour(&glass, 0.5 + 0.3 * strength));
    paint_add_stop(&paint, 0.4, pen);
    paint_add_stop(&paint, 1, glass_colour(&glass, 0.5 - 0.25 * strength));
    return paint;
}

/* Relief would be lost on a hair of lead, and would only swell the file. */
static bool shows_relief(const Theme *theme, const Came *came) {
    double widest = 0;
    for (guint i = 0; i < came->knots->len; i++) {
        widest = fmax(widest, came_points(came->knots)[i].width);
    }
    return theme->lead.relief > 0 && widest > 0.19;
}

static void paint_strand(Scene *scene, const Window *window, const Came *came, Player owner) {
    const Theme *theme = window->theme;
    const PlayerLook *look = window_look(window, owner);
    paint_strip(scene, came, (Sheen){.width = 1}, paint_solid(theme->lead.colour), false);
    for (size_t i = 0; i < G_N_ELEMENTS(SHEENS) && shows_relief(theme, came); i++) {
        Colour colour = sheen_colour(theme, theme->lead.colour, &SHEENS[i]);
        paint_strip(scene, came, SHEENS[i], paint_solid(colour), false);
    }
    paint_strip(scene, came, (Sheen){.width = theme->lead.inlay},
                inlay_paint(window, owner == NOBODY ? theme->lead.jewel : look->pen),
                owner != NOBODY && look->dashed);
}

void paint_lead(Scene *scene, const Window *window) {
    int number = 0;
    for (EdgeId edge = 0; edge < window->game->map->edge_count; edge++) {
        Player owner = window_came_owner(window, edge);
        if (window_came_is_line(window, edge)) {
            begin_part(scene, "strand", ++number, owner,
                       window->subject->strand_title(window, edge));
            paint_strand(scene, window, window_came(window, edge), owner);
            scene_end(scene);
        }
    }
}
