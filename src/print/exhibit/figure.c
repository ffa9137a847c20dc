/* `::: figure` and `::: record`: games replayed as the document is made. */
#include "base/words.h"
#include "engine/layout/layout.h"
#include "print/exhibit/gallery.h"

enum { FIGURE_MM = 60, LEAST_FIGURE_MM = 10, LARGEST_CELL_FIGURE_MM = 56 };

#define MOST_ENLARGEMENT 1.45
#define GROWTH_STEP 1.12
#define MOST_GROWTH 1.6

/* Replays a directive's record as far as it asks, and holds it to its claims. */
static Exhibit *replay(Composer *composer, const Directive *directive, Problem *problem) {
    Exhibit *exhibit = exhibit_find(composer, directive, problem);
    if (!exhibit || !claims_check_legality(composer, directive, exhibit->record, problem)) {
        return NULL;
    }
    const Game *whole = exhibit->record->game;
    int moves = whole->move_count;
    if (!composer_number(composer, directive, "move", 0, whole->move_count, &moves, problem)) {
        return NULL;
    }
    g_autoptr(Game) shown = game_after(whole, moves);
    composer_set_position(composer, shown);
    return claims_check_position(composer, directive, exhibit->record, problem) ? exhibit : NULL;
}

static bool read_vertices(Composer *composer, const Directive *directive, const char *key,
                          VertexSet *vertices, Problem *problem) {
    g_autofree char *names = NULL;
    return composer_text(composer, directive, key, &names, problem) &&
           (!names ||
            vertices_named(composer_position(composer, GAME_KIND_COUNT, NULL), names, vertices,
                           problem) ||
            directive_blame(directive, key, problem));
}

bool composer_style(Composer *composer, const Directive *directive, int least_mm,
                    PositionStyle *style, Problem *problem) {
    int size_mm = (int)style->size_mm;
    if (!composer_number(composer, directive, "size", 15, 400, &size_mm, problem)) {
        return false;
    }
    style->size_mm =
        MAX(MIN(composer_scaled_mm(composer, size_mm), flow_width_mm(composer_flow(composer))),
            least_mm);
    bool shows_last = false;
    const struct {
        const char *key;
        bool *flag;
    } flags[] = {{"names", &style->names},
                 {"lives", &style->lives},
                 {"shade", &style->shade_owned},
                 {"numbers", &style->move_numbers},
                 {"regions", &style->number_regions},
                 {"corners", &style->corner_letters},
                 {"one-ink", &style->one_ink},
                 {"whole-board", &style->whole_board},
                 {"dashes", &style->mono},
                 {"last", &shows_last}};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        if (!composer_flag(composer, directive, flags[i].key, flags[i].flag, problem)) {
            return false;
        }
    }
    style->mono |= flow_paper(composer_flow(composer)).mono;
    style->emphasised_move =
        shows_last ? composer_position(composer, GAME_KIND_COUNT, NULL)->move_count - 1 : -1;
    return true;
}

/* A tick or a cross in the top left corner, which a round figure leaves empty. */
static void draw_verdict(Scene *scene, bool legal, bool mono) {
    static const Vec TICK[] = {{-0.5, 0.05}, {-0.15, 0.4}, {-0.15, 0.4}, {0.5, -0.35}};
    static const Vec CROSS[] = {{-0.38, -0.38}, {0.38, 0.38}, {-0.38, 0.38}, {0.38, -0.38}};
    const double radius_mm = CLAMP(0.052 * scene_width_mm(scene), 1.5, 2.8);
    const Colour ink = mono ? colour_grey(0) : colour_hex(legal ? 0x2e7d46 : 0x333333);
    const Vec *ends = legal ? TICK : CROSS;
    scene_begin_transform(scene, (Vec){radius_mm, radius_mm}, radius_mm, 0);
    scene_fill_circle(scene, (Vec){0, 0}, 1, ink);
    scene_line(scene, ends[0], ends[1], colour_grey(1), (Pen){.width = 0.24});
    scene_line(scene, ends[2], ends[3], colour_grey(1), (Pen){.width = 0.24});
    scene_end(scene);
}

/* `left_out` is as in PositionReport. */
static Scene *enlarged_figure(const Game *game, const Drawing *drawing, PositionStyle style,
                              double enlargement, int *left_out) {
    g_auto(PositionReport) report = {0};
    Scene *scene = scene_new(style.size_mm, style.size_mm);
    style.size_mm /= enlargement;
    g_autoptr(Scene) figure = position_figure_reported(game, drawing, &style, &report);
    scene_place(scene, figure, (Vec){0, 0}, enlargement);
    *left_out = report.left_out;
    return scene;
}

/* Its marks are enlarged, unless that would cost it a label; and if labels have no room even
 * then, it grows towards `most_mm`. */
