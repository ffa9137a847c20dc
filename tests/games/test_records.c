#include "support/test.h"

#include "engine/record/entries.h"
#include "engine/record/forms.h"

TEST(every_game_has_its_settings_and_both_forms) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const GameRules *game = game_rules(kind);
        assert_string_equal(GAME_NAMES[kind], game->name);
        assert_true(game->settings->count && game->settings->describe);
        assert_int_equal(game->settings->count->game, kind);
        assert_true(!game->settings->bag || game->settings->bag->game == kind);
        assert_int_equal(rules_default(kind).kind, kind);
        assert_true(game->text->read_move && game->text->reads_as_move);
        assert_true(game->text->starts_move || game->text->fills_line);
        const ClubForm *club = game->text->club;
        assert_true(!club || (club->example && club->recognise && club->read));
        assert_true(game->json->read_move && game->json->write_move);
    }
}

TEST(every_house_rule_has_its_own_header_and_reads_back) {
    assert_non_null(house_rule_at(GAME_KIND_COUNT - 1));
    for (int i = 0; house_rule_at(i); i++) {
        const HouseRule *rule = house_rule_at(i);
        assert_true(rule->placeholder && rule->help);
        assert_true(rule->field == HOUSE_TOKENS || (rule->things && rule->least > 0));
        assert_ptr_equal(header_house_rule(header_key_find(rule->key)), rule);
        const RuleSet usual = rules_default(rule->game);
        g_autofree char *text = house_rule_text(rule, &usual);
        RuleChoice choice = {0};
        assert_true(house_rule_read(rule, text, &choice, NULL));
        assert_true(choice.has_tokens || choice.count[rule->game] > 0);
        const RuleSet chosen = rule_choice_resolve(&choice, rule->game);
        g_autofree char *again = house_rule_text(rule, &chosen);
        assert_string_equal(again, text);
    }
}

TEST(one_entry_is_read_with_no_record_round_it) {
    const struct {
        GameKind game;
        const char *text;
        int kind; /* -1 when it is refused */
    } table[] = {
        {GAME_SPROUTS, "1(4)2", ENTRY_MOVE},
        {GAME_SPROUTS, "undo", ENTRY_UNDO},
        {GAME_SPROUTS, "1(4)2 1(5)2", -1},
        {GAME_SPROUTS, "3+ 1(4)2", -1},
        {GAME_SPROUTS, "", -1},
        {GAME_SPROUTS, "{\"stroke\": [[10, 40], [70, 40]]}", ENTRY_MOVE},
        {GAME_SPROUTS, "{\"stroke\": [[10, 40]]}", -1},
        {GAME_LACUNA, "[2 3] a, d\n", ENTRY_MOVE},
        {GAME_LACUNA, "P2 A D", -1},
        {GAME_LACUNA, "\xff", -1},
        {GAME_LACUNA, "{\"resign\": true}", ENTRY_RESIGN},
        {GAME_LACUNA, "{\"node\": [50, 50], \"strands\": [{\"to\": \"D\"}]}", ENTRY_MOVE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        const RuleSet rules = rules_default(table[i].game);
        g_autoptr(json_t) json = json_loads(table[i].text, 0, NULL);
        g_auto(Entry) entry = {0};
        g_auto(Problem) problem = {0};
        const bool read = json ? entry_from_json(json, &rules, &entry, &problem)
                               : entry_from_text(table[i].text, &rules, &entry, &problem);
        assert_int_equal(read ? (int)entry.kind : -1, table[i].kind);
        assert_int_equal(problem.code, read ? PROBLEM_NONE : PROBLEM_SYNTAX);
        assert_int_equal(entry.move != NULL, table[i].kind == ENTRY_MOVE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_its_settings_and_both_forms),
        cmocka_unit_test(every_house_rule_has_its_own_header_and_reads_back),
        cmocka_unit_test(one_entry_is_read_with_no_record_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
