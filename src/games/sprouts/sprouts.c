#include "games/sprouts/sprouts.h"

int sprouts_lives(const Game *game) {
    int lives = 0;
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        lives += sprouts_spot_lives(game, spot);
    }
    return lives;
}

VertexSet sprouts_live_spots(const Game *game) {
    VertexSet live = {0};
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        if (sprouts_spot_lives(game, spot) > 0) {
            vertex_set_add(&live, spot);
        }
    }
    return live;
}

int sprouts_region_lives(const Game *game, FaceId region) {
    int lives = 0;
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        if (sprouts_spot_lives(game, spot) > 0 &&
            planar_corner_in_face(game->map, spot, region, NULL)) {
            lives += sprouts_spot_lives(game, spot);
        }
    }
    return lives;
}

int sprouts_open_corners(const Game *game, VertexId spot, Corner corners[2]) {
    if (sprouts_spot_lives(game, spot) == 0) {
        return 0;
    }
    const Corner oldest = planar_first_corner(game->map, spot);
    corners[0] = planar_clockwise_corner(game->map, oldest);
    corners[1] = oldest;
    return sprouts_spot_lives(game, spot) == 1 ? 2 : 1;
}

Player sprouts_winner_after(const RuleSet *rules, int move_count) {
    const Player stuck = player_of_turn(move_count);
    return rules->misere ? stuck : player_other(stuck);
}

Game *sprouts_new(const RuleSet *rules) {
    PlanarMap *map = planar_new();
    for (int i = 0; i < rules->spots; i++) {
        planar_add_vertex(map, 0);
    }
    return game_begin(rules, map);
}

bool sprouts_check_spot(int spot_count, VertexId spot, Problem *problem) {
    if (spot >= 0 && spot < spot_count) {
        return true;
    }
    if (spot_count == 1) {
        return problem_set(problem, PROBLEM_UNKNOWN_SPOT,
                           "there is no spot %d; the only spot so far is 1", spot + 1);
    }
    return problem_set(problem, PROBLEM_UNKNOWN_SPOT,
                       "there is no spot %d; the spots so far are 1 to %d", spot + 1, spot_count);
}

bool sprouts_check_lives(VertexId from, int from_lives, VertexId to, int to_lives,
                         Problem *problem) {
    if (from_lives == 0 || to_lives == 0) {
        return problem_set(problem, PROBLEM_NO_LIVES, "spot %d already has three lines",
                           (from_lives == 0 ? from : to) + 1);
    }
    if (from == to && from_lives < 2) {
        return problem_set(problem, PROBLEM_NO_LIVES,
                           "spot %d has only one life left, and a loop needs two", from + 1);
    }
    return true;
}

bool sprouts_check_ends(const Game *game, VertexId from, VertexId to, Problem *problem) {
    return sprouts_check_spot(game->map->vertex_count, from, problem) &&
           sprouts_check_spot(game->map->vertex_count, to, problem) &&
           sprouts_check_lives(from, sprouts_spot_lives(game, from), to,
                               sprouts_spot_lives(game, to), problem);
}

static bool is_open_corner(const Game *game, Corner corner) {
    Corner corners[2];
    const int count = sprouts_open_corners(game, corner.vertex, corners);
    return count > 0 && (corner_equal(corner, corners[0]) || corner_equal(corner, corners[1]));
}

void sprouts_place(Game *game, const SproutsMove *move) {
    PlanarMap *map = game->map;
    Move made = {.player = game_to_move(game),
                 .edge_count = 2,
                 .region = planar_corner_face(map, move->from),
                 .first_face = map->face_count};
    made.vertex = planar_add_vertex(map, made.region);
    made.first_edge = planar_add_edge(map, move->from, planar_first_corner(map, made.vertex), NULL);
    /* A loop comes home just left of where it set out, which leaves any older line on its right. */
    const bool is_loop = move->from.vertex == move->to.vertex;
    const Corner end = is_loop ? planar_dart_corner(map, edge_dart(made.first_edge)) : move->to;
    planar_add_edge(map, planar_first_corner(map, made.vertex), end, &move->left);
    made.end_face = map->face_count;
    game_note_move(game, made);
}

bool sprouts_play(Game *game, const SproutsMove *move, Problem *problem) {
    const PlanarMap *map = game->map;
    if (!sprouts_check_ends(game, move->from.vertex, move->to.vertex, problem)) {
        return false;
    }
    if (!is_open_corner(game, move->from) || !is_open_corner(game, move->to) ||
        planar_corner_face(map, move->from) != planar_corner_face(map, move->to)) {
        return problem_set(problem, PROBLEM_NO_SHARED_REGION,
                           "a line from spot %d to spot %d would have to cross another line",
                           move->from.vertex + 1, move->to.vertex + 1);
    }
    sprouts_place(game, move);
    return true;
}

/* The corner that a dart was drawn into: that of the next dart clockwise from before `era`. */
static Corner corner_before(const PlanarMap *map, DartId dart, EdgeId era) {
    DartId older = planar_clockwise(map, dart);
    while (older != dart && dart_edge(older) >= era) {
        older = planar_clockwise(map, older);
    }
    return (Corner){planar_origin(map, dart), older == dart ? NO_DART : older};
}

SproutsMove sprouts_last_move(const Game *game) {
    const PlanarMap *map = game->map;
    const Move *made = &game->moves[game->move_count - 1];
    const DartId first = edge_dart(made->first_edge);
    const DartId second = edge_dart(made->first_edge + 1);
    SproutsMove move = {corner_before(map, first, made->first_edge),
                        corner_before(map, dart_twin(second), made->first_edge),
                        {{0}}};
    if (made->end_face > made->first_face) {
        const VertexSet own = planar_boundary_vertices(map, planar_dart_corner(map, second));
        move.left = planar_face_vertices(map, made->first_face);
        vertex_set_subtract(&move.left, &own);
    }
    return move;
}

SproutsMove sprouts_move_made(const Game *game, int index) {
    g_autoptr(Game) then = game_after(game, index + 1);
    return sprouts_last_move(then);
}
