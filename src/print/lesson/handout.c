/* Puts a lesson's sections together as the teacher's notes, the pupils' sheets and the key. */
#include "print/lesson/reading.h"

enum { MOST_NAMES_ON_A_KEY = 4, MOST_SHRINKINGS = 8 };

#define SHRINKING 0.03
#define TEACHER_TYPE_SCALE 0.92
#define TOP_TARGET "top"

const char *const HANDOUT_PART_NAMES[HANDOUT_PART_COUNT + 1] = {"teacher", "pupil", "answers"};

const char *handout_part_title(HandoutPart part) {
    static const char *const TITLES[] = {"Teacher’s notes", "Pupils’ sheets", "Answer key"};
    return TITLES[part];
}

bool lesson_has_part(const Lesson *lesson, HandoutPart part) {
    const bool *has = lesson->has;
    const bool parts[] = {has[SECTION_TEACHER], has[SECTION_PUPIL],
                          has[SECTION_ANSWERS] || has[SECTION_SHARED_ANSWERS]};
    return parts[part];
}

Handout *handout_new(const Lesson *lesson, const HandoutOptions *options, Problem *problem) {
    g_autoptr(Handout) handout = g_new(Handout, 1);
    *handout = (Handout){.lesson = lesson, .options = *options};
    if (options->rules) {
        handout->rules = *options->rules;
    }
    if (!handout->rules.has_rules) {
        handout->rules.has_rules = lesson->rules.has_rules;
        handout->rules.rules = lesson->rules.rules;
    }
    handout->name_count = options->names ? (int)g_strv_length((GStrv)options->names) : 0;
    const int variants = options->variants > 0 ? options->variants : MAX(handout->name_count, 1);
    handout->sheet_count = MAX(variants, handout->name_count);
    handout->deal = deal_new(&lesson->plan, options->seed, variants, options->jobs, problem);
    return handout->deal ? g_steal_pointer(&handout) : NULL;
}

void handout_free(Handout *handout) {
    if (handout) {
        deal_free(handout->deal);
        g_free(handout);
    }
}

/* One section of a lesson, set for one reader: a pupil's sheet, its key, the notes. */
typedef struct {
    Section section;
    const Variant *variant;   /* or NULL */
    const char *pupil;        /* or NULL */
    const char *left, *right; /* at the top; no `left` leaves a line to write a name on */
    const char *foot;         /* on every page, and as its bookmark */
} Leaflet;

/* What the leaflets of one file share. The composer's context is `reading`. */
typedef struct {
    LessonReading reading;
    Composer *composer;
    Pages *pages; /* the file so far */
    Problem *problem;
    int shrinkings[SECTION_COUNT]; /* what it last took to keep each section to its pages */
} LeafletPrinter;

static bool is_for_pupils(const Leaflet *leaflet) {
    return leaflet->section == SECTION_PUPIL || leaflet->section == SECTION_PAIRS;
}

static void add_top_line(Flow *flow, const Leaflet *leaflet) {
    const char *left = leaflet->left ? leaflet->left : "Name";
    TextStyle style = text_style(FONT_HEADING, flow_body_style(flow).size_pt);
    const double width_mm = flow_width_mm(flow);
    const double height_mm = 1.6 * style.size_pt * MM_PER_POINT;
    const double split_mm = 0.75 * width_mm;
    g_autoptr(Scene) scene = scene_new(width_mm, height_mm);
    scene_target(scene, TOP_TARGET, (Vec){0, 0});
    text_draw_fitted(scene, left, style, (Rect){0, 0, split_mm, height_mm}, ALIGN_LEFT);
    scene_line(scene, (Vec){leaflet->left ? 0 : text_width_mm(left, style) + 2, height_mm},
               (Vec){leaflet->left ? width_mm : split_mm, height_mm}, colour_grey(0.45),
               (Pen){.width = 0.2});
    style.bold = true;
    text_draw_fitted(scene, leaflet->right, style,
                     (Rect){split_mm, 0, width_mm - split_mm, height_mm}, ALIGN_RIGHT);
    g_autofree char *description = g_strconcat(left, " ", leaflet->right, NULL);
    flow_picture(flow, scene, (PictureOptions){.description = description, .exact_size = true});
}

