/* One section of a lesson, set for one reader: a pupil's sheet, its key, the notes. */
#pragma once

#include "print/lesson/reading.h"

/* What the leaflets of one file share. The composer's context is `reading`. */
typedef struct {
    const Handout *handout;
    LessonReading reading;
    Composer *composer;
    Pages *pages;  /* the file so far */
    int last_page; /* the number on the last of them, where a file is numbered right through */
    Problem *problem;
    /* What it last took to keep each level's sheets to their pages. */
    int shrinkings[LESSON_LEVEL_COUNT];
} LeafletPrinter;

typedef struct {
    Section section;
    Learner learner;
    const Variant *variant;   /* or NULL */
    const char *left, *right; /* at the top; no `left` leaves a line to write a name on */
    const char *foot;         /* on every page, and as its bookmark */
    const char *elsewhere;    /* as in LessonReading */
    /* For a leaflet that is not the lesson's own text; otherwise NULL. */
    bool (*fill)(LeafletPrinter *printer, Flow *flow);
} Leaflet;

/* Sets a leaflet once and adds so many copies to the file. When printing on both sides, what pupils
 * get has an even number of pages. */
bool leaflet_print(LeafletPrinter *printer, const Leaflet *leaflet, int copies);

/* Adds so many sets of a leaflet's pieces, as many to a page as fit. Each page has its sheet to
 * itself even if the file is printed on both sides, so that cutting it up spoils nothing. */
bool leaflet_print_cut_outs(LeafletPrinter *printer, const Leaflet *leaflet, int sets);

/* A heading for one level's share of a page, if the lesson has levels: "Support: 8 sheets". */
void flow_level_heading(Flow *flow, const Handout *handout, LessonLevel level);

/* For Leaflet.fill: pupils down and answers across, for each level. */
bool fill_marking_grid(LeafletPrinter *printer, Flow *flow);
