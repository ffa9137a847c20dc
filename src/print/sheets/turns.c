/* The blank scoresheet's rows. */
#include "print/sheets/blank.h"

#include "print/figure/ink.h"

#define LEAST_ROW_MM 5.8
#define COMFORTABLE_ROW_MM 8.0
#define TALLEST_ROW_MM 14.0
#define HEADING_MM 6.0
#define TURN_COLUMN_MM 13.0
#define BLOCK_GAP_MM 5.0

/* A move that names many vertices needs a long row. */
static int most_blocks(const RuleSet *rules, double width_mm, double scale) {
    const BlankSheets *look = blank_sheets(rules);
    int largest = MAX(5, look->longest_move ? look->longest_move(rules) : 0);
    double least = (34 + 8.0 * largest) * scale;
    return MAX(1, (int)((width_mm + BLOCK_GAP_MM) / (least + BLOCK_GAP_MM)));
}

int turns_capacity(const RuleSet *rules, Rect area, double scale) {
    int rows = (int)((area.height - HEADING_MM * scale + 1e-6) / LEAST_ROW_MM);
    return MAX(rows, 0) * most_blocks(rules, area.width, scale);
}

static double column_width(const Form *form, const TurnColumn *column, double block_mm) {
    double turn = TURN_COLUMN_MM * form->scale;
    return column->share == 0 ? turn : column->share * (block_mm - turn);
}

static void draw_cell(const Form *form, const RuleSet *rules, const TurnColumn *column, int turn,
                      Rect cell) {
    double size_pt = fmax(LEAST_TYPE_PT, fmin(11.5 * form->scale, 1.6 * cell.height));
    double baseline = cell.y + cell.height / 2 + 0.32 * size_pt * MM_PER_POINT;
    double pad = 1.3 * form->scale;
    TextStyle faint = text_style(FONT_HEADING, size_pt);
    faint.colour = colour_grey(0.3);
    if (column->left) {
        g_autofree char *left = column->numbers_vertex
                                    ? g_strdup_printf("%s%d", column->left, rules->spots + turn + 1)
                                    : g_strdup(column->left);
        text_draw(form->scene, left, faint, (Vec){cell.x + pad, baseline}, ALIGN_LEFT);
    }
    if (column->right) {
        text_draw(form->scene, column->right, faint, (Vec){cell.x + cell.width - pad, baseline},
                  ALIGN_RIGHT);
    }
    if (column->share == 0) {
        Player player = player_of_turn(turn);
        g_autofree char *number = g_strdup_printf("%d.", turn + 1);
        TextStyle bold = ink_bold(size_pt, ink_player(player, form->mono));
        bold.size_pt = fmax(
            LEAST_TYPE_PT, size_pt * fmin(1, (cell.width - 4 * pad) / text_width_mm(number, bold)));
        ink_node(form->scene, (Vec){cell.x + 1.7 * pad, cell.y + cell.height / 2}, 0.8 * pad,
                 player, form->mono);
        text_draw(form->scene, number, bold, (Vec){cell.x + cell.width - pad, baseline},
                  ALIGN_RIGHT);
    }
}

static void draw_block(const Form *form, const RuleSet *rules, Rect row, int first, int count) {
    double top = row.y;
    double bottom = top + count * row.height;
    for (int i = 0; i < count; i++) {
        Rect band = {row.x, top + i * row.height, row.width, row.height};
        if (player_of_turn(first + i) == PLAYER_SECOND) {
            scene_fill_rect(form->scene, band, 0,
                            ink_tint(ink_player(PLAYER_SECOND, form->mono), 0.06));
        }
        double x = row.x;
        for (const TurnColumn *column = blank_sheets(rules)->columns; column->heading; column++) {
            Rect cell = {x, band.y, column_width(form, column, row.width), row.height};
            draw_cell(form, rules, column, first + i, cell);
            x += cell.width;
        }
    }
    for (int i = 1; i < count; i++) {
        form_rule(form, (Vec){row.x, top + i * row.height}, row.width);
    }
    scene_stroke_rect(form->scene, (Rect){row.x, top, row.width, bottom - top}, 0,
                      colour_grey(0.15), (Pen){.width = 0.25});
}

static void draw_headings(const Form *form, const RuleSet *rules, Rect block) {
    double x = block.x;
    for (const TurnColumn *column = blank_sheets(rules)->columns; column->heading; column++) {
        double width = column_width(form, column, block.width);
        ink_text_fitted(form->scene, column->heading,
                        ink_bold(8.5 * form->scale, colour_grey(0.15)),
                        (Vec){x + width / 2, block.y - 1.8 * form->scale}, width, ALIGN_CENTRE);
        if (x > block.x) {
            scene_line(form->scene, (Vec){x, block.y}, (Vec){x, block.y + block.height},
                       colour_grey(0.55), (Pen){.width = HAIRLINE_MM});
        }
        x += width;
    }
}

double turns_draw(const Form *form, const RuleSet *rules, Rect area, int first, int count) {
    double heading = HEADING_MM * form->scale;
    int most = most_blocks(rules, area.width, form->scale);
    int blocks = (int)ceil(count * COMFORTABLE_ROW_MM / (area.height - heading));
    blocks = CLAMP(blocks, 1, MIN(most, count));
    int rows = (count + blocks - 1) / blocks;
    Rect row = {area.x, area.y + heading, (area.width + BLOCK_GAP_MM) / blocks - BLOCK_GAP_MM,
                fmin(TALLEST_ROW_MM * form->scale, (area.height - heading) / rows)};
    for (int done = 0; done < count; done += rows) {
        int here = MIN(rows, count - done);
        draw_block(form, rules, row, first + done, here);
        draw_headings(form, rules, (Rect){row.x, row.y, row.width, here * row.height});
        row.x += row.width + BLOCK_GAP_MM;
    }
    return heading + rows * row.height;
}
