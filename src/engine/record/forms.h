/* What each game adds to the two forms of record. Headers, notes, results, undos and endings are
 * the same for all. */
#pragma once

#include "engine/game/house_rules.h"
#include "engine/record/json_values.h"
#include "engine/record/record_line.h"

/* A short heading that stands for several headers, and may have moves after it on its line. */
struct ClubForm {
    const char *example;
    /* Gives such a line its `kind`, LINE_CLUB or LINE_NAMES, and its `moves_offset`. */
    bool (*recognise)(RecordLine *line, LineContext context);
    /* Fills in the headers that it gives, for the caller to free. A problem with true is a doubt.
     */
    bool (*read)(const RecordLine *line, char *values[HEADER_COUNT], Problem *problem);
};

/* Every text here is in plain signs, with spaces for its separators. */
struct TextForm {
    /* Moves past one move, which the caller frees with g_free. NULL with the cursor at a fault. */
    void *(*read_move)(const char **cursor, const RuleSet *rules, Problem *problem);
    /* A note with this value could be a move that was never played. */
    bool (*reads_as_move)(const char *text, const RuleSet *rules);
    bool one_to_a_line;
    /* Asked of every game, before a line's own is known. A game needs one of the first two. */
    bool (*starts_move)(const char *text);  /* so a number in front is not the turn's */
    bool (*fills_line)(const char *text);   /* the whole line can only be meant as a move */
    bool (*spells_move)(const char *words); /* so they are no title */
    /* The rest are optional. */
    const ClubForm *club;
    int (*starting_spots)(const void *first_move); /* when no header gives their number */
    void (*append_draw)(GString *text, const int drew[2]);
    /* Only for a game that can be copied from a finished sheet, each move with its owner. */
    void (*append_sheet)(GString *text, const Game *game);
    /* The signs that the blank scoresheet prints in each column after the turn's, such as "[]" or
     * "", and then NULL. They may be left out of a spreadsheet's cells. */
    const char *const *columns;
};

/* The board's keys follow from the game's settings. */
struct JsonForm {
    /* Sets the entry's move and free_move, even when it then fails. */
    bool (*read_move)(const JsonStep *move, Entry *entry);
    json_t *(*write_move)(const Record *record, const Drawing *drawing, const Move *move);
};
