#include "games/lacuna/look/scan/weave.h"

#define FLAW_COST 12.0
#define STRICT_FLAW_COST 36.0
#define UNSPENT_COST 3.0 /* of a two-strand token, which fits in any position */
#define STRAY_COST_PER_MM 0.5
#define STRAY_COST_MOST 14.0

Weave *weave_new(const JoinTable *table, const TokenBag *bag) {
    const size_t traces = (size_t)table->trace_count;
    Weave *weave = g_new(Weave, 1);
    *weave = (Weave){.table = table,
                     .bag = bag,
                     .flaw_cost = FLAW_COST,
                     .chosen = g_new(int, 2 * traces),
                     .is_node = g_new0(bool, table->marks->dots->len),
                     .is_struck = g_new0(bool, table->marks->dots->len),
                     .strands = g_array_new(FALSE, FALSE, sizeof(SeenStrand)),
                     .flaws = g_array_new(FALSE, FALSE, sizeof(WeaveFlaw)),
                     .is_used = g_malloc0(traces + 1),
                     .is_seen = g_malloc0(traces + 1)};
    for (size_t end = 0; end < 2 * traces; end++) {
        weave->chosen[end] = NO_JOIN;
    }
    return weave;
}

Weave *weave_stricter(const Weave *flawed) {
    Weave *weave = weave_new(flawed->table, flawed->bag);
    weave->flaw_cost = STRICT_FLAW_COST;
    for (guint i = 0; i < flawed->flaws->len; i++) {
        const WeaveFlaw *flaw = &g_array_index(flawed->flaws, WeaveFlaw, i);
        weave->is_struck[flaw->dot] |= flaw->kind == FLAW_TOO_FEW_STRANDS;
    }
    return weave;
}

void weave_free(Weave *weave) {
    g_free(weave->is_struck);
    g_free(weave->chosen);
    g_free(weave->is_node);
    g_array_unref(weave->strands);
    g_array_unref(weave->flaws);
    g_free(weave->is_used);
    g_free(weave->is_seen);
    g_free(weave);
}

static const Join *join_from(const Weave *weave, int end) {
    return weave->chosen[end] == NO_JOIN ? NULL : join_at(weave->table, weave->chosen[end]);
}

static int far_end(const Join *join, int end) {
    return join->from == end ? join->to : join->from;
}

const Join *weave_follow(const Weave *weave, int end, GArray *entered) {
    for (int steps = 0; steps < weave->table->trace_count; steps++) {
        const Join *join = join_from(weave, end);
        if (!join || join->kind == JOIN_DOT || join->kind == JOIN_ANCHOR) {
            return join;
        }
        if (entered && join->via != NO_END) {
            g_array_append_vals(entered, &(int){join->via ^ (join->from != end)}, 1);
        }
        end = far_end(join, end) ^ 1;
        if (entered) {
            g_array_append_vals(entered, &(int){end ^ 1}, 1);
        }
    }
    return NULL;
}

/* Goes along traces that are joined end to end, marking them and adding up their ink. Returns the
 * last end. */
static int run_along(const Weave *weave, int end, uint8_t *marked, double *ink_mm) {
    while (true) {
        marked[end / 2] = true;
        *ink_mm += weave->table->ink_mm[end / 2];
        const Join *join = join_from(weave, end);
        if (!join || join->kind != JOIN_END || marked[far_end(join, end) / 2]) {
            return end;
        }
        end = far_end(join, end) ^ 1;
    }
}

static void add_strand(Weave *weave, SeenStrand strand) {
    int place = (int)weave->strands->len;
    while (place > 0 && (weave_strand(weave, place - 1)->dot - strand.dot) * MAX_ANCHORS +
                                weave_strand(weave, place - 1)->anchor >
                            strand.anchor) {
        place--;
    }
    g_array_insert_val(weave->strands, (guint)place, strand);
    const uint64_t key =
        (uint64_t)(strand.dot * MAX_ANCHORS + strand.anchor + 1) * 0x9e3779b97f4a7c15U;
    weave->digest += key * (key >> 29);
}

