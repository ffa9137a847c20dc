/* Spots, anchors and regions as a template names them. */
#include "base/words.h"
#include "print/exhibit/gallery.h"

#include <string.h>

static VertexId vertex_named(const Game *game, const char *name) {
    const ExhibitPart *part = game_look(game->rules.kind)->exhibits;
    if (part->vertex_named) {
        return part->vertex_named(game, name);
    }
    int number = 0;
    const bool is_number = words_read_count(&name, &number) && !*name;
    return is_number && number >= 1 && number <= game->map->vertex_count ? number - 1 : NO_VERTEX;
}

bool vertices_named(const Game *game, const char *list, VertexSet *vertices, Problem *problem) {
    g_auto(GStrv) names = value_items(list);
    for (char **name = names; *name; name++) {
        const VertexId vertex = vertex_named(game, *name);
        if (vertex == NO_VERTEX) {
            return problem_set(problem, PROBLEM_TEMPLATE,
                               "this figure has no spot or anchor \"%s\"", *name);
        }
        vertex_set_add(vertices, vertex);
    }
    return true;
}

GArray *regions_touching(const Game *game, const VertexSet *vertices) {
    GArray *regions = g_array_new(FALSE, FALSE, sizeof(FaceId));
    if (vertex_set_next(vertices, 0) == NO_VERTEX) {
        return regions;
    }
    for (FaceId face = game->referee->uncounted_faces; face < game->map->face_count; face++) {
        const VertexSet touched = planar_face_vertices(game->map, face);
        VertexSet both = touched;
        vertex_set_unite(&both, vertices);
        if (memcmp(&both, &touched, sizeof both) == 0) {
            g_array_append_val(regions, face);
        }
    }
    return regions;
}
