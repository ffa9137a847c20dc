/* Says why a written move cannot be played. */
#include "games/sprouts/readings.h"

#include "base/words.h"

/* A number with one digit slipped, or two swapped, from a spot that could have taken the line. */
static void suggest_spot(const int *lives, int spot_count, VertexId wrong, Problem *problem) {
    char typed[16];
    g_snprintf(typed, sizeof typed, "%d", wrong + 1);
    VertexId only = NO_VERTEX;
    int candidates = 0;
    for (VertexId spot = 0; spot < spot_count; spot++) {
        char name[16];
        g_snprintf(name, sizeof name, "%d", spot + 1);
        if (lives[spot] > 0 && words_distance(typed, name) == 1) {
            only = spot;
            candidates++;
        }
    }
    if (candidates == 1) {
        problem_append(problem, "; did you mean spot %d?", only + 1);
    }
}

static bool check_end(const int *lives, int spot_count, VertexId spot, Problem *problem) {
    if (sprouts_check_spot(spot_count, spot, problem)) {
        return true;
    }
    suggest_spot(lives, spot_count, spot, problem);
    return false;
}

static bool check_names(const int *lives, int spot_count, const WrittenMove *move,
                        Problem *problem) {
    if (!check_end(lives, spot_count, move->from.spot, problem) ||
        !check_end(lives, spot_count, move->to.spot, problem)) {
        return false;
    }
    if (move->made != spot_count) {
        return problem_set(problem, PROBLEM_WRONG_NUMBER,
                           "the new spot is number %d, not %d: spots are numbered as they are made",
                           spot_count + 1, move->made + 1);
    }
    return (!move->has_at || sprouts_check_spot(spot_count, move->at, problem)) &&
           sprouts_check_spot(spot_count, MIN(move->list_lowest, 0), problem) &&
           (move->list_highest == move->made ||
            sprouts_check_spot(spot_count, move->list_highest, problem));
}

static void name_live_spots(const int *lives, int spot_count, Problem *problem) {
    enum { MOST_NAMED = 6 };
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (VertexId spot = 0; spot < spot_count; spot++) {
        if (lives[spot] > 0) {
            g_ptr_array_add(names, g_strdup_printf("%d", spot + 1));
        }
    }
    if (names->len >= 2 && names->len <= MOST_NAMED) {
        g_ptr_array_add(names, NULL);
        g_autofree char *list = words_join((const char *const *)names->pdata, "and");
        problem_append(problem, "; the spots with lives left are %s", list);
    }
}

int misfit_count_countable(int spots, const WrittenMove *moves, int count, Problem *problem) {
    int lives[PLANAR_MAX_VERTICES] = {0};
    for (VertexId spot = 0; spot < spots; spot++) {
        lives[spot] = SPOT_LIVES;
    }
    for (int index = 0; index < count; index++) {
        const VertexId from = moves[index].from.spot;
        const VertexId to = moves[index].to.spot;
        if (!check_names(lives, spots + index, &moves[index], problem)) {
            return index;
        }
        if (!sprouts_check_lives(from, lives[from], to, lives[to], problem)) {
            name_live_spots(lives, spots + index, problem);
            return index;
        }
        lives[from]--;
        lives[to]--;
        lives[spots + index] = 1;
    }
    return count;
}

static bool share_a_region(const Game *game, VertexId first, VertexId second) {
    Corner corner = planar_first_corner(game->map, first);
    for (int i = 0; i < SPOT_LIVES; i++, corner = planar_clockwise_corner(game->map, corner)) {
        if (planar_corner_in_face(game->map, second, planar_corner_face(game->map, corner), NULL)) {
            return true;
        }
    }
    return false;
}

static void name_the_barrier(const Game *game, VertexId first, VertexId second, Problem *problem) {
    g_autoptr(Game) earlier = game_copy(game);
    const VertexId newer = MAX(first, second);
    while (earlier->move_count > 0 && earlier->map->vertex_count > newer + 1) {
        game_undo(earlier);
        if (share_a_region(earlier, first, second)) {
            problem_append(problem, ": the line of move %d runs between them",
                           earlier->move_count + 1);
            return;
        }
    }
}

