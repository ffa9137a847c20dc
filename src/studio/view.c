#include "studio/view.h"

#include "engine/geometry/predicates.h"
#include "engine/record/json_values.h"
#include "print/glass/window.h"
#include "print/screen.h"
#include "studio/compact.h"

/* A line leaves out the points that change it by less than this: a pixel, when fully zoomed in. */
#define UNSEEN_UNITS 0.025

enum { MOST_POINTS_SKIPPED = 32 };

static json_t *take_text(char *text) {
    g_autofree char *owned = text;
    return owned ? json_string(owned) : json_null();
}

static const Screen *screen_of(const Game *game) {
    return game_look(game->rules.kind)->screen;
}

static Player maker(const Game *game, int move) {
    return move < 0 ? NOBODY : game->moves[move].player;
}

static bool runs_straight(const Polyline *line, int from, int to) {
    const Segment chord = {line->points[from], line->points[to]};
    for (int i = from + 1; i < to; i++) {
        if (!segment_nearer_than(chord, line->points[i], coord_from_units(UNSEEN_UNITS))) {
            return false;
        }
    }
    return true;
}

/* Most of a view is these, so they are written straight out. */
static json_t *line_points(const Polyline *line) {
    g_autoptr(GString) points = g_string_new("[");
    for (int i = 0, kept = 0; i < line->count; i++) {
        if (i == 0 || i == line->count - 1 || i - kept > MOST_POINTS_SKIPPED ||
            !runs_straight(line, kept, i + 1)) {
            compact_add_point(i > 0 ? g_string_append_c(points, ',') : points, line->points[i]);
            kept = i;
        }
    }
    return compact_verbatim(g_string_append_c(points, ']')->str);
}

/* With ordinary values in place of verbatim ones. Takes ownership. */
static json_t *spell_out(json_t *value) {
    g_autoptr(json_t) owned = value;
    g_autofree char *text = compact_json(owned);
    return json_loads(text, 0, NULL);
}

static json_t *vertex_list(const VertexSet *set) {
    json_t *list = json_array();
    for (VertexId v = vertex_set_next(set, 0); v != NO_VERTEX; v = vertex_set_next(set, v + 1)) {
        json_array_append_new(list, json_integer(v));
    }
    return list;
}

static json_t *vertices_of(const Window *window) {
    const Game *game = window->game;
    const Screen *screen = screen_of(game);
    json_t *vertices = json_array();
    for (VertexId vertex = 0; vertex < game->map->vertex_count; vertex++) {
        int move = game_vertex_move(game, vertex);
        json_array_append_new(
            vertices, json_pack("{s:o, s:o, s:i, s:i, s:o, s:o*, s:s*}", "at",
                                json_point(window->drawing->vertices[vertex]),
                                screen->add_tips ? "label" : "name",
                                take_text(screen->vertex_name(game, vertex)), "owner",
                                maker(game, move), "move", move + 1, "title",
                                take_text(window->subject->joint_title(window, vertex)), "lives",
                                screen->lives ? json_integer(screen->lives(game, vertex)) : NULL,
                                "part", screen->add_tips ? "hub" : NULL));
    }
    return vertices;
}

static json_t *lines_of(const Window *window) {
    const Game *game = window->game;
    json_t *lines = json_array();
    for (EdgeId edge = 0; edge < game->map->edge_count; edge++) {
        int move = game_edge_move(game, edge);
        json_array_append_new(
            lines,
            json_pack("{s:o, s:i, s:i, s:o}", "points", line_points(&window->drawing->edges[edge]),
                      "owner", maker(game, move), "move", move + 1, "title",
                      take_text(move < 0 ? NULL : window->subject->strand_title(window, edge))));
    }
    return lines;
}

/* Each free arm is one more vertex and one more line, after those of the map. */
static void add_arms(const Window *window, json_t *view) {
    const Game *game = window->game;
    g_autoptr(GArray) tips = g_array_new(false, false, sizeof(ArmTip));
    screen_of(game)->add_tips(game, window->drawing, tips);
    for (guint i = 0; i < tips->len; i++) {
        const ArmTip *tip = &g_array_index(tips, ArmTip, i);
        int move = game_vertex_move(game, tip->hub);
        g_autofree char *title = g_strdup_printf("Free arm %s", tip->name);
        json_array_append_new(json_object_get(view, "vertices"),
                              json_pack("{s:o, s:s, s:i, s:i, s:s, s:s, s:i}", "at",
                                        json_point(tip->at), "name", tip->name, "owner",
                                        maker(game, move), "move", move + 1, "title", title, "part",
                                        "tip", "hub", tip->hub));
        json_array_append_new(json_object_get(view, "lines"),
                              json_pack("{s:[o, o], s:i, s:i, s:s, s:b}", "points",
                                        json_point(window->drawing->vertices[tip->hub]),
                                        json_point(tip->at), "owner", maker(game, move), "move",
                                        move + 1, "title", title, "arm", true));
    }
}

/* The darts round each of a face's boundaries that has any. */
static json_t *rings_of(const PlanarMap *map, FaceId face) {
    g_autofree Corner *boundaries = g_new(Corner, (gsize)map->piece_count);
    int count = planar_boundaries(map, face, boundaries);
    json_t *rings = json_array();
    for (int i = 0; i < count; i++) {
        DartId first = boundaries[i].dart, dart = first;
        if (first == NO_DART) {
            continue;
        }
        json_t *ring = json_array();
        do {
            json_array_append_new(ring, json_integer(dart));
            dart = planar_next(map, dart);
        } while (dart != first);
        json_array_append_new(rings, ring);
    }
    return rings;
}

