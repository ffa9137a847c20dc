#include "print/figure/fortunes.h"

#include "print/figure/ink.h"

#define LABEL_PT 8.0
#define AXIS_MM 11.0 /* left of the plots */
#define TITLE_MM 6.0
#define NUMBERS_MM 7.0
#define KEY_MM 5.5

typedef struct {
    Scene *scene;
    const Analysis *analysis;
    char *const *names;
    bool mono;
    double left, step; /* the start's place, and each move's width */
} Fortunes;

static TextStyle label_style(void) {
    return text_style(FONT_HEADING, LABEL_PT);
}

static void draw_scale_line(const Fortunes *graph, Rect plot, double y, const char *label) {
    scene_line(graph->scene, (Vec){plot.x, y}, (Vec){plot.x + plot.width, y}, colour_grey(0.55),
               (Pen){.width = 0.12, .flat_ends = true});
    text_draw(graph->scene, label, label_style(), (Vec){plot.x - 1.5, y + 0.9}, ALIGN_RIGHT);
}

static void draw_title(const Fortunes *graph, Rect plot, const char *title) {
    text_draw(graph->scene, title, ink_bold(LABEL_PT + 1.5, colour_grey(0.1)),
              (Vec){plot.x, plot.y - 2.2}, ALIGN_LEFT);
}

static Colour side_tint(const Fortunes *graph, Player player) {
    return graph->mono ? colour_grey(player == PLAYER_FIRST ? 0.78 : 0.97)
                       : ink_tint(ink_player(player, false), 0.3);
}

static Vec position_point(const Fortunes *graph, Rect plot, int moves) {
    return (Vec){graph->left + moves * graph->step,
                 plot.y + plot.height * (1 - graph->analysis->positions[moves].value)};
}

static Footing stretch_footing(const Analysis *analysis, int index) {
    return MIN(analysis->positions[index].footing, analysis->positions[index + 1].footing);
}

/* The first player's share lies under the line. Each run of known moves is one shape. */
static void draw_shares(const Fortunes *graph, Rect plot) {
    const int moves = graph->analysis->move_count;
    for (int first = 0; first < moves; first++) {
        int end = first;
        while (end < moves && stretch_footing(graph->analysis, end) != FOOTING_NONE) {
            end++;
        }
        for (Player side = PLAYER_FIRST; side <= PLAYER_SECOND && end > first; side++) {
            const double edge = side == PLAYER_FIRST ? plot.y + plot.height : plot.y;
            g_autoptr(Path) share = path_new();
            path_move(share, (Vec){graph->left + first * graph->step, edge});
            for (int at = first; at <= end; at++) {
                path_line(share, position_point(graph, plot, at));
            }
            path_line(share, (Vec){graph->left + end * graph->step, edge});
            path_close(share);
            scene_fill(graph->scene, share, paint_solid(side_tint(graph, side)));
        }
        first = end;
    }
}

static Pen stretch_pen(Footing footing) {
    return footing == FOOTING_PROOF ? (Pen){.width = 0.5}
                                    : (Pen){.width = 0.45, .dash = 0.9, .gap = 1.0};
}

static void draw_chances(const Fortunes *graph, Rect plot) {
    const Analysis *analysis = graph->analysis;
    g_autofree char *first = g_strconcat(graph->names[PLAYER_FIRST], "’s chances", NULL);
    const bool of_wins = analysis->kind == ANALYSIS_OF_WINS;
    draw_title(graph, plot, of_wins ? "Who could force a win" : first);
    draw_shares(graph, plot);
    for (int quarter = 0; quarter <= 4 && !of_wins; quarter++) {
        g_autofree char *label = g_strdup_printf("%d%%", 25 * quarter);
        draw_scale_line(graph, plot, plot.y + plot.height * (4 - quarter) / 4, label);
    }
    scene_stroke_rect(graph->scene, plot, 0, colour_grey(0.3), (Pen){.width = 0.2});
    for (int index = 0; index < analysis->move_count; index++) {
        const Footing footing = stretch_footing(analysis, index);
        if (footing != FOOTING_NONE) {
            scene_line(graph->scene, position_point(graph, plot, index),
                       position_point(graph, plot, index + 1), colour_grey(0.1),
                       stretch_pen(footing));
        } else if (graph->step > 2) {
            text_draw_centred(
                graph->scene, "?", label_style(),
                (Vec){graph->left + (index + 0.5) * graph->step, plot.y + plot.height / 2});
        }
    }
    for (int moves = 0; moves <= analysis->move_count && graph->step > 2; moves++) {
        if (analysis->positions[moves].footing != FOOTING_NONE) {
            ink_dot(graph->scene, position_point(graph, plot, moves), 0.6, colour_grey(0.1));
        }
    }
}

/* Each move's number stands under its stretch of the line, and a costly one's is on a bead. */
static void draw_numbers(const Fortunes *graph, double y) {
    const int every = graph->step >= 4.6 ? 1 : 5 * (int)ceil(1.6 / graph->step);
    for (int index = 0; index < graph->analysis->move_count; index++) {
        const bool is_costly = review_is_costly(&graph->analysis->moves[index]);
        const Vec at = {graph->left + (index + 0.5) * graph->step, y};
        TextStyle style = label_style();
        if (is_costly && every == 1) {
            style = ink_bold(LABEL_PT,
                             ink_node(graph->scene, at, 2.2, player_of_turn(index), graph->mono));
        } else if (is_costly) {
            ink_node(graph->scene, (Vec){at.x, y - 2.3}, 0.7, player_of_turn(index), graph->mono);
        }
        g_autofree char *number = g_strdup_printf("%d", index + 1);
        if ((index + 1) % every == 0) {
            text_draw_centred(graph->scene, number, style, at);
        }
    }
    text_draw(graph->scene, "Move", label_style(), (Vec){graph->left - 1.5, y + 0.9}, ALIGN_RIGHT);
}

