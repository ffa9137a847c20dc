#include "games/sprouts/notation.h"

#include "games/sprouts/likeness.h"
#include "games/sprouts/readings.h"
#include "games/sprouts/resolve.h"

#include <string.h>

/* How closely every best reading of a text must match the move that it was written for. */
typedef enum {
    SAME_PLAY,
    SAME_MAP,
    SAME_MOVE, /* even a loop's direction, which later corner marks may depend on */
} Fidelity;

enum { MOST_LISTS = 4, MOST_WORDINGS = 2 * 4 * (1 + 2 * MOST_LISTS) };

typedef struct {
    Game *game; /* before the move */
    Likeness *likeness;
    Fidelity fidelity;
} Scribe;

typedef struct {
    VertexSet spots;
    SideMark side;
} List;

typedef struct {
    int count;
    WrittenMove each[MOST_WORDINGS];
} Wordings;

static uint64_t outcome_of(const Scribe *scribe, const SproutsMove *move) {
    sprouts_play(scribe->game, move, NULL);
    const VertexSet live = sprouts_live_spots(scribe->game);
    const uint64_t outcome = scribe->fidelity == SAME_PLAY
                                 ? likeness_of_spots(scribe->likeness, scribe->game, &live, false)
                                 : planar_digest(scribe->game->map);
    game_undo(scribe->game);
    return outcome;
}

static bool means(const Scribe *scribe, const WrittenMove *written, const SproutsMove *move) {
    Readings readings;
    readings_find(scribe->game, written, &readings);
    for (int i = 0; i < readings.count && readings.each[i].rank == readings.each[0].rank; i++) {
        const SproutsMove *read = &readings.each[i].move;
        if (memcmp(read, move, sizeof *move) != 0 &&
            (scribe->fidelity == SAME_MOVE ||
             outcome_of(scribe, read) != outcome_of(scribe, move))) {
            return false;
        }
    }
    return readings.count > 0;
}

/* The live spots on one side alone, as clubs list them, and one spot for each dead boundary. */
static VertexSet club_list(const Game *game, const SproutsMove *move, const VertexSet *alone) {
    const VertexSet live = sprouts_live_spots(game);
    VertexSet dead = *alone;
    vertex_set_subtract(&dead, &live);
    VertexSet list = *alone;
    vertex_set_subtract(&list, &dead);
    Corner boundaries[MAX_START_SPOTS];
    const int count = sprouts_free_boundaries(game, move, boundaries);
    for (int i = 0; i < count; i++) {
        const VertexSet spots = planar_boundary_vertices(game->map, boundaries[i]);
        if (vertex_sets_meet(&spots, alone) && !vertex_sets_meet(&spots, &live)) {
            vertex_set_add(&list, boundaries[i].vertex);
        }
    }
    return list;
}

static int find_lists(const Game *game, const SproutsMove *move, List lists[MOST_LISTS]) {
    if (!sprouts_move_closes(game, move)) {
        return 0;
    }
    const Banks banks = readings_banks(game->map, move->from, move->to);
    VertexSet left = banks.left;
    vertex_set_unite(&left, &move->left);
    VertexSet right = planar_face_vertices(game->map, planar_corner_face(game->map, move->from));
    vertex_set_subtract(&right, &left);
    vertex_set_subtract(&left, &banks.right);
    lists[0] = (List){club_list(game, move, &left), SIDE_LEFT};
    lists[1] = (List){club_list(game, move, &right), SIDE_RIGHT};
    lists[2] = (List){left, SIDE_LEFT};
    lists[3] = (List){right, SIDE_RIGHT};
    return MOST_LISTS;
}

/* A spot, live if possible, that tells this region from the other one beside the move's first end.
 */
static VertexId telling_spot(const Game *game, const SproutsMove *move) {
    const PlanarMap *map = game->map;
    const Corner other = planar_clockwise_corner(map, move->from);
    const VertexSet beyond = planar_face_vertices(map, planar_corner_face(map, other));
    VertexSet telling = planar_face_vertices(map, planar_corner_face(map, move->from));
    vertex_set_subtract(&telling, &beyond);
    for (VertexId spot = vertex_set_next(&telling, 0); spot != NO_VERTEX;
         spot = vertex_set_next(&telling, spot + 1)) {
        if (sprouts_spot_lives(game, spot) > 0) {
            return spot;
        }
    }
    return vertex_set_next(&telling, 0);
}

static CornerMark corner_mark(const Game *game, Corner corner) {
    Corner corners[2];
    if (sprouts_open_corners(game, corner.vertex, corners) < 2) {
        return CORNER_UNMARKED;
    }
    return corner_equal(corner, corners[0]) ? CORNER_A : CORNER_B;
}

static void add_listed_wordings(Wordings *wordings, const List *lists, int list_count) {
    for (int i = 0; i < 2 * list_count; i++) {
        WrittenMove written = wordings->each[0];
        written.has_list = true;
        written.list = lists[i % list_count].spots;
        written.side = i < list_count ? SIDE_UNMARKED : lists[i % list_count].side;
        if (written.side != SIDE_UNMARKED || vertex_set_count(&written.list) > 0) {
            wordings->each[wordings->count++] = written;
        }
    }
}

