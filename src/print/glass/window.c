#include "print/glass/window.h"

#include "base/words.h"

static Player mover(const Game *game, int move) {
    return move < 0 ? NOBODY : game->moves[move].player;
}

Player window_came_owner(const Window *window, EdgeId edge) {
    const Game *game = window->game;
    return edge < game->map->edge_count ? mover(game, game_edge_move(game, edge)) : NOBODY;
}

static const CamePoint *dart_start(const Window *window, DartId dart) {
    const GArray *knots = window_came(window, dart_edge(dart))->knots;
    return &came_points(knots)[dart_is_forward(dart) ? 0 : knots->len - 1];
}

static double largest_joint(const Window *window) {
    return (0.5 + 0.85 / window->theme->lead.width_units) * window->lead_units;
}

/* A joint keeps in proportion to its lead. With no room at all it is still a little wider, and
 * leans with it. */
static void match_lead(const Window *window, VertexId vertex, Joint *joint) {
    DartId dart = planar_first_corner(window->game->map, vertex).dart;
    if (dart == NO_DART || !window_came_is_line(window, dart_edge(dart))) {
        return;
    }
    const CamePoint *start = dart_start(window, dart);
    double share = start->width / window->lead_units;
    joint->radius = fmin(joint->radius, largest_joint(window) * (0.35 + 0.75 * share));
    if (joint->radius < 0.7 * start->width) {
        joint->radius = 0.7 * start->width;
        joint->at = vec_step(joint->at, vec_left(start->heading), 1.4 * start->lean);
    }
}

/* Each joint is as large as the lead that meets there calls for and its neighbours allow. */
static Joint *measure_joints(const Window *window, const Drawing *drawing) {
    const Game *game = window->game;
    int count = game->map->vertex_count;
    double largest = largest_joint(window);
    g_autoptr(Gaps) gaps = gaps_new(window->cames);
    Joint *joints = g_new0(Joint, (gsize)count);
    for (VertexId v = 0; v < count; v++) {
        Vec at = frame_place(&window->frame, drawing->vertices[v]);
        double radius = 0.55 * gap_around(gaps, at, v, largest / 0.55);
        joints[v] = (Joint){at, radius, mover(game, game_vertex_move(game, v))};
        for (VertexId other = 0; other < v; other++) {
            double most = 0.42 * vec_distance(at, joints[other].at);
            joints[v].radius = fmin(joints[v].radius, most);
            joints[other].radius = fmin(joints[other].radius, most);
        }
    }
    for (VertexId v = 0; v < count; v++) {
        match_lead(window, v, &joints[v]);
    }
    return joints;
}

/* High in the sky, to one side or the other. */
static Vec place_sun(const Window *window) {
    Random random = window_random(window, STREAM_SUN, 0);
    double across = random_between(&random, -18, 18);
    return (Vec){across, random_between(&random, -22, -6)};
}

/* A roundel is no larger than the panes beside it, as long as it still covers its lead. */
static void fit_joints_to_panes(Window *window) {
    const PlanarMap *map = window->game->map;
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        const Patch *patch = &window->field->patches[planar_face(map, dart)];
        Joint *joint = &window->joints[planar_origin(map, dart)];
        if (patch->cell_count > 0) {
            double pane_radius = window->field->cell_units * sqrt(patch->cell_count / G_PI);
            joint->radius =
                fmin(joint->radius, fmax(0.7 * pane_radius, 0.7 * dart_start(window, dart)->width));
        }
    }
}

static void glaze(Window *window, FaceId outside) {
    const Theme *theme = window->theme;
    const int face_count = window->game->map->face_count;
    const bool has_rim = window->subject->has_rim;
    const bool is_textured =
        theme_is_shaded(theme) && theme->glass.ripple + theme->glass.hatching > 0;
    window->pieces = courses_new(theme, &window->frame, has_rim ? window->game->rules.anchors : 0,
                                 window_random(window, STREAM_BORDER, 0));
    window->field = field_new(
        &(FieldPlan){window->cames, face_count, has_rim ? outside : NO_FACE, window->pieces,
                     WINDOW_RADIUS + courses_reach(theme), is_textured ? FINEST_CELL_UNITS : 0.3,
                     theme->glass.flow > 0 || fabs(theme->glass.shading) > 0.25});
    window->panes = g_new0(Pane, (gsize)window->field->patch_count);
    for (int i = 0; i < (int)window->pieces->len; i++) {
        window->panes[face_count + i].glass = g_array_index(window->pieces, BorderPiece, i).glass;
    }
    choose_glass(window, outside);
}

