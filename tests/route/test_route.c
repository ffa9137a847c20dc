#include "engine/record/entries.h"
#include "engine/record/writer.h"
#include "games/sprouts/solver/solver.h"
#include "support/scribbler.h"
#include "support/test.h"

static LiveGame *open_drawn(const char *json) {
    g_autoptr(Transcript) transcript = transcript_from_text("test", json, NULL);
    LiveGame *live = live_open(transcript, NULL);
    assert_non_null(live);
    return live;
}

static char *json_of(const LiveGame *live) {
    g_autoptr(Drawing) drawing = record_own_drawing(live_record(live));
    assert_non_null(drawing);
    char *json = record_to_json(live_record(live), drawing);
    assert_non_null(json);
    return json;
}

static void *read_typed(const Game *game, const char *text, Hand hand, Problem *problem) {
    g_auto(Entry) entry = {0};
    assert_true(entry_from_text(text, &game->rules, &entry, NULL));
    return route_read(game, &entry, hand, NULL, problem);
}

static RoomMade play_typed(LiveGame *live, const char *text) {
    g_autofree void *move = read_typed(live_game(live), text, (Hand){{0}}, NULL);
    assert_non_null(move);
    g_autoptr(Game) meant = live_game_after(live_game(live), move);
    RoomMade room;
    assert_true(route_play(live, move, &room, NULL));
    assert_true(planar_digest(live_game(live)->map) == planar_digest(meant->map));
    return room;
}

static ProblemCode refusal_of(const LiveGame *live, const char *text, Hand hand) {
    g_auto(Problem) problem = {0};
    g_autofree void *move = read_typed(live_game(live), text, hand, &problem);
    assert_true(!move == (problem.code != PROBLEM_NONE));
    return problem.code;
}

TEST(every_move_is_drawn_among_scribbles_and_the_record_checks) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const RuleSet rules = rules_default(kind);
        ScribbleTally tally = {0};
        for (uint64_t seed = 0; tally.scribbles < 12; seed++) {
            tally.never_thinks_again = seed % 4 < 2;
            g_autoptr(LiveGame) live = scribbler_game(&rules, seed, &tally);
            assert_int_equal(tally.faults, 0);
            g_autofree char *json = json_of(live);
            g_autoptr(Record) record = record_from_text("test", json, NULL);
            assert_true(record_is_legal(record));
            assert_int_equal(record->ending, ENDING_NO_MOVE);
        }
        assert_int_equal(tally.moves[ROOM_REDRAWN], 0);
        assert_true(tally.moves[ROOM_FOUND] > 2 * tally.moves[ROOM_EASED]);
    }
}

static void *scribbled_json(void *unused G_GNUC_UNUSED) {
    const RuleSet rules = rules_default(GAME_SPROUTS);
    g_autoptr(LiveGame) live = scribbler_game(&rules, 5, &(ScribbleTally){0});
    route_make_room(live, NULL, NULL);
    return record_to_json(live_record(live), live_drawing(live));
}

TEST(threads_draw_the_same_lines) {
    GThread *thread = g_thread_new("route", scribbled_json, NULL);
    g_autofree char *here = scribbled_json(NULL);
    g_autofree char *there = g_thread_join(thread);
    assert_non_null(here);
    assert_string_equal(here, there);
}

/* Spot 3 is shut in by lines that graze its clearance and leave a slit 0.1 wide. */
static const char *const SLIT =
    "{\"game\": \"sprouts\", \"first\": \"Ann\", \"spots\": [[20, 20], [20, 80], [50, 50], [90, "
    "90]],"
    "\"moves\": [{\"stroke\": [[20, 20], [30, 49.95], [47, 49.95], [47, 47], [53, 47], [53, 53],"
    "[47, 53], [47, 50.05], [30, 50.05], [20, 80]], \"spot\": [25, 35]}]}";

TEST(a_move_with_no_room_nudges_only_the_lines_in_its_way) {
    g_autoptr(LiveGame) live = open_drawn(SLIT);
    g_autoptr(Drawing) before = drawing_copy(live_drawing(live));
    assert_int_equal(play_typed(live, "3(6)4"), ROOM_EASED);
    for (VertexId spot = 0; spot < before->vertex_count; spot++) {
        assert_true(
            point_distance_units(before->vertices[spot], live_drawing(live)->vertices[spot]) < 3);
    }
    assert_true(live_game(live)->rules.clearance == rules_default(GAME_SPROUTS).clearance);
    assert_string_equal(live_record(live)->headers.first, "Ann");
    assert_true(live_undo(live, 1, NULL));
    assert_int_equal(play_typed(live, "3(6)4"), ROOM_FOUND);
}