static Scene *legible_figure(const Game *game, const Drawing *drawing, PositionStyle style,
                             double most_mm) {
    const double room = style.size_mm / position_comfortable_mm(game, drawing);
    /* Squares need the room that larger beads would take. */
    const bool has_squares = style.boxed && vertex_set_next(style.boxed, 0) != NO_VERTEX;
    double enlargement = has_squares ? 1 : CLAMP(room, 1, MOST_ENLARGEMENT);
    for (;;) {
        int left_out = 0;
        Scene *scene = enlarged_figure(game, drawing, style, enlargement, &left_out);
        if (left_out == 0 || (enlargement <= 1 && style.size_mm >= most_mm)) {
            return scene;
        }
        scene_unref(scene);
        style.size_mm = enlargement > 1 ? style.size_mm : MIN(GROWTH_STEP * style.size_mm, most_mm);
        enlargement = MAX(1, enlargement / GROWTH_STEP);
    }
}

Scene *teaching_figure(const Game *game, const Drawing *drawing, PositionStyle style) {
    return legible_figure(game, drawing, style, style.size_mm);
}

static Scene *draw_figure(Composer *composer, const Directive *directive, Exhibit *exhibit,
                          Problem *problem) {
    const Game *game = composer_position(composer, GAME_KIND_COUNT, NULL);
    if (!exhibit->drawing) {
        exhibit->drawing = layout_record(exhibit->record, NULL, problem);
    }
    const Drawing *drawing = exhibit->drawing;
    PositionStyle style =
        position_style(composer_in_cell(composer) ? LARGEST_CELL_FIGURE_MM : FIGURE_MM);
    VertexSet ringed = {0}, boxed = {0}, tinted = {0};
    bool verdict = false;
    if (!drawing || !composer_style(composer, directive, LEAST_FIGURE_MM, &style, problem) ||
        !read_vertices(composer, directive, "ring", &ringed, problem) ||
        !read_vertices(composer, directive, "square", &boxed, problem) ||
        !read_vertices(composer, directive, "tint", &tinted, problem) ||
        !composer_flag(composer, directive, "verdict", &verdict, problem)) {
        return NULL;
    }
    const Record *record = exhibit->record;
    const bool refused = !record_is_legal(record) && game->move_count == record->game->move_count;
    g_autoptr(GArray) regions = regions_touching(game, &tinted);
    style.ringed = &ringed;
    style.boxed = &boxed;
    style.tinted = regions;
    style.refusal = refused ? &record->refusal : NULL;
    const double most_mm = MIN(MOST_GROWTH * style.size_mm, flow_width_mm(composer_flow(composer)));
    Scene *scene = legible_figure(game, drawing, style, most_mm);
    if (verdict) {
        draw_verdict(scene, !refused, style.mono);
    }
    return scene;
}

static bool compose_figure(Composer *composer, const Directive *directive, Problem *problem) {
    Exhibit *exhibit = replay(composer, directive, problem);
    g_autoptr(Scene) scene = exhibit ? draw_figure(composer, directive, exhibit, problem) : NULL;
    if (!scene) {
        return false;
    }
    const PlainBody body = directive_plain_body(directive);
    if (body.has_more) {
        return problem_set(
            problem, PROBLEM_SYNTAX,
            "a figure holds its game and then its caption; is its closing ::: missing?");
    }
    Prose *caption = body.words.source ? markdown_words(composer, body.words, problem) : NULL;
    if (body.words.source && !caption) {
        return false;
    }
    const Game *game = composer_position(composer, GAME_KIND_COUNT, NULL);
    g_autofree char *description =
        g_strdup_printf("%s after %d %s", game_kind_title(game->rules.kind), game->move_count,
                        words_plural(game->move_count, "move", "moves"));
    flow_picture(composer_flow(composer), scene,
                 (PictureOptions){.caption = caption, .description = caption ? NULL : description});
    return true;
}

static bool compose_record(Composer *composer, const Directive *directive, Problem *problem) {
    Exhibit *exhibit = replay(composer, directive, problem);
    bool shown = false;
    if (!exhibit || !composer_flag(composer, directive, "show", &shown, problem)) {
        return false;
    }
    const PlainBody body = directive_plain_body(directive);
    if (body.words.source || body.has_more) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "a record holds only its game; is its closing ::: missing?");
    }
    if (*directive_argument(directive)) {
        exhibit_name(composer, directive_argument(directive), exhibit);
    }
    return !shown || composer_body(composer, directive, composer_flow(composer), problem);
}

#define CLAIM_KEYS "illegal", "score", "over", "winner", "notation", "exactly", "check"

static const char *const FIGURE_KEYS[] = {
    "record",  "file",    "move",    "size",    "names",       "lives", "shade",
    "numbers", "regions", "corners", "one-ink", "whole-board", "last",  "ring",
    "square",  "tint",    "verdict", "dashes",  CLAIM_KEYS,    NULL};
static const char *const RECORD_KEYS[] = {"record", "file", "move", "show", CLAIM_KEYS, NULL};

const DirectiveType FIGURE_DIRECTIVES[] = {
    {"figure", ARGUMENT_NONE, true, FIGURE_KEYS, compose_figure, NULL},
    {"record", ARGUMENT_OPTIONAL, true, RECORD_KEYS, compose_record, NULL},
    {0},
};
