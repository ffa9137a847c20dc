#include "games/lacuna/solver/search.h"

enum { MARKS_PER_POSITION = 4, BYTES_PER_CUT = 16, BYTES_PER_LISTED_MOVE = 256 };

/* The lists of moves may have a third as much memory as the shapes. */
enum { SHAPE_BYTES_PER_LIST_BYTE = 3 };

/* How many moves an estimate follows for each token, and from how many cuts of a region. */
enum { LIKELY_MOVES = 4, LIKELY_CUTS = 200 };

static const double ROUNDING = 1e-13;

struct SearchLevel {
    Prospect prospect;
    GArray *moves[MAX_KINDS]; /* of Foray */
    guint longest[MAX_KINDS];
};

void draw_search_clear(DrawSearch *search) {
    for (int level = 0; level <= MAX_TOKENS && search->levels[level]; level++) {
        for (int kind = 0; kind < MAX_KINDS; kind++) {
            g_array_unref(search->levels[level]->moves[kind]);
        }
        g_clear_pointer(&search->levels[level], g_free);
    }
    g_clear_pointer(&search->shapes, shapes_free);
    memo_clear(&search->memo);
}

static SearchLevel *next_level(DrawSearch *search) {
    SearchLevel **level = &search->levels[search->level];
    if (!*level) {
        *level = g_new0(SearchLevel, 1);
        for (int kind = 0; kind < MAX_KINDS; kind++) {
            (*level)->moves[kind] = g_array_new(FALSE, FALSE, sizeof(Foray));
        }
    }
    return *level;
}

static bool can_list_all(const DrawSearch *search, const Prospect *prospect, int kind) {
    const int value = search->shapes->kinds.values[kind];
    int widest = 0;
    for (int i = 0; i < prospect->heap_count; i++) {
        widest = MAX(widest, prospect->heaps[i].shape->count);
    }
    return cuts_count(value, widest) * (BYTES_PER_LISTED_MOVE + BYTES_PER_CUT * value) <=
           (double)search->shapes->most_bytes;
}

void draw_search_moves(DrawSearch *search, const Prospect *prospect, int kind, int depth,
                       Breadth breadth, GArray *moves) {
    if (depth == TO_THE_END && !can_list_all(search, prospect, kind)) {
        search->too_wide = true;
        g_array_set_size(moves, 0);
        return;
    }
    prospect_moves(search->shapes, prospect, kind,
                   depth == TO_THE_END ? (Breadth){G_MAXDOUBLE, G_MAXINT} : breadth, moves);
}

/* Returns the best value among the moves that need no search, and keeps only the others, with the
 * most promising at the front. */
static double sift(GArray *moves, int depth) {
    Foray *all = &g_array_index(moves, Foray, 0);
    double best = 0;
    guint kept = 0;
    for (guint i = 0; i < moves->len; i++) {
        const Foray move = all[i];
        if (move.glance.is_settled || depth == 1) {
            best = MAX(best, move.glance.value);
        } else if (kept > 0 && move.glance.value > all[0].glance.value) {
            all[kept++] = all[0];
            all[0] = move;
        } else {
            all[kept++] = move;
        }
    }
    g_array_set_size(moves, kept);
    return best;
}

/* A token with no twin is always drawn beside another kind, so below the worst of those its own
 * value makes no difference. */
static double floor_for(const Pouch *pouch, const double *best, int kind) {
    double worst_other = 1;
    for (int other = 0; other < pouch->kinds; other++) {
        if (other != kind && pouch->count[other] > 0) {
            worst_other = MIN(worst_other, best[other]);
        }
    }
    return pouch->count[kind] == 1 ? MAX(best[kind], worst_other) : best[kind];
}

/* One position being searched. `best` is, for each kind, a value that the mover is sure of. */
typedef struct {
    const Prospect *prospect;
    int depth;
    double enough;
    double best[MAX_KINDS];
} Weighing;

static bool has_enough(const Weighing *weighing) {
    return pouch_mean(&weighing->prospect->outlook.pouch, weighing->best) >=
           weighing->enough - ROUNDING;
}

