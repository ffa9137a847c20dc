#include "engine/record/reader.h"
#include "games/lacuna/lacuna.h"
#include "games/sprouts/solver/solver.h"
#include "print/lesson/reading.h"
#include "support/test.h"

#include <string.h>

static Lesson *lesson_with(const char *exercise) {
    g_autofree char *text = g_strdup_printf("::: lesson T\n::: %s\n::: pupil\n:::\n", exercise);
    Lesson *lesson = lesson_parse(source_from_bytes("t.md", text, strlen(text), NULL), NULL);
    assert_non_null(lesson);
    return lesson;
}

static Deal *deal_of(const Lesson *lesson, uint64_t seed, int count, int jobs) {
    g_autofree const SheetPlan **plans = g_new(const SheetPlan *, (gsize)count);
    for (int i = 0; i < count; i++) {
        plans[i] = &lesson->levels[LESSON_CORE].plan;
    }
    return deal_new(plans, count, (DealOptions){.random = random_new(seed, 0), .jobs = jobs}, NULL);
}

static bool are_alike(const char *header, const char *first, const char *second) {
    char *keys[2];
    for (int i = 0; i < 2; i++) {
        g_autofree char *text = g_strconcat(header, i == 0 ? first : second, NULL);
        g_autoptr(Record) record =
            record_from_text("game.txt", g_strdelimit(text, "|", '\n'), NULL);
        assert_true(record_is_legal(record));
        keys[i] = position_likeness(record->game);
    }
    const bool alike = g_str_equal(keys[0], keys[1]);
    g_free(keys[0]);
    g_free(keys[1]);
    return alike;
}

TEST(relabelled_positions_are_alike_and_others_are_not) {
    const char *lacuna = "Game: Lacuna|Anchors: 8|Tokens: any|";
    assert_true(are_alike(lacuna, "A B D|E G", "C D F|G A"));
    assert_true(are_alike(lacuna, "A B D|E G", "A H F|E C"));
    assert_true(are_alike(lacuna, "A B D|E G", "E G|A B D"));
    assert_false(are_alike(lacuna, "A B D|E G", "A B D|F H"));
    assert_false(are_alike(lacuna, "A B|C D|E G", "A B|E G|C D"));
    assert_true(are_alike("3+ ", "1(4)2", "2(4)3"));
    assert_false(are_alike("3+ ", "1(4)1", "1(4)1[2]"));
    assert_true(
        are_alike("2+ ", "1(3)1 1(4@2)3 2(5)2 2(6@4)5 4(7)6", "2(3)2 2(4@1)3 1(5)1 1(6@4)5 4(7)6"));
    assert_false(are_alike("2+ ", "1(3)1 1(4@2)3 2(5)2 2(6@4)5 4(7)6", "1(3)2 1(4)2 1(5)2 3(6)4"));
}

/* Each node's anchors as bits, under one turn or reflection of the circle, in a fixed order. */
static guint64 nodes_seen(const Game *game, int turn, int way) {
    const int count = game->rules.anchors;
    guint64 sum = 0;
    for (int i = 0; i < game->move_count; i++) {
        const LacunaMove move = lacuna_move_strands(game, i);
        guint64 node = (guint64)game->moves[i].player << count;
        for (int k = 0; k < move.strand_count; k++) {
            node |= 1U << (turn + count + way * move.anchors[k]) % count;
        }
        sum += hash_mix(node);
    }
    return sum;
}

/* No two nodes of three strands share all their anchors, so these boards are their sets of nodes.
 */
TEST(thirty_variants_differ_under_every_turn_and_reflection) {
    g_autoptr(Lesson) lesson = lesson_with("lacuna-boards x anchors=9 moves=2 regions=5");
    g_autoptr(Deal) deal = deal_of(lesson, 5, 30, 1);
    for (int i = 0; i < deal->variant_count; i++) {
        const Game *game = deal->variants[i].tasks[0]->game;
        assert_int_equal(game_region_count(game), 5);
        for (int k = 0; k < i * 2 * 9; k++) {
            const Game *earlier = deal->variants[k / (2 * 9)].tasks[0]->game;
            assert_int_not_equal(nodes_seen(game, 0, 1),
                                 nodes_seen(earlier, k % 9, k % 18 < 9 ? 1 : -1));
        }
    }
}

/* The first move from three spots is a join, or a loop with both or one of the others to a side. */
TEST(scarce_positions_are_all_used_and_shared_evenly) {
    g_autoptr(Lesson) lesson = lesson_with("sprouts-boards x count=2 spots=3 moves=1");
    g_autoptr(Deal) deal = deal_of(lesson, 1, 6, 1);
    assert_int_equal(deal->tasks->len, 3);
    for (guint i = 0; i < deal->tasks->len; i++) {
        int sheets = 0;
        for (const Variant *variant = deal->variants; variant < deal->variants + 6; variant++) {
            sheets += variant->tasks[0] == deal->tasks->pdata[i] ||
                      variant->tasks[1] == deal->tasks->pdata[i];
        }
        assert_int_equal(sheets, 4);
    }
}

static int longest_play(Game *game) {
    g_autoptr(GArray) moves = sprouts_legal_moves(game, 1000);
    int longest = 0;
    for (guint i = 0; i < moves->len; i++) {
        sprouts_play(game, &g_array_index(moves, SproutsMove, i), NULL);
        const int length = 1 + longest_play(game);
        longest = MAX(longest, length);
        game_undo(game);
    }
    return longest;
}

TEST(puzzles_have_the_difficulty_asked_for) {
    g_autoptr(Lesson) lesson = lesson_with("sprouts-puzzles x left=4 share=20-35");
    g_autoptr(Deal) deal = deal_of(lesson, 9, 8, 1);
    assert_int_equal(deal->tasks->len, 8);
    for (int i = 0; i < deal->variant_count; i++) {
        const Task *task = deal->variants[i].tasks[0];
        g_autoptr(Game) game = game_copy(task->game);
        g_autoptr(GArray) choices = solver_distinct_moves(game, 1000);
        assert_int_equal(longest_play(game), 4);
        assert_in_range(100 * (guint)task->measures[MEASURE_WINS] / choices->len, 20, 35);
    }
}

TEST(a_variant_depends_on_the_seed_and_not_on_how_many_follow) {
    g_autoptr(Lesson) lesson = lesson_with("sprouts-boards x count=2 shuffle=yes moves=\"3 4\"");
    g_autoptr(Deal) few = deal_of(lesson, 1, 2, 1);
    g_autoptr(Deal) more = deal_of(lesson, 1, 4, 2);
    g_autoptr(Deal) other = deal_of(lesson, 2, 2, 1);
    for (int i = 0; i < 2; i++) {
        assert_string_equal(few->variants[i].code, more->variants[i].code);
        assert_string_equal(few->variants[i].tasks[1]->key, more->variants[i].tasks[1]->key);
        assert_string_not_equal(few->variants[i].code, other->variants[i].code);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(relabelled_positions_are_alike_and_others_are_not),
        cmocka_unit_test(thirty_variants_differ_under_every_turn_and_reflection),
        cmocka_unit_test(scarce_positions_are_all_used_and_shared_evenly),
        cmocka_unit_test(puzzles_have_the_difficulty_asked_for),
        cmocka_unit_test(a_variant_depends_on_the_seed_and_not_on_how_many_follow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
