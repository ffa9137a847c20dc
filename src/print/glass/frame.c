#include "print/glass/frame.h"

#define SQUARE_CORNER_RADIUS 9.0
#define SPARE_UNITS 4.5 /* between the outermost line and the frame */
#define MOST_ZOOM 2.2

Frame frame_of_disc(void) {
    return (Frame){WINDOW_RADIUS, {BOARD_UNITS / 2.0, BOARD_UNITS / 2.0}, 1};
}

static GArray *inked_points(const Drawing *drawing) {
    GArray *points = g_array_new(FALSE, FALSE, sizeof(Point));
    g_array_append_vals(points, drawing->vertices, (guint)drawing->vertex_count);
    for (int edge = 0; edge < drawing->edge_count; edge++) {
        g_array_append_vals(points, drawing->edges[edge].points, (guint)drawing->edges[edge].count);
    }
    return points;
}

static Vec middle_of(const GArray *points) {
    Vec low = {BOARD_UNITS, BOARD_UNITS}, high = {0, 0};
    for (guint i = 0; i < points->len; i++) {
        Vec at = point_in_units(g_array_index(points, Point, i));
        low = (Vec){fmin(low.x, at.x), fmin(low.y, at.y)};
        high = (Vec){fmax(high.x, at.x), fmax(high.y, at.y)};
    }
    return vec_mix(low, high, 0.5);
}

/* How far a point is outside the game's glass; negative inside. */
static double distance_outside(const Frame *frame, Vec at) {
    double straight = WINDOW_RADIUS - frame->corner_radius;
    Vec past = {fmax(fabs(at.x) - straight, 0), fmax(fabs(at.y) - straight, 0)};
    return vec_length(past) - frame->corner_radius;
}

static Frame fitted(const GArray *points, double corner_radius, Vec centre) {
    Frame frame = {corner_radius, centre, MOST_ZOOM};
    for (guint i = 0; i < points->len; i++) {
        Point point = g_array_index(points, Point, i);
        while (distance_outside(&frame, frame_place(&frame, point)) > -SPARE_UNITS) {
            frame.zoom *= 0.995;
        }
    }
    return frame;
}

Frame frame_around(const Drawing *drawing) {
    g_autoptr(GArray) points = inked_points(drawing);
    Frame round = fitted(points, WINDOW_RADIUS, frame_of_disc().board_centre);
    Frame recentred = fitted(points, WINDOW_RADIUS, middle_of(points));
    Frame square = fitted(points, SQUARE_CORNER_RADIUS, middle_of(points));
    if (recentred.zoom > round.zoom * 1.02) {
        round = recentred;
    }
    /* A round window is the handsomer, until the corners of the board are really in use. */
    return square.zoom > round.zoom * 1.12 && round.zoom < 0.88 ? square : round;
}

Vec frame_place(const Frame *frame, Point point) {
    return vec_scale(vec_minus(point_in_units(point), frame->board_centre), frame->zoom);
}

double frame_length(const Frame *frame) {
    return 8 * (WINDOW_RADIUS - frame->corner_radius) + 2 * G_PI * frame->corner_radius;
}

Vec frame_point(const Frame *frame, double share, double beyond) {
    double straight = WINDOW_RADIUS - frame->corner_radius;
    /* A tight corner is measured along the border, so that the tiles on it stay in proportion. */
    double bend = G_PI / 2 * (frame->corner_radius + 3);
    double quarters = 4 * (share - floor(share));
    double along = (quarters - floor(quarters)) * (2 * straight + bend);
    double turned = CLAMP((along - straight) / bend, 0, 1);
    Vec hub = {fmin(along, straight), fmax(along - straight - bend, 0) - straight};
    Vec at = vec_add(hub, vec_polar(frame->corner_radius + beyond, (turned - 1) * G_PI / 2));
    for (int quarter = 0; quarter < (int)quarters; quarter++) {
        at = vec_quarter_turn(at);
    }
    return at;
}

void frame_outline(const Frame *frame, double beyond, Path *path) {
    double half = WINDOW_RADIUS + beyond;
    path_rect(path, (Rect){-half, -half, 2 * half, 2 * half}, frame->corner_radius + beyond);
}

/* Carries a path on beside the frame, in curves short enough to follow its corners. */
static void follow(const Frame *frame, double from, double to, double beyond, Path *path) {
    const double nudge = 1e-4;
    bool round = frame->corner_radius == WINDOW_RADIUS;
    int steps = (int)ceil(fabs(to - from) * (round ? 12 : 100));
    double span = (to - from) / steps, handle = span / 3 / nudge;
    for (int i = 0; i < steps; i++) {
        double start = from + span * i, end = start + span;
        Vec a = frame_point(frame, start, beyond), b = frame_point(frame, end, beyond);
        path_curve(path, vec_mix(a, frame_point(frame, start + nudge, beyond), handle),
                   vec_mix(b, frame_point(frame, end - nudge, beyond), handle), b);
    }
}

void frame_tile(const Frame *frame, double from, double to, double inner, double outer,
                Path *path) {
    path_move(path, frame_point(frame, from, outer));
    follow(frame, from, to, outer, path);
    path_line(path, frame_point(frame, to, inner));
    follow(frame, to, from, inner, path);
    path_close(path);
}
