#include "print/figure/position.h"

#include "base/words.h"
#include "print/figure/ink.h"
#include "print/figure/stage.h"

#define EMPHASIS_WIDTH 1.6
#define LEAST_EMPHASIS_MM 0.28
#define ANCHOR_PITCH_MM 2.6 /* at which every anchor has room for its name */
#define LEAST_HALO_MM 1.0
#define HALO_WIDTH 3.7
#define CASING_WIDTH 1.55 /* against the halo's */

enum { STAMPED_TOGETHER = 32 };

PositionStyle position_style(double size_mm) {
    return (PositionStyle){
        .size_mm = size_mm, .names = true, .shade_owned = true, .emphasised_move = -1};
}

PositionStyle position_style_for(const Record *record, double size_mm) {
    PositionStyle style = position_style(size_mm);
    style.move_numbers = record_has_history(record);
    style.one_ink = !record_has_owners(record);
    style.starts_unknown = record->starts_unknown;
    style.names = record_has_owners(record) || record->ending != ENDING_NO_MOVE;
    return style;
}

void position_report_clear(PositionReport *report) {
    g_clear_pointer(&report->labels, g_array_unref);
}

/* A stage with its lines and beads, which is copied for each figure, and its frame. */
struct PositionSeries {
    Stage stage;
    PositionStyle style;
    PositionReport frame;
    GPtrArray *line_stamps, *bead_stamps; /* of Scene, made when first needed */
};

/* Enough to measure, but not yet to draw. */
static PositionSeries *series_plan(const Game *game, const Drawing *drawing,
                                   const PositionStyle *style) {
    PositionSeries *series = g_new0(PositionSeries, 1);
    Stage *stage = &series->stage;
    series->style = *style;
    series->line_stamps = g_ptr_array_new_with_free_func((GDestroyNotify)scene_unref);
    series->bead_stamps = g_ptr_array_new_with_free_func((GDestroyNotify)scene_unref);
    const Presenter *presenter = game_look(game->rules.kind)->figure;
    int on_rim = presenter->rim_vertices ? presenter->rim_vertices(&game->rules) : 0;
    *stage = (Stage){.presenter = presenter,
                     .game = game,
                     .drawing = drawing,
                     .style = &series->style,
                     .report = &series->frame,
                     .first_bead = on_rim,
                     .numbered = on_rim > 0 ? style->move_numbers : style->names,
                     .lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                     .curves = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                     .paths = g_ptr_array_new_with_free_func((GDestroyNotify)path_unref)};
    presenter->frame(stage);
    for (EdgeId edge = 0; edge < drawing->edge_count; edge++) {
        g_ptr_array_add(stage->lines, stage_line(stage, &drawing->edges[edge]));
    }
    return series;
}

PositionSeries *position_series_new(const Game *game, const Drawing *drawing,
                                    const PositionStyle *style) {
    PositionSeries *series = series_plan(game, drawing, style);
    stage_fit_curves(&series->stage);
    beads_plan(&series->stage);
    attention_plan(&series->stage);
    if (series->stage.presenter->plan_vertices) {
        series->stage.presenter->plan_vertices(&series->stage);
    }
    return series;
}

void position_series_free(PositionSeries *series) {
    g_ptr_array_unref(series->stage.lines);
    g_ptr_array_unref(series->stage.curves);
    g_ptr_array_unref(series->stage.paths);
    g_ptr_array_unref(series->line_stamps);
    g_ptr_array_unref(series->bead_stamps);
    g_free(series->stage.beads);
    g_free(series);
}

static bool has_emphasis(const Stage *stage) {
    int move = stage->style->emphasised_move;
    return move >= 0 && move < stage->game->move_count;
}

static Player inked_player(const Stage *stage, int index) {
    return stage->style->one_ink ? NOBODY : stage->game->moves[index].player;
}

/* A glow of the line's own hue: any other blends with a thin line into a third colour. */
static Colour halo_colour(Player player, bool mono) {
    static const unsigned glows[] = {
        [NOBODY] = 0xffdf8a, [PLAYER_FIRST] = 0xff9d94, [PLAYER_SECOND] = 0x8ccaff};
    return mono ? colour_grey(0.64) : colour_hex(glows[player]);
}

static void draw_glow(Stage *stage, int index, Colour colour, double width) {
    const Bead *bead = &stage->beads[stage->game->moves[index].vertex];
    scene_stroke(stage->scene, g_ptr_array_index(stage->paths, index), paint_solid(colour),
                 (Pen){.width = width});
    scene_fill_circle(stage->scene, bead->centre, bead->radius + 0.36 * width, colour);
}

/* Bare paper on both sides of the glow sets it off from a fill of the same hue. */
static void draw_halo(Stage *stage, int index) {
    double width = fmax(LEAST_HALO_MM, HALO_WIDTH * stage->line_mm);
    draw_glow(stage, index, colour_grey(1), CASING_WIDTH * width);
    draw_glow(stage, index, halo_colour(inked_player(stage, index), stage->style->mono), width);
}

static void draw_move(Stage *stage, int index) {
    const PositionStyle *style = stage->style;
    const Move *move = &stage->game->moves[index];
    Player player = inked_player(stage, index);
    double width = index == style->emphasised_move
                       ? fmax(LEAST_EMPHASIS_MM, EMPHASIS_WIDTH * stage->line_mm)
                       : stage->line_mm * (has_emphasis(stage) ? 0.8 : 1);
    Path *path = g_ptr_array_index(stage->paths, index);
    scene_stroke(stage->scene, path, paint_solid(ink_player(player, style->mono)),
                 ink_pen(player, style->mono, width));
    for (int i = 0; i < move->edge_count; i++) {
        stage_take_line(stage, g_ptr_array_index(stage->lines, move->first_edge + i), width);
    }
}

