#include "support/faces.h"
#include "support/test.h"

#include "engine/layout/layout.h"
#include "engine/play/play.h"
#include "engine/record/reader.h"
#include "press/scene/replay.h"
#include "print/figure/ink.h"
#include "print/figure/position.h"
#include "print/figure/vec.h"

static Vec on_figure(const PositionReport *report, Point point) {
    Vec units = {coord_units(point.x), coord_units(point.y)};
    return vec_add(report->origin, vec_scale(units, report->mm_per_unit));
}

static bool segment_meets_box(Vec a, Vec b, Rect box) {
    Rect span = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
    if (!rect_meets(rect_grown(span, 1e-9), box)) {
        return false;
    }
    int on_left = 0;
    for (int corner = 0; corner < 4; corner++) {
        Vec at = {box.x + (corner & 1) * box.width, box.y + (corner >> 1) * box.height};
        on_left += vec_cross(vec_minus(b, a), vec_minus(at, a)) > 0;
    }
    return on_left % 4 != 0;
}

static bool box_meets_a_line(const Game *game, const Drawing *drawing, const PositionReport *report,
                             Rect box) {
    for (EdgeId edge = 0; edge < game->map->edge_count; edge++) {
        const Polyline *line = &drawing->edges[edge];
        for (int i = 1; i < line->count; i++) {
            if (segment_meets_box(on_figure(report, line->points[i - 1]),
                                  on_figure(report, line->points[i]), box)) {
                return true;
            }
        }
    }
    return false;
}

/* Every label against every line and every other label, with no index. */
static void assert_labels_clear(const Game *game, const Drawing *drawing,
                                const PositionReport *report, double size_mm) {
    for (guint i = 0; i < report->labels->len; i++) {
        Rect box = g_array_index(report->labels, Rect, i);
        assert_false(box_meets_a_line(game, drawing, report, box));
        assert_true(fmin(box.x, box.y) >= 0);
        assert_true(fmax(box.x + box.width, box.y + box.height) <= size_mm);
        for (guint j = 0; j < i; j++) {
            assert_false(rect_meets(box, g_array_index(report->labels, Rect, j)));
        }
    }
}

typedef struct {
    Vec centre;
    double radius;
} Disc;

static void note_disc(void *context, const Op *op, Transform to_page G_GNUC_UNUSED) {
    Disc *disc = context;
    if (op->kind == OP_FILL || op->kind == OP_STROKE) {
        Rect box = path_bounds(op->shape.path);
        /* A speck is the round end of a very short stroke. */
        double radius = op->kind == OP_FILL ? box.height / 2 : op->shape.pen.width / 2;
        if (disc->radius == 0 && vec_distance(rect_centre(box), disc->centre) < 1e-4 &&
            fabs(box.width - box.height) < 0.02) {
            disc->radius = radius;
        }
    }
}

/* As it is inked. */
static double bead_radius(const Scene *figure, Vec centre) {
    Disc disc = {centre, 0};
    scene_replay(figure, TRANSFORM_NONE, &(Visitor){.visit = note_disc, .context = &disc});
    assert_true(disc.radius > 0);
    return disc.radius;
}

/* A bead holds its number, so it must cover no other bead, and no line but its own. */
static void assert_beads_clear(const Game *game, const Drawing *drawing, const Scene *figure,
                               const PositionReport *report) {
    const PlanarMap *map = game->map;
    VertexId first = game->rules.kind == GAME_LACUNA ? game->rules.anchors : 0;
    g_autofree double *radii = g_new0(double, (gsize)map->vertex_count);
    for (VertexId v = first; v < map->vertex_count; v++) {
        Vec centre = on_figure(report, drawing->vertices[v]);
        double radius = radii[v] = bead_radius(figure, centre);
        for (VertexId other = first; other < v; other++) {
            assert_true(vec_distance(centre, on_figure(report, drawing->vertices[other])) >
                        radius + radii[other]);
        }
        for (EdgeId edge = 0; edge < map->edge_count; edge++) {
            const Polyline *line = &drawing->edges[edge];
            bool own = planar_origin(map, edge_dart(edge)) == v ||
                       planar_target(map, edge_dart(edge)) == v;
            for (int i = 1; i < line->count && !own; i++) {
                assert_true(vec_segment_distance(centre, on_figure(report, line->points[i - 1]),
                                                 on_figure(report, line->points[i])) > radius);
            }
        }
    }
}

static PositionStyle busiest_style(double size_mm) {
    PositionStyle style = position_style(size_mm);
    style.lives = true;
    style.move_numbers = true;
    style.number_regions = true;
    return style;
}

