/* What the documents about a played game share: its heading, its key and its numbered figure. */
#pragma once

#include "engine/play/analysis.h"
#include "press/typeset/table.h"
#include "print/figure/position.h"
#include "print/sheets/sheets.h"

#define REPORT_UNORDERED_NOTE "Copied from paper, so the order of play is not known."
#define REPORT_CROWDED_NOTE "Some labels have no room at this size; larger paper shows more."

enum { MOST_HEADINGS = 8 };

/* Of the position after a move, all asked of the engine. */
typedef struct {
    int vertices, edges, faces; /* the outside is a face */
    int pieces, regions, lives;
    int scores[3]; /* by Player */
    Player loser;  /* whose region the move was played in, if anyone's */
} Counts;

/* A game being set down on a flow. Start one with report_begin, as a g_auto. */
typedef struct {
    const PlayedSheets *look;
    const Record *record;
    const Game *game;
    const Drawing *drawing;
    Flow *flow;
    bool mono;
    GStrv moves;    /* in notation */
    Counts *counts; /* at the start, and after each move */
    char *names[3]; /* by Player, cut short enough for a caption */
} Report;

/* What the documents about a played game say of one game. */
struct PlayedSheets {
    const char *unit, *units;   /* of its score, or of its lives if it has no score */
    const char *named_vertices; /* what moves name, in the plural */
    const char *pip;            /* optional: what a pip in its figures stands for */
    /* Optional: in place of ink_sample in the key, where a move does not make a dot. */
    void (*draw_sample)(Scene *scene, Vec centre, double width_mm, Player player, bool mono);
    /* Optional, for Counts.loser. */
    Player (*region_owner)(const Game *game, FaceId region);
    /* How to read the order of play from a numbered figure. The caller frees it. */
    char *(*guide)(const RuleSet *rules);
    /* A scoresheet's paragraph under the result. */
    void (*add_summary)(const Report *report, Flow *cell);
    /* Its columns between the move and V, E and F; and sentences on them, or "". */
    const char *headings[MOST_HEADINGS];
    void (*add_cells)(const Report *report, Table *table, int index);
    const char *footnote;
    /* In place of that table. Needed only if a record can lack the order of play. */
    Table *(*unordered_table)(const Report *report);
};

/* Starts the flow with the players and the occasion. `kind` is such as "scoresheet". */
Report report_begin(const Record *record, const Drawing *drawing, Paper paper, const char *kind);
void report_clear(Report *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

/* A long name's beginning, with an ellipsis. The caller frees it. */
char *report_short_name(const char *name);

/* The prose mark for a player's ink. */
unsigned report_ink(Player player);

/* The usual style for this game's figures: numbered, with lives. */
PositionStyle report_style(const Report *report, double size_mm);

/* Adds a picture of the last position with its key, and says so if any labels had no room. */
void report_add_board(const Report *report, Flow *flow, PositionStyle style);

/* Adds what was wrong with the record, if anything was. */
void report_add_fault(const Report *report, Flow *flow);

/* "3–1" or "6 lives left", after this many moves. The caller frees it. */
char *report_state_text(const Report *report, int move_count);

/* Adds a diagram's pages of small positions, one for each move whose index is in `shown`, starting
 * below what the flow already holds. `analysis` may be NULL. */
bool diagram_add_grid(const Report *report, const GArray *shown, SheetGrid grid,
                      const Analysis *analysis, Problem *problem);

/* Adds the summary. Where there is more to show, the graph and the costly moves among `shown`
 * follow, and then a page break. */
void diagram_add_analysis(const Report *report, const Analysis *analysis, const GArray *shown);