static Pages *set_leaflet(LeafletPrinter *printer, const Leaflet *leaflet, int shrinkings) {
    const Handout *handout = printer->reading.handout;
    const Lesson *lesson = handout->lesson;
    PageSetup setup = page_setup(handout->options.paper, DESIGN_SHEET, lesson->info.title);
    setup.type_scale = is_for_pupils(leaflet) ? lesson->type_percent / 100.0 : TEACHER_TYPE_SCALE;
    setup.type_scale *= 1 - SHRINKING * shrinkings;
    g_autoptr(Flow) flow = flow_new(&setup);
    g_autofree char *foot = g_strconcat(lesson->info.title, " · ", leaflet->foot, NULL);
    flow_set_footer(flow, foot);
    add_top_line(flow, leaflet);
    printer->reading = (LessonReading){
        .handout = handout, .wanted = leaflet->section, .variant = leaflet->variant};
    composer_set(printer->composer, "code", leaflet->variant ? leaflet->variant->code : "");
    composer_set(printer->composer, "pupil", leaflet->pupil);
    return composer_run(printer->composer, flow, printer->problem) ? flow_pages(flow) : NULL;
}

/* Shrinks a section a little if that keeps it to its pages, since paper comes in many shapes. If
 * that is not enough, it runs on at its full size. */
static Pages *set_to_fit(LeafletPrinter *printer, const Leaflet *leaflet) {
    const int limit = printer->reading.handout->lesson->page_limits[leaflet->section];
    int *shrinkings = &printer->shrinkings[leaflet->section];
    /* Pupils' sheets are all set alike, but one crowded key is no reason to shrink the next. */
    if (leaflet->section == SECTION_ANSWERS) {
        *shrinkings = 0;
    }
    for (; limit > 0 && *shrinkings <= MOST_SHRINKINGS; ++*shrinkings) {
        g_autoptr(Pages) pages = set_leaflet(printer, leaflet, *shrinkings);
        if (!pages || (int)pages->scenes->len <= limit) {
            return g_steal_pointer(&pages);
        }
    }
    return set_leaflet(printer, leaflet, 0);
}

/* Sets a leaflet once and adds so many copies to the file. When printing on both sides, what pupils
 * get has an even number of pages. */
static bool leaflet_print(LeafletPrinter *printer, const Leaflet *leaflet, int copies) {
    const HandoutOptions *options = &printer->reading.handout->options;
    g_autoptr(Pages) pages = set_to_fit(printer, leaflet);
    if (!pages) {
        return false;
    }
    g_array_set_size(pages->bookmarks, 0);
    pages_add_bookmark(pages, 1, leaflet->foot, TOP_TARGET);
    if (options->duplex && is_for_pupils(leaflet) && pages->scenes->len % 2 == 1) {
        g_autoptr(Scene) blank = scene_new(options->paper.width_mm, options->paper.height_mm);
        pages_add(pages, blank);
    }
    for (int i = 0; i < copies; i++) {
        pages_append(printer->pages, pages);
        g_array_set_size(pages->bookmarks, 0);
    }
    return true;
}

static bool print_teacher(LeafletPrinter *printer) {
    const char *ages = printer->reading.handout->lesson->info.ages;
    const char *title = handout_part_title(HANDOUT_TEACHER);
    g_autofree char *right = g_strconcat(*ages ? "Ages " : "", ages, NULL);
    return leaflet_print(
        printer, &(Leaflet){SECTION_TEACHER, .left = title, .right = right, .foot = title}, 1);
}

