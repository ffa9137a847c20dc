#include "games/brussels/brussels.h"

Game *brussels_new(const RuleSet *rules) {
    PlanarMap *map = planar_new();
    for (int i = 0; i < rules->spots; i++) {
        planar_add_vertex(map, 0);
    }
    return game_begin(rules, map);
}

ArmName brussels_arm_name(CrossArm arm) {
    ArmName name;
    g_snprintf(name.text, sizeof name.text, "%d%c", arm.cross + 1, 'a' + (int)arm.letter);
    return name;
}

/* A move's four darts leave its first end, its new cross twice, and its second end. */
static ArmLetter dart_letter(const Game *game, DartId dart) {
    const Move *move = &game->moves[dart / 4];
    const int letters[] = {move->arms[0], ARM_A, ARM_C, move->arms[1]};
    return (ArmLetter)letters[dart % 4];
}

void brussels_arm_darts(const Game *game, VertexId cross, DartId darts[ARM_COUNT]) {
    for (ArmLetter letter = ARM_A; letter < ARM_COUNT; letter++) {
        darts[letter] = NO_DART;
    }
    DartId dart = planar_first_corner(game->map, cross).dart;
    for (int i = 0; i < planar_degree(game->map, cross); i++) {
        darts[dart_letter(game, dart)] = dart;
        dart = planar_clockwise(game->map, dart);
    }
}

Corner brussels_corner_among(const DartId darts[ARM_COUNT], CrossArm arm) {
    DartId next = NO_DART;
    for (unsigned step = 1; step < ARM_COUNT && next == NO_DART; step++) {
        next = darts[(arm.letter + step) % ARM_COUNT];
    }
    return (Corner){arm.cross, next};
}

Corner brussels_arm_corner(const Game *game, CrossArm arm) {
    DartId darts[ARM_COUNT];
    brussels_arm_darts(game, arm.cross, darts);
    return brussels_corner_among(darts, arm);
}

FaceId brussels_arm_region(const Game *game, CrossArm arm) {
    return planar_corner_face(game->map, brussels_arm_corner(game, arm));
}

GArray *brussels_free_arms(const Game *game) {
    GArray *arms = g_array_new(FALSE, FALSE, sizeof(CrossArm));
    for (CrossArm arm = {0}; arm.cross < game->map->vertex_count; arm.cross++) {
        DartId darts[ARM_COUNT];
        brussels_arm_darts(game, arm.cross, darts);
        for (arm.letter = ARM_A; arm.letter < ARM_COUNT; arm.letter++) {
            if (darts[arm.letter] == NO_DART) {
                g_array_append_val(arms, arm);
            }
        }
    }
    return arms;
}

int brussels_lives(const Game *game) {
    int lives = 0;
    for (VertexId cross = 0; cross < game->map->vertex_count; cross++) {
        lives += ARM_COUNT - planar_degree(game->map, cross);
    }
    return lives;
}

int brussels_free_pieces(const Game *game, const BrusselsMove *move,
                         Corner pieces[MAX_START_CROSSES]) {
    return planar_free_boundaries(game->map, brussels_arm_corner(game, move->from),
                                  brussels_arm_corner(game, move->to), pieces);
}

bool brussels_check_cross(const Game *game, VertexId cross, Problem *problem) {
    const int count = game->map->vertex_count;
    if (cross >= 0 && cross < count) {
        return true;
    }
    problem_set(problem, PROBLEM_UNKNOWN_SPOT, "there is no cross %d; ", cross + 1);
    if (count == 1) {
        problem_append(problem, "the only cross so far is 1");
    } else {
        problem_append(problem, "the crosses so far are 1 to %d", count);
    }
    return false;
}

static bool check_free(const Game *game, CrossArm arm, Problem *problem) {
    DartId darts[ARM_COUNT];
    brussels_arm_darts(game, arm.cross, darts);
    return darts[arm.letter] == NO_DART ||
           problem_set(problem, PROBLEM_NO_LIVES, "arm %s already has the line of move %d",
                       brussels_arm_name(arm).text,
                       game_edge_move(game, dart_edge(darts[arm.letter])) + 1);
}

bool brussels_check_ends(const Game *game, CrossArm from, CrossArm to, Problem *problem) {
    if (!brussels_check_cross(game, from.cross, problem) ||
        !brussels_check_cross(game, to.cross, problem) || !check_free(game, from, problem) ||
        !check_free(game, to, problem)) {
        return false;
    }
    if (from.cross == to.cross && from.letter == to.letter) {
        return problem_set(problem, PROBLEM_NO_LIVES, "arm %s cannot take both ends of a line",
                           brussels_arm_name(from).text);
    }
    return brussels_arm_region(game, from) == brussels_arm_region(game, to) ||
           problem_set(problem, PROBLEM_NO_SHARED_REGION,
                       "arms %s and %s are in different regions, so a line between them would "
                       "have to cross another",
                       brussels_arm_name(from).text, brussels_arm_name(to).text);
}

