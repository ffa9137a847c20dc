/* Games of Sprouts are drawn by a loose hand, photographed in pretence, and read back. */
#include "scan/scan.h"

#include "engine/play/play.h"
#include "print/figure/board.h"
#include "support/records.h"
#include "support/snapshot.h"
#include "support/sprouts_sheet.h"
#include "support/test.h"

static const Camera CAMERA = {1500, 100, 15, 0.3};

/* An array of Record, empty if the picture shows no game. */
static GPtrArray *read_page(Scene *page) {
    g_autoptr(GBytes) photo = snapshot_of_page(page, &CAMERA);
    g_autoptr(Scan) scan = scan_new(photo, &(ScanOptions){0}, NULL);
    GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
    for (int i = 0; scan && i < (int)scan->sightings->len; i++) {
        g_autoptr(Transcript) transcript = scan_transcript(scan, i, "photo");
        g_ptr_array_add(records, record_replay(transcript));
    }
    return records;
}

static Record *played(GameKind kind, uint64_t seed) {
    const RuleSet rules = rule_choice_resolve(&(RuleChoice){.count[GAME_SPROUTS] = 3}, kind);
    Random random = random_new(seed, 0);
    return play_record(&rules, SKILL_RANDOM, SKILL_RANDOM, &random);
}

TEST(dots_rings_and_ticks_are_read_on_squared_paper) {
    for (SpotMark mark = SPOTS_DOTS; mark < SPOT_MARK_COUNT; mark++) {
        g_autoptr(Record) game = played(GAME_SPROUTS, 1 + mark);
        g_autoptr(Scene) page = sprouts_sheet(game->game, mark, -1);
        g_autoptr(GPtrArray) records = read_page(page);
        assert_int_equal(records->len, 1);
        const Record *read = records->pdata[0];
        assert_legal(read);
        assert_true(read->starts_unknown && !record_has_history(read));
        assert_int_equal(read->game->rules.spots, 3);
        assert_int_equal(read->game->move_count, game->game->move_count);
        assert_int_equal(game_region_count(read->game), game_region_count(game->game));
        assert_int_equal(read->winner, game->winner);
        assert_int_equal(read->headers.notes->len, 1);
        assert_contains(g_array_index(read->headers.notes, Note, 0).value, "normal play");
    }
}

TEST(a_lost_line_or_another_game_is_never_silent) {
    for (int i = 0; i < 2; i++) {
        g_autoptr(Record) game = played(i == 0 ? GAME_SPROUTS : GAME_BRUSSELS, 1);
        g_autoptr(Scene) page =
            sprouts_sheet(game->game, i == 0 ? SPOTS_DOTS : SPOTS_TICKS, i == 0 ? 4 : -1);
        g_autoptr(GPtrArray) records = read_page(page);
        for (guint k = 0; k < records->len; k++) {
            const Record *read = records->pdata[k];
            assert_true(!record_is_legal(read) || has_warning(read, PROBLEM_UNCLEAR_PHOTO));
        }
    }
}

/* A loop from the only spot, and a line across it: two moves. */
static void play_one_spot(Scene *page, Vec spot) {
    g_autoptr(Path) loop = path_new();
    path_circle(loop, (Vec){spot.x + 18, spot.y}, 18);
    scene_stroke(page, loop, paint_solid(colour_hex(0x303880)), (Pen){.width = 0.55});
    sprouts_write_line(page, spot, (Vec){spot.x + 36, spot.y});
    sprouts_write_spot(page, (Vec){spot.x + 36, spot.y}, (Vec){1, 0}, SPOTS_DOTS);
    sprouts_write_spot(page, (Vec){spot.x + 18, spot.y}, (Vec){1, 0}, SPOTS_DOTS);
}

