/* Small helpers for reading and writing words and numbers, the same in every locale. */
#pragma once

#include "base/problem.h"

/* Undoes a word processor's work: its dashes, quotes, odd spaces, full-width forms and
 * multiplication sign become plain ASCII. Each character gives exactly one, so columns stay true.
 * The caller frees the result. */
char *words_plain(const char *text);

/* A name as it is looked up: plain, in lower case, with no accents and no full stop after it. The
 * caller frees it. */
char *words_name(const char *text);

/* People's names that differ only in case, spacing or the style of their quotes and dashes give one
 * key. The caller frees it. */
char *words_key(const char *name);

/* Valid UTF-8 with no control or direction-changing characters, safe for a terminal or a page.
 * The caller frees the result. */
char *words_printable(const char *text);

/* The same into a buffer, cut between characters if it is too long. NULL copies as empty. */
void words_copy_printable(char *to, size_t size, const char *text);

/* Slips of the pen between two words, whatever their case: letters added, lost, changed or swapped.
 */
int words_distance(const char *first, const char *second);

/* The choice that `word` is probably a slip for, or NULL. `choices` ends with NULL. */
const char *words_nearest(const char *word, const char *const *choices);

/* Ends a message with "; did you mean ...?", or with the list of choices when none is near. */
void words_suggest(Problem *problem, const char *word, const char *const *choices);

/* "A", "A and B", "A, B and C", with any conjunction. `items` ends with NULL. The caller frees it.
 */
char *words_join(const char *const *items, const char *conjunction);

static inline const char *words_plural(int count, const char *one, const char *many) {
    return count == 1 ? one : many;
}

/* "no", "one" and so on to "twenty", and digits after that. The caller frees it. */
char *words_of_number(gint64 number);

void words_skip_spaces(const char **cursor);

/* Reads digits at `*cursor` and moves past them. A huge number reads as WORDS_HUGE. */
enum { WORDS_HUGE = 1000000000 };
bool words_read_count(const char **cursor, int *count);

/* The whole text is one finite decimal number, with a point or a comma. */
bool words_parse_number(const char *text, double *number);