Window *window_new(const Record *record, const Drawing *drawing, int move_count, const Theme *theme,
                   uint64_t seed) {
    Window *window = g_new0(Window, 1);
    window->record = record;
    window->drawing = drawing;
    window->theme = theme;
    window->subject = game_look(record->game->rules.kind)->glass;
    window->game = game_after(record->game, move_count);
    window->seed = hash_join(seed, planar_digest(record->game->map));

    const PlanarMap *map = window->game->map;
    bool has_rim = window->subject->has_rim;
    FaceId outside = drawing_outside(drawing, map);
    window->frame = has_rim ? frame_of_disc() : frame_around(drawing);
    /* A game of few lines has bolder ones. */
    window->lead_units = theme->lead.width_units * (1.4 - 0.4 * ease(4, 36, drawing->edge_count));
    window->cames =
        cames_new(map, drawing, &window->frame, has_rim ? NO_FACE : outside, window->lead_units);
    window->joints = measure_joints(window, drawing);
    glaze(window, outside);
    fit_joints_to_panes(window);
    window->sun = place_sun(window);
    return window;
}

void window_free(Window *window) {
    game_free(window->game);
    g_array_unref(window->cames);
    g_array_unref(window->pieces);
    field_free(window->field);
    g_free(window->panes);
    g_free(window->joints);
    g_free(window);
}

static void add_boundary(const Window *window, DartId first, Path *path) {
    const PlanarMap *map = window->game->map;
    path_move(path, dart_start(window, first)->at);
    DartId dart = first;
    do {
        ribbon_follow(path, window_came(window, dart_edge(dart)), dart_is_forward(dart));
        dart = planar_next(map, dart);
    } while (dart != first);
    path_close(path);
}

Path *window_pane_outline(const Window *window, FaceId face) {
    const PlanarMap *map = window->game->map;
    g_autofree Corner *boundaries = g_new(Corner, (gsize)map->piece_count);
    int count = planar_boundaries(map, face, boundaries);
    Path *path = path_new();
    for (int i = 0; i < count; i++) {
        if (boundaries[i].dart != NO_DART) {
            add_boundary(window, boundaries[i].dart, path);
        }
    }
    const Came *last = window_came(window, (int)window->cames->len - 1);
    if (last->right == NO_FACE && last->left == face) {
        path_move(path, came_points(last->knots)[0].at);
        ribbon_follow(path, last, true);
        path_close(path);
    }
    return path;
}

double window_glare(const Window *window, Vec at) {
    const FieldCell *cell = field_at(window->field, at);
    if (cell->face == NO_FACE) {
        return 0;
    }
    Colour colour = glass_colour(window->panes[cell->face].glass, cell->tone);
    return ease(0.2, 0.95, 0.35 * colour.red + 0.5 * colour.green + 0.15 * colour.blue);
}

char *window_title_move(const Window *window, char *title, const char *lead_in, int move) {
    if (move < 0 || !record_has_history(window->record)) {
        return title;
    }
    g_autofree char *start = title;
    return g_strdup_printf("%s, %s %d", start, lead_in, move + 1);
}

char *window_closed_title(const Window *window, FaceId face) {
    int move = game_region_move(window->game, face);
    if (move < 0) {
        return g_strdup("The only region");
    }
    if (!record_has_owners(window->record)) {
        return g_strdup("A region");
    }
    return window_title_move(
        window, g_strdup_printf("Region closed by %s", window_mover_name(window, move)), "move",
        move);
}

char *window_lines_tally(const Window *window, Player player) {
    int lines = (window->game->move_count + (player == PLAYER_FIRST)) / 2;
    return g_strdup_printf("%d %s", lines, words_plural(lines, "line", "lines"));
}
