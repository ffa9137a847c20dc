/* Lacuna games are drawn on our boards, photographed in pretence, and read back. */
#include "scan/scan.h"

#include "engine/layout/layout.h"
#include "engine/play/play.h"
#include "games/lacuna/lacuna.h"
#include "support/records.h"
#include "support/snapshot.h"
#include "support/test.h"

enum { RED = 0xc02020, BLUE = 0x2030a0, GREEN = 0x107040, BLACK = 0x101010 };
enum { PENCIL = 0x505055, LIGHT_PENCIL = 0xc0c0c4 };

static const Snapshot USUAL = {.paper = {210, 297},
                               .hand = {{GREEN, BLUE}, 0.5, .hollow = true},
                               .camera = {1500, 8, 12, 0.3}};

static Record *played(RuleSet rules, uint64_t seed) {
    Random random = random_new(seed, 0);
    return play_record(&rules, SKILL_RANDOM, SKILL_RANDOM, &random);
}

static GBytes *photo_of(const Snapshot *snapshot, const Record *game) {
    return snapshot_take(snapshot, &game, 1, NULL);
}

static Record *record_of(const Scan *scan, int index) {
    assert_non_null(scan);
    g_autoptr(Transcript) transcript = scan_transcript(scan, index, "photo");
    return record_replay(transcript);
}

static Record *read_with(GBytes *photo, ScanOptions options) {
    g_autoptr(Scan) scan = scan_new(photo, &options, NULL);
    return record_of(scan, 0);
}

