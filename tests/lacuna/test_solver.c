#include "support/test.h"

#include "games/lacuna/outline.h"
#include "games/lacuna/solver/search.h"
#include "games/lacuna/solver/solver.h"
#include "support/records.h"

#include <math.h>

enum { SEEDS = 12 };

#define assert_value(found, wanted) assert_true(fabs((found) - (wanted)) < 1e-9)

static Game *start(int anchors, const char *tokens) {
    RuleSet rules = rules_named("quick");
    rules.anchors = anchors;
    assert_true(token_bag_parse(tokens, &rules.tokens, NULL));
    return game_new(&rules);
}

static Appraisal appraised(const Game *game, SolverBudget budget, AppraisalQuestion question) {
    g_autoptr(Appraiser) appraiser = appraiser_new(budget);
    return appraise(appraiser, game, &question);
}

/* The search below uses the engine's own moves and scores, and no theory or memory. */
static double plain_value(Game *game);

static double better_for(Player mover, double one, double other) {
    return mover == PLAYER_FIRST ? MAX(one, other) : MIN(one, other);
}

static double plain_after(Game *game, const LacunaMove *move) {
    assert_true(lacuna_play(game, move, NULL));
    const double value = plain_value(game);
    game_undo(game);
    return value;
}

static double plain_with_token(Game *game, int token) {
    const Player mover = game_to_move(game);
    double best = mover == PLAYER_FIRST ? 0 : 1;
    for (FaceId region = 1; region < game->map->face_count; region++) {
        VertexId anchors[MAX_ANCHORS];
        const int count = lacuna_region_anchors(game, region, anchors);
        int cuts[] = {0, 1, 2, 3, 4, 5};
        for (bool more = count >= token; more; more = cuts_next(cuts, token, count)) {
            LacunaMove move = {.strand_count = token};
            for (int i = 0; i < token; i++) {
                move.anchors[i] = anchors[cuts[i]];
            }
            lacuna_aim_at(game, region, &move);
            best = better_for(mover, best, plain_after(game, &move));
        }
    }
    return best;
}

static double plain_value(Game *game) {
    const TokenBag bag = lacuna_tokens_that_fit(game);
    double worths[16];
    int count = 0;
    for (int token = 2; token <= 6; token++) {
        const double worth = bag.count[token] > 0 ? plain_with_token(game, token) : 0;
        for (int i = 0; i < bag.count[token]; i++) {
            worths[count++] = worth;
        }
    }
    if (count == 0) {
        return game_leader(game) == NOBODY ? 0.5 : game_leader(game) == PLAYER_FIRST;
    }
    double sum = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            sum += better_for(game_to_move(game), worths[i], worths[j]);
        }
    }
    return count == 1 ? worths[0] : 2 * sum / (count * (count - 1));
}

TEST(the_known_values_come_out) {
    const struct {
        int anchors;
        const char *tokens;
        double value, within;
    } known[] = {{6, "2x2 3x2", 5.0 / 9, 1e-12},
                 {7, "2x3 3x2 4x1", 0.69, 1e-12},
                 {8, "2x3 3x3", 133.0 / 300, 1e-12},
                 {10, "2x4 3x3 4x1", 0.544796, 5e-7}};
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        g_autoptr(Game) game = start(known[i].anchors, known[i].tokens);
        g_auto(Appraisal) found = appraised(game, (SolverBudget){0}, (AppraisalQuestion){0});
        assert_int_equal(found.certainty, VALUE_EXACT);
        assert_true(fabs(found.value - known[i].value) < known[i].within);
    }
}

/* Returns whether the result was still in doubt. */
static bool check_against_engine(Appraiser *appraiser, Game *game, MovesToRate wanted) {
    g_auto(Appraisal) found = appraise(appraiser, game, &(AppraisalQuestion){.moves = wanted});
    assert_int_equal(found.certainty, VALUE_EXACT);
    assert_value(found.value, plain_value(game));
    for (guint i = 0; i < found.moves->len; i++) {
        const RatedMove *rated = &g_array_index(found.moves, RatedMove, i);
        assert_value(rated->value, plain_after(game, &rated->move));
    }
    return found.value > 0 && found.value < 1;
}

TEST(values_and_moves_agree_with_a_plain_search_of_the_engine) {
    const struct {
        int anchors;
        const char *tokens;
        int moves;
    } games[] = {{5, "2x2 3x2 4x1", 1}, {6, "2x3 3x2 4x1", 2}, {8, "2x1 3x2 4x1 5x1", 2},
                 {9, "3x4 4x1 6x1", 2}, {4, "2x6", 2},         {5, "2x5 3x1", 3},
                 {3, "2x6 3x2", 4},     {12, "2x5 3x4 4x1", 7}};
    int in_doubt = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Game) empty = start(games[i].anchors, games[i].tokens);
        g_autoptr(Appraiser) appraiser = appraiser_new((SolverBudget){0});
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = random_new(seed, i);
            g_autoptr(Game) game = play_at_random(empty, games[i].moves + seed % 2, &random);
            in_doubt += check_against_engine(appraiser, game, (MovesToRate)(seed % 3));
        }
    }
    assert_true(in_doubt > 2 * SEEDS);
}

