#include "games/sprouts/look/scan/junctions.h"

#include "games/sprouts/sprouts.h"

/* A finished game has no spot with one line. */
#define LONE_LINE_COST 7.0
#define TOUCH_COST 1.0
#define DEAREST_BEND 9.0

typedef struct {
    const Maze *maze;
    const MazeNode *node;
    GArray *junctions;
} JunctionList;

static const MazeEdge *arm_edge(const JunctionList *list, int arm) {
    return maze_edge(list->maze, list->node->arms[arm] / 2);
}

static Vec arm_way(const JunctionList *list, int arm) {
    return maze_arm_way(list->maze, list->node->arms[arm]);
}

static bool twins_have_partners(const JunctionList *list, unsigned used) {
    for (int arm = 0; arm < list->node->arm_count; arm++) {
        bool has_partner = !(used >> arm & 1) || arm_edge(list, arm)->twin_of == NO_EDGE;
        for (int other = 0; other < arm && !has_partner; other++) {
            has_partner =
                used >> other & 1 && list->node->arms[other] / 2 == arm_edge(list, arm)->twin_of;
        }
        if (!has_partner) {
            return false;
        }
    }
    return true;
}

static Junction junction_using(const JunctionList *list, unsigned used) {
    Junction junction = {.used = used};
    for (int arm = 0; arm < list->node->arm_count; arm++) {
        const MazeEdge *edge = arm_edge(list, arm);
        junction.mates[arm] = used >> arm & 1 ? ARM_ENDS : ARM_UNUSED;
        junction.cost += (used >> arm & 1 ? edge->used_cost : edge->unused_cost) / 2;
    }
    return junction;
}

static bool follows_ink(const JunctionList *list, int arm) {
    const MazeEdge *edge = arm_edge(list, arm);
    return (edge->twin_of == NO_EDGE ? edge : maze_edge(list->maze, edge->twin_of))->is_ink;
}

static void pass_through(const JunctionList *list, Junction *junction, int in, int out) {
    const MazeEdge *edges[] = {arm_edge(list, in), arm_edge(list, out)};
    const bool turns_back = edges[0]->twin_of == list->node->arms[out] / 2 ||
                            edges[1]->twin_of == list->node->arms[in] / 2;
    const double bend =
        edges[0]->aim * edges[1]->aim * maze_bend_cost(arm_way(list, in), arm_way(list, out));
    /* A corner in unbroken ink is a corner, however sharp. */
    junction->cost += turns_back || !(follows_ink(list, in) || follows_ink(list, out)) ? INFINITY
                      : edges[0]->is_ink && edges[1]->is_ink ? fmin(bend, DEAREST_BEND / 2)
                                                             : bend;
    junction->mates[in] = (int8_t)out;
    junction->mates[out] = (int8_t)in;
}

static void offer(const JunctionList *list, Junction junction, double plain_cost) {
    if (junction.cost < plain_cost + DEAREST_BEND + TOUCH_COST) {
        g_array_append_val(list->junctions, junction);
    }
}

/* Two lines that touch here, and so do not cross: each goes on by a neighbouring arm. */
static void offer_touches(const JunctionList *list, Junction plain, int arms[4]) {
    for (int i = 1; i < 4; i++) {
        for (int k = i; k > 0 && vec_turn((Vec){1, 0}, arm_way(list, arms[k])) <
                                     vec_turn((Vec){1, 0}, arm_way(list, arms[k - 1]));
             k--) {
            const int swapped = arms[k];
            arms[k] = arms[k - 1];
            arms[k - 1] = swapped;
        }
    }
    for (int first = 0; first < 2; first++) {
        Junction touch = plain;
        touch.cost += TOUCH_COST;
        pass_through(list, &touch, arms[first], arms[first + 1]);
        pass_through(list, &touch, arms[first + 2], arms[(first + 3) % 4]);
        offer(list, touch, plain.cost);
    }
}

static void offer_all(const JunctionList *list, unsigned used) {
    const MazeNode *node = list->node;
    int arms[4], count = 0, inked = 0;
    for (int arm = 0; arm < node->arm_count; arm++) {
        if (used >> arm & 1) {
            arms[count++] = arm;
            inked += arm_edge(list, arm)->is_ink;
        }
    }
    const Junction plain = junction_using(list, used);
    if (node->dot ? count <= SPOT_LIVES
                  : inked >= 2 && (count == SPOT_LIVES || (count == 2 && node->is_tick))) {
        Junction spot = plain;
        spot.is_spot = true;
        spot.cost += node->spot_cost + (count == 1 ? LONE_LINE_COST : 0);
        offer(list, spot, plain.cost);
    }
    if (!node->dot && count == 2) {
        Junction pass = plain;
        pass_through(list, &pass, arms[0], arms[1]);
        offer(list, pass, plain.cost);
    } else if (!node->dot && count == 4) {
        offer_touches(list, plain, arms);
    }
}

GArray *junctions_at(const Maze *maze, const MazeNode *node) {
    const JunctionList list = {maze, node, g_array_new(FALSE, FALSE, sizeof(Junction))};
    const Junction empty = junction_using(&list, 0);
    g_array_append_val(list.junctions, empty);
    for (unsigned used = 1; used < 1U << node->arm_count; used++) {
        if (__builtin_popcount(used) <= 4 && twins_have_partners(&list, used)) {
            offer_all(&list, used);
        }
    }
    return list.junctions;
}