static bool print_sheet(LeafletPrinter *printer, int index) {
    const Handout *handout = printer->reading.handout;
    const Variant *variant = &handout->deal->variants[index % handout->deal->variant_count];
    const char *name = index < handout->name_count ? handout->options.names[index] : NULL;
    g_autofree char *code = g_strconcat("Sheet ", variant->code, NULL);
    g_autofree char *foot = g_strjoin(" · ", code, name, NULL);
    return leaflet_print(printer, &(Leaflet){SECTION_PUPIL, variant, name, name, code, foot}, 1);
}

static bool print_pupils(LeafletPrinter *printer) {
    for (int i = 0; i < printer->reading.handout->sheet_count; i++) {
        if (!print_sheet(printer, i)) {
            return false;
        }
    }
    const Leaflet pairs = {SECTION_PAIRS, .left = "One for each pair", .right = "",
                           .foot = "For pairs"};
    return !printer->reading.handout->lesson->has[SECTION_PAIRS] ||
           leaflet_print(printer, &pairs, (printer->reading.handout->sheet_count + 1) / 2);
}

static bool print_key(LeafletPrinter *printer, int index) {
    const Handout *handout = printer->reading.handout;
    const Variant *variant = &handout->deal->variants[index];
    const int step = handout->deal->variant_count;
    g_autoptr(GString) whose = g_string_new("Answers");
    if (handout->name_count > index + MOST_NAMES_ON_A_KEY * step) {
        g_string_append_printf(whose, " for %d pupils",
                               (handout->name_count - index - 1) / step + 1);
    } else {
        for (int i = index; i < handout->name_count; i += step) {
            g_string_append_printf(whose, "%s%s", i == index ? " for " : "; ",
                                   handout->options.names[i]);
        }
    }
    g_autofree char *code = g_strconcat("Sheet ", variant->code, NULL);
    g_autofree char *foot = g_strconcat("Answers to sheet ", variant->code, NULL);
    return leaflet_print(printer,
                         &(Leaflet){SECTION_ANSWERS, variant, NULL, whose->str, code, foot}, 1);
}

static bool print_answers(LeafletPrinter *printer) {
    const bool *has = printer->reading.handout->lesson->has;
    const Leaflet shared = {SECTION_SHARED_ANSWERS, .left = "Answers", .right = "Every sheet",
                            .foot = "Answers for every sheet"};
    if (has[SECTION_SHARED_ANSWERS] && !leaflet_print(printer, &shared, 1)) {
        return false;
    }
    for (int i = 0; has[SECTION_ANSWERS] && i < printer->reading.handout->deal->variant_count;
         i++) {
        if (!print_key(printer, i)) {
            return false;
        }
    }
    return true;
}

Pages *handout_pages(const Handout *handout, HandoutPart part, Problem *problem) {
    static bool (*const PRINTERS[])(LeafletPrinter *) = {print_teacher, print_pupils,
                                                         print_answers};
    if (!lesson_has_part(handout->lesson, part)) {
        problem_set(problem, PROBLEM_USAGE, "this lesson has no \"::: %s\" section to print",
                    HANDOUT_PART_NAMES[part]);
        return NULL;
    }
    const LessonInfo *info = &handout->lesson->info;
    g_autofree char *title = g_strconcat(info->title, ": ", handout_part_title(part), NULL);
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, handout->options.seed);
    g_autoptr(Pages) pages = pages_new(title);
    LeafletPrinter printer = {.reading = {.handout = handout}, .pages = pages, .problem = problem};
    g_autoptr(Composer) composer =
        exhibit_composer_new(handout->lesson->template, &handout->rules, &printer.reading);
    printer.composer = composer;
    composer_set(composer, "title", info->title);
    composer_set(composer, "seed", seed);
    composer_set_number(composer, "variants", handout->deal->variant_count);
    return PRINTERS[part](&printer) ? g_steal_pointer(&pages) : NULL;
}
