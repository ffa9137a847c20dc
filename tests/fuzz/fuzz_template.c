/* Markdown templates, as lessons and as plain documents, through their figures and on to pages. */
#include "fuzz/exercise.h"

#include "print/exhibit/exhibit.h"
#include "print/lesson/lesson.h"
#include "print/tables/tables.h"

#include <string.h>

static const Paper A4 = {210, 297, false};

static Pages *compose_lesson(Source *source, HandoutPart part, Problem *problem) {
    g_autoptr(Lesson) lesson = lesson_parse(source, problem);
    if (lesson && part == HANDOUT_SLIDES) {
        return lesson_slides(lesson, &(HandoutOptions){.paper = A4}, problem);
    }
    g_autoptr(Handout) handout =
        lesson ? handout_new(lesson, &(HandoutOptions){.paper = A4}, problem) : NULL;
    return handout ? handout_pages(handout, part, problem) : NULL;
}

static Pages *compose_document(Source *source, Problem *problem) {
    const Vocabulary *const vocabularies[] = {&TABLES_VOCABULARY, NULL};
    g_autoptr(Template) template =
        exhibit_template_parse(source, "rules/book", vocabularies, NULL, problem);
    if (!template) {
        return NULL;
    }
    g_autoptr(Composer) composer = exhibit_composer_new(template, &(RuleChoice){0}, NULL);
    const PageSetup setup = page_setup(A4, DESIGN_SHEET, "");
    g_autoptr(Flow) flow = flow_new(&setup);
    return composer_run(composer, flow, problem) ? flow_pages(flow) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_auto(Problem) problem = {0};
    g_autoptr(Pages) pages = NULL;
    Source *source = source_from_bytes("fuzz.md", bytes, size, &problem);
    if (source) {
        source->built_in = true; /* so that it can include built-in files and no others */
        pages = strstr(source->text, "::: lesson")
                    ? compose_lesson(source, (HandoutPart)(size % HANDOUT_PART_COUNT), &problem)
                    : compose_document(source, &problem);
    }
    if (pages) {
        exercise_pages(pages);
    } else {
        exercise_problem(&problem);
    }
    return 0;
}
