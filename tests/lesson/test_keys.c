/* Works every built-in lesson's exercises, at each level, by another route, and finds each answer
 * in the printed key. Set LESSON_SEEDS to try more seeds. */
#include "games/lacuna/anchors.h"
#include "games/lacuna/lacuna.h"
#include "games/sprouts/solver/solver.h"
#include "games/sprouts/sprouts.h"
#include "print/lesson/reading.h"
#include "support/ink_count.h"
#include "support/plain_search.h"
#include "support/printed.h"
#include "support/sprouts_positions.h"

#include <string.h>

enum { USUAL_SEEDS = 2 };

/* Adds what the key should say of the board with this index. */
typedef void (*Marker)(const Task *task, int index, GPtrArray *expected);

#define expect(...) g_ptr_array_add(expected, g_strdup_printf(__VA_ARGS__))

static char *letters_and_digits(const char *text) {
    g_autofree char *apart = g_utf8_normalize(text, -1, G_NORMALIZE_NFKD);
    GString *kept = g_string_new(NULL);
    for (const char *next = apart; *next; next++) {
        if (g_ascii_isalnum(*next)) {
            g_string_append_c(kept, g_ascii_tolower(*next));
        }
    }
    return g_string_free(kept, FALSE);
}

static void assert_key_says(const Pages *key, const GPtrArray *expected) {
    g_autoptr(Scratch) scratch = scratch_new();
    printed_write(scratch, "key.pdf", key, NULL);
    assert_runs(scratch, "pdftotext -raw -enc UTF-8 key.pdf -");
    g_autofree char *printed = letters_and_digits(scratch->out);
    const char *rest = printed;
    for (guint i = 0; i < expected->len; i++) {
        g_autofree char *answer = letters_and_digits(expected->pdata[i]);
        assert_contains(rest, answer);
        rest = strstr(rest, answer) + strlen(answer);
    }
}

static void mark_lesson(const char *name, Marker mark) {
    const char *asked = g_getenv("LESSON_SEEDS");
    const uint64_t seeds = asked ? g_ascii_strtoull(asked, NULL, 10) : USUAL_SEEDS;
    g_autoptr(Lesson) lesson = lesson_parse(source_built_in(&LESSON_FILES, name, NULL), NULL);
    for (uint64_t run = 0; run < seeds * LESSON_LEVEL_COUNT; run++) {
        const LessonLevel level = (LessonLevel)(run % LESSON_LEVEL_COUNT);
        const HandoutOptions options = {
            .paper = {210, 297, false}, .seed = run + 1, .spare = {.level = level}};
        g_autoptr(Handout) handout = handout_new(lesson, &options, NULL);
        assert_non_null(handout);
        g_autoptr(GPtrArray) expected = g_ptr_array_new_with_free_func(g_free);
        expect("Sheet %s", handout->deal->variants[0].code);
        const SheetPlan *plan = &lesson->levels[level].plan;
        /* An example that is worked on the sheet is not in the key. */
        const bool has_example =
            g_str_equal(directive_argument(plan->exercises->directive), "example");
        for (int i = has_example; i < plan->task_count; i++) {
            const Task *task = handout->deal->variants[0].tasks[i];
            assert_true(drawing_verify(task->drawing, task->game->map, NULL));
            mark(task, i, expected);
        }
        g_autoptr(Pages) key = handout_pages(handout, HANDOUT_ANSWERS, NULL);
        assert_key_says(key, expected);
    }
}

static bool parts(Segment line, Segment other) {
    const Point along = point_minus(line.to, line.from);
    return (point_cross(along, point_minus(other.from, line.from)) > 0) !=
           (point_cross(along, point_minus(other.to, line.from)) > 0);
}

/* The first and last segments start on spots, where other lines end too. */
static int count_crossings(const Drawing *drawing, const Polyline *line) {
    int crossings = 0;
    for (int i = 1; i + 2 < line->count; i++) {
        for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
            for (int k = 0; k + 1 < drawing->edges[edge].count; k++) {
                const Segment old = polyline_segment(&drawing->edges[edge], k);
                crossings +=
                    parts(old, polyline_segment(line, i)) && parts(polyline_segment(line, i), old);
            }
        }
    }
    return crossings;
}

