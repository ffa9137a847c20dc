#include "support/test.h"

#include "engine/play/play.h"
#include "engine/record/writer.h"
#include "games/lacuna/anchors.h"
#include "games/lacuna/notation.h"
#include "support/records.h"

#define QUICK "Game: Lacuna\nRules: quick\n"

static void assert_counts(const Game *game) {
    const int anchors = game->rules.anchors;
    const int strands = game->map->edge_count - anchors;
    assert_int_equal(game->map->vertex_count, anchors + game->move_count);
    assert_int_equal(game->map->vertex_count - game->map->edge_count + game->map->face_count, 2);
    assert_int_equal(game_region_count(game), 1 + strands - game->move_count);
    assert_int_equal(lacuna_slack(game), anchors - 2 - (strands - 2 * game->move_count));
    assert_true(game->map->edge_count <= 3 * game->map->vertex_count - 6);
    int owned[3] = {0};
    for (FaceId region = 1; region < game->map->face_count; region++) {
        Corner boundaries[2];
        assert_int_equal(planar_boundaries(game->map, region, boundaries), 1);
        owned[lacuna_region_owner(game, region)]++;
    }
    assert_int_equal(owned[PLAYER_FIRST], lacuna_score(game, PLAYER_FIRST));
    assert_int_equal(owned[PLAYER_SECOND], lacuna_score(game, PLAYER_SECOND));
}

static void assert_reads_back(const Game *game) {
    g_autoptr(Record) record = record_of_game(game_copy(game), NULL, NULL);
    g_autofree char *text = record_to_notation(record);
    g_autoptr(Record) again = replayed(text);
    assert_legal(again);
    assert_int_equal(planar_digest(again->game->map), planar_digest(game->map));
}

static RuleSet rules_for_seed(int seed) {
    RuleSet rules = rules_named(seed % 4 == 0 ? "standard" : "quick");
    if (seed % 10 == 1) {
        rules.anchors = 3 + seed % 47;
        assert_true(token_bag_parse("2x9 3x3 7x2", &rules.tokens, NULL));
    }
    return rules;
}

TEST(every_position_counts_up_and_reads_back) {
    for (int seed = 0; seed < 1500; seed++) {
        Random random = random_new(seed, 0);
        const RuleSet rules = rules_for_seed(seed);
        g_autoptr(Game) game = lacuna_new(&rules);
        while (!game_is_over(game)) {
            g_autofree LacunaMove *move =
                play_choose(game, play_draw(game, &random), SKILL_RANDOM, &random);
            assert_true(lacuna_play(game, move, NULL));
            assert_counts(game);
            assert_reads_back(game);
        }
    }
}

TEST(each_illegal_move_gets_its_own_reason) {
    const Verdict table[] = {
        {QUICK "A Z", PROBLEM_UNKNOWN_ANCHOR, 1, "A to L"},
        {QUICK "A A Z", PROBLEM_UNKNOWN_ANCHOR, 1, NULL},
        {QUICK "C F C", PROBLEM_REPEATED_ANCHOR, 1, "anchor C"},
        {QUICK "C", PROBLEM_NO_TOKEN, 1, "at least two"},
        {QUICK "A B C D E", PROBLEM_NO_TOKEN, 1, "no 5-token"},
        {QUICK "A C E G\nB D F H", PROBLEM_NO_TOKEN, 2, "only 1"},
        {QUICK "[4 4] A B C D", PROBLEM_NO_TOKEN, 1, "only 1"},
        {QUICK "[3] A B", PROBLEM_NO_TOKEN, 1, "no 2-token was drawn"},
        {QUICK "Anchors: 5\nA C E\n[2 4] A B", PROBLEM_NO_TOKEN, 2, "put away"},
        {QUICK "C I\nA B\nA F", PROBLEM_NO_SHARED_REGION, 3, "move 1, to C and I"},
        {QUICK "C I /2", PROBLEM_NO_SHARED_REGION, 1, "leave out"},
        {QUICK "C I /0", PROBLEM_NO_SHARED_REGION, 1, NULL},
        {QUICK "B C\nB C", PROBLEM_AMBIGUOUS, 2, "/1 for the region that touches B and C"},
        {QUICK "B C\nB C 2", PROBLEM_SYNTAX, 2, "needs a /"},
        {QUICK "GDA", PROBLEM_SYNTAX, 1, NULL},
        {QUICK "GAD\nLB /1", PROBLEM_NO_SHARED_REGION, 2, NULL},
        {QUICK "B C\nresign\nD E", PROBLEM_SYNTAX, 2, "already ended"},
        {QUICK "B C\nundo\nundo", PROBLEM_NOTHING_TO_UNDO, 1, NULL},
        {QUICK "B C\nResult: 0-2", PROBLEM_WRONG_RESULT, 0, "says 0-2, but the board shows 2-0"},
        {QUICK "P1 B C\nD E", PROBLEM_SYNTAX, 2, "owner"},
        {QUICK "P1 A G\nP2 D J", PROBLEM_NO_SHARED_REGION, 2, NULL},
    };
    assert_verdicts(table);
}

