#include "games/sprouts/solver/choices.h"

#include "games/sprouts/solver/canon.h"
#include "games/sprouts/solver/lines.h"

#include <string.h>

/* Space for writing one game's lands. */
typedef struct {
    Draft draft;
    Corner corners[3 * MAX_MARKS]; /* by item of the draft */
    Position position;
    Canon canon;
    Position land; /* the latest */
} LandReader;

static void begin_lands(LandReader *reader, const Game *game) {
    draft_game(&reader->draft, game, reader->corners);
    position_simplify(&reader->position, &reader->draft);
    canon_begin(&reader->canon, &reader->position, CANON_THOROUGH);
}

static bool next_land(LandReader *reader) {
    if (!canon_next_land(&reader->canon)) {
        return false;
    }
    land_unpack(&reader->land, reader->canon.key.bytes, reader->canon.key.size);
    return true;
}

/* Where a mark of the latest land is on the map. */
static Corner mark_corner(const LandReader *reader, int mark) {
    return reader->corners[reader->position.marks[reader->canon.order[mark]].item];
}

static int compare_texts(gconstpointer first, gconstpointer second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static char *read_key(LandReader *reader, const Game *game) {
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (begin_lands(reader, game); next_land(reader);) {
        g_ptr_array_add(texts, land_text(&reader->land));
    }
    g_ptr_array_sort(texts, compare_texts);
    g_ptr_array_add(texts, NULL);
    return g_strjoinv("+", (char **)texts->pdata);
}

char *solver_position_key(const Game *game) {
    g_autofree LandReader *reader = g_new(LandReader, 1);
    return read_key(reader, game);
}

typedef struct {
    LandReader before, after;
    Game *game;
    Meter *meter;
    int tries_left;
    GHashTable *reached; /* digests of keys, which for a large game are long */
    GArray *moves;
} Chooser;

/* The land may be a mirror image of the map, which swaps the line's sides. That does no harm, as
 * each enclosure is visited along with its opposite. */
static SproutsMove real_move(const LandReader *reader, const MarkLine *line) {
    const Position *land = &reader->land;
    const Mark *from = &land->marks[line->from];
    SproutsMove move = {.from = mark_corner(reader, line->from),
                        .to = mark_corner(reader, line->to)};
    if (move.from.vertex > move.to.vertex) {
        move = (SproutsMove){.from = move.to, .to = move.from};
    }
    MarkSpan boundaries = land->regions[from->region];
    for (int boundary = boundaries.first; boundary < boundaries.end; boundary++) {
        if (line->enclosed[boundary]) {
            vertex_set_add(&move.left,
                           mark_corner(reader, land->boundaries[boundary].first).vertex);
        }
    }
    return move;
}

static bool try_line(const Position *land G_GNUC_UNUSED, const MarkLine *line, void *context) {
    Chooser *chooser = context;
    if (chooser->tries_left-- == 0) {
        return false;
    }
    SproutsMove move = real_move(&chooser->before, line);
    if (!sprouts_play(chooser->game, &move, NULL)) {
        return false;
    }
    g_autofree char *key = read_key(&chooser->after, chooser->game);
    game_undo(chooser->game);
    if (g_hash_table_add(chooser->reached,
                         g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1))) {
        g_array_append_val(chooser->moves, move);
    }
    return meter_spend(chooser->meter, CANON_THOROUGH * chooser->after.draft.length);
}

static int move_rank(const SproutsMove *move) {
    int ends = move->from.vertex * PLANAR_MAX_VERTICES + move->to.vertex;
    return ends * MAX_START_SPOTS + vertex_set_count(&move->left);
}

int choices_compare(gconstpointer first, gconstpointer second) {
    return move_rank(first) - move_rank(second);
}

GArray *choices_list(const Game *game, int most, Meter *meter) {
    g_autoptr(Game) trial = game_copy(game);
    g_autoptr(GHashTable) reached = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(SproutsMove));
    g_autofree Chooser *chooser = g_new(Chooser, 1);
    chooser->game = trial;
    chooser->meter = meter;
    chooser->tries_left = most;
    chooser->reached = reached;
    chooser->moves = moves;
    for (begin_lands(&chooser->before, game); next_land(&chooser->before);) {
        if (!lines_visit(&chooser->before.land, try_line, chooser)) {
            return NULL;
        }
    }
    g_array_sort(moves, choices_compare);
    return g_steal_pointer(&moves);
}

GArray *solver_distinct_moves(const Game *game, int most) {
    Meter meter = {0};
    meter_start(&meter, &(SolverBudget){0});
    return choices_list(game, most, &meter);
}
