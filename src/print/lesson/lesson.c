/* Reads a lesson's file and surveys it. */
#include "base/assets.h"
#include "print/lesson/reading.h"
#include "print/tables/tables.h"

#include <string.h>

const SourceKind LESSON_FILES = {"lesson", "templates/lessons", ".md"};

GStrv lesson_built_in_names(void) {
    return asset_names(LESSON_FILES.folder, LESSON_FILES.suffix);
}

static char *name_of_file(const char *path) {
    char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name) {
        *dot = '\0';
    }
    return name;
}

static bool survey(Lesson *lesson, const Source *source, Problem *problem) {
    LessonReading reading = {.survey = lesson};
    const PageSetup setup = page_setup((Paper){210, 297, false}, DESIGN_SHEET, "");
    g_autoptr(Flow) flow = flow_new(&setup);
    g_autoptr(Composer) composer = exhibit_composer_new(lesson->template, NULL, &reading);
    if (!composer_run(composer, flow, problem)) {
        return false;
    }
    if (!lesson->info.title || !lesson->has[SECTION_PUPIL]) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "a lesson needs a line such as \"::: lesson My title\", and its worksheet "
                    "between \"::: pupil\" and \":::\"");
        return source_blame(source, 0, problem);
    }
    if (flow_height_mm(flow) > 0) {
        g_autofree char *trimmed = g_strchomp(g_strdup(source->text));
        problem_set(problem, PROBLEM_SYNTAX,
                    "the text after the last section is on nobody's pages; move it above the "
                    "closing :::");
        return source_blame(source, strlen(trimmed), problem);
    }
    return true;
}

static const Vocabulary *vocabulary_of(GameKind kind) {
    return &game_look(kind)->lessons->vocabulary;
}

Lesson *lesson_parse(Source *source, Problem *problem) {
    static const Vocabulary *const VOCABULARIES[] = {&SECTION_VOCABULARY, &EXERCISE_VOCABULARY,
                                                     &PICTURE_VOCABULARY, &ANSWER_VOCABULARY,
                                                     &TABLES_VOCABULARY,  NULL};
    g_autoptr(Lesson) lesson = g_new0(Lesson, 1);
    lesson->info.name = name_of_file(source->name);
    lesson->type_percent = 100;
    lesson->template =
        exhibit_template_parse(source, LESSON_FILES.folder, VOCABULARIES, vocabulary_of, problem);
    return lesson->template && survey(lesson, source, problem) ? g_steal_pointer(&lesson) : NULL;
}

void lesson_free(Lesson *lesson) {
    if (lesson) {
        template_free(lesson->template);
        g_free(lesson->info.name);
        g_free(lesson->info.title);
        g_free(lesson->info.ages);
        g_free(lesson->info.summary);
        g_free(lesson);
    }
}

const LessonInfo *lesson_info(const Lesson *lesson) {
    return &lesson->info;
}
