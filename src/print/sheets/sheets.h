/* The sheets for playing on paper, and for looking back at a game.
 *
 * A function that returns Pages or a Scene gives the caller its reference. A panel is a sheet's
 * contents at any size, with no margin, for placing on another document's page. */
#pragma once

#include "engine/record/record.h"
#include "press/scene/pages.h"
#include "print/look.h"
#include "print/sheets/letterhead.h"

/* Columns by rows. {0} lets the sheet choose. */
typedef struct {
    int columns, rows;
} SheetGrid;

/* What a blank sheet may have filled in. Any may be NULL, and all are borrowed. */
typedef struct {
    const char *players[2]; /* the first, then the second */
    Letterhead letterhead;
    const char *date, *event; /* on a scoresheet */
} SheetNames;

typedef struct {
    bool mono;
    bool typing; /* whether the notes say how to get the game into the program */
    SheetNames names;
} PanelOptions;

/* ---- Boards ---- */

/* {0} is one full board to a page. */
typedef struct {
    SheetGrid grid;
    bool bare;   /* the circle or the spots alone */
    bool backed; /* every page is followed by its back, which has the notes in full */
    SheetNames names;
} BoardOptions;

/* One page, and a second for a tally or move track too long to share it. NULL, with a
 * PROBLEM_USAGE, when the grid leaves boards too small to play on. */
Pages *board_pages(const RuleSet *rules, Paper paper, const BoardOptions *options,
                   Problem *problem);

/* A board with its names and its tally or move track, and as much of the rules as there is room
 * for. See print/figure/board.h for the bare board. */
Scene *board_panel(const RuleSet *rules, double width_mm, double height_mm, PanelOptions options);

/* ---- Pieces to cut out ---- */

struct CutOuts {
    const char *name;            /* in the plural, for sentences and the names of files */
    const char *title, *summary; /* for a list of contents */
    /* In one set; 0 when these rules need none. */
    int (*count)(const RuleSet *rules);
    /* NULL, with a PROBLEM_USAGE, when there are none or the paper is too small. With `backs`, each
     * page is followed by its other side, for a printer that flips on the long edge. */
    Pages *(*pages)(const RuleSet *rules, Paper paper, int sets, bool backs, Problem *problem);
};

/* ---- Scoresheets ---- */

/* One row a turn, over as many pages as that takes. With a grid of several to a page, NULL with a
 * PROBLEM_USAGE when the rows do not fit. `names` may be NULL. */
Pages *blank_scoresheet_pages(const RuleSet *rules, Paper paper, SheetGrid grid,
                              const SheetNames *names, Problem *problem);

/* The names, rows and result, and the notes if there is room. NULL when the rows do not fit. */
Scene *blank_scoresheet_panel(const RuleSet *rules, double width_mm, double height_mm,
                              PanelOptions options);

/* The filled sheet of a record that has a game; `drawing` is from layout_record. */
Pages *scoresheet_pages(const Record *record, const Drawing *drawing, Paper paper);

/* ---- Diagrams ---- */

/* {0} is every move, in a grid that suits the game. */
typedef struct {
    SheetGrid grid;
    /* Whether to show the move with this number, counted from 1; NULL shows them all. */
    bool (*shows_move)(int number, const void *context);
    const void *context;
    int effort; /* of the analysis, as in AnalysisQuestion; 0 for none */
} DiagramOptions;

/* The game move by move. It ends with the refused move if there is one, and otherwise with one
 * numbered figure unless moves were picked. The record must have a game. NULL, with a
 * PROBLEM_USAGE, when the grid is too fine to read. */
Pages *diagram_pages(const Record *record, const Drawing *drawing, Paper paper,
                     const DiagramOptions *options, Problem *problem);