TEST(boards_give_their_games_their_starting_spots_and_their_rules) {
    g_autoptr(Scene) page = scene_new(210, 297);
    for (int i = 0; i < 2; i++) {
        RuleSet rules = rules_named(i == 0 ? "normal" : "misere");
        rules.spots = 1;
        const Rect field = {15, 15 + 138 * i, 180, 128};
        play_one_spot(page, (Vec){field.x + field.width / 2, field.y + field.height / 2});
        g_autoptr(Scene) board = board_figure(&rules, field.width, field.height);
        scene_place(page, board, (Vec){field.x, field.y}, 1);
        scene_stroke_rect(page, field, 3, colour_grey(0.6), (Pen){.width = 0.2});
    }
    g_autoptr(GPtrArray) records = read_page(page);
    assert_int_equal(records->len, 2);
    for (guint i = 0; i < 2; i++) {
        const Record *read = records->pdata[i];
        assert_legal(read);
        assert_false(read->starts_unknown);
        assert_int_equal(read->warnings->len + read->headers.notes->len, 0);
        assert_int_equal(read->winner, i == 0 ? PLAYER_SECOND : PLAYER_FIRST);
    }
}

TEST(a_line_that_is_crossed_out_is_warned_of) {
    g_autoptr(Scene) page = scene_new(120, 90);
    play_one_spot(page, (Vec){42, 45});
    sprouts_write_line(page, (Vec){60, 45}, (Vec){60, 63});
    sprouts_write_spot(page, (Vec){42, 45}, (Vec){1, 0}, SPOTS_DOTS);
    sprouts_write_spot(page, (Vec){60, 54}, (Vec){1, 1}, SPOTS_TICKS);
    sprouts_write_spot(page, (Vec){60, 54}, (Vec){1, -1}, SPOTS_TICKS);
    g_autoptr(GPtrArray) records = read_page(page);
    assert_int_equal(records->len, 1);
    const Record *read = records->pdata[0];
    assert_true(!record_is_legal(read) || has_warning(read, PROBLEM_UNCLEAR_PHOTO));
}

TEST(a_game_of_one_spot_counts_alone_but_not_as_a_detail_of_a_drawing) {
    g_autoptr(Scene) page = scene_new(210, 297);
    play_one_spot(page, (Vec){40, 60});
    sprouts_write_spot(page, (Vec){40, 60}, (Vec){1, 0}, SPOTS_DOTS);
    g_autoptr(GPtrArray) alone = read_page(page);
    assert_int_equal(alone->len, 1);
    assert_legal(alone->pdata[0]);
    for (int ray = 0; ray < 6; ray++) {
        sprouts_write_line(page, (Vec){70 + 12 * ray, 130}, (Vec){20 + 33 * ray, 270});
    }
    g_autoptr(GPtrArray) among = read_page(page);
    assert_int_equal(among->len, 0);
}

TEST(the_edge_of_the_paper_is_no_line_of_the_game) {
    g_autoptr(Scene) page = scene_new(210, 297);
    play_one_spot(page, (Vec){80, 140});
    sprouts_write_spot(page, (Vec){80, 140}, (Vec){1, 0}, SPOTS_DOTS);
    scene_stroke_rect(page, (Rect){10, 10, 190, 277}, 0, colour_grey(0.6), (Pen){.width = 0.5});
    for (int crumb = 0; crumb < 2; crumb++) {
        sprouts_write_spot(page, (Vec){10, 100 + 90 * crumb}, (Vec){1, 0}, SPOTS_DOTS);
    }
    g_autoptr(GPtrArray) records = read_page(page);
    assert_int_equal(records->len, 1);
    const Record *read = records->pdata[0];
    assert_legal(read);
    assert_int_equal(read->game->move_count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dots_rings_and_ticks_are_read_on_squared_paper),
        cmocka_unit_test(a_lost_line_or_another_game_is_never_silent),
        cmocka_unit_test(boards_give_their_games_their_starting_spots_and_their_rules),
        cmocka_unit_test(a_line_that_is_crossed_out_is_warned_of),
        cmocka_unit_test(a_game_of_one_spot_counts_alone_but_not_as_a_detail_of_a_drawing),
        cmocka_unit_test(the_edge_of_the_paper_is_no_line_of_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