/* The tokens' bars are NOBODY's. In black ink they are hollow, and the moves' solid. */
static void draw_bar(const Fortunes *graph, Rect bar, Player player) {
    const Colour amber = graph->mono ? colour_grey(1) : colour_hex(0xf3c04f);
    scene_fill_rect(graph->scene, bar, 0, player ? ink_player(player, graph->mono) : amber);
    if (player == NOBODY) {
        scene_stroke_rect(graph->scene, bar, 0, ink_accent(graph->mono), (Pen){.width = 0.18});
    }
}

static void draw_swings(const Fortunes *graph, Rect plot) {
    const Analysis *analysis = graph->analysis;
    double most = 0.1;
    for (int i = 0; i < analysis->move_count; i++) {
        most = fmax(most, fmax(fabs(analysis->moves[i].luck), analysis->moves[i].cost));
    }
    const int reach = 10 * (int)ceil(10 * most - 1e-9);
    const double middle = plot.y + plot.height / 2;
    draw_title(graph, plot, "What each turn did to them");
    for (int half = -2; half <= 2; half++) {
        g_autofree char *label = g_strdup_printf("%s%d%%",
                                                 half > 0   ? "+"
                                                 : half < 0 ? "−"
                                                            : "",
                                                 abs(half) * reach / 2);
        draw_scale_line(graph, plot, middle - half * plot.height / 4, label);
    }
    const double width = fmin(0.36 * graph->step, 5);
    for (int index = 0; index < analysis->move_count; index++) {
        const MoveReview *review = &analysis->moves[index];
        const Player mover = player_of_turn(index);
        const double swings[] = {review->luck, (mover == PLAYER_FIRST ? -1 : 1) * review->cost};
        for (int i = 0; i < 2; i++) {
            const double rise = swings[i] * 100 / reach * plot.height / 2;
            const Rect bar = {graph->left + (index + 0.5) * graph->step + (i - 1) * width,
                              fmin(middle, middle - rise), width, fabs(rise)};
            if (bar.height > 0.05) {
                draw_bar(graph, bar, i == 0 ? NOBODY : mover);
            }
        }
    }
}

/* Writes the words beside a sample that has just been drawn, and moves on to the next place. */
static void label_sample(const Fortunes *graph, Vec *at, const char *words) {
    text_draw(graph->scene, words, label_style(), (Vec){at->x + 6.2, at->y + 0.9}, ALIGN_LEFT);
    at->x += 6.2 + text_width_mm(words, label_style()) + 4.5;
}

static Rect swatch(Vec at) {
    return (Rect){at.x, at.y - 1.4, 5, 2.8};
}

static void draw_chances_key(const Fortunes *graph, Vec at) {
    for (Player side = PLAYER_FIRST; side <= PLAYER_SECOND; side++) {
        scene_fill_rect(graph->scene, swatch(at), 0, side_tint(graph, side));
        scene_stroke_rect(graph->scene, swatch(at), 0, colour_grey(0.3), (Pen){.width = 0.15});
        label_sample(graph, &at, graph->names[side]);
    }
    ink_node(graph->scene, (Vec){at.x + 1.2, at.y}, 1.1, PLAYER_FIRST, graph->mono);
    ink_node(graph->scene, (Vec){at.x + 3.9, at.y}, 1.1, PLAYER_SECOND, graph->mono);
    label_sample(graph, &at, "costly move");
    if (graph->analysis->positions[0].footing == FOOTING_ESTIMATE) {
        scene_line(graph->scene, at, (Vec){at.x + 5, at.y}, colour_grey(0.1),
                   stretch_pen(FOOTING_ESTIMATE));
        label_sample(graph, &at, "estimated");
    }
}

static void draw_swings_key(const Fortunes *graph, Vec at) {
    draw_bar(graph, swatch(at), NOBODY);
    label_sample(graph, &at, "luck of the draw");
    draw_bar(graph, (Rect){at.x, at.y - 1.4, 2.5, 2.8}, PLAYER_FIRST);
    draw_bar(graph, (Rect){at.x + 2.5, at.y - 1.4, 2.5, 2.8}, PLAYER_SECOND);
    label_sample(graph, &at, "what the move gave away");
}

Scene *fortunes_figure(const Analysis *analysis, char *const *names, double width_mm, bool mono) {
    const bool has_luck = analysis->kind == ANALYSIS_OF_CHANCES;
    const double left = AXIS_MM;
    const Rect chances = {left, TITLE_MM, width_mm - left - 1, has_luck ? 38 : 16};
    const double below = chances.y + chances.height + NUMBERS_MM + KEY_MM;
    const Rect swings = {left, below + TITLE_MM + 2, chances.width, 26};
    const double height = has_luck ? swings.y + swings.height + NUMBERS_MM + KEY_MM : below;
    const Fortunes graph = {scene_new(width_mm, height),         analysis, names, mono, left,
                            chances.width / analysis->move_count};
    draw_chances(&graph, chances);
    draw_numbers(&graph, below - KEY_MM - 3.2);
    draw_chances_key(&graph, (Vec){left, below - 2.5});
    if (has_luck) {
        draw_swings(&graph, swings);
        draw_numbers(&graph, height - KEY_MM - 3.2);
        draw_swings_key(&graph, (Vec){left, height - 2.5});
    }
    return graph.scene;
}
