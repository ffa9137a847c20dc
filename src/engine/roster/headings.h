/* The words of a class list that are not names: its headings, titles and totals. */
#pragma once

#include <stdbool.h>

/* The parts of a name come first, in the order that they are printed. */
typedef enum {
    HEADING_FIRST,
    HEADING_MIDDLE,
    HEADING_PARTICLE,
    HEADING_LAST,
    HEADING_SECOND_LAST,
    HEADING_FULL,
    HEADING_NAME,   /* the whole of it, or whichever part has no column of its own */
    HEADING_PERSON, /* "Pupil" may head numbers, so it is the last resort */
    HEADING_LEVEL,
    HEADING_CLASS,
    HEADING_OTHER, /* known to hold no pupil's name */
    HEADING_UNKNOWN,
} HeadingKind;

/* Only its letters and digits, in lower case and with no accents. The caller frees it. */
char *heading_key(const char *cell);

HeadingKind heading_kind(const char *cell);

/* Among headings of one kind: 1 for "Child's name", 0 for "Name", -1 for "Preferred name". */
int heading_rank(const char *cell);

/* Not a number, a date, an address, or a single Latin letter such as a grade. */
bool cell_could_be_name(const char *cell);

/* Past the "12.", "a)" or bullet that a word processor's list puts before a name. */
const char *cell_without_list_mark(const char *cell);

/* "Year 7", "Maths club", "Teacher: Ms Li". */
bool text_is_title(const char *text);

/* "Total: 28", or a gradebook's row of averages or of the marks to be had. */
bool text_is_summary(const char *text);
