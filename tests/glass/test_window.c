/* The window's measurements, before any paint. */
#include "engine/layout/layout.h"
#include "engine/play/play.h"
#include "engine/record/reader.h"
#include "print/glass/window.h"
#include "support/faces.h"
#include "support/test.h"

typedef struct {
    Theme theme;
    Record *record;
    Drawing *drawing;
    Window *window;
} Glazed;

/* Takes ownership of the record. */
static Glazed *glaze(Record *record, const char *theme) {
    Glazed *glazed = g_new0(Glazed, 1);
    assert_true(record_is_legal(record));
    assert_true(theme_load(theme, &glazed->theme, NULL));
    glazed->record = record;
    glazed->drawing = layout_record(record, NULL, NULL);
    glazed->window =
        window_new(record, glazed->drawing, record->game->move_count, &glazed->theme, 1);
    return glazed;
}

static void glazed_free(Glazed *glazed) {
    window_free(glazed->window);
    drawing_free(glazed->drawing);
    record_free(glazed->record);
    g_free(glazed);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Glazed, glazed_free)

static Record *random_sprouts(int spots, uint64_t seed) {
    RuleSet rules = rules_default(GAME_SPROUTS);
    Random random = random_new(seed, 0);
    rules.spots = spots;
    return record_of_game(play_game(&rules, SKILL_RANDOM, SKILL_RANDOM, &random), NULL, NULL);
}

static Record *drawn_sprouts(const char *spots, const char *moves) {
    g_autofree char *text =
        g_strdup_printf("{\"game\": \"sprouts\", \"spots\": [%s], \"moves\": [%s]}", spots, moves);
    return record_from_text("drawn.json", text, NULL);
}

TEST(neighbouring_sprouts_regions_differ_with_only_six_glasses) {
    for (int spots = 2; spots <= 11; spots += 3) {
        g_autoptr(Glazed) glazed = glaze(random_sprouts(spots, 7), "beacon");
        const PlanarMap *map = glazed->record->game->map;
        const Pane *panes = glazed->window->panes;
        assert_int_equal(glazed->theme.regions.count, THEME_LEAST_REGION_GLASSES);
        for (DartId dart = 0; dart < 2 * map->edge_count; dart++) {
            FaceId left = planar_face(map, dart), right = planar_face(map, dart_twin(dart));
            assert_true(left == right || panes[left].glass != panes[right].glass);
            assert_true(left == right || panes[left].pattern != panes[right].pattern);
        }
    }
}

TEST(the_field_agrees_with_the_exact_drawing) {
    g_autoptr(Glazed) glazed = glaze(random_sprouts(4, 3), THEME_DEFAULT);
    const Window *window = glazed->window;
    int checked = 0;
    for (int i = 0; i < 50 * 50; i++) {
        int row = i / 50, column = i % 50;
        Point point = point_from_units(2 * column + 1, 2 * row + 1);
        const FieldCell *cell = field_at(window->field, frame_place(&window->frame, point));
        if (cell->face != NO_FACE && cell->face < window->game->map->face_count &&
            cell->clearance > 0.6) {
            assert_int_equal(cell->face,
                             drawing_face_at(glazed->drawing, window->game->map, point));
            checked++;
        }
    }
    assert_true(checked > 1000);
}

static CamePoint lead_nearest(const Window *window, EdgeId edge, Point point) {
    const GArray *points = window_came(window, edge)->points;
    const CamePoint *nearest = came_points(points);
    Vec at = frame_place(&window->frame, point);
    for (guint i = 0; i < points->len; i++) {
        if (vec_distance(came_points(points)[i].at, at) < vec_distance(nearest->at, at)) {
            nearest = &came_points(points)[i];
        }
    }
    return *nearest;
}

TEST(lead_narrows_only_where_the_gap_does) {
    g_autoptr(Glazed) glazed =
        glaze(drawn_sprouts("[10, 50], [90, 50], [10, 80], [90, 80]",
                            "{\"stroke\": [[10, 50], [90, 50]]},"
                            "{\"stroke\": [[10, 80], [28, 52], [36, 52], [50, 80], [90, 80]]}"),
              THEME_DEFAULT);
    const Window *window = glazed->window;
    CamePoint tight = lead_nearest(window, 0, point_from_units(32, 50));
    double gap = 2 * window->frame.zoom, below = tight.width / 2 - tight.lean;
    assert_true(below < gap / 5 && tight.lean > 0);
    assert_float_equal(lead_nearest(window, 1, point_from_units(70, 50)).width, window->lead_units,
                       1e-6);
}

TEST(a_finely_sampled_stroke_is_thinned_but_keeps_its_ends) {
    g_autoptr(GString) move = g_string_new("{\"stroke\": [[40, 50]");
    for (int i = 1; i < 10000; i++) {
        g_string_append_printf(move, ", [%d.%03d, 50.00%d]", 40 + i / 500, i % 500 * 2, i % 2);
    }
    g_string_append(move, ", [60, 50]]}");
    g_autoptr(Glazed) glazed = glaze(drawn_sprouts("[40, 50], [60, 50]", move->str), THEME_DEFAULT);
    for (EdgeId edge = 0; edge < 2; edge++) {
        const Came *came = window_came(glazed->window, edge);
        const CamePoint *ends[] = {came_points(came->points),
                                   &came_points(came->points)[came->points->len - 1]};
        assert_true(glazed->drawing->edges[edge].count > 4000);
        assert_true(came->points->len < 1000);
        for (int i = 0; i < 2; i++) {
            assert_true(vec_distance(ends[i]->at, glazed->window->joints[came->ends[i]].at) < 1e-6);
        }
    }
}

TEST(the_frame_is_square_only_when_the_corners_are_used) {
    g_autoptr(Glazed) corners =
        glaze(drawn_sprouts("[2, 2], [98, 2], [98, 98], [2, 98]", ""), THEME_DEFAULT);
    assert_true(corners->window->frame.corner_radius < WINDOW_RADIUS);
    for (VertexId spot = 0; spot < 4; spot++) {
        const Joint *joint = &corners->window->joints[spot];
        assert_int_equal(field_at(corners->window->field, joint->at)->face, 0);
        assert_true(field_at(corners->window->field, joint->at)->clearance > joint->radius);
    }
    g_autoptr(Glazed) huddle = glaze(drawn_sprouts("[10, 10], [30, 10]", ""), THEME_DEFAULT);
    const Joint *joints = huddle->window->joints;
    assert_float_equal(huddle->window->frame.corner_radius, WINDOW_RADIUS, 0);
    assert_true(vec_length(vec_mix(joints[0].at, joints[1].at, 0.5)) < 1);
    assert_true(vec_distance(joints[0].at, joints[1].at) > 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbouring_sprouts_regions_differ_with_only_six_glasses),
        cmocka_unit_test(the_field_agrees_with_the_exact_drawing),
        cmocka_unit_test(lead_narrows_only_where_the_gap_does),
        cmocka_unit_test(a_finely_sampled_stroke_is_thinned_but_keeps_its_ends),
        cmocka_unit_test(the_frame_is_square_only_when_the_corners_are_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
