/* What a figure points out: ringed spots, tinted regions, and a refused move. */
#include "print/figure/ink.h"
#include "print/figure/stage.h"

#define LEAST_MARK_MM 0.25 /* the width of a ring's or a square's line */
#define BREATH_MM 0.15

static Colour accent(const Stage *stage) {
    return ink_accent(stage->style->mono);
}

static void tint_regions(Stage *stage, const GArray *regions) {
    for (guint i = 0; regions && i < regions->len; i++) {
        g_autoptr(Path) outline = stage_region(stage, g_array_index(regions, FaceId, i), NULL);
        Colour colour = stage->style->mono ? colour_grey(0.9) : colour_hex(0xfbe7b5);
        scene_fill(stage->scene, outline, paint_solid(colour));
    }
}

void attention_draw_regions(Stage *stage) {
    const Refusal *refusal = stage->style->refusal;
    tint_regions(stage, stage->style->tinted);
    tint_regions(stage, refusal ? refusal->regions : NULL);
}

static bool is_boxed(const PositionStyle *style, VertexId vertex) {
    return style->boxed && vertex_set_has(style->boxed, vertex);
}

static bool is_ringed(const PositionStyle *style, VertexId vertex) {
    return (style->ringed && vertex_set_has(style->ringed, vertex)) ||
           (style->refusal && vertex_set_has(&style->refusal->vertices, vertex));
}

static bool is_marked(const PositionStyle *style, VertexId vertex) {
    return is_ringed(style, vertex) || is_boxed(style, vertex);
}

/* How far a vertex's mark may reach: up to a plain bead, and halfway to another that is marked. */
static double mark_room_mm(const Stage *stage, VertexId vertex) {
    const PositionStyle *style = stage->style;
    double room = INFINITY;
    for (VertexId other = 0; other < stage->game->map->vertex_count; other++) {
        if (other == vertex) {
            continue;
        }
        Vec from = stage->beads[vertex].centre, to = stage->beads[other].centre;
        double apart = is_boxed(style, vertex) || is_boxed(style, other)
                           ? fmax(fabs(to.x - from.x), fabs(to.y - from.y))
                           : vec_distance(from, to);
        room = fmin(room, is_marked(style, other) ? apart / 2 : apart - stage->beads[other].radius);
    }
    return room - BREATH_MM;
}

void attention_plan(Stage *stage) {
    for (VertexId v = stage->first_bead; v < stage->game->map->vertex_count; v++) {
        if (is_marked(stage->style, v)) {
            Bead *bead = &stage->beads[v];
            double most = mark_room_mm(stage, v) - LEAST_MARK_MM - BREATH_MM;
            bead->holds_number &= most >= bead_least_numbered_mm(stage, v);
            most = bead->holds_number ? most : fmin(most, 0.6 * stage->bead_mm);
            bead->radius = fmin(bead->radius, fmax(most, stage->line_mm));
        }
    }
}

/* One width for all the marks of a figure: what the most crowded has room for. */
static Pen mark_pen(const Stage *stage) {
    double width = 1.15 * stage->line_mm;
    for (VertexId v = 0; v < stage->game->map->vertex_count; v++) {
        if (is_marked(stage->style, v)) {
            width = fmin(width, 0.55 * (mark_room_mm(stage, v) - stage->beads[v].radius));
        }
    }
    return (Pen){.width = fmax(LEAST_MARK_MM, width)};
}

static void draw_ring(Stage *stage, VertexId vertex, bool square, Pen pen) {
    Bead *bead = &stage->beads[vertex];
    double gap = fmax(0.26 * stage->bead_mm,
                      0.5 * beads_ideal_mm(stage->style->size_mm) - bead->radius + 0.2);
    double spare = mark_room_mm(stage, vertex) - bead->radius;
    double radius = bead->radius + fmax(BREATH_MM, fmin(gap, spare - pen.width)) + pen.width / 2;
    if (square) {
        Rect box = {bead->centre.x - radius, bead->centre.y - radius, 2 * radius, 2 * radius};
        scene_stroke_rect(stage->scene, box, 0.2 * radius, accent(stage), pen);
    } else {
        scene_stroke_circle(stage->scene, bead->centre, radius, accent(stage), pen);
    }
    /* Pips and labels come later, and keep outside the ring. */
    bead->radius = radius * (square ? 1.33 : 1) + pen.width / 2;
    room_take_owned(stage->room, capsule_disc(bead->centre, bead->radius), vertex, vertex);
}

/* Dotted, so that it is neither player's line in any ink. A refused node is where its strands
 * start. */
