/* Lessons: Markdown templates that deal exercises to a class, as docs/writing-lessons.md says. */
#pragma once

#include "base/source.h"
#include "engine/game/rules.h"
#include "print/sheets/letterhead.h"

/* The most pixels that are kept along a side of a lesson's picture. */
enum { LESSON_PICTURE_PX = 2000 };

typedef struct Lesson Lesson;

/* What a lesson says of itself. No text is NULL, but the ages and the summary may be empty. */
typedef struct {
    char *name; /* its file's, without the folder or the extension */
    char *title, *ages, *summary;
    bool has_levels;
    const RuleSet *rules; /* those that it names for its boards, or NULL */
} LessonInfo;

extern const SourceKind LESSON_FILES;

/* The names of the built-in lessons. Free with g_strfreev. */
GStrv lesson_built_in_names(void);

/* Takes ownership of `source`. This deals no exercises, so it is quick. */
Lesson *lesson_parse(Source *source, Problem *problem);
void lesson_free(Lesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_free)

const LessonInfo *lesson_info(const Lesson *lesson);

typedef enum { LESSON_CORE, LESSON_SUPPORT, LESSON_EXTENSION, LESSON_LEVEL_COUNT } LessonLevel;

/* "core" and so on, by level, and ended by NULL. */
extern const char *const LESSON_LEVEL_NAMES[LESSON_LEVEL_COUNT + 1];

typedef enum {
    HANDOUT_TEACHER,
    HANDOUT_PUPIL,
    HANDOUT_ANSWERS,
    HANDOUT_MARKING,
    HANDOUT_SLIDES,
    HANDOUT_PART_COUNT
} HandoutPart;

/* "teacher" and so on, by part, and ended by NULL. */
extern const char *const HANDOUT_PART_NAMES[HANDOUT_PART_COUNT + 1];

/* "Teacher's notes". */
const char *handout_part_title(HandoutPart part);

/* Whether the lesson has anything to print in this part. Every lesson has slides. */
bool lesson_has_part(const Lesson *lesson, HandoutPart part);

/* Whom a sheet is for. */
typedef struct {
    const char *name, *class_name; /* either may be NULL */
    LessonLevel level;             /* counts for nothing in a lesson with no levels */
    bool large_print;
} Learner;

/* All but the paper may be left 0. What is pointed to must outlive the handout. */
typedef struct {
    Paper paper;
    uint64_t seed;
    int variants; /* the most for each level; 0 is one for each pupil, or just one */
    const Learner *pupils;
    int pupil_count;
    Learner spare;           /* for the sheets beyond theirs */
    const RuleChoice *rules; /* for the boards and tokens to play with */
    Letterhead letterhead;
    Bitmap *picture; /* for a `::: picture` whose file is not beside the lesson */
    bool duplex;
    int jobs;
} HandoutOptions;

/* A lesson with its exercises dealt. A variant is the same however many follow it. */
typedef struct Handout Handout;

/* The lesson must outlive the handout. */
Handout *handout_new(const Lesson *lesson, const HandoutOptions *options, Problem *problem);
void handout_free(Handout *handout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Handout, handout_free)

/* For any part but the slides. One that the lesson lacks is a PROBLEM_USAGE. */
Pages *handout_pages(const Handout *handout, HandoutPart part, Problem *problem);

/* A 16:9 deck. Its boards are its own, and the same whoever is in the class. */
Pages *lesson_slides(const Lesson *lesson, const HandoutOptions *options, Problem *problem);
