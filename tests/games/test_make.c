/* What the make layer asks of every game. */
#include "engine/play/solving.h"
#include "make/recipe.h"
#include "support/test.h"

TEST(every_game_has_its_cards_in_the_kit) {
    static const char *const STOCK[] = {"board", "rulebook", "scoresheet", "tables"};
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        assert_non_null(game_look(kind)->blurbs);
        for (size_t i = 0; i < G_N_ELEMENTS(STOCK); i++) {
            assert_non_null(game_blurb(kind, STOCK[i])->title);
            assert_non_null(game_blurb(kind, STOCK[i])->detail);
        }
    }
}

TEST(every_blurb_is_for_a_recipe) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        for (const Blurb *blurb = game_look(kind)->blurbs; blurb->recipe; blurb++) {
            const Recipe *const *recipe = RECIPES;
            while (*recipe && game_blurb(kind, (*recipe)->name) != blurb) {
                recipe++;
            }
            assert_non_null(*recipe);
        }
    }
}

TEST(every_solver_answers) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const GameSolver *solver = game_rules(kind)->solver;
        assert_true(!solver || solver->answer);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_its_cards_in_the_kit),
        cmocka_unit_test(every_blurb_is_for_a_recipe),
        cmocka_unit_test(every_solver_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
