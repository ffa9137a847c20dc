/* What went wrong, where, and how to say so. Errors and warnings share this one shape.
 *
 * A function that can fail returns false or NULL and fills the Problem passed last. Declare one as
 * `g_auto(Problem) problem = {0};`, or pass NULL when the reason does not matter. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    PROBLEM_NONE,
    /* Faults in a record, rule set, theme or template. */
    PROBLEM_SYNTAX,
    PROBLEM_LIMIT,
    PROBLEM_UNKNOWN_SPOT,
    PROBLEM_UNKNOWN_ANCHOR,
    PROBLEM_WRONG_NUMBER,
    PROBLEM_NO_LIVES,
    PROBLEM_NO_SHARED_REGION,
    PROBLEM_BAD_ENCLOSURE,
    PROBLEM_REPEATED_ANCHOR,
    PROBLEM_NO_TOKEN,
    PROBLEM_AMBIGUOUS,
    PROBLEM_NOTHING_TO_UNDO,
    PROBLEM_OFF_SPOT,
    PROBLEM_OFF_BOARD,
    PROBLEM_CROSSING,
    PROBLEM_SELF_CROSSING,
    PROBLEM_TOO_CLOSE,
    PROBLEM_TOO_SHORT,
    PROBLEM_WRONG_RESULT,
    PROBLEM_TEMPLATE,      /* a template says something that the engine contradicts */
    PROBLEM_NO_GAME,       /* in a photo */
    PROBLEM_UNCLEAR_PHOTO, /* a warning too */
    /* Warnings. */
    PROBLEM_GUESSED_READING,
    PROBLEM_GUESSED_RULES,
    PROBLEM_IGNORED_TEXT,
    PROBLEM_MISSING_GLYPH,
    PROBLEM_MISSING_FONT,
    PROBLEM_REDRAWN,
    PROBLEM_SIMILAR_NAMES,
    PROBLEM_NOT_ON_ROSTER,
    PROBLEM_DOUBTFUL_RESULT,
    PROBLEM_NOTICE, /* says what was read, and is no fault even to the strictest */
    /* Trouble that is not in any file's content. */
    PROBLEM_USAGE,
    PROBLEM_IO,
    PROBLEM_TIME_LIMIT,
    PROBLEM_CODE_COUNT
} ProblemCode;

/* Owns its strings. Any part of the place may be missing: NULL or 0. */
typedef struct {
    ProblemCode code;
    char *message; /* starts in lower case and has no full stop */
    char *file;
    int line;      /* from 1 */
    int column;    /* from 1, in characters */
    char *excerpt; /* the text of that line */
    char *path;    /* in JSON, such as moves[3].strands[1] */
    int move;      /* the moves standing, plus one */
} Problem;

/* Replaces the problem with a new one that has no place yet. Returns false, so that a function can
 * end with `return problem_set(...)`. */
bool problem_set(Problem *problem, ProblemCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Adds to the end of the message. */
void problem_append(Problem *problem, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Says where the problem is, unless a deeper call already named a file. Returns false. */
bool problem_place(Problem *problem, const char *file, int line, int column, const char *excerpt);

void problem_copy(Problem *to, const Problem *from);
void problem_clear(Problem *problem);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Problem, problem_clear)

/* An array of Problem that clears its elements, and a way to add a blank one to it. The pointer
 * lasts until the next addition. A NULL list gives NULL, which problem_set accepts. */
GArray *problem_list_new(void);
Problem *problem_list_add(GArray *list);

/* The stable name that scripts see, such as "no-lives". */
const char *problem_code_name(ProblemCode code);

/* `game.txt:7:4: move 3: spot 2 already has three lines [no-lives]`, then the offending line and a
 * caret when they are known. `label`, such as "warning", may be NULL. The text is safe to show on a
 * terminal and has no final newline. The caller frees it. */
char *problem_describe(const Problem *problem, const char *label);
