/* Sprouts positions in which to find a winning move. */
#include "base/words.h"
#include "engine/play/play.h"
#include "games/sprouts/look/lesson/lesson.h"
#include "games/sprouts/look/lesson/route.h"
#include "games/sprouts/notation.h"

/* Beyond these a position is no pencil-and-paper puzzle. */
enum { MOST_LIVES = 10, MOST_MOVES_TRIED = 400, MOST_ANSWERS = 6 };

/* The longest that play could go on. */
static int moves_left(const Game *game, GHashTable *known) {
    g_autofree char *key = solver_position_key(game);
    gpointer found = NULL;
    if (g_hash_table_lookup_extended(known, key, NULL, &found)) {
        return GPOINTER_TO_INT(found);
    }
    g_autoptr(GArray) moves = solver_distinct_moves(game, G_MAXINT);
    int longest = 0;
    for (guint i = 0; i < moves->len && longest < sprouts_lives(game) - 1; i++) {
        g_autoptr(Game) after = live_game_after(game, &g_array_index(moves, SproutsMove, i));
        const int length = 1 + moves_left(after, known);
        longest = MAX(longest, length);
    }
    g_hash_table_insert(known, g_steal_pointer(&key), GINT_TO_POINTER(longest));
    return longest;
}

static char *ends_in_words(const SproutsMove *move) {
    const int low = MIN(move->from.vertex, move->to.vertex) + 1;
    const int high = MAX(move->from.vertex, move->to.vertex) + 1;
    return low == high ? g_strdup_printf("a loop at\u00a0%d", low)
                       : g_strdup_printf("%d\u00a0to\u00a0%d", low, high);
}

/* One legal move, as someone marking a sheet sees it. */
typedef struct {
    char *ends; /* in words */
    char *key;  /* of the position it leads to */
    bool wins;
} PupilMove;

static void attempt_clear(void *item) {
    PupilMove *attempt = item;
    g_free(attempt->ends);
    g_free(attempt->key);
}

static char *key_after(const Game *game, const SproutsMove *move) {
    g_autoptr(Game) after = live_game_after(game, move);
    return solver_position_key(after);
}

static GArray *list_attempts(const Game *game, const GArray *legal, const GArray *winning) {
    g_autoptr(GHashTable) won = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < winning->len; i++) {
        g_hash_table_add(won, key_after(game, &g_array_index(winning, SproutsMove, i)));
    }
    GArray *attempts = g_array_new(FALSE, FALSE, sizeof(PupilMove));
    g_array_set_clear_func(attempts, attempt_clear);
    for (guint i = 0; i < legal->len; i++) {
        const SproutsMove *move = &g_array_index(legal, SproutsMove, i);
        PupilMove attempt = {.ends = ends_in_words(move), .key = key_after(game, move)};
        attempt.wins = g_hash_table_contains(won, attempt.key);
        g_array_append_val(attempts, attempt);
    }
    return attempts;
}

/* With a star if some line between those ends loses. */
static char *starred(const GArray *attempts, const char *ends) {
    bool can_lose = false;
    for (guint i = 0; i < attempts->len; i++) {
        const PupilMove *attempt = &g_array_index(attempts, PupilMove, i);
        can_lose = can_lose || (!attempt->wins && g_str_equal(attempt->ends, ends));
    }
    return g_strconcat(ends, can_lose ? "★" : "", NULL);
}

/* Lists the pairs of ends from which a line can reach the answer's position. */
static void list_ends(Answer *answer, const GArray *attempts, const char *key) {
    g_autoptr(GPtrArray) plain = g_ptr_array_new();
    g_autoptr(GPtrArray) marked = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(plain, answer->words);
    g_ptr_array_add(marked, starred(attempts, answer->words));
    for (guint i = 0; i < attempts->len; i++) {
        const PupilMove *attempt = &g_array_index(attempts, PupilMove, i);
        if (g_str_equal(attempt->key, key) &&
            !g_ptr_array_find_with_equal_func(plain, attempt->ends, g_str_equal, NULL)) {
            g_ptr_array_add(plain, attempt->ends);
            g_ptr_array_add(marked, starred(attempts, attempt->ends));
        }
    }
    g_ptr_array_add(plain, NULL);
    g_ptr_array_add(marked, NULL);
    answer->also = words_join((const char *const *)plain->pdata + 1, "or");
    answer->ends = words_join((const char *const *)marked->pdata, "or");
}

