/* Lessons: Markdown templates that deal exercises to a class, as docs/lessons.md describes. */
#pragma once

#include "base/source.h"
#include "engine/game/rules.h"
#include "press/scene/pages.h"

typedef struct Lesson Lesson;

/* What a lesson says of itself. None is NULL, but the ages and the summary may be empty. */
typedef struct {
    char *name; /* its file's, without the folder or the extension */
    char *title, *ages, *summary;
} LessonInfo;

extern const SourceKind LESSON_FILES;

/* The names of the built-in lessons. Free with g_strfreev. */
GStrv lesson_built_in_names(void);

/* Takes ownership of `source`. This deals no exercises, so it is quick. */
Lesson *lesson_parse(Source *source, Problem *problem);
void lesson_free(Lesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_free)

const LessonInfo *lesson_info(const Lesson *lesson);

typedef enum { HANDOUT_TEACHER, HANDOUT_PUPIL, HANDOUT_ANSWERS, HANDOUT_PART_COUNT } HandoutPart;

/* "teacher" and so on, by part, and ended by NULL. */
extern const char *const HANDOUT_PART_NAMES[HANDOUT_PART_COUNT + 1];

/* "Teacher's notes". */
const char *handout_part_title(HandoutPart part);

/* Whether the lesson has any section that goes in this part. */
bool lesson_has_part(const Lesson *lesson, HandoutPart part);

/* All but the paper may be left 0. What is pointed to must outlive the handout. */
typedef struct {
    Paper paper;
    uint64_t seed;
    int variants;             /* 0 is one for each name, or just one */
    const char *const *names; /* of the pupils, ended by NULL */
    const RuleChoice *rules;  /* for the boards and tokens to play with */
    bool duplex;
    int jobs;
} HandoutOptions;

/* A lesson with its exercises dealt. A variant is the same however many follow it. */
typedef struct Handout Handout;

/* The lesson must outlive the handout. */
Handout *handout_new(const Lesson *lesson, const HandoutOptions *options, Problem *problem);
void handout_free(Handout *handout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Handout, handout_free)

/* A part that the lesson lacks is a PROBLEM_USAGE. */
Pages *handout_pages(const Handout *handout, HandoutPart part, Problem *problem);