static void mark_dotted_line(const Task *task, GPtrArray *expected) {
    const Drawing *drawing = task->drawing;
    const Polyline *line = &g_array_index(task->verdict.lines, Polyline, 0);
    int faults = count_crossings(drawing, line);
    if (faults > 0) {
        expect("No. It crosses a line");
    }
    for (VertexId spot = 0; spot < drawing->vertex_count; spot++) {
        const int ends = ink_ends_at(drawing, spot) +
                         point_equal(line->points[0], drawing->vertices[spot]) +
                         point_equal(polyline_last(line), drawing->vertices[spot]);
        if (ends > 3) {
            faults++;
            expect("No. Spot %d would have %s lines", spot + 1, ends == 4 ? "four" : "five");
        }
    }
    assert_in_range(faults, 0, 1);
    if (faults == 0) {
        expect("Yes.");
    }
}

static void mark_first_games(const Task *task, int index G_GNUC_UNUSED, GPtrArray *expected) {
    const int moves = task->drawing->edge_count / 2;
    if (task->verdict.lines) {
        mark_dotted_line(task, expected);
    } else {
        g_autoptr(GArray) legal = sprouts_legal_moves(task->game, 1000);
        assert_int_equal(legal->len, 0);
        expect("%d moves (%d spots, less %d). The %s player won", moves,
               task->drawing->vertex_count, task->drawing->vertex_count - moves,
               moves % 2 == 1 ? "first" : "second");
    }
}

static void mark_counting(const Task *task, int index, GPtrArray *expected) {
    const Drawing *drawing = task->drawing;
    int lives = 0;
    for (VertexId spot = 0; spot < drawing->vertex_count; spot++) {
        lives += 3 - ink_ends_at(drawing, spot);
    }
    if (index < 3) {
        expect("Black spots: %d. Moves: %d. Lives: %d. Check",
               drawing->vertex_count - drawing->edge_count / 2, drawing->edge_count / 2, lives);
        return;
    }
    expect("Moves: %d. Left over: %d. Survivors: %d (spot", drawing->edge_count / 2,
           drawing->vertex_count - 3 * lives, lives);
    for (VertexId spot = 0; spot < drawing->vertex_count; spot++) {
        if (ink_ends_at(drawing, spot) < 3) {
            expect("%d", spot + 1);
        }
    }
}

static void mark_euler(const Task *task, int index, GPtrArray *expected) {
    const InkCount count = ink_count(task->game, task->drawing);
    expect("V = %d, E = %d, F = %d", count.vertices, count.edges, count.faces);
    assert_int_equal(count.pieces > 1, index >= 6);
    if (index >= 6) {
        expect("C = %d", count.pieces);
    }
}

/* Offers the referee every set of anchors in every region, and counts the moves that lead most. */
static int count_best_moves(const Game *game, int token, int *best_lead) {
    g_autoptr(Game) trial = game_copy(game);
    int count = 0;
    for (unsigned set = 0; set < 1U << game->rules.anchors; set++) {
        LacunaMove move = {.region_number = 1};
        for (VertexId anchor = 0; anchor < game->rules.anchors; anchor++) {
            if (set >> anchor & 1) {
                move.anchors[move.strand_count++] = anchor;
            }
        }
        for (; move.strand_count == token && lacuna_play(trial, &move, NULL);
             move.region_number++) {
            const int lead = lacuna_score(trial, PLAYER_FIRST) - lacuna_score(trial, PLAYER_SECOND);
            count = lead > *best_lead ? 1 : count + (lead == *best_lead);
            *best_lead = MAX(*best_lead, lead);
            game_undo(trial);
        }
    }
    return count;
}

