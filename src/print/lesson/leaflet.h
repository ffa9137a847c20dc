/* A leaflet is one section of a lesson, set for one reader: a pupil's sheet, its key, the notes. */
#pragma once

#include "print/lesson/reading.h"

typedef struct {
    Section section;
    const Variant *variant;   /* or NULL */
    const char *pupil;        /* or NULL */
    const char *left, *right; /* at the top; no `left` leaves a line to write a name on */
    const char *foot;         /* on every page, and as its bookmark */
} Leaflet;

/* What the leaflets of one file share. The composer's context is `reading`. */
typedef struct {
    LessonReading reading;
    Composer *composer;
    Pages *pages; /* the file so far */
    Problem *problem;
    int shrinkings[SECTION_COUNT]; /* what it last took to keep each section to its pages */
} LeafletPrinter;

/* Sets a leaflet once and adds so many copies to the file. When printing on both sides, what pupils
 * get has an even number of pages. */
bool leaflet_print(LeafletPrinter *printer, const Leaflet *leaflet, int copies);
