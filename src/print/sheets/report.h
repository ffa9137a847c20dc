/* What the documents about a played game share: its heading, its key and its numbered figure. */
#pragma once

#include "press/typeset/table.h"
#include "print/figure/position.h"
#include "print/look.h"
#include "print/sheets/history.h"

#define REPORT_CROWDED_NOTE "Some labels have no room at this size; larger paper shows more."

/* A game being set down on a flow. Start one with report_begin, as a g_auto. */
typedef struct {
    const Record *record;
    const Game *game;
    const Drawing *drawing;
    Flow *flow;
    bool mono;
    GStrv moves;    /* in notation */
    Counts *counts; /* at the start, and after each move */
    char *names[3]; /* by Player, cut short enough for a caption */
} Report;

/* A diagram's commentary on who could win. */
struct Analyst {
    /* Adds a paragraph on the whole game. Returns verdicts on its moves, of the analyst's own type,
     * which the caller unrefs; or NULL, and then nothing more is asked. */
    GArray *(*add_summary)(const Report *report);
    /* A few words for under the move's picture. The caller frees them. */
    char *(*caption)(const Report *report, const GArray *verdicts, int index, bool *is_mistake);
    /* Adds better moves for any mistakes among `shown`, which holds the indexes of moves. */
    void (*add_better_moves)(const Report *report, const GArray *verdicts, const GArray *shown);
};

/* Starts the flow with the players and the occasion. `kind` is such as "scoresheet". */
Report report_begin(const Record *record, const Drawing *drawing, Paper paper, const char *kind);
void report_clear(Report *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

/* A long name's beginning, with an ellipsis. The caller frees it. */
char *report_short_name(const char *name);

/* The prose mark for a player's ink. */
unsigned report_ink(Player player);
Prose *report_name(const Report *report, Player player);

/* The usual style for this game's figures: numbered, with lives. */
PositionStyle report_style(const Report *report, double size_mm);

/* Adds a picture of the last position, and says so if any of its labels had no room. */
void report_add_board(const Report *report, Flow *flow, const PositionStyle *style);

/* Adds one line that shows each player's marks, and the pips if there are any. */
void report_add_key(const Report *report, Flow *flow);

/* Adds what was wrong with the record, if anything was. */
void report_add_fault(const Report *report, Flow *flow);

/* "3–1" or "6 lives left", after this many moves. The caller frees it. */
char *report_state_text(const Report *report, int move_count);

/* A player's Lacuna nodes in alphabetical order, for a record with no history. */
Prose *report_nodes(const Report *report, Player player);
