/* Spots and nodes are drawn as beads on their lines. A number inside its bead cannot be taken for a
 * neighbour's, and needs less room than one beside it. */
#include "print/figure/ink.h"
#include "print/figure/stage.h"

#include <stdlib.h>

/* Of the distance to the nearest other line, and to the nearest other bead. */
#define SHARE_OF_GAP 0.7
#define SHARE_OF_SPACING 0.37

/* A bead may be this much larger than those shares allow, if it can then hold its number. */
#define SQUEEZE 1.22

#define THICKET_MM 0.25

double beads_ideal_mm(double size_mm) {
    return 0.27 * sqrt(size_mm);
}

/* The game may be at an earlier position than the drawing, so its map cannot say. */
static VertexId vertex_at(const Drawing *drawing, Point point) {
    VertexId v = drawing->vertex_count - 1;
    while (v != NO_VERTEX && !point_equal(drawing->vertices[v], point)) {
        v--;
    }
    return v;
}

/* A bead may cover its own line until that first gets `reach` away, but not where it comes back. */
static void take_edge(Room *room, const GArray *line, const VertexId ends[2], double reach) {
    const Vec *points = (const Vec *)(const void *)line->data;
    guint last = line->len - 1;
    guint leaves = 0;
    guint arrives = last;
    while (leaves < last && vec_distance(points[leaves], points[0]) < reach) {
        leaves++;
    }
    while (arrives > 0 && vec_distance(points[arrives], points[last]) < reach) {
        arrives--;
    }
    for (guint i = 0; i < last; i++) {
        room_take_owned(room, (Capsule){points[i], points[i + 1], 0},
                        i < leaves ? ends[0] : NO_VERTEX, i >= arrives ? ends[1] : NO_VERTEX);
    }
}

/* The radius that each vertex has room for, up to `most`. The caller frees the array. */
static double *measure_room(const Stage *stage, double most) {
    const Drawing *drawing = stage->drawing;
    g_autoptr(Room) lines = room_new(stage->style->size_mm, false);
    g_autoptr(Room) points = room_new(stage->style->size_mm, false);
    for (EdgeId e = 0; e < drawing->edge_count; e++) {
        const Polyline *line = &drawing->edges[e];
        if (line->count > 1) {
            VertexId ends[] = {vertex_at(drawing, line->points[0]),
                               vertex_at(drawing, polyline_last(line))};
            take_edge(lines, g_ptr_array_index(stage->lines, e), ends, most / SHARE_OF_GAP);
        }
    }
    for (VertexId v = 0; v < drawing->vertex_count; v++) {
        room_take_owned(points, capsule_disc(stage_point(stage, drawing->vertices[v]), 0), v, v);
    }
    double *radii = g_new0(double, (gsize)drawing->vertex_count);
    for (VertexId v = 0; v < drawing->vertex_count; v++) {
        Capsule at = capsule_disc(stage_point(stage, drawing->vertices[v]), 0);
        radii[v] = fmin(SHARE_OF_GAP * room_around(lines, at, v, most / SHARE_OF_GAP),
                        SHARE_OF_SPACING * room_around(points, at, v, most / SHARE_OF_SPACING));
    }
    return radii;
}

static int compare_lengths(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

/* What all but the tightest fifth reach. A few freehand spots squeezed against a line do not set
 * the size of the rest, and a game of few moves is never drawn in hairlines. */
static double usual(const double *radii, int count, double most, double size_mm) {
    if (count <= 0) {
        return most;
    }
    g_autofree double *sorted = g_memdup2(radii, (gsize)count * sizeof *radii);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_lengths);
    double least = fmin(most, size_mm / (6 * (count + 4)));
    return fmax(least, fmax(sorted[count / 5], 0.6 * sorted[count * 2 / 3]));
}

double beads_usual_room_mm(const Stage *stage) {
    VertexId first = stage->first_bead;
    double most = stage->style->size_mm / 12;
    g_autofree double *radii = measure_room(stage, most);
    return usual(radii + first, stage->drawing->vertex_count - first, most, stage->style->size_mm);
}

/* The size of type whose digits fill a bead of radius 1 mm. */
static double points_per_mm(int number) {
    return number < 10 ? 4.05 : number < 100 ? 3.65 : number < 1000 ? 2.8 : 2.2;
}

double bead_least_numbered_mm(const Stage *stage, VertexId vertex) {
    return LEAST_TYPE_PT / points_per_mm(vertex - stage->first_bead + 1);
}

void beads_plan(Stage *stage) {
    double size = stage->style->size_mm;
    double ideal = beads_ideal_mm(size);
    VertexId first = stage->first_bead;
    int count = stage->drawing->vertex_count - first;
    double for_last = bead_least_numbered_mm(stage, first + count - 1);
    g_autofree double *radii = measure_room(stage, stage->numbered ? fmax(ideal, for_last) : ideal);
    double room = fmin(ideal, usual(radii + first, count, ideal, size));

    stage->thicket = room < THICKET_MM;
    stage->line_mm = fmax(0.1, fmin(0.058 * sqrt(size), 0.3 * room));
    double dot = fmax(fmin(0.52 * ideal, 0.75 * room), 1.8 * stage->line_mm);
    double wanted = fmax(room, for_last);
    stage->bead_mm = stage->numbered && room > 0.6 * wanted ? wanted : dot;
    stage->label_pt = fmax(LEAST_TYPE_PT, 3.4 * fmin(ideal, 1.25 * room));
    stage->beads = g_new0(Bead, (gsize)stage->drawing->vertex_count);
    for (VertexId v = 0; v < stage->drawing->vertex_count; v++) {
        double least = bead_least_numbered_mm(stage, v);
        double radius = fmax(least, fmin(wanted, radii[v]));
        bool holds =
            stage->numbered && v >= first && radius > 0.55 * wanted && SQUEEZE * radii[v] >= least;
        stage->beads[v] =
            (Bead){.centre = stage_point(stage, stage->drawing->vertices[v]),
                   .radius = holds ? radius : fmin(dot, fmax(radii[v], 1.5 * stage->line_mm)),
                   .holds_number = holds};
    }
}

/* With one ink, starting spots are filled and all that moves make are hollow. */
void bead_draw(Stage *stage, VertexId vertex) {
    const Bead *bead = &stage->beads[vertex];
    const PositionStyle *style = stage->style;
    int move = game_vertex_move(stage->game, vertex);
    Player player = move < 0 ? NOBODY : stage->game->moves[move].player;
    if (style->one_ink) {
        player = move < 0 || style->starts_unknown ? PLAYER_FIRST : PLAYER_SECOND;
    }
    room_take_owned(stage->room, capsule_disc(bead->centre, bead->radius), vertex, vertex);
    Colour ink =
        ink_node(stage->scene, bead->centre, bead->radius, player, style->mono || style->one_ink);
    if (bead->holds_number) {
        int number = vertex - stage->first_bead + 1;
        g_autofree char *text = g_strdup_printf("%d", number);
        text_draw_centred(stage->scene, text, ink_bold(bead->radius * points_per_mm(number), ink),
                          bead->centre);
    }
}
