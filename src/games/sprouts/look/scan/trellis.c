/* Dynamic programming. The nodes are taken one at a time, and all that matters of those behind is
 * which edges they use among the few that lead on: the frontier, which has a bit for each. */
#include "games/sprouts/look/scan/trellis.h"

#include <stdlib.h>

#define BEAM_COST 34.0

enum {
    FRONTIER_BITS = 64,
    BEAM_STATES = 400,
    TABLE_SIZE = 1 << 13,
    MOST_NODES = 4000,
    MOST_JOININGS = 600
};

typedef struct {
    uint64_t frontier;
    double before, after; /* the least cost of getting here, and of going on */
    int came_by, goes_by; /* the steps that give those */
} TrellisState;

typedef struct {
    int from, to;
    const Junction *junction;
} TrellisStep;

/* The best way through one step. */
typedef struct {
    double cost;
    int place, step;
} TrellisDetour;

struct Trellis {
    GPtrArray *junctions; /* of GArray, by place in the island */
    GArray *states, *steps;
    int *first_steps; /* by place, and one more */
    GArray *detours;  /* of TrellisDetour, cheapest first */
    guint next_detour;
    GPtrArray *joinings; /* those given so far */
};

static TrellisState *state_at(const Trellis *trellis, int index) {
    return &g_array_index(trellis->states, TrellisState, index);
}

static const TrellisStep *step_at(const Trellis *trellis, int index) {
    return &g_array_index(trellis->steps, TrellisStep, index);
}

/* Next comes the node that widens the frontier least, and of those the one most lately reached. */
static void order_nodes(const Maze *maze, GArray *island) {
    g_autofree int *closed = g_new0(int, maze->nodes->len);
    g_autofree int *reached_at = g_new0(int, maze->nodes->len);
    int *nodes = &g_array_index(island, int, 0);
    for (int place = 0; place < (int)island->len; place++) {
        int best = place, least = INT_MAX;
        for (int i = place; i < (int)island->len; i++) {
            const int widening = maze_node(maze, nodes[i])->arm_count - 2 * closed[nodes[i]];
            const int rank = widening * 8 + (place - reached_at[nodes[i]] > 12 ? 12 : 0);
            if (closed[nodes[i]] > 0 && rank < least) {
                least = rank;
                best = i;
            }
        }
        const int chosen = nodes[best];
        nodes[best] = nodes[place];
        nodes[place] = chosen;
        const MazeNode *node = maze_node(maze, chosen);
        for (int i = 0; i < node->arm_count; i++) {
            closed[maze_arm_target(maze, node->arms[i])]++;
            reached_at[maze_arm_target(maze, node->arms[i])] = place;
        }
    }
}

/* One node's part in the frontier. */
typedef struct {
    uint64_t bits[MAZE_MOST_ARMS]; /* by arm */
    unsigned closing;              /* the arms whose other ends are behind */
    uint64_t closing_bits;
} FrontierChange;

static bool change_frontier(const MazeNode *node, uint64_t *edge_bits, uint64_t *taken,
                            FrontierChange *change) {
    *change = (FrontierChange){0};
    for (int arm = 0; arm < node->arm_count; arm++) {
        change->bits[arm] = edge_bits[node->arms[arm] / 2];
        change->closing |= (unsigned)(change->bits[arm] != 0) << arm;
        change->closing_bits |= change->bits[arm];
    }
    *taken &= ~change->closing_bits;
    for (int arm = 0; arm < node->arm_count; arm++) {
        if (!change->bits[arm]) {
            if (*taken == UINT64_MAX) {
                return false;
            }
            change->bits[arm] = edge_bits[node->arms[arm] / 2] = ~*taken & (*taken + 1);
            *taken |= change->bits[arm];
        }
    }
    return true;
}

static uint64_t bits_of(const FrontierChange *change, unsigned arms) {
    uint64_t bits = 0;
    for (; arms; arms &= arms - 1) {
        bits |= change->bits[__builtin_ctz(arms)];
    }
    return bits;
}