/* The numbers that their beads were too small to hold. */
static void number_beside(Stage *stage) {
    TextStyle style = ink_bold(stage->label_pt, colour_grey(0));
    for (VertexId v = stage->first_bead; v < stage->game->map->vertex_count; v++) {
        const Bead *bead = &stage->beads[v];
        if (!bead->holds_number) {
            g_autofree char *number = g_strdup_printf("%d", v - stage->first_bead + 1);
            label_beside(stage, number, style, bead->centre, bead->radius);
        }
    }
}

/* In the book's italic, so that they are not taken for the numbers of spots. */
static void number_regions(Stage *stage) {
    FaceId first = stage->game->map->face_count - game_region_count(stage->game);
    TextStyle style = text_style(FONT_BOOK, 1.25 * stage->label_pt);
    style.italic = true;
    style.bold = true;
    for (FaceId face = first; face < stage->game->map->face_count; face++) {
        g_autofree char *number = g_strdup_printf("%d", face - first + 1);
        label_region(stage, number, style, face);
    }
}

/* Each figure of a long game would repeat a thousand lines and beads from the one before. With
 * `stamps` they are drawn once, in batches, and take no room: a thicket has no labels to need it.
 */
static void draw_each(Stage *stage, void (*draw)(Stage *, int), int first, int end,
                      GPtrArray *stamps) {
    const double size_mm = stage->style->size_mm;
    for (guint batch = 0; stamps && first + STAMPED_TOGETHER < end; batch++) {
        if (batch == stamps->len) {
            Stage stamping = *stage;
            stamping.scene = scene_new_stamp(size_mm, size_mm);
            draw_each(&stamping, draw, first, first + STAMPED_TOGETHER, NULL);
            g_ptr_array_add(stamps, stamping.scene);
        }
        scene_place(stage->scene, stamps->pdata[batch], (Vec){0, 0}, 1);
        first += STAMPED_TOGETHER;
    }
    for (; first < end; first++) {
        draw(stage, first);
    }
}

/* `stamped` may be NULL. Only plain beads are sure to look the same after later moves. */
static void draw_position(Stage *stage, const PositionSeries *stamped) {
    const PositionStyle *style = stage->style;
    stage->presenter->draw_ground(stage);
    attention_draw_regions(stage);
    if (has_emphasis(stage)) {
        draw_halo(stage, style->emphasised_move);
    }
    draw_each(stage, draw_move, 0, stage->game->move_count, stamped ? stamped->line_stamps : NULL);
    attention_draw_refused(stage);
    draw_each(stage, stage->presenter->draw_vertex, stage->first_bead,
              stage->game->map->vertex_count,
              stamped && stage->presenter->draw_vertex == bead_draw ? stamped->bead_stamps : NULL);
    attention_draw_rings(stage);
    stage->presenter->draw_marks(stage);
    attention_draw_labels(stage);
    if (stage->numbered) {
        number_beside(stage);
    }
    if (style->number_regions) {
        number_regions(stage);
    }
}

static Scene *series_draw(const PositionSeries *series, const Game *game, int emphasised_move,
                          PositionReport *report) {
    PositionStyle style = series->style;
    Stage stage = series->stage;
    g_autoptr(Room) room = room_new(style.size_mm, true);
    g_autofree Bead *beads =
        g_memdup2(stage.beads, (gsize)stage.drawing->vertex_count * sizeof(Bead));
    style.emphasised_move = emphasised_move;
    *report = series->frame;
    report->bead_mm = stage.bead_mm;
    report->labels = g_array_new(FALSE, FALSE, sizeof(Rect));
    stage.game = game;
    stage.style = &style;
    stage.report = report;
    stage.room = room;
    stage.beads = beads;
    stage.scene = scene_new(style.size_mm, style.size_mm);
    stage.outside = drawing_outside(stage.drawing, game->map);

    g_autofree char *title =
        g_strdup_printf("A game of %s after %d %s", game_kind_title(game->rules.kind),
                        game->move_count, words_plural(game->move_count, "move", "moves"));
    scene_begin_group(stage.scene,
                      (GroupLabel){.class_name = "position", .title = title, .tag = "Figure"});
    draw_position(&stage, stage.thicket && game != series->stage.game ? series : NULL);
    scene_end(stage.scene);
    return stage.scene;
}

Scene *position_series_figure(const PositionSeries *series, int move_count, int *left_out) {
    g_autoptr(Game) game = game_after(series->stage.game, move_count);
    g_auto(PositionReport) report = {0};
    Scene *figure = series_draw(series, game, move_count - 1, &report);
    *left_out += report.left_out;
    return figure;
}

Scene *position_figure_reported(const Game *game, const Drawing *drawing,
                                const PositionStyle *style, PositionReport *report) {
    g_autoptr(PositionSeries) series = position_series_new(game, drawing, style);
    return series_draw(series, game, style->emphasised_move, report);
}

Scene *position_figure(const Game *game, const Drawing *drawing, const PositionStyle *style) {
    g_auto(PositionReport) report = {0};
    return position_figure_reported(game, drawing, style, &report);
}

double position_comfortable_mm(const Game *game, const Drawing *drawing) {
    const double comfortable_bead_mm = 1.6;
    PositionStyle style = position_style(100);
    g_autoptr(PositionSeries) series = series_plan(game, drawing, &style);
    double room = beads_usual_room_mm(&series->stage) / (1 + series->stage.presenter->label_room);
    double for_names = ANCHOR_PITCH_MM * series->stage.first_bead / G_PI;
    return fmax(fmax(40, for_names), style.size_mm * comfortable_bead_mm / fmax(room, 0.1));
}
