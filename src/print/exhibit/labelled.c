/* `::: labelled`: a figure with words on both sides, each with an arrow to the place it names. */
#include "engine/geometry/predicates.h"
#include "print/exhibit/gallery.h"
#include "print/figure/stage.h"

enum { MOST_LABELS = 16, LABELLED_MM = 84 };

#define WORDS_SHARE 0.215 /* of the column, for each side's labels */
#define ELBOW_SHARE 0.025 /* between them and the figure */
#define WORDS_SCALE 0.9
#define ARROW_MM 1.9

typedef struct {
    Scene *words;
    Vec at; /* in board units */
    bool on_right;
    bool at_vertex;
    double top_mm; /* of the words, below the figure's top */
} PartLabel;

struct Labelling {
    const Game *game;
    const Drawing *drawing;
    GArray *labels; /* of PartLabel */
};

static void label_clear(void *item) {
    scene_unref(((PartLabel *)item)->words);
}

static bool read_place(Composer *composer, const Directive *directive, Vec *at, Problem *problem) {
    g_autofree char *text = NULL;
    if (!composer_text(composer, directive, "at", &text, problem)) {
        return false;
    }
    g_auto(GStrv) items = value_items(text);
    guint64 x = 0;
    guint64 y = 0;
    if (g_strv_length(items) != 2 ||
        !g_ascii_string_to_unsigned(items[0], 10, 0, BOARD_UNITS, &x, NULL) ||
        !g_ascii_string_to_unsigned(items[1], 10, 0, BOARD_UNITS, &y, NULL)) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "a label needs a place on the board, from at=\"0 0\" to at=\"100 100\"");
    }
    *at = (Vec){(double)x, (double)y};
    return true;
}

static FaceId region_at(const PlanarMap *map, const Drawing *drawing, Vec at) {
    const FaceId outside = drawing_outside(drawing, map);
    g_autofree Corner *boundaries = g_new(Corner, (gsize)map->piece_count);
    for (FaceId face = 0; face < map->face_count; face++) {
        int winding = 0;
        for (int i = planar_boundaries(map, face, boundaries) - 1; i >= 0; i--) {
            g_auto(Polyline) ring = drawing_boundary(drawing, map, boundaries[i]);
            winding += ring_winding(&ring, point_from_units(at.x, at.y));
        }
        if (face != outside && winding != 0) {
            return face;
        }
    }
    return outside;
}

static bool check_touches(Composer *composer, const Directive *directive, const Game *game,
                          FaceId region, Problem *problem) {
    g_autofree char *names = NULL;
    VertexSet claimed = {0};
    if (!composer_text(composer, directive, "touches", &names, problem) ||
        (names && !vertices_named(game, names, &claimed, problem))) {
        return false;
    }
    /* Where there is a rim, only its vertices have names. */
    const Presenter *presenter = game_look(game->rules.kind)->figure;
    const int named =
        presenter->rim_vertices ? presenter->rim_vertices(&game->rules) : game->map->vertex_count;
    const VertexSet touched = planar_face_vertices(game->map, region);
    for (VertexId v = 0; names && v < named; v++) {
        if (vertex_set_has(&claimed, v) != vertex_set_has(&touched, v)) {
            return problem_set(problem, PROBLEM_TEMPLATE, "the region there does not touch just %s",
                               names);
        }
    }
    return true;
}

/* How often a label's arrow, which is level, goes across the players' lines. */
static int count_crossings(const Game *game, const Drawing *drawing, const PartLabel *label) {
    const EdgeId first = game->move_count > 0 ? game->moves[0].first_edge : game->map->edge_count;
    int count = 0;
    for (EdgeId edge = first; edge < game->map->edge_count; edge++) {
        const Polyline *line = &drawing->edges[edge];
        for (int i = 1; i < line->count; i++) {
            const Vec a = vec_minus(point_in_units(line->points[i - 1]), label->at);
            const Vec b = vec_minus(point_in_units(line->points[i]), label->at);
            if ((a.y > 0) != (b.y > 0)) {
                count += (vec_mix(a, b, a.y / (a.y - b.y)).x > 0) == label->on_right;
            }
        }
    }
    return count;
}

