/* Lacuna's regions: the anchors that each touches, and who owns it. */
#include "games/lacuna/lacuna.h"

int lacuna_region_anchors(const Game *game, FaceId region, VertexId *anchors) {
    const VertexSet touching = planar_face_vertices(game->map, region);
    int count = 0;
    for (VertexId vertex = vertex_set_next(&touching, 0);
         vertex != NO_VERTEX && vertex < game->rules.anchors;
         vertex = vertex_set_next(&touching, vertex + 1)) {
        anchors[count++] = vertex;
    }
    return count;
}

VertexId lacuna_stretch_start(int anchor_count, VertexId first, VertexId second) {
    const VertexId earlier = MIN(first, second);
    const VertexId later = MAX(first, second);
    return 2 * (later - earlier) > anchor_count ? later : earlier;
}

int lacuna_shared_regions(const Game *game, VertexId first, VertexId second, FaceId *regions) {
    const PlanarMap *map = game->map;
    const VertexId start = lacuna_stretch_start(game->rules.anchors, first, second);
    const VertexId end = start == first ? second : first;
    bool touches_end[LACUNA_MAX_FACES] = {false};
    DartId dart = edge_dart(end);
    do {
        touches_end[planar_face(map, dart)] = true;
        dart = planar_clockwise(map, dart);
    } while (dart != edge_dart(end));
    /* Turning clockwise from the stretch of rim meets the regions in the order they are counted. */
    int count = 0;
    for (dart = planar_clockwise(map, edge_dart(start)); dart != edge_dart(start);
         dart = planar_clockwise(map, dart)) {
        if (touches_end[planar_face(map, dart)]) {
            regions[count++] = planar_face(map, dart);
        }
    }
    return count;
}

int lacuna_move_regions(const Game *game, const LacunaMove *move, FaceId *regions) {
    const int shared = lacuna_shared_regions(game, move->anchors[0], move->anchors[1], regions);
    int count = 0;
    for (int i = 0; i < shared; i++) {
        bool touches_all = true;
        for (int strand = 2; touches_all && strand < move->strand_count; strand++) {
            touches_all = planar_corner_in_face(game->map, move->anchors[strand], regions[i], NULL);
        }
        if (touches_all) {
            regions[count++] = regions[i];
        }
    }
    return count;
}

void lacuna_aim_at(const Game *game, FaceId region, LacunaMove *move) {
    FaceId regions[LACUNA_MAX_SHARED];
    const int count = move->strand_count == 2 ? lacuna_move_regions(game, move, regions) : 0;
    move->region_number = 0;
    for (int i = 0; count > 1 && i < count; i++) {
        if (regions[i] == region) {
            move->region_number = i + 1;
        }
    }
}

Player lacuna_edge_owner(const Game *game, EdgeId edge) {
    const int index = game_edge_move(game, edge);
    return index < 0 ? NOBODY : game->moves[index].player;
}

/* Sets of players are bit masks; a Lacuna's has a single bit. */
static int player_bit(Player player) {
    return player == NOBODY ? 0 : 1 << player;
}

Player lacuna_region_owner(const Game *game, FaceId region) {
    int players = 0;
    for (DartId dart = 0; dart < 2 * game->map->edge_count; dart++) {
        if (planar_face(game->map, dart) == region) {
            players |= player_bit(lacuna_edge_owner(game, dart_edge(dart)));
        }
    }
    if (players == player_bit(PLAYER_FIRST)) {
        return PLAYER_FIRST;
    }
    return players == player_bit(PLAYER_SECOND) ? PLAYER_SECOND : NOBODY;
}

int lacuna_score(const Game *game, Player player) {
    int players[LACUNA_MAX_FACES] = {0};
    for (int index = 0; index < game->move_count; index++) {
        const Move *move = &game->moves[index];
        /* Each region beside a node is on the left of one of its strands. */
        for (EdgeId edge = move->first_edge; edge < move->first_edge + move->edge_count; edge++) {
            players[planar_face(game->map, edge_dart(edge))] |= player_bit(move->player);
        }
    }
    int score = 0;
    for (FaceId region = LACUNA_OUTSIDE + 1; region < game->map->face_count; region++) {
        score += players[region] == player_bit(player);
    }
    return score;
}

/* No anchor comes twice round a region, so counting darts counts anchors. */
static void count_anchors(const Game *game, int counts[LACUNA_MAX_FACES]) {
    for (DartId dart = 0; dart < 2 * game->map->edge_count; dart++) {
        counts[planar_face(game->map, dart)] +=
            planar_origin(game->map, dart) < game->rules.anchors;
    }
}

int lacuna_widest_region(const Game *game) {
    int counts[LACUNA_MAX_FACES] = {0};
    count_anchors(game, counts);
    int widest = 0;
    for (FaceId region = LACUNA_OUTSIDE + 1; region < game->map->face_count; region++) {
        widest = MAX(widest, counts[region]);
    }
    return widest;
}

int lacuna_slack(const Game *game) {
    int counts[LACUNA_MAX_FACES] = {0};
    count_anchors(game, counts);
    int slack = 0;
    for (FaceId region = LACUNA_OUTSIDE + 1; region < game->map->face_count; region++) {
        slack += counts[region] - 2;
    }
    return slack;
}
