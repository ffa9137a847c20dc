#include "games/sprouts/endings.h"

#include "games/sprouts/notation.h"

/* A survivor's two lines lead to its guards. When both lead to one spot, the second guard is at the
 * far end of that spot's third line. */
static void add_guards(const PlanarMap *map, VertexId survivor, VertexSet *guards) {
    DartId dart = planar_first_corner(map, survivor).dart;
    VertexId first = planar_target(map, dart);
    VertexId second = planar_target(map, planar_clockwise(map, dart));
    for (DartId onward = dart_twin(dart); second == first || second == survivor;) {
        onward = planar_clockwise(map, onward);
        second = planar_target(map, onward);
    }
    vertex_set_add(guards, first);
    vertex_set_add(guards, second);
}

SproutsCensus sprouts_census(const Game *game) {
    SproutsCensus census = {0};
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        if (sprouts_spot_lives(game, spot) == 1) {
            vertex_set_add(&census.survivors, spot);
            add_guards(game->map, spot, &census.guards);
        } else {
            vertex_set_add(&census.pharisees, spot);
        }
    }
    vertex_set_subtract(&census.pharisees, &census.guards);
    census.survivor_count = vertex_set_count(&census.survivors);
    census.guard_count = vertex_set_count(&census.guards);
    census.pharisee_count = vertex_set_count(&census.pharisees);
    return census;
}

static VertexId newest_spot(const Game *game) {
    return game->map->vertex_count - 1;
}

/* Draws a line that keeps the region's other spots together, in the way that is simplest to write.
 */
static void join(Game *game, VertexId from, VertexId to, FaceId region) {
    SproutsMove move = {0};
    planar_corner_in_face(game->map, from, region, &move.from);
    planar_corner_in_face(game->map, to, region, &move.to);
    move = sprouts_plainest_move(game, &move);
    sprouts_play(game, &move, NULL);
}

/* Lives first, and then spots of any kind. */
static int fullness(const Game *game, FaceId region) {
    VertexSet spots = planar_face_vertices(game->map, region);
    return sprouts_region_lives(game, region) * PLANAR_MAX_VERTICES + vertex_set_count(&spots);
}

/* Of the regions on either side of the latest line, the fuller or the emptier. */
static FaceId side_of_last_line(const Game *game, bool fuller) {
    DartId dart = edge_dart(game->map->edge_count - 1);
    FaceId left = planar_face(game->map, dart);
    FaceId right = planar_face(game->map, dart_twin(dart));
    return (fullness(game, left) > fullness(game, right)) == fuller ? left : right;
}

static void loop_on_untouched(Game *game, VertexId spot) {
    join(game, spot, spot, planar_corner_face(game->map, planar_first_corner(game->map, spot)));
}

/* Two moves: an empty loop, and a line across it that shuts a survivor in. */
static void seal_off(Game *game, VertexId spot) {
    loop_on_untouched(game, spot);
    join(game, spot, newest_spot(game), side_of_last_line(game, false));
}

/* Three moves a spot, less one. The lowest live spot is always joined to the newest, in the region
 * of the untouched spots, so no life is ever shut away. */
static void use_up(Game *game, VertexId first) {
    loop_on_untouched(game, first);
    for (VertexId spot = first; spot < game->rules.spots; spot++) {
        while (sprouts_spot_lives(game, spot) > 0) {
            join(game, spot, newest_spot(game), side_of_last_line(game, true));
        }
    }
}

Game *sprouts_game_lasting(const RuleSet *rules, int moves) {
    Game *game = sprouts_new(rules);
    int survivors = SPOT_LIVES * rules->spots - moves;
    int sealed = survivors == rules->spots ? survivors : survivors - 1;
    for (VertexId spot = 0; spot < sealed; spot++) {
        seal_off(game, spot);
    }
    if (sealed < rules->spots) {
        use_up(game, sealed);
    }
    return game;
}

Game *sprouts_shortest_game(const RuleSet *rules) {
    return sprouts_game_lasting(rules, sprouts_fewest_moves(rules->spots));
}

Game *sprouts_longest_game(const RuleSet *rules) {
    return sprouts_game_lasting(rules, sprouts_most_moves(rules->spots));
}
