#include "games/sprouts/resolve.h"

#include "base/random.h"
#include "games/sprouts/likeness.h"
#include "games/sprouts/readings.h"

#include <assert.h>

static_assert(sizeof(void *) == sizeof(uint64_t), "keys are stored as pointers");

/* Once one reading has got through, this many more positions go on looking for a better one. */
enum { COMPARISON_POSITIONS = 20000, NO_GUESS = G_MAXINT };

/* The best way on from some position to the end of the record. */
typedef struct ReadingOutlook {
    uint64_t key;
    int rank; /* of its first move */
    const struct ReadingOutlook *rest;
    bool finishes;
    uint64_t course; /* a digest of how play stands after each of its moves */
    int guessed_move;
} ReadingOutlook;

/* Stands for success when any reading will do. The search's game is then left as that reading. */
static const ReadingOutlook ANY_OUTLOOK = {.guessed_move = NO_GUESS};

/* What the moves from some index onwards can tell apart. */
typedef struct {
    VertexSet named;
    bool has_marks;
} Future;

typedef struct {
    const WrittenMove *moves;
    int count;
    bool must_stay_open, any_reading;
    Future *futures;
    Game *game;
    Likeness *likeness;
    GHashTable *dead_ends; /* keys of positions from which no reading gets through */
    GHashTable *outlooks;  /* of ReadingOutlook, by its key */
    int positions_left;
    int comparisons_left;
    bool got_through, gave_up;
    bool met_a_tie;
    Game *furthest; /* a reading that stuck at the latest move, or NULL */
    Misfit furthest_misfit;
} Search;

static Future *find_futures(const WrittenMove *moves, int count) {
    Future *futures = g_new0(Future, count + 1);
    for (int index = count - 1; index >= 0; index--) {
        futures[index] = futures[index + 1];
        written_move_add_spots(&moves[index], &futures[index].named);
        futures[index].has_marks =
            futures[index].has_marks || written_move_marks(&moves[index]) > 0;
    }
    return futures;
}

/* Whether a reading gets through depends only on the spots still to be named. How it ranks, and
 * whether it finishes, depends on all the live ones too. */
static uint64_t position_key(const Search *search, bool with_live_spots) {
    const Future *future = &search->futures[search->game->move_count];
    VertexSet spots = with_live_spots ? sprouts_live_spots(search->game) : (VertexSet){0};
    vertex_set_unite(&spots, &future->named);
    return hash_join(likeness_of_spots(search->likeness, search->game, &spots, future->has_marks),
                     (uint64_t)search->game->move_count);
}

/* What later moves separate only settles a tie. Written records rely on that order to tell mirror
 * images apart. */
static int compare_ranks(const ReadingOutlook *first, const ReadingOutlook *second) {
    int separation = 0;
    for (; first != second && first->rest; first = first->rest, second = second->rest) {
        if (first->rank / RANK_STEP != second->rank / RANK_STEP) {
            return first->rank - second->rank;
        }
        separation = separation != 0 ? separation : first->rank - second->rank;
    }
    return separation;
}

/* Weighs another way on from the next position against the best so far. */
static void weigh(ReadingOutlook *best, const ReadingOutlook *other, int index) {
    const int order = best->rest ? compare_ranks(other, best->rest) : -1;
    if (order < 0) {
        best->rest = other;
        best->guessed_move = other->guessed_move;
    } else if (order == 0) {
        const bool differ = other->course != best->rest->course;
        best->guessed_move = MIN(best->guessed_move, differ ? index : other->guessed_move);
        best->rest = other->finishes && !best->rest->finishes ? other : best->rest;
    }
}

static void note_dead_end(Search *search, Misfit misfit) {
    const int reached = search->furthest ? search->furthest->move_count : -1;
    const int index = search->game->move_count;
    if (index > reached || (index == reached && misfit > search->furthest_misfit)) {
        game_free(search->furthest);
        search->furthest = game_copy(search->game);
        search->furthest_misfit = misfit;
    }
}

static const ReadingOutlook *explore(Search *search);

static bool choose_reading(Search *search, const Readings *readings, ReadingOutlook *best) {
    const int index = search->game->move_count;
    for (int i = 0; i < readings->count; i++) {
        const Reading *reading = &readings->each[i];
        if (best->rest && reading->rank > best->rank) {
            break;
        }
        const bool ties_with_next = i + 1 < readings->count && reading[1].rank == reading->rank;
        search->met_a_tie = search->met_a_tie || ties_with_next;
        sprouts_play(search->game, &reading->move, NULL);
        const ReadingOutlook *rest = explore(search);
        if (rest == &ANY_OUTLOOK) {
            return true;
        }
        game_undo(search->game);
        if (rest) {
            best->rank = reading->rank;
            weigh(best, rest, index);
        } else if (search->gave_up) {
            best->guessed_move = MIN(best->guessed_move, index);
            break;
        }
    }
    return best->rest != NULL;
}

static bool spend_position(Search *search) {
    int *left = search->got_through ? &search->comparisons_left : &search->positions_left;
    search->gave_up = search->gave_up || *left == 0;
    *left -= search->gave_up ? 0 : 1;
    return !search->gave_up;
}

static const ReadingOutlook *keep_outlook(Search *search, ReadingOutlook outlook) {
    if (search->any_reading) {
        return &ANY_OUTLOOK;
    }
    outlook.key = position_key(search, true);
    outlook.finishes = outlook.rest ? outlook.rest->finishes : game_is_over(search->game);
    /* Courses are only ever compared below a tie. */
    if (search->met_a_tie) {
        outlook.course = hash_join(likeness_of_play(search->likeness, search->game),
                                   outlook.rest ? outlook.rest->course : 0);
    }
    ReadingOutlook *kept = g_memdup2(&outlook, sizeof outlook);
    g_hash_table_insert(search->outlooks, GSIZE_TO_POINTER(kept->key), kept);
    search->got_through = true;
    return kept;
}

