/* Dijkstra's search, over places numbered from 0. The caller supplies the steps between them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { NO_PLACE = -1 };

typedef struct {
    double *costs; /* by place; infinite until it is reached */
    int *ways;     /* by place: what the cheapest offer came with */
    GArray *heap;
} WayFrontier;

WayFrontier frontier_new(int places);
void frontier_clear(WayFrontier *frontier);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WayFrontier, frontier_clear)

/* False when the place has been offered as cheaply before. */
bool frontier_offer(WayFrontier *frontier, int place, double cost, int way);

/* The cheapest place not yet taken, or NO_PLACE. */
int frontier_take(WayFrontier *frontier);