/* Writes the lowest cross of each cross's piece. */
static void find_pieces(const Game *game, VertexId lowest[PLANAR_MAX_VERTICES]) {
    const PlanarMap *map = game->map;
    for (VertexId cross = 0; cross < map->vertex_count; cross++) {
        lowest[cross] = cross;
    }
    for (EdgeId edge = 0; edge < map->edge_count; edge++) {
        VertexId ends[] = {planar_origin(map, edge_dart(edge)),
                           planar_target(map, edge_dart(edge))};
        for (int i = 0; i < 2; i++) {
            while (lowest[ends[i]] != ends[i]) {
                ends[i] = lowest[ends[i]];
            }
        }
        lowest[MAX(ends[0], ends[1])] = MIN(ends[0], ends[1]);
    }
    for (VertexId cross = 0; cross < map->vertex_count; cross++) {
        lowest[cross] = lowest[lowest[cross]];
    }
}

static bool refuse_listed(const Game *game, const BrusselsMove *move, VertexId cross,
                          const VertexId *lowest, Problem *problem) {
    if (!brussels_check_cross(game, cross, problem)) {
        return false;
    }
    if (lowest[move->from.cross] != lowest[move->to.cross]) {
        return problem_set(problem, PROBLEM_BAD_ENCLOSURE,
                           "a line from %s to %s closes no region, so it takes no list",
                           brussels_arm_name(move->from).text, brussels_arm_name(move->to).text);
    }
    return problem_set(problem, PROBLEM_BAD_ENCLOSURE, "cross %d %s, so leave it out of the list",
                       cross + 1,
                       lowest[cross] == lowest[move->from.cross]
                           ? "is in the same piece as the line"
                           : "is in a piece that does not touch the line's region");
}

/* A listed cross may lie deep in its piece, so this names each piece by one that is in the region.
 */
static bool find_left(const Game *game, const BrusselsMove *move, VertexSet *left,
                      Problem *problem) {
    if (vertex_set_next(&move->left, 0) == NO_VERTEX) {
        return true;
    }
    VertexId lowest[PLANAR_MAX_VERTICES];
    find_pieces(game, lowest);
    Corner pieces[MAX_START_CROSSES];
    const int count = brussels_free_pieces(game, move, pieces);
    for (VertexId cross = vertex_set_next(&move->left, 0); cross != NO_VERTEX;
         cross = vertex_set_next(&move->left, cross + 1)) {
        int index = cross < game->map->vertex_count ? 0 : count;
        while (index < count && lowest[pieces[index].vertex] != lowest[cross]) {
            index++;
        }
        if (index == count) {
            return refuse_listed(game, move, cross, lowest, problem);
        }
        vertex_set_add(left, pieces[index].vertex);
    }
    return true;
}

bool brussels_play(Game *game, const BrusselsMove *move, Problem *problem) {
    VertexSet left = {0};
    if (!brussels_check_ends(game, move->from, move->to, problem) ||
        !find_left(game, move, &left, problem)) {
        return false;
    }
    PlanarMap *map = game->map;
    const Corner start = brussels_arm_corner(game, move->from);
    DartId end_darts[ARM_COUNT];
    brussels_arm_darts(game, move->to.cross, end_darts);
    Move made = {.player = game_to_move(game),
                 .edge_count = 2,
                 .region = planar_corner_face(map, start),
                 .first_face = map->face_count,
                 .arms = {(int)move->from.letter, (int)move->to.letter}};
    made.vertex = planar_add_vertex(map, made.region);
    made.first_edge = planar_add_edge(map, start, planar_first_corner(map, made.vertex), NULL);
    if (move->from.cross == move->to.cross) {
        end_darts[move->from.letter] = edge_dart(made.first_edge);
    }
    planar_add_edge(map, planar_first_corner(map, made.vertex),
                    brussels_corner_among(end_darts, move->to), &left);
    made.end_face = map->face_count;
    game_note_move(game, made);
    return true;
}

BrusselsMove brussels_last_move(const Game *game) {
    const PlanarMap *map = game->map;
    const Move *made = &game->moves[game->move_count - 1];
    BrusselsMove move = {
        .from = {planar_origin(map, edge_dart(made->first_edge)), (ArmLetter)made->arms[0]},
        .to = {planar_target(map, edge_dart(made->first_edge + 1)), (ArmLetter)made->arms[1]}};
    if (made->end_face > made->first_face) {
        VertexId lowest[PLANAR_MAX_VERTICES];
        find_pieces(game, lowest);
        Corner pieces[MAX_START_CROSSES];
        const int count = planar_boundaries(map, made->first_face, pieces);
        for (int i = 0; i < count; i++) {
            if (lowest[pieces[i].vertex] != lowest[made->vertex]) {
                vertex_set_add(&move.left, lowest[pieces[i].vertex]);
            }
        }
    }
    return move;
}
