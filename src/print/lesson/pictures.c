/* An exercise's boards and their solutions; and the boards and scoresheets to play with. */
#include "base/words.h"
#include "print/figure/board.h"
#include "print/figure/stage.h"
#include "print/lesson/reading.h"
#include "print/sheets/sheets.h"

enum { LARGEST_BOARD_MM = 90, LEAST_BOARD_MM = 15, MOST_PLAY_SPOTS = 20 };

/* With less than this left of a page, a board or scoresheet takes the next. */
#define LEAST_PAGE_SHARE 0.3
/* Of a page that reflows, which must hold a board's question and answer line too. */
#define MOST_REFLOWED_SHARE 0.66
#define BARE_OPEN_SCALE 1.7
#define BARE_SLIDE_SCALE 1.4

static bool read_style(Composer *composer, const Directive *directive, PositionStyle *style,
                       Problem *problem) {
    *style = position_style(LARGEST_BOARD_MM);
    style->shade_owned = false;
    style->one_ink = !game_kind_is_scored(reading_of(composer)->task->game->rules.kind);
    return composer_style(composer, directive, LEAST_BOARD_MM, style, problem);
}

/* The board's letter goes in the top left corner, which a round figure leaves empty. A slide's
 * board has none, lest it be taken for one on the sheet. */
static void add_lettered(Composer *composer, Scene *figure) {
    Flow *flow = composer_flow(composer);
    if (reading_of(composer)->deck) {
        flow_picture(flow, figure, (PictureOptions){.description = "A board"});
        return;
    }
    const char letter = (char)('a' + reading_of(composer)->task_index);
    g_autofree char *label = g_strdup_printf("(%c)", letter);
    g_autofree char *description = g_strdup_printf("Board %s", label);
    TextStyle style = text_style(FONT_HEADING, flow_body_style(flow).size_pt);
    style.bold = true;
    const double width_mm = MAX(flow_width_mm(flow), scene_width_mm(figure));
    const double drop_mm = 0.4 * style.size_pt * MM_PER_POINT;
    g_autoptr(Scene) scene = scene_new(width_mm, scene_height_mm(figure) + drop_mm);
    scene_place(scene, figure, (Vec){(width_mm - scene_width_mm(figure)) / 2, drop_mm}, 1);
    text_draw(scene, label, style, (Vec){0, 2 * drop_mm}, ALIGN_LEFT);
    flow_picture(
        flow, scene,
        (PictureOptions){.description = description, .exact_size = !reading_of(composer)->reflows});
}

static bool compose_board(Composer *composer, const Directive *directive, Problem *problem) {
    const Task *task = reading_task(reading_of(composer), problem);
    PositionStyle style;
    if (!task || !read_style(composer, directive, &style, problem)) {
        return false;
    }
    const Refusal line_alone = {.lines = task->verdict.lines};
    style.refusal = line_alone.lines ? &line_alone : NULL;
    /* A puzzle on paper is drawn on, so it needs its room more than it needs bold lines. One that
     * has no answer must look like the rest. */
    g_autoptr(Scene) figure = task->measures[MEASURE_CHOICES] > 0 && !reading_of(composer)->deck
                                  ? position_figure(task->game, task->drawing, &style)
                                  : teaching_figure(task->game, task->drawing, style);
    add_lettered(composer, figure);
    return true;
}

static bool compose_solution(Composer *composer, const Directive *directive, Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    if (reading->conceals) {
        return compose_board(composer, directive, problem);
    }
    const Task *task = reading_may_tell(reading, problem) ? reading_task(reading, problem) : NULL;
    PositionStyle style;
    if (!task || !read_style(composer, directive, &style, problem)) {
        return false;
    }
    const Answer *answer = reading->answer;
    style.refusal = task->verdict.lines ? &task->verdict : NULL;
    if (task->points_out) {
        style.ringed = &task->ringed;
        style.boxed = &task->boxed;
    }
    style.emphasised_move = answer ? task->game->move_count : -1;
    g_autoptr(Scene) figure = teaching_figure(answer ? answer->after : task->game,
                                              answer ? answer->drawing : task->drawing, style);
    add_lettered(composer, figure);
    return true;
}

/* A height in millimetres of A4, or all that is left of the page. */
static bool read_height(Composer *composer, const Directive *directive, double *height_mm,
                        Problem *problem) {
    const Flow *flow = composer_flow(composer);
    int asked_mm = 0;
    if (!reading_is_inside(composer, directive, problem) ||
        !composer_number(composer, directive, "height", 20, 400, &asked_mm, problem)) {
        return false;
    }
    const double page_mm = reading_of(composer)->deck ? SLIDE_BODY_MM : flow_page_height_mm(flow);
    const double room_mm = flow_room_mm(flow) - flow_leading_mm(flow);
    const double rest_mm = room_mm > LEAST_PAGE_SHARE * page_mm ? MIN(room_mm, page_mm) : page_mm;
    const double most_mm = page_mm * (reading_of(composer)->reflows ? MOST_REFLOWED_SHARE : 1);
    *height_mm = asked_mm > 0 ? MIN(composer_scaled_mm(composer, asked_mm), most_mm) : rest_mm;
    return true;
}

