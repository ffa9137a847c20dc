#include "support/scribbler.h"

#include "engine/drawing/stroke.h"
#include "engine/game/house_rules.h"
#include "engine/record/entries.h"
#include "engine/record/forms.h"
#include "engine/route/router.h"

#include <time.h>

enum {
    MOVE_TRIES = 6,
    LINE_TRIES = 4,
    SWERVE_ROUNDS = 48,
    CELL = 4,
    CELLS = BOARD_UNITS / CELL + 1
};

static const double STEP = 0.25;
static const double PEN_SPACING = 0.8;

LiveGame *scribbler_start(const RuleSet *rules, Random *random) {
    g_autofree Point *spots = g_new0(Point, (gsize)rules->spots + 1);
    const bool is_open = game_rules(rules->kind)->settings->has_strokes;
    LiveGame *live = NULL;
    while (!live) {
        for (int spot = 0; spot < rules->spots; spot++) {
            const double x = random_between(random, 8, 92);
            spots[spot] = point_from_units(x, random_between(random, 8, 92));
        }
        live = live_new_drawn(rules, is_open ? spots : NULL, NULL);
    }
    return live;
}

/* The lines that one being scribbled must not touch, by the cells that they come near. */
typedef struct {
    const Drawing *drawing;
    VertexId ends[2];
    double gap, clearance;
    GArray *cells[CELLS][CELLS]; /* of Segment */
} Surroundings;

static int cell_of(double units) {
    return CLAMP((int)(units / CELL), 0, CELLS - 1);
}

static void file_segment(Surroundings *near, Segment segment) {
    const Vec from = point_in_units(segment.from);
    const Vec to = point_in_units(segment.to);
    for (int row = cell_of(fmin(from.y, to.y) - 2); row <= cell_of(fmax(from.y, to.y) + 2); row++) {
        for (int column = cell_of(fmin(from.x, to.x) - 2);
             column <= cell_of(fmax(from.x, to.x) + 2); column++) {
            GArray **cell = &near->cells[row][column];
            *cell = *cell ? *cell : g_array_new(FALSE, FALSE, sizeof(Segment));
            g_array_append_val(*cell, segment);
        }
    }
}

/* Negative where the pen is nearer to something than the scribbler dares. */
static double slack_at(const Surroundings *near, const GArray *pen, guint index, Vec at) {
    const Vec *points = &g_array_index(pen, Vec, 0);
    const double from_ends =
        fmin(vec_distance(at, points[0]), vec_distance(at, points[pen->len - 1]));
    const double inset = fmin(fmin(at.x, at.y), BOARD_UNITS - fmax(at.x, at.y));
    double squared = 4;
    const GArray *cell = near->cells[cell_of(at.y)][cell_of(at.x)];
    for (guint i = 0; cell && i < cell->len; i++) {
        const Segment *segment = &g_array_index(cell, Segment, i);
        squared = MIN(squared, vec_segment_squared(at, point_in_units(segment->from),
                                                   point_in_units(segment->to)));
    }
    for (guint i = 0; i < pen->len; i++) {
        const Vec offset = vec_minus(at, points[i]);
        squared =
            i + 5 < index || i > index + 5 ? MIN(squared, vec_dot(offset, offset) / 4) : squared;
    }
    double slack = fmin(sqrt(squared), inset) - fmin(near->gap, fmax(from_ends / 4, STEP + 0.05));
    for (VertexId spot = 0; near->clearance > 0 && spot < near->drawing->vertex_count; spot++) {
        if (spot != near->ends[0] && spot != near->ends[1]) {
            const double distance = vec_distance(at, point_in_units(near->drawing->vertices[spot]));
            slack = MIN(slack, distance - near->clearance);
        }
    }
    return slack;
}