static void mark_lacuna(const Task *task, int index G_GNUC_UNUSED, GPtrArray *expected) {
    const InkCount before = ink_count(task->game, task->drawing);
    if (!task->kind->solve) { /* a board to score, not a puzzle */
        expect("Solid %d, Dashed %d", before.lacunae[PLAYER_FIRST], before.lacunae[PLAYER_SECOND]);
        return;
    }
    int best_lead = G_MININT;
    assert_int_equal(game_to_move(task->game), PLAYER_FIRST);
    assert_int_equal(count_best_moves(task->game, task->measures[MEASURE_TOKEN], &best_lead),
                     task->answers->len);
    for (guint i = 0; i < task->answers->len; i++) {
        const Answer *answer = &g_array_index(task->answers, Answer, i);
        const InkCount after = ink_count(answer->after, answer->drawing);
        const LacunaMove move = lacuna_move_made(answer->after, task->game->move_count);
        g_autofree char *anchors = anchor_list_text(move.anchors, move.strand_count);
        assert_int_equal(after.lacunae[PLAYER_FIRST] - after.lacunae[PLAYER_SECOND], best_lead);
        expect("to %s. The score goes from %d-%d to %d-%d", anchors, before.lacunae[PLAYER_FIRST],
               before.lacunae[PLAYER_SECOND], after.lacunae[PLAYER_FIRST],
               after.lacunae[PLAYER_SECOND]);
    }
}

static char *ends_of(const SproutsMove *move) {
    const int low = MIN(move->from.vertex, move->to.vertex) + 1;
    const int high = MAX(move->from.vertex, move->to.vertex) + 1;
    return low == high ? g_strdup_printf("a loop at\u00a0%d", low)
                       : g_strdup_printf("%d\u00a0to\u00a0%d", low, high);
}

static bool same_corners(const SproutsMove *one, const SproutsMove *other) {
    return (corner_equal(one->from, other->from) && corner_equal(one->to, other->to)) ||
           (corner_equal(one->from, other->to) && corner_equal(one->to, other->from));
}

/* Whether a picture of this position names the move's ends; and if they are starred, draws them. */
static bool is_pictured(const Task *task, const Game *after, const SproutsMove *move) {
    g_autofree char *key = solver_position_key(after);
    g_autofree char *ends = ends_of(move);
    g_autofree char *plain = g_strconcat("(^| )", ends, "(,| |$)", NULL);
    g_autofree char *starred = g_strconcat(ends, "★", NULL);
    bool pictured = false;
    for (guint i = 0; i < task->answers->len; i++) {
        const Answer *answer = &g_array_index(task->answers, Answer, i);
        const SproutsMove drawn = sprouts_last_move(answer->after);
        g_autofree char *shown = solver_position_key(answer->after);
        assert_null(strstr(answer->also, "★"));
        pictured |= g_str_equal(key, shown) &&
                    (g_regex_match_simple(plain, answer->ends, 0, 0) ||
                     (g_str_has_prefix(answer->ends, starred) && same_corners(&drawn, move)));
    }
    return pictured;
}

/* Between the ends that the key lists, a line can lose exactly where there is a star. */
static void assert_star(const Task *task, const char *ends, bool can_lose) {
    for (guint i = 0; i < task->answers->len; i++) {
        const char *list = g_array_index(task->answers, Answer, i).ends;
        g_autofree char *pattern = g_strconcat("(^| )", ends, can_lose ? "(,| |$)" : "★", NULL);
        assert_false(g_regex_match_simple(pattern, list, 0, 0));
    }
}

static void mark_puzzle(const Task *task, int index, GPtrArray *expected) {
    g_autoptr(PlainSearch) search = plain_search_new();
    g_autoptr(Game) game = game_copy(task->game);
    g_autoptr(GArray) moves = sprouts_legal_moves(game, 1000);
    const Player mover = game_to_move(game);
    assert_int_equal(game->rules.misere, index >= 6);
    if (task->answers->len == 0) {
        expect("Cannot be won");
    }
    g_autoptr(GHashTable) losing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < moves->len; i++) {
        const SproutsMove *move = &g_array_index(moves, SproutsMove, i);
        assert_true(sprouts_play(game, move, NULL));
        const bool wins = plain_search_winner(search, game) == mover;
        assert_int_equal(is_pictured(task, game, move), wins);
        if (!wins) {
            g_hash_table_add(losing, ends_of(move));
        }
        game_undo(game);
    }
    for (guint i = 0; i < moves->len; i++) {
        g_autofree char *ends = ends_of(&g_array_index(moves, SproutsMove, i));
        assert_star(task, ends, g_hash_table_contains(losing, ends));
    }
    for (guint i = 0; i < task->answers->len; i++) {
        const Answer *answer = &g_array_index(task->answers, Answer, i);
        const SproutsMove drawn = sprouts_last_move(answer->after);
        g_autofree char *ends = ends_of(&drawn);
        assert_true(drawing_verify(answer->drawing, answer->after->map, NULL));
        assert_memory_equal(answer->drawing->vertices, task->drawing->vertices,
                            sizeof(Point) * (size_t)task->drawing->vertex_count);
        assert_true(g_str_has_prefix(answer->ends, ends));
        expect("%s", answer->ends);
    }
}