/* Doubles the wordings, and returns the first of the copies. */
static int copy_wordings(Wordings *wordings) {
    const int count = wordings->count;
    memcpy(wordings->each + count, wordings->each, sizeof(WrittenMove) * (size_t)count);
    wordings->count *= 2;
    return count;
}

static void find_wordings(const Game *game, const SproutsMove *move, Wordings *wordings) {
    wordings->count = 1;
    wordings->each[0] = (WrittenMove){.from = {.spot = move->from.vertex},
                                      .to = {.spot = move->to.vertex},
                                      .made = game->map->vertex_count};
    List lists[MOST_LISTS];
    add_listed_wordings(wordings, lists, find_lists(game, move, lists));
    const VertexId at = telling_spot(game, move);
    for (int i = at != NO_VERTEX ? copy_wordings(wordings) : wordings->count; i < wordings->count;
         i++) {
        wordings->each[i].has_at = true;
        wordings->each[i].at = at;
    }
    const CornerMark from = corner_mark(game, move->from);
    for (int i = from ? copy_wordings(wordings) : wordings->count; i < wordings->count; i++) {
        wordings->each[i].from.corner = from;
    }
    const CornerMark to = corner_mark(game, move->to);
    for (int i = to ? copy_wordings(wordings) : wordings->count; i < wordings->count; i++) {
        wordings->each[i].to.corner = to;
    }
}

/* Fewest marks first, then fewest spots named. */
static int wording_cost(const WrittenMove *written) {
    return written_move_marks(written) * 4 * PLANAR_MAX_VERTICES + 2 * written->has_list +
           2 * vertex_set_count(&written->list) + 3 * written->has_at;
}

static WrittenMove plainest_wording(const Scribe *scribe, const SproutsMove *given) {
    /* Playing it gives the move in the same full form as its readings. */
    sprouts_play(scribe->game, given, NULL);
    const SproutsMove move = sprouts_last_move(scribe->game);
    game_undo(scribe->game);
    Wordings wordings;
    find_wordings(scribe->game, &move, &wordings);
    /* The last wording has every mark, and so only one reading. */
    const WrittenMove *best = &wordings.each[wordings.count - 1];
    int least = G_MAXINT;
    for (int i = 0; i < wordings.count; i++) {
        const int cost = wording_cost(&wordings.each[i]);
        if (cost < least && means(scribe, &wordings.each[i], &move)) {
            best = &wordings.each[i];
            least = cost;
        }
    }
    return *best;
}

static WrittenMove wording_for(const Game *game, const SproutsMove *move, Fidelity fidelity) {
    g_autoptr(Game) copy = game_copy(game);
    g_autofree Likeness *likeness = likeness_new();
    return plainest_wording(&(Scribe){copy, likeness, fidelity}, move);
}

char *sprouts_move_text(const Game *game, const SproutsMove *move) {
    const WrittenMove written = wording_for(game, move, SAME_PLAY);
    return written_move_text(&written);
}

char *sprouts_exact_move_text(const Game *game, const SproutsMove *move) {
    const WrittenMove written = wording_for(game, move, SAME_MOVE);
    return written_move_text(&written);
}

bool sprouts_text_means(const Game *game, const WrittenMove *written, const SproutsMove *move) {
    g_autoptr(Game) copy = game_copy(game);
    g_autofree Likeness *likeness = likeness_new();
    return means(&(Scribe){copy, likeness, SAME_PLAY}, written, move);
}

SproutsMove sprouts_plainest_move(const Game *game, const SproutsMove *move) {
    const WrittenMove written = wording_for(game, move, SAME_PLAY);
    Readings readings;
    readings_find(game, &written, &readings);
    return readings.each[0].move;
}

static void word_game(const Game *game, Fidelity fidelity, WrittenMove *moves) {
    g_autoptr(Game) earlier = game_copy(game);
    g_autofree Likeness *likeness = likeness_new();
    while (earlier->move_count > 0) {
        const SproutsMove move = sprouts_last_move(earlier);
        game_undo(earlier);
        moves[earlier->move_count] =
            plainest_wording(&(Scribe){earlier, likeness, fidelity}, &move);
    }
}

static bool reads_back(const Game *game, const WrittenMove *moves) {
    enum { POSITIONS_PER_MOVE = 4 };
    int positions = POSITIONS_PER_MOVE * (game->move_count + 1);
    const ResolveRequest request = {.rules = &game->rules,
                                    .moves = moves,
                                    .count = game->move_count,
                                    .positions_left = &positions};
    Resolution resolution;
    const bool legal = sprouts_resolve(&request, &resolution, NULL);
    g_autoptr(Game) read = resolution.game;
    return legal && resolution.guessed_move < 0 &&
           planar_digest(read->map) == planar_digest(game->map);
}

GStrv sprouts_game_texts(const Game *game) {
    g_autofree WrittenMove *moves = g_new0(WrittenMove, game->move_count + 1);
    Fidelity fidelity = SAME_PLAY;
    word_game(game, fidelity, moves);
    while (fidelity != SAME_MOVE && !reads_back(game, moves)) {
        word_game(game, ++fidelity, moves);
    }
    GStrv texts = g_new0(char *, game->move_count + 1);
    for (int index = 0; index < game->move_count; index++) {
        texts[index] = written_move_text(&moves[index]);
    }
    return texts;
}
