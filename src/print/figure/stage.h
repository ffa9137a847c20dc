/* A position figure while it is being drawn. Private to the figure's own files and the games'
 * presenters. */
#pragma once

#include "press/text/text.h"
#include "print/figure/curves.h"
#include "print/figure/position.h"
#include "print/figure/room.h"
#include "print/look.h"

typedef struct {
    Vec centre;
    double radius;
    bool holds_number; /* large enough for its number to go inside */
} Bead;

/* Lengths are millimetres on the figure. Sizes come from the whole drawing, later lines included,
 * so that they stay the same through a run of positions. */
typedef struct {
    const Presenter *presenter;
    const Game *game;
    const Drawing *drawing;
    const PositionStyle *style;
    PositionReport *report;
    Scene *scene;
    GPtrArray *lines;  /* for each edge of the drawing, a GArray of Vec */
    GPtrArray *curves; /* the same lines as they are inked, each a GArray of Curve */
    GPtrArray *paths;  /* for each move, its Path */
    FaceId outside;
    VertexId first_bead; /* the one numbered 1 */
    bool numbered;       /* the beads show their numbers */
    Bead *beads;         /* for each vertex of the drawing */
    Room *room;          /* the ink so far */
    double line_mm;      /* the width of a player's line */
    double bead_mm;      /* the radius of most beads */
    double label_pt;     /* the size of labels beside the lines */
    bool thicket;        /* the lines are so dense that labels among them are not worth seeking */
} Stage;

/* How one game's boards and positions are drawn. */
struct Presenter {
    /* The board before the first move, filling the scene, in black ink. */
    void (*draw_blank)(Scene *scene, const RuleSet *rules);
    /* Sets the report's origin and scale. */
    void (*frame)(Stage *stage);
    /* In the order of drawing: what lies under the players' lines; each vertex that is not on a
     * rim, which takes its room and shows its number as bead_draw does; and what goes on top. */
    void (*draw_ground)(Stage *stage);
    void (*draw_vertex)(Stage *stage, VertexId vertex);
    void (*draw_marks)(Stage *stage);
    /* Optional: how many vertices, the first of the map, are lettered round a rim. The others then
     * have no names, and are numbered by the style's move_numbers. */
    int (*rim_vertices)(const RuleSet *rules);
    /* Optional, for vertices that are not discs: changes the beads, once for a run of figures. */
    void (*plan_vertices)(Stage *stage);
    /* The room that labels beside a vertex take, as a share of a bead's. */
    double label_room;
};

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
void stage_take_line(Stage *stage, const GArray *line, double width_mm);

/* The way a dart is heading as it passes `distance` from its vertex, in radians. */
double stage_heading(const Stage *stage, DartId dart, double distance);

/* A face's outline; for the outside, the figure's edge too. The caller unrefs it. `rings`, which
 * may be NULL, gains a GArray of Vec for each of its closed boundaries. */
Path *stage_region(const Stage *stage, FaceId face, GPtrArray *rings);

/* board.c: the frame and ground of a game with no rim. */
void open_board_frame(Stage *stage);
void open_board_ground(Stage *stage);

/* beads.c: spots and nodes. */

/* The radius that a bead has when there is plenty of room. */
double beads_ideal_mm(double size_mm);

/* Sets the stage's beads and sizes. */
void beads_plan(Stage *stage);

/* The radius that most beads have room for, whatever the size of the figure. */
double beads_usual_room_mm(const Stage *stage);

/* The radius of the smallest bead that holds its number. */
double bead_least_numbered_mm(const Stage *stage, VertexId vertex);

/* A disc in its maker's ink, with its number if that fits. */
void bead_draw(Stage *stage, VertexId vertex);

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

/* Makes beads smaller where their rings or squares would otherwise meet a neighbour. */
void attention_plan(Stage *stage);
void attention_draw_regions(Stage *stage);
void attention_draw_refused(Stage *stage);
void attention_draw_rings(Stage *stage);
void attention_draw_labels(Stage *stage);