static GArray *evenly(GArray *pen) {
    GArray *even = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Vec)), pen->data, 1);
    for (guint i = 1; i < pen->len; i++) {
        const Vec last = g_array_index(even, Vec, even->len - 1);
        const Vec next = g_array_index(pen, Vec, i);
        const int parts = (int)(vec_distance(last, next) / PEN_SPACING + 0.6);
        for (int part = 1; part <= MAX(parts, i + 1 == pen->len); part++) {
            const Vec point = vec_mix(last, next, (double)part / MAX(parts, 1));
            g_array_append_val(even, point);
        }
    }
    g_array_unref(pen);
    return even;
}

static void swerve(const Surroundings *near, GArray *pen, double waves, double phase,
                   Random *random) {
    Vec *points = &g_array_index(pen, Vec, 0);
    Vec before = points[0];
    for (guint i = 1; i + 1 < pen->len; i++) {
        const Vec across = vec_quarter_turn(vec_unit(vec_minus(points[i + 1], before)));
        const double lean = 4 * sin(phase + 2 * G_PI * waves * i / pen->len);
        const double from_ends = PEN_SPACING * MIN(i, pen->len - 1 - i);
        const double step = STEP * clamp_share(from_ends / 4 - 0.5) *
                            (0.75 * CLAMP(lean, -1, 1) + random_between(random, -0.25, 0.25));
        const Vec eased = vec_mix(points[i], vec_mix(before, points[i + 1], 0.5), 0.15);
        const Vec moved = vec_step(from_ends > 2 ? eased : points[i], across, step);
        before = points[i];
        points[i] = slack_at(near, pen, i, moved) >= 0 ? moved : points[i];
    }
}

/* `drawing` holds every other line. */
static Polyline scribbled(const Polyline *line, Surroundings near, int rounds, Random *random) {
    for (EdgeId edge = 0; edge < near.drawing->edge_count; edge++) {
        const Polyline *other = &near.drawing->edges[edge];
        for (int i = 0; other != line && i + 1 < other->count; i++) {
            file_segment(&near, polyline_segment(other, i));
        }
    }
    g_autoptr(GArray) pen = g_array_new(FALSE, FALSE, sizeof(Vec));
    for (int i = 0; i < line->count; i++) {
        const Vec point = point_in_units(line->points[i]);
        g_array_append_val(pen, point);
    }
    near.gap = random_between(random, 0.3, 1.5);
    const double waves = random_between(random, 0.2, 1 + polyline_length_units(line) / 40);
    const double phase = random_between(random, 0, 2 * G_PI);
    for (int round = 0; round < rounds; round++) {
        pen = evenly(pen);
        swerve(&near, pen, waves, phase, random);
    }
    Polyline result = {0};
    for (guint i = 0; i < pen->len; i++) {
        polyline_add(&result,
                     point_from_units(g_array_index(pen, Vec, i).x, g_array_index(pen, Vec, i).y));
    }
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
        g_clear_pointer(&near.cells[cell / CELLS][cell % CELLS], g_array_unref);
    }
    return result;
}

static void scribble_stroke(const Game *game, Drawing *drawing, int rounds, Random *random) {
    const EdgeId first = drawing->edge_count - 2;
    g_auto(Polyline) whole = polyline_copy(&drawing->edges[first]);
    for (int i = 0; i < drawing->edges[first + 1].count; i++) {
        polyline_add(&whole, drawing->edges[first + 1].points[i]);
    }
    drawing_truncate(drawing, drawing->vertex_count - 1, first);
    const Surroundings near = {drawing,
                               {planar_origin(game->map, edge_dart(first)),
                                planar_target(game->map, edge_dart(first + 1))},
                               .clearance = coord_units(game->rules.clearance) + 0.1};
    g_auto(Polyline) line = scribbled(&whole, near, rounds, random);
    const LinePlace spot = polyline_place_along(&line, random_between(random, 0.2, 0.8));
    Polyline halves[2];
    stroke_halves(&(Stroke){.line = line, .spot = spot}, halves);
    drawing_add_vertex(drawing, spot.point);
    drawing_add_edge(drawing, &halves[0]);
    drawing_add_edge(drawing, &halves[1]);
}