/* `table` holds indexes of states; those before `layer` are stale, and so count as empty. */
static int find_state(const Trellis *trellis, int *table, int layer, uint64_t frontier) {
    unsigned slot = (unsigned)(frontier * 0x9E3779B97F4A7C15U >> 40) % TABLE_SIZE;
    while (table[slot] >= layer && state_at(trellis, table[slot])->frontier != frontier) {
        slot = (slot + 1) % TABLE_SIZE;
    }
    if (table[slot] < layer) {
        if ((int)trellis->states->len - layer >= TABLE_SIZE / 2 && frontier != 0) {
            return -1;
        }
        table[slot] = (int)trellis->states->len;
        g_array_append_vals(trellis->states, &(TrellisState){frontier, INFINITY, INFINITY, -1, -1},
                            1);
    }
    return table[slot];
}

/* The cost past which the states from `first` on are not worth following. */
static double beam_limit(const Trellis *trellis, int first) {
    enum { BANDS = 128 };
    int counts[BANDS] = {0};
    double least = INFINITY;
    for (int i = first; i < (int)trellis->states->len; i++) {
        least = fmin(least, state_at(trellis, i)->before);
    }
    for (int i = first; i < (int)trellis->states->len; i++) {
        counts[(int)fmin((state_at(trellis, i)->before - least) / BEAM_COST * BANDS, BANDS - 1)]++;
    }
    int band = 0;
    for (int kept = 0; band < BANDS - 1 && kept < BEAM_STATES; band++) {
        kept += counts[band];
    }
    return least + band * BEAM_COST / BANDS;
}

/* The empty frontier is always followed, since it can always be finished. */
static void advance(const Trellis *trellis, int first, const GArray *junctions,
                    const FrontierChange *change, int *table) {
    const int layer = (int)trellis->states->len;
    const double limit = beam_limit(trellis, first);
    g_autoptr(GArray) followed = g_array_new(FALSE, FALSE, sizeof(int));
    for (int from = first; from < layer; from++) {
        if (state_at(trellis, from)->before <= limit || state_at(trellis, from)->frontier == 0) {
            g_array_append_val(followed, from);
        }
    }
    for (guint j = 0; j < junctions->len; j++) {
        const Junction *junction = &g_array_index(junctions, Junction, j);
        const uint64_t needed = bits_of(change, junction->used & change->closing);
        const uint64_t opened = bits_of(change, junction->used & ~change->closing);
        for (guint i = 0; i < followed->len; i++) {
            const int from = g_array_index(followed, int, i);
            const TrellisState state = *state_at(trellis, from);
            const int to =
                (state.frontier & change->closing_bits) == needed
                    ? find_state(trellis, table, layer, (state.frontier & ~needed) | opened)
                    : -1;
            if (to < 0) {
                continue;
            }
            TrellisState *next = state_at(trellis, to);
            if (state.before + junction->cost < next->before) {
                next->before = state.before + junction->cost;
                next->came_by = (int)trellis->steps->len;
            }
            g_array_append_vals(trellis->steps, &(TrellisStep){from, to, junction}, 1);
        }
    }
}

static void look_back(const Trellis *trellis) {
    state_at(trellis, (int)trellis->states->len - 1)->after = 0;
    for (int i = (int)trellis->steps->len - 1; i >= 0; i--) {
        const TrellisStep *step = step_at(trellis, i);
        const double after = step->junction->cost + state_at(trellis, step->to)->after;
        TrellisState *from = state_at(trellis, step->from);
        if (after < from->after) {
            from->after = after;
            from->goes_by = i;
        }
    }
}

static int cheaper_first(const void *a, const void *b) {
    const double difference = ((const TrellisDetour *)a)->cost - ((const TrellisDetour *)b)->cost;
    return (difference > 0) - (difference < 0);
}

