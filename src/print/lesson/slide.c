/* `::: slide` and `::: reveal`. */
#include "print/lesson/slide.h"

enum { MOST_STEPS = 30, MOST_SLIDES = 200 };

#define BAND_MM 12.5
#define BODY_TOP_MM 16.5
#define TITLE_PT 16.0

Colour slide_ground(bool mono) {
    return mono ? colour_grey(0) : colour_hex(0x1c2b4a);
}

Colour slide_gold(bool mono) {
    return mono ? colour_grey(1) : colour_hex(0xf2b84b);
}

void deck_add(Pages *deck, Scene *slide, const char *title) {
    g_autoptr(Scene) page = scene_new(SLIDE_WIDTH_MM * SLIDE_ZOOM, SLIDE_HEIGHT_MM * SLIDE_ZOOM);
    g_autofree char *target = g_strdup_printf("slide-%u", deck->scenes->len + 1);
    scene_target(page, target, (Vec){0, 0});
    scene_place(page, slide, (Vec){0, 0}, SLIDE_ZOOM);
    pages_add(deck, page);
    if (title) {
        pages_add_bookmark(deck, 1, title, target);
    }
}

static void draw_band(Scene *slide, const char *title, guint number, bool mono) {
    const double number_mm = 10;
    const double right_mm = SLIDE_WIDTH_MM - SLIDE_MARGIN_MM;
    g_autofree char *folio = g_strdup_printf("%u", number);
    TextStyle style = text_style(FONT_HEADING, TITLE_PT);
    style.colour = colour_grey(1);
    scene_fill_rect(slide, (Rect){0, 0, SLIDE_WIDTH_MM, BAND_MM}, 0, slide_ground(mono));
    scene_fill_rect(slide, (Rect){0, BAND_MM, SLIDE_WIDTH_MM, 0.6}, 0, slide_gold(mono));
    scene_begin_group(slide, (GroupLabel){.tag = "H1"});
    text_draw_fitted(
        slide, title, style,
        (Rect){SLIDE_MARGIN_MM, 1, right_mm - SLIDE_MARGIN_MM - number_mm, BAND_MM - 2},
        ALIGN_LEFT);
    scene_end(slide);
    style.size_pt = TITLE_PT / 2;
    style.colour = slide_gold(mono);
    text_draw_fitted(slide, folio, style, (Rect){right_mm - number_mm, 0, number_mm, BAND_MM},
                     ALIGN_RIGHT);
}

static bool opens_with_picture(const Directive *directive) {
    static const char *const PICTURES[] = {"figure", "board", "solution", "play", "picture", NULL};
    return g_strv_contains(PICTURES, directive_opener(directive));
}

static bool place_picture(Composer *composer, const Directive *directive, Scene *slide, Rect pane,
                          Problem *problem) {
    g_autoptr(Flow) cell = flow_cell(composer_flow(composer), pane.width);
    if (!composer_opener(composer, directive, cell, problem)) {
        return false;
    }
    g_autoptr(Scene) picture = flow_scene(cell);
    const double scale = MIN(pane.height / MAX(scene_height_mm(picture), 1), 1);
    scene_place(slide, picture,
                (Vec){pane.x + pane.width * (1 - scale) / 2,
                      pane.y + (pane.height - scene_height_mm(picture) * scale) / 2},
                scale);
    return true;
}

/* The slides that one `::: slide` makes, at one size of type. */
typedef struct {
    double type_scale;
    GPtrArray *slides; /* of Scene */
    char *title;
    bool overflows;
} SlideRun;

static void slide_run_clear(SlideRun *run) {
    g_ptr_array_unref(run->slides);
    g_free(run->title);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SlideRun, slide_run_clear)

static bool place_words(Composer *composer, const Directive *directive, SlideRun *run, Rect pane,
                        Problem *problem) {
    g_autoptr(Flow) cell = flow_cell(composer_flow(composer), pane.width);
    flow_begin_scaled(cell, run->type_scale);
    if (!(opens_with_picture(directive) ? composer_rest : composer_body)(composer, directive, cell,
                                                                         problem)) {
        return false;
    }
    flow_end(cell);
    run->overflows = flow_height_mm(cell) > pane.height;
    g_autoptr(Scene) words = flow_scene(cell);
    scene_place(run->slides->pdata[run->slides->len - 1], words, (Vec){pane.x, pane.y}, 1);
    return true;
}

