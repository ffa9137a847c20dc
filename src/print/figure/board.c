#include "print/figure/board.h"

#include "games/lacuna/look/rim.h"
#include "games/sprouts/sprouts.h"
#include "press/text/text.h"

enum { MOST_IN_A_RING = 6 };

static void draw_circle(Scene *scene, const RuleSet *rules, double width, double height) {
    double size = fmin(width, height);
    Rim rim = rim_plan(rules->anchors, size, true, false);
    Vec centre = {width / 2, height / 2};
    rim_draw_circle(scene, &rim, centre, size / 2 - rim.margin_mm);
    rim_draw_anchors(scene, &rim, centre, size / 2 - rim.margin_mm, NULL);
}

/* Lines must go round the outside too, so the ring keeps well in from the edge. */
static void spread_in_ring(int count, double width, double height, Vec *places) {
    double share = count == 1 ? 0 : 0.17 + 0.022 * count;
    double across = share * fmin(width, 1.4 * height);
    double down = share * fmin(height, 1.4 * width);
    double start = count == 2 && width >= height ? -G_PI : count == 4 ? -0.75 * G_PI : -G_PI / 2;
    double sag = count % 2 == 1 ? (1 - cos(G_PI / count)) / 2 : 0;
    for (int i = 0; i < count; i++) {
        double angle = start + 2 * G_PI * i / count;
        places[i] = (Vec){width / 2 + across * cos(angle), height / 2 + down * (sin(angle) + sag)};
    }
}

/* Rows differ by at most one spot, so that neighbouring rows tend to interlock. */
static void spread_in_rows(int count, double width, double height, Vec *places) {
    int rows = (int)lround(sqrt(count * height / width));
    rows = CLAMP(rows, 1, count);
    int longest = (count + rows - 1) / rows;
    double across = width / (longest + 0.7);
    double down = height / (rows + 0.7);
    int placed = 0;
    for (int row = 0; row < rows; row++) {
        int in_row = (2 * count * (row + 1) + rows) / (2 * rows) - placed;
        for (int i = 0; i < in_row; i++) {
            places[placed++] = (Vec){width / 2 + (i - (in_row - 1) / 2.0) * across,
                                     height / 2 + (row - (rows - 1) / 2.0) * down};
        }
    }
}

void board_spread_spots(int count, double width_mm, double height_mm, Vec *places) {
    (count <= MOST_IN_A_RING ? spread_in_ring : spread_in_rows)(count, width_mm, height_mm, places);
}

/* The pips are hollow, to be filled in as lives are spent. */
static void draw_spot(Scene *scene, int number, Vec centre, double radius) {
    g_autofree char *text = g_strdup_printf("%d", number);
    TextStyle style = text_style(FONT_HEADING, radius * (number < 100 ? 3.7 : 2.9));
    style.bold = true;
    style.colour = colour_grey(1);
    scene_fill_circle(scene, centre, radius, colour_grey(0.1));
    text_draw_centred(scene, text, style, centre);
    for (int pip = 0; pip < SPOT_LIVES; pip++) {
        Vec at = vec_around(centre, 1.6 * radius, G_PI / 2 + (pip - 1) * 0.53);
        scene_stroke_circle(scene, at, 0.28 * radius, colour_grey(0.3),
                            (Pen){.width = fmax(0.1, 0.06 * radius)});
    }
}

static void draw_spots(Scene *scene, const RuleSet *rules, double width, double height) {
    Vec places[MAX_START_SPOTS] = {0};
    double spacing = sqrt(width * height / rules->spots);
    double radius = fmin(0.215 * sqrt(fmin(width, height)), 0.165 * spacing);
    board_spread_spots(rules->spots, width, height, places);
    for (int i = 0; i < rules->spots; i++) {
        draw_spot(scene, i + 1, places[i], radius);
    }
}

Scene *board_figure(const RuleSet *rules, double width_mm, double height_mm) {
    Scene *scene = scene_new(width_mm, height_mm);
    g_autofree char *title = g_strdup_printf("A blank %s board", game_kind_title(rules->kind));
    scene_begin_group(scene, (GroupLabel){.class_name = "board", .title = title, .tag = "Figure"});
    (rules->kind == GAME_LACUNA ? draw_circle : draw_spots)(scene, rules, width_mm, height_mm);
    scene_end(scene);
    return scene;
}
