#include "make/learners.h"

#include "base/pattern.h"
#include "base/words.h"

#define LARGE_PRINT "(?i)\\b(large([ -]?print)?|lp)\\b"

/* The level that a cell starts to spell, as in "S", "Ext." or "core". */
static bool read_level(const char *cell, LessonLevel *level) {
    g_autofree char *rest = pattern_replace(LARGE_PRINT, cell, "");
    g_autofree char *word = words_name(g_strstrip(g_strdelimit(rest, ",;+/()-", ' ')));
    for (LessonLevel each = 0; each < LESSON_LEVEL_COUNT; each++) {
        if (g_str_has_prefix(LESSON_LEVEL_NAMES[each], word)) {
            *level = each;
            return true;
        }
    }
    return false;
}

static bool refuse_level(const Request *request, const Pupil *pupil, Problem *problem) {
    const char *nearest = words_nearest(pupil->level, LESSON_LEVEL_NAMES);
    problem_set(problem, PROBLEM_SYNTAX, "the level of %s is \"%s\"; ", pupil->name, pupil->level);
    if (nearest) {
        problem_append(problem, "did you mean \"%s\"?", nearest);
    } else {
        problem_append(problem,
                       "make it support, core or extension in the class list, or give everyone one "
                       "level with ⟦level⟧");
    }
    return problem_place(problem, request->roster ? request->roster->name : "list", pupil->line, 0,
                         NULL);
}

static void tell_of_unused_levels(const Run *run, bool are_listed, const LessonInfo *lesson) {
    const bool is_given = request_has(run->request, "level");
    g_auto(Problem) notice = {0};
    if (!lesson->has_levels && (is_given || are_listed)) {
        problem_set(&notice, PROBLEM_NOTICE,
                    "this lesson has no levels, so all its sheets are alike");
    } else if (is_given && are_listed) {
        problem_set(&notice, PROBLEM_NOTICE,
                    "everyone has the %s sheet, as ⟦level⟧ asks, whatever the class list says",
                    LESSON_LEVEL_NAMES[run->request->level]);
    }
    if (notice.message) {
        run->sink->warning(run->sink, &notice);
    }
}

GArray *run_learners(const Run *run, const Roster *roster, const LessonInfo *lesson,
                     Problem *problem) {
    const Request *request = run->request;
    const bool heeds_levels = lesson->has_levels && !request_has(request, "level");
    g_autoptr(GArray) learners = g_array_new(FALSE, FALSE, sizeof(Learner));
    bool are_listed = false;
    for (guint i = 0; roster && i < roster->pupils->len; i++) {
        const Pupil *pupil = roster_pupil(roster, i);
        Learner learner = {pupil->name, *pupil->class_name ? pupil->class_name : NULL,
                           request->level,
                           request->large_print || pattern_matches(LARGE_PRINT, pupil->level)};
        if (heeds_levels && !read_level(pupil->level, &learner.level)) {
            refuse_level(request, pupil, problem);
            return NULL;
        }
        are_listed = are_listed || *pupil->level;
        g_array_append_val(learners, learner);
    }
    tell_of_unused_levels(run, are_listed, lesson);
    return g_steal_pointer(&learners);
}