/* The latest closing line with no list that kept a spot of this move together with other pieces. */
static int move_lacking_list(const Game *game, const WrittenMove *moves) {
    VertexSet named = {0};
    written_move_add_spots(&moves[game->move_count], &named);
    g_autoptr(Game) earlier = game_copy(game);
    while (earlier->move_count > 0) {
        const WrittenMove *written = &moves[earlier->move_count - 1];
        const SproutsMove move = sprouts_last_move(earlier);
        game_undo(earlier);
        /* A spot made later stands for the ends of the line that made it. */
        if (vertex_set_has(&named, written->made)) {
            vertex_set_add(&named, written->from.spot);
            vertex_set_add(&named, written->to.spot);
        }
        Corner boundaries[MAX_START_SPOTS];
        const int count =
            written->has_list ? 0 : sprouts_free_boundaries(earlier, &move, boundaries);
        for (int i = 0; count >= 2 && i < count; i++) {
            const VertexSet spots = planar_boundary_vertices(earlier->map, boundaries[i]);
            if (vertex_sets_meet(&spots, &named)) {
                return earlier->move_count;
            }
        }
    }
    return -1;
}

static void explain_ends(const Game *game, const WrittenMove *move, Problem *problem) {
    const VertexId from = move->from.spot;
    const VertexId to = move->to.spot;
    if (share_a_region(game, from, to)) {
        problem_set(problem, PROBLEM_NO_SHARED_REGION,
                    "spots %d and %d share a region, but not at the corners marked a or b",
                    from + 1, to + 1);
        return;
    }
    problem_set(problem, PROBLEM_NO_SHARED_REGION, "no region touches both spot %d and spot %d",
                from + 1, to + 1);
    name_the_barrier(game, from, to, problem);
}

static void explain_list(const Game *game, const WrittenMove *move, Problem *problem) {
    problem_set(problem, PROBLEM_BAD_ENCLOSURE,
                "no line from spot %d to spot %d has all the listed spots on %s",
                move->from.spot + 1, move->to.spot + 1,
                move->side == SIDE_UNMARKED ? "one side" : "the marked side");
    for (VertexId spot = vertex_set_next(&move->list, 0);
         spot != NO_VERTEX && spot < game->map->vertex_count;
         spot = vertex_set_next(&move->list, spot + 1)) {
        if (!share_a_region(game, move->from.spot, spot) ||
            !share_a_region(game, move->to.spot, spot)) {
            problem_append(problem, ": spot %d is in another region", spot + 1);
            return;
        }
    }
}

bool misfit_explain(const Game *game, const WrittenMove *moves, Problem *problem) {
    const WrittenMove *move = &moves[game->move_count];
    Readings readings;
    readings_find(game, move, &readings);
    switch (readings.misfit) {
    case MISFIT_ENDS:
        explain_ends(game, move, problem);
        break;
    case MISFIT_AT:
        problem_set(problem, PROBLEM_NO_SHARED_REGION,
                    "no region where a line can join spot %d to spot %d also touches spot %d",
                    move->from.spot + 1, move->to.spot + 1, move->at + 1);
        break;
    case MISFIT_CLOSES_NOTHING:
        problem_set(problem, PROBLEM_BAD_ENCLOSURE,
                    "a line from spot %d to spot %d closes no region, so it takes no list",
                    move->from.spot + 1, move->to.spot + 1);
        break;
    case MISFIT_LIST:
        explain_list(game, move, problem);
        break;
    }
    const int suspect = move_lacking_list(game, moves);
    if (suspect >= 0) {
        g_autofree char *text = written_move_text(&moves[suspect]);
        problem_append(problem, "; perhaps move %d, %s, needs a list of the spots it enclosed",
                       suspect + 1, text);
    }
    return false;
}
