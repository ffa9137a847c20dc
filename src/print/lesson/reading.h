/* One reading of a lesson's template, which its directives see as the composer's context.
 *
 * The first readings survey the file, one for each level, and print nothing. Each later one prints
 * one section at one level. */
#pragma once

#include "print/exhibit/exhibit.h"
#include "print/lesson/deal.h"
#include "print/lesson/lesson.h"

typedef enum {
    SECTION_NONE,
    SECTION_TEACHER,
    SECTION_PUPIL,
    SECTION_PAIRS,
    SECTION_CUT_OUTS,
    SECTION_SHARED_ANSWERS,
    SECTION_ANSWERS,
    SECTION_MARKS,
    SECTION_SLIDES,
    SECTION_COUNT
} Section;

static inline bool section_is_for_pupils(Section section) {
    return section == SECTION_PUPIL || section == SECTION_PAIRS || section == SECTION_CUT_OUTS;
}

/* What a lesson holds when it is read at one level. */
typedef struct {
    SheetPlan plan;
    int stretches[SECTION_COUNT];   /* how often each section is opened */
    int page_limits[SECTION_COUNT]; /* 0 for none */
} Syllabus;

struct Lesson {
    Template *template;
    LessonInfo info;
    int type_percent; /* of the usual size, on the pupils' pages */
    RuleChoice rules;
    Syllabus levels[LESSON_LEVEL_COUNT]; /* only the core, unless it has levels */
};

/* A key that takes turns between shared answers and each sheet's own, to follow the questions. */
static inline bool syllabus_interleaves(const Syllabus *syllabus) {
    const int shared = syllabus->stretches[SECTION_SHARED_ANSWERS];
    const int own = syllabus->stretches[SECTION_ANSWERS];
    return shared > 0 && own > 0 && shared + own > 2;
}

/* As template_parse, with all that a lesson may say. */
Template *lesson_template_parse(Source *source, Problem *problem);

typedef struct {
    Learner learner;
    const Variant *variant;
} Worksheet;

struct Handout {
    const Lesson *lesson;
    HandoutOptions options;
    RuleChoice rules;
    GArray *sheets; /* of Worksheet: one for each pupil, and more if there are more variants */
    int level_counts[LESSON_LEVEL_COUNT]; /* of those */
    Deal *deal;
    GHashTable *pictures; /* from a name to its Bitmap, as they are met */
};

static inline const Worksheet *handout_sheet(const Handout *handout, guint index) {
    return &g_array_index(handout->sheets, Worksheet, index);
}

/* The levels from the easiest up. */
extern const LessonLevel LEVELS_RISING[LESSON_LEVEL_COUNT];

/* One sheet of the core, from boards that no class is dealt in that order, and none shuffled. */
Handout *handout_for_slides(const Lesson *lesson, const HandoutOptions *options, Problem *problem);

typedef struct {
    Lesson *survey; /* being filled in, on the first readings only */
    const Handout *handout;
    LessonLevel level;
    Section wanted;
    const Directive *inside; /* the section being printed, or NULL */
    Section section;         /* and which it is */
    const Variant *variant;  /* NULL in the sections that all variants share */
    /* In one half of a key: where the other half's answers are. NULL to print both halves. */
    const char *elsewhere;
    bool reflows;  /* the page is too narrow for the lesson's own page breaks */
    GArray *marks; /* for SECTION_MARKS */
    Pages *deck;   /* for SECTION_SLIDES */
    bool conceals; /* this slide asks, and a later one answers */
    /* Where there is a board in hand; otherwise NULL. */
    const Task *task;
    const Answer *answer;
    int task_index;
    bool is_worked; /* it is an example, whose answers a pupil may see */
} LessonReading;

/* A composer for a handout's readings, whose context is `reading`. */
Composer *reading_composer_new(const Handout *handout, const Template *template,
                               LessonReading *reading);

/* Reads the template as the composer's context now asks. */
bool reading_run(Composer *composer, Flow *flow, Problem *problem);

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

/* Notes a section in a survey. `*wanted` says whether this reading prints it. */
bool reading_meets_section(Composer *composer, const Directive *directive, Section section,
                           bool *wanted, Problem *problem);

/* One board of a sheet, and one of its answers or none. */
typedef struct {
    int task_index;
    const Answer *answer;
} Stop;

/* The boards of the exercises that a key names, or the argument when `key` is NULL, as the
 * directive's `only` and `answers` choose them. An array of Stop to unref, or NULL. */
GArray *reading_stops(Composer *composer, const Directive *directive, const char *key,
                      Problem *problem);

/* Takes a board in hand; or with NULL, puts it down. */
void reading_visit(Composer *composer, const Stop *stop);

/* How hard a level's boards are, as a table. */
void flow_difficulty(Flow *flow, const Handout *handout, LessonLevel level);

/* The height of a slide under its title, before the slide is enlarged to its true size. */
#define SLIDE_BODY_MM 56.0

/* The lessons' own vocabulary. */
extern const Vocabulary SECTION_VOCABULARY, EXERCISE_VOCABULARY, PICTURE_VOCABULARY,
    ANSWER_VOCABULARY, MARK_VOCABULARY, PHOTO_VOCABULARY, SLIDE_VOCABULARY;

/* ---- For a game's own vocabulary ---- */

/* Asks for an exercise of the TaskKind that is the directive's data. */
bool compose_exercise(Composer *composer, const Directive *directive, Problem *problem);

#define EXERCISE_KEYS "count", "shuffle", "moves", "regions"
#define CHOICE_KEYS "choices", "wins", "share", "pictures"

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