/* Keys are the dearest part of the search, so dead ends are remembered only where it forks. */
static const ReadingOutlook *explore_readings(Search *search, const Readings *readings) {
    const bool forks = readings->count > 1;
    const bool may_be_known = forks && g_hash_table_size(search->dead_ends) > 0;
    uint64_t key = may_be_known ? position_key(search, search->must_stay_open) : 0;
    if ((may_be_known && g_hash_table_contains(search->dead_ends, GSIZE_TO_POINTER(key))) ||
        !spend_position(search)) {
        return NULL;
    }
    ReadingOutlook outlook = {.guessed_move = NO_GUESS};
    if (choose_reading(search, readings, &outlook)) {
        return keep_outlook(search, outlook);
    }
    if (forks && !search->gave_up) {
        key = may_be_known ? key : position_key(search, search->must_stay_open);
        g_hash_table_add(search->dead_ends, GSIZE_TO_POINTER(key));
    }
    return NULL;
}

static const ReadingOutlook *explore(Search *search) {
    const ReadingOutlook *known =
        search->got_through
            ? g_hash_table_lookup(search->outlooks, GSIZE_TO_POINTER(position_key(search, true)))
            : NULL;
    if (known) {
        return known;
    }
    if (search->game->move_count == search->count) {
        return search->must_stay_open && game_is_over(search->game)
                   ? NULL
                   : keep_outlook(search, (ReadingOutlook){.guessed_move = NO_GUESS});
    }
    Readings readings;
    readings_find(search->game, &search->moves[search->game->move_count], &readings);
    if (readings.count == 0) {
        note_dead_end(search, readings.misfit);
    }
    return explore_readings(search, &readings);
}

/* An outlook may have been found for a mirror image of the position in hand, so each move is picked
 * by where it leads. */
static void follow(Search *search, const ReadingOutlook *outlook) {
    for (; outlook->rest; outlook = outlook->rest) {
        Readings readings;
        readings_find(search->game, &search->moves[search->game->move_count], &readings);
        for (int i = 0; i < readings.count; i++) {
            sprouts_play(search->game, &readings.each[i].move, NULL);
            if (i + 1 == readings.count || (readings.each[i].rank == outlook->rank &&
                                            position_key(search, true) == outlook->rest->key)) {
                break;
            }
            game_undo(search->game);
        }
    }
}

static Search search_begin(const ResolveRequest *request, int count, bool must_stay_open) {
    return (Search){
        .moves = request->moves,
        .count = count,
        .must_stay_open = must_stay_open,
        .any_reading = request->any_reading,
        .futures = find_futures(request->moves, count),
        .game = sprouts_new(request->rules),
        .likeness = likeness_new(),
        .dead_ends = g_hash_table_new(NULL, NULL),
        .outlooks = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .positions_left = *request->positions_left,
        .comparisons_left = COMPARISON_POSITIONS,
    };
}

static void search_end(Search *search) {
    g_free(search->futures);
    game_free(search->game);
    game_free(search->furthest);
    g_free(search->likeness);
    g_hash_table_unref(search->dead_ends);
    g_hash_table_unref(search->outlooks);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_end)

static bool resolve_first(const ResolveRequest *request, int count, bool must_stay_open,
                          Resolution *resolution, Problem *problem) {
    g_auto(Search) search = search_begin(request, count, must_stay_open);
    const ReadingOutlook *best = explore(&search);
    *request->positions_left = search.positions_left;
    if (best) {
        follow(&search, best);
        *resolution = (Resolution){g_steal_pointer(&search.game),
                                   best->guessed_move == NO_GUESS ? -1 : best->guessed_move};
        return true;
    }
    if (must_stay_open && !search.gave_up) {
        return resolve_first(request, count, false, resolution, problem);
    }
    *resolution = (Resolution){game_copy(search.furthest ? search.furthest : search.game), -1};
    if (search.gave_up) {
        return problem_set(problem, PROBLEM_LIMIT,
                           "none of %d ways to read the earlier moves gets past this one; give "
                           "more of the lines that close a region their lists",
                           RESOLVE_POSITIONS);
    }
    return misfit_explain(resolution->game, request->moves, problem);
}

bool sprouts_resolve(const ResolveRequest *request, Resolution *resolution, Problem *problem) {
    g_auto(Problem) miscount = {0};
    const int count =
        misfit_count_countable(request->rules->spots, request->moves, request->count, &miscount);
    const bool must_stay_open =
        count == request->count && request->claimed_winner != NOBODY &&
        request->claimed_winner != sprouts_winner_after(request->rules, count);
    if (!resolve_first(request, count, must_stay_open, resolution, problem)) {
        return false;
    }
    if (count < request->count) {
        problem_copy(problem, &miscount);
    }
    return count == request->count;
}

bool sprouts_extend(Game *game, const WrittenMove *moves, int count) {
    const int countable = misfit_count_countable(game->rules.spots, moves, count, NULL);
    while (game->move_count < countable) {
        Readings readings;
        readings_find(game, &moves[game->move_count], &readings);
        if (readings.count == 0) {
            return false;
        }
        sprouts_play(game, &readings.each[0].move, NULL);
    }
    return countable == count;
}
