/* `::: figure` and `::: record`: games replayed as the document is made. */
#include "base/words.h"
#include "engine/layout/layout.h"
#include "print/exhibit/gallery.h"

enum { FIGURE_MM = 60, LEAST_FIGURE_MM = 10, LARGEST_CELL_FIGURE_MM = 56 };

#define MOST_GROWTH 1.6

Exhibit *exhibit_replay(Composer *composer, const Directive *directive, Problem *problem) {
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

static Scene *verdict_badge(bool legal, bool mono) {
    static const Vec TICK[] = {{-0.5, 0.05}, {-0.15, 0.4}, {-0.15, 0.4}, {0.5, -0.35}};
    static const Vec CROSS[] = {{-0.38, -0.38}, {0.38, 0.38}, {-0.38, 0.38}, {0.38, -0.38}};
    const Colour ink = mono ? colour_grey(0) : colour_hex(legal ? 0x2e7d46 : 0x333333);
    const Vec *ends = legal ? TICK : CROSS;
    Scene *scene = scene_new(2, 2);
    scene_begin_transform(scene, (Vec){1, 1}, 1, 0);
    scene_fill_circle(scene, (Vec){0, 0}, 1, ink);
    scene_line(scene, ends[0], ends[1], colour_grey(1), (Pen){.width = 0.24});
    scene_line(scene, ends[2], ends[3], colour_grey(1), (Pen){.width = 0.24});
    scene_end(scene);
    return scene;
}

static bool shows_refusal(const Composer *composer, const Exhibit *exhibit) {
    return !record_is_legal(exhibit->record) &&
           composer_position(composer, GAME_KIND_COUNT, NULL)->move_count ==
               exhibit->record->game->move_count;
}

Scene *exhibit_draw(Composer *composer, const Directive *directive, Exhibit *exhibit, int usual_mm,
                    Teaching *teaching, Problem *problem) {
    const Game *game = composer_position(composer, GAME_KIND_COUNT, NULL);
    if (!exhibit->drawing) {
        exhibit->drawing = layout_record(exhibit->record, NULL, problem);
    }
    const Drawing *drawing = exhibit->drawing;
    PositionStyle style = position_style(usual_mm);
    VertexSet ringed = {0}, boxed = {0}, tinted = {0};
    if (!drawing || !composer_style(composer, directive, LEAST_FIGURE_MM, &style, problem) ||
        !read_vertices(composer, directive, "ring", &ringed, problem) ||
        !read_vertices(composer, directive, "square", &boxed, problem) ||
        !read_vertices(composer, directive, "tint", &tinted, problem)) {
        return NULL;
    }
    g_autoptr(GArray) regions = regions_touching(game, &tinted);
    style.ringed = &ringed;
    style.boxed = &boxed;
    style.tinted = regions;
    style.refusal = shows_refusal(composer, exhibit) ? &exhibit->record->refusal : NULL;
    style.size_mm = MIN(style.size_mm, MAX(teaching->most_mm, LEAST_FIGURE_MM));
    teaching->most_mm = MIN(MOST_GROWTH * style.size_mm, teaching->most_mm);
    return teaching_draw(game, drawing, style, teaching);
}

/* A book's badge starts the caption. Otherwise it takes the top left corner, which a round figure
 * leaves empty. */
static void place_figure(Flow *flow, Scene *scene, PictureOptions options) {
    if (options.badge && !(options.caption && flow_is_book(flow))) {
        scene_place(scene, options.badge, (Vec){0, 0},
                    CLAMP(0.052 * scene_width_mm(scene), 1.5, 2.8));
        options.badge = NULL;
    }
    flow_picture(flow, scene, options);
}

static bool compose_figure(Composer *composer, const Directive *directive, Problem *problem) {
    Flow *flow = composer_flow(composer);
    Exhibit *exhibit = exhibit_replay(composer, directive, problem);
    Teaching teaching = {.most_mm = flow_width_mm(flow), .trimmed = flow_is_book(flow)};
    const int usual_mm = composer_in_cell(composer) ? LARGEST_CELL_FIGURE_MM : FIGURE_MM;
    g_autoptr(Scene) scene =
        exhibit ? exhibit_draw(composer, directive, exhibit, usual_mm, &teaching, problem) : NULL;
    bool verdict = false;
    if (!scene || !composer_flag(composer, directive, "verdict", &verdict, problem)) {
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
    g_autoptr(Scene) badge =
        verdict ? verdict_badge(!shows_refusal(composer, exhibit), flow_paper(flow).mono) : NULL;
    place_figure(flow, scene,
                 (PictureOptions){.caption = caption,
                                  .badge = badge,
                                  .description = caption ? NULL : description});
    return true;
}

static bool compose_record(Composer *composer, const Directive *directive, Problem *problem) {
    Exhibit *exhibit = exhibit_replay(composer, directive, problem);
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
