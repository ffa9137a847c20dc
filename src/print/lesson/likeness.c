/* Tells positions that are truly different from those that are only relabelled.
 *
 * Each dart is given a colour, which is then mixed again and again with those of its neighbours.
 * No number of a vertex or an edge comes into it, so pictures with different digests cannot be the
 * same picture. */
#include "print/lesson/task.h"

typedef struct {
    bool mirrored, swapped;
} PictureView;

static uint64_t first_colour(const Game *game, DartId dart, PictureView view) {
    const int move = game_edge_move(game, dart_edge(dart));
    /* Whose line it is matters only where there is a score. */
    const Player owner =
        move >= 0 && game_kind_is_scored(game->rules.kind) ? game->moves[move].player : NOBODY;
    return owner != NOBODY && view.swapped ? player_other(owner) : owner;
}

static void colour_faces(const PlanarMap *map, const uint64_t *darts, uint64_t *faces) {
    for (FaceId face = 0; face < map->face_count; face++) {
        faces[face] = 0;
    }
    for (VertexId vertex = 0; vertex < map->vertex_count; vertex++) {
        if (planar_degree(map, vertex) == 0) {
            faces[map->vertices[vertex].face]++;
        }
    }
    for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
        faces[planar_face(map, dart)] += hash_join(darts[dart], 0);
    }
}

static uint64_t picture_digest(const Game *game, PictureView view) {
    const PlanarMap *map = game->map;
    const int count = 2 * map->edge_count;
    g_autofree uint64_t *darts = g_new0(uint64_t, 2 * (gsize)count + 1);
    g_autofree uint64_t *faces = g_new0(uint64_t, (gsize)map->face_count);
    uint64_t *now = darts;
    uint64_t *next = darts + count;
    for (DartId dart = 0; dart < count; dart++) {
        now[dart] = first_colour(game, dart, view);
    }
    for (int round = 0; round < map->edge_count; round++) {
        colour_faces(map, now, faces);
        for (DartId dart = 0; dart < count; dart++) {
            const DartId onward = (view.mirrored ? planar_previous : planar_next)(map, dart);
            next[dart] = hash_join(hash_join(now[dart], faces[planar_face(map, dart)]),
                                   hash_join(now[onward], now[dart_twin(dart)]));
        }
        uint64_t *const spent = now;
        now = next;
        next = spent;
    }
    colour_faces(map, now, faces);
    uint64_t digest = 0;
    for (FaceId face = 0; face < map->face_count; face++) {
        digest += hash_mix(faces[face]);
    }
    return digest;
}

char *position_likeness(const Game *game) {
    const LessonPart *part = game_look(game->rules.kind)->lessons;
    char *own = part->likeness ? part->likeness(game) : NULL;
    if (own) {
        return own;
    }
    uint64_t least = UINT64_MAX;
    for (int view = 0; view < 4; view++) {
        const uint64_t digest = picture_digest(game, (PictureView){view % 2 == 1, view / 2 == 1});
        least = MIN(least, digest);
    }
    return g_strdup_printf("#%" G_GINT64_MODIFIER "x", least);
}
