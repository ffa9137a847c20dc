/* Games of Sprouts are drawn by a loose hand, photographed in pretence, and read back. */
#include "scan/scan.h"

#include "engine/layout/layout.h"
#include "engine/play/play.h"
#include "print/figure/board.h"
#include "support/records.h"
#include "support/snapshot.h"
#include "support/test.h"

typedef enum { SPOTS_DOTS, SPOTS_RINGS, SPOTS_TICKS } SpotMark;

static const Camera CAMERA = {1500, 100, 15, 0.3};
static const Pen PEN = {.width = 0.55};

static void write_line(Scene *page, Vec from, Vec to) {
    scene_line(page, from, to, colour_hex(0x303880), PEN);
}

static void write_spot(Scene *page, Vec at, Vec along, SpotMark mark) {
    const Vec across = vec_quarter_turn(vec_unit(along));
    g_autoptr(Path) path = path_new();
    if (mark == SPOTS_TICKS) {
        write_line(page, vec_step(at, across, -2.2), vec_step(at, across, 2.2));
    }
    for (int turn = 0; turn < (mark == SPOTS_DOTS ? 3 : mark == SPOTS_RINGS); turn++) {
        path_move(path, vec_step(at, (Vec){1, 0}, 1.7 - 0.6 * turn));
        path_arc(path, at, 1.7 - 0.6 * turn, 0, 5.8);
    }
    scene_stroke(page, path, paint_solid(colour_hex(0x303880)), PEN);
}

static Vec on_page(Point point) {
    const Vec at = {coord_units(point.x), coord_units(point.y)};
    return (Vec){25 + 1.6 * at.x + 0.5 * sin(at.y / 3), 70 + 1.6 * at.y + 0.5 * sin(at.x / 2.5)};
}

/* Every third line stops 2 mm short of its dot. */
static Scene *squared_sheet(const Game *game, SpotMark mark, EdgeId left_out) {
    Scene *page = scene_new(210, 297);
    for (int mm = 2; mm < 297; mm += 5) {
        scene_line(page, (Vec){0, mm}, (Vec){210, mm}, colour_hex(0xa0b4dc), (Pen){.width = 0.2});
        scene_line(page, (Vec){mm, 0}, (Vec){mm, 297}, colour_hex(0xa0b4dc), (Pen){.width = 0.2});
    }
    g_autoptr(Drawing) drawing = layout_game(game, NULL);
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        const Polyline *line = &drawing->edges[edge];
        const Vec start = on_page(line->points[0]);
        const double clear = mark == SPOTS_DOTS && edge % 3 == 0 ? 3.7 : 0;
        for (int i = 0; i < 8 * (line->count - 1) && edge != left_out; i++) {
            const Segment segment = polyline_segment(line, i / 8);
            const Vec from = on_page(segment_point_at(segment, i % 8 / 8.0));
            if (vec_distance(from, start) >= clear) {
                write_line(page, from, on_page(segment_point_at(segment, (i % 8 + 1) / 8.0)));
            }
        }
        if (edge % 2 == 1) {
            write_spot(page, start, vec_minus(on_page(line->points[1]), start), mark);
        }
    }
    for (VertexId spot = 0; spot < game->rules.spots; spot++) {
        write_spot(page, on_page(drawing->vertices[spot]), (Vec){1, 0}, SPOTS_DOTS);
    }
    return page;
}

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
    for (SpotMark mark = SPOTS_DOTS; mark <= SPOTS_TICKS; mark++) {
        g_autoptr(Record) game = played(GAME_SPROUTS, 1 + mark);
        g_autoptr(Scene) page = squared_sheet(game->game, mark, -1);
        g_autoptr(GPtrArray) records = read_page(page);
        assert_int_equal(records->len, 1);
        const Record *read = records->pdata[0];
        assert_legal(read);
        assert_true(read->starts_unknown && !record_has_history(read));
        assert_int_equal(read->game->rules.spots, 3);
        assert_int_equal(read->game->move_count, game->game->move_count);
        assert_int_equal(game_region_count(read->game), game_region_count(game->game));
        assert_int_equal(read->winner, game->winner);
    }
}

TEST(a_lost_line_or_another_game_is_never_silent) {
    for (int i = 0; i < 2; i++) {
        g_autoptr(Record) game = played(i == 0 ? GAME_SPROUTS : GAME_BRUSSELS, 1);
        g_autoptr(Scene) page =
            squared_sheet(game->game, i == 0 ? SPOTS_DOTS : SPOTS_TICKS, i == 0 ? 4 : -1);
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
    scene_stroke(page, loop, paint_solid(colour_hex(0x303880)), PEN);
    write_line(page, spot, (Vec){spot.x + 36, spot.y});
    write_spot(page, (Vec){spot.x + 36, spot.y}, (Vec){1, 0}, SPOTS_DOTS);
    write_spot(page, (Vec){spot.x + 18, spot.y}, (Vec){1, 0}, SPOTS_DOTS);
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
        assert_int_equal(read->warnings->len, 0);
        assert_int_equal(read->winner, i == 0 ? PLAYER_SECOND : PLAYER_FIRST);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dots_rings_and_ticks_are_read_on_squared_paper),
        cmocka_unit_test(a_lost_line_or_another_game_is_never_silent),
        cmocka_unit_test(boards_give_their_games_their_starting_spots_and_their_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
