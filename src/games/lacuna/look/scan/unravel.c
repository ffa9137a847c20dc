/* It starts from the cheapest joins. A step forces one join, or drops one, or changes its mind
 * about one dot, and lets the ends that this frees take the best that is left. */
#include "games/lacuna/look/scan/unravel.h"

#define CLOSE_CALL 2.5

/* The most that one step can gain by the rules, and the most traces to follow in all. */
#define MOST_GAIN 45.0
enum { MOST_WORK = 12000000 };

typedef struct {
    int end, was;
} EndChange;

typedef struct {
    Weave *weave;
    const JoinTable *table;
    GArray *changes; /* of EndChange, in the step being tried */
    int flipped_dot;
    double rise;  /* in the cost of joins, loose ends and dots, by that step */
    double fault; /* weave_judge's, before it */
    uint64_t digest;
    long work;
    bool has_improved;
    GArray *close_calls;
} Unravelling;

static double end_cost(const JoinTable *table, int end, int index) {
    if (index == NO_JOIN) {
        return table->ends[end].loose_cost;
    }
    return join_at(table, index)->from == end ? join_at(table, index)->cost : 0;
}

static void set_end(Unravelling *search, int end, int index) {
    int *chosen = &search->weave->chosen[end];
    search->rise += end_cost(search->table, end, index) - end_cost(search->table, end, *chosen);
    g_array_append_vals(search->changes, &(EndChange){end, *chosen}, 1);
    *chosen = index;
}

static void set_ends(Unravelling *search, const Join *join, int index) {
    set_end(search, join->from, index);
    if (join->kind == JOIN_END) {
        set_end(search, join->to, index);
    }
}

static void loosen(Unravelling *search, int end) {
    if (search->weave->chosen[end] != NO_JOIN) {
        set_ends(search, join_at(search->table, search->weave->chosen[end]), NO_JOIN);
    }
}

static bool suits_nodes(const Weave *weave, const Join *join) {
    return (join->kind != JOIN_DOT || weave->is_node[join->to]) &&
           (join->over == NO_DOT || !weave->is_node[join->over]);
}

/* `slack` is how much dearer than loose ends it may be. */
static bool take_if_free(Unravelling *search, int index, double slack) {
    const Join *join = join_at(search->table, index);
    const int *chosen = search->weave->chosen;
    const TraceEnd *ends = search->table->ends;
    const bool is_pair = join->kind == JOIN_END;
    if (chosen[join->from] != NO_JOIN || (is_pair && chosen[join->to] != NO_JOIN) ||
        !suits_nodes(search->weave, join) ||
        join->cost >
            slack + ends[join->from].loose_cost + (is_pair ? ends[join->to].loose_cost : 0)) {
        return false;
    }
    set_ends(search, join, index);
    return true;
}

static void rejoin_end(Unravelling *search, int end, int except, double slack) {
    const GArray *joins = search->table->ends[end].joins;
    for (guint i = 0; i < joins->len && search->weave->chosen[end] == NO_JOIN; i++) {
        if (g_array_index(joins, int, i) != except) {
            take_if_free(search, g_array_index(joins, int, i), slack);
        }
    }
}

static void rejoin_freed(Unravelling *search) {
    for (guint i = 0, count = search->changes->len; i < count; i++) {
        const EndChange change = g_array_index(search->changes, EndChange, i);
        rejoin_end(search, change.end, change.was, 2);
    }
}

static void forget_step(Unravelling *search) {
    g_array_set_size(search->changes, 0);
    search->flipped_dot = NO_DOT;
    search->rise = 0;
}

