/* How much room there is beside the lead. */
#include "print/glass/came.h"

#define SQUARE_UNITS 0.8
enum { SQUARES_ACROSS = 128 };

typedef struct {
    Vec at;
    double along;
    const Came *came;
    int next; /* in the same square, or -1 */
} LeadMark;

struct Gaps {
    GArray *marks;
    int first_mark[SQUARES_ACROSS][SQUARES_ACROSS];
};

static int square_of(double place) {
    return CLAMP((int)floor(place / SQUARE_UNITS) + SQUARES_ACROSS / 2, 0, SQUARES_ACROSS - 1);
}

Gaps *gaps_new(const GArray *cames) {
    Gaps *gaps = g_new(Gaps, 1);
    gaps->marks = g_array_new(FALSE, FALSE, sizeof(LeadMark));
    memset(gaps->first_mark, -1, sizeof gaps->first_mark);
    for (guint i = 0; i < cames->len; i++) {
        const Came *came = &g_array_index(cames, Came, i);
        for (guint k = 0; k < came->points->len; k++) {
            const CamePoint *point = &came_points(came->points)[k];
            int *first = &gaps->first_mark[square_of(point->at.y)][square_of(point->at.x)];
            LeadMark mark = {point->at, point->along, came, *first};
            *first = (int)gaps->marks->len;
            g_array_append_val(gaps->marks, mark);
        }
    }
    return gaps;
}

void gaps_free(Gaps *gaps) {
    g_array_unref(gaps->marks);
    g_free(gaps);
}

static double distance_to_end(const LeadMark *mark, int end) {
    const GArray *points = mark->came->points;
    return end == 0 ? mark->along : came_points(points)[points->len - 1].along - mark->along;
}

/* The shortest way along the lead that passes at most one joint. */
static double walk_between(const LeadMark *a, const LeadMark *b) {
    double walk = a->came == b->came ? fabs(a->along - b->along) : INFINITY;
    for (int i = 0; i < 2; i++) {
        for (int k = 0; k < 2; k++) {
            if (a->came->ends[i] == b->came->ends[k]) {
                walk = fmin(walk, distance_to_end(a, i) + distance_to_end(b, k));
            }
        }
    }
    return walk;
}

/* Cames that fan out from one joint are judged by their gap a little way out from it. */
static double gap_between(const LeadMark *a, const LeadMark *b, double distance) {
    const double fan_walk = 15, open_angle = 0.6;
    double walk = walk_between(a, b);
    if (distance >= open_angle * walk) {
        return INFINITY;
    }
    double spread = a->came == b->came ? 0 : distance / walk;
    return walk < fan_walk ? distance + spread * (fan_walk - walk) : distance;
}

typedef struct {
    LeadMark from; /* with no came, the question is about a vertex */
    Vec towards;   /* marks behind this are passed over */
    VertexId vertex;
    double least;
} GapSearch;

static void search_square(const Gaps *gaps, GapSearch *search, int row, int column) {
    if (row < 0 || row >= SQUARES_ACROSS || column < 0 || column >= SQUARES_ACROSS) {
        return;
    }
    for (int i = gaps->first_mark[row][column]; i >= 0;) {
        const LeadMark *mark = &g_array_index(gaps->marks, LeadMark, i);
        Vec apart = vec_minus(mark->at, search->from.at);
        i = mark->next;
        if (vec_dot(apart, apart) >= search->least * search->least ||
            vec_dot(apart, search->towards) < 0) {
            continue;
        }
        if (search->from.came) {
            search->least =
                fmin(search->least, gap_between(&search->from, mark, vec_length(apart)));
        } else if (mark->came->ends[0] != search->vertex && mark->came->ends[1] != search->vertex) {
            search->least = vec_length(apart);
        }
    }
}

static double search_outwards(const Gaps *gaps, GapSearch search) {
    int row = square_of(search.from.at.y), column = square_of(search.from.at.x);
    for (int ring = 0; (ring - 1) * SQUARE_UNITS < search.least; ring++) {
        for (int down = -ring; down <= ring; down++) {
            int stride = abs(down) == ring ? 1 : 2 * ring;
            for (int across = -ring; across <= ring; across += stride) {
                search_square(gaps, &search, row + down, column + across);
            }
        }
    }
    return search.least;
}

double gap_beside(const Gaps *gaps, const Came *came, int point, int side, double most) {
    const CamePoint *from = &came_points(came->points)[point];
    LeadMark mark = {from->at, from->along, came, -1};
    Vec towards = vec_scale(vec_left(from->heading), side);
    return search_outwards(gaps, (GapSearch){mark, towards, NO_VERTEX, most});
}

double gap_around(const Gaps *gaps, Vec at, VertexId vertex, double most) {
    return search_outwards(gaps, (GapSearch){{.at = at}, {0, 0}, vertex, most});
}
