#include "games/brussels/stubs.h"

Game *brussels_with_stubs(const Game *game, CrossDarts *crosses) {
    Game *stubbed = game_copy(game);
    PlanarMap *map = stubbed->map;
    for (VertexId cross = 0; cross < game->map->vertex_count; cross++) {
        DartId *darts = crosses[cross].darts;
        brussels_arm_darts(game, cross, darts);
        for (ArmLetter letter = ARM_A; letter < ARM_COUNT; letter++) {
            if (darts[letter] == NO_DART) {
                const Corner corner = brussels_corner_among(darts, (CrossArm){cross, letter});
                const VertexId tip = planar_add_vertex(map, planar_corner_face(map, corner));
                const EdgeId stub =
                    planar_add_edge(map, corner, planar_first_corner(map, tip), NULL);
                game_note_move(stubbed, (Move){.vertex = tip, .first_edge = stub, .edge_count = 1});
                darts[letter] = edge_dart(stub);
            }
        }
    }
    return stubbed;
}
