#include "engine/layout/layout.h"

#include "engine/layout/finish.h"
#include "engine/layout/style.h"

enum { MOST_MENDINGS = 3 };

/* Once there is a drawing, the search for a roomier one ends after this much work. */
static const double MOST_WORK = 3e7;

/* Aiming a little high allows for other programs' ways of measuring the same drawing. */
static const double GOAL_MARGIN = 1.04;
static const double MENDING_FACTOR = 1.6;

static const RelaxStage SHAPING = {
    .spacing = 0.45, .bending = 0.4, .momentum = 0.92, .steps = 40, .work = 2e7};
static const RelaxStage POLISHING = {
    .spacing = 0.27, .bending = 0.7, .momentum = 0.85, .steps = 20, .braking_steps = 10};
static const RelaxStage MENDING = {.spacing = 0.45, .bending = 0.2, .momentum = 0.97, .steps = 60};

/* The best drawing so far. */
typedef struct {
    const Game *game;
    const LayoutStyle *style;
    GArray *outsides; /* of FaceId */
    bool has_goal;
    Roominess goal;
    Drawing *drawing;
    double score;
    double work;
} LayoutSearch;

static bool find_goal(const Game *game, const LayoutStyle *style, Roominess *room) {
    const int size = style->draw_rim ? game->rules.anchors : game->rules.spots;
    for (const RoomGoal *goal = style->goals; goal->size; goal++) {
        if (size <= goal->size && game->map->edge_count <= goal->edges) {
            *room = goal->room;
            return !style->ease_goal || style->ease_goal(game, room);
        }
    }
    return false;
}

static bool search_is_over(const LayoutSearch *search) {
    return search->drawing && (search->score >= 1 || search->work > MOST_WORK);
}

/* Later attempts take turns between the two best outsides, and start each in a new way. */
static Plan *plan_attempt(const LayoutSearch *search, int attempt) {
    guint choice = (guint)attempt % MIN(search->outsides->len, 2);
    return plan_new(search->game, g_array_index(search->outsides, FaceId, choice));
}

/* Strengthens the force behind each figure that fell short. */
static void mend_temper(Temper *temper, const Roominess *room, const Roominess *goal) {
    bool pinched = room->fork < goal->fork || room->angle_degrees < goal->angle_degrees;
    temper->line_push *= room->gap < goal->gap ? MENDING_FACTOR : 1;
    temper->vertex_push *= room->apart < goal->apart ? MENDING_FACTOR : 1;
    temper->pressure *= room->pocket < goal->pocket ? MENDING_FACTOR : 1;
    temper->corner_bending *= pinched ? MENDING_FACTOR : 1;
    temper->bending *= room->bend_degrees > goal->bend_degrees ? MENDING_FACTOR : 1;
}

/* Keeps the web's drawing if it is the best yet, and tempers the web to do better. */
static void consider(LayoutSearch *search, Web *web) {
    const Plan *plan = web->sketch->plan;
    g_autoptr(Drawing) drawing = finish_smoothly(web);
    if (!drawing) {
        return;
    }
    double score = 1;
    if (search->has_goal) {
        Roominess room =
            roominess_measure(drawing, plan->map, plan->anchors, plan->outside, &search->goal);
        score = roominess_score(&room, &search->goal);
        mend_temper(&web->temper, &room, &search->goal);
    }
    if (!search->drawing || score > search->score) {
        drawing_free(search->drawing);
        search->drawing = g_steal_pointer(&drawing);
        search->score = score;
    }
}

static void shape(LayoutSearch *search, Web *web) {
    relax_web(web, &SHAPING);
    frame_sketch(web->sketch);
    relax_web(web, &POLISHING);
    search->work += web->work;
    web->work = 0;
    consider(search, web);
}

static void make_attempt(LayoutSearch *search, int attempt) {
    g_autoptr(Plan) plan = plan_attempt(search, attempt);
    g_autoptr(Web) web = web_new(search->style->start(plan, attempt), &search->style->temper);
    relax_web(web, &search->style->untangling);
    shape(search, web);
    for (int mending = 0; search->has_goal && mending < MOST_MENDINGS && !search_is_over(search);
         mending++) {
        relax_web(web, &MENDING);
        shape(search, web);
    }
}

Drawing *layout_relaxed(const Game *game) {
    const LayoutStyle *style = layout_style(game);
    g_autoptr(GArray) outsides = style->outsides(game->map);
    LayoutSearch search = {.game = game, .style = style, .outsides = outsides};
    search.has_goal = find_goal(game, style, &search.goal);
    search.goal = roominess_stricter(&search.goal, GOAL_MARGIN);
    for (int attempt = 0; attempt < style->starts && !search_is_over(&search); attempt++) {
        make_attempt(&search, attempt);
    }
    /* A first sketch as it stands is the last resort. */
    for (int attempt = 0; !search.drawing && attempt < style->starts; attempt++) {
        g_autoptr(Plan) plan = plan_attempt(&search, attempt);
        g_autoptr(Sketch) start = style->start(plan, attempt);
        search.drawing = finish_plainly(start);
    }
    return search.drawing;
}

Drawing *layout_game(const Game *game, Problem *problem) {
    const LayoutStyle *style = layout_style(game);
    Drawing *direct = style->shortcut ? style->shortcut(game) : NULL;
    Drawing *drawing = direct ? direct : layout_relaxed(game);
    if (!drawing) {
        problem_set(problem, PROBLEM_LIMIT, "this game has too many lines side by side to draw");
    }
    return drawing;
}

Drawing *layout_record(const Record *record, GArray *warnings, Problem *problem) {
    Drawing *own = record_own_drawing(record);
    if (own) {
        return own;
    }
    if (record->strokes) {
        Problem *warning = problem_list_add(warnings);
        problem_set(warning, PROBLEM_REDRAWN,
                    "the lines are too tangled at a spot to keep, so the game is drawn afresh");
        problem_place(warning, record->file, 0, 0, NULL);
    }
    return layout_game(record->game, problem);
}
