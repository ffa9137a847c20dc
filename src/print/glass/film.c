/* A game as a film. Each move's lead runs out from its new vertex, and then the panes light up. */
#include "print/figure/vec.h"
#include "print/glass/glass.h"

enum {
    MOST_STEPS = 24, /* a longer game takes several moves in a step, which bounds the file's size */
    LEADING_FRAMES = 3,
    OPENING_MS = 700,
    LEADING_MS = 90,
    LIT_MS = 480,
    CLOSING_MS = 4000,
};

static const double BRUSH_UNITS = 1.7; /* of the board: half the width of lead and its shadow */

/* Dabs the brush along the first `share` of a dart's line. */
static void brush_along(Path *path, const Drawing *drawing, DartId dart, double share,
                        GlassPlacing placing) {
    const Polyline *line = &drawing->edges[dart_edge(dart)];
    g_autofree Vec *points = g_new(Vec, line->count);
    double length = 0;
    for (int i = 0; i < line->count; i++) {
        points[i] = point_in_units(drawing_dart_point(drawing, dart, i));
        length += i > 0 ? vec_distance(points[i - 1], points[i]) : 0;
    }
    double along = 0;
    int dabs = 0;
    for (int i = 1; i < line->count; i++) {
        const double span = vec_distance(points[i - 1], points[i]);
        for (; dabs * BRUSH_UNITS / 3 < fmin(along + span, share * length); dabs++) {
            const Vec at =
                vec_mix(points[i - 1], points[i], (dabs * BRUSH_UNITS / 3 - along) / span);
            path_circle(path, vec_step(placing.origin_mm, at, placing.mm_per_unit),
                        BRUSH_UNITS * placing.mm_per_unit);
        }
        along += span;
    }
}

/* Where the lead of the moves from `first` up to `end` has got to. The caller unrefs it. */
static Path *leaded_so_far(const Game *game, const Drawing *drawing, int first, int end,
                           double share, GlassPlacing placing) {
    Path *path = path_new();
    for (const Move *move = &game->moves[first]; move < &game->moves[end]; move++) {
        for (EdgeId edge = move->first_edge; edge < move->first_edge + move->edge_count; edge++) {
            const DartId dart = edge_dart(edge);
            const bool is_outward = planar_origin(game->map, dart) == move->vertex;
            brush_along(path, drawing, is_outward ? dart : dart_twin(dart), share, placing);
        }
    }
    return path;
}

/* The earlier picture, with the later one showing through a stencil. */
static void add_leading(Pages *film, Scene *before, Scene *after, Path *stencil) {
    g_autoptr(Scene) frame = scene_new(scene_width_mm(before), scene_height_mm(before));
    scene_place(frame, before, (Vec){0, 0}, 1);
    scene_begin_clip(frame, stencil);
    scene_place(frame, after, (Vec){0, 0}, 1);
    scene_end(frame);
    pages_add_frame(film, frame, LEADING_MS);
}

Pages *glass_film(const Record *record, const Drawing *drawing, const GlassOptions *options,
                  const char *title) {
    const int moves =
        options->move_count == GLASS_LAST_MOVE ? record->game->move_count : options->move_count;
    const int steps = MIN(moves, MOST_STEPS);
    GlassOptions still = *options;
    still.move_count = 0;
    GlassPlacing placing;
    g_autoptr(Scene) before = glass_picture_placed(record, drawing, &still, &placing);
    Pages *film = pages_new(title);
    pages_add_frame(film, before, OPENING_MS);
    for (int step = 1; step <= steps; step++) {
        const int first = still.move_count;
        still.move_count = moves * step / steps;
        Scene *after = glass_picture(record, drawing, &still);
        for (int frame = 1; frame <= LEADING_FRAMES; frame++) {
            g_autoptr(Path) stencil = leaded_so_far(record->game, drawing, first, still.move_count,
                                                    (double)frame / LEADING_FRAMES, placing);
            add_leading(film, before, after, stencil);
        }
        pages_add_frame(film, after, step == steps ? CLOSING_MS : LIT_MS);
        scene_unref(before);
        before = after;
    }
    return film;
}
