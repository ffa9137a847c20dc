/* Puts a lesson's sections together as the teacher's notes, the pupils' sheets and the key. */
#include "print/lesson/leaflet.h"

enum { MOST_NAMES_ON_A_KEY = 4 };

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
