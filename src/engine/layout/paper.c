/* Compacts a sketch on squared paper. */
#include "engine/layout/sketch.h"

#include <stdlib.h>

typedef enum { ACROSS, UP } Axis;

enum { COMPACTIONS = 3 };

/* Beads joined at right angles to the way that they slide, which therefore slide as one. */
typedef struct {
    int bead;      /* the one that stands for them all */
    int place;     /* along the slide */
    int low, high; /* across it */
    int packed[2]; /* squares from each end of the paper, when all are pushed to that end */
} Bar;

static double *coordinate(Sketch *paper, int bead, Axis axis) {
    return axis == ACROSS ? &paper->beads[bead].at.x : &paper->beads[bead].at.y;
}

Vec paper_size(const Sketch *paper) {
    Vec size = {0, 0};
    for (const SketchBead *bead = paper->beads; bead < paper->beads + paper->bead_count; bead++) {
        size = (Vec){MAX(size.x, bead->at.x + 1), MAX(size.y, bead->at.y + 1)};
    }
    return size;
}

static int leader_of(int *leaders, int bead) {
    while (leaders[bead] != bead) {
        bead = leaders[bead] = leaders[leaders[bead]];
    }
    return bead;
}

/* For each bead, the one that stands for its bar. The caller frees the array. */
static int *join_bars(Sketch *paper, Axis axis) {
    int *leaders = g_new0(int, (gsize)paper->bead_count);
    for (int bead = 0; bead < paper->bead_count; bead++) {
        leaders[bead] = bead;
    }
    for (EdgeId edge = 0; edge < paper->plan->map->edge_count; edge++) {
        for (int link = 0; link < sketch_links(paper, edge); link++) {
            int from = sketch_bead(paper, edge_dart(edge), link);
            int to = sketch_bead(paper, edge_dart(edge), link + 1);
            if (*coordinate(paper, from, axis) == *coordinate(paper, to, axis)) {
                int leader = leader_of(leaders, to);
                leaders[leader_of(leaders, from)] = leader;
            }
        }
    }
    for (int bead = 0; bead < paper->bead_count; bead++) {
        leaders[bead] = leader_of(leaders, bead);
    }
    return leaders;
}

static int compare_bars(const void *first, const void *second) {
    const Bar *a = first;
    const Bar *b = second;
    return a->place != b->place ? a->place - b->place : a->bead - b->bead;
}

/* Writes the bars in order along the slide, and returns how many. */
static int list_bars(Sketch *paper, Axis axis, const int *leaders, Bar *bars) {
    for (int bead = 0; bead < paper->bead_count; bead++) {
        bars[bead] = (Bar){bead, (int)*coordinate(paper, bead, axis), .low = G_MAXINT};
    }
    for (int bead = 0; bead < paper->bead_count; bead++) {
        Bar *bar = &bars[leaders[bead]];
        int across = (int)*coordinate(paper, bead, axis == UP ? ACROSS : UP);
        bar->low = MIN(bar->low, across);
        bar->high = MAX(bar->high, across);
    }
    int count = 0;
    for (int bead = 0; bead < paper->bead_count; bead++) {
        if (leaders[bead] == bead) {
            bars[count++] = bars[bead];
        }
    }
    qsort(bars, (size_t)count, sizeof *bars, compare_bars);
    return count;
}

/* Pushes every bar towards one end until it meets another, and returns the depth of the pile. */
static int pack_bars(Bar *bars, int count, int end, int breadth) {
    g_autofree int *skyline = g_new0(int, (gsize)breadth);
    int depth = 0;
    for (int index = 0; index < count; index++) {
        Bar *bar = &bars[end ? count - 1 - index : index];
        for (int across = bar->low; across <= bar->high; across++) {
            bar->packed[end] = MAX(bar->packed[end], skyline[across]);
        }
        for (int across = bar->low; across <= bar->high; across++) {
            skyline[across] = bar->packed[end] + 1;
        }
        depth = MAX(depth, bar->packed[end]);
    }
    return depth;
}

/* Puts each bar `share` of the way from its lowest possible place to its highest. */
static void slide(Sketch *paper, Axis axis, double share) {
    g_autofree int *leaders = join_bars(paper, axis);
    g_autofree Bar *bars = g_new(Bar, (gsize)paper->bead_count);
    int count = list_bars(paper, axis, leaders, bars);
    Vec size = paper_size(paper);
    int breadth = (int)(axis == UP ? size.x : size.y);
    int depth = pack_bars(bars, count, 0, breadth);
    pack_bars(bars, count, 1, breadth);
    for (const Bar *bar = bars; bar < bars + count; bar++) {
        int play = depth - bar->packed[0] - bar->packed[1];
        *coordinate(paper, bar->bead, axis) = bar->packed[0] + floor(share * play);
    }
    for (int bead = 0; bead < paper->bead_count; bead++) {
        *coordinate(paper, bead, axis) = *coordinate(paper, leaders[bead], axis);
    }
}

void paper_compact(Sketch *paper) {
    for (int round = 0; round < COMPACTIONS; round++) {
        slide(paper, UP, round == 0 ? 1 : 0.5);
        slide(paper, ACROSS, 0.5);
    }
}
