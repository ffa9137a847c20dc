/* The moves between chosen vertices, for a player who does not draw. */
#include "engine/route/router.h"

#include "base/words.h"

enum { MOST_NAMED = 6 };

char *choices_name_vertices(const LineWording *wording, const VertexSet *vertices) {
    const int count = vertex_set_count(vertices);
    g_auto(GStrv) names = g_new0(char *, MOST_NAMED + 1);
    VertexId vertex = NO_VERTEX;
    for (int i = 0; i < MIN(count, MOST_NAMED); i++) {
        vertex = vertex_set_next(vertices, vertex + 1);
        names[i] = i == MOST_NAMED - 1 && count > MOST_NAMED ? g_strdup_printf("%d more", count - i)
                                                             : g_strdup_printf("%d", vertex + 1);
    }
    g_autofree char *list = words_join((const char *const *)names, "and");
    return g_strdup_printf("%s %s", words_plural(count, wording->noun, wording->nouns), list);
}

typedef struct {
    const Game *game;
    const LineWording *wording;
    const OpenLine *line;
    VertexSet pieces; /* one vertex of each that may go on either side */
    int most;
    GArray *choices;
} Sharing;

static char *words_for(const Sharing *sharing, const VertexSet *left) {
    VertexSet right = sharing->pieces;
    vertex_set_subtract(&right, left);
    const int left_count = vertex_set_count(left);
    const int right_count = vertex_set_count(&right);
    if (left_count + right_count == 0) {
        return g_strdup(sharing->line->words);
    }
    const bool names_left = right_count == 0 || (left_count > 0 && left_count <= right_count);
    g_autofree char *named = choices_name_vertices(sharing->wording, names_left ? left : &right);
    return g_strdup_printf("%s, with %s%s on its %s", sharing->line->words,
                           left_count > 0 && right_count > 0 ? "only " : "", named,
                           names_left ? "left" : "right");
}

static void add_choice(const Sharing *sharing, const VertexSet *left) {
    if ((int)sharing->choices->len < sharing->most) {
        const MoveChoice choice = {sharing->wording->text(sharing->game, sharing->line, left),
                                   words_for(sharing, left),
                                   planar_corner_face(sharing->game->map, sharing->line->from)};
        g_array_append_val(sharing->choices, choice);
    }
}

/* Each way to part `wanted` more pieces, from `first` on, from the rest. A loop on a lone vertex is
 * the same line whichever way it is walked. */
static void add_partings(const Sharing *sharing, const VertexSet *few, VertexId first, int wanted) {
    if (wanted == 0) {
        VertexSet rest = sharing->pieces;
        vertex_set_subtract(&rest, few);
        const bool is_even = vertex_set_count(&rest) == vertex_set_count(few);
        if (is_even && vertex_set_next(&rest, 0) < vertex_set_next(few, 0)) {
            return;
        }
        add_choice(sharing, few);
        const bool is_reversible = sharing->line->from.dart == NO_DART &&
                                   sharing->line->marks[0] == sharing->line->marks[1];
        if (vertex_set_count(&rest) > 0 && !is_reversible) {
            add_choice(sharing, &rest);
        }
        return;
    }
    for (VertexId piece = vertex_set_next(&sharing->pieces, first);
         piece != NO_VERTEX && (int)sharing->choices->len < sharing->most;
         piece = vertex_set_next(&sharing->pieces, piece + 1)) {
        VertexSet more = *few;
        vertex_set_add(&more, piece);
        add_partings(sharing, &more, piece + 1, wanted - 1);
    }
}

static VertexSet free_pieces(const PlanarMap *map, const OpenLine *line) {
    g_autofree Corner *boundaries = g_new(Corner, map->piece_count);
    VertexSet pieces = {0};
    const int count = planar_free_boundaries(map, line->from, line->to, boundaries);
    for (int i = 0; i < count; i++) {
        vertex_set_add(&pieces, boundaries[i].vertex);
    }
    return pieces;
}

void choices_add_lines(const Game *game, const GArray *lines, const LineWording *wording, int most,
                       GArray *choices) {
    for (int few = 0; 2 * few < game->map->piece_count; few++) {
        for (guint i = 0; i < lines->len; i++) {
            const OpenLine *line = &g_array_index(lines, OpenLine, i);
            const Sharing sharing = {game, wording, line, free_pieces(game->map, line),
                                     most, choices};
            if (2 * few <= vertex_set_count(&sharing.pieces)) {
                add_partings(&sharing, &(VertexSet){0}, 0, few);
            }
        }
    }
}

static void clear_choice(void *choice) {
    g_free(((MoveChoice *)choice)->text);
    g_free(((MoveChoice *)choice)->words);
}

GArray *route_choices(const Game *game, const VertexSet *ends, int most) {
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(MoveChoice));
    g_array_set_clear_func(choices, clear_choice);
    if (vertex_set_count(ends) > 0 && vertex_set_next(ends, game->map->vertex_count) == NO_VERTEX) {
        game_rules(game->rules.kind)->router->list(game, ends, most, choices);
    }
    return choices;
}

void *route_read(const Game *game, const Entry *typed, Hand hand, Refusal *refusal,
                 Problem *problem) {
    if (typed->kind != ENTRY_MOVE || typed->player != NOBODY) {
        problem_set(problem, PROBLEM_SYNTAX, "this is not a move");
        return NULL;
    }
    return game_rules(game->rules.kind)->router->read(game, typed, hand, refusal, problem);
}
