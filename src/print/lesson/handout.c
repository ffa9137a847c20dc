/* Puts a lesson's sections together as the teacher's notes, the pupils' sheets and the keys. */
#include "print/lesson/leaflet.h"

enum { MOST_NAMES_ON_A_KEY = 3 };

/* What the whole class shares is read at the core, if anyone has that. */
static LessonLevel common_level(const Handout *handout) {
    LessonLevel level = LESSON_CORE;
    while (handout->level_counts[level] == 0) {
        level++;
    }
    return level;
}

static bool is_mixed(const Handout *handout) {
    return handout->level_counts[common_level(handout)] < (int)handout->sheets->len;
}

static bool has_section(const Handout *handout, LessonLevel level, Section section) {
    return handout->level_counts[level] > 0 &&
           handout->lesson->levels[level].stretches[section] > 0;
}

static Prose *list_level(const Handout *handout, LessonLevel level) {
    Prose *names = prose_new();
    for (guint i = 0; i < handout->sheets->len; i++) {
        const Worksheet *sheet = handout_sheet(handout, i);
        if (sheet->learner.level == level) {
            g_autofree char *number =
                g_strndup(sheet->variant->code, strcspn(sheet->variant->code, "-"));
            prose_add(names, prose_is_empty(names) ? "" : ", ", PROSE_PLAIN);
            prose_add(names, number, PROSE_BOLD);
            prose_add(names, NO_BREAK_SPACE, PROSE_PLAIN);
            prose_add(names, sheet->learner.name ? sheet->learner.name : "spare", PROSE_PLAIN);
            prose_add(names, sheet->learner.large_print ? " (large print)" : "", PROSE_ITALIC);
        }
    }
    return names;
}

static bool fill_who_has_which(LeafletPrinter *printer, Flow *flow) {
    const Handout *handout = printer->handout;
    flow_heading(flow, 1, prose_of("Who has which sheet"), NULL);
    flow_paragraph(flow,
                   prose_of("The sheets print in the order of the class list, and none of them "
                            "shows its level. Keep this page to yourself."),
                   PARAGRAPH_BODY);
    for (int i = 0; i < LESSON_LEVEL_COUNT; i++) {
        const LessonLevel level = LEVELS_RISING[i];
        if (handout->level_counts[level] > 0) {
            flow_level_heading(flow, handout, level);
            flow_paragraph(flow, list_level(handout, level), PARAGRAPH_BODY);
            flow_difficulty(flow, handout, level);
        }
    }
    return true;
}

static bool print_teacher(LeafletPrinter *printer) {
    const Handout *handout = printer->handout;
    const char *ages = handout->lesson->info.ages;
    const char *title = handout_part_title(HANDOUT_TEACHER);
    g_autofree char *right = g_strconcat(*ages ? "Ages " : "", ages, NULL);
    const Leaflet notes = {SECTION_TEACHER,
                           {.level = common_level(handout)},
                           .left = title,
                           .right = right,
                           .foot = title};
    const Leaflet who = {
        .left = title, .right = right, .foot = "Who has which sheet", .fill = fill_who_has_which};
    return leaflet_print(printer, &notes, 1) &&
           (!is_mixed(handout) || leaflet_print(printer, &who, 1));
}

static bool print_sheet(LeafletPrinter *printer, const Worksheet *sheet) {
    const Learner *pupil = &sheet->learner;
    g_autofree char *name =
        pupil->name ? g_strjoin(", ", pupil->name, pupil->class_name, NULL) : NULL;
    g_autofree char *code = g_strconcat("Sheet ", sheet->variant->code, NULL);
    g_autofree char *foot = g_strjoin(" · ", code, name, NULL);
    const Leaflet leaflet = {SECTION_PUPIL, sheet->learner, sheet->variant,
                             name,          code,           .foot = foot};
    return leaflet_print(printer, &leaflet, 1);
}

static bool print_pupils(LeafletPrinter *printer) {
    const Handout *handout = printer->handout;
    for (guint i = 0; i < handout->sheets->len; i++) {
        if (!print_sheet(printer, handout_sheet(handout, i))) {
            return false;
        }
    }
    const Learner anyone = {.level = common_level(handout)};
    const int pairs = ((int)handout->sheets->len + 1) / 2;
    const Leaflet shared = {SECTION_PAIRS, anyone, .left = "One for each pair", .right = "",
                            .foot = "For pairs"};
    const Leaflet pieces = {SECTION_CUT_OUTS, anyone, .left = "One set for each pair", .right = "",
                            .foot = "To cut out"};
    return (!has_section(handout, anyone.level, SECTION_PAIRS) ||
            leaflet_print(printer, &shared, pairs)) &&
           (!has_section(handout, anyone.level, SECTION_CUT_OUTS) ||
            leaflet_print_cut_outs(printer, &pieces, pairs));
}

