#include "print/figure/chart.h"

#include "print/figure/ink.h"

#define LABEL_PT 7.0
#define KEY_MM 6.5

typedef struct {
    Scene *scene;
    Rect plot;
    int moves, most;
} Chart;

/* The least of 1, 2, 5, 10, 20... that keeps ticks `least_mm` apart. */
static int tick_step(int range, double length_mm, double least_mm) {
    static const int leading[] = {1, 2, 5};
    int power = 1;
    for (int i = 0;; i++) {
        int step = leading[i % 3] * power;
        if (step >= range || step * length_mm / range >= least_mm) {
            return step;
        }
        power *= i % 3 == 2 ? 10 : 1;
    }
}

static Vec chart_point(const Chart *chart, int move, int value) {
    return (Vec){chart->plot.x + chart->plot.width * move / chart->moves,
                 chart->plot.y + chart->plot.height * (1 - (double)value / chart->most)};
}

static void draw_tick(const Chart *chart, int number, Vec at, Align align) {
    g_autofree char *text = g_strdup_printf("%d", number);
    text_draw(chart->scene, text, text_style(FONT_HEADING, LABEL_PT), at, align);
}

static void draw_axes(Chart *chart, const char *across) {
    int step = tick_step(chart->most, chart->plot.height, 5);
    chart->most = (chart->most + step - 1) / step * step;
    for (int value = 0; value <= chart->most; value += step) {
        Vec left = chart_point(chart, 0, value);
        scene_line(chart->scene, left, chart_point(chart, chart->moves, value),
                   colour_grey(value == 0 ? 0.2 : 0.78), (Pen){.width = 0.12});
        draw_tick(chart, value, (Vec){left.x - 1.6, left.y + 0.8}, ALIGN_RIGHT);
    }
    step = tick_step(chart->moves, chart->plot.width, 6);
    for (int move = 0; move <= chart->moves; move += step) {
        Vec foot = chart_point(chart, move, 0);
        draw_tick(chart, move, (Vec){foot.x, foot.y + 3.6}, ALIGN_CENTRE);
    }
    TextStyle style = text_style(FONT_BOOK, LABEL_PT + 0.5);
    style.italic = true;
    Vec under = {chart->plot.x + chart->plot.width / 2, chart->plot.y + chart->plot.height + 7};
    text_draw(chart->scene, across, style, under, ALIGN_CENTRE);
}

static Pen line_pen(bool second) {
    return ink_pen(PLAYER_SECOND, second, 0.4);
}

static void draw_point(const Chart *chart, const ChartLine *line, bool second, Vec at) {
    scene_fill_circle(chart->scene, at, 0.7, line->colour);
    if (second) {
        scene_fill_circle(chart->scene, at, 0.48, colour_grey(1));
    }
}

static void draw_line(const Chart *chart, const ChartLine *line, bool second, int move_count) {
    g_autoptr(Path) path = path_new();
    for (int move = 0; move <= move_count; move++) {
        (move == 0 ? path_move : path_line)(path, chart_point(chart, move, line->values[move]));
    }
    scene_stroke(chart->scene, path, paint_solid(line->colour), line_pen(second));
    for (int move = 0; move <= move_count && chart->plot.width / chart->moves > 1.8; move++) {
        draw_point(chart, line, second, chart_point(chart, move, line->values[move]));
    }
}

static void draw_key(const Chart *chart, const ChartLine *line, bool second) {
    double share = (chart->plot.x + chart->plot.width) / 2;
    Vec from = {1 + (second ? share : 0), 2.2};
    scene_line(chart->scene, from, (Vec){from.x + 6.8, from.y}, line->colour, line_pen(second));
    draw_point(chart, line, second, (Vec){from.x + 3.4, from.y});
    ink_text_fitted(chart->scene, line->name, text_style(FONT_HEADING, LABEL_PT + 1),
                    (Vec){from.x + 8, from.y + 0.85}, share - 10, ALIGN_LEFT);
}

Scene *chart_figure(const ChartLine lines[2], int move_count, const char *across, double width_mm,
                    double height_mm) {
    Chart chart = {.scene = scene_new(width_mm, height_mm),
                   .plot = {6.5, KEY_MM, width_mm - 9, height_mm - KEY_MM - 8},
                   .moves = MAX(move_count, 1),
                   .most = 1};
    for (int move = 0; move <= move_count; move++) {
        chart.most = MAX(chart.most, MAX(lines[0].values[move], lines[1].values[move]));
    }
    draw_axes(&chart, across);
    for (int i = 0; i < 2; i++) {
        draw_line(&chart, &lines[i], i == 1, move_count);
        draw_key(&chart, &lines[i], i == 1);
    }
    return chart.scene;
}
