#include "studio/view.h"

#include "engine/geometry/predicates.h"
#include "print/glass/window.h"
#include "print/screen.h"
#include "studio/compact.h"

/* A line leaves out the points that change it by less than this: a pixel, when fully zoomed in. */
#define UNSEEN_UNITS 0.025

enum { MOST_POINTS_SKIPPED = 32 };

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

static void add_points(GString *text, const Polyline *line) {
    compact_add(text, "[");
    for (int i = 0, kept = 0; i < line->count; i++) {
        if (i == 0 || i == line->count - 1 || i - kept > MOST_POINTS_SKIPPED ||
            !runs_straight(line, kept, i + 1)) {
            compact_add(text, "%p,", line->points[i]);
            kept = i;
        }
    }
    compact_add(text, "],");
}

static void add_vertex_set(GString *text, const VertexSet *set) {
    compact_add(text, "'vertices':[");
    for (VertexId v = vertex_set_next(set, 0); v != NO_VERTEX; v = vertex_set_next(set, v + 1)) {
        compact_add(text, "%d,", v);
    }
    compact_add(text, "],");
}

/* Ends a vertex or a line with who made it, and when. */
static void add_making(GString *text, const Game *game, int move) {
    compact_add(text, "'owner':%d,'move':%d},", maker(game, move), move + 1);
}

/* Each free arm is one more vertex and one more line, after those of the map. */
static void add_vertices(GString *text, const Window *window, const GArray *tips) {
    const Game *game = window->game;
    const Screen *screen = screen_of(game);
    compact_add(text, "'vertices':[");
    for (VertexId vertex = 0; vertex < game->map->vertex_count; vertex++) {
        compact_add(text, "{'at':%p,'title':%S,", window->drawing->vertices[vertex],
                    window->subject->joint_title(window, vertex));
        compact_add(text, screen->add_tips ? "'part':'hub','label':%S," : "'name':%S,",
                    screen->vertex_name(game, vertex));
        if (screen->lives) {
            compact_add(text, "'lives':%d,", screen->lives(game, vertex));
        }
        add_making(text, game, game_vertex_move(game, vertex));
    }
    for (guint i = 0; i < tips->len; i++) {
        const ArmTip *tip = &g_array_index(tips, ArmTip, i);
        compact_add(text, "{'at':%p,'title':%S,'part':'tip','name':%s,'hub':%d,", tip->at,
                    g_strconcat("Free arm ", tip->name, NULL), tip->name, tip->hub);
        add_making(text, game, game_vertex_move(game, tip->hub));
    }
    compact_add(text, "],");
}

static void add_lines(GString *text, const Window *window, const GArray *tips) {
    const Game *game = window->game;
    compact_add(text, "'lines':[");
    for (EdgeId edge = 0; edge < game->map->edge_count; edge++) {
        const int move = game_edge_move(game, edge);
        compact_add(text, "{'title':%S,'points':",
                    move < 0 ? NULL : window->subject->strand_title(window, edge));
        add_points(text, &window->drawing->edges[edge]);
        add_making(text, game, move);
    }
    for (guint i = 0; i < tips->len; i++) {
        const ArmTip *tip = &g_array_index(tips, ArmTip, i);
        compact_add(text, "{'title':%S,'points':[%p,%p],'arm':true,",
                    g_strconcat("Free arm ", tip->name, NULL), window->drawing->vertices[tip->hub],
                    tip->at);
        add_making(text, game, game_vertex_move(game, tip->hub));
    }
    compact_add(text, "],");
}

/* The darts round each of a face's boundaries that has any. */
static void add_rings(GString *text, const PlanarMap *map, FaceId face) {
    g_autofree Corner *boundaries = g_new(Corner, (gsize)map->piece_count);
    int count = planar_boundaries(map, face, boundaries);
    compact_add(text, "'rings':[");
    for (int i = 0; i < count; i++) {
        DartId first = boundaries[i].dart, dart = first;
        if (first == NO_DART) {
            continue;
        }
        compact_add(text, "[");
        do {
            compact_add(text, "%d,", dart);
            dart = planar_next(map, dart);
        } while (dart != first);
        compact_add(text, "],");
    }
    compact_add(text, "],");
}

