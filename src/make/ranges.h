/* Lists such as `2,4-6,9-`, which count from 1 and include both ends. */
#pragma once

#include "base/problem.h"

enum { RANGES_MOST_PARTS = 64, RANGES_OPEN_END = G_MAXINT };

typedef struct {
    int first, last;
} Range;

/* A plain value. With no parts it holds every number. */
typedef struct {
    int count;
    Range parts[RANGES_MOST_PARTS];
} Ranges;

/* Refuses any number above `most`. */
bool ranges_parse(const char *text, int most, Ranges *ranges, Problem *problem);
bool ranges_contain(const Ranges *ranges, int number);

/* The highest number held, which may be RANGES_OPEN_END. */
int ranges_last(const Ranges *ranges);

/* The highest number that was written out, or 0. Past the end of the data it is a mistake. */
int ranges_highest_named(const Ranges *ranges);
