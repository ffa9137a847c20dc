#include "engine/layout/layout.h"
#include "engine/live/live.h"
#include "engine/play/play.h"
#include "engine/record/entries.h"
#include "engine/record/writer.h"
#include "support/records.h"
#include "support/test.h"

#include <string.h>

static Transcript *transcribed(const char *text) {
    g_autoptr(RecordReader) reader =
        record_reader_new(line_reader_from_bytes("g", text, strlen(text)), NULL);
    return record_reader_next(reader, NULL);
}

static LiveGame *opened(const char *text) {
    g_autoptr(Transcript) transcript = transcribed(text);
    LiveGame *live = live_open(transcript, NULL);
    assert_non_null(live);
    return live;
}

static char *state_of(const Record *record) {
    g_autofree char *text = record_to_notation(record);
    g_auto(GStrv) moves = record_move_texts(record);
    g_autofree char *written = g_strjoinv(" ", moves);
    return g_strdup_printf(
        "%s%s\nmap %" G_GUINT64_FORMAT ", ending %d, error %d, %u warnings, %d lines", text,
        written, (guint64)planar_digest(record->game->map), record->ending, record->error.code,
        record->warnings->len, record->strokes ? record->strokes->edge_count : 0);
}

static void assert_state(const LiveGame *live, const char *wanted) {
    g_autofree char *state = state_of(live_record(live));
    assert_string_equal(state, wanted);
}

/* Every refusal is also checked to have changed nothing. */
static ProblemCode apply(LiveGame *live, const Entry *entry) {
    g_auto(Problem) problem = {0};
    g_autofree char *before = state_of(live_record(live));
    const bool accepted = live_apply(live, entry, NULL, &problem);
    assert_int_equal(accepted, problem.code == PROBLEM_NONE);
    if (!accepted) {
        assert_state(live, before);
    }
    return problem.code;
}

static ProblemCode type(LiveGame *live, const char *text) {
    g_auto(Entry) entry = {0};
    assert_true(entry_from_text(text, &live_game(live)->rules, &entry, NULL));
    return apply(live, &entry);
}

static char *random_action(const Game *game, Random *random) {
    static const char *const WORDS[] = {"undo", "undo", "undo", "resign", "end", "I", "II"};
    const bool is_lacuna = game->rules.kind == GAME_LACUNA;
    if (random_below(random, 8) == 0) {
        return g_strdup(WORDS[random_below(random, is_lacuna ? 5 : 7)]);
    }
    const int count = is_lacuna ? game->rules.anchors : game->map->vertex_count;
    const int from = random_below(random, count);
    const int to = random_below(random, count);
    return is_lacuna ? g_strdup_printf("%c %c", 'A' + from, 'A' + to)
                     : g_strdup_printf("%d(%d)%d", from + 1, count + 1, to + 1);
}

TEST(move_by_move_agrees_with_replay) {
    int accepted = 0;
    for (int seed = 0; seed < 80; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(GString) text =
            g_string_new(seed % 2 ? "Game: Lacuna\nRules: quick\n" : "Game: Sprouts\nSpots: 4\n");
        g_autoptr(LiveGame) live = opened(text->str);
        for (int step = 0; step < 60; step++) {
            g_autofree char *action = random_action(live_game(live), &random);
            g_autofree char *longer = g_strconcat(text->str, action, "\n", NULL);
            g_autoptr(Record) record = replayed(longer);
            const bool ends_twice = live_to_move(live) == NOBODY && strchr("re", action[0]);
            const ProblemCode code = type(live, action);
            assert_int_equal(code, ends_twice ? PROBLEM_SYNTAX : record->error.code);
            if (code == PROBLEM_NONE) {
                g_autofree char *wanted = state_of(record);
                assert_state(live, wanted);
                g_string_assign(text, longer);
                accepted++;
            }
        }
    }
    assert_in_range(accepted, 500, 4000);
}

TEST(a_drawn_game_is_played_and_taken_back) {
    for (int seed = 0; seed < 3 * GAME_KIND_COUNT; seed++) {
        Random random = random_new(seed, 0);
        const RuleSet rules = rules_default(seed % GAME_KIND_COUNT);
        g_autoptr(Record) played = play_record(&rules, SKILL_RANDOM, SKILL_RANDOM, &random);
        g_autoptr(Drawing) drawing = layout_game(played->game, NULL);
        g_autofree char *json = record_to_json(played, drawing);
        g_autoptr(Transcript) transcript = transcribed(json);
        g_autoptr(LiveGame) live = live_open(transcript, NULL);
        assert_true(live_undo(live, played->game->move_count, NULL));
        g_autofree char *empty = state_of(live_record(live));
        for (guint i = 0; i < transcript->entries->len; i++) {
            const Entry *entry = &g_array_index(transcript->entries, Entry, i);
            assert_int_equal(apply(live, entry), PROBLEM_NONE);
            assert_int_not_equal(apply(live, entry), PROBLEM_NONE);
        }
        g_autoptr(Record) record = record_replay(transcript);
        g_autofree char *wanted = state_of(record);
        assert_state(live, wanted);
        assert_true(live_undo(live, played->game->move_count, NULL));
        assert_state(live, empty);
    }
}

