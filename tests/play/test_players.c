#include "support/test.h"

#include "engine/live/live.h"
#include "engine/play/play.h"
#include "support/records.h"

TEST(strong_lacuna_beats_random_from_either_side) {
    const RuleSet rules = rules_named("standard");
    int wins = 0;
    for (int seed = 0; seed < 200; seed++) {
        Random random = random_new(1, seed);
        const Player strong = player_of_turn(seed);
        g_autoptr(Game) game =
            play_game(&rules, strong == PLAYER_FIRST ? SKILL_STRONG : SKILL_RANDOM,
                      strong == PLAYER_FIRST ? SKILL_RANDOM : SKILL_STRONG, &random);
        assert_true(game_is_over(game));
        wins += game_leader(game) == strong;
    }
    assert_in_range(wins, 190, 200);
}

TEST(strong_sprouts_never_lets_a_win_go) {
    const RuleSet rules = rules_named("normal");
    for (int seed = 0; seed < 30; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(Game) game = play_game(&rules, SKILL_STRONG, SKILL_RANDOM, &random);
        assert_int_equal(game_leader(game), PLAYER_FIRST);
    }
}

static int wins_at_level(const RuleSet *rules, Opponent level, Opponent opponent, int games) {
    int wins = 0;
    for (int seed = 0; seed < games; seed++) {
        Random random = random_new(2, seed);
        LiveGame *live = live_new(rules);
        while (live_to_move(live) != NOBODY) {
            const Game *game = live_game(live);
            const Skill skill =
                play_skill(game, live_to_move(live) == player_of_turn(seed) ? level : opponent);
            g_autofree void *move = play_choose(game, play_draw(game, &random), skill, &random);
            assert_true(live_play(live, move, NULL));
        }
        g_autoptr(Game) game = live_take_game(live);
        wins += game_leader(game) == player_of_turn(seed);
    }
    return wins;
}

TEST(each_sprouts_level_beats_the_one_below) {
    const RuleSet rules = rules_named("normal");
    const int middling = wins_at_level(&rules, OPPONENT_MIDDLING, OPPONENT_EASY, 100);
    const int expert = wins_at_level(&rules, OPPONENT_EXPERT, OPPONENT_MIDDLING, 100);
    assert_in_range(middling, 58, 95);
    assert_in_range(expert, 70, 100);
}

TEST(the_lacuna_expert_beats_the_middling_player) {
    RuleSet rules = rules_named("quick");
    rules.anchors = 9;
    assert_true(token_bag_parse("2x3 3x3 4x1", &rules.tokens, NULL));
    const int wins = wins_at_level(&rules, OPPONENT_EXPERT, OPPONENT_MIDDLING, 60);
    assert_true(wins > wins_at_level(&rules, OPPONENT_MIDDLING, OPPONENT_EXPERT, 60) + 5);
}

TEST(the_expert_repeats_itself_and_plays_under_any_rules) {
    const char *const bags[] = {"any", "2x1 40x1", "255x1 3x1"};
    const int anchors[] = {4, 80, 260};
    for (size_t i = 0; i < G_N_ELEMENTS(bags); i++) {
        RuleSet rules = rules_named("quick");
        rules.anchors = anchors[i];
        assert_true(token_bag_parse(bags[i], &rules.tokens, NULL));
        Random randoms[2] = {random_new(3, 0), random_new(3, 0)};
        g_autoptr(Game) game = play_game(&rules, SKILL_EXPERT, SKILL_EXPERT, &randoms[0]);
        g_autoptr(Game) again = play_game(&rules, SKILL_EXPERT, SKILL_EXPERT, &randoms[1]);
        assert_true(rules.tokens.any ? game->move_count == rules.anchors : game_is_over(game));
        assert_int_equal(planar_digest(game->map), planar_digest(again->map));
    }
}

static uint64_t digest_of_game(const RuleSet *rules, uint64_t seed) {
    Random random = random_new(seed, 0);
    g_autoptr(Game) game = play_game(rules, SKILL_STRONG, SKILL_RANDOM, &random);
    assert_true(game_is_over(game));
    return planar_digest(game->map);
}

TEST(the_seed_fixes_the_game) {
    const char *const names[] = {"quick", "normal", "misere"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const RuleSet rules = rules_named(names[i]);
        assert_int_equal(digest_of_game(&rules, 7), digest_of_game(&rules, 7));
        assert_int_not_equal(digest_of_game(&rules, 7), digest_of_game(&rules, 8));
    }
}

TEST(a_game_with_no_bag_stops) {
    RuleSet rules = rules_named("quick");
    assert_true(token_bag_parse("any", &rules.tokens, NULL));
    Random random = random_new(1, 0);
    g_autoptr(Game) game = play_game(&rules, SKILL_STRONG, SKILL_RANDOM, &random);
    assert_int_equal(game->move_count, rules.anchors);
    assert_false(game_is_over(game));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strong_lacuna_beats_random_from_either_side),
        cmocka_unit_test(strong_sprouts_never_lets_a_win_go),
        cmocka_unit_test(each_sprouts_level_beats_the_one_below),
        cmocka_unit_test(the_lacuna_expert_beats_the_middling_player),
        cmocka_unit_test(the_expert_repeats_itself_and_plays_under_any_rules),
        cmocka_unit_test(the_seed_fixes_the_game),
        cmocka_unit_test(a_game_with_no_bag_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