TEST(making_room_keeps_the_game_and_opens_a_slit) {
    g_autoptr(LiveGame) live = open_drawn(SLIT);
    const uint64_t digest = planar_digest(live_game(live)->map);
    RoomMade room;
    assert_true(route_make_room(live, &room, NULL));
    assert_int_equal(room, ROOM_EASED);
    assert_true(planar_digest(live_game(live)->map) == digest);
    assert_int_equal(play_typed(live, "3(6)4"), ROOM_FOUND);
}

TEST(an_empty_board_of_any_game_can_be_eased) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const RuleSet rules = rules_default(kind);
        Random random = random_new(1, 0);
        g_autoptr(LiveGame) live = scribbler_start(&rules, &random);
        RoomMade room;
        assert_true(route_make_room(live, &room, NULL));
        assert_int_equal(room, ROOM_EASED);
    }
}

TEST(distances_that_no_picture_can_keep_are_lowered_as_a_last_resort) {
    g_autoptr(LiveGame) live =
        open_drawn("{\"game\": \"sprouts\", \"reach\": 45, \"clearance\": 45,"
                   "\"spots\": [[5, 5], [95, 5], [50, 50], [5, 95], [95, 95]]}");
    RoomMade worst = ROOM_FOUND;
    for (Random random = random_new(1, 0); worst != ROOM_REDRAWN;) {
        assert_int_not_equal(live_to_move(live), NOBODY);
        assert_true(route_play_computer(live, (Hand){{0}}, SKILL_RANDOM, &random, &worst, NULL));
    }
    assert_true(live_game(live)->rules.clearance < coord_from_units(45));
    g_free(json_of(live));
}

TEST(any_game_can_be_played_on_afresh) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const RuleSet rules = rules_default(kind);
        Random random = random_new(2, 0);
        g_autoptr(LiveGame) live = scribbler_start(&rules, &random);
        assert_true(route_afresh(live, NULL, NULL, NULL));
        assert_true(scribbler_move(live, &random));
        const Game *game = live_game(live);
        g_autofree void *move = play_choose(game, play_draw(game, &random), SKILL_RANDOM, &random);
        g_autoptr(Game) meant = live_game_after(game, move);
        assert_true(route_afresh(live, move, NULL, NULL));
        assert_true(planar_digest(live_game(live)->map) == planar_digest(meant->map));
    }
}

TEST(the_expert_gives_up_no_win_for_want_of_room) {
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = 1000000});
    const RuleSet rules = rules_default(GAME_SPROUTS);
    int cramped_wins = 0;
    for (uint64_t seed = 0; cramped_wins < 3; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(LiveGame) live = scribbler_start(&rules, &random);
        while (live_to_move(live) != NOBODY) {
            const Player mover = live_to_move(live);
            const bool can_win = solver_winner(solver, live_game(live)) == mover;
            /* A second thought shows as more random numbers used than one choice takes. */
            Random once = random;
            g_free(play_choose(live_game(live), (Hand){{0}}, SKILL_EXPERT, &once));
            assert_true(route_play_computer(live, (Hand){{0}}, SKILL_EXPERT, &random, NULL, NULL));
            assert_true(!can_win || solver_winner(solver, live_game(live)) == mover);
            cramped_wins += can_win && memcmp(&once, &random, sizeof random) != 0;
            if (live_to_move(live) == NOBODY || !scribbler_move(live, &random)) {
                break;
            }
        }
    }
}

TEST(a_typed_line_must_have_one_meaning) {
    g_autoptr(LiveGame) live =
        open_drawn("{\"game\": \"sprouts\", \"spots\": [[20, 50], [40, 50], [60, 50], [80, 50]]}");
    const Hand none = {{0}};
    play_typed(live, "1(5)1[2]");
    assert_int_equal(refusal_of(live, "1(7)2", none), PROBLEM_WRONG_NUMBER);
    assert_int_equal(refusal_of(live, "1(6)1", none), PROBLEM_NO_LIVES);
    assert_int_equal(refusal_of(live, "9(6)1", none), PROBLEM_UNKNOWN_SPOT);
    assert_int_equal(refusal_of(live, "2(6)3", none), PROBLEM_NO_SHARED_REGION);
    assert_int_equal(refusal_of(live, "1(6)5", none), PROBLEM_AMBIGUOUS);
    assert_int_equal(refusal_of(live, "1(6@2)5", none), PROBLEM_NONE);
}

