#include "games/sprouts/look/scan/pieces.h"

#include "games/sprouts/look/scan/bridges.h"
#include "games/sprouts/look/scan/islands.h"
#include "games/sprouts/look/scan/peel.h"
#include "games/sprouts/look/scan/scribbles.h"
#include "games/sprouts/look/scan/weights.h"

/* What the rules add to the cost of a joining. */
#define ILLEGAL_COST 16.0
#define UNFINISHED_COST 7.0
#define WRONG_STARTS_COST 7.0
#define HUDDLE_COST 7.0
#define HUDDLE_MM 2.5
/* Another game this nearly as likely is a doubt, and so is going this far against the ink. */
#define RIVAL_COST 3.0
#define MENDED_COST 4.5

enum { MOST_DETOURS = 36, MOST_READINGS = 200 };

/* One joining, and what it comes to. */
typedef struct {
    Joining *joining;
    GPtrArray *pieces; /* of Doodle: only those that look like play */
    Doodle *whole;
    double breach; /* what the rules add */
} IslandReading;

typedef struct {
    const Maze *maze;
    const RuleSet *rules;
    const GArray *island;
    int *places;
    UsualLine usual;
    GPtrArray *readings; /* of IslandReading, all different; the first goes by the ink alone */
} IslandSearch;

static void free_reading(void *data) {
    IslandReading *reading = data;
    g_free(reading->joining);
    g_ptr_array_unref(reading->pieces);
    doodle_free(reading->whole);
    g_free(reading);
}

/* Nobody draws two spots so close: they are one spot, read twice. */
static double huddle_cost(const Doodle *piece, double mm) {
    double cost = 0;
    for (int i = 0; i < (int)piece->lines->len; i++) {
        const DoodleLine *line = doodle_line(piece, i);
        const double apart = vec_distance(doodle_spot(piece, line->ends[0])->at,
                                          doodle_spot(piece, line->ends[1])->at);
        cost += apart < HUDDLE_MM * mm && line->points->len < 8 ? HUDDLE_COST : 0;
    }
    return cost;
}

static double breach_of(const IslandSearch *search, const Doodle *piece) {
    Vec where;
    g_autoptr(Record) record = peel_record(piece, search->rules, &where);
    if (!record) {
        return ILLEGAL_COST;
    }
    return huddle_cost(piece, search->maze->page->mm) +
           (game_is_over(record->game) ? 0 : UNFINISHED_COST) +
           (record->starts_unknown && doodle_printed_count(piece) > 0 ? WRONG_STARTS_COST : 0);
}

static double total_cost(const IslandReading *reading) {
    return reading->joining->cost + reading->breach;
}

static const IslandReading *reading_at(const IslandSearch *search, guint index) {
    return search->readings->pdata[index];
}

static const IslandReading *best_reading(const IslandSearch *search, const IslandReading *except) {
    const IslandReading *best = NULL;
    for (guint i = 0; i < search->readings->len; i++) {
        const IslandReading *reading = reading_at(search, i);
        best =
            reading != except && (!best || total_cost(reading) < total_cost(best)) ? reading : best;
    }
    return best;
}

static bool is_worth_trying(const IslandSearch *search, double cost) {
    return search->readings->len == 0 ||
           (search->readings->len < MOST_READINGS &&
            cost < total_cost(best_reading(search, NULL)) + RIVAL_COST);
}

static bool is_same(const IslandSearch *search, const IslandReading *a, const IslandReading *b,
                    Vec *where) {
    return doodle_same(a->whole, b->whole, SAME_PLACE_MM * search->maze->page->mm, where);
}

/* The index of the reading that gives the same game, or the number of readings. */
static guint find_reading(const IslandSearch *search, const IslandReading *reading) {
    for (guint i = 0; i < search->readings->len; i++) {
        const IslandReading *known = reading_at(search, i);
        Vec where;
        if (known->whole->spots->len == reading->whole->spots->len &&
            known->whole->lines->len == reading->whole->lines->len &&
            is_same(search, reading, known, &where)) {
            return i;
        }
    }
    return search->readings->len;
}

