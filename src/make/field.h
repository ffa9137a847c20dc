/* The fields of a request. Reading values, help, completions and forms all go by these rows. */
#pragma once

#include "base/source.h"
#include "engine/game/house_rules.h"
#include "make/form.h"

/* Each says what a form should offer, and what the value is kept as. */
typedef enum {
    FIELD_SWITCH,      /* bool */
    FIELD_COUNT,       /* int, from `least` to `most` */
    FIELD_NUMBER,      /* double, likewise */
    FIELD_SEED,        /* uint64_t */
    FIELD_TEXT,        /* const char *, of up to `most` characters; `choices` only suggest */
    FIELD_FORMAT,      /* const char *: one of the types that the recipe writes */
    FIELD_CHOICE,      /* an enum in the order of `choices` */
    FIELD_TWO_CHOICES, /* such an enum for each player */
    FIELD_TWO_TEXTS,   /* an owned GStrv, one for each player */
    FIELD_RANGES,      /* Ranges, up to `most` */
    FIELD_GRID,        /* SheetGrid, each side from `least` to `most` */
    FIELD_SIZE,        /* PictureSize */
    FIELD_PAPER,       /* PaperSize */
    FIELD_HOUSE_RULE,  /* part of a RuleChoice; `rule` gives its game and limits */
    FIELD_SOURCE,      /* an owned Source *: a built-in one of `kind`, or the user's own */
    FIELD_PICTURE,     /* an owned Bitmap *, shrunk to `most` pixels each way */
    FIELD_RECORDS,     /* any number of RecordInput */
} FieldType;

typedef struct {
    const char *name;
    const char *label;       /* on a form; NULL for a front end's own field */
    const char *placeholder; /* for the value, in help; NULL for a switch */
    const char *help;
    FieldType type;
    size_t offset; /* of the value, in Request or in a front end's own struct */
    double least, most;
    const char *usual;          /* the default as it would be typed, unless that is nothing */
    const char *const *choices; /* ended by NULL */
    const SourceKind *kind;     /* NULL when none is built in */
    const HouseRule *rule;
    const char *other_name; /* another spelling */
    char letter;            /* a short name */
    FieldHints form;
} Field;

static inline bool field_takes_file(const Field *field) {
    return field->type == FIELD_SOURCE || field->type == FIELD_PICTURE ||
           field->type == FIELD_RECORDS;
}

/* What a recipe may be made from. */
extern const Field RECORDS_OPERAND, GAME_OPERAND, LESSON_OPERAND, ORIGINAL_OPERAND;

/* Every other field, in the order that help lists them: an array of Field. The caller unrefs it. */
GArray *fields_new(void);

/* The field's help, with its game if it has one. The caller frees it. */
char *field_help(const Field *field);

/* The choices or built-in names, or NULL. Free with g_strfreev. */
GStrv field_choices(const Field *field);

/* Reads a value into the struct at `values`, which may then borrow `text`. A switch is turned on by
 * "" or "on". A source's text is a built-in name: no text is ever taken for a path. */
bool field_read(const Field *field, const char *text, void *values, Problem *problem);
