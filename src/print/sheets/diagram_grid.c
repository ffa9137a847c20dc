/* A diagram's pages of small positions, one for each move, all in the same layout. */
#include "print/sheets/report.h"

#include "press/scene/transform.h"
#include "print/figure/ink.h"
#include "print/sheets/form.h"

#define LEAST_CELL_MM 25.0
#define USUAL_FIGURE_MM 42.0
#define AMPLE_FIGURE_MM 80.0
#define NOTE_PT 8.0
#define NUMBERED_ROOM 1.2   /* against a comfortable figure, where every vertex shows its name */
#define SHORTFALL_PAGES 2.5 /* the cost of one picture that has no size at all */
#define LONE_CARD_PAGES 1.5 /* the cost of a last page with nothing but one card */
#define NOTE_MM 3.6
#define CARD_GAP_MM 2.0
#define CARD_PAD_MM 1.2

enum { MOST_EACH_WAY = 6, MOST_USUAL_PAGES = 40 };

typedef struct {
    const Report *report;
    const Analysis *analysis;
    double width_mm, height_mm; /* of a page's grid */
    SheetGrid grid;
    bool followed; /* by a large figure, which can share a last page that is mostly empty */
    const PositionSeries *series;
} GridPlan;

static double cell_width(const GridPlan *plan) {
    return plan->width_mm / plan->grid.columns;
}

static double cell_height(const GridPlan *plan) {
    return plan->height_mm / plan->grid.rows;
}

static double caption_pt(const GridPlan *plan) {
    double size = 1.35 * sqrt(fmin(cell_width(plan), cell_height(plan)));
    return CLAMP(size, LEAST_TYPE_PT + 0.5, 13);
}

static double caption_line_mm(const GridPlan *plan) {
    return 1.2 * caption_pt(plan) * MM_PER_POINT;
}

static double caption_mm(const GridPlan *plan) {
    return (plan->analysis ? 3.2 : 2.2) * caption_line_mm(plan);
}

static double figure_mm(const GridPlan *plan) {
    return fmin(cell_width(plan), cell_height(plan) - caption_mm(plan)) - CARD_GAP_MM -
           2 * CARD_PAD_MM;
}

static int page_count(const GridPlan *plan, int moves) {
    int each = plan->grid.columns * plan->grid.rows;
    return (moves + each - 1) / each;
}

/* Lower is better. Figures that can be read come first, then few and full pages, then large
 * figures; but a game too crowded to read on any sensible number of pages is not spread over
 * hundreds. */
static double grid_cost(const GridPlan *plan, int moves, double wanted_mm) {
    int pages = page_count(plan, moves);
    double size = figure_mm(plan);
    double shortfall = fmax(0, 1 - size / wanted_mm);
    int cells = plan->grid.columns * plan->grid.rows;
    int last_rows = (moves - 1) % cells / plan->grid.columns + 1;
    bool shares_last = plan->followed && last_rows * cell_height(plan) < 0.4 * plan->height_mm;
    double empty_pages = shares_last ? -0.5 : pages - (double)moves / cells;
    bool has_lone_card = !shares_last && pages > 1 && cells > 2 && moves % cells == 1;
    double useful = plan->followed ? fmin(size, AMPLE_FIGURE_MM) : size;
    return 1e3 * MAX(0, pages - MOST_USUAL_PAGES) + SHORTFALL_PAGES * moves * shortfall + pages +
           0.8 * empty_pages + (has_lone_card ? LONE_CARD_PAGES : 0) - useful / 100;
}

static SheetGrid choose_grid(GridPlan plan, int moves) {
    double wanted = position_comfortable_mm(plan.report->game, plan.report->drawing);
    wanted *= game_kind_has_lives(plan.report->game->rules.kind) ? NUMBERED_ROOM : 1;
    wanted = fmax(wanted, fmin(USUAL_FIGURE_MM, 0.3 * plan.width_mm));
    SheetGrid best = {1, 1};
    double least = INFINITY;
    for (plan.grid.columns = 1; plan.grid.columns <= MOST_EACH_WAY; plan.grid.columns++) {
        for (plan.grid.rows = 1; plan.grid.rows <= MOST_EACH_WAY; plan.grid.rows++) {
            double cost = grid_cost(&plan, moves, wanted);
            if (cost < least && figure_mm(&plan) >= LEAST_CELL_MM) {
                least = cost;
                best = plan.grid;
            }
        }
    }
    return best;
}

/* It leaves out the better move sooner than be set too small. */
static char *verdict_text(const GridPlan *plan, int index, TextStyle style, double width_mm) {
    const Report *report = plan->report;
    g_autofree char *whole =
        analysis_caption(plan->analysis, report->game, report->names, index, false);
    style.size_pt = LEAST_TYPE_PT;
    return text_width_mm(whole, style) <= width_mm
               ? g_steal_pointer(&whole)
               : analysis_caption(plan->analysis, report->game, report->names, index, true);
}

static void draw_line(Scene *scene, const char *text, TextStyle style, Rect line) {
    Vec at = {rect_centre(line).x, rect_centre(line).y + 0.3 * style_em_mm(style)};
    ink_text_fitted(scene, text, style, at, line.width, ALIGN_CENTRE);
}