/* Takes the joining. The same game by other paths is kept only if those keep the rules better. */
static void try_joining(const IslandSearch *search, Joining *joining) {
    IslandReading *reading = g_new(IslandReading, 1);
    *reading = (IslandReading){joining,
                               doodle_pieces(search->maze, search->island, search->places, joining),
                               doodle_new(), 0};
    for (guint i = reading->pieces->len; i-- > 0;) {
        if (scribbles_is_play(search->maze, reading->pieces->pdata[i])) {
            doodle_add(reading->whole, reading->pieces->pdata[i]);
        } else {
            g_ptr_array_remove_index(reading->pieces, i);
        }
    }
    const guint known = find_reading(search, reading);
    const double beaten =
        known < search->readings->len ? total_cost(reading_at(search, known)) : INFINITY;
    for (guint i = 0; i < reading->pieces->len && total_cost(reading) < beaten; i++) {
        reading->breach += breach_of(search, reading->pieces->pdata[i]);
    }
    /* Reading nothing breaks no rule, and must not win by that. */
    if (search->readings->len > 0 && reading->pieces->len < reading_at(search, 0)->pieces->len &&
        reading->whole->spots->len + 2 < reading_at(search, 0)->whole->spots->len) {
        reading->breach += ILLEGAL_COST;
    }
    if (total_cost(reading) >= beaten) {
        free_reading(reading);
    } else if (known < search->readings->len) {
        free_reading(search->readings->pdata[known]);
        search->readings->pdata[known] = reading;
    } else {
        g_ptr_array_add(search->readings, reading);
    }
}

static gsize joining_size(const IslandSearch *search) {
    return sizeof(Joining) + search->island->len * sizeof(const Junction *);
}

/* Both changes from the best, or NULL if they meet. */
static Joining *combine(const IslandSearch *search, const Joining *best, const Joining *first,
                        const Joining *second) {
    g_autofree Joining *both = g_memdup2(first, joining_size(search));
    both->cost += second->cost;
    for (guint place = 0; place < search->island->len; place++) {
        if (second->junctions[place] != best->junctions[place]) {
            if (first->junctions[place] != best->junctions[place]) {
                return NULL;
            }
            both->junctions[place] = second->junctions[place];
        }
    }
    return g_steal_pointer(&both);
}

static void search_joinings(const IslandSearch *search, Trellis *trellis) {
    g_autoptr(GPtrArray) detours = g_ptr_array_new();
    for (const Joining *joining;
         detours->len <= MOST_DETOURS && (joining = trellis_next(trellis));) {
        const guint known = search->readings->len;
        if (!is_worth_trying(search, joining->cost) ||
            (known > 0 && reading_at(search, 0)->pieces->len == 0 && joining->cost > RIVAL_COST)) {
            break;
        }
        try_joining(search, g_memdup2(joining, joining_size(search)));
        if (search->readings->len > known) {
            g_ptr_array_add(detours, (void *)joining);
        }
    }
    for (guint second = 2; second < detours->len; second++) {
        for (guint first = 1; first < second; first++) {
            const Joining *changes[] = {detours->pdata[first], detours->pdata[second]};
            Joining *both = is_worth_trying(search, changes[0]->cost + changes[1]->cost)
                                ? combine(search, detours->pdata[0], changes[0], changes[1])
                                : NULL;
            if (both) {
                try_joining(search, both);
            }
        }
    }
}

/* With nothing better to point at: a spot that has one line, or else the least sure of them. */
static Vec weakest_spot(const Doodle *doodle) {
    const DoodleSpot *weakest = NULL;
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        const DoodleSpot *spot = doodle_spot(doodle, i);
        if (!weakest || spot->line_count < weakest->line_count ||
            (spot->line_count == weakest->line_count &&
             spot->node->spot_cost > weakest->node->spot_cost)) {
            weakest = spot;
        }
    }
    return weakest ? weakest->at : doodle->low;
}