/* What `::: play` and `::: scoresheet` both ask for. */
static bool read_panel(Composer *composer, const Directive *directive, RuleSet *rules,
                       double *height_mm, PanelOptions *options, Problem *problem) {
    GameKind kind = 0;
    if (!game_kind_parse(directive_argument(directive), &kind, NULL)) {
        g_autofree char *names = words_join(GAME_NAMES, "or");
        return problem_set(problem, PROBLEM_SYNTAX, "name the game here: %s", names);
    }
    *rules = *composer_rules(composer, kind);
    return composer_number(composer, directive, "spots", 1, MOST_PLAY_SPOTS, &rules->spots,
                           problem) &&
           composer_number(composer, directive, "crosses", 1, MOST_PLAY_SPOTS, &rules->spots,
                           problem) &&
           read_height(composer, directive, height_mm, problem) &&
           composer_flag(composer, directive, "typing", &options->typing, problem);
}

bool compose_panel(Composer *composer, Scene *panel, const char *description) {
    flow_picture(composer_flow(composer), panel,
                 (PictureOptions){.description = description, .exact_size = true});
    scene_unref(panel);
    return true;
}

/* A smaller board has bigger spots for its size. Enlarging one gives pips that a child can mark. */
static Scene *bare_board(const RuleSet *rules, double width_mm, double height_mm, bool on_slide) {
    const bool open = !game_look(rules->kind)->figure->rim_vertices;
    const double scale = on_slide ? BARE_SLIDE_SCALE : open ? BARE_OPEN_SCALE : 1;
    g_autoptr(Scene) figure = board_figure(rules, width_mm / scale, height_mm / scale);
    Scene *scene = scene_new(width_mm, height_mm);
    if (open) {
        scene_stroke_rect(scene, (Rect){0, 0, width_mm, height_mm}, 1.5, colour_grey(0.6),
                          (Pen){.width = 0.2});
    }
    scene_place(scene, figure, (Vec){0, 0}, scale);
    return scene;
}

static bool compose_play(Composer *composer, const Directive *directive, Problem *problem) {
    const Flow *flow = composer_flow(composer);
    RuleSet rules = {0};
    double height_mm = 0;
    bool bare = false;
    PanelOptions options = {.mono = flow_paper(flow).mono, .typing = true};
    if (!read_panel(composer, directive, &rules, &height_mm, &options, problem) ||
        !composer_flag(composer, directive, "bare", &bare, problem)) {
        return false;
    }
    const double width_mm = flow_width_mm(flow);
    if (directive_has(directive, "height")) {
        flow_keep_with_next(composer_flow(composer));
    }
    const bool on_slide = reading_of(composer)->deck != NULL;
    return compose_panel(composer,
                         bare || on_slide ? bare_board(&rules, width_mm, height_mm, on_slide)
                                          : board_panel(&rules, width_mm, height_mm, options),
                         "A board to play on");
}

/* Rows that do not fit are set on a larger panel, which is then shrunk. */
static bool compose_scoresheet(Composer *composer, const Directive *directive, Problem *problem) {
    const Flow *flow = composer_flow(composer);
    RuleSet rules = {0};
    double height_mm = 0;
    PanelOptions options = {.mono = flow_paper(flow).mono, .typing = true};
    if (!read_panel(composer, directive, &rules, &height_mm, &options, problem)) {
        return false;
    }
    for (int percent = 100; percent >= 40; percent -= 10) {
        const double scale = percent / 100.0;
        g_autoptr(Scene) panel =
            blank_scoresheet_panel(&rules, flow_width_mm(flow) / scale, height_mm / scale, options);
        if (panel) {
            Scene *scene = scene_new(flow_width_mm(flow), height_mm);
            scene_place(scene, panel, (Vec){0, 0}, scale);
            return compose_panel(composer, scene, "A blank scoresheet");
        }
    }
    return problem_set(problem, PROBLEM_USAGE,
                       "the scoresheet has too many rows for this space; use larger paper or a "
                       "shorter game");
}

static const char *const BOARD_KEYS[] = {"size",    "names",  "lives", "shade",
                                         "regions", "dashes", NULL};

static const DirectiveType DIRECTIVES[] = {
    {"board", ARGUMENT_NONE, false, BOARD_KEYS, compose_board, NULL},
    {"solution", ARGUMENT_NONE, false, BOARD_KEYS, compose_solution, NULL},
    {"play", ARGUMENT_NEEDED, false, KEYS("spots", "crosses", "height", "bare", "typing"),
     compose_play, NULL},
    {"scoresheet", ARGUMENT_NEEDED, false, KEYS("spots", "crosses", "height", "typing"),
     compose_scoresheet, NULL},
    {0},
};

const Vocabulary PICTURE_VOCABULARY = {.directives = DIRECTIVES};
