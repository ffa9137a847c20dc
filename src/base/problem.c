#include "base/problem.h"

static const char *const CODE_NAMES[PROBLEM_CODE_COUNT] = {
    [PROBLEM_NONE] = "none",
    [PROBLEM_SYNTAX] = "syntax",
    [PROBLEM_LIMIT] = "limit",
    [PROBLEM_UNKNOWN_SPOT] = "unknown-spot",
    [PROBLEM_UNKNOWN_ANCHOR] = "unknown-anchor",
    [PROBLEM_WRONG_NUMBER] = "wrong-number",
    [PROBLEM_NO_LIVES] = "no-lives",
    [PROBLEM_NO_SHARED_REGION] = "no-shared-region",
    [PROBLEM_BAD_ENCLOSURE] = "bad-enclosure",
    [PROBLEM_REPEATED_ANCHOR] = "repeated-anchor",
    [PROBLEM_NO_TOKEN] = "no-token",
    [PROBLEM_AMBIGUOUS] = "ambiguous",
    [PROBLEM_NOTHING_TO_UNDO] = "nothing-to-undo",
    [PROBLEM_OFF_SPOT] = "off-spot",
    [PROBLEM_OFF_BOARD] = "off-board",
    [PROBLEM_CROSSING] = "crossing",
    [PROBLEM_SELF_CROSSING] = "self-crossing",
    [PROBLEM_TOO_CLOSE] = "too-close",
    [PROBLEM_TOO_SHORT] = "too-short",
    [PROBLEM_WRONG_RESULT] = "wrong-result",
    [PROBLEM_TEMPLATE] = "template",
    [PROBLEM_NO_GAME] = "no-game",
    [PROBLEM_UNCLEAR_PHOTO] = "unclear-photo",
    [PROBLEM_GUESSED_READING] = "guessed-reading",
    [PROBLEM_GUESSED_RULES] = "guessed-rules",
    [PROBLEM_IGNORED_TEXT] = "ignored-text",
    [PROBLEM_MISSING_GLYPH] = "missing-glyph",
    [PROBLEM_MISSING_FONT] = "missing-font",
    [PROBLEM_REDRAWN] = "redrawn",
    [PROBLEM_SIMILAR_NAMES] = "similar-names",
    [PROBLEM_NOT_ON_ROSTER] = "not-on-roster",
    [PROBLEM_DOUBTFUL_RESULT] = "doubtful-result",
    [PROBLEM_NOTICE] = "notice",
    [PROBLEM_USAGE] = "usage",
    [PROBLEM_IO] = "io",
    [PROBLEM_TIME_LIMIT] = "time-limit",
};

bool problem_set(Problem *problem, ProblemCode code, const char *format, ...) {
    if (!problem) {
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    /* Formatted before clearing, because the old message may be one of the arguments. */
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    problem_clear(problem);
    problem->code = code;
    problem->message = message;
    return false;
}

void problem_append(Problem *problem, const char *format, ...) {
    if (!problem || !problem->message) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *more = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *old = problem->message;
    problem->message = g_strconcat(old, more, NULL);
}

bool problem_place(Problem *problem, const char *file, int line, int column, const char *excerpt) {
    if (problem && !problem->file) {
        problem->file = g_strdup(file);
        problem->line = line;
        problem->column = column;
        g_free(problem->excerpt);
        problem->excerpt = g_strdup(excerpt);
    }
    return false;
}

void problem_copy(Problem *to, const Problem *from) {
    if (!to) {
        return;
    }
    problem_clear(to);
    *to = *from;
    to->message = g_strdup(from->message);
    to->file = g_strdup(from->file);
    to->excerpt = g_strdup(from->excerpt);
    to->path = g_strdup(from->path);
}

void problem_clear(Problem *problem) {
    if (!problem) {
        return;
    }
    g_free(problem->message);
    g_free(problem->file);
    g_free(problem->excerpt);
    g_free(problem->path);
    *problem = (Problem){0};
}

static void clear_listed_problem(void *problem) {
    problem_clear(problem);
}

GArray *problem_list_new(void) {
    GArray *list = g_array_new(FALSE, TRUE, sizeof(Problem));
    g_array_set_clear_func(list, clear_listed_problem);
    return list;
}

Problem *problem_list_add(GArray *list) {
    if (!list) {
        return NULL;
    }
    g_array_set_size(list, list->len + 1);
    return &g_array_index(list, Problem, list->len - 1);
}

const char *problem_code_name(ProblemCode code) {
    return CODE_NAMES[code];
}
