#include "support/test.h"

#include "support/records.h"

#include <string.h>

static bool parse(const char *text, RuleSet *rules, Problem *problem) {
    g_autoptr(Source) source = source_from_bytes("club.ini", text, strlen(text), NULL);
    return rules_parse(source, rules, problem);
}

/* Records name these, so they must never change. */
TEST(the_built_in_rule_sets_stay_as_released) {
    const RuleSet standard = rules_named("standard");
    const RuleSet quick = rules_named("QUICK");
    g_autofree char *standard_bag = token_bag_text(&standard.tokens);
    g_autofree char *quick_bag = token_bag_text(&quick.tokens);
    assert_int_equal(standard.anchors, 24);
    assert_string_equal(standard_bag, "2x6 3x8 4x4 5x2");
    assert_int_equal(quick.anchors, 12);
    assert_string_equal(quick_bag, "2x5 3x4 4x1");
    const RuleSet tempered = rules_named("tempered");
    g_autofree char *tempered_bag = token_bag_text(&tempered.tokens);
    assert_int_equal(tempered.anchors, 24);
    assert_string_equal(tempered_bag, "2x8 3x8 4x3 5x1");
    for (int misere = 0; misere < 2; misere++) {
        const RuleSet rules = rules_named(misere ? "Misère" : "normal");
        assert_int_equal(rules.misere, misere);
        assert_int_equal(rules.spots, 3);
        assert_int_equal(rules.reach, coord_from_units(2.5));
        assert_int_equal(rules.clearance, coord_from_units(2));
        assert_int_equal(rules.min_length, coord_from_units(6));
    }
}

TEST(a_house_file_may_be_untidy_and_partial) {
    RuleSet rules;
    assert_true(parse("\xef\xbb\xbf# ours\r\n  Game : Lacuna\r\n\tTOKENS = “2×3, 6 x 1” ; few\r\n",
                      &rules, NULL));
    g_autofree char *described = rules_describe(&rules);
    assert_string_equal(rules.name, "club");
    assert_string_equal(described, "house rules: 24 anchors, tokens 2×3 6×1");
    assert_true(parse("game = sprouts\nLast line = Loses\nmin-length = 4,5 # short", &rules, NULL));
    assert_string_equal(rules.base, "misere");
    assert_int_equal(rules.min_length, coord_from_units(4.5));
}

TEST(each_fault_names_its_line_and_a_fix) {
    const char *const cases[][2] = {
        {"anchors = 9", "club.ini: a rule set starts with"},
        {"game = lacuna\nanchor = 9",
         "club.ini:2:1: there is no setting \"anchor\"; did you mean \"anchors\"?"},
        {"game = lacuna\nspots = 9", "club.ini:2:1: there is no setting \"spots\""},
        {"game = lacuna\nanchors = 900", "club.ini:2:11: a game has from 3 to 260 anchors [limit]"},
        {"game = lacuna\nanchors = 9\nanchors = 9", "club.ini:3:1: \"anchors\" is set twice"},
        {"game = lacuna\ntwelve anchors", "club.ini:2:1: this line is not understood"},
        {"game = sprouts\nreach = nan", "club.ini:2:9: reach must be a number"},
        {"game = sprouts\nlast_line = looses", "did you mean \"loses\"?"},
        /* The INI library cuts a long section name, here in the middle of a character. */
        {"game = sprouts\n[€€€€€€€€€€€€€€€€€€€€]\nspots = 2", "no section"},
        {"game = sprouts\n[extra]\nspots = 2", "no section [extra]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        RuleSet rules;
        g_auto(Problem) problem = {0};
        assert_false(parse(cases[i][0], &rules, &problem));
        g_autofree char *text = problem_describe(&problem, NULL);
        assert_contains(text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_rule_sets_stay_as_released),
        cmocka_unit_test(a_house_file_may_be_untidy_and_partial),
        cmocka_unit_test(each_fault_names_its_line_and_a_fix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
