#include "print/lesson/task.h"

#include "engine/layout/layout.h"

const char *const NO_OR_YES[] = {"no", "yes", NULL};

const MeasureKey *measure_key(GameKind game, Measure measure) {
    static const MeasureKey SHARED[MEASURE_COUNT] = {
        [MEASURE_MOVES] = {"moves", .limits = {0, 24}},
        [MEASURE_FINISHED] = {"finished", .words = NO_OR_YES},
        [MEASURE_PIECES] = {"pieces", .limits = {1, 8}},
        [MEASURE_REGIONS] = {"regions", .limits = {1, 40}},
        [MEASURE_LEFT] = {"left", .limits = {1, 9}},
        [MEASURE_CHOICES] = {"choices", .limits = {1, 1000}},
        [MEASURE_WINS] = {"wins", .limits = {0, 6}},
        [MEASURE_SHARE] = {"share", .limits = {0, 100}},
        [MEASURE_PICTURES] = {"pictures", .limits = {0, 12}},
    };
    const MeasureKey *own = &game_look(game)->lessons->measures[measure];
    return own->key ? own : &SHARED[measure];
}

static void answer_clear(void *item) {
    Answer *answer = item;
    game_free(answer->after);
    drawing_free(answer->drawing);
    g_free(answer->notation);
    g_free(answer->words);
    g_free(answer->also);
    g_free(answer->ends);
    g_free(answer->brief);
}

Task *task_new(const TaskKind *kind, Game *game) {
    Task *task = g_new(Task, 1);
    *task = (Task){.kind = kind,
                   .game = game,
                   .measures = {[MEASURE_SPOTS] = game->rules.spots,
                                [MEASURE_ANCHORS] = game->rules.anchors,
                                [MEASURE_MOVES] = game->move_count,
                                [MEASURE_FINISHED] = game_is_over(game),
                                [MEASURE_PIECES] = game->map->piece_count,
                                [MEASURE_REGIONS] = game_region_count(game),
                                [MEASURE_MISERE] = game->rules.misere},
                   .answers = g_array_new(FALSE, FALSE, sizeof(Answer))};
    g_array_set_clear_func(task->answers, answer_clear);
    if (game_kind_is_scored(game->rules.kind)) {
        task->measures[MEASURE_SCORE] =
            game_score(game, PLAYER_FIRST) + game_score(game, PLAYER_SECOND);
    }
    return task;
}

void task_free(Task *task) {
    if (task) {
        game_free(task->game);
        drawing_free(task->drawing);
        g_free(task->key);
        g_array_unref(task->answers);
        refusal_clear(&task->verdict);
        g_free(task);
    }
}

bool task_fits(const Task *task, const Brief *brief, Measure first, Measure last) {
    for (Measure measure = first; measure <= last; measure++) {
        const Bounds bounds = brief->bounds[measure];
        if (task->measures[measure] < bounds.least || task->measures[measure] > bounds.most) {
            return false;
        }
    }
    return true;
}

static bool lay_out(const Game *game, Drawing **drawing) {
    *drawing = *drawing ? *drawing : layout_game(game, NULL);
    return *drawing != NULL;
}

bool task_lay_out(Task *task) {
    bool drawn = lay_out(task->game, &task->drawing);
    for (guint i = 0; drawn && i < task->answers->len; i++) {
        Answer *answer = &g_array_index(task->answers, Answer, i);
        drawn = lay_out(answer->after, &answer->drawing);
    }
    return drawn;
}

int bounds_pick(Bounds bounds, Random *random) {
    return bounds.least + random_below(random, bounds.most - bounds.least + 1);
}