/* False when the search of this position can stop. */
static bool try_moves(DrawSearch *search, Weighing *weighing, const GArray *moves, guint most) {
    for (guint i = 0; i < MIN(most, moves->len); i++) {
        const Foray *move = &g_array_index(moves, Foray, i);
        const double floor =
            floor_for(&weighing->prospect->outlook.pouch, weighing->best, move->kind);
        if (floor >= 1 - ROUNDING) {
            break;
        }
        const double value =
            draw_search_move(search, weighing->prospect, move, weighing->depth, floor);
        if (draw_search_failed(search)) {
            return false;
        }
        if (value > floor + 2 * ROUNDING) {
            weighing->best[move->kind] = value;
            if (has_enough(weighing)) {
                return false;
            }
        }
    }
    return true;
}

/* False when memory has run out, which must stop the search on its way down: that can be hundreds
 * of turns long. */
static bool list_moves(DrawSearch *search, const Weighing *weighing, SearchLevel *level, int kind) {
    GArray *moves = level->moves[kind];
    draw_search_moves(search, weighing->prospect, kind, weighing->depth, (Breadth){LIKELY_CUTS, 1},
                      moves);
    if (weighing->depth == TO_THE_END && moves->len > level->longest[kind]) {
        search->list_bytes += (moves->len - level->longest[kind]) * sizeof(Foray);
        level->longest[kind] = moves->len;
        search->too_wide |=
            search->list_bytes > search->shapes->most_bytes / SHAPE_BYTES_PER_LIST_BYTE;
    }
    return !draw_search_lacks_memory(search);
}

/* One likely move for each token is often enough to show that the opponent will avoid this
 * position, so those come before all the rest (Ballard's Star2). False when it stopped short. */
static bool weigh(DrawSearch *search, Weighing *weighing, SearchLevel *level) {
    GArray *const *moves = level->moves;
    const Pouch *pouch = &weighing->prospect->outlook.pouch;
    for (int kind = pouch->kinds - 1; kind >= 0; kind--) {
        if (pouch->count[kind] > 0) {
            if (!list_moves(search, weighing, level, kind)) {
                return false;
            }
            weighing->best[kind] = sift(moves[kind], weighing->depth);
            if (has_enough(weighing) || !try_moves(search, weighing, moves[kind], 1)) {
                return false;
            }
        }
    }
    for (int kind = pouch->kinds - 1; kind >= 0; kind--) {
        if (pouch->count[kind] > 0 && moves[kind]->len > 1 && weighing->best[kind] < 1) {
            g_array_remove_index_fast(moves[kind], 0);
            forays_sort(moves[kind]);
            meter_spend(&search->meter, (int)moves[kind]->len);
            if (!try_moves(search, weighing, moves[kind],
                           weighing->depth == TO_THE_END ? G_MAXUINT : LIKELY_MOVES - 1)) {
                return false;
            }
        }
    }
    return true;
}

/* The value, or any floor for it that is `enough`. */
static double value_of(DrawSearch *search, const Prospect *prospect, int depth, double enough) {
    meter_spend(&search->meter, MARKS_PER_POSITION);
    const MemoEntry *known = memo_find(&search->memo, prospect->print);
    if (known && known->depth >= depth &&
        (!known->is_only_floor || known->value >= enough - ROUNDING)) {
        return known->value;
    }
    Weighing weighing = {.prospect = prospect, .depth = depth, .enough = enough};
    SearchLevel *level = next_level(search);
    search->level++;
    const bool is_whole = weigh(search, &weighing, level);
    search->level--;
    const double value = pouch_mean(&prospect->outlook.pouch, weighing.best);
    if (!draw_search_failed(search)) {
        memo_store(&search->memo,
                   (MemoEntry){.key = prospect->print.key,
                               .check = prospect->print.check,
                               .value = value,
                               .depth = (uint16_t)depth,
                               .turns = (uint8_t)MIN(prospect->outlook.pouch.total, G_MAXUINT8),
                               .is_only_floor = !is_whole && value < 1});
    }
    return value;
}

double draw_search_position(DrawSearch *search, const Prospect *prospect, int depth) {
    const Glance glance = glance_at(&search->shapes->kinds, &prospect->outlook);
    return glance.is_settled || depth == 0 ? glance.value : value_of(search, prospect, depth, 1);
}

double draw_search_move(DrawSearch *search, const Prospect *prospect, const Foray *move, int depth,
                        double floor) {
    if (move->glance.is_settled || depth == 1) {
        return move->glance.value;
    }
    if (1 - move->glance.floor <= floor) {
        return floor;
    }
    Prospect *after = &next_level(search)->prospect;
    prospect_after(search->shapes, prospect, move, after);
    return 1 - value_of(search, after, depth == TO_THE_END ? depth : depth - 1, MIN(1, 1 - floor));
}
