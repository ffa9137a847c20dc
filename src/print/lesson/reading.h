/* One reading of a lesson's template, which its directives see as the composer's context.
 *
 * The first reading surveys the file and prints nothing. Each later one prints one section. */
#pragma once

#include "print/exhibit/exhibit.h"
#include "print/lesson/deal.h"
#include "print/lesson/lesson.h"

typedef enum {
    SECTION_NONE,
    SECTION_TEACHER,
    SECTION_PUPIL,
    SECTION_PAIRS,
    SECTION_SHARED_ANSWERS,
    SECTION_ANSWERS,
    SECTION_COUNT
} Section;

struct Lesson {
    Template *template;
    LessonInfo info;
    int type_percent; /* of the usual size, on the pupils' pages */
    RuleChoice rules;
    SheetPlan plan;
    bool has[SECTION_COUNT];
    int page_limits[SECTION_COUNT]; /* 0 for none */
};

struct Handout {
    const Lesson *lesson;
    HandoutOptions options;
    RuleChoice rules;
    int name_count;
    int sheet_count; /* one for each name, and more if there are more variants */
    Deal *deal;
};

typedef struct {
    Lesson *survey; /* being filled in, on the first reading only */
    const Handout *handout;
    Section wanted;
    const Directive *inside; /* the section being printed, or NULL */
    const Variant *variant;  /* NULL in the sections that all variants share */
    /* Inside `::: each`; otherwise NULL. */
    const Task *task;
    const Answer *answer;
    int task_index;
} LessonReading;

static inline LessonReading *reading_of(const Composer *composer) {
    return composer_context(composer);
}

/* Refuses what would give an answer away on a page that pupils get. */
bool reading_may_tell(const LessonReading *reading, Problem *problem);

/* The board that `::: each` has reached; or NULL, with a problem. */
const Task *reading_task(const LessonReading *reading, Problem *problem);

/* Refuses a directive that belongs outside the sections, or one that belongs inside. */
bool reading_is_outside(const Composer *composer, const Directive *directive, Problem *problem);
bool reading_is_inside(const Composer *composer, const Directive *directive, Problem *problem);

/* The lessons' own vocabulary. */
extern const Vocabulary SECTION_VOCABULARY, EXERCISE_VOCABULARY, PICTURE_VOCABULARY,
    ANSWER_VOCABULARY;

/* ---- For a game's own vocabulary ---- */

/* Asks for an exercise of the TaskKind that is the directive's data. */
bool compose_exercise(Composer *composer, const Directive *directive, Problem *problem);

#define EXERCISE_KEYS "count", "shuffle", "moves", "regions"
#define CHOICE_KEYS "choices", "wins", "share"

/* The board, for a value that only `kind` has (any, when NULL) and that may be an answer. */
const Task *task_for(const Composer *composer, const TaskKind *kind, bool is_answer,
                     Problem *problem);

/* Each defines a value whose text is worked out from `task`. */
#define TASK_VALUE(name, kind, is_answer, text)                                                    \
    VALUE(name) {                                                                                  \
        const Task *task = task_for(composer, kind, is_answer, problem);                           \
        return task ? (text) : NULL;                                                               \
    }
#define GIVEN(name, kind, text) TASK_VALUE(name, kind, false, text)
#define ANSWER(name, kind, text) TASK_VALUE(name, kind, true, text)

/* "first" or "second"; "" for nobody. The caller frees it. */
char *player_word(Player player);

/* Takes ownership of a panel and sets it at its true size. Returns true. */
bool compose_panel(Composer *composer, Scene *panel, const char *description);