static void add_piece(const IslandSearch *search, const Doodle *doodle, GArray *pieces) {
    SeenPiece piece = {.doodle = doodle_new(), .qualms = g_array_new(FALSE, FALSE, sizeof(Qualm))};
    doodle_add(piece.doodle, doodle);
    Vec fault = {NAN, NAN};
    g_autoptr(Record) record = peel_record(doodle, search->rules, &fault);
    piece.is_legal = record != NULL;
    piece.is_finished = record && game_is_over(record->game);
    if (!record) {
        const Qualm qualm = isnan(fault.x) ? (Qualm){QUALM_NO_GAME, weakest_spot(doodle)}
                                           : (Qualm){QUALM_CROSSING, fault};
        g_array_append_val(piece.qualms, qualm);
    }
    g_array_append_val(pieces, piece);
}

static void add_pieces(const IslandSearch *search, GArray *pieces) {
    const IslandReading *best = best_reading(search, NULL), *rival = best_reading(search, best);
    const IslandReading *plain = reading_at(search, 0);
    const guint first = pieces->len;
    const double reach = 2 * SAME_PLACE_MM * search->maze->page->mm;
    for (guint i = 0; i < best->pieces->len; i++) {
        add_piece(search, best->pieces->pdata[i], pieces);
    }
    qualms_review(
        &(InkReview){search->maze, search->island, best->joining, best->whole, search->usual},
        pieces, first);
    Vec where;
    if (best != plain && (best->joining->cost > MENDED_COST || plain->breach < ILLEGAL_COST) &&
        best->joining->cost > 1 && !is_same(search, best, plain, &where)) {
        qualms_add(pieces, first, QUALM_MENDED, where, reach);
    }
    if (rival && rival->breach < ILLEGAL_COST + best->breach - RIVAL_COST &&
        total_cost(rival) < total_cost(best) + RIVAL_COST &&
        !is_same(search, best, rival, &where)) {
        qualms_add(pieces, first, QUALM_RIVAL, where, reach);
    }
}

static void clear_piece(void *data) {
    SeenPiece *piece = data;
    doodle_free(piece->doodle);
    g_array_unref(piece->qualms);
}

static void read_island(Maze *maze, GArray *island, const RuleSet *rules, GArray *pieces) {
    UsualLine usual;
    g_autoptr(Trellis) trellis =
        weights_set(maze, island, &usual) ? trellis_new(maze, island, ILLEGAL_COST) : NULL;
    if (!trellis) {
        return;
    }
    g_autofree int *places = g_new(int, maze->nodes->len);
    for (guint place = 0; place < island->len; place++) {
        places[g_array_index(island, int, place)] = (int)place;
    }
    g_autoptr(GPtrArray) readings = g_ptr_array_new_with_free_func(free_reading);
    const IslandSearch search = {maze, rules, island, places, usual, readings};
    search_joinings(&search, trellis);
    add_pieces(&search, pieces);
}

GArray *pieces_find(Maze *maze, const RuleSet *rules) {
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(SeenPiece));
    g_array_set_clear_func(pieces, clear_piece);
    bridges_add(maze);
    g_autoptr(GPtrArray) islands = islands_find(maze);
    for (guint i = 0; i < islands->len; i++) {
        if (island_has_printed_spot(maze, islands->pdata[i])) {
            read_island(maze, islands->pdata[i], rules, pieces);
        }
    }
    const bool is_board = pieces->len > 0;
    for (guint i = 0; i < islands->len; i++) {
        GArray *island = islands->pdata[i];
        if (!island_has_printed_spot(maze, island) &&
            (!is_board || island_may_have_start(maze, island))) {
            read_island(maze, island, rules, pieces);
        }
    }
    return pieces;
}
