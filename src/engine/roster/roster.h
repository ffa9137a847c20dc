/* A class list: one name a line, or a spreadsheet saved as CSV. It is read into what was found,
 * what was left out and what is in doubt, so that a front end can show all three. */
#pragma once

#include "base/source.h"

enum { ROSTER_MOST_NAMES = 200, ROSTER_LONGEST_NAME = 100 /* characters */ };

/* All text is printable, and none is NULL. */
typedef struct {
    char *name;
    char *level, *class_name; /* the cells under those headings, or "" */
    int line;                 /* from 1 */
} Pupil;

typedef struct {
    GArray *pupils;      /* of Pupil: at least one, in order */
    GPtrArray *columns;  /* of text: those that gave names, such as `B "Surname"` or `C` */
    GArray *passed_over; /* of Problem: each row that is neither pupil nor headings, and why */
    GArray *doubts;      /* of Problem: warnings. A row passed over in doubt is in both lists */
} Roster;

/* `name_columns` may be NULL. It gives the parts of a name in order, each as a heading, a letter or
 * a number: "Forename,Surname", "C,B" or "3,2". A semicolon starts another list: "B;D". */
Roster *roster_read(const Source *source, const char *name_columns, Problem *problem);

/* For names that a person has checked. Each line that is not empty is a pupil, whatever it says:
 * a name, and then perhaps a level and a class, after tabs. */
Roster *roster_of_lines(const char *text, Problem *problem);

void roster_free(Roster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roster, roster_free)

static inline const Pupil *roster_pupil(const Roster *roster, guint index) {
    return &g_array_index(roster->pupils, Pupil, index);
}

/* `read 28 names from column B "Name": Ada Okafor to Zoë Young`. The caller frees it. */
char *roster_summary(const Roster *roster);
