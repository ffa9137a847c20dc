#include "games/sprouts/look/scan/peel.h"

#include "engine/drawing/stroke.h"
#include "engine/live/live.h"
#include "engine/record/unordered.h"

#define MARGIN_UNITS 4.0

enum { MOST_TRIALS = 20000 };

Vec doodle_frame_units(DoodleFrame frame, Vec pixel) {
    const Vec offset =
        vec_scale(vec_minus(pixel, frame.origin), 1 / vec_dot(frame.across, frame.across));
    return (Vec){vec_dot(frame.across, offset), vec_cross(frame.across, offset)};
}

Vec doodle_frame_pixel(DoodleFrame frame, Vec units) {
    return vec_step(vec_step(frame.origin, frame.across, units.x), vec_quarter_turn(frame.across),
                    units.y);
}

static void stretch_box(Vec box[2], Vec at) {
    box[0] = (Vec){fmin(box[0].x, at.x), fmin(box[0].y, at.y)};
    box[1] = (Vec){fmax(box[1].x, at.x), fmax(box[1].y, at.y)};
}

DoodleFrame doodle_frame(const Doodle *doodle) {
    Vec down = {0, 1e-6};
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        const DoodleSpot *spot = doodle_spot(doodle, i);
        down = doodle_spot_is_printed(spot) ? vec_add(down, spot->node->dot->down) : down;
    }
    DoodleFrame frame = {.across = vec_unit((Vec){down.y, -down.x})};
    Vec box[] = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        stretch_box(box, doodle_frame_units(frame, doodle_spot(doodle, i)->at));
    }
    for (int i = 0; i < (int)doodle->lines->len; i++) {
        const GArray *points = doodle_line(doodle, i)->points;
        for (guint k = 0; k < points->len; k++) {
            stretch_box(box, doodle_frame_units(frame, g_array_index(points, Vec, k)));
        }
    }
    const double side = fmax(1, fmax(box[1].x - box[0].x, box[1].y - box[0].y));
    frame.origin = doodle_frame_pixel(frame, vec_mix(box[0], box[1], 0.5));
    frame.across = vec_scale(frame.across, side / (BOARD_UNITS - 2 * MARGIN_UNITS));
    frame.origin = doodle_frame_pixel(frame, (Vec){-BOARD_UNITS / 2.0, -BOARD_UNITS / 2.0});
    return frame;
}

typedef struct {
    int spot, lines[2];
} PeeledMove;

typedef struct {
    const Doodle *doodle;
    int *lines_left;   /* by spot */
    bool *is_start;    /* by spot: it may not be taken away */
    bool *is_taken;    /* by line */
    PeeledMove *moves; /* last first */
    int move_count, trials;
    bool starts_known;
} Peeling;

static void take_lines(const Peeling *peeling, const PeeledMove *move, int change) {
    for (int i = 0; i < 2; i++) {
        const int *ends = doodle_line(peeling->doodle, move->lines[i])->ends;
        peeling->is_taken[move->lines[i]] = change < 0;
        peeling->lines_left[ends[0]] += change;
        peeling->lines_left[ends[1]] += change;
    }
}

static bool can_go(const Peeling *peeling, int spot) {
    return !peeling->is_start[spot] && peeling->lines_left[spot] >= 2;
}

/* Finds a spot with two lines, unless some line has no end left that could have made it. */
static bool find_move(const Peeling *peeling, PeeledMove *move) {
    const int line_count = (int)peeling->doodle->lines->len;
    move->spot = -1;
    for (int i = 0; i < line_count; i++) {
        const int *ends = doodle_line(peeling->doodle, i)->ends;
        if (!peeling->is_taken[i] &&
            (ends[0] == ends[1] || !(can_go(peeling, ends[0]) || can_go(peeling, ends[1])))) {
            return false;
        }
        for (int end = 0; end < 2 && !peeling->is_taken[i]; end++) {
            const bool is_last = can_go(peeling, ends[end]) && peeling->lines_left[ends[end]] == 2;
            move->spot = is_last && move->spot < 0 ? ends[end] : move->spot;
        }
    }
    for (int i = 0, found = 0; i < line_count && found < 2; i++) {
        const int *ends = doodle_line(peeling->doodle, i)->ends;
        if (!peeling->is_taken[i] && (ends[0] == move->spot || ends[1] == move->spot)) {
            move->lines[found++] = i;
        }
    }
    return move->spot >= 0;
}

