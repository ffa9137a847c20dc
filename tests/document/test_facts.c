/* The tables' values, each checked by a route of its own. */
#include "engine/play/play.h"
#include "engine/record/reader.h"
#include "games/lacuna/lacuna.h"
#include "print/tables/export.h"
#include "support/test.h"

static const Fact *fact_named(const FactTable *table, int row, const char *key) {
    for (int column = 0; column < table->topic->column_count; column++) {
        if (g_str_equal(table->topic->columns[column].key, key)) {
            return fact_at(table, row, column);
        }
    }
    g_assert_not_reached();
}

static FactTable *table_for(const char *name, const RuleSet *rules) {
    return fact_table_new(fact_topic_find(name, rules->kind, NULL),
                          &(FactQuery){rules, 1, G_MAXINT});
}

static void assert_replays_to_the_end(const Fact *example, int moves) {
    g_autofree char *text = fact_text(example, FACT_GAME);
    g_autoptr(Record) record = record_from_text("example", text, NULL);
    assert_true(record_is_legal(record));
    assert_int_equal(record->warnings->len, 0);
    assert_int_equal(record->game->move_count, moves);
    assert_true(game_is_over(record->game));
}

static void check_spots_row(const FactTable *table, int row) {
    const int n = row + 1;
    assert_int_equal(fact_named(table, row, "lives")->number, 3 * n);
    assert_int_equal(fact_named(table, row, "shortest")->number, 2 * n);
    assert_int_equal(fact_named(table, row, "longest")->number, 3 * n - 1);
    assert_int_equal(fact_named(table, row, "survivors")->number, 1);
    assert_int_equal(fact_named(table, row, "survivors")->most, n);
    assert_int_equal(fact_named(table, row, "pharisees")->number, 0);
    assert_int_equal(fact_named(table, row, "pharisees")->most, 4 * n - 4);
    assert_replays_to_the_end(fact_named(table, row, "shortest_example"), 2 * n);
    assert_replays_to_the_end(fact_named(table, row, "longest_example"), 3 * n - 1);
    const Fact *normal = fact_named(table, row, "normal_winner");
    const Fact *misere = fact_named(table, row, "misere_winner");
    assert_int_equal(normal->number == PLAYER_FIRST, n % 6 >= 3);
    assert_int_equal(misere->number == PLAYER_FIRST, "WLLLWWLLLWWWLLLWWWLL"[row] == 'W');
    assert_int_equal(normal->source != NULL, n > 11);
    assert_int_equal(misere->source != NULL, n > 8);
}

TEST(sprouts_by_spots_follows_the_theorems_and_claims_no_more_than_is_known) {
    RuleSet rules = rules_default(GAME_SPROUTS);
    rules.spots = 63;
    g_autoptr(FactTable) table = table_for("spots", &rules);
    assert_int_equal(fact_table_rows(table), 21);
    for (int row = 0; row < 20; row++) {
        check_spots_row(table, row);
    }
    assert_int_equal(fact_named(table, 20, "longest")->number, 188);
    assert_true(fact_named(table, 20, "normal_winner")->missing);
    assert_true(fact_named(table, 20, "misere_winner")->missing);
}

TEST(sprouts_by_length_names_the_winner_that_the_engine_does) {
    RuleSet rules = rules_default(GAME_SPROUTS);
    rules.spots = 5;
    for (int misere = 0; misere <= 1; misere++) {
        rules.misere = misere;
        g_autoptr(FactTable) table = table_for("lengths", &rules);
        assert_int_equal(fact_table_rows(table), 5);
        for (int row = 0; row < 5; row++) {
            const Fact *example = fact_named(table, row, "example");
            assert_replays_to_the_end(example, 10 + row);
            assert_int_equal(fact_named(table, row, "pharisees")->number, 4 * row);
            assert_int_equal(
                fact_named(table, row, misere ? "misere_winner" : "normal_winner")->number,
                game_leader(example->game));
        }
    }
}

static void assert_within(const FactTable *table, int turn, const char *key, int value) {
    const Fact *range = fact_named(table, turn, key);
    assert_in_range(value, range->number, range->most);
}

static void check_game_against_table(Game *game, const FactTable *table) {
    assert_true(game->move_count < fact_table_rows(table));
    for (; game->move_count > 0; game_undo(game)) {
        const int turn = game->move_count;
        assert_int_equal(fact_named(table, turn, "vertices")->number, game->map->vertex_count);
        assert_within(table, turn, "edges", game->map->edge_count);
        assert_within(table, turn, "faces", game->map->face_count);
        assert_within(table, turn, "slack", lacuna_slack(game));
        assert_true(fact_named(table, turn, "edges")->most <=
                    fact_named(table, turn, "edge_bound")->number);
    }
}

