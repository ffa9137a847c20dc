#include "engine/layout/style.h"
#include "support/test.h"

TEST(every_game_has_a_whole_layout_style) {
    for (int kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const LayoutStyle *style = game_rules((GameKind)kind)->layout;
        assert_non_null(style);
        assert_true(style->outsides && style->start && style->starts > 0);
        assert_true(style->goals && style->goals[0].size > 0);
        assert_true(style->temper.pressure > 0 && style->untangling.steps > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_game_has_a_whole_layout_style)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
