/* A sketch as a web of springs: the parts that the forces work on, listed flat for speed. */
#pragma once

#include "engine/layout/sketch.h"

/* Nothing moves closer than this, so that rounding to the record grid keeps lines apart. */
#define WEB_LEAST_GAP 0.004

/* A straight piece of an edge. Each vertex also has one of no length, so that it can be pushed
 * against like any other. */
typedef struct {
    int from, to; /* beads */
    EdgeId edge;  /* -1 for a vertex's */
    Vec span;
    double length, per_length; /* per_length is 1 / length, or 0 */
} Link;

/* A bead that is near enough to a link to feel it, or to cross it before the next survey. */
typedef struct {
    int bead, link;
    float range, strength;
} Encounter;

/* An encounter as it stands now. */
typedef struct {
    int bead, from, to;
    Vec away; /* of length one, from the link to the bead */
    double distance;
} Touch;

typedef struct {
    Vec force;
    double stiffness;
} Load;

/* What the last survey found out about a bead. */
typedef struct {
    Vec at;
    EdgeId edge;  /* -1 for a vertex */
    double along; /* from the start of its edge */
    double share; /* the length of line that it stands for */
    double rim_range;
} Station;

typedef struct {
    double weight, area, perimeter;
    double rim_area, rim_perimeter; /* the fixed part of each */
    double pressure, stiffness;
} WebCell;

/* How strong each force is, against a tension of 1 in every line. */
typedef struct {
    double pressure;
    double by_perimeter; /* the part of a face's area that goes by perimeter, to open corridors */
    double line_push, vertex_push;
    double bending;        /* against the stage's own */
    double corner_bending; /* against a line's */
} Temper;

typedef struct {
    Sketch *sketch;
    Temper temper;
    double scale;   /* the room that each line can expect: every range is a multiple of it */
    double spacing; /* the wanted length of a link */
    double bending; /* how strongly lines resist turning */
    /* Every bead and link nearer than this at the survey are an encounter. So nothing else can
     * cross while each bead stays within half of it. */
    double guard;
    Link *links;
    int link_count; /* not counting the vertices', which follow */
    Load *loads;    /* by bead */
    Station *stations;
    double *edge_lengths;
    WebCell *cells;     /* by face */
    GArray *encounters; /* of Encounter */
    Touch *touches;     /* the encounters that were close at the last step */
    int touch_count;
    double work; /* pushes and pulls so far: a clock that reads the same on any machine */
} Web;

/* Takes ownership of the sketch. */
Web *web_new(Sketch *sketch, const Temper *temper);
void web_free(Web *web);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Web, web_free)

/* Takes ownership of a new sketch of the same plan. It needs a survey before it can move. */
void web_restring(Web *web, Sketch *sketch);

/* Brings the links and the edges' lengths up to date with the beads, and returns their total. */
double web_measure(Web *web);

/* The way from a link to a point; `share` hears how far along the link it starts. */
static inline Vec link_offset(const Link *link, const SketchBead *beads, Vec point, double *share) {
    Vec offset = vec_minus(point, beads[link->from].at);
    double along = vec_dot(offset, link->span) * link->per_length * link->per_length;
    *share = clamp_share(along);
    return vec_step(offset, link->span, -*share);
}

/* Lists the encounters and fills in the stations, for the web's scale and guard. It shrinks both
 * when the beads are too crowded for them. */
void survey_web(Web *web);

/* For each bead, the least distance in any encounter that it or its links take part in, and to the
 * rim; at most the guard. The caller frees the array. */
double *survey_clearances(Web *web);

/* Splits long links. With `thin`, which needs a survey, also drops crowded beads. */
void restring_evenly(Web *web, bool thin);

/* Slides each vertex that has just two edges a bead towards the middle of its curve. */
void restring_centre_vertices(Web *web);

/* Fills in each bead's load. Its stiffness says how fast the force changes as the bead moves, so
 * force over stiffness is a good step. Also lists, as touches, the encounters nearer than `close`.
 */
void forces_load(Web *web, double close);

typedef struct {
    double spacing;    /* of the beads, as a share of the web's scale */
    double bending;    /* in squares of the scale */
    double momentum;   /* the share of its speed that a bead keeps from one step to the next */
    int steps;         /* at most */
    int braking_steps; /* the last of them, in which the beads come to rest */
    double slack;      /* taken off the scale, which leaves lines room to slip past each other */
    /* When to end early; each is unused when 0. */
    double settled;  /* the lines' total length holds steady to within this share for a while */
    double patience; /* steps for each edge, added to that while */
    double work;     /* the web's clock has gone on this far */
} RelaxStage;

/* Lets the web settle under its forces, and leaves it surveyed. */
void relax_web(Web *web, const RelaxStage *stage);
