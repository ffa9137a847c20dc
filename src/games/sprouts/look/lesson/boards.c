/* Sprouts positions to count things on. */
#include "engine/play/play.h"
#include "games/sprouts/endings.h"
#include "games/sprouts/look/lesson/lesson.h"

Game *propose_sprouts(const Brief *brief, Workshop *workshop) {
    Random *random = &workshop->random;
    RuleSet rules = workshop->rules[GAME_SPROUTS];
    rules.spots = bounds_pick(brief->bounds[MEASURE_SPOTS], random);
    rules.misere = brief->bounds[MEASURE_MISERE].least > 0;
    const int moves = brief->bounds[MEASURE_FINISHED].least > 0
                          ? G_MAXINT
                          : bounds_pick(brief->bounds[MEASURE_MOVES], random);
    g_autoptr(Game) start = game_new(&rules);
    return play_at_random(start, moves, random);
}

static bool point_out_ending(Task *task, const Brief *brief G_GNUC_UNUSED,
                             Workshop *workshop G_GNUC_UNUSED) {
    if (game_is_over(task->game)) {
        const SproutsCensus census = sprouts_census(task->game);
        task->points_out = true;
        task->ringed = census.survivors;
        task->boxed = census.pharisees;
    }
    return true;
}

static Demand demand(const Task *task) {
    return demand_of(task->game->move_count, 5, 3);
}

const TaskKind SPROUTS_BOARDS = {
    .game = GAME_SPROUTS,
    .propose = propose_sprouts,
    .solve = point_out_ending,
    .usual = {[MEASURE_SPOTS] = {3, 3}, [MEASURE_MOVES] = {4, 4}},
    .wording = "Count on a game of {moves move} from {spots spot}, in {pieces piece}",
    .demand = demand,
    .slide = "::: solution lives={{revealed}}\nHow many moves have been made? How many lives are "
             "left?\n::: reveal\nMoves: **{{moves}}**\\\nLives: **{{lives}}**\n:::"};