/* A label that is within a unit of a vertex moves on to it. */
static void snap_to_vertex(PartLabel *label, const Game *game, const Drawing *drawing) {
    for (VertexId v = 0; v < game->map->vertex_count && !label->at_vertex; v++) {
        const Vec vertex = point_in_units(drawing->vertices[v]);
        label->at_vertex = vec_distance(vertex, label->at) < 1;
        label->at = label->at_vertex ? vertex : label->at;
    }
}

static bool compose_label(Composer *composer, const Directive *directive, Problem *problem) {
    Labelling *labelling = *gallery_labelling(composer);
    if (!labelling) {
        return problem_set(problem, PROBLEM_SYNTAX, "a label belongs inside \"::: labelled\"");
    }
    if (labelling->labels->len == MOST_LABELS) {
        return problem_set(problem, PROBLEM_LIMIT, "a figure has at most %d labels", MOST_LABELS);
    }
    const Game *game = labelling->game;
    const Drawing *drawing = labelling->drawing;
    PartLabel label = {0};
    if (!read_place(composer, directive, &label.at, problem)) {
        return false;
    }
    label.on_right = label.at.x > BOARD_UNITS / 2.0;
    if (!composer_flag(composer, directive, "right", &label.on_right, problem) ||
        !check_touches(composer, directive, game, region_at(game->map, drawing, label.at),
                       problem)) {
        return false;
    }
    snap_to_vertex(&label, game, drawing);
    const PlainBody body = directive_plain_body(directive);
    if (!body.words.source || body.fence.source || body.has_more) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "a label holds a few words; is its closing ::: missing?");
    }
    composer_set_number(composer, "crossings", count_crossings(game, drawing, &label));
    Prose *words = markdown_words(composer, body.words, problem);
    if (!words) {
        return false;
    }
    g_autoptr(Flow) cell =
        flow_cell(composer_flow(composer), flow_width_mm(composer_flow(composer)));
    flow_paragraph(cell, words, label.on_right ? PARAGRAPH_SMALL : PARAGRAPH_MARGINAL);
    label.words = flow_scene(cell);
    g_array_append_val(labelling->labels, label);
    return true;
}

static int compare_heights(gconstpointer first, gconstpointer second) {
    const double lower = ((const PartLabel *)first)->at.y - ((const PartLabel *)second)->at.y;
    return (lower > 0) - (lower < 0);
}

static Vec label_target(const PartLabel *label, const Teaching *teaching) {
    return vec_step(teaching->origin, label->at, teaching->mm_per_unit);
}

/* Puts one side's labels level with their places, as far as they have room, and then draws back up
 * any that hang below the figure. Returns where the last one ends. */
static double stack_labels(GArray *labels, bool on_right, const Teaching *teaching,
                           double figure_mm, double leading_mm) {
    const double gap_mm = 0.5 * leading_mm;
    double foot_mm = -gap_mm;
    double packed_mm = -gap_mm;
    for (guint i = 0; i < labels->len; i++) {
        PartLabel *label = &g_array_index(labels, PartLabel, i);
        if (label->on_right == on_right) {
            label->top_mm = MAX(label_target(label, teaching).y - leading_mm / 2, foot_mm + gap_mm);
            foot_mm = label->top_mm + scene_height_mm(label->words);
            packed_mm += gap_mm + scene_height_mm(label->words);
        }
    }
    const double height_mm = MAX(figure_mm, packed_mm);
    double limit_mm = height_mm;
    for (guint i = labels->len; i > 0; i--) {
        PartLabel *label = &g_array_index(labels, PartLabel, i - 1);
        if (label->on_right == on_right) {
            label->top_mm = MIN(label->top_mm, limit_mm - scene_height_mm(label->words));
            limit_mm = label->top_mm - gap_mm;
        }
    }
    return height_mm;
}

/* From the words to an elbow, and then level to the tip. */
static void draw_arrow(Scene *scene, Vec start, Vec elbow, Vec tip) {
    const double back_mm = copysign(ARROW_MM, elbow.x - tip.x);
    g_autoptr(Path) shaft = path_new();
    path_move(shaft, start);
    path_line(shaft, elbow);
    path_line(shaft, (Vec){tip.x + back_mm, tip.y});
    g_autoptr(Path) head = path_new();
    path_move(head, tip);
    path_line(head, (Vec){tip.x + back_mm, tip.y - 0.33 * ARROW_MM});
    path_line(head, (Vec){tip.x + back_mm, tip.y + 0.33 * ARROW_MM});
    path_close(head);
    scene_stroke(scene, shaft, paint_solid(colour_grey(0)), (Pen){.width = 0.18});
    scene_fill(scene, head, paint_solid(colour_grey(0)));
}