static void mark_brussels(const Task *task, int index G_GNUC_UNUSED, GPtrArray *expected) {
    const Drawing *drawing = task->drawing;
    const int free_arms = 4 * drawing->vertex_count - 2 * drawing->edge_count;
    if (game_is_over(task->game)) {
        expect("m = %d, V = %d, E = %d, F = %d, with %d free arms", drawing->edge_count / 2,
               drawing->vertex_count, drawing->edge_count,
               2 + drawing->edge_count - drawing->vertex_count, free_arms);
    } else {
        expect("%d free arms", free_arms);
    }
}

TEST(brussels_key_matches_the_ink) {
    mark_lesson("brussels", mark_brussels);
}

TEST(first_games_key_matches_the_ink) {
    mark_lesson("sprouts-first-games", mark_first_games);
}

TEST(counting_key_matches_the_ink) {
    mark_lesson("sprouts-counting", mark_counting);
}

TEST(euler_key_matches_the_ink) {
    mark_lesson("euler", mark_euler);
}

TEST(lacuna_key_matches_the_ink_and_brute_force) {
    mark_lesson("lacuna", mark_lacuna);
}

TEST(puzzle_key_pictures_every_winning_route_and_no_other) {
    mark_lesson("sprouts-puzzles", mark_puzzle);
}

/* Widens `lengths` to take in every way of finishing the game. */
static void play_every_game(Game *game, GHashTable *seen, Bounds *lengths) {
    g_autofree char *key = solver_position_key(game);
    if (!g_hash_table_add(seen, g_strdup_printf("%d %s", game->move_count, key))) {
        return;
    }
    g_autoptr(GArray) moves = sprouts_legal_moves(game, 1000);
    if (moves->len == 0) {
        *lengths =
            (Bounds){MIN(lengths->least, game->move_count), MAX(lengths->most, game->move_count)};
    }
    for (guint i = 0; i < moves->len; i++) {
        assert_true(sprouts_play(game, &g_array_index(moves, SproutsMove, i), NULL));
        play_every_game(game, seen, lengths);
        game_undo(game);
    }
}

TEST(the_shared_table_of_lengths_matches_every_game_played_out) {
    g_autoptr(GString) fewest = g_string_new("Fewest moves");
    g_autoptr(GString) most = g_string_new("Most moves");
    for (int spots = 1; spots <= 4; spots++) {
        g_autoptr(Game) game = sprouts_start(spots, false);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        Bounds lengths = {G_MAXINT, 0};
        play_every_game(game, seen, &lengths);
        g_string_append_printf(fewest, " %d", lengths.least);
        g_string_append_printf(most, " %d", lengths.most);
    }
    g_autoptr(GPtrArray) expected = g_ptr_array_new();
    g_ptr_array_add(expected, fewest->str);
    g_ptr_array_add(expected, most->str);
    g_autoptr(Lesson) lesson =
        lesson_parse(source_built_in(&LESSON_FILES, "sprouts-first-games", NULL), NULL);
    g_autoptr(Handout) handout =
        handout_new(lesson, &(HandoutOptions){.paper = {210, 297, false}}, NULL);
    g_autoptr(Pages) key = handout_pages(handout, HANDOUT_ANSWERS, NULL);
    assert_key_says(key, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shared_table_of_lengths_matches_every_game_played_out),
        cmocka_unit_test(first_games_key_matches_the_ink),
        cmocka_unit_test(counting_key_matches_the_ink),
        cmocka_unit_test(brussels_key_matches_the_ink),
        cmocka_unit_test(euler_key_matches_the_ink),
        cmocka_unit_test(lacuna_key_matches_the_ink_and_brute_force),
        cmocka_unit_test(puzzle_key_pictures_every_winning_route_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