TEST(a_typed_node_takes_the_tokens_that_were_drawn) {
    g_autoptr(LiveGame) live = open_drawn("{\"game\": \"lacuna\"}");
    const Hand hand = {{3, 2}};
    assert_int_equal(refusal_of(live, "A D G K", hand), PROBLEM_NO_TOKEN);
    assert_int_equal(refusal_of(live, "[4 4] A D G K", hand), PROBLEM_SYNTAX);
    g_autofree void *move = read_typed(live_game(live), "A D", hand, NULL);
    assert_true(route_play(live, move, NULL, NULL));
    assert_int_equal(move_token_put_back(&live_game(live)->moves[0]), 3);
    assert_int_equal(refusal_of(live, "A D", hand), PROBLEM_AMBIGUOUS);
}

static void check_choices(const Game *game, const VertexSet *ends, GHashTable *maps) {
    g_autoptr(GArray) choices = route_choices(game, ends, 500);
    for (guint i = 0; i < choices->len; i++) {
        const MoveChoice *choice = &g_array_index(choices, MoveChoice, i);
        g_autofree void *move = read_typed(game, choice->text, (Hand){{0}}, NULL);
        assert_non_null(move);
        g_autoptr(Game) after = live_game_after(game, move);
        assert_int_equal(after->moves[game->move_count].region, choice->region);
        assert_true(g_ascii_isupper(choice->words[0]));
        g_hash_table_add(maps, GSIZE_TO_POINTER(planar_digest(after->map)));
    }
}

TEST(the_choices_read_back_and_hold_every_move_between_two_vertices) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const RuleSet rules = rules_default(kind);
        Random random = random_new(3, kind);
        g_autoptr(Game) start = game_new(&rules);
        for (int moves = 0; moves < 5; moves++) {
            g_autoptr(Game) game = play_at_random(start, moves, &random);
            g_autoptr(GHashTable) maps = g_hash_table_new(NULL, NULL);
            for (int pair = 0; pair < game->map->vertex_count * game->map->vertex_count; pair++) {
                VertexSet ends = {0};
                vertex_set_add(&ends, pair / game->map->vertex_count);
                vertex_set_add(&ends, pair % game->map->vertex_count);
                check_choices(game, &ends, maps);
            }
            for (int i = 0; i < 30; i++) {
                g_autoptr(Game) after = play_at_random(game, moves + 1, &random);
                assert_true(
                    after->moves[moves].edge_count > 2 ||
                    g_hash_table_contains(maps, GSIZE_TO_POINTER(planar_digest(after->map))));
            }
        }
    }
}

TEST(choices_are_bounded_and_begin_with_the_simplest) {
    RuleSet rules = rules_default(GAME_SPROUTS);
    rules.spots = MAX_START_SPOTS;
    g_autoptr(Game) game = game_new(&rules);
    VertexSet ends = {0};
    vertex_set_add(&ends, 0);
    g_autoptr(GArray) choices = route_choices(game, &ends, 10);
    assert_int_equal(choices->len, 10);
    assert_string_equal(g_array_index(choices, MoveChoice, 1).words,
                        "A loop on spot 1, with only spot 2 on its left");
    assert_false(route_check_size(&rules, NULL));
    rules.spots = 20;
    assert_true(route_check_size(&rules, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_is_drawn_among_scribbles_and_the_record_checks),
        cmocka_unit_test(threads_draw_the_same_lines),
        cmocka_unit_test(a_move_with_no_room_nudges_only_the_lines_in_its_way),
        cmocka_unit_test(making_room_keeps_the_game_and_opens_a_slit),
        cmocka_unit_test(an_empty_board_of_any_game_can_be_eased),
        cmocka_unit_test(distances_that_no_picture_can_keep_are_lowered_as_a_last_resort),
        cmocka_unit_test(any_game_can_be_played_on_afresh),
        cmocka_unit_test(the_expert_gives_up_no_win_for_want_of_room),
        cmocka_unit_test(a_typed_line_must_have_one_meaning),
        cmocka_unit_test(a_typed_node_takes_the_tokens_that_were_drawn),
        cmocka_unit_test(the_choices_read_back_and_hold_every_move_between_two_vertices),
        cmocka_unit_test(choices_are_bounded_and_begin_with_the_simplest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