/* "Answers for Ada; Ben (support)". Also finds the variant's level. */
static char *whose_answers(const Handout *handout, const Variant *variant, LessonLevel *level) {
    GString *text = g_string_new("Answers");
    int count = 0;
    for (guint i = 0; i < handout->sheets->len; i++) {
        const Worksheet *sheet = handout_sheet(handout, i);
        *level = sheet->variant == variant ? sheet->learner.level : *level;
        if (sheet->variant == variant && sheet->learner.name) {
            g_string_append_printf(text, "%s%s", count++ ? "; " : " for ", sheet->learner.name);
        }
    }
    if (count == 0) {
        g_string_printf(text, "%s: answers", handout->lesson->info.title);
    } else if (count > MOST_NAMES_ON_A_KEY) {
        g_string_printf(text, "Answers for %d pupils", count);
    }
    if (handout->lesson->info.has_levels) {
        g_string_append_printf(text, " (%s)", LESSON_LEVEL_NAMES[*level]);
    }
    return g_string_free(text, FALSE);
}

/* `shared_pages` has the page of each level's shared answers; with NULL they are printed here. */
static bool print_key(LeafletPrinter *printer, const Variant *variant, const int *shared_pages) {
    LessonLevel level = LESSON_CORE;
    g_autofree char *whose = whose_answers(printer->handout, variant, &level);
    g_autofree char *code = g_strconcat("Sheet ", variant->code, NULL);
    g_autofree char *foot = g_strconcat("Answers to sheet ", variant->code, NULL);
    g_autofree char *elsewhere =
        shared_pages ? g_strdup_printf("See page %d.", shared_pages[level]) : NULL;
    const Leaflet key = {SECTION_ANSWERS,       {.level = level}, variant, whose, code, foot,
                         .elsewhere = elsewhere};
    return !has_section(printer->handout, level, SECTION_ANSWERS) ||
           leaflet_print(printer, &key, 1);
}

/* Notes the page on which each level's begin. */
static bool print_shared_answers(LeafletPrinter *printer, const char *elsewhere, int *pages) {
    for (int i = 0; i < LESSON_LEVEL_COUNT; i++) {
        const LessonLevel level = LEVELS_RISING[i];
        const bool is_named = printer->handout->lesson->info.has_levels;
        g_autofree char *sheet = g_strconcat(is_named ? LESSON_LEVEL_NAMES[level] : "",
                                             is_named ? " " : "", "sheet", NULL);
        g_autofree char *right = g_strconcat("Every ", sheet, NULL);
        g_autofree char *foot = g_strconcat("Answers for every ", sheet, NULL);
        g_autofree char *left =
            g_strconcat(printer->handout->lesson->info.title, ": answers", NULL);
        const Leaflet shared = {SECTION_SHARED_ANSWERS, {.level = level}, .left = left,
                                .right = right,         .foot = foot,     .elsewhere = elsewhere};
        pages[level] = printer->last_page + 1;
        if (has_section(printer->handout, level, SECTION_SHARED_ANSWERS) &&
            !leaflet_print(printer, &shared, 1)) {
            return false;
        }
    }
    return true;
}

static bool print_answers(LeafletPrinter *printer) {
    const Handout *handout = printer->handout;
    const Deal *deal = handout->deal;
    if (deal->variant_count == 1 &&
        syllabus_interleaves(&handout->lesson->levels[common_level(handout)])) {
        return print_key(printer, deal->variants, NULL);
    }
    int shared_pages[LESSON_LEVEL_COUNT];
    bool printed = print_shared_answers(printer, "See each sheet’s own page.", shared_pages);
    for (int i = 0; printed && i < deal->variant_count; i++) {
        printed = print_key(printer, &deal->variants[i], shared_pages);
    }
    return printed;
}

static bool print_marking(LeafletPrinter *printer) {
    const char *title = handout_part_title(HANDOUT_MARKING);
    const Leaflet grid = {SECTION_MARKS, .left = printer->handout->lesson->info.title,
                          .right = title, .foot = title, .fill = fill_marking_grid};
    int shared_pages[LESSON_LEVEL_COUNT];
    return leaflet_print(printer, &grid, 1) &&
           print_shared_answers(printer, "See the grid.", shared_pages);
}

Pages *handout_pages(const Handout *handout, HandoutPart part, Problem *problem) {
    static bool (*const PRINTERS[])(LeafletPrinter *) = {print_teacher, print_pupils, print_answers,
                                                         print_marking};
    g_assert(part < G_N_ELEMENTS(PRINTERS));
    const Lesson *lesson = handout->lesson;
    g_autofree char *title = g_strconcat(lesson->info.title, ": ", handout_part_title(part), NULL);
    g_autoptr(Pages) pages = pages_new(title);
    LeafletPrinter printer = {.handout = handout, .pages = pages, .problem = problem};
    g_autoptr(Composer) composer =
        reading_composer_new(handout, lesson->template, &printer.reading);
    printer.composer = composer;
    if (lesson_has_part(lesson, part) && !PRINTERS[part](&printer)) {
        return NULL;
    }
    if (pages->scenes->len == 0) {
        const bool is_grid = part == HANDOUT_MARKING;
        problem_set(problem, PROBLEM_USAGE, "this lesson has no \"::: %s\" %s",
                    is_grid ? "mark" : HANDOUT_PART_NAMES[part],
                    is_grid ? "line to make a grid from" : "section to print");
        return NULL;
    }
    return g_steal_pointer(&pages);
}
