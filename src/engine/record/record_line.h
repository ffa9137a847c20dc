/* One line of a notation record, and what kind of line it is. */
#pragma once

#include "engine/record/notes.h"
#include "engine/record/text_words.h"

/* An invisible character that makes a # or a comma part of a header's value. It is dropped on
 * reading, and lets every value survive being written as notation. */
#define WORD_JOINER "\xe2\x81\xa0"

typedef enum {
    LINE_BLANK,
    LINE_HEADER,    /* a known key */
    LINE_NOTE,      /* any other key */
    LINE_CLUB,      /* starts with a club header, such as "3+" */
    LINE_NAMES,     /* starts with a club header's names, wrapped on to a line of their own */
    LINE_MOVES,     /* starts as a move does */
    LINE_PROSE,     /* could be a title */
    LINE_TITLE,     /* prose that was taken for the title of a later game */
    LINE_TOP_TITLE, /* the same, above the first game */
    LINE_OTHER,
} LineKind;

typedef struct ClubForm ClubForm; /* engine/record/forms.h */

/* Owns its strings. */
typedef struct {
    LineKind kind;
    int number;
    char *text; /* as written */
    /* Character for character the same, but in plain ASCII signs, with spaces for a spreadsheet's
     * separators and quotes, and cut at a comment. */
    char *bare;
    /* Club headers and their names. */
    const ClubForm *club;
    size_t moves_offset; /* in `bare` */
    /* Headers and notes. */
    HeaderKey key;
    NoteSense sense;
    char *name, *value; /* the value is NULL when left empty */
    int value_column;
    bool in_cells;    /* a spreadsheet's separator stands for the colon */
    bool is_shielded; /* the value is not to be taken for a move */
    bool starts_game; /* the first cell of a row in a table of results */
    int block;        /* from 1, of a scoresheet whose turns run down several blocks of columns */
    /* Set while games are told apart. */
    bool is_inherited, follows_gap;
} RecordLine;

typedef struct {
    bool in_cells;        /* the latest header was */
    bool after_bare_club; /* the line above was a club header and nothing more */
    bool has_game;        /* the file or the request has said which */
    GameKind game;
} LineContext;

/* So "3 - A D" is a numbered move. */
bool line_context_is_clubless(LineContext context);

static inline const char *record_line_moves(const RecordLine *line) {
    return line->bare + line->moves_offset;
}

RecordLine *record_line_new(const char *text, int number, LineContext context);
RecordLine *record_line_copy(const RecordLine *line);

/* Takes a RecordLine, in a form that suits GLib's containers. */
void record_line_free(void *data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RecordLine, record_line_free)

/* A column of the line, and its first that is not blank. Each keeps a copy of the line's text. */
Place record_line_place(Transcript *transcript, const RecordLine *line, int column);
Place record_line_start(Transcript *transcript, const RecordLine *line);

/* Turns a header's value into what is kept: no comment, no spare cells, ordinary spaces. NULL when
 * nothing is left. The caller frees it. */
char *record_line_tidy_value(const char *value, bool is_free_text);

/* A line of the notation's own making. */
RecordLine *record_line_of_header(const char *key, const char *value, int number,
                                  LineContext context);
