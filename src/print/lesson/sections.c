/* The directives that say what a lesson is, and whose pages each stretch of it belongs on. */
#include "print/lesson/reading.h"

enum { MOST_PAGES = 20 };

bool reading_may_tell(const LessonReading *reading, Problem *problem) {
    const Section inside = reading->inside ? reading->wanted : SECTION_NONE;
    return (inside != SECTION_PUPIL && inside != SECTION_PAIRS) ||
           problem_set(
               problem, PROBLEM_TEMPLATE,
               "this would print an answer on a pupil's page; move it into \"::: answers\"");
}

const Task *reading_task(const LessonReading *reading, Problem *problem) {
    if (!reading->task) {
        problem_set(problem, PROBLEM_TEMPLATE,
                    "this is about one board of an exercise, so it belongs inside \"::: each\"");
    }
    return reading->task;
}

/* Anything printed in the survey is outside every section, and would be on everyone's pages. */
bool reading_is_outside(const Composer *composer, const Directive *directive, Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    if (reading->inside) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "\"::: %s\" cannot be inside \"::: %s\"; is a closing ::: missing?",
                           directive_name(directive), directive_name(reading->inside));
    }
    return !reading->survey || flow_height_mm(composer_flow(composer)) <= 0 ||
           problem_set(problem, PROBLEM_SYNTAX,
                       "the text just above this line is on nobody's pages; put it inside "
                       "\"::: teacher\", \"::: pupil\" or \"::: answers\"");
}

bool reading_is_inside(const Composer *composer, const Directive *directive, Problem *problem) {
    return reading_of(composer)->inside ||
           problem_set(problem, PROBLEM_SYNTAX,
                       "\"::: %s\" belongs inside a section, such as \"::: pupil\"",
                       directive_name(directive));
}

static bool compose_section(Composer *composer, const Directive *directive, Problem *problem) {
    LessonReading *reading = reading_of(composer);
    const Section section = *(const Section *)directive_data(directive);
    if (!reading_is_outside(composer, directive, problem)) {
        return false;
    }
    if (reading->survey) {
        reading->survey->has[section] = true;
        return composer_number(composer, directive, "pages", 1, MOST_PAGES,
                               &reading->survey->page_limits[section], problem);
    }
    if (section != reading->wanted) {
        return true;
    }
    reading->inside = directive;
    const bool composed = composer_body(composer, directive, composer_flow(composer), problem);
    reading->inside = NULL;
    return composed;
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
    if (!lesson) {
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

static const char *const SECTION_KEYS[] = {"pages", NULL};

static const DirectiveType DIRECTIVES[] = {
    {"lesson", ARGUMENT_NEEDED, false, KEYS("ages", "summary", "type", "rules"), compose_lesson,
     NULL},
    {"teacher", ARGUMENT_NONE, true, SECTION_KEYS, compose_section,
     &(const Section){SECTION_TEACHER}},
    {"pupil", ARGUMENT_NONE, true, SECTION_KEYS, compose_section, &(const Section){SECTION_PUPIL}},
    {"pairs", ARGUMENT_NONE, true, SECTION_KEYS, compose_section, &(const Section){SECTION_PAIRS}},
    {"shared-answers", ARGUMENT_NONE, true, SECTION_KEYS, compose_section,
     &(const Section){SECTION_SHARED_ANSWERS}},
    {"answers", ARGUMENT_NONE, true, SECTION_KEYS, compose_section,
     &(const Section){SECTION_ANSWERS}},
    {"sheet-break", ARGUMENT_NONE, false, NULL, compose_sheet_break, NULL},
    {0},
};

const Vocabulary SECTION_VOCABULARY = {.directives = DIRECTIVES};