static void add_glass(GString *text, const Glass *glass) {
    compact_add(text, "'glass':[");
    for (int i = 0; glass && i < glass->count; i++) {
        const Colour colour = glass->colours[i];
        char name[sizeof "#rrggbb"];
        g_snprintf(name, sizeof name, "#%02lx%02lx%02lx", lround(255 * colour.red),
                   lround(255 * colour.green), lround(255 * colour.blue));
        compact_add(text, "%s,", name);
    }
    compact_add(text, "],");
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

static void add_regions(GString *text, const Window *window, FaceId outside) {
    const Game *game = window->game;
    compact_add(text, "'regions':[");
    for (FaceId face = 0; face < game->map->face_count; face++) {
        if (face == outside && window->subject->has_rim) {
            continue;
        }
        compact_add(text, "{'id':%d,'outside':%b,'owner':%d,'move':%d,", face, face == outside,
                    window->panes[face].owner, game_region_move(game, face) + 1);
        const VertexSet touched = planar_face_vertices(game->map, face);
        add_rings(text, game->map, face);
        add_glass(text, window->panes[face].glass);
        add_vertex_set(text, &touched);
        compact_add(text, "'title':%S},", window->subject->pane_title(window, face));
    }
    compact_add(text, "],");
}

static void add_bag(GString *text, const Game *game) {
    if (!screen_of(game)->tokens_left || game->rules.tokens.any) {
        compact_add(text, "'bag':null,");
        return;
    }
    const TokenBag left = screen_of(game)->tokens_left(game);
    compact_add(text, "'bag':[");
    for (int value = MIN_TOKEN_VALUE; value <= MAX_ANCHORS; value++) {
        if (game->rules.tokens.count[value] > 0) {
            compact_add(text, "{'value':%d,'left':%d},", value, left.count[value]);
        }
    }
    compact_add(text, "],");
}

static void add_counters(GString *text, const Window *window) {
    const Game *game = window->game;
    const Screen *screen = screen_of(game);
    compact_add(text, "'counters':{'moves':%d,'standing':%S,'players':[%S,%S],", game->move_count,
                game_tally(game), window->subject->tally(window, PLAYER_FIRST),
                window->subject->tally(window, PLAYER_SECOND));
    if (screen->most_moves) {
        compact_add(text, "'most_moves':%d},", screen->most_moves(&game->rules));
    } else {
        compact_add(text, "'most_moves':null},");
    }
}

Theme view_theme(void) {
    Theme theme;
    if (!theme_load(THEME_DEFAULT, &theme, NULL)) {
        g_error("the default theme is built in");
    }
    return theme;
}

void view_add(GString *text, const Record *record, int move_count, const Theme *theme) {
    g_autoptr(Game) game = game_after(record->game, move_count);
    const Screen *screen = screen_of(game);
    const bool may_wobble = screen->gesture == GESTURE_LINE;
    g_autoptr(Drawing) straight = may_wobble ? record_own_drawing(record) : NULL;
    g_autofree Pane *panes = g_new0(Pane, (gsize)game->map->face_count);
    Window window = {.record = record,
                     .drawing = straight ? straight : record->strokes,
                     .theme = theme,
                     .subject = game_look(game->rules.kind)->glass,
                     .game = game,
                     .panes = panes};
    const FaceId outside = drawing_outside(window.drawing, game->map);
    glaze(&window, outside);
    g_autoptr(GArray) tips = g_array_new(false, false, sizeof(ArmTip));
    if (screen->add_tips) {
        screen->add_tips(game, window.drawing, tips);
    }
    compact_add(text, "{'gesture':%s,'rim':%b,", screen->gesture == GESTURE_STAR ? "star" : "line",
                window.subject->has_rim);
    if (screen->mark_key) {
        compact_add(text, "'mark':%s,", screen->mark_key);
    }
    add_vertices(text, &window, tips);
    add_lines(text, &window, tips);
    add_regions(text, &window, outside);
    add_counters(text, &window);
    add_bag(text, game);
    compact_add(text, "}");
}

json_t *view_of(const Record *record, int move_count, const Theme *theme) {
    g_autoptr(GString) text = g_string_new(NULL);
    view_add(text, record, move_count, theme);
    return json_loads(text->str, 0, NULL);
}

json_t *view_place(const Refusal *refusal) {
    g_autoptr(GString) text = g_string_new(NULL);
    compact_add(text, refusal->has_point ? "{'point':%p," : "{'point':null,", refusal->point);
    add_vertex_set(text, &refusal->vertices);
    compact_add(text, "'regions':[");
    for (guint i = 0; refusal->regions && i < refusal->regions->len; i++) {
        compact_add(text, "%d,", g_array_index(refusal->regions, FaceId, i));
    }
    compact_add(text, "],'lines':[");
    for (guint i = 0; refusal->lines && i < refusal->lines->len; i++) {
        add_points(text, &g_array_index(refusal->lines, Polyline, i));
    }
    compact_add(text, "]}");
    return json_loads(text->str, 0, NULL);
}