static double find_strands(Weave *weave) {
    double cost = 0;
    for (int trace = 0; trace < weave->table->trace_count; trace++) {
        if (weave->is_seen[trace]) {
            continue;
        }
        double ink_mm = -weave->table->ink_mm[trace];
        const int ends[2] = {run_along(weave, 2 * trace, weave->is_seen, &ink_mm),
                             run_along(weave, 2 * trace + 1, weave->is_seen, &ink_mm)};
        const Join *one = weave_follow(weave, ends[0], NULL);
        const Join *other = one ? weave_follow(weave, ends[1], NULL) : NULL;
        if (other && one->kind != other->kind) {
            const int side = one->kind != JOIN_DOT;
            add_strand(weave, (SeenStrand){(side ? other : one)->to, (side ? one : other)->to,
                                           ends[side]});
            run_along(weave, ends[side] ^ 1, weave->is_used, &ink_mm);
        } else {
            cost += fmin(STRAY_COST_PER_MM * ink_mm, STRAY_COST_MOST + 0.02 * ink_mm);
        }
    }
    return cost;
}

/* A node's strands, as a run of the list. */
typedef struct {
    const SeenStrand *strands;
    int count;
} Fan;

/* Unless they cross, all of one node's anchors lie between two neighbouring anchors of the other.
 */
static bool fans_cross(Fan one, Fan other) {
    if (one.strands[one.count - 1].anchor <= other.strands[0].anchor) {
        return false;
    }
    for (int gap = 0; gap < one.count; gap++) {
        const int from = one.strands[gap].anchor, to = one.strands[(gap + 1) % one.count].anchor;
        int within = 0;
        while (within < other.count &&
               (gap + 1 < one.count
                    ? other.strands[within].anchor >= from && other.strands[within].anchor <= to
                    : other.strands[within].anchor >= from || other.strands[within].anchor <= to)) {
            within++;
        }
        if (within == other.count) {
            return false;
        }
    }
    return true;
}

static void add_flaw(Weave *weave, FlawKind kind, int dot, int strands) {
    g_array_append_vals(weave->flaws, &(WeaveFlaw){kind, dot, strands}, 1);
}

static void check_fan(Weave *weave, int dot, const Fan *fans, int index) {
    const Fan fan = fans[index];
    for (int missing = fan.count; missing < MIN_TOKEN_VALUE; missing++) {
        add_flaw(weave, FLAW_TOO_FEW_STRANDS, dot, fan.count);
    }
    for (int i = 1; i < fan.count; i++) {
        if (fan.strands[i].anchor == fan.strands[i - 1].anchor) {
            add_flaw(weave, FLAW_SAME_ANCHOR, dot, fan.count);
        }
    }
    for (int other = 0; other < index && fan.count > 1; other++) {
        if (fans[other].count > 1 && fans_cross(fans[other], fan)) {
            add_flaw(weave, FLAW_CROSSING, dot, fan.count);
            return;
        }
    }
}

static double check_rules(Weave *weave) {
    const int dots = (int)weave->table->marks->dots->len;
    g_autofree Fan *fans = g_new0(Fan, (size_t)dots + 1);
    TokenBag left = *weave->bag;
    for (int dot = 0, next = 0, nodes = 0; dot < dots; dot++) {
        if (!weave->is_node[dot]) {
            continue;
        }
        Fan *fan = &fans[nodes];
        for (; next < (int)weave->strands->len && weave_strand(weave, next)->dot == dot; next++) {
            fan->strands = fan->count++ ? fan->strands : weave_strand(weave, next);
        }
        check_fan(weave, dot, fans, nodes++);
        if (!left.any && fan->count >= MIN_TOKEN_VALUE &&
            left.count[MIN(fan->count, MAX_ANCHORS)]-- <= 0) {
            add_flaw(weave, FLAW_NO_TOKEN, dot, fan->count);
        }
    }
    return weave->flaw_cost * weave->flaws->len +
           UNSPENT_COST * MAX(0, left.count[MIN_TOKEN_VALUE]);
}

double weave_judge(Weave *weave) {
    g_array_set_size(weave->strands, 0);
    g_array_set_size(weave->flaws, 0);
    memset(weave->is_used, 0, (size_t)weave->table->trace_count);
    memset(weave->is_seen, 0, (size_t)weave->table->trace_count);
    weave->digest = 0;
    const double stray = find_strands(weave);
    return stray + check_rules(weave);
}
