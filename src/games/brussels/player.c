/* No move is better than another, so every skill plays at random. */
#include "engine/play/play.h"
#include "games/brussels/brussels.h"
#include "games/brussels/parts.h"

/* Draws arms until two can be joined, which makes every such pair as likely. */
static BrusselsMove random_line(const Game *game, Random *random) {
    g_autoptr(GArray) arms = brussels_free_arms(game);
    for (;;) {
        const int first = random_below(random, (int)arms->len);
        const int second = random_below(random, (int)arms->len);
        const CrossArm from = g_array_index(arms, CrossArm, first);
        const CrossArm to = g_array_index(arms, CrossArm, second);
        if (first < second && brussels_arm_region(game, from) == brussels_arm_region(game, to)) {
            return (BrusselsMove){.from = from, .to = to};
        }
    }
}

static void *choose(const Game *game, Hand hand G_GNUC_UNUSED, Skill skill G_GNUC_UNUSED,
                    Random *random) {
    BrusselsMove move = random_line(game, random);
    Corner pieces[MAX_START_CROSSES];
    const int count = brussels_free_pieces(game, &move, pieces);
    for (int i = 0; i < count; i++) {
        if (random_below(random, 2) == 0) {
            vertex_set_add(&move.left, pieces[i].vertex);
        }
    }
    return g_memdup2(&move, sizeof move);
}

const ComputerPlayer BRUSSELS_PLAYER = {.choose = choose};
