/* A position figure while it is being drawn. Private to the figure's own files. */
#pragma once

#include "press/text/text.h"
#include "print/figure/curves.h"
#include "print/figure/position.h"
#include "print/figure/room.h"

/* Smaller type than this does not survive a printer. */
#define LEAST_LABEL_PT 3.8

typedef struct {
    Vec centre;
    double radius;
    bool holds_number; /* large enough for its number to go inside */
} Bead;

/* Lengths are millimetres on the figure. Sizes come from the whole drawing, later lines included,
 * so that they stay the same through a run of positions. */
typedef struct {
    const Game *game;
    const Drawing *drawing;
    const PositionStyle *style;
    PositionReport *report;
    Scene *scene;
    GPtrArray *lines;  /* for each edge of the drawing, a GArray of Vec */
    GPtrArray *curves; /* the same lines as they are inked, each a GArray of Curve */
    GPtrArray *paths;  /* for each move, its Path */
    FaceId outside;
    Bead *beads;     /* for each vertex of the drawing */
    Room *room;      /* the ink so far */
    double line_mm;  /* the width of a player's line */
    double bead_mm;  /* the radius of most beads */
    double label_pt; /* the size of labels beside the lines */
    bool thicket;    /* the lines are so dense that labels among them are not worth seeking */
} Stage;

/* What differs between the two games' figures. */
typedef struct {
    /* Sets the report's origin and scale. */
    void (*frame)(Stage *stage);
    /* The first vertex that is a bead, which is also the one numbered 1. */
    VertexId (*first_bead)(const Game *game);
    bool (*shows_numbers)(const PositionStyle *style);
    /* What lies under the players' lines, and what is drawn after their beads. */
    void (*draw_ground)(Stage *stage);
    void (*draw_marks)(Stage *stage);
    FaceId (*outside)(const Stage *stage);
    FaceId first_region;
} Presenter;

const Presenter *lacuna_presenter(void);
const Presenter *sprouts_presenter(void);

/* stage.c: from the board to the page. */

typedef struct {
    Vec low, high; /* in board units */
} Extent;

void extent_include(Extent *extent, Point point);

/* Takes in a refused move's lines and point, as far as is worth showing. */
void extent_include_refusal(Extent *extent, const Refusal *refusal);

/* Centres the extent on the figure, as large as the margin allows. */
void stage_frame(Stage *stage, Extent extent, double margin_mm);

Vec stage_point(const Stage *stage, Point point);

/* The line without the points that no eye would miss. The caller unrefs the array of Vec. */
GArray *stage_line(const Stage *stage, const Polyline *line);

/* Sets the stage's curves and paths, from its lines. */
void stage_fit_curves(Stage *stage);
void stage_trace(Path *path, const GArray *line);
void stage_take_line(Stage *stage, const GArray *line, double width_mm);

/* The closed boundaries of a face, each a GArray of Vec; for the outside, the figure's edge too. */
GPtrArray *stage_region(const Stage *stage, FaceId face);
Path *stage_region_path(const Stage *stage, FaceId face);

/* beads.c: spots and nodes. */

/* The radius that a bead has when there is plenty of room. */
double beads_ideal_mm(double size_mm);

/* Sets the stage's beads and sizes. */
void beads_plan(Stage *stage, const Presenter *presenter);

/* The radius that most beads have room for, whatever the size of the figure. */
double beads_usual_room_mm(const Stage *stage, VertexId first);
void beads_draw(Stage *stage, const Presenter *presenter);

/* labels.c: words where there is room for them. Each label becomes ink that later ones avoid, and
 * one with no room anywhere is counted in the report and left out. */

/* The shape that holds a label's ink when it is centred on a point. */
Capsule label_shape(const char *text, TextStyle style, Vec centre);
void label_draw(Stage *stage, const char *text, TextStyle style, Vec centre);
void label_note_disc(Stage *stage, Vec centre, double radius);

/* Beside a mark, or further off with a pointer. */
void label_beside(Stage *stage, const char *text, TextStyle style, Vec target, double radius);
void label_region(Stage *stage, const char *text, TextStyle style, FaceId face);

/* attention.c: what is pointed out, refusals included. */
void attention_draw_regions(Stage *stage);
void attention_draw_refused(Stage *stage);
void attention_draw_rings(Stage *stage);
void attention_draw_labels(Stage *stage);
