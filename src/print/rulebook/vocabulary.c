/* The directives and values that only the rulebook's text uses. */
#include "engine/record/writer.h"
#include "print/figure/board.h"
#include "print/figure/stage.h"
#include "print/rulebook/edition.h"

enum { OPENING_MOVES = 3, FINISH_MM = 55 };

#define TAILPIECE_MM 80.0
#define COLUMN_WASTE 0.25 /* the share of a column that a break may leave empty */
#define SPOT_ENLARGEMENT 2.5

static const ExampleGame *example_named(const Composer *composer, const char *name,
                                        Problem *problem) {
    const Edition *edition = composer_context(composer);
    GameKind kind = 0;
    if (!game_kind_parse(name, &kind, problem)) {
        return NULL;
    }
    if (!edition->examples[kind].record) {
        problem_set(problem, PROBLEM_TEMPLATE, "this book does not cover %s",
                    game_kind_title(kind));
        return NULL;
    }
    return &edition->examples[kind];
}

static const ExampleGame *example_of(Composer *composer, const Directive *directive,
                                     Problem *problem) {
    g_autofree char *name = NULL;
    return composer_text(composer, directive, NULL, &name, problem)
               ? example_named(composer, name, problem)
               : NULL;
}

static bool compose_commentary(Composer *composer, const Directive *directive, Problem *problem) {
    const ExampleGame *example = example_of(composer, directive, problem);
    if (example) {
        commentary_flow(composer_flow(composer), example);
    }
    return example != NULL;
}

/* The position after at most `moves` moves, with no letters or numbers. */
static Scene *ornament(const Composer *composer, const ExampleGame *example, int moves,
                       double size_mm) {
    const Game *whole = example->record->game;
    g_autoptr(Game) game = game_after(whole, MIN(moves, whole->move_count));
    PositionStyle style = position_style(size_mm);
    style.mono = flow_paper(composer_flow(composer)).mono;
    style.names = false;
    return position_figure(game, example->drawing, &style);
}

static bool compose_tailpiece(Composer *composer, const Directive *directive, Problem *problem) {
    const ExampleGame *example = example_of(composer, directive, problem);
    int moves = G_MAXINT;
    if (!example || !composer_number(composer, directive, "move", 0, MAX_TOKENS, &moves, problem)) {
        return false;
    }
    g_autoptr(Scene) figure = ornament(composer, example, moves, TAILPIECE_MM);
    flow_tailpiece(composer_flow(composer), figure);
    return true;
}

static bool compose_finish(Composer *composer, const Directive *directive, Problem *problem) {
    const ExampleGame *example = example_of(composer, directive, problem);
    if (!example) {
        return false;
    }
    composer_set_position(composer, example->record->game);
    PictureOptions options = {.grows = true};
    if (!composer_prose(composer, directive, "caption", &options.caption, problem)) {
        return false;
    }
    g_autoptr(Scene) figure =
        ornament(composer, example, G_MAXINT, composer_scaled_mm(composer, FINISH_MM));
    flow_picture(composer_flow(composer), figure, options);
    return true;
}

/* A board's spots are small, to leave room for play, so these are drawn larger than life. */
static Scene *sheet_of_spots(const RuleSet *rules, double width_mm) {
    const Rect sheet = {0, 0, width_mm, 0.8 * width_mm};
    Scene *scene = scene_new(sheet.width, sheet.height);
    g_autoptr(Scene) spots =
        board_figure(rules, sheet.width / SPOT_ENLARGEMENT, sheet.height / SPOT_ENLARGEMENT);
    scene_place(scene, spots, (Vec){0, 0}, SPOT_ENLARGEMENT);
    scene_stroke_rect(scene, sheet, 1, colour_grey(0.5), (Pen){.width = 0.15});
    return scene;
}

static bool compose_board(Composer *composer, const Directive *directive, Problem *problem) {
    const ExampleGame *example = example_of(composer, directive, problem);
    if (!example) {
        return false;
    }
    Flow *flow = composer_flow(composer);
    const RuleSet *rules = &example->record->game->rules;
    const double width_mm = flow_width_mm(flow);
    g_autoptr(Scene) board = game_look(rules->kind)->figure->rim_vertices
                                 ? board_figure(rules, width_mm, width_mm)
                                 : sheet_of_spots(rules, width_mm);
    flow_picture(flow, board, (PictureOptions){.description = "The board before the first move"});
    return true;
}

/* Where a page has several columns, the body runs through them and so keeps its size. */
static bool pour_into_page(Composer *composer, const Directive *directive, double scale,
                           Problem *problem) {
    flow_begin_scaled(composer_flow(composer), scale);
    return composer_group_body(composer, directive, problem);
}

/* Sets its body in the largest type, up to a little over the usual size, that keeps it on the
 * present page. */
static bool fit_to_page(Composer *composer, const Directive *directive, Problem *problem) {
    enum { MOST_REDUCTIONS = 12 };
    Flow *flow = composer_flow(composer);
    const int columns = flow_column_count(flow);
    const double room_mm =
        flow_room_mm(flow) + (columns - 1) * (1 - COLUMN_WASTE) * flow_page_height_mm(flow);
    for (int reductions = 0;; reductions++) {
        const double scale = 1.12 - 0.04 * reductions;
        g_autoptr(Flow) cell = flow_cell(flow, flow_width_mm(flow));
        flow_begin_scaled(cell, scale);
        if (!composer_body(composer, directive, cell, problem)) {
            return false;
        }
        if (flow_height_mm(cell) > room_mm && reductions < MOST_REDUCTIONS) {
            continue;
        }
        if (columns > 1) {
            return pour_into_page(composer, directive, scale, problem);
        }
        flow_row(flow, (Flow *[]){g_steal_pointer(&cell)}, 1, ROW_TOPS_LEVEL);
        return true;
    }
}

static bool compose_one_page(Composer *composer, const Directive *directive, Problem *problem) {
    Edition *edition = composer_context(composer);
    if (edition->fitting) {
        return problem_set(problem, PROBLEM_LIMIT, "one \"::: one-page\" cannot be inside another");
    }
    edition->fitting = true;
    const bool composed = fit_to_page(composer, directive, problem);
    edition->fitting = false;
    return composed;
}

VALUE(get_opening) {
    const ExampleGame *example = example_named(composer, arguments[0], problem);
    if (!example) {
        return NULL;
    }
    const Game *game = example->record->game;
    g_autoptr(Record) opening = record_of_game(
        game_after(game, MIN(OPENING_MOVES, MAX(game->move_count - 1, 0))), "Ada", "Ben");
    return g_strchomp(record_to_notation(opening));
}

static const DirectiveType DIRECTIVES[] = {
    {"finish", ARGUMENT_NEEDED, false, KEYS("caption"), compose_finish, NULL},
    {"board", ARGUMENT_NEEDED, false, NULL, compose_board, NULL},
    {"commentary", ARGUMENT_NEEDED, false, NULL, compose_commentary, NULL},
    {"tailpiece", ARGUMENT_NEEDED, false, KEYS("move"), compose_tailpiece, NULL},
    {"vitals", ARGUMENT_NONE, false, KEYS("players", "age", "time"), compose_vitals, NULL},
    {"one-page", ARGUMENT_NONE, true, NULL, compose_one_page, NULL},
    {0},
};

static const ValueType VALUES[] = {
    {"opening", 1, get_opening},
    {0},
};

const Vocabulary RULEBOOK_VOCABULARY = {DIRECTIVES, VALUES, NULL};