static void check_at_every_size(const RuleSet *rules, uint64_t seed) {
    static const double sizes[] = {25, 60, 180};
    Random random = random_new(seed, 0);
    g_autoptr(Game) whole = play_game(rules, SKILL_RANDOM, SKILL_RANDOM, &random);
    g_autoptr(Drawing) drawing = layout_game(whole, NULL);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Game) game = game_after(whole, whole->move_count / (i % 2 == 0 ? 1 : 2));
        PositionStyle style = busiest_style(sizes[i / 2]);
        g_auto(PositionReport) report = {0};
        g_autoptr(Scene) figure = position_figure_reported(game, drawing, &style, &report);
        assert_true(report.labels->len > 0);
        assert_labels_clear(game, drawing, &report, style.size_mm);
        assert_beads_clear(game, drawing, figure, &report);
        assert_true(style.size_mm < 180 || report.left_out == 0);
    }
}

TEST(sprouts_labels_clear_lines_and_each_other) {
    RuleSet rules = rules_default(GAME_SPROUTS);
    for (rules.spots = 1; rules.spots <= 9; rules.spots += 2) {
        check_at_every_size(&rules, (uint64_t)rules.spots);
    }
}

TEST(lacuna_labels_clear_lines_and_each_other) {
    RuleSet rules = rules_default(GAME_LACUNA);
    check_at_every_size(&rules, 1);
    assert_true(rules_built_in("quick", &rules, NULL));
    check_at_every_size(&rules, 2);
}

/* A ring or a square, out to the edge of its ink. */
typedef struct {
    Vec centre;
    double reach;
    bool square;
} SpotMark;

static void note_mark(void *marks, const Op *op, Transform to_page G_GNUC_UNUSED) {
    const Colour accent = ink_accent(false);
    if (op->kind == OP_STROKE && op->shape.colour.red == accent.red &&
        op->shape.colour.green == accent.green) {
        const Rect box = path_bounds(op->shape.path);
        const SpotMark mark = {rect_centre(box), (box.width + op->shape.pen.width) / 2, false};
        g_array_append_val((GArray *)marks, mark);
    }
}

static double gap_between(SpotMark a, SpotMark b) {
    const Vec apart = {fabs(a.centre.x - b.centre.x), fabs(a.centre.y - b.centre.y)};
    const double straight = (a.square ? a.reach : 0) + (b.square ? b.reach : 0);
    if (fmax(apart.x, apart.y) <= straight) {
        return -1;
    }
    return hypot(fmax(apart.x - straight, 0), fmax(apart.y - straight, 0)) -
           (a.reach + b.reach - straight);
}

/* A third of the spots are ringed and a third in squares. */
static void assert_marks_clear(const Game *game, const Drawing *drawing, double size_mm) {
    VertexSet ringed = {0}, boxed = {0};
    for (VertexId v = 0; v < game->map->vertex_count; v++) {
        if (v % 3 < 2) {
            vertex_set_add(v % 3 == 0 ? &ringed : &boxed, v);
        }
    }
    PositionStyle style = position_style(size_mm);
    style.ringed = &ringed;
    style.boxed = &boxed;
    g_auto(PositionReport) report = {0};
    g_autoptr(Scene) figure = position_figure_reported(game, drawing, &style, &report);
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(SpotMark));
    scene_replay(figure, TRANSFORM_NONE, &(Visitor){.visit = note_mark, .context = marks});
    g_autofree SpotMark *spots = g_new0(SpotMark, (gsize)game->map->vertex_count);
    guint next = 0;
    for (VertexId v = 0; v < game->map->vertex_count; v++) {
        const Vec centre = on_figure(&report, drawing->vertices[v]);
        assert_true(v % 3 == 2 || next < marks->len);
        spots[v] = v % 3 < 2 ? g_array_index(marks, SpotMark, next++)
                             : (SpotMark){centre, bead_radius(figure, centre), false};
        spots[v].square = v % 3 == 1;
        assert_true(vec_distance(spots[v].centre, centre) < 0.01);
        for (VertexId other = 0; other < v; other++) {
            assert_true(gap_between(spots[v], spots[other]) > 0);
        }
    }
}

TEST(rings_and_squares_meet_no_other_mark_or_spot) {
    RuleSet rules = rules_default(GAME_SPROUTS);
    for (uint64_t seed = 0; seed < 8; seed++) {
        rules.spots = 2 + (int)seed % 4;
        Random random = random_new(seed, 0);
        g_autoptr(Game) game = play_game(&rules, SKILL_RANDOM, SKILL_RANDOM, &random);
        g_autoptr(Drawing) drawing = layout_game(game, NULL);
        for (int size_mm = 40; size_mm <= 100; size_mm += 20) {
            assert_marks_clear(game, drawing, size_mm);
        }
    }
}