static int compare_texts(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

/* All that a finished sheet shows: the board, each node's owner and anchors, and the score. */
static char *summary(const Record *record, bool swapped) {
    const Game *game = record->game;
    g_auto(GStrv) nodes = g_new0(char *, game->move_count + 1);
    for (int i = 0; i < game->move_count; i++) {
        const LacunaMove move = lacuna_move_strands(game, i);
        GString *text =
            g_string_new((game->moves[i].player == PLAYER_FIRST) != swapped ? "1" : "2");
        for (int strand = 0; strand < move.strand_count; strand++) {
            g_string_append_c(text, 'A' + move.anchors[strand]);
        }
        nodes[i] = g_string_free(text, FALSE);
    }
    qsort(nodes, game->move_count, sizeof *nodes, compare_texts);
    g_autofree char *all = g_strjoinv(" ", nodes), *rules = rules_describe(&game->rules);
    return g_strdup_printf("%s: %s: %d-%d", rules, all,
                           lacuna_score(game, swapped ? PLAYER_SECOND : PLAYER_FIRST),
                           lacuna_score(game, swapped ? PLAYER_FIRST : PLAYER_SECOND));
}

static void assert_same(const Record *read, const Record *truth, bool swapped) {
    assert_legal(read);
    assert_false(record_has_history(read));
    g_autofree char *got = summary(read, swapped), *wanted = summary(truth, false);
    assert_string_equal(got, wanted);
}

static const char *first_warning(const Record *record) {
    return record->warnings->len > 0 ? g_array_index(record->warnings, Problem, 0).message : "";
}

static void assert_read_surely(const Snapshot *snapshot, const Record *game) {
    g_autoptr(GBytes) photo = photo_of(snapshot, game);
    g_autoptr(Record) read = read_with(photo, (ScanOptions){0});
    assert_same(read, game, false);
    assert_false(has_warning(read, PROBLEM_UNCLEAR_PHOTO));
}

TEST(one_pencil_upside_down_on_letter_paper) {
    g_autoptr(Record) game = played(rules_named("standard"), 1);
    assert_read_surely(&(Snapshot){{215.9, 279.4, true},
                                   .hand = {{PENCIL, PENCIL}, 0.45, true, true, .tallies = true},
                                   .camera = {1900, 200, 22, 0.45}},
                       game);
}

TEST(crowded_strands_that_touch_keep_their_anchors) {
    Snapshot snapshot = USUAL;
    snapshot.hand.crowding = 0.7;
    g_autoptr(Record) game = played(rules_named("standard"), 2);
    g_autoptr(GBytes) photo = photo_of(&snapshot, game);
    g_autoptr(Record) read = read_with(photo, (ScanOptions){0});
    assert_same(read, game, false);
    g_autoptr(Drawing) own = record_own_drawing(read);
    assert_true(drawing_verify(own, read->game->map, NULL));
}

TEST(house_rules_are_read_from_the_rim_and_the_tally) {
    RuleSet rules = rules_named("standard");
    rules.anchors = 15;
    assert_true(token_bag_parse("2x4 3x3 6x2", &rules.tokens, NULL));
    g_autoptr(Record) game = played(rules, 3);
    assert_read_surely(&USUAL, game);
    Snapshot sideways = USUAL;
    sideways.paper = (Paper){297, 210};
    assert_read_surely(&sideways, game);
}

TEST(a_grid_gives_its_games_in_order_and_passes_over_a_blank_board) {
    Snapshot snapshot = USUAL;
    snapshot.board.grid = (SheetGrid){2, 2};
    snapshot.camera = (Camera){1900, 95, 6, 0};
    g_autoptr(Record) one = played(rules_named("quick"), 4);
    g_autoptr(Record) two = played(rules_named("quick"), 5);
    g_autoptr(Record) three = played(rules_named("quick"), 6);
    const Record *games[] = {one, two, three};
    g_autoptr(GBytes) photo = snapshot_take(&snapshot, games, 3, NULL);
    g_autoptr(Scan) scan = scan_new(photo, &(ScanOptions){0}, NULL);
    assert_int_equal(scan->sightings->len, 3);
    for (int i = 0; i < 3; i++) {
        g_autoptr(Record) read = record_of(scan, i);
        assert_same(read, games[i], false);
    }
}

TEST(names_tell_two_pens_apart_and_without_them_it_warns) {
    Snapshot snapshot = USUAL;
    snapshot.hand = (Handwriting){{BLUE, RED}, 0.5, .signs = true};
    g_autoptr(Record) game = played(rules_named("quick"), 7);
    assert_int_equal(game->game->move_count % 2, 0);
    assert_read_surely(&snapshot, game);
    snapshot.hand.signs = false;
    g_autoptr(GBytes) photo = photo_of(&snapshot, game);
    g_autoptr(Record) read = read_with(photo, (ScanOptions){0});
    assert_contains(first_warning(read), "which pen");
    g_autoptr(Record) swapped = read_with(photo, (ScanOptions){.swap = true});
    assert_same(swapped, read, true);
}

TEST(owners_that_the_sheet_does_not_show_are_not_made_up) {
    Snapshot snapshot = USUAL;
    snapshot.hand = (Handwriting){{BLUE, BLUE}, 0.5};
    g_autoptr(Record) game = played(rules_named("quick"), 8);
    g_autoptr(GBytes) photo = photo_of(&snapshot, game);
    g_autoptr(Record) read = read_with(photo, (ScanOptions){0});
    assert_refused(read, PROBLEM_UNCLEAR_PHOTO, 0);
    assert_contains(read->error.message, "whose each node is");

    assert_contains(read->error.message, "draw a ring round");
    snapshot.hand.adds_rings = true;
    assert_read_surely(&snapshot, game);
}

TEST(a_crossed_out_strand_is_left_out_and_pointed_at) {
    Snapshot snapshot = USUAL;
    snapshot.hand.crosses_out = true;
    g_autoptr(Record) game = played(rules_named("quick"), 9);
    g_autoptr(GBytes) photo = photo_of(&snapshot, game);
    g_autoptr(Record) read = read_with(photo, (ScanOptions){0});
    assert_same(read, game, false);
    assert_true(has_warning(read, PROBLEM_UNCLEAR_PHOTO));
}

TEST(a_node_with_one_strand_is_overruled_and_pointed_at) {
    Snapshot snapshot = USUAL;
    snapshot.hand.false_start = (Vec){50, 12};
    g_autoptr(Record) game = played(rules_named("quick"), 12);
    g_autoptr(GBytes) photo = photo_of(&snapshot, game);
    g_autoptr(Record) read = read_with(photo, (ScanOptions){0});
    assert_same(read, game, false);
    assert_contains(first_warning(read), "near anchor A breaks the rules");
}

TEST(a_pencil_on_a_named_board_hides_nothing_and_print_is_no_pen) {
    Snapshot snapshot = USUAL;
    snapshot.board.names.players[0] = "Li";
    snapshot.board.names.players[1] = "Maximilian Wood";
    snapshot.hand = (Handwriting){{BLUE, BLACK}, 0.5, .leaves_pencil = true};
    g_autoptr(Record) game = played(rules_named("quick"), 7);
    g_autoptr(GBytes) photo = photo_of(&snapshot, game);
    g_autoptr(Record) read = read_with(photo, (ScanOptions){0});
    assert_int_equal(read->game->move_count, game->game->move_count);
    assert_contains(first_warning(read), "which pen");
}

TEST(a_photo_that_is_too_small_says_so) {
    Snapshot snapshot = USUAL;
    snapshot.hand = (Handwriting){{PENCIL, PENCIL}, 0.45};
    snapshot.camera = (Camera){.long_side_px = 660};
    g_autoptr(Record) game = played(rules_named("quick"), 8);
    g_autoptr(GBytes) photo = photo_of(&snapshot, game);
    g_autoptr(Record) read = read_with(photo, (ScanOptions){0});
    assert_refused(read, PROBLEM_UNCLEAR_PHOTO, 0);
    assert_contains(read->error.message, "too few pixels");

    snapshot.camera.long_side_px = 200;
    g_autoptr(GBytes) thumbnail = photo_of(&snapshot, game);
    g_auto(Problem) problem = {0};
    assert_null(scan_new(thumbnail, &(ScanOptions){0}, &problem));
    assert_contains(problem.message, "few pixels");
}

TEST(a_light_pencil_is_seen_beside_a_black_pen) {
    Snapshot snapshot = USUAL;
    snapshot.hand = (Handwriting){{BLACK, LIGHT_PENCIL}, 0.6, .hollow = true};
    g_autoptr(Record) game = played(rules_named("quick"), 13);
    assert_read_surely(&snapshot, game);
}

TEST(a_game_that_stopped_early_needs_its_tally) {
    const RuleSet rules = rules_named("quick");
    g_autoptr(Record) whole = played(rules, 10);
    g_autoptr(Record) game = record_of_game(game_after(whole->game, 5), NULL, NULL);
    g_autoptr(GBytes) photo = photo_of(&USUAL, game);
    g_autoptr(Record) read = read_with(photo, (ScanOptions){0});
    assert_contains(first_warning(read), "play could go on");
    Snapshot snapshot = USUAL;
    snapshot.hand.tallies = true;
    assert_read_surely(&snapshot, game);
}

TEST(a_missing_strand_is_a_doubt_that_a_stroke_mends) {
    Snapshot snapshot = USUAL;
    snapshot.hand.strands_left_out = 1;
    g_autoptr(Record) game = played(rules_named("quick"), 11);
    Warp board;
    g_autoptr(GBytes) photo = snapshot_take(&snapshot, &(const Record *){game}, 1, &board);
    g_autoptr(Scan) scan = scan_new(photo, &(ScanOptions){0}, NULL);
    assert_true(((Sighting *)scan->sightings->pdata[0])->doubts->len > 0);

    g_autoptr(Drawing) drawing = layout_game(game->game, NULL);
    const Polyline *line = &drawing->edges[game->game->moves[0].first_edge];
    g_autofree Vec *stroke = g_new(Vec, line->count);
    for (int i = 0; i < line->count; i++) {
        stroke[i] = warp_to_photo(
            &board, (Vec){coord_units(line->points[i].x), coord_units(line->points[i].y)});
    }
    const Mend mends[] = {{MEND_ADD_INK, stroke, line->count}, {MEND_FLIP_OWNER, stroke, 1}};
    g_autoptr(Record) mended = read_with(photo, (ScanOptions){.mends = mends, .mend_count = 1});
    assert_same(mended, game, false);
    g_autoptr(Record) flipped = read_with(photo, (ScanOptions){.mends = mends, .mend_count = 2});
    assert_true(has_warning(flipped, PROBLEM_WRONG_NUMBER));
    assert_int_equal(g_array_index(flipped->warnings, Problem, flipped->warnings->len - 1).line, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_pencil_upside_down_on_letter_paper),
        cmocka_unit_test(crowded_strands_that_touch_keep_their_anchors),
        cmocka_unit_test(house_rules_are_read_from_the_rim_and_the_tally),
        cmocka_unit_test(a_grid_gives_its_games_in_order_and_passes_over_a_blank_board),
        cmocka_unit_test(names_tell_two_pens_apart_and_without_them_it_warns),
        cmocka_unit_test(owners_that_the_sheet_does_not_show_are_not_made_up),
        cmocka_unit_test(a_crossed_out_strand_is_left_out_and_pointed_at),
        cmocka_unit_test(a_node_with_one_strand_is_overruled_and_pointed_at),
        cmocka_unit_test(a_pencil_on_a_named_board_hides_nothing_and_print_is_no_pen),
        cmocka_unit_test(a_photo_that_is_too_small_says_so),
        cmocka_unit_test(a_light_pencil_is_seen_beside_a_black_pen),
        cmocka_unit_test(a_game_that_stopped_early_needs_its_tally),
        cmocka_unit_test(a_missing_strand_is_a_doubt_that_a_stroke_mends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
