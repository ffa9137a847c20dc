/* A lesson's slides: a title, and then its own or else some made from what it has. */
#include "print/figure/stage.h"
#include "print/lesson/slide.h"

enum { MOST_STOCK_BOARDS = 2 };

#define TITLE_PT 26.0
#define EMBLEM_MM 46.0

/* One of the lesson's boards, in the players' colours on a white roundel. */
static void draw_emblem(Scene *slide, const Task *task, Vec centre, bool mono) {
    const bool is_round = game_look(task->game->rules.kind)->figure->rim_vertices != NULL;
    PositionStyle style = position_style(EMBLEM_MM * (is_round ? 0.98 : 0.82));
    style.mono = mono;
    style.names = false;
    g_autoptr(Scene) figure = position_figure(task->game, task->drawing, &style);
    scene_fill_circle(slide, centre, EMBLEM_MM / 2 + 1.2, slide_gold(mono));
    scene_fill_circle(slide, centre, EMBLEM_MM / 2, colour_grey(1));
    scene_place(slide, figure, (Vec){centre.x - style.size_mm / 2, centre.y - style.size_mm / 2},
                1);
}

/* Returns the height that it takes. */
static double draw_letterhead(Scene *slide, Letterhead letterhead) {
    const double height_mm = 7;
    const double strip_mm = height_mm + 4;
    const double margin_mm = 1.5 * SLIDE_MARGIN_MM;
    g_autoptr(Scene) mark = letterhead_scene(letterhead, SLIDE_WIDTH_MM - 2 * margin_mm, height_mm);
    if (mark) {
        scene_fill_rect(slide, (Rect){0, 0, SLIDE_WIDTH_MM, strip_mm}, 0, colour_grey(1));
        scene_place(slide, mark, (Vec){margin_mm, (strip_mm - height_mm) / 2}, 1);
    }
    return mark ? strip_mm : 0;
}

/* It has no summary, since that may give the lesson away. */
static void add_title_slide(Pages *deck, const Handout *handout) {
    const bool mono = handout->options.paper.mono;
    const Variant *variant = handout->deal->variants;
    const double margin_mm = 1.5 * SLIDE_MARGIN_MM;
    g_autoptr(Scene) slide = scene_new(SLIDE_WIDTH_MM, SLIDE_HEIGHT_MM);
    scene_fill_rect(slide, (Rect){0, 0, SLIDE_WIDTH_MM, SLIDE_HEIGHT_MM}, 0, slide_ground(mono));
    const double middle_mm =
        (draw_letterhead(slide, handout->options.letterhead) + SLIDE_HEIGHT_MM) / 2;
    Rect words = {margin_mm, middle_mm - 0.25 * SLIDE_HEIGHT_MM, SLIDE_WIDTH_MM - 2 * margin_mm,
                  0.5 * SLIDE_HEIGHT_MM};
    if (variant->plan->task_count > 0) {
        words.width -= EMBLEM_MM + margin_mm;
        draw_emblem(slide, variant->tasks[variant->plan->task_count - 1],
                    (Vec){SLIDE_WIDTH_MM - margin_mm - EMBLEM_MM / 2, middle_mm}, mono);
    }
    TextStyle style = text_style(FONT_HEADING, TITLE_PT);
    style.colour = colour_grey(1);
    scene_begin_group(slide, (GroupLabel){.tag = "H1"});
    text_draw_fitted(slide, handout->lesson->info.title, style, words, ALIGN_LEFT);
    scene_end(slide);
    deck_add(deck, slide, handout->lesson->info.title);
}

/* A question and answer on the first boards of each exercise, and a board for each game. */
static Template *stock_slides(const SheetPlan *plan, Problem *problem) {
    g_autoptr(GString) text = g_string_new(NULL);
    bool played[GAME_KIND_COUNT] = {false};
    int number = 0;
    for (const Exercise *exercise = plan->exercises;
         exercise < plan->exercises + plan->exercise_count; exercise++) {
        const TaskKind *kind = plan->briefs[exercise->first].kind;
        played[kind->game] = true;
        for (int i = 1; i <= MIN(exercise->count, MOST_STOCK_BOARDS); i++) {
            g_string_append_printf(text, "::: slide Together: board %d board=%s only=%d\n%s\n:::\n",
                                   ++number, directive_argument(exercise->directive), i,
                                   kind->slide);
        }
    }
    for (GameKind game = 0; game < GAME_KIND_COUNT; game++) {
        if (played[game]) {
            g_string_append_printf(text,
                                   "::: slide Play %s percent=70\n::: play %s\n"
                                   "One half of the class plays the other.\n:::\n",
                                   game_kind_title(game), game_kind_name(game));
        }
    }
    Source *source = source_from_bytes("slides", text->str, text->len, problem);
    return source ? lesson_template_parse(source, problem) : NULL;
}

/* With no boards to ask about, the worksheet itself is shown, a slide's worth at a time. */
static bool add_worksheet(Pages *deck, Composer *composer, bool mono, Problem *problem) {
    PageSetup setup = page_setup((Paper){SLIDE_WIDTH_MM, SLIDE_HEIGHT_MM, mono}, DESIGN_SHEET,
                                 reading_of(composer)->handout->lesson->info.title);
    setup.type_scale = 1.5;
    g_autoptr(Flow) flow = flow_new(&setup);
    if (!reading_run(composer, flow, problem)) {
        return false;
    }
    g_autoptr(Pages) pages = flow_pages(flow);
    for (guint i = 0; i < pages->scenes->len; i++) {
        deck_add(deck, pages->scenes->pdata[i], NULL);
    }
    return true;
}

static bool add_slides(Pages *deck, const Handout *handout, Problem *problem) {
    const Syllabus *core = &handout->lesson->levels[LESSON_CORE];
    const bool mono = handout->options.paper.mono;
    const bool has_own = core->stretches[SECTION_SLIDES] > 0;
    const bool is_stock = !has_own && core->plan.exercise_count > 0;
    g_autoptr(Template) stock = is_stock ? stock_slides(&core->plan, problem) : NULL;
    if (is_stock && !stock) {
        return false;
    }
    LessonReading reading = {
        .handout = handout, .wanted = SECTION_PUPIL, .variant = handout->deal->variants};
    g_autoptr(Composer) composer =
        reading_composer_new(handout, stock ? stock : handout->lesson->template, &reading);
    if (!has_own && !is_stock) {
        return add_worksheet(deck, composer, mono, problem);
    }
    reading.wanted = SECTION_SLIDES;
    reading.deck = deck;
    const PageSetup setup = page_setup((Paper){210, 297, mono}, DESIGN_SHEET, "");
    g_autoptr(Flow) flow = flow_new(&setup);
    return reading_run(composer, flow, problem);
}

Pages *lesson_slides(const Lesson *lesson, const HandoutOptions *options, Problem *problem) {
    g_autoptr(Handout) handout = handout_for_slides(lesson, options, problem);
    if (!handout) {
        return NULL;
    }
    g_autofree char *title =
        g_strconcat(lesson->info.title, ": ", handout_part_title(HANDOUT_SLIDES), NULL);
    g_autoptr(Pages) deck = pages_new(title);
    add_title_slide(deck, handout);
    return add_slides(deck, handout, problem) ? g_steal_pointer(&deck) : NULL;
}