TEST(each_life_has_a_pip) {
    g_autoptr(Record) record = record_from_text("game", "4+ 1(5)2 1(6)2[3]", NULL);
    g_autoptr(Drawing) drawing = layout_game(record->game, NULL);
    PositionStyle style = position_style(50);
    style.lives = true;
    g_auto(PositionReport) report = {0};
    g_autoptr(Scene) figure = position_figure_reported(record->game, drawing, &style, &report);
    assert_int_equal(report.labels->len, 3 * 4 - 2);
}

/* Spot 6 is made a fifth of a unit from the first line, far too near for a numbered bead. */
TEST(a_freehand_spot_with_no_room_is_numbered_beside) {
    g_autoptr(Record) record = record_from_text(
        "game",
        "{\"game\": \"sprouts\", \"spots\": [[10, 50], [90, 50], [15, 70], [45, 70]], \"moves\": ["
        "{\"stroke\": [[10, 50], [90, 50]]},"
        "{\"stroke\": [[15, 70], [20, 50.2], [40, 50.2], [45, 70]]}]}",
        NULL);
    assert_true(record_is_legal(record));
    g_autoptr(Drawing) drawing = layout_record(record, NULL, NULL);
    PositionStyle style = position_style(80);
    g_auto(PositionReport) report = {0};
    g_autoptr(Scene) figure = position_figure_reported(record->game, drawing, &style, &report);
    assert_int_equal(report.labels->len, 1);
    assert_int_equal(report.left_out, 0);
    assert_labels_clear(record->game, drawing, &report, style.size_mm);
}

TEST(a_run_of_positions_keeps_one_frame) {
    g_autoptr(Record) record = record_from_text("game", "3+ 1(4)2 1(5)2[3] 3(6)3", NULL);
    g_autoptr(Drawing) drawing = layout_game(record->game, NULL);
    g_autoptr(Game) start = game_after(record->game, 0);
    PositionStyle style = position_style(60);
    g_auto(PositionReport) first = {0};
    g_auto(PositionReport) last = {0};
    g_autoptr(Scene) before = position_figure_reported(start, drawing, &style, &first);
    g_autoptr(Scene) after = position_figure_reported(record->game, drawing, &style, &last);
    assert_true(vec_distance(first.origin, last.origin) == 0);
    assert_true(first.mm_per_unit == last.mm_per_unit);
    for (VertexId spot = 0; spot < 3; spot++) {
        Vec centre = on_figure(&first, drawing->vertices[spot]);
        assert_true(bead_radius(before, centre) == bead_radius(after, centre));
    }
}

TEST(every_choice_of_an_ambiguous_move_is_labelled) {
    g_autoptr(Record) record =
        record_from_text("game", "Game: Lacuna\nRules: quick\nA D G\nA D\nA D /2\nA D\n", NULL);
    assert_int_equal(record->error.code, PROBLEM_AMBIGUOUS);
    g_autoptr(Drawing) drawing = layout_game(record->game, NULL);
    PositionStyle style = position_style(70);
    style.names = false;
    style.refusal = &record->refusal;
    g_auto(PositionReport) report = {0};
    g_autoptr(Scene) figure = position_figure_reported(record->game, drawing, &style, &report);
    assert_int_equal(report.labels->len, 3);
    for (guint i = 0; i < report.labels->len; i++) {
        Rect box = g_array_index(report.labels, Rect, i);
        Point middle =
            point_from_units((box.x + box.width / 2 - report.origin.x) / report.mm_per_unit,
                             (box.y + box.height / 2 - report.origin.y) / report.mm_per_unit);
        assert_int_equal(drawing_face_at(drawing, record->game->map, middle),
                         g_array_index(record->refusal.regions, FaceId, i));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprouts_labels_clear_lines_and_each_other),
        cmocka_unit_test(lacuna_labels_clear_lines_and_each_other),
        cmocka_unit_test(rings_and_squares_meet_no_other_mark_or_spot),
        cmocka_unit_test(each_life_has_a_pip),
        cmocka_unit_test(a_freehand_spot_with_no_room_is_numbered_beside),
        cmocka_unit_test(a_run_of_positions_keeps_one_frame),
        cmocka_unit_test(every_choice_of_an_ambiguous_move_is_labelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