/* A spot with two lines was either made by a move of those two, or there from the start. */
static bool peel(Peeling *peeling) {
    PeeledMove move = {0};
    if (2 * peeling->move_count == (int)peeling->doodle->lines->len) {
        return true;
    }
    if (++peeling->trials > MOST_TRIALS || !find_move(peeling, &move)) {
        return false;
    }
    peeling->moves[peeling->move_count++] = move;
    take_lines(peeling, &move, -1);
    if (peel(peeling)) {
        return true;
    }
    take_lines(peeling, &move, 1);
    peeling->move_count--;
    peeling->is_start[move.spot] = true;
    const bool found = !peeling->starts_known && peel(peeling);
    peeling->is_start[move.spot] = false;
    return found;
}

static Point point_of(DoodleFrame frame, Vec pixel) {
    const Vec units = doodle_frame_units(frame, pixel);
    return point_from_units(units.x, units.y);
}

static bool draw_move(LiveGame *live, const Doodle *doodle, DoodleFrame frame,
                      const PeeledMove *move, Vec *where) {
    g_autoptr(GArray) stroke = g_array_new(FALSE, FALSE, sizeof(Point));
    for (int half = 0; half < 2; half++) {
        const DoodleLine *line = doodle_line(doodle, move->lines[half]);
        const bool is_forward = line->ends[1 - half] == move->spot;
        for (guint i = (guint)half, count = line->points->len; i < count; i++) {
            const Point point =
                point_of(frame, g_array_index(line->points, Vec, is_forward ? i : count - 1 - i));
            g_array_append_val(stroke, point);
        }
    }
    const DrawnStroke drawn = {stroke, true, point_of(frame, doodle_spot(doodle, move->spot)->at)};
    g_auto(Refusal) refusal = {0};
    g_auto(Problem) problem = {0};
    if (live_draw(live, &drawn, &refusal, &problem)) {
        return true;
    }
    const Point fault = refusal.has_point ? refusal.point : drawn.spot;
    *where = doodle_frame_pixel(frame, (Vec){coord_units(fault.x), coord_units(fault.y)});
    return false;
}

/* The lines are exact, so they are given no slack. */
static Record *replay(const Peeling *peeling, RuleSet rules, Vec *where) {
    const Doodle *doodle = peeling->doodle;
    const DoodleFrame frame = doodle_frame(doodle);
    g_autofree bool *is_made = g_new0(bool, doodle->spots->len);
    for (int i = 0; i < peeling->move_count; i++) {
        is_made[peeling->moves[i].spot] = true;
    }
    g_autofree Point *starts = g_new(Point, doodle->spots->len);
    rules.reach = rules.clearance = rules.min_length = rules.spots = 0;
    for (int i = 0; i < (int)doodle->spots->len; i++) {
        if (!is_made[i]) {
            starts[rules.spots++] = point_of(frame, doodle_spot(doodle, i)->at);
        }
    }
    g_auto(Problem) problem = {0};
    g_autoptr(LiveGame) live =
        rules.spots <= MAX_START_SPOTS ? live_new_drawn(&rules, starts, &problem) : NULL;
    for (int i = peeling->move_count - 1; live && i >= 0; i--) {
        if (!draw_move(live, doodle, frame, &peeling->moves[i], where)) {
            return NULL;
        }
    }
    Record *record = live ? live_take_record(g_steal_pointer(&live)) : NULL;
    if (record) {
        record->form = FORM_UNORDERED;
        record->starts_unknown = !peeling->starts_known;
        unordered_disown(record);
    }
    return record;
}

Record *peel_record(const Doodle *doodle, const RuleSet *rules, Vec *where) {
    const int spot_count = (int)doodle->spots->len, line_count = (int)doodle->lines->len;
    g_autofree int *lines_left = g_new(int, (gsize)spot_count);
    g_autofree bool *is_start = g_new(bool, (gsize)spot_count);
    g_autofree bool *is_taken = g_new0(bool, (gsize)line_count + 1);
    g_autofree PeeledMove *moves = g_new(PeeledMove, (gsize)line_count + 1);
    const bool has_starts = doodle_printed_count(doodle) == spot_count - line_count / 2;
    for (int known = has_starts; known >= 0 && line_count % 2 == 0; known--) {
        for (int i = 0; i < spot_count; i++) {
            lines_left[i] = doodle_spot(doodle, i)->line_count;
            is_start[i] = known && doodle_spot_is_printed(doodle_spot(doodle, i));
        }
        Peeling peeling = {doodle, lines_left, is_start, is_taken, moves, .starts_known = known};
        if (peel(&peeling)) {
            return replay(&peeling, *rules, where);
        }
    }
    return NULL;
}
