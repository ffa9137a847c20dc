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
    int shrinkings[SECTION_COUNT]; /* what it last took to keep each section to its pages */
} LeafletPrinter;

/* When printing on both sides, what pupils get has an even number of pages. */
Pages *leaflet_pages(LeafletPrinter *printer, const Leaflet *leaflet, Problem *problem);
