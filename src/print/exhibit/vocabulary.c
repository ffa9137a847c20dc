/* The values that describe a position of any game, and the whole vocabulary put together. */
#include "print/exhibit/gallery.h"

POSITION_NUMBER(get_moves, GAME_KIND_COUNT, game->move_count)
POSITION_NUMBER(get_vertices, GAME_KIND_COUNT, game->map->vertex_count)
POSITION_NUMBER(get_edges, GAME_KIND_COUNT, game->map->edge_count)
POSITION_NUMBER(get_faces, GAME_KIND_COUNT, game->map->face_count)
POSITION_NUMBER(get_pieces, GAME_KIND_COUNT, game->map->piece_count)
POSITION_NUMBER(get_regions, GAME_KIND_COUNT, game_region_count(game))
POSITION_NUMBER(get_over, GAME_KIND_COUNT, game_is_over(game))

VALUE(get_last_move) {
    const Game *game = composer_position(composer, GAME_KIND_COUNT, problem);
    if (!game) {
        return NULL;
    }
    g_auto(GStrv) texts = game_move_texts(game);
    return g_strdup(game->move_count > 0 ? texts[game->move_count - 1] : "");
}

VALUE(get_touching) {
    const Game *game = composer_position(composer, GAME_KIND_COUNT, problem);
    VertexSet vertices = {0};
    if (!game || !vertices_named(game, arguments[0], &vertices, problem)) {
        return NULL;
    }
    g_autoptr(GArray) regions = regions_touching(game, &vertices);
    return value_of_number(regions->len);
}

static const ValueType VALUES[] = {
    {"moves", 0, get_moves},       {"last_move", 0, get_last_move},
    {"vertices", 0, get_vertices}, {"edges", 0, get_edges},
    {"faces", 0, get_faces},       {"pieces", 0, get_pieces},
    {"regions", 0, get_regions},   {"touching", 1, get_touching},
    {"over", 0, get_over},         {0},
};

Template *exhibit_template_parse(Source *source, const char *home,
                                 const Vocabulary *const *vocabularies,
                                 const Vocabulary *(*of_game)(GameKind kind), Problem *problem) {
    const char *games[GAME_KIND_COUNT + 1] = {0};
    const Vocabulary figures = {FIGURE_DIRECTIVES, VALUES, games};
    static const Vocabulary LABELS = {.directives = LABELLED_DIRECTIVES};
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (; *vocabularies; vocabularies++) {
        g_ptr_array_add(all, (gpointer)*vocabularies);
    }
    g_ptr_array_add(all, (gpointer)&figures);
    g_ptr_array_add(all, (gpointer)&LABELS);
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        games[kind] = game_kind_name(kind);
        if (of_game) {
            g_ptr_array_add(all, (gpointer)of_game(kind));
        }
        g_ptr_array_add(all, (gpointer)&game_look(kind)->exhibits->vocabulary);
    }
    g_ptr_array_add(all, NULL);
    return template_parse(source, home, (const Vocabulary *const *)all->pdata, problem);
}
