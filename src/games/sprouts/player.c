#include "engine/play/play.h"

#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"

/* Enough to play perfectly from about a dozen spots, and to stay quick beyond that. */
enum { WORK_PER_MOVE = 30000, RANDOM_TRIES = 4 };

/* Draws pairs of corners until two can be joined, which makes every open line as likely. */
static SproutsMove random_line(const Game *game, Random *random) {
    Corner corners[2 * PLANAR_MAX_VERTICES];
    int count = 0;
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        count += sprouts_open_corners(game, spot, corners + count);
    }
    for (;;) {
        const int from = random_below(random, count);
        const int to = random_below(random, count);
        if (from <= to && sprouts_may_join(game, corners[from], corners[to])) {
            return (SproutsMove){.from = corners[from], .to = corners[to]};
        }
    }
}

static SproutsMove random_move(const Game *game, Random *random) {
    SproutsMove move = random_line(game, random);
    Corner boundaries[MAX_START_SPOTS];
    const int count = sprouts_free_boundaries(game, &move, boundaries);
    for (int i = 0; i < count; i++) {
        if (random_below(random, 2) == 0) {
            vertex_set_add(&move.left, boundaries[i].vertex);
        }
    }
    return move;
}

/* Random moves are tried first, or the solver would win every game in the same way. With no win to
 * be found, any move will do. */
static SproutsMove strong_move(const Game *game, Random *random) {
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = WORK_PER_MOVE});
    SproutsMove winning;
    if (!solver_winning_move(solver, game, &winning)) {
        return random_move(game, random);
    }
    g_autoptr(Game) trial = game_copy(game);
    for (int i = 0; i < RANDOM_TRIES; i++) {
        const SproutsMove move = random_move(game, random);
        sprouts_play(trial, &move, NULL);
        if (solver_winner(solver, trial) == game_to_move(game)) {
            return move;
        }
        game_undo(trial);
    }
    return winning;
}

static void *choose(const Game *game, Hand hand G_GNUC_UNUSED, Skill skill, Random *random) {
    const SproutsMove move =
        skill == SKILL_STRONG ? strong_move(game, random) : random_move(game, random);
    const SproutsMove plainest = sprouts_plainest_move(game, &move);
    return g_memdup2(&plainest, sizeof plainest);
}

static void *choose_quickly(const Game *game, Random *random) {
    const SproutsMove move = random_move(game, random);
    return g_memdup2(&move, sizeof move);
}

const ComputerPlayer SPROUTS_PLAYER = {.choose = choose, .choose_quickly = choose_quickly};