TEST(exact_and_written_moves_mix) {
    for (int seed = 0; seed < 60; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(LiveGame) live = opened("5+");
        while (live_to_move(live) != NOBODY) {
            const Game *game = live_game(live);
            g_autofree void *move =
                play_choose(game, play_draw(game, &random), SKILL_RANDOM, &random);
            g_autoptr(Game) after = live_game_after(game, move);
            assert_true(live_play(live, move, NULL));
            assert_true(planar_digest(live_game(live)->map) == planar_digest(after->map));
            g_autofree char *action = random_action(after, &random);
            type(live, action);
        }
        g_autofree char *text = record_to_notation(live_record(live));
        g_autoptr(Record) record = replayed(text);
        assert_legal(record);
        assert_int_equal(record->winner, live_record(live)->winner);
    }
}

TEST(a_game_outlasts_thousands_of_actions) {
    g_autoptr(LiveGame) live = opened("3+ 1(4)2 1(5)3");
    g_autofree char *before = state_of(live_record(live));
    for (int i = 0; i < 2000; i++) {
        assert_int_equal(type(live, "2(6)3"), PROBLEM_NONE);
        assert_true(live_undo(live, 1, NULL));
    }
    assert_state(live, before);
}

TEST(a_refusal_says_why_and_where) {
    g_autoptr(LiveGame) live = opened("2+ 1(3)1 1(4)2");
    g_auto(Entry) entry = {0};
    g_auto(Refusal) refusal = {0};
    g_auto(Problem) problem = {0};
    assert_true(entry_from_text("1(5)2", &live_game(live)->rules, &entry, NULL));
    assert_false(live_apply(live, &entry, &refusal, &problem));
    assert_int_equal(problem.code, PROBLEM_NO_LIVES);
    assert_int_equal(problem.move, 3);
    assert_true(vertex_set_has(&refusal.vertices, 0) && !vertex_set_has(&refusal.vertices, 1));
    assert_null(live_record(live)->refusal.text);
    assert_false(live_undo(live, 3, NULL) || live_undo(live, 0, NULL) || live_undo(live, -1, NULL));
}

TEST(an_undo_takes_back_an_ending_too) {
    const char *const games[] = {"Game: Lacuna\nA D\nB C\nresign", "Game: Lacuna\nA D\nB C\nend",
                                 "2+ 1(3)2 1(4)2 II", "Game: Sprouts\nResult: I\n1(3)2 1(4)2",
                                 "1+ 1(2)1 1(3)2"};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(LiveGame) live = opened(games[i]);
        assert_int_equal(live_to_move(live), NOBODY);
        assert_int_equal(type(live, "resign"), PROBLEM_SYNTAX);
        assert_true(live_undo(live, 1, NULL));
        assert_int_equal(live_to_move(live), PLAYER_SECOND);
        assert_int_equal(live_record(live)->winner, NOBODY);
    }
}

TEST(a_finished_sheet_takes_more_nodes) {
    g_autoptr(LiveGame) live = opened("Game: Lacuna\nP2 A D G");
    assert_int_equal(type(live, "B C"), PROBLEM_SYNTAX);
    assert_int_equal(type(live, "undo"), PROBLEM_SYNTAX);
    assert_true(has_warning(live_record(live), PROBLEM_WRONG_NUMBER));
    g_autoptr(Transcript) more = transcribed("Game: Lacuna\nP1 B C");
    assert_int_equal(apply(live, &g_array_index(more->entries, Entry, 0)), PROBLEM_NONE);
    assert_false(has_warning(live_record(live), PROBLEM_WRONG_NUMBER));
    assert_int_equal(live_game(live)->moves[1].player, PLAYER_FIRST);
}

TEST(a_game_takes_any_number_of_actions) {
    const RuleSet rules = rules_default(GAME_SPROUTS);
    g_autoptr(LiveGame) live = live_new(&rules);
    for (int i = 0; i < 100; i++) {
        assert_true(
            live_apply(live, &(Entry){.kind = ENTRY_CLAIM, .player = PLAYER_FIRST}, NULL, NULL));
    }
    assert_int_equal(live_record(live)->winner, PLAYER_FIRST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_takes_any_number_of_actions),
        cmocka_unit_test(move_by_move_agrees_with_replay),
        cmocka_unit_test(a_drawn_game_is_played_and_taken_back),
        cmocka_unit_test(exact_and_written_moves_mix),
        cmocka_unit_test(a_game_outlasts_thousands_of_actions),
        cmocka_unit_test(a_refusal_says_why_and_where),
        cmocka_unit_test(an_undo_takes_back_an_ending_too),
        cmocka_unit_test(a_finished_sheet_takes_more_nodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
