/* A plain diagram of one position of any game, for diagrams, scoresheets, books and lessons. */
#pragma once

#include "engine/record/record.h"
#include "press/scene/scene.h"

typedef struct {
    double size_mm;          /* the figure is a square of this side, labels included */
    bool mono;               /* dashes and hatching in place of colour */
    bool one_ink;            /* do not tell the players' lines apart */
    bool starts_unknown;     /* nor, with one ink, the starting spots from the rest */
    bool names;              /* the names that moves call vertices by */
    bool move_numbers;       /* number the vertices that have no names, by move */
    bool lives;              /* show each vertex's lives, if it has any */
    bool shade_owned;        /* tint each owned region for its owner */
    bool number_regions;     /* number every region, for counting them */
    int emphasised_move;     /* the index of a move to stand out, or -1 */
    const VertexSet *ringed; /* spots or anchors to draw attention to, or NULL */
    const Refusal *refusal;  /* a refused move to show on the board, or NULL */
    const VertexSet *boxed;  /* a second kind of spot to point out, in a square; or NULL */
    const GArray *tinted;    /* of FaceId: regions to draw attention to, or NULL */
    bool corner_letters;     /* letter the corners a and b of ringed spots */
    bool whole_board;        /* frame the whole of an open board, which leaves room to draw */
} PositionStyle;

/* In colour, with names, and with owned regions shaded. */
PositionStyle position_style(double size_mm);

/* The same, less whatever the record does not give: owners, starting spots, and the names of spots
 * where no move can follow, since they would be taken for an order. */
PositionStyle position_style_for(const Record *record, double size_mm);

/* `drawing` may be of a later position of the same game: the frame then fits that one, so that a
 * run of positions stays steady. The caller unrefs the scene. */
Scene *position_figure(const Game *game, const Drawing *drawing, const PositionStyle *style);

/* How a figure came out, for those who add to it or must say what it lacks. */
typedef struct {
    Vec origin;         /* where the board's (0, 0) is on the figure */
    double mm_per_unit; /* of the board */
    double bead_mm;     /* the radius of most spots or nodes */
    Rect used;          /* the part that the whole drawing takes, with its margin */
    GArray *labels;     /* of Rect: the ink of each number, letter and pip beside the lines */
    int left_out;       /* numbers and sets of pips that had no room even at the least size */
} PositionReport;

void position_report_clear(PositionReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PositionReport, position_report_clear)

/* As position_figure, and fills a blank report. */
Scene *position_figure_reported(const Game *game, const Drawing *drawing,
                                const PositionStyle *style, PositionReport *report);

/* The least side at which this drawing's lines and numbers are comfortable to read. */
double position_comfortable_mm(const Game *game, const Drawing *drawing);

/* The work that a game's run of figures shares, done once. It borrows the game, the drawing and
 * whatever the style points to. */
typedef struct PositionSeries PositionSeries;

PositionSeries *position_series_new(const Game *game, const Drawing *drawing,
                                    const PositionStyle *style);
void position_series_free(PositionSeries *series);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PositionSeries, position_series_free)

/* The position after so many moves, with the last of them emphasised. Adds to `left_out` the labels
 * that had no room. The caller unrefs it. */
Scene *position_series_figure(const PositionSeries *series, int move_count, int *left_out);
