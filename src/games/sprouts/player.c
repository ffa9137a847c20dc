#include "engine/play/play.h"

#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"

/* The lesser is enough to play perfectly from about a dozen spots, and to stay quick beyond that.
 */
enum { STRONG_WORK = 30000, EXPERT_WORK = 120000, RANDOM_TRIES = 4 };
enum { TRAPS = 10, REPLIES_PER_TRAP = 10, WORK_PER_REPLY = 500 };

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

/* Random moves are tried too, or the solver would win every game in the same way. */
static bool find_win(const Game *game, int64_t work, Random *random, SproutsMove *winning) {
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = work});
    if (!solver_winning_move(solver, game, winning)) {
        return false;
    }
    g_autoptr(Game) trial = game_copy(game);
    for (int i = 0; i < RANDOM_TRIES; i++) {
        const SproutsMove move = random_move(game, random);
        sprouts_play(trial, &move, NULL);
        if (solver_winner(solver, trial) == game_to_move(game)) {
            *winning = move;
            break;
        }
        game_undo(trial);
    }
    return true;
}

/* Over a sample of replies: two for each that loses, and one for each that is not known to win. */
static int room_for_error(Solver *solver, Game *game, Random *random) {
    const Player replier = game_to_move(game);
    int room = 0;
    for (int i = 0; i < REPLIES_PER_TRAP && !game_is_over(game); i++) {
        const SproutsMove reply = random_move(game, random);
        sprouts_play(game, &reply, NULL);
        const Player winner = solver_winner(solver, game);
        room += (winner != replier) + (winner == player_other(replier));
        game_undo(game);
    }
    return room;
}

/* With no win in sight: of a few moves, the one that is hardest to answer. */
static SproutsMove best_trap(const Game *game, Random *random) {
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = WORK_PER_REPLY});
    g_autoptr(Game) trial = game_copy(game);
    SproutsMove best = {0};
    int most_room = -1;
    for (int i = 0; i < TRAPS; i++) {
        const SproutsMove move = random_move(game, random);
        sprouts_play(trial, &move, NULL);
        const int room = room_for_error(solver, trial, random);
        game_undo(trial);
        if (room > most_room) {
            most_room = room;
            best = move;
        }
    }
    return best;
}

static SproutsMove skilled_move(const Game *game, Skill skill, Random *random) {
    SproutsMove winning;
    if (skill != SKILL_RANDOM &&
        find_win(game, skill == SKILL_EXPERT ? EXPERT_WORK : STRONG_WORK, random, &winning)) {
        return winning;
    }
    return skill == SKILL_EXPERT ? best_trap(game, random) : random_move(game, random);
}

static void *choose(const Game *game, Hand hand G_GNUC_UNUSED, Skill skill, Random *random) {
    const SproutsMove move = skilled_move(game, skill, random);
    const SproutsMove plainest = sprouts_plainest_move(game, &move);
    return g_memdup2(&plainest, sizeof plainest);
}

static void *choose_quickly(const Game *game, Random *random) {
    const SproutsMove move = random_move(game, random);
    return g_memdup2(&move, sizeof move);
}

/* For the first half of the longest game. */
static bool middling_guesses(const Game *game) {
    return 2 * game->move_count < 3 * game->rules.spots - 1;
}

const ComputerPlayer SPROUTS_PLAYER = {
    .choose = choose, .choose_quickly = choose_quickly, .middling_guesses = middling_guesses};
