/* `::: one-spot-tree`: the whole game tree of one spot, to be finished or already solved. Its lines
 * are played through the referee, and the solver says who wins at each branch. */
#include "engine/live/live.h"
#include "games/sprouts/drawn.h"
#include "games/sprouts/look/lesson/lesson.h"
#include "print/figure/vec.h"

enum { ARC_STEPS = 48, BRANCH_COUNT = 4 };

#define TREE_WIDTH_MM 170.0
#define TREE_HEIGHT_MM 76.0
#define NARROW_MM 145.0
#define FRAME_MM 35.0
#define LOOP_RADIUS 26.0

/* Part of an ellipse round the middle of the board, which may swell outward between its ends. */
typedef struct {
    double half_width, start, sweep, swell;
} Arc;

typedef struct {
    Vec corner; /* of its frame */
    int parent;
    Arc line;
    const char *label;
} Branch;

static const Branch BRANCHES[BRANCH_COUNT] = {
    {{0, 20.5}, -1, {0, 0, 0, 0}, "Start"},
    {{47, 20.5}, 0, {LOOP_RADIUS, -G_PI / 2, 2 * G_PI, 0}, "Move 1"},
    {{94, 0}, 1, {0, G_PI / 2, G_PI, 0}, "Move 2"},
    {{94, 41}, 1, {LOOP_RADIUS, G_PI / 2, -G_PI, 0.75}, "or move 2"},
};

static bool draw_branch(LiveGame *live, int index, Problem *problem) {
    const Branch *branch = &BRANCHES[index];
    if (branch->parent < 0) {
        return true;
    }
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    for (int i = 0; i <= ARC_STEPS; i++) {
        const double angle = branch->line.start + branch->line.sweep * i / ARC_STEPS;
        const double bulge = 1 + branch->line.swell * sqrt(fabs(sin(G_PI * i / ARC_STEPS)));
        const double width = branch->line.half_width;
        const Point point = point_from_units(BOARD_UNITS / 2.0 + bulge * width * cos(angle),
                                             BOARD_UNITS / 2.0 + bulge * LOOP_RADIUS * sin(angle));
        g_array_append_val(points, point);
    }
    return draw_branch(live, branch->parent, problem) &&
           live_draw(live, &(DrawnStroke){.points = points}, NULL, problem);
}

static void draw_frame(Scene *scene, const Branch *branch, bool has_parent) {
    const Vec corner = branch->corner;
    const Colour grey = colour_grey(0.45);
    scene_stroke_rect(scene, (Rect){corner.x, corner.y, FRAME_MM, FRAME_MM}, 2, grey,
                      (Pen){.width = 0.25});
    text_draw(scene, branch->label, text_style(FONT_HEADING, 8.5), vec_add(corner, (Vec){2, 4}),
              ALIGN_LEFT);
    if (has_parent) {
        scene_line(scene, vec_add(BRANCHES[branch->parent].corner, (Vec){FRAME_MM, FRAME_MM / 2}),
                   vec_add(corner, (Vec){0, FRAME_MM / 2}), grey, (Pen){.width = 0.5});
    }
}

static void draw_verdicts(Scene *scene, Vec corner, Game *game, bool solved) {
    static const char *const QUESTIONS[] = {"If the last move wins:", "If the last move loses:"};
    TextStyle style = text_style(FONT_BOOK, 10.5);
    for (int misere = 0; misere < 2; misere++) {
        const Vec at = vec_add(corner, (Vec){FRAME_MM + 4, 6 + 16.5 * misere});
        g_autoptr(Solver) solver = solver_new((SolverBudget){0});
        game->rules.misere = misere;
        const bool first_wins = solver_winner(solver, game) == PLAYER_FIRST;
        style.bold = false;
        text_draw(scene, QUESTIONS[misere], style, at, ALIGN_LEFT);
        style.bold = solved;
        text_draw(scene,
                  !solved      ? "player _______ wins"
                  : first_wins ? "player 1 wins"
                               : "player 2 wins",
                  style, vec_add(at, (Vec){0, solved ? 5 : 7}), ALIGN_LEFT);
    }
}

static bool add_branch(Scene *scene, int index, bool solved, bool mono, Problem *problem) {
    RuleSet rules = rules_default(GAME_SPROUTS);
    rules.spots = 1;
    const Point spot = point_from_units(BOARD_UNITS / 2.0, BOARD_UNITS / 2.0 - LOOP_RADIUS);
    g_autoptr(LiveGame) live = live_new_drawn(&rules, &spot, problem);
    if (!live || !draw_branch(live, index, problem)) {
        return false;
    }
    g_autoptr(Game) game = game_copy(live_game(live));
    const bool is_leaf = game_is_over(game);
    g_autoptr(Game) shown = game_after(game, game->move_count - (is_leaf && !solved));
    PositionStyle style = position_style(FRAME_MM);
    style.mono = mono;
    style.one_ink = true;
    style.whole_board = true;
    style.emphasised_move = is_leaf && solved ? game->move_count - 1 : -1;
    g_autoptr(Scene) figure = teaching_figure(shown, live_drawing(live), style);
    scene_place(scene, figure, vec_add(BRANCHES[index].corner, (Vec){0, 1}), 1);
    if (is_leaf) {
        draw_verdicts(scene, BRANCHES[index].corner, game, solved);
    }
    return true;
}

bool compose_one_spot_tree(Composer *composer, const Directive *directive, Problem *problem) {
    Flow *flow = composer_flow(composer);
    bool solved = false;
    if (!composer_flag(composer, directive, "solved", &solved, problem) ||
        (solved && !reading_may_tell(reading_of(composer), problem))) {
        return false;
    }
    /* A narrow page goes without the bare spot, so that the rest keeps its size. */
    const int first = flow_width_mm(flow) < NARROW_MM;
    const double left_mm = BRANCHES[first].corner.x;
    g_autoptr(Scene) scene = scene_new(TREE_WIDTH_MM - left_mm, TREE_HEIGHT_MM);
    scene_begin_transform(scene, (Vec){-left_mm, 0}, 1, 0);
    for (int i = first; i < BRANCH_COUNT; i++) {
        draw_frame(scene, &BRANCHES[i], i > first);
        if (!add_branch(scene, i, solved, flow_paper(flow).mono, problem)) {
            return false;
        }
    }
    scene_end(scene);
    flow_keep_with_next(flow);
    flow_picture(flow, scene,
                 (PictureOptions){.description = "The game tree of one spot", .exact_size = true});
    return true;
}
