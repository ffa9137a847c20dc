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

static double lightness(Colour colour) {
    return 0.2126 * colour.red + 0.7152 * colour.green + 0.0722 * colour.blue;
}

static Record *example(const char *name) {
    g_autofree char *path = g_strdup_printf("%s/examples/%s.txt", LEADLIGHT_SOURCE_DIR, name);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return record_from_text(path, text, NULL);
}

static double pane_lightness(const Window *window, FaceId face) {
    const GlassField *field = window->field;
    double sum = 0;
    for (int i = 0; i < field->side * field->side; i++) {
        if (field->cells[i].face == face) {
            sum += lightness(glass_colour(window->panes[face].glass, field->cells[i].tone));
        }
    }
    return sum / field->patches[face].cell_count;
}

TEST(in_grey_all_the_first_players_panes_and_lead_are_lighter_than_the_seconds) {
    static const char *const THEMES[] = {"cathedral", "nouveau", "delta", "daylight", "beacon"};
    for (size_t i = 0; i < G_N_ELEMENTS(THEMES); i++) {
        g_autoptr(Glazed) glazed = glaze(example("lacuna"), THEMES[i]);
        const Window *window = glazed->window;
        tone_window(glazed->window, 1);
        double darkest_first = 1, lightest_second = 0;
        for (FaceId face = 0; face < window->game->map->face_count; face++) {
            if (window->panes[face].owner == PLAYER_FIRST) {
                darkest_first = fmin(darkest_first, pane_lightness(window, face));
            } else if (window->panes[face].owner == PLAYER_SECOND) {
                lightest_second = fmax(lightest_second, pane_lightness(window, face));
            }
        }
        assert_true(0 < lightest_second && lightest_second < darkest_first && darkest_first < 1);
        assert_true(lightness(window_pen(window, PLAYER_FIRST)) >
                    lightness(window_pen(window, PLAYER_SECOND)) + 0.15);
    }
}

TEST(the_seed_varies_the_ground_of_a_sprouts_window) {
    g_autoptr(Glazed) glazed = glaze(random_sprouts(2, 1), THEME_DEFAULT);
    const Game *game = glazed->record->game;
    g_autoptr(GHashTable) grounds = g_hash_table_new(NULL, NULL);
    for (uint64_t seed = 1; seed <= 8; seed++) {
        g_autoptr(Window) window =
            window_new(glazed->record, glazed->drawing, game->move_count, &glazed->theme, seed);
        g_hash_table_add(grounds,
                         (void *)window->panes[drawing_outside(glazed->drawing, game->map)].glass);
    }
    assert_true(g_hash_table_size(grounds) >= 3);
}

TEST(the_borders_joints_meet_the_anchors) {
    static const int ANCHORS[] = {7, 24, 31, 40};
    for (size_t i = 0; i < G_N_ELEMENTS(ANCHORS); i++) {
        g_autofree char *text =
            g_strdup_printf("Game: Lacuna\nAnchors: %d\nTokens: any\n1. A C\n", ANCHORS[i]);
        g_autoptr(Glazed) glazed = glaze(record_from_text("game.txt", text, NULL), THEME_DEFAULT);
        const Window *window = glazed->window;
        int met = 0;
        for (VertexId anchor = 0; anchor < ANCHORS[i]; anchor++) {
            double least = INFINITY;
            for (guint k = 0; k < window->pieces->len; k++) {
                const BorderPiece *piece = &g_array_index(window->pieces, BorderPiece, k);
                least = fmin(least, vec_distance(frame_point(&window->frame, piece->from, 0),
                                                 window->joints[anchor].at));
            }
            met += least < 0.01;
        }
        assert_true(met >= (ANCHORS[i] > 32 ? ANCHORS[i] / 2 : ANCHORS[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbouring_sprouts_regions_differ_with_only_six_glasses),
        cmocka_unit_test(the_field_agrees_with_the_exact_drawing),
        cmocka_unit_test(lead_narrows_only_where_the_gap_does),
        cmocka_unit_test(a_finely_sampled_stroke_is_thinned_but_keeps_its_ends),
        cmocka_unit_test(in_grey_all_the_first_players_panes_and_lead_are_lighter_than_the_seconds),
        cmocka_unit_test(the_seed_varies_the_ground_of_a_sprouts_window),
        cmocka_unit_test(the_borders_joints_meet_the_anchors),
        cmocka_unit_test(the_frame_is_square_only_when_the_corners_are_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