static json_t *glass_colours(const Glass *glass) {
    json_t *colours = json_array();
    for (int i = 0; glass && i < glass->count; i++) {
        Colour colour = glass->colours[i];
        json_array_append_new(colours,
                              json_sprintf("#%02lx%02lx%02lx", lround(255 * colour.red),
                                           lround(255 * colour.green), lround(255 * colour.blue)));
    }
    return colours;
}

static bool borders_glass(const PlanarMap *map, const Pane *panes, FaceId face,
                          const Glass *glass) {
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        if (planar_face(map, dart) == face &&
            panes[planar_face(map, dart_twin(dart))].glass == glass) {
            return true;
        }
    }
    return false;
}

/* Unlike a finished window's, this choice goes by a face's number, so that a pane keeps its colour
 * from move to move. The outside and nobody's regions stay clear, to be drawn on. */
static void glaze(Window *window, FaceId outside) {
    const Game *game = window->game;
    for (FaceId face = 0; face < game->map->face_count; face++) {
        Pane *pane = &window->panes[face];
        const GlassSet *set = &window->theme->regions;
        if (face == outside) {
            continue;
        }
        if (window->subject->region_owner) {
            pane->owner = window->subject->region_owner(game, face);
            if (pane->owner == NOBODY) {
                continue;
            }
            set = &window_look(window, pane->owner)->glass;
        }
        /* Of the glasses for unowned regions, the first is the outside's and the last too pale. */
        int first = pane->owner == NOBODY, choices = set->count - 2 * first, turn = face;
        while (turn < face + choices && borders_glass(game->map, window->panes, face,
                                                      &set->glasses[first + turn % choices])) {
            turn++;
        }
        pane->glass = &set->glasses[first + turn % choices];
    }
}

static json_t *regions_of(const Window *window, FaceId outside) {
    const Game *game = window->game;
    json_t *regions = json_array();
    for (FaceId face = 0; face < game->map->face_count; face++) {
        if (face == outside && window->subject->has_rim) {
            continue;
        }
        VertexSet touched = planar_face_vertices(game->map, face);
        json_array_append_new(
            regions,
            json_pack("{s:i, s:o, s:b, s:i, s:i, s:o, s:o, s:o}", "id", face, "rings",
                      rings_of(game->map, face), "outside", face == outside, "owner",
                      window->panes[face].owner, "move", game_region_move(game, face) + 1, "glass",
                      glass_colours(window->panes[face].glass), "vertices", vertex_list(&touched),
                      "title", take_text(window->subject->pane_title(window, face))));
    }
    return regions;
}

static json_t *bag_of(const Game *game) {
    if (!screen_of(game)->tokens_left || game->rules.tokens.any) {
        return json_null();
    }
    TokenBag left = screen_of(game)->tokens_left(game);
    json_t *bag = json_array();
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        if (game->rules.tokens.count[value] > 0) {
            json_array_append_new(
                bag, json_pack("{s:i, s:i}", "value", value, "left", left.count[value]));
        }
    }
    return bag;
}

static json_t *counters_of(const Window *window) {
    const Game *game = window->game;
    const Screen *screen = screen_of(game);
    return json_pack("{s:i, s:o?, s:o, s:[o, o]}", "moves", game->move_count, "most_moves",
                     screen->most_moves ? json_integer(screen->most_moves(&game->rules)) : NULL,
                     "standing", take_text(game_tally(game)), "players",
                     take_text(window->subject->tally(window, PLAYER_FIRST)),
                     take_text(window->subject->tally(window, PLAYER_SECOND)));
}

Theme view_theme(void) {
    Theme theme;
    if (!theme_load(THEME_DEFAULT, &theme, NULL)) {
        g_error("the default theme is built in");
    }
    return theme;
}

json_t *view_compact(const Record *record, int move_count, const Theme *theme) {
    g_autoptr(Game) game = game_after(record->game, move_count);
    g_autoptr(Drawing) straight = record_own_drawing(record);
    g_autofree Pane *panes = g_new0(Pane, (gsize)game->map->face_count);
    Window window = {.record = record,
                     .drawing = straight ? straight : record->strokes,
                     .theme = theme,
                     .subject = game_look(game->rules.kind)->glass,
                     .game = game,
                     .panes = panes};
    FaceId outside = drawing_outside(window.drawing, game->map);
    glaze(&window, outside);
    const Screen *screen = screen_of(game);
    json_t *view = json_pack(
        "{s:s, s:b, s:s*, s:o, s:o, s:o, s:o, s:o}", "gesture",
        screen->gesture == GESTURE_STAR ? "star" : "line", "rim", window.subject->has_rim, "mark",
        screen->mark_key, "vertices", vertices_of(&window), "lines", lines_of(&window), "regions",
        regions_of(&window, outside), "counters", counters_of(&window), "bag", bag_of(game));
    if (screen->add_tips) {
        add_arms(&window, view);
    }
    return view;
}

json_t *view_of(const Record *record, int move_count, const Theme *theme) {
    return spell_out(view_compact(record, move_count, theme));
}

json_t *view_place(const Refusal *refusal) {
    json_t *regions = json_array(), *lines = json_array();
    for (guint i = 0; refusal->regions && i < refusal->regions->len; i++) {
        json_array_append_new(regions, json_integer(g_array_index(refusal->regions, FaceId, i)));
    }
    for (guint i = 0; refusal->lines && i < refusal->lines->len; i++) {
        json_array_append_new(lines, line_points(&g_array_index(refusal->lines, Polyline, i)));
    }
    return json_pack(
        "{s:o?, s:o, s:o, s:o}", "point", refusal->has_point ? json_point(refusal->point) : NULL,
        "vertices", vertex_list(&refusal->vertices), "regions", regions, "lines", spell_out(lines));
}