static void scribble_strands(const Move *move, Drawing *drawing, int rounds, Random *random) {
    for (EdgeId edge = move->first_edge; edge < drawing->edge_count; edge++) {
        g_auto(Polyline) neat = drawing->edges[edge];
        drawing->edges[edge] =
            scribbled(&drawing->edges[edge], (Surroundings){.drawing = drawing}, rounds, random);
    }
}

static bool try_scribble(LiveGame *live, Game *after, const Drawing *neat, Random *random) {
    const GameRules *rules = game_rules(after->rules.kind);
    const Move *move = &after->moves[after->move_count - 1];
    g_autoptr(Drawing) drawing = drawing_copy(neat);
    const int rounds = SWERVE_ROUNDS / 2 + random_below(random, SWERVE_ROUNDS);
    if (rules->settings->has_strokes) {
        scribble_stroke(after, drawing, rounds, random);
    } else {
        scribble_strands(move, drawing, rounds, random);
    }
    g_autoptr(json_t) json =
        rules->json->write_move(&(Record){.form = FORM_DRAWN, .game = after}, drawing, move);
    g_auto(Entry) entry = {0};
    return entry_from_json(json, &after->rules, &entry, NULL) &&
           live_apply(live, &entry, NULL, NULL);
}

static void *random_move(const Game *game, Random *random) {
    const ComputerPlayer *player = game_rules(game->rules.kind)->player;
    return player->choose_quickly
               ? player->choose_quickly(game, random)
               : play_choose(game, play_draw(game, random), SKILL_RANDOM, random);
}

/* It starts from a neat line, which gives it the way round the other pieces and nothing else. */
bool scribbler_move(LiveGame *live, Random *random) {
    g_autoptr(Drawing) older = record_own_drawing(live_record(live));
    for (int attempt = 0; older && attempt < MOVE_TRIES; attempt++) {
        g_autofree void *move = random_move(live_game(live), random);
        g_autoptr(Game) after = live_game_after(live_game(live), move);
        g_autoptr(Drawing) neat =
            game_rules(after->rules.kind)->router->draw(&(Commission){after, older, 0, 0});
        for (int line = 0; neat && line < LINE_TRIES; line++) {
            if (try_scribble(live, after, neat, random)) {
                return true;
            }
        }
    }
    return false;
}

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void play_routed(LiveGame *live, Random *random, ScribbleTally *tally, RoomMade *room) {
    g_autofree void *move = random_move(live_game(live), random);
    g_autoptr(Game) meant = live_game_after(live_game(live), move);
    tally->faults += !route_play(live, move, room, NULL) ||
                     planar_digest(live_game(live)->map) != planar_digest(meant->map);
}

static void play_computer(LiveGame *live, Random *random, ScribbleTally *tally) {
    const int moves = live_game(live)->move_count;
    RoomMade room = ROOM_FOUND;
    const double start = cpu_ms();
    if (tally->never_thinks_again) {
        play_routed(live, random, tally, &room);
    } else {
        const Hand hand = play_draw(live_game(live), random);
        tally->faults += !route_play_computer(live, hand, SKILL_RANDOM, random, &room, NULL) ||
                         live_game(live)->move_count != moves + 1;
    }
    const double spent = cpu_ms() - start;
    tally->moves[room]++;
    if (tally->cpu_ms) {
        g_array_append_val(tally->cpu_ms, spent);
    }
}

LiveGame *scribbler_game(const RuleSet *rules, uint64_t seed, ScribbleTally *tally) {
    Random random = random_new(seed, 0);
    LiveGame *live = scribbler_start(rules, &random);
    const int faults = tally->faults;
    for (uint64_t turn = seed; live_to_move(live) != NOBODY && tally->faults == faults; turn++) {
        if (turn % 2 == 1) {
            play_computer(live, &random, tally);
        } else if (scribbler_move(live, &random)) {
            tally->scribbles++;
        } else {
            play_routed(live, &random, tally, NULL);
            tally->stuck++;
        }
    }
    return live;
}
