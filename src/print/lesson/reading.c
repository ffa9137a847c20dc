#include "print/lesson/reading.h"

const char *const LESSON_LEVEL_NAMES[LESSON_LEVEL_COUNT + 1] = {"core", "support", "extension"};
const LessonLevel LEVELS_RISING[LESSON_LEVEL_COUNT] = {LESSON_SUPPORT, LESSON_CORE,
                                                       LESSON_EXTENSION};

Composer *reading_composer_new(const Handout *handout, const Template *template,
                               LessonReading *reading) {
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, handout->options.seed);
    Composer *composer = exhibit_composer_new(template, &handout->rules, reading);
    composer_set(composer, "title", handout->lesson->info.title);
    composer_set(composer, "seed", seed);
    composer_set(composer, "pupil", "");
    composer_set_number(composer, "variants", handout->deal->variant_count);
    return composer;
}

bool reading_run(Composer *composer, Flow *flow, Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    composer_set(composer, "level", LESSON_LEVEL_NAMES[reading->level]);
    composer_set(composer, "code", reading->variant ? reading->variant->code : "");
    return composer_run(composer, flow, problem);
}

bool reading_may_tell(const LessonReading *reading, Problem *problem) {
    const Section inside = reading->inside ? reading->section : SECTION_NONE;
    return !section_is_for_pupils(inside) || reading->is_worked ||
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

bool reading_meets_section(Composer *composer, const Directive *directive, Section section,
                           bool *wanted, Problem *problem) {
    const LessonReading *reading = reading_of(composer);
    if (reading->survey) {
        reading->survey->levels[reading->level].stretches[section]++;
    }
    *wanted = section == reading->wanted;
    return reading_is_outside(composer, directive, problem);
}