/* The steps of one junction lie together. */
static void add_detours(const Trellis *trellis, int place, double most, GArray *detours) {
    const int end = trellis->first_steps[place + 1];
    TrellisDetour best = {.cost = most};
    for (int i = trellis->first_steps[place]; i < end; i++) {
        const TrellisStep *step = step_at(trellis, i);
        const double cost = state_at(trellis, step->from)->before + step->junction->cost +
                            state_at(trellis, step->to)->after - state_at(trellis, 0)->after;
        best = cost < best.cost ? (TrellisDetour){cost, place, i} : best;
        if (i + 1 == end || step_at(trellis, i + 1)->junction != step->junction) {
            g_array_append_vals(detours, &best, best.cost < most);
            best.cost = most;
        }
    }
}

Trellis *trellis_new(const Maze *maze, GArray *island, double most) {
    if (island->len > MOST_NODES) {
        return NULL;
    }
    order_nodes(maze, island);
    g_autoptr(Trellis) trellis = g_new(Trellis, 1);
    *trellis = (Trellis){g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                         g_array_new(FALSE, FALSE, sizeof(TrellisState)),
                         g_array_new(FALSE, FALSE, sizeof(TrellisStep)),
                         g_new0(int, island->len + 1),
                         g_array_new(FALSE, FALSE, sizeof(TrellisDetour)),
                         0,
                         g_ptr_array_new_with_free_func(g_free)};
    g_array_append_vals(trellis->states, &(TrellisState){0, 0, INFINITY, -1, -1}, 1);
    g_autofree uint64_t *edge_bits = g_new0(uint64_t, maze->edges->len);
    g_autofree int *table = g_new0(int, TABLE_SIZE);
    uint64_t taken = 0;
    for (int place = 0, first = 0; place < (int)island->len; place++) {
        const MazeNode *node = maze_node(maze, g_array_index(island, int, place));
        FrontierChange change;
        if (!change_frontier(node, edge_bits, &taken, &change)) {
            return NULL;
        }
        const int layer = (int)trellis->states->len;
        g_ptr_array_add(trellis->junctions, junctions_at(maze, node));
        advance(trellis, first, trellis->junctions->pdata[place], &change, table);
        trellis->first_steps[place + 1] = (int)trellis->steps->len;
        first = layer;
    }
    look_back(trellis);
    for (int place = 0; place < (int)island->len; place++) {
        add_detours(trellis, place, most, trellis->detours);
    }
    g_array_sort(trellis->detours, cheaper_first);
    return g_steal_pointer(&trellis);
}

void trellis_free(Trellis *trellis) {
    g_ptr_array_unref(trellis->junctions);
    g_array_unref(trellis->states);
    g_array_unref(trellis->steps);
    g_free(trellis->first_steps);
    g_array_unref(trellis->detours);
    g_ptr_array_unref(trellis->joinings);
    g_free(trellis);
}

static Joining *follow(const Trellis *trellis, TrellisDetour detour) {
    const int count = (int)trellis->junctions->len;
    Joining *joining = g_malloc(sizeof(Joining) + (gsize)count * sizeof(const Junction *));
    joining->cost = detour.cost;
    for (int place = detour.place, step = detour.step; place >= 0; place--) {
        joining->junctions[place] = step_at(trellis, step)->junction;
        step = state_at(trellis, step_at(trellis, step)->from)->came_by;
    }
    for (int place = detour.place + 1, step = detour.step; place < count; place++) {
        step = state_at(trellis, step_at(trellis, step)->to)->goes_by;
        joining->junctions[place] = step_at(trellis, step)->junction;
    }
    return joining;
}

const Joining *trellis_next(Trellis *trellis) {
    GPtrArray *given = trellis->joinings;
    const Joining *last = given->len > 0 ? given->pdata[given->len - 1] : NULL;
    while (trellis->next_detour < trellis->detours->len && given->len < MOST_JOININGS) {
        const TrellisDetour detour =
            g_array_index(trellis->detours, TrellisDetour, trellis->next_detour++);
        /* One joining is the best for each junction in which it differs. */
        if (!last || detour.cost > last->cost + 1e-9 ||
            last->junctions[detour.place] != step_at(trellis, detour.step)->junction) {
            g_ptr_array_add(given, follow(trellis, detour));
            return given->pdata[given->len - 1];
        }
    }
    return NULL;
}