static void draw_caption(Scene *scene, const GridPlan *plan, int index, Rect line) {
    const Report *report = plan->report;
    Player player = report->game->moves[index].player;
    g_autofree char *move = g_strdup_printf("%d. %s", index + 1, report->moves[index]);
    g_autofree char *state = report_state_text(report, index + 1);
    g_autofree char *detail = g_strdup_printf("%s · %s", report->names[player], state);
    TextStyle small = text_style(FONT_BOOK, fmax(LEAST_TYPE_PT, 0.85 * caption_pt(plan)));
    draw_line(scene, move, ink_bold(caption_pt(plan), ink_player(player, report->mono)), line);
    line.y += 0.92 * line.height;
    draw_line(scene, text_width_mm(detail, small) <= line.width ? detail : state, small, line);
    if (plan->analysis) {
        small.bold = review_is_costly(&plan->analysis->moves[index]);
        g_autofree char *verdict = verdict_text(plan, index, small, line.width);
        line.y += 0.92 * line.height;
        small.italic = !small.bold;
        if (small.bold) {
            scene_fill_rect(scene, line, 0.8, ink_tint(ink_accent(report->mono), 0.2));
        }
        draw_line(scene, verdict, small, line);
    }
}

/* Returns how many labels had no room. */
static int draw_cell(Scene *scene, const GridPlan *plan, int index, Rect cell) {
    int left_out = 0;
    g_autoptr(Scene) figure = position_series_figure(plan->series, index + 1, &left_out);
    double size = figure_mm(plan);
    Rect card = rect_grown(cell, -CARD_GAP_MM / 2);
    scene_stroke_rect(scene, card, 1.5, colour_grey(0.72), (Pen){.width = HAIRLINE_MM});
    double top = cell.y + (cell.height - size - caption_mm(plan)) / 2;
    scene_place(scene, figure, (Vec){cell.x + (cell.width - size) / 2, top}, 1);
    draw_caption(scene, plan, index,
                 (Rect){card.x + CARD_PAD_MM, top + size + 0.3 * caption_line_mm(plan),
                        card.width - 2 * CARD_PAD_MM, caption_line_mm(plan)});
    return left_out;
}

static void draw_crowding_note(Scene *scene, const GridPlan *plan, Rect line) {
    TextStyle style = text_style(FONT_BOOK, NOTE_PT);
    style.italic = true;
    bool alone = plan->grid.columns * plan->grid.rows == 1;
    draw_line(scene,
              alone ? REPORT_CROWDED_NOTE
                    : "Some labels have no room at this size; fewer pictures to a page show more.",
              style, line);
}

/* A page without the title has height to spare, which its cards take up. */
static void add_page(const GridPlan *plan, const int *indexes, int count, double room_mm) {
    int columns = plan->grid.columns;
    int rows = (count + columns - 1) / columns;
    double height = rows == plan->grid.rows ? room_mm / rows : cell_height(plan);
    height = fmin(height, 1.25 * figure_mm(plan) + caption_mm(plan) + CARD_GAP_MM);
    g_autoptr(Scene) cards = scene_new(plan->width_mm, rows * height);
    int left_out = 0;
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        double indent = MAX((row + 1) * columns - count, 0) / 2.0; /* centres a short row */
        Rect cell = {(indent + i % columns) * cell_width(plan), row * height, cell_width(plan),
                     height};
        left_out += draw_cell(cards, plan, indexes[i], cell);
    }
    Rect note = {0, rows * height, plan->width_mm, left_out > 0 ? NOTE_MM : 0};
    g_autoptr(Scene) scene = form_cut(cards, note.y + note.height);
    if (left_out > 0) {
        draw_crowding_note(scene, plan, note);
    }
    g_autofree char *description =
        g_strdup_printf("Moves %d to %d", indexes[0] + 1, indexes[count - 1] + 1);
    flow_picture(plan->report->flow, scene,
                 (PictureOptions){.description = description, .exact_size = true});
}

bool diagram_add_grid(const Report *report, const GArray *shown, SheetGrid grid,
                      const Analysis *analysis, Problem *problem) {
    Flow *flow = report->flow;
    int moves = (int)shown->len;
    /* Every page's grid is the size of the first, so that the figures keep one size. */
    double spare = NOTE_MM + 0.1 * flow_leading_mm(flow);
    double page = flow_page_height_mm(flow) - spare;
    double height = fmax(flow_room_mm(flow) - spare - 0.4 * flow_leading_mm(flow), page / 2);
    GridPlan plan = {report, analysis, flow_width_mm(flow),
                     height, grid,     moves == report->game->move_count,
                     NULL};
    Paper within = {plan.width_mm + 2 * PAPER_SAFE_MARGIN_MM, height + 2 * PAPER_SAFE_MARGIN_MM,
                    report->mono};
    if (!form_grid_fits(within, grid, LEAST_CELL_MM, "diagrams", problem)) {
        return false;
    }
    if (grid.columns == 0) {
        plan.grid = choose_grid(plan, moves);
    }
    PositionStyle style = report_style(report, figure_mm(&plan));
    style.move_numbers = false;
    g_autoptr(PositionSeries) series = position_series_new(report->game, report->drawing, &style);
    plan.series = series;
    int each = plan.grid.columns * plan.grid.rows;
    for (int first = 0; first < moves; first += each) {
        if (first > 0) {
            flow_page_break(flow);
        }
        add_page(&plan, &g_array_index(shown, int, first), MIN(each, moves - first),
                 first > 0 ? fmax(height, page - flow_leading_mm(flow)) : height);
    }
    return true;
}