/* Keeps the step if it is for the better, and otherwise takes it back. */
static void settle(Unravelling *search, Vec place) {
    Weave *weave = search->weave;
    if (search->rise < fmin(search->fault, MOST_GAIN) + CLOSE_CALL && search->work < MOST_WORK) {
        const double fault = weave_judge(weave), loss = search->rise + fault - search->fault;
        search->work += search->table->trace_count + 100;
        if (loss < -1e-6) {
            search->fault = fault;
            search->digest = weave->digest;
            search->has_improved = true;
            forget_step(search);
        } else if (loss < CLOSE_CALL && weave->digest != search->digest) {
            g_array_append_val(search->close_calls, place);
        }
    }
    for (guint i = search->changes->len; i-- > 0;) {
        const EndChange change = g_array_index(search->changes, EndChange, i);
        weave->chosen[change.end] = change.was;
    }
    if (search->flipped_dot != NO_DOT) {
        weave->is_node[search->flipped_dot] ^= true;
    }
    forget_step(search);
}

static void force(Unravelling *search, int index) {
    const Join *join = join_at(search->table, index);
    loosen(search, join->from);
    if (join->kind == JOIN_END) {
        loosen(search, join->to);
    }
    set_ends(search, join, index);
}

/* A scrap of ink is worth joining only at both its ends. */
static void try_join(Unravelling *search, int index) {
    const Join *join = join_at(search->table, index);
    const Vec place = search->table->ends[join->from].at;
    if (search->weave->chosen[join->from] == index) {
        loosen(search, join->from);
        settle(search, place);
    } else if (suits_nodes(search->weave, join)) {
        force(search, index);
        rejoin_end(search, join->from ^ 1, NO_JOIN, 8);
        if (join->kind == JOIN_END) {
            rejoin_end(search, join->to ^ 1, NO_JOIN, 8);
        }
        rejoin_freed(search);
        settle(search, place);
    }
}

static void try_dot(Unravelling *search, int dot) {
    Weave *weave = search->weave;
    const SeenDot *seen = face_marks_dot(search->table->marks, dot);
    if (weave->is_struck[dot]) {
        return;
    }
    search->flipped_dot = dot;
    weave->is_node[dot] ^= true;
    search->rise = weave->is_node[dot] ? -seen->evidence : seen->evidence;
    for (int end = 0; end < 2 * search->table->trace_count; end++) {
        if (weave->chosen[end] != NO_JOIN &&
            !suits_nodes(weave, join_at(search->table, weave->chosen[end]))) {
            loosen(search, end);
        }
    }
    for (int i = 0; weave->is_node[dot] && i < (int)search->table->joins->len; i++) {
        if (join_at(search->table, i)->kind == JOIN_DOT && join_at(search->table, i)->to == dot) {
            take_if_free(search, i, 0);
        }
    }
    rejoin_freed(search);
    settle(search, seen->centre);
}

GArray *weave_unravel(Weave *weave) {
    const JoinTable *table = weave->table;
    const int dots = (int)table->marks->dots->len, joins = (int)table->joins->len;
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(EndChange));
    Unravelling search = {weave, table, changes, .has_improved = true,
                          .close_calls = g_array_new(FALSE, FALSE, sizeof(Vec))};
    for (int dot = 0; dot < dots; dot++) {
        weave->is_node[dot] =
            face_marks_dot(table->marks, dot)->evidence > 0 && !weave->is_struck[dot];
    }
    for (int i = 0; i < joins; i++) {
        take_if_free(&search, i, 0);
    }
    forget_step(&search);
    search.fault = weave_judge(weave);
    search.digest = weave->digest;
    while (search.has_improved && search.work < MOST_WORK) {
        search.has_improved = false;
        g_array_set_size(search.close_calls, 0);
        for (int i = 0; i < joins; i++) {
            try_join(&search, i);
        }
        /* Giving up a node would hide any fault of its joins, so that comes last. */
        for (int dot = 0; dot < 2 * dots && !(dot >= dots && search.has_improved); dot++) {
            const SeenDot *seen = face_marks_dot(table->marks, dot % dots);
            if ((weave->is_node[dot % dots] && seen->evidence > 5) == (dot >= dots)) {
                try_dot(&search, dot % dots);
            }
        }
    }
    weave_judge(weave);
    return search.close_calls;
}