typedef struct {
    LiveGame *live;
    const char *key;
    Answer answer;
} Quest;

static bool take_line(const DrawnStroke *line, void *context) {
    Quest *quest = context;
    if (!live_draw(quest->live, line, NULL, NULL)) {
        return false;
    }
    g_autofree char *reached = solver_position_key(live_game(quest->live));
    if (g_str_equal(reached, quest->key)) {
        quest->answer.after = game_copy(live_game(quest->live));
        quest->answer.drawing = drawing_copy(live_drawing(quest->live));
    }
    live_undo(quest->live, 1, NULL);
    return quest->answer.after != NULL;
}

static bool draw_answer(Task *task, Easel *easel, const GArray *attempts, const SproutsMove *move) {
    g_autofree char *key = key_after(task->game, move);
    Quest quest = {.live = easel->live, .key = key};
    if (!easel_route(easel, move->from, move->to, -1, take_line, &quest)) {
        return false;
    }
    const SproutsMove drawn = sprouts_last_move(quest.answer.after);
    quest.answer.notation = sprouts_move_text(task->game, &drawn);
    quest.answer.words = ends_in_words(&drawn);
    list_ends(&quest.answer, attempts, key);
    g_array_append_val(task->answers, quest.answer);
    return true;
}

/* A puzzle whose picture leaves no room for a winning line is unfair, and is not used. */
static bool draw_answers(Task *task, const GArray *winning) {
    g_autoptr(GArray) legal = sprouts_legal_moves(task->game, MOST_MOVES_TRIED);
    g_autoptr(Easel) easel =
        legal && task_lay_out(task) ? easel_new(task->game, task->drawing) : NULL;
    if (!easel) {
        return false;
    }
    drawing_free(task->drawing);
    task->drawing = drawing_copy(live_drawing(easel->live));
    g_autoptr(GArray) attempts = list_attempts(task->game, legal, winning);
    for (guint i = 0; i < winning->len; i++) {
        if (!draw_answer(task, easel, attempts, &g_array_index(winning, SproutsMove, i))) {
            return false;
        }
    }
    return true;
}

/* One game played on at random costs far less than a search, and rules out most positions. It is
 * not needed when there are too few lives for a game that is too long. */
static Game *propose_puzzle(const Brief *brief, Workshop *workshop) {
    g_autoptr(Game) game = propose_sprouts(brief, workshop);
    const Bounds left = brief->bounds[MEASURE_LEFT];
    const int lives = sprouts_lives(game);
    if (lives > MOST_LIVES || lives <= left.least || game_is_over(game)) {
        return NULL;
    }
    if (lives - 1 <= left.most) {
        return g_steal_pointer(&game);
    }
    g_autoptr(Game) ending =
        play_at_random(game, game->move_count + left.most + 1, &workshop->random);
    const int length = ending->move_count - game->move_count;
    return length <= left.most ? g_steal_pointer(&game) : NULL;
}

static bool solve_puzzle(Task *task, const Brief *brief, Workshop *workshop) {
    const PuzzleTools *tools = workshop->tools[GAME_SPROUTS];
    task->measures[MEASURE_LEFT] = moves_left(task->game, tools->lengths);
    if (!task_fits(task, brief, MEASURE_LEFT, MEASURE_LEFT)) {
        return false;
    }
    g_auto(Solution) solution = solver_solve(tools->solver, task->game);
    g_autoptr(GArray) choices = solver_distinct_moves(task->game, MOST_MOVES_TRIED);
    if (!solution.all_moves_found || !choices || solution.winning_moves->len > MOST_ANSWERS) {
        return false;
    }
    int *measures = task->measures;
    measures[MEASURE_CHOICES] = (int)choices->len;
    measures[MEASURE_WINS] = (int)solution.winning_moves->len;
    measures[MEASURE_SHARE] = (int)lround(100.0 * measures[MEASURE_WINS] / choices->len);
    return task_fits(task, brief, MEASURE_CHOICES, MEASURE_SHARE) &&
           draw_answers(task, solution.winning_moves);
}

const TaskKind SPROUTS_PUZZLES = {
    .game = GAME_SPROUTS,
    .propose = propose_puzzle,
    .solve = solve_puzzle,
    .usual = {[MEASURE_SPOTS] = {3, 4}, [MEASURE_MOVES] = {4, 7}, [MEASURE_WINS] = {1, 2}},
    .stated = 1U << MEASURE_LEFT | 1U << MEASURE_CHOICES | 1U << MEASURE_SHARE};
