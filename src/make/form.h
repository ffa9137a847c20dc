/* Hints for a front end that shows a recipe as a form. All are optional: a field or recipe with
 * none still gets a plain control or form. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *hint;  /* in place of the help, which may speak of a terminal; "" for none */
    const char *unset; /* what giving nothing means, such as "All the games" */
    const char *const *offers; /* values to pick from, though any is allowed; ended by NULL */
    const char *types;         /* the only kinds of file that it bears on: "png jpeg" */
    bool is_hidden;            /* another field's control does its job */
} FieldHints;

/* What one recipe says of a field, in place of what the field says of itself. */
typedef struct {
    const char *field;
    const char *label, *hint, *unset;
    const char *start;          /* the value that a new form has */
    const char *with, *without; /* it applies only when that other field is, or is not, given */
    bool is_hidden, is_needed;
    bool gathers; /* each file that is chosen joins those before it */
} FieldNote;

typedef enum { GROUP_TOOLS, GROUP_TO_PLAY, GROUP_PLAYED, GROUP_CLASS } FormGroup;

enum { MOST_FIELD_NOTES = 6 };

typedef struct {
    const char *title; /* "Boards" */
    const char *lead;  /* a sentence, in place of the summary */
    FormGroup group;
    /* The few fields that most people want, in order, with spaces between. The operand is always
     * shown, and the rest fold away. "board-size" is each game's count of spots or anchors. */
    const char *first;
    const char *sample; /* it has a picture, made with these fields: "grid=2x2&bare=" */
    int sample_page;    /* from 1, if it is not the first */
    const char *verb;   /* "Solve": the work is too long to start unasked */
    FieldNote notes[MOST_FIELD_NOTES];
} FormHints;
