/* A first sketch is the layout's last resort, so it must be true for any legal game. */
#include "games.h"

#include "engine/layout/finish.h"
#include "engine/layout/style.h"

/* Frees the game. */
static void assert_starts_true(Game *game, guint most_outsides) {
    const LayoutStyle *style = layout_style(game);
    g_autoptr(GArray) outsides = style->outsides(game->map);
    for (guint rank = 0; rank < MIN(outsides->len, most_outsides); rank++) {
        FaceId outside = g_array_index(outsides, FaceId, rank);
        g_autoptr(Plan) plan = plan_new(game, outside);
        g_autoptr(Sketch) sketch = style->start(plan, (int)rank);
        g_autoptr(Drawing) drawing = finish_plainly(sketch);
        assert_non_null(drawing);
        assert_int_equal(drawing_outside(drawing, game->map), outside);
    }
    game_free(game);
}

TEST(any_sprouts_region_can_be_the_outside) {
    for (int seed = 0; seed < 60; seed++) {
        g_autoptr(Game) game = random_game(sprouts_rules(1 + seed % 9), seed);
        assert_starts_true(game_after(game, seed % game->move_count), G_MAXUINT);
        assert_starts_true(game_copy(game), G_MAXUINT);
    }
}

TEST(lacuna_starts_on_any_number_of_anchors) {
    for (int anchors = MIN_ANCHORS; anchors < 60; anchors++) {
        assert_starts_true(random_game(lacuna_rules(anchors, 1 + anchors % 3 * 20), anchors), 1);
    }
}

TEST(long_lines_keep_apart_through_the_middle_of_the_disc) {
    for (int seed = 0; seed < 25; seed++) {
        assert_starts_true(random_game(sprouts_rules(100), seed), 1);
    }
}

TEST(the_largest_sprouts_games_fit_the_grid) {
    assert_starts_true(random_game(sprouts_rules(MAX_START_SPOTS), 0), 1);
    assert_starts_true(nested_loops(MAX_START_SPOTS), 1);
    assert_starts_true(linked_loops(MAX_START_SPOTS), 1);
    assert_starts_true(chain(MAX_START_SPOTS), 1);
}

TEST(the_largest_lacuna_games_fit_the_grid) {
    assert_starts_true(random_game(lacuna_rules(MAX_ANCHORS, 280), 0), 1);
    assert_starts_true(lens_stack(MAX_ANCHORS, 1, MAX_TOKENS), 1);
    assert_starts_true(lens_stack(MIN_ANCHORS, 1, MAX_TOKENS), 1);
    assert_starts_true(star(MAX_ANCHORS), 1);
    Game *crowded = fan(MAX_ANCHORS);
    add_lenses(crowded, 0, 1, MAX_TOKENS - crowded->move_count);
    assert_starts_true(crowded, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_sprouts_region_can_be_the_outside),
        cmocka_unit_test(lacuna_starts_on_any_number_of_anchors),
        cmocka_unit_test(long_lines_keep_apart_through_the_middle_of_the_disc),
        cmocka_unit_test(the_largest_sprouts_games_fit_the_grid),
        cmocka_unit_test(the_largest_lacuna_games_fit_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
