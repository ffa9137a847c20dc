#include "games/sprouts/look/lesson/routes.h"

#include "base/words.h"
#include "games/sprouts/look/lesson/easel.h"
#include "games/sprouts/notation.h"
#include "games/sprouts/solver/solver.h"

enum { MOST_LEGAL_MOVES = 400, MOST_PICTURES = 12 };

/* One legal move. Owns what it points to. */
typedef struct {
    Game *after;
    int low, high;  /* the numbers of its ends */
    char *position; /* the key of the one it leads to */
    char *route;    /* the same for two moves that differ only in which dead spots they go round */
    bool wins;
    bool is_starred; /* another move between these ends loses */
} PupilMove;

static void pupil_move_clear(void *item) {
    PupilMove *move = item;
    game_free(move->after);
    g_free(move->position);
    g_free(move->route);
}

static guint64 live_spots_round(const Game *game, const Game *after, DartId side) {
    const VertexSet spots = planar_face_vertices(after->map, planar_face(after->map, side));
    guint64 bits = 0;
    for (VertexId spot = 0; spot < game->map->vertex_count; spot++) {
        bits |= (guint64)(vertex_set_has(&spots, spot) && sprouts_spot_lives(game, spot) > 0)
                << spot;
    }
    return bits;
}

static PupilMove pupil_move(const Game *game, const SproutsMove *move) {
    Game *after = live_game_after(game, move);
    const DartId side = edge_dart(after->moves[game->move_count].first_edge);
    const guint64 left = live_spots_round(game, after, side);
    const guint64 right = live_spots_round(game, after, dart_twin(side));
    return (PupilMove){.after = after,
                       .low = MIN(move->from.vertex, move->to.vertex) + 1,
                       .high = MAX(move->from.vertex, move->to.vertex) + 1,
                       .position = solver_position_key(after),
                       .route =
                           g_strdup_printf("%d %d %d %d %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT,
                                           move->from.vertex, move->from.dart, move->to.vertex,
                                           move->to.dart, MIN(left, right), MAX(left, right))};
}

static bool same_ends(const PupilMove *one, const PupilMove *other) {
    return one->low == other->low && one->high == other->high;
}

static GArray *list_moves(const Game *game, const GArray *legal, const GArray *winning) {
    g_autoptr(GHashTable) won = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < winning->len; i++) {
        g_autoptr(Game) after = live_game_after(game, &g_array_index(winning, SproutsMove, i));
        g_hash_table_add(won, solver_position_key(after));
    }
    GArray *list = g_array_new(FALSE, FALSE, sizeof(PupilMove));
    g_array_set_clear_func(list, pupil_move_clear);
    for (guint i = 0; i < legal->len; i++) {
        PupilMove move = pupil_move(game, &g_array_index(legal, SproutsMove, i));
        move.wins = g_hash_table_contains(won, move.position);
        g_array_append_val(list, move);
    }
    PupilMove *moves = (PupilMove *)(void *)list->data;
    for (guint i = 0; i < list->len; i++) {
        for (guint k = 0; !moves[i].wins && k < list->len; k++) {
            moves[k].is_starred |= same_ends(&moves[i], &moves[k]);
        }
    }
    return list;
}

/* A starred move is shown by a picture of its route; any other, by one of its position. */
static bool shows(const PupilMove *picture, const PupilMove *move) {
    return move->is_starred ? g_str_equal(picture->route, move->route)
                            : g_str_equal(picture->position, move->position);
}

static const PupilMove *picture_of(const GPtrArray *pictures, const PupilMove *move) {
    for (guint i = 0; i < pictures->len; i++) {
        if (shows(pictures->pdata[i], move)) {
            return pictures->pdata[i];
        }
    }
    return NULL;
}

/* The starred moves come first, since their pictures may serve for others too. */
static GPtrArray *choose_pictures(const GArray *moves) {
    GPtrArray *pictures = g_ptr_array_new();
    for (guint i = 0; i < 2 * moves->len; i++) {
        PupilMove *move = &g_array_index(moves, PupilMove, i % moves->len);
        if (move->wins && move->is_starred == (i < moves->len) && !picture_of(pictures, move)) {
            g_ptr_array_add(pictures, move);
        }
    }
    return pictures;
}