static void draw_label(Scene *scene, const PartLabel *label, const Teaching *teaching,
                       double figure_left_mm, double leading_mm) {
    const double width_mm = scene_width_mm(scene);
    const double outward = label->on_right ? 1 : -1;
    const double edge_mm = width_mm * (0.5 + outward * (0.5 - WORDS_SHARE));
    Vec tip = label_target(label, teaching);
    tip.x += figure_left_mm + outward * (0.3 + (label->at_vertex ? teaching->bead_mm : 0));
    draw_arrow(scene, (Vec){edge_mm - outward * 0.8, label->top_mm + leading_mm / 2},
               (Vec){edge_mm - outward * 1.5 * ELBOW_SHARE * width_mm, tip.y}, tip);
    scene_place(scene, label->words, (Vec){label->on_right ? edge_mm : 0, label->top_mm}, 1);
}

static Scene *labelled_scene(const Flow *flow, Scene *figure, GArray *labels,
                             const Teaching *teaching) {
    const double leading_mm = WORDS_SCALE * flow_leading_mm(flow);
    const double figure_mm = scene_height_mm(figure);
    const double left_mm = (flow_width_mm(flow) - scene_width_mm(figure)) / 2;
    g_array_sort(labels, compare_heights);
    const double height_mm = fmax(stack_labels(labels, false, teaching, figure_mm, leading_mm),
                                  stack_labels(labels, true, teaching, figure_mm, leading_mm));
    Scene *scene = scene_new(flow_width_mm(flow), height_mm);
    scene_place(scene, figure, (Vec){left_mm, 0}, 1);
    for (guint i = 0; i < labels->len; i++) {
        draw_label(scene, &g_array_index(labels, PartLabel, i), teaching, left_mm, leading_mm);
    }
    return scene;
}

static bool compose_labelled(Composer *composer, const Directive *directive, Problem *problem) {
    Flow *flow = composer_flow(composer);
    if (*gallery_labelling(composer)) {
        return problem_set(problem, PROBLEM_SYNTAX, "\"::: labelled\" holds only labels");
    }
    Exhibit *exhibit = exhibit_replay(composer, directive, problem);
    Teaching teaching = {.most_mm = flow_width_mm(flow) * (1 - 2 * (WORDS_SHARE + ELBOW_SHARE)),
                         .trimmed = true};
    g_autoptr(Scene) figure =
        exhibit ? exhibit_draw(composer, directive, exhibit, LABELLED_MM, &teaching, problem)
                : NULL;
    if (!figure) {
        return false;
    }
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(PartLabel));
    g_array_set_clear_func(labels, label_clear);
    g_autoptr(Flow) side = flow_cell(flow, WORDS_SHARE * flow_width_mm(flow));
    /* A copy, since a record in the body would replace the composer's. */
    const Game *shown = composer_position(composer, GAME_KIND_COUNT, NULL);
    g_autoptr(Game) game = game_after(shown, shown->move_count);
    *gallery_labelling(composer) = &(Labelling){game, exhibit->drawing, labels};
    const bool composed = composer_body(composer, directive, side, problem);
    *gallery_labelling(composer) = NULL;
    if (!composed) {
        return false;
    }
    if (flow_height_mm(side) > 0) {
        return problem_set(problem, PROBLEM_SYNTAX, "\"::: labelled\" holds only labels");
    }
    g_autoptr(Scene) scene = labelled_scene(flow, figure, labels, &teaching);
    flow_plate(flow, scene);
    return true;
}

const DirectiveType LABELLED_DIRECTIVES[] = {
    {"labelled", ARGUMENT_NONE, true,
     KEYS("record", "file", "move", "size", "names", "lives", "shade", CLAIM_KEYS),
     compose_labelled, NULL},
    {"label", ARGUMENT_NONE, true, KEYS("at", "right", "touches"), compose_label, NULL},
    {0},
};
