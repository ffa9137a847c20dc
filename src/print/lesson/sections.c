/* The directives that say what a lesson is, and whose pages each stretch of it belongs on. */
#include "print/lesson/reading.h"

enum { MOST_PAGES = 20 };

static bool is_half_of_key(Section section) {
    return section == SECTION_SHARED_ANSWERS || section == SECTION_ANSWERS;
}

/* Keeps the place of questions whose answers are on other pages. */
static bool point_elsewhere(Composer *composer, const Directive *directive, Problem *problem) {
    g_autoptr(GArray) headings = directive_headings(directive);
    for (guint i = 0; i < headings->len; i++) {
        g_autoptr(Prose) heading =
            markdown_words(composer, g_array_index(headings, Span, i), problem);
        if (!heading) {
            return false;
        }
        g_autofree char *text = prose_text(heading);
        Prose *words = prose_marked(text, PROSE_BOLD | PROSE_ACCENT);
        prose_add(words, "\u2003", PROSE_PLAIN);
        prose_add(words, reading_of(composer)->elsewhere, PROSE_ITALIC);
        flow_paragraph(composer_flow(composer), words, PARAGRAPH_BODY);
    }
    return true;
}

static bool compose_section(Composer *composer, const Directive *directive, Problem *problem) {
    LessonReading *reading = reading_of(composer);
    const Section section = *(const Section *)directive_data(directive);
    bool wanted = false;
    if (!reading_meets_section(composer, directive, section, &wanted, problem)) {
        return false;
    }
    if (reading->survey) {
        return composer_number(composer, directive, "pages", 1, MOST_PAGES,
                               &reading->survey->levels[reading->level].page_limits[section],
                               problem);
    }
    const bool is_other_half =
        !wanted && is_half_of_key(section) && is_half_of_key(reading->wanted) &&
        syllabus_interleaves(&reading->handout->lesson->levels[reading->level]);
    if (!wanted && !is_other_half) {
        return true;
    }
    if (is_other_half && reading->elsewhere) {
        return point_elsewhere(composer, directive, problem);
    }
    reading->inside = directive;
    reading->section = section;
    const bool composed = composer_body(composer, directive, composer_flow(composer), problem);
    reading->inside = NULL;
    return composed;
}

static bool compose_level(Composer *composer, const Directive *directive, Problem *problem) {
    g_auto(GStrv) names = value_items(directive_argument(directive));
    bool applies = false;
    for (char **name = names; *name; name++) {
        int level = 0;
        if (!value_choice("level", *name, LESSON_LEVEL_NAMES, &level, problem)) {
            return directive_blame(directive, NULL, problem);
        }
        applies = applies || level == (int)reading_of(composer)->level;
    }
    /* With no page breaks of the lesson's own, this keeps a level's part with its question. */
    g_autoptr(GArray) headings = directive_headings(directive);
    if (applies && reading_of(composer)->reflows && reading_of(composer)->inside &&
        reading_of(composer)->section == SECTION_PUPIL && headings->len == 0) {
        flow_keep_with_next(composer_flow(composer));
    }
    return !applies || composer_body(composer, directive, composer_flow(composer), problem);
}

static bool read_words(Composer *composer, const Directive *directive, const char *key,
                       char **words, Problem *problem) {
    g_autoptr(Prose) prose = NULL;
    if (!composer_prose(composer, directive, key, &prose, problem)) {
        return false;
    }
    *words = prose ? prose_text(prose) : g_strdup("");
    return true;
}

static bool read_rules(Composer *composer, const Directive *directive, RuleChoice *rules,
                       Problem *problem) {
    g_auto(GStrv) names = rules_built_in_names();
    int choice = -1;
    if (!composer_choice(composer, directive, "rules", (const char *const *)names, &choice,
                         problem)) {
        return false;
    }
    rules->has_rules = choice >= 0;
    return choice < 0 || rules_built_in(names[choice], &rules->rules, problem);
}

static bool compose_lesson(Composer *composer, const Directive *directive, Problem *problem) {
    Lesson *lesson = reading_of(composer)->survey;
    if (!reading_is_outside(composer, directive, problem)) {
        return false;
    }
    if (!lesson || reading_of(composer)->level != LESSON_CORE) {
        return true;
    }
    if (lesson->info.title) {
        return problem_set(problem, PROBLEM_SYNTAX, "a file can hold only one \"::: lesson\"");
    }
    return read_words(composer, directive, NULL, &lesson->info.title, problem) &&
           read_words(composer, directive, "ages", &lesson->info.ages, problem) &&
           read_words(composer, directive, "summary", &lesson->info.summary, problem) &&
           composer_number(composer, directive, "type", 70, 160, &lesson->type_percent, problem) &&
           read_rules(composer, directive, &lesson->rules, problem);
}

static bool compose_sheet_break(Composer *composer, const Directive *directive, Problem *problem) {
    if (!reading_is_inside(composer, directive, problem)) {
        return false;
    }
    const bool duplex = reading_of(composer)->handout->options.duplex;
    (duplex ? flow_sheet_break : flow_page_break)(composer_flow(composer));
    return true;
}

static bool compose_page_break(Composer *composer, const Directive *directive G_GNUC_UNUSED,
                               Problem *problem G_GNUC_UNUSED) {
    if (!reading_of(composer)->reflows) {
        flow_page_break(composer_flow(composer));
    }
    return true;
}

static const char *const SECTION_KEYS[] = {"pages", NULL};

static const DirectiveType DIRECTIVES[] = {
    {"lesson", ARGUMENT_NEEDED, false, KEYS("ages", "summary", "type", "rules"), compose_lesson,
     NULL},
    {"teacher", ARGUMENT_NONE, true, SECTION_KEYS, compose_section,
     &(const Section){SECTION_TEACHER}},
    {"pupil", ARGUMENT_NONE, true, SECTION_KEYS, compose_section, &(const Section){SECTION_PUPIL}},
    {"pairs", ARGUMENT_NONE, true, SECTION_KEYS, compose_section, &(const Section){SECTION_PAIRS}},
    {"cut-outs", ARGUMENT_NONE, true, NULL, compose_section, &(const Section){SECTION_CUT_OUTS}},
    {"shared-answers", ARGUMENT_NONE, true, SECTION_KEYS, compose_section,
     &(const Section){SECTION_SHARED_ANSWERS}},
    {"answers", ARGUMENT_NONE, true, SECTION_KEYS, compose_section,
     &(const Section){SECTION_ANSWERS}},
    {"level", ARGUMENT_NEEDED, true, NULL, compose_level, NULL},
    {"page-break", ARGUMENT_NONE, false, NULL, compose_page_break, NULL},
    {"sheet-break", ARGUMENT_NONE, false, NULL, compose_sheet_break, NULL},
    {0},
};

const Vocabulary SECTION_VOCABULARY = {.directives = DIRECTIVES};