static bool add_slide(Composer *composer, const Directive *directive, SlideRun *run,
                      Problem *problem) {
    const Flow *flow = composer_flow(composer);
    g_autoptr(Prose) heading = NULL;
    Rect pane = {SLIDE_MARGIN_MM, BODY_TOP_MM, SLIDE_WIDTH_MM - 2 * SLIDE_MARGIN_MM, SLIDE_BODY_MM};
    int percent = 45;
    if (!composer_prose(composer, directive, NULL, &heading, problem) ||
        !composer_number(composer, directive, "percent", 20, 80, &percent, problem)) {
        return false;
    }
    Scene *slide = scene_new(SLIDE_WIDTH_MM, SLIDE_HEIGHT_MM);
    g_ptr_array_add(run->slides, slide);
    g_free(run->title);
    run->title = prose_text(heading);
    draw_band(slide, run->title, reading_of(composer)->deck->scenes->len + run->slides->len,
              flow_paper(flow).mono);
    if (opens_with_picture(directive)) {
        const Rect left = {pane.x, pane.y, pane.width * percent / 100, pane.height};
        if (!place_picture(composer, directive, slide, left, problem)) {
            return false;
        }
        const double taken_mm = left.width + flow_gutter_mm(flow);
        pane = (Rect){pane.x + taken_mm, pane.y + 1.5, pane.width - taken_mm, pane.height - 1.5};
    }
    return place_words(composer, directive, run, pane, problem);
}

/* Each step is a slide, and one more if it has something to reveal. */
static bool add_steps(Composer *composer, const Directive *directive, SlideRun *run,
                      Problem *problem) {
    LessonReading *reading = reading_of(composer);
    const int showings = directive_holds(directive, "reveal") ? 2 : 1;
    g_autoptr(GArray) stops = reading_stops(composer, directive, "board", problem);
    int steps = 1;
    bool added =
        stops && composer_number(composer, directive, "steps", 1, MOST_STEPS, &steps, problem);
    for (int i = 0; added && !run->overflows && i < steps * showings; i++) {
        reading->conceals = i % showings < showings - 1;
        reading_visit(composer, stops->len > 0 ? &g_array_index(stops, Stop, 0) : NULL);
        composer_set_number(composer, "step", i / showings + 1);
        composer_set_number(composer, "revealed", !reading->conceals);
        added = add_slide(composer, directive, run, problem);
    }
    reading_visit(composer, NULL);
    return added;
}

/* All its slides have the largest type that suits the fullest, so that nothing jumps from one to
 * the next. One that could not be read from the back of a room is refused. */
static bool add_fitted(Composer *composer, const Directive *directive, Problem *problem) {
    static const double TYPE_SCALES[] = {1.2, 1.1, 1, 0.92, 0.84};
    Pages *deck = reading_of(composer)->deck;
    for (size_t i = 0; i < G_N_ELEMENTS(TYPE_SCALES); i++) {
        g_auto(SlideRun) run = {.type_scale = TYPE_SCALES[i],
                                .slides =
                                    g_ptr_array_new_with_free_func((GDestroyNotify)scene_unref)};
        if (!add_steps(composer, directive, &run, problem)) {
            return false;
        }
        for (guint k = 0; !run.overflows && k < run.slides->len; k++) {
            deck_add(deck, run.slides->pdata[k], k == 0 ? run.title : NULL);
        }
        if (!run.overflows) {
            return deck->scenes->len <= MOST_SLIDES ||
                   problem_set(problem, PROBLEM_LIMIT, "a lesson can have at most %d slides",
                               MOST_SLIDES);
        }
    }
    return problem_set(problem, PROBLEM_LIMIT,
                       "this is too much for one slide; shorten it, or make it two");
}

static bool compose_slide(Composer *composer, const Directive *directive, Problem *problem) {
    LessonReading *reading = reading_of(composer);
    bool wanted = false;
    if (!reading_meets_section(composer, directive, SECTION_SLIDES, &wanted, problem)) {
        return false;
    }
    reading->inside = directive;
    reading->section = SECTION_SLIDES;
    const bool composed = !wanted || add_fitted(composer, directive, problem);
    reading->inside = NULL;
    return composed;
}

static bool compose_reveal(Composer *composer, const Directive *directive, Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    if (!reading->deck) {
        return problem_set(problem, PROBLEM_SYNTAX, "\"::: reveal\" belongs inside \"::: slide\"");
    }
    if (reading->conceals) {
        return true;
    }
    flow_begin_callout(composer_flow(composer), CALLOUT_NOTE, NULL);
    return composer_group_body(composer, directive, problem);
}

static const DirectiveType DIRECTIVES[] = {
    {"slide", ARGUMENT_NEEDED, true, KEYS("board", "only", "steps", "percent"), compose_slide,
     NULL},
    {"reveal", ARGUMENT_NONE, true, NULL, compose_reveal, NULL},
    {0},
};

const Vocabulary SLIDE_VOCABULARY = {.directives = DIRECTIVES};
