/* What is asked of a recipe: named fields, each within its limits. It holds sources and streams of
 * records, never paths. Messages name a field as ⟦size⟧, which each front end shows its own way. */
#pragma once

#include "base/lines.h"
#include "engine/play/play.h"
#include "make/field.h"
#include "make/file_type.h"
#include "make/ranges.h"
#include "make/sizes.h"
#include "print/lesson/lesson.h"
#include "print/sheets/letterhead.h"
#include "print/sheets/sheets.h"

typedef enum { PAIR_BOARDS, PAIR_SCORESHEETS } PairSheets;

/* A file of records, opened only when its turn comes. */
typedef struct {
    const char *name;
    double size_bytes; /* 0 when unknown */
    GBytes *bytes;     /* all of it; or, when that is NULL, */
    LineReader *(*open)(const char *name, Problem *problem);
} RecordInput;

/* Owns what it points to. What was not given is the field's default, or else 0 or NULL. */
typedef struct {
    GArray *fields;    /* of Field: those that may be set */
    GHashTable *given; /* from a field's name to its text, or to its source's name */
    GStringChunk *texts;

    GArray *records; /* of RecordInput */
    const char *game_name;
    const char *encoding; /* of the records and the roster */
    Source *lesson, *theme, *template, *roster, *rule_file;

    const char *title, *table, *format;
    const char *name_columns, *names;
    const char *absent, *event, *date;
    Letterhead letterhead;
    Bitmap *picture;
    LessonLevel level;
    bool large_print, force;
    const char *original;
    GStrv colours;
    PictureSize size_as_given;
    PaperSize paper_size; /* the locale's, unless given */
    Ranges moves, game;
    SheetGrid grid;
    GameKind blank;    /* ask request_has first */
    HandoutPart part;  /* likewise */
    PairSheets sheets; /* likewise */
    Skill players[2];
    uint64_t seed;
    double time_limit_s, dpi;
    int move, effort, sets, variants, games, copies;
    bool no_caption, tile, analyse, bare, booklet, duplex, json, outcome, line, partial, prove;
    bool swap;
    bool animate, landscape, transparent, press;
    bool certificates;

    int jobs; /* threads; the front end's to change, and no part of the result */

    /* Whole once the request is settled. */
    RuleChoice rules;
    Paper paper;
    FileType type;
    bool type_chosen; /* by the user, and not for want of a choice */
} Request;

/* Takes ownership of `fields`, which come from recipe_fields. */
Request *request_new(GArray *fields);
void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)

/* As field_read, but copies the text. The text of "record" is a record, and adds to the others. */
bool request_set(Request *request, const char *name, const char *text, Problem *problem);

/* For a field of type FIELD_SOURCE. Takes ownership of `source`, whatever the result. */
bool request_set_source(Request *request, const char *name, Source *source, Problem *problem);

/* For a field of type FIELD_PICTURE. `file` is its name, for messages. */
bool request_set_picture(Request *request, const char *name, const char *file, GBytes *bytes,
                         Problem *problem);

/* Copies the name, and takes over the reference to any bytes. */
void request_add_records(Request *request, RecordInput input);

bool request_has(const Request *request, const char *name);

/* Refuses a value of ⟦move⟧ for which the record has no position. */
bool request_check_move(const Record *record, int move, Problem *problem);

/* Whether a rule set or any house rule was given. */
bool request_has_rules(const Request *request);

/* The rules asked for, for a document about one game. Refuses another game's. */
bool request_rules(const Request *request, GameKind kind, RuleSet *rules, Problem *problem);

/* The same, for the game that the operand names. */
bool request_game_rules(const Request *request, RuleSet *rules, Problem *problem);
