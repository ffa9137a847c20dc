/* Paints the lead: a silhouette against the glass, tinted with the pen of whoever drew it. */
#include "print/glass/noise.h"
#include "print/glass/painters.h"

/* A strip along a came. Lengths are shares of the came's width. */
typedef struct {
    const Window *window;
    double width;
    double shift; /* towards the lamp */
    double bite;  /* how much of each edge the brightest glass eats */
} LeadStrip;

static double edge_of(const LeadStrip *strip, const CamePoint *point, int side) {
    const Window *window = strip->window;
    Vec beside = vec_step(point->at, vec_left(point->heading), side * point->width);
    double wander =
        noise((uint32_t)window->seed + (uint32_t)side, point->at.x / 4.5, point->at.y / 4.5);
    double glare = strip->bite > 0 ? window_glare(window, beside) : 0;
    double half =
        strip->width / 2 * (1 + 0.36 * window->theme->lead.wander * wander) - strip->bite * glare;
    return (side * half + strip->shift * vec_dot(vec_left(point->heading), TO_LAMP)) * point->width;
}

static RibbonEdges strip_edges(const CamePoint *point, const void *strip) {
    return (RibbonEdges){edge_of(strip, point, 1), edge_of(strip, point, -1)};
}

/* Dashes are measured in widths of the came, so that a thin one has short ones. */
static void add_dashes(Path *path, const Came *came, const LeadStrip *strip) {
    const CamePoint *points = came_points(came->points);
    int count = (int)came->points->len;
    for (int start = 0, end = 0; start + 1 < count; start = end) {
        double width = fmax(points[start].width, 0.3);
        while (end + 1 < count && points[end].along < points[start].along + 1.5 * width) {
            end++;
        }
        CamePoint dash[] = {points[start], points[(start + end) / 2], points[end]};
        ribbon_add(path, dash, 3, strip_edges, strip);
        double stop = points[end].along;
        while (end < count && points[end].along < stop + 0.8 * width) {
            end++;
        }
    }
}

static void paint_strip(Scene *scene, const Came *came, LeadStrip strip, Colour colour,
                        bool dashed) {
    g_autoptr(Path) path = path_new();
    if (dashed) {
        add_dashes(path, came, &strip);
    } else {
        ribbon_add(path, came_points(came->knots), (int)came->knots->len, strip_edges, &strip);
    }
    scene_fill(scene, path, paint_solid(colour));
}

/* Soft edges would be lost on a hair of lead, and would only swell the file. */
static bool is_broad(const Came *came) {
    double widest = 0;
    for (guint i = 0; i < came->knots->len; i++) {
        widest = fmax(widest, came_points(came->knots)[i].width);
    }
    return widest > 0.3;
}

Colour lead_tinted(const Theme *theme, Colour pen) {
    return colour_mix(theme->lead.colour, pen, theme->lead.tint);
}

/* The outer strips let the glass show through, so that it eats into the lead in its own colour. */
static void paint_strand(Scene *scene, const Window *window, const Came *came, Player owner) {
    const Theme *theme = window->theme;
    const bool dashed = owner != NOBODY && window_look(window, owner)->dashed;
    const Colour lead = theme->lead.colour, tinted = lead_tinted(theme, window_pen(window, owner));
    const double spill = is_broad(came) ? theme->light.spill : 0;
    if (spill > 0 && theme_is_shaded(theme)) {
        paint_strip(scene, came, (LeadStrip){window, 1.2, 0, 0}, colour_with_alpha(lead, 0.3),
                    false);
    }
    if (spill > 0) {
        paint_strip(scene, came, (LeadStrip){window, 1.08, 0, 0.1 * spill},
                    colour_with_alpha(lead, 0.55), false);
    }
    paint_strip(scene, came, (LeadStrip){window, 1, 0, 0.2 * spill}, lead, false);
    paint_strip(scene, came,
                (LeadStrip){window, theme->lead.inlay, 0, 0.2 * spill * theme->lead.inlay}, tinted,
                dashed);
    if (theme->lead.relief > 0 && is_broad(came)) {
        paint_strip(scene, came, (LeadStrip){window, 0.22, 0.18, 0},
                    colour_with_alpha(theme->lead.shine, 0.3 * theme->lead.relief), false);
    }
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