static char *ends_in_words(const PupilMove *move) {
    return move->low == move->high ? g_strdup_printf("a loop at\u00a0%d", move->low)
                                   : g_strdup_printf("%d\u00a0to\u00a0%d", move->low, move->high);
}

/* The word joiners keep it on one line. */
static char *ends_in_brief(const PupilMove *move) {
    return g_strdup_printf("%d\u2060–\u2060%d%s", move->low, move->high,
                           move->is_starred ? "\u2060★" : "");
}

/* Names the picture's own ends, and the unstarred ones that it stands for. */
static void name_ends(Answer *answer, const PupilMove *picture, const GPtrArray *pictures,
                      const GArray *moves) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_autoptr(GPtrArray) briefs = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    answer->words = ends_in_words(picture);
    g_ptr_array_add(names, g_strconcat(answer->words, picture->is_starred ? "★" : "", NULL));
    g_ptr_array_add(briefs, ends_in_brief(picture));
    for (guint i = 0; i < moves->len; i++) {
        const PupilMove *move = &g_array_index(moves, PupilMove, i);
        g_autofree char *words = ends_in_words(move);
        if (!move->is_starred && picture_of(pictures, move) == picture &&
            !g_ptr_array_find_with_equal_func(names, words, g_str_equal, NULL)) {
            g_ptr_array_add(names, g_steal_pointer(&words));
            g_ptr_array_add(briefs, ends_in_brief(move));
        }
    }
    answer->also = words_join((const char *const *)names->pdata + 1, "or");
    answer->ends = words_join((const char *const *)names->pdata, "or");
    answer->brief = g_strjoinv(" ", (char **)briefs->pdata);
}

/* Any move of the same route will do, so the shorter of two is drawn. */
static void draw_answer(Answer *answer, const Task *task, const PupilMove *picture,
                        const GArray *moves) {
    double shortest = INFINITY;
    int found = 0;
    for (guint i = 0; i < moves->len && found < 2; i++) {
        const PupilMove *move = &g_array_index(moves, PupilMove, i);
        g_autoptr(Drawing) drawn = g_str_equal(move->route, picture->route)
                                       ? easel_route(move->after, task->drawing)
                                       : NULL;
        g_auto(Polyline) line =
            drawn ? easel_line(drawn, &move->after->moves[task->game->move_count]) : (Polyline){0};
        found += drawn != NULL;
        if (drawn && polyline_length_units(&line) < shortest) {
            shortest = polyline_length_units(&line);
            game_free(answer->after);
            drawing_free(answer->drawing);
            answer->after = game_copy(move->after);
            answer->drawing = g_steal_pointer(&drawn);
        }
    }
}

bool routes_answer(Task *task, const Brief *brief, const GArray *winning) {
    g_autoptr(GArray) legal = sprouts_legal_moves(task->game, MOST_LEGAL_MOVES);
    if (!legal) {
        return false;
    }
    g_autoptr(GArray) moves = list_moves(task->game, legal, winning);
    g_autoptr(GPtrArray) pictures = choose_pictures(moves);
    task->measures[MEASURE_PICTURES] = (int)pictures->len;
    const bool fits = pictures->len <= MOST_PICTURES &&
                      task_fits(task, brief, MEASURE_PICTURES, MEASURE_PICTURES);
    g_autoptr(LiveGame) easel =
        fits && task_lay_out(task) ? easel_new(task->game, task->drawing) : NULL;
    if (!easel) {
        return false;
    }
    drawing_free(task->drawing);
    task->drawing = drawing_copy(live_drawing(easel));
    for (guint i = 0; i < pictures->len; i++) {
        Answer answer = {0};
        draw_answer(&answer, task, pictures->pdata[i], moves);
        if (!answer.after) {
            return false;
        }
        const SproutsMove drawn = sprouts_last_move(answer.after);
        answer.notation = sprouts_move_text(task->game, &drawn);
        name_ends(&answer, pictures->pdata[i], pictures, moves);
        g_array_append_val(task->answers, answer);
    }
    return true;
}
