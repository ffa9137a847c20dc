/* A game is relaxed with a stub for each free arm, which wins the arm its room and its right
 * angles. The stubs are then rubbed out, and each cross is made exactly square. */
#include "engine/layout/layout.h"
#include "engine/layout/open_board.h"
#include "engine/layout/style.h"
#include "games/brussels/cross.h"
#include "games/brussels/parts.h"
#include "games/brussels/stubs.h"

enum { SQUARING_STEPS = 10, STRAIGHT_STEPS = 3, SQUARING_TRIES = 3 };

static const double MOST_SQUARED_UNITS = 12;

/* The dart's line from its origin. The caller clears it. */
static Polyline dart_line(const Drawing *drawing, DartId dart) {
    Polyline line = polyline_copy(&drawing->edges[dart_edge(dart)]);
    if (!dart_is_forward(dart)) {
        polyline_reverse(&line);
    }
    return line;
}

static Vec turned(Vec vec, double radians) {
    return vec_step(vec_scale(vec, cos(radians)), vec_quarter_turn(vec), sin(radians));
}

/* The turn, in degrees, that best suits the cross's lines at this distance. Stubs are not asked. */
static int best_turn(const Drawing *drawing, const CrossDarts *cross, double radius) {
    Vec sum = {0, 0};
    for (ArmLetter letter = ARM_A; letter < ARM_COUNT; letter++) {
        if (dart_edge(cross->darts[letter]) < drawing->edge_count) {
            g_auto(Polyline) line = dart_line(drawing, cross->darts[letter]);
            int beyond = 0;
            const Vec heading = vec_unit(cross_exit(&line, radius, &beyond));
            sum = vec_add(sum, turned(heading, (1 - (int)letter) * G_PI_2));
        }
    }
    return (int)lround(atan2(sum.y, sum.x) * 180 / G_PI + 360) % 360;
}

/* Swings the start of a line round on to its arm: wholly at the cross, and not at all at `radius`.
 */
static void swing_line(Drawing *drawing, DartId dart, Vec arm, double radius) {
    g_auto(Polyline) old = dart_line(drawing, dart);
    Polyline *line = &drawing->edges[dart_edge(dart)];
    polyline_clear(line);
    polyline_add(line, old.points[0]);
    int beyond = 1;
    for (int step = STRAIGHT_STEPS; step <= SQUARING_STEPS; step++) {
        const Vec at = cross_exit(&old, radius * step / SQUARING_STEPS, &beyond);
        const double share = (double)(SQUARING_STEPS - step) / (SQUARING_STEPS - STRAIGHT_STEPS);
        const double swing = share * share * (3 - 2 * share) * vec_turn(at, arm);
        polyline_add(line, cross_point(old.points[0], turned(at, swing)));
    }
    /* Two points a hair apart would make a kink, once they are rounded. */
    beyond += beyond + 1 < old.count &&
              point_distance_units(polyline_last(line), old.points[beyond]) < radius / 40;
    for (int i = beyond; i < old.count; i++) {
        polyline_add(line, old.points[i]);
    }
    if (!dart_is_forward(dart)) {
        polyline_reverse(line);
    }
}

static void square_crosses(Drawing *drawing, const Game *game, const CrossDarts *crosses,
                           double share) {
    for (VertexId cross = 0; cross < drawing->vertex_count; cross++) {
        const double radius =
            share * cross_arm_length(drawing, drawing->vertices[cross], MOST_SQUARED_UNITS);
        const int turn = best_turn(drawing, &crosses[cross], radius / 2);
        if (cross < game->rules.spots) {
            drawing_set_turn(drawing, cross, turn);
        }
        for (ArmLetter letter = ARM_A; letter < ARM_COUNT && radius > 0.05; letter++) {
            const DartId dart = crosses[cross].darts[letter];
            if (dart_edge(dart) < drawing->edge_count) {
                const Vec arm = turned((Vec){0, -1}, (turn / 90.0 + (int)letter) * G_PI_2);
                swing_line(drawing, dart, arm, radius);
            }
        }
    }
}

static Point turned_on_board(Point point, double radians) {
    const Point middle = {BOARD_RADIUS, BOARD_RADIUS};
    return cross_point(middle, turned(cross_offset(middle, point), radians));
}

/* Turns the whole picture until cross 1 has its arm `a` at the top, as it had on the paper. */
static void stand_upright(Drawing *drawing, const CrossDarts *first) {
    const double radius = cross_arm_length(drawing, drawing->vertices[0], MOST_SQUARED_UNITS);
    const double radians = -best_turn(drawing, first, radius / 2) * G_PI / 180;
    for (VertexId cross = 0; cross < drawing->vertex_count; cross++) {
        drawing->vertices[cross] = turned_on_board(drawing->vertices[cross], radians);
    }
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        g_auto(Polyline) old = drawing->edges[edge];
        drawing->edges[edge] = (Polyline){0};
        for (int i = 0; i < old.count; i++) {
            polyline_add(&drawing->edges[edge], turned_on_board(old.points[i], radians));
        }
    }
}

static Drawing *draw_crosses(const Game *game) {
    Drawing *ring = game->move_count == 0 ? rings_draw(game) : NULL;
    if (ring) {
        return ring;
    }
    g_autofree CrossDarts *crosses = g_new0(CrossDarts, game->map->vertex_count);
    g_autoptr(Game) stubbed = brussels_with_stubs(game, crosses);
    g_autoptr(Drawing) relaxed = layout_relaxed(stubbed);
    if (!relaxed) {
        return NULL;
    }
    drawing_truncate(relaxed, game->map->vertex_count, game->map->edge_count);
    for (int attempt = 0; attempt < SQUARING_TRIES; attempt++) {
        g_autoptr(Drawing) drawing = drawing_copy(relaxed);
        if (attempt == 0) {
            stand_upright(drawing, &crosses[0]);
        }
        square_crosses(drawing, game, crosses, attempt < 2 ? 1 : 0.3);
        if (drawing_verify(drawing, game->map, NULL)) {
            return g_steal_pointer(&drawing);
        }
    }
    square_crosses(relaxed, game, crosses, 0.001); /* which only sets the turns */
    return g_steal_pointer(&relaxed);
}

/* Stubs count among the edges. */
static const RoomGoal GOALS[] = {
    {2, 24, {6, 3, 8, 4, 70, 25}},
    {3, 38, {4.5, 3, 6.5, 3.2, 70, 30}},
    {5, 66, {3.2, 2.7, 4.5, 2.3, 65, 35}},
    {9, 122, {2.2, 2.2, 3.2, 1.4, 60, 50}},
    {0},
};

const LayoutStyle BRUSSELS_LAYOUT = {
    .shortcut = draw_crosses,
    .goals = GOALS,
    OPEN_BOARD_STYLE,
};