static void draw_refused_lines(Stage *stage, const GArray *lines) {
    double size = stage->style->size_mm;
    double width = fmax(0.45, 1.6 * stage->line_mm);
    g_autoptr(Path) frame = path_new();
    g_autoptr(Path) path = path_new();
    g_autoptr(Path) starts = path_new();
    path_rect(frame, (Rect){0, 0, size, size}, 0);
    for (guint i = 0; i < lines->len; i++) {
        g_autoptr(GArray) line = stage_line(stage, &g_array_index(lines, Polyline, i));
        for (guint k = 0; k < line->len; k++) {
            (k == 0 ? path_move : path_line)(path, g_array_index(line, Vec, k));
        }
        stage_take_line(stage, line, width);
        if (line->len > 0) {
            path_circle(starts, g_array_index(line, Vec, 0), 1.3 * width);
        }
    }
    scene_begin_clip(stage->scene, frame);
    scene_stroke(stage->scene, path, paint_solid(accent(stage)),
                 (Pen){.width = width, .dash = 0.01, .gap = 1.7 * width});
    scene_fill(stage->scene, starts, paint_solid(accent(stage)));
    scene_end(stage->scene);
}

static double fault_radius(const Stage *stage) {
    return beads_ideal_mm(stage->style->size_mm) * 1.15;
}

/* A point far off the board is shown at the figure's edge. */
static Vec fault_point(const Stage *stage) {
    Vec at = stage_point(stage, stage->style->refusal->point);
    double low = 1.15 * fault_radius(stage);
    double high = stage->style->size_mm - low;
    return (Vec){CLAMP(at.x, low, high), CLAMP(at.y, low, high)};
}

/* The numbered bead that hides the offending point, or NO_VERTEX. */
static VertexId bead_at_fault(const Stage *stage) {
    for (VertexId v = 0; v < stage->game->map->vertex_count; v++) {
        const Bead *bead = &stage->beads[v];
        if (bead->holds_number &&
            vec_distance(bead->centre, fault_point(stage)) < fault_radius(stage) / 2) {
            return v;
        }
    }
    return NO_VERTEX;
}

/* A gunsight, which leaves the offending point itself in view. */
static void draw_sight(Stage *stage, Vec at, double radius, double size) {
    Pen pen = {.width = 0.13 * size};
    Colour black = colour_grey(0);
    scene_stroke_circle(stage->scene, at, radius, black, pen);
    for (int i = 0; i < 4; i++) {
        double angle = G_PI / 4 + G_PI / 2 * i;
        scene_line(stage->scene, vec_around(at, radius - 0.35 * size, angle),
                   vec_around(at, radius + 0.4 * size, angle), black, pen);
    }
}

/* It draws in from a nearby vertex, which would otherwise seem to be the fault. */
static double clear_fault_radius(const Stage *stage) {
    double radius = fault_radius(stage);
    for (VertexId v = 0; v < stage->game->map->vertex_count; v++) {
        radius = fmin(radius, 0.33 * vec_distance(stage->beads[v].centre, fault_point(stage)));
    }
    return fmax(radius, 0.6 * fault_radius(stage));
}

static void draw_fault(Stage *stage) {
    Vec at = fault_point(stage);
    double radius = clear_fault_radius(stage);
    if (!stage->style->mono) {
        scene_fill_circle(stage->scene, at, radius, colour_with_alpha(colour_hex(0xffc533), 0.35));
    }
    draw_sight(stage, at, radius, radius);
    room_take(stage->room, capsule_disc(at, 1.47 * radius));
}

/* The sight goes round the bead and any ring, and the bead's pips go round the sight. */
static void draw_fault_round(Stage *stage, VertexId vertex) {
    Bead *bead = &stage->beads[vertex];
    draw_sight(stage, bead->centre, bead->radius + 0.35 * fault_radius(stage), fault_radius(stage));
    bead->radius += 0.6 * fault_radius(stage);
    room_take_owned(stage->room, capsule_disc(bead->centre, bead->radius), vertex, vertex);
}

void attention_draw_refused(Stage *stage) {
    const Refusal *refusal = stage->style->refusal;
    if (refusal && refusal->lines) {
        draw_refused_lines(stage, refusal->lines);
    }
    if (refusal && refusal->has_point && bead_at_fault(stage) == NO_VERTEX) {
        draw_fault(stage);
    }
}

void attention_draw_rings(Stage *stage) {
    const Pen pen = mark_pen(stage);
    for (VertexId v = 0; v < stage->game->map->vertex_count; v++) {
        if (is_ringed(stage->style, v)) {
            draw_ring(stage, v, false, pen);
        }
        if (is_boxed(stage->style, v)) {
            draw_ring(stage, v, true, pen);
        }
    }
    const Refusal *refusal = stage->style->refusal;
    VertexId at_fault = refusal && refusal->has_point ? bead_at_fault(stage) : NO_VERTEX;
    if (at_fault != NO_VERTEX) {
        draw_fault_round(stage, at_fault);
    }
}

void attention_draw_labels(Stage *stage) {
    const GArray *choices = stage->style->refusal ? stage->style->refusal->regions : NULL;
    TextStyle style = ink_bold(1.3 * stage->label_pt, colour_grey(0));
    for (guint i = 0; choices && i < choices->len; i++) {
        g_autofree char *text = g_strdup_printf("/%u", i + 1);
        label_region(stage, text, style, g_array_index(choices, FaceId, i));
    }
}