TEST(every_best_move_is_listed) {
    g_autoptr(Game) game = start(8, "2x3 3x3");
    g_auto(Appraisal) all =
        appraised(game, (SolverBudget){0}, (AppraisalQuestion){.moves = RATE_EVERY_MOVE});
    g_auto(Appraisal) best =
        appraised(game, (SolverBudget){0}, (AppraisalQuestion){.moves = RATE_EVERY_BEST});
    assert_int_equal(all.moves->len, 4 + 5); /* chords and triangles in an octagon */
    guint as_good = 0;
    for (guint i = 0; i < all.moves->len; i++) {
        const RatedMove *rated = &g_array_index(all.moves, RatedMove, i);
        const Hand hand = {{rated->move.strand_count}};
        as_good += rated->value > appraisal_best(&best, PLAYER_FIRST, hand)->value - 1e-9;
    }
    assert_int_equal(best.moves->len, as_good);
}

TEST(a_hand_and_a_played_move_are_rated) {
    g_autoptr(Game) game = start(5, "2x2 3x1 4x1");
    const LacunaMove played = {2, {0, 2}};
    g_auto(Appraisal) found = appraised(game, (SolverBudget){0},
                                        (AppraisalQuestion){.hand = {{3, 2}}, .played = &played});
    assert_value(found.value, MAX(plain_with_token(game, 2), plain_with_token(game, 3)));
    assert_value(found.played_value, plain_after(game, &played));
    assert_null(appraisal_best(&found, PLAYER_FIRST, (Hand){{4}}));
}

TEST(a_short_budget_gives_nothing_or_a_marked_estimate) {
    g_autoptr(Game) game = start(10, "2x4 3x3 4x1");
    const SolverBudget budget = {.work = 7000};
    g_auto(Appraisal) unknown = appraised(game, budget, (AppraisalQuestion){0});
    assert_int_equal(unknown.certainty, VALUE_UNKNOWN);
    assert_int_equal(unknown.moves->len, 0);
    g_auto(Appraisal) guess = appraised(game, budget, (AppraisalQuestion){.may_estimate = true});
    assert_int_equal(guess.certainty, VALUE_ESTIMATED);
    assert_true(fabs(guess.value - 0.544796) < 0.1);
}

TEST(little_memory_changes_no_value) {
    g_autoptr(Game) game = start(10, "2x4 3x3 4x1");
    g_auto(Appraisal) tight =
        appraised(game, (SolverBudget){.memory_bytes = 8 << 20}, (AppraisalQuestion){0});
    assert_int_equal(tight.certainty, VALUE_EXACT);
    assert_true(fabs(tight.value - 0.544796) < 5e-7);
    g_auto(Appraisal) starved =
        appraised(game, (SolverBudget){.memory_bytes = 1 << 20}, (AppraisalQuestion){0});
    assert_int_equal(starved.certainty, VALUE_UNKNOWN);
}

TEST(a_long_game_on_a_wide_board_keeps_to_its_memory) {
    enum { SHAPE_BYTES = 4 << 20 };
    static const char *const BAGS[] = {"3x40", "2x200 3x1", "2x200 9x1"};
    for (size_t i = 0; i < G_N_ELEMENTS(BAGS); i++) {
        g_autoptr(Game) game = start(40, BAGS[i]);
        DrawSearch search = {.memo = memo_new(SHAPE_BYTES)};
        search.shapes = shapes_new(&(TokenKinds){3, {2, 3, 9}}, &search.meter, SHAPE_BYTES);
        meter_start(&search.meter, &(SolverBudget){.work = 200000});
        g_autofree Prospect *prospect = g_new(Prospect, 1);
        prospect_of(search.shapes, game, &game->rules.tokens, prospect);
        draw_search_position(&search, prospect, TO_THE_END);
        assert_true(draw_search_lacks_memory(&search));
        assert_in_range(search.shapes->bytes, 0, SHAPE_BYTES * 5 / 4);
        assert_in_range(search.list_bytes, 0, SHAPE_BYTES / 2);
        assert_null(search.levels[20]);
        draw_search_clear(&search);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_known_values_come_out),
        cmocka_unit_test(values_and_moves_agree_with_a_plain_search_of_the_engine),
        cmocka_unit_test(every_best_move_is_listed),
        cmocka_unit_test(a_hand_and_a_played_move_are_rated),
        cmocka_unit_test(a_short_budget_gives_nothing_or_a_marked_estimate),
        cmocka_unit_test(little_memory_changes_no_value),
        cmocka_unit_test(a_long_game_on_a_wide_board_keeps_to_its_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
