#include "engine/route/frontier.h"

#include <math.h>

typedef struct {
    double cost;
    int place;
} FrontierOffer;

WayFrontier frontier_new(int places) {
    const WayFrontier frontier = {g_new(double, places), g_new(int, places),
                                  g_array_new(FALSE, FALSE, sizeof(FrontierOffer))};
    for (int place = 0; place < places; place++) {
        frontier.costs[place] = INFINITY;
        frontier.ways[place] = NO_PLACE;
    }
    return frontier;
}

void frontier_clear(WayFrontier *frontier) {
    g_free(frontier->costs);
    g_free(frontier->ways);
    g_array_unref(frontier->heap);
}

bool frontier_offer(WayFrontier *frontier, int place, double cost, int way) {
    if (cost >= frontier->costs[place]) {
        return false;
    }
    frontier->costs[place] = cost;
    frontier->ways[place] = way;
    guint slot = frontier->heap->len;
    FrontierOffer *heap =
        &g_array_index(g_array_set_size(frontier->heap, slot + 1), FrontierOffer, 0);
    for (; slot > 0 && heap[(slot - 1) / 2].cost > cost; slot = (slot - 1) / 2) {
        heap[slot] = heap[(slot - 1) / 2];
    }
    heap[slot] = (FrontierOffer){cost, place};
    return true;
}

static FrontierOffer take_cheapest(GArray *offers) {
    FrontierOffer *heap = &g_array_index(offers, FrontierOffer, 0);
    const guint last = offers->len - 1;
    const FrontierOffer cheapest = heap[0];
    guint slot = 0;
    for (guint child = 1; child < last; slot = child, child = 2 * slot + 1) {
        child += child + 1 < last && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= heap[last].cost) {
            break;
        }
        heap[slot] = heap[child];
    }
    heap[slot] = heap[last];
    g_array_set_size(offers, last);
    return cheapest;
}

int frontier_take(WayFrontier *frontier) {
    while (frontier->heap->len > 0) {
        const FrontierOffer offer = take_cheapest(frontier->heap);
        if (offer.cost <= frontier->costs[offer.place]) {
            return offer.place;
        }
    }
    return NO_PLACE;
}
