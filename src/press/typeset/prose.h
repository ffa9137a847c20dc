/* Words with emphasis and links but no size or face yet: the flow that sets them chooses those.
 *
 * Every function that is passed a non-const Prose to set takes ownership of it, so that a call can
 * read `flow_paragraph(flow, prose_of("Cut along the lines."), PARAGRAPH_BODY)`. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define NO_BREAK_SPACE "\u00a0"

typedef enum {
    PROSE_PLAIN = 0,
    PROSE_BOLD = 1 << 0,
    PROSE_ITALIC = 1 << 1,
    PROSE_CODE = 1 << 2, /* notation, and what is typed */
    PROSE_RAISED = 1 << 3,
    PROSE_LOWERED = 1 << 4,
    /* Inks, which are all black on a mono page. */
    PROSE_FIRST_PLAYER = 1 << 5,
    PROSE_SECOND_PLAYER = 1 << 6,
    PROSE_ACCENT = 1 << 7,
} ProseMark;

typedef struct {
    char *text;
    unsigned marks; /* of ProseMark */
    char *link;     /* as for scene_link, or NULL */
} ProseRun;

typedef struct {
    GArray *runs; /* of ProseRun */
} Prose;

Prose *prose_new(void);
Prose *prose_copy(const Prose *prose);
void prose_free(Prose *prose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prose, prose_free)

/* Text is set just as it is given: nothing in it is markup. A newline forces a break. */
Prose *prose_of(const char *text);
Prose *prose_marked(const char *text, unsigned marks);
Prose *prose_printf(const char *format, ...) G_GNUC_PRINTF(1, 2);

void prose_add(Prose *prose, const char *text, unsigned marks);
void prose_add_link(Prose *prose, const char *text, unsigned marks, const char *link);

/* Adds text typed on a keyboard, with its quotes curled, and `--`, `---` and `...` made an en dash,
 * an em dash and an ellipsis. A number is tied to the word before it, as in "spot 3". `link` may be
 * NULL. */
void prose_add_typed(Prose *prose, const char *text, unsigned marks, const char *link);

/* Adds a formula such as "2n <= m <= 3n - 1", "2^k" or "k_1 * 2": single letters in italic, words
 * upright, and real signs with their proper spaces. */
void prose_add_maths(Prose *prose, const char *formula, unsigned marks);

/* Ties a short last word to the one before, so that it is never alone on a line. */
void prose_tie_ending(Prose *prose);

bool prose_is_empty(const Prose *prose);

/* The words alone. The caller frees them. */
char *prose_text(const Prose *prose);