TEST(a_refused_move_changes_nothing) {
    g_autoptr(Record) record = replayed(QUICK "A E I\nA E");
    const uint64_t before = planar_digest(record->game->map);
    const LacunaMove refused[] = {{2, {1, 6}}, {2, {0, 4}}, {3, {0, 0, 1}}, {2, {0, 4}, 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        assert_false(lacuna_play(record->game, &refused[i], NULL));
        assert_int_equal(planar_digest(record->game->map), before);
        assert_int_equal(record->game->move_count, 2);
    }
}

static bool last_move_is_beside(const char *text, const char *anchor) {
    g_autoptr(Record) record = replayed(text);
    assert_legal(record);
    const FaceId region = record->game->moves[record->game->move_count - 1].region;
    game_undo(record->game);
    return planar_corner_in_face(record->game->map, anchor_from_name(anchor), region, NULL);
}

TEST(regions_are_counted_from_the_shorter_stretch_of_rim) {
    assert_true(last_move_is_beside(QUICK "B E\nE B /1", "C"));
    assert_true(last_move_is_beside(QUICK "B K\nB K /1", "A"));
    assert_true(last_move_is_beside(QUICK "B K\nB K /2", "F"));
    assert_true(last_move_is_beside(QUICK "C I\nI C /1", "D"));
}

TEST(the_game_is_over_when_no_token_fits) {
    g_autoptr(Record) open = replayed("Game: Lacuna\nAnchors: 6\nTokens: 3x1 4x1\nA B D");
    assert_false(game_is_over(open->game));
    g_autoptr(Record) over = replayed("Game: Lacuna\nAnchors: 6\nTokens: 3x1 4x1\nA C E");
    assert_true(game_is_over(over->game));
    assert_int_equal(over->winner, PLAYER_FIRST);
}

/* Round each anchor, who owns each strand and where else its node leads: the map without its order.
 */
static char *picture_of(const Game *game) {
    GString *picture = g_string_new(NULL);
    for (VertexId anchor = 0; anchor < game->rules.anchors; anchor++) {
        for (DartId dart = planar_clockwise(game->map, edge_dart(anchor));
             dart_edge(dart) >= game->rules.anchors; dart = planar_clockwise(game->map, dart)) {
            const int index = game_edge_move(game, dart_edge(dart));
            const LacunaMove move = lacuna_move_strands(game, index);
            g_autofree char *text = lacuna_move_text(&move, false);
            g_string_append_printf(picture, "%d %d %s;", anchor, game->moves[index].player, text);
        }
    }
    return g_string_free(picture, FALSE);
}

/* Shuffles the lines, then puts those on the same anchors back in their first order. */
static char *shuffled_sheet(const char *sheet, Random *random) {
    g_auto(GStrv) lines = g_strsplit(sheet, "\n", -1);
    const int count = (int)g_strv_length(lines);
    int order[64];
    for (int i = 0; i < count; i++) {
        order[i] = i;
    }
    random_shuffle(random, order, count);
    GString *text = g_string_new(NULL);
    bool used[64] = {false};
    for (int i = 0; i < 2 * count; i++) {
        int line = order[i % count];
        if ((lines[line][0] == 'P') != (i >= count)) {
            continue;
        }
        for (int earlier = count - 1; i >= count && earlier >= 0; earlier--) {
            const bool alike = lines[earlier][0] == 'P' &&
                               g_str_equal(lines[earlier] + 2, lines[order[i % count]] + 2);
            line = alike && !used[earlier] ? earlier : line;
        }
        used[line] = true;
        g_string_append_printf(text, "%s\n", lines[line]);
    }
    return g_string_free(text, FALSE);
}

TEST(any_game_listed_from_its_finished_sheet_gives_the_same_map) {
    for (int seed = 0; seed < 500; seed++) {
        Random random = random_new(seed, 1);
        const RuleSet rules = rules_for_seed(seed);
        g_autoptr(Record) played =
            record_of_game(play_game(&rules, SKILL_RANDOM, SKILL_RANDOM, &random), NULL, NULL);
        played->form = FORM_SHEET;
        g_autofree char *sheet = record_to_notation(played);
        g_autofree char *shuffled = shuffled_sheet(sheet, &random);
        g_autoptr(Record) listed = replayed(shuffled);
        assert_legal(listed);
        assert_false(record_has_history(listed));
        assert_int_equal(listed->winner, played->winner);
        g_autofree char *wanted = picture_of(played->game);
        g_autofree char *got = picture_of(listed->game);
        assert_string_equal(got, wanted);
    }
}

TEST(a_sheet_counts_as_ended_and_odd_node_counts_are_queried) {
    g_autoptr(Record) record = replayed(QUICK "P2 A B\np2, E, F");
    assert_int_equal(record->ending, ENDING_STOPPED);
    assert_int_equal(record->winner, PLAYER_SECOND);
    assert_true(has_warning(record, PROBLEM_WRONG_NUMBER));
}

TEST(anchor_names_go_both_ways) {
    for (VertexId anchor = 0; anchor < MAX_ANCHORS; anchor++) {
        const AnchorName name = anchor_name(anchor);
        assert_int_equal(anchor_from_name(name.text), anchor);
    }
    assert_int_equal(anchor_from_name("ab"), 27);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_counts_up_and_reads_back),
        cmocka_unit_test(each_illegal_move_gets_its_own_reason),
        cmocka_unit_test(a_refused_move_changes_nothing),
        cmocka_unit_test(regions_are_counted_from_the_shorter_stretch_of_rim),
        cmocka_unit_test(the_game_is_over_when_no_token_fits),
        cmocka_unit_test(any_game_listed_from_its_finished_sheet_gives_the_same_map),
        cmocka_unit_test(a_sheet_counts_as_ended_and_odd_node_counts_are_queried),
        cmocka_unit_test(anchor_names_go_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