TEST(every_lacuna_game_keeps_within_the_proved_ranges) {
    static const struct {
        int anchors;
        const char *tokens;
    } CASES[] = {{24, "2x6 3x8 4x4 5x2"}, {12, "2x5 3x4 4x1"}, {6, "3x9 4x2 9x1"},
                 {3, "2x2 3x3"},          {9, "any"},          {4, "5x3"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        RuleSet rules = rules_default(GAME_LACUNA);
        rules.anchors = CASES[i].anchors;
        assert_true(token_bag_parse(CASES[i].tokens, &rules.tokens, NULL));
        g_autoptr(FactTable) table = table_for("turns", &rules);
        for (uint64_t seed = 0; seed < 25; seed++) {
            Random random = random_new(seed, i);
            g_autoptr(Game) game = play_game(&rules, SKILL_RANDOM, SKILL_RANDOM, &random);
            check_game_against_table(game, table);
        }
    }
}

TEST(a_rule_sets_name_stays_text_in_a_spreadsheet) {
    RuleSet rules = rules_default(GAME_LACUNA);
    g_strlcpy(rules.name, "=1+1, \"ours\"", sizeof rules.name);
    g_autoptr(FactTable) table = table_for("rule-sets", &rules);
    g_autofree char *csv = facts_csv(table);
    assert_contains(csv, "\n\"'=1+1, \"\"ours\"\"\",24,2x6 3x8 4x4 5x2,22,22,20,proved,");
}

TEST(small_boards_have_their_known_values) {
    const RuleSet rules = rules_default(GAME_LACUNA);
    g_autoptr(FactTable) table = table_for("small-boards", &rules);
    g_autofree char *csv = facts_csv(table);
    assert_null(strstr(csv, "none"));
    assert_int_equal(fact_named(table, 1, "anchors_6")->number, 555556);
    assert_int_equal(fact_named(table, 6, "anchors_10")->number, 544796);
    assert_contains(csv, ",0.690000,");
}

/* The share before the draw is worked out from the openings: of the 45 pairs of tokens, 9 hold the
 * 4, and 10 are both 2s. */
TEST(what_is_quoted_of_quick_is_what_the_solver_proves) {
    const RuleSet rules = rules_default(GAME_LACUNA);
    g_autoptr(FactTable) quoted = table_for("openings", &rules);
    g_autoptr(FactTable) proved =
        fact_table_new(quoted->topic, &(FactQuery){&rules, 1, G_MAXINT, .prove = true});
    assert_int_equal(fact_table_rows(quoted), 3);
    assert_int_equal(fact_table_rows(proved), 3);
    const int pairs[] = {10, 26, 9};
    int sum = 0;
    for (int row = 0; row < 3; row++) {
        const Fact *value = fact_named(proved, row, "value");
        assert_null(value->source);
        assert_non_null(fact_named(quoted, row, "value")->source);
        assert_int_equal(fact_named(quoted, row, "value")->number, value->number);
        assert_string_equal(fact_named(quoted, row, "move")->text,
                            fact_named(proved, row, "move")->text);
        sum += pairs[row] * value->number;
    }
    assert_int_equal(fact_named(proved, 2, "value")->number,
                     WHOLE_SHARE); /* as the rulebook says */
    assert_int_equal((sum + 22) / 45, 514676);
    g_autoptr(FactTable) fairness = table_for("fairness", &rules);
    assert_int_equal(fact_named(fairness, 1, "value")->number, 514676);
}

TEST(every_built_in_rule_set_has_a_share_that_names_its_source) {
    const RuleSet rules = rules_default(GAME_LACUNA);
    g_autoptr(FactTable) table = table_for("fairness", &rules);
    assert_int_equal(fact_table_rows(table), 3);
    for (int row = 0; row < fact_table_rows(table); row++) {
        assert_false(fact_named(table, row, "value")->missing);
        assert_non_null(fact_named(table, row, "value")->source);
    }
}

TEST(house_rules_are_solved_or_left_blank_and_never_quoted) {
    enum { HOUSE_ROW = 3 };
    RuleSet rules = rules_default(GAME_LACUNA);
    rules.anchors = 7;
    g_autoptr(FactTable) long_game = table_for("fairness", &rules);
    assert_true(fact_named(long_game, HOUSE_ROW, "value")->missing);
    assert_true(token_bag_parse("2x3 3x2 4x1", &rules.tokens, NULL));
    g_autoptr(FactTable) short_game = table_for("fairness", &rules);
    assert_int_equal(fact_named(short_game, HOUSE_ROW, "value")->number, 690000);
    assert_null(fact_named(short_game, HOUSE_ROW, "value")->source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprouts_by_spots_follows_the_theorems_and_claims_no_more_than_is_known),
        cmocka_unit_test(sprouts_by_length_names_the_winner_that_the_engine_does),
        cmocka_unit_test(every_lacuna_game_keeps_within_the_proved_ranges),
        cmocka_unit_test(small_boards_have_their_known_values),
        cmocka_unit_test(what_is_quoted_of_quick_is_what_the_solver_proves),
        cmocka_unit_test(every_built_in_rule_set_has_a_share_that_names_its_source),
        cmocka_unit_test(house_rules_are_solved_or_left_blank_and_never_quoted),
        cmocka_unit_test(a_rule_sets_name_stays_text_in_a_spreadsheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
