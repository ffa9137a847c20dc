/* Reads a lesson's file and surveys it. */
#include "base/assets.h"
#include "print/lesson/reading.h"
#include "print/tables/tables.h"

#include <string.h>

const SourceKind LESSON_FILES = {"lesson", "templates/lessons", ".md"};

const char *const HANDOUT_PART_NAMES[HANDOUT_PART_COUNT + 1] = {"teacher", "pupil", "answers",
                                                                "marking", "slides"};

const char *handout_part_title(HandoutPart part) {
    static const char *const TITLES[] = {"Teacher’s notes", "Pupils’ sheets", "Answer key",
                                         "Marking grid", "Slides"};
    return TITLES[part];
}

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

static bool survey(Lesson *lesson, LessonLevel level, const Source *source, Problem *problem) {
    LessonReading reading = {.survey = lesson, .level = level};
    const PageSetup setup = page_setup((Paper){210, 297, false}, DESIGN_SHEET, "");
    g_autoptr(Flow) flow = flow_new(&setup);
    g_autoptr(Composer) composer = exhibit_composer_new(lesson->template, NULL, &reading);
    if (!reading_run(composer, flow, problem)) {
        return false;
    }
    if (!lesson->info.title || lesson->levels[level].stretches[SECTION_PUPIL] == 0) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "a lesson needs a line such as \"::: lesson My title\", and its worksheet "
                    "between \"::: pupil\" and \":::\"");
        if (lesson->info.title && lesson->info.has_levels) {
            problem_append(problem, "; the %s level has none", LESSON_LEVEL_NAMES[level]);
        }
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

Template *lesson_template_parse(Source *source, Problem *problem) {
    static const Vocabulary *const VOCABULARIES[] = {
        &SECTION_VOCABULARY, &EXERCISE_VOCABULARY, &PICTURE_VOCABULARY,
        &ANSWER_VOCABULARY,  &MARK_VOCABULARY,     &SLIDE_VOCABULARY,
        &PHOTO_VOCABULARY,   &TABLES_VOCABULARY,   NULL};
    return exhibit_template_parse(source, LESSON_FILES.folder, VOCABULARIES, vocabulary_of,
                                  problem);
}

Lesson *lesson_parse(Source *source, Problem *problem) {
    g_autoptr(Lesson) lesson = g_new0(Lesson, 1);
    lesson->info.name = name_of_file(source->name);
    lesson->type_percent = 100;
    lesson->template = lesson_template_parse(source, problem);
    if (!lesson->template) {
        return NULL;
    }
    lesson->info.has_levels = template_uses(lesson->template, "level");
    const LessonLevel end = lesson->info.has_levels ? LESSON_LEVEL_COUNT : LESSON_CORE + 1;
    for (LessonLevel level = LESSON_CORE; level < end; level++) {
        if (!survey(lesson, level, source, problem)) {
            return NULL;
        }
    }
    lesson->info.rules = lesson->rules.has_rules ? &lesson->rules.rules : NULL;
    return g_steal_pointer(&lesson);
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

bool lesson_has_part(const Lesson *lesson, HandoutPart part) {
    bool has = false;
    for (LessonLevel level = 0; level < LESSON_LEVEL_COUNT; level++) {
        const int *opened = lesson->levels[level].stretches;
        const int parts[] = {opened[SECTION_TEACHER], opened[SECTION_PUPIL],
                             opened[SECTION_ANSWERS] + opened[SECTION_SHARED_ANSWERS],
                             opened[SECTION_MARKS], 1};
        has = has || parts[part] > 0;
    }
    return has;
}
