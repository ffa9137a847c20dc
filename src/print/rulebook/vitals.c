/* `::: vitals`: players, age and time, as on the side of a game's box. */
#include "print/figure/ink.h"
#include "print/figure/vec.h"
#include "print/rulebook/edition.h"

#define ICON_LINES 2.1 /* its side, in lines of text */

/* Each icon is drawn in a circle of radius 1 about (0, 0). */
typedef void VitalIcon(Scene *scene, bool mono);

static void draw_person(Scene *scene, Vec feet, double height, Colour colour) {
    g_autoptr(Path) body = path_new();
    path_move(body, (Vec){feet.x - 0.27 * height, feet.y});
    path_arc(body, (Vec){feet.x, feet.y - 0.28 * height}, 0.27 * height, G_PI, 2 * G_PI);
    path_line(body, (Vec){feet.x + 0.27 * height, feet.y});
    path_close(body);
    path_circle(body, (Vec){feet.x, feet.y - 0.8 * height}, 0.2 * height);
    scene_fill(scene, body, paint_solid(colour));
}

static void draw_players(Scene *scene, bool mono) {
    draw_person(scene, (Vec){-0.32, 0.48}, 1.02, ink_player(PLAYER_FIRST, mono));
    draw_person(scene, (Vec){0.32, 0.48}, 1.02, ink_player(PLAYER_SECOND, mono));
}

static void draw_ages(Scene *scene, bool mono) {
    draw_person(scene, (Vec){-0.36, 0.52}, 0.72, ink_player(NOBODY, mono));
    draw_person(scene, (Vec){0.22, 0.52}, 1.16, ink_player(NOBODY, mono));
}

static void draw_clock(Scene *scene, bool mono) {
    const Colour ink = ink_player(NOBODY, mono);
    for (int hour = 0; hour < 12; hour++) {
        scene_fill_circle(scene, vec_around((Vec){0, 0}, 0.72, hour * G_PI / 6),
                          hour % 3 == 0 ? 0.07 : 0.04, ink);
    }
    scene_line(scene, (Vec){0, 0}, (Vec){0, -0.54}, ink, (Pen){.width = 0.11});
    scene_line(scene, (Vec){0, 0}, (Vec){0.34, 0.2}, ink, (Pen){.width = 0.11});
}

typedef struct {
    const char *key, *title;
    VitalIcon *draw;
} Vital;

static void draw_vital(Scene *scene, const Flow *flow, const Vital *vital, const char *words,
                       Rect box) {
    const bool mono = flow_paper(flow).mono;
    const double radius_mm = box.height / 2;
    scene_begin_transform(scene, (Vec){box.x + radius_mm, radius_mm}, 0.95 * radius_mm, 0);
    scene_fill_circle(scene, (Vec){0, 0}, 1,
                      mono ? colour_grey(1) : ink_tint(ink_accent(mono), 0.2));
    scene_stroke_circle(scene, (Vec){0, 0}, 1, ink_player(NOBODY, mono), (Pen){.width = 0.09});
    vital->draw(scene, mono);
    scene_end(scene);
    const double size_pt = flow_body_style(flow).size_pt;
    const double left_mm = box.x + 2.5 * radius_mm;
    const double width_mm = MAX(box.x + box.width - left_mm, 1);
    scene_begin_group(scene, (GroupLabel){.tag = "P"});
    ink_text_fitted(scene, vital->title, text_style(FONT_HEADING, 0.82 * size_pt),
                    (Vec){left_mm, 0.8 * radius_mm}, width_mm, ALIGN_LEFT);
    ink_text_fitted(scene, words, ink_bold(size_pt, colour_grey(0)),
                    (Vec){left_mm, 1.62 * radius_mm}, width_mm, ALIGN_LEFT);
    scene_end(scene);
}

bool compose_vitals(Composer *composer, const Directive *directive, Problem *problem) {
    static const Vital VITALS[] = {{"players", "Players", draw_players},
                                   {"age", "Age", draw_ages},
                                   {"time", "Time", draw_clock}};
    Flow *flow = composer_flow(composer);
    const int count = G_N_ELEMENTS(VITALS);
    g_autoptr(Scene) scene = scene_new(flow_width_mm(flow), ICON_LINES * flow_leading_mm(flow));
    const double pitch_mm = flow_width_mm(flow) / count;
    for (int i = 0; i < count; i++) {
        g_autofree char *words = NULL;
        if (!composer_text(composer, directive, VITALS[i].key, &words, problem)) {
            return false;
        }
        if (!words) {
            return problem_set(problem, PROBLEM_SYNTAX, "\"::: vitals\" needs %s=", VITALS[i].key);
        }
        draw_vital(scene, flow, &VITALS[i], words,
                   (Rect){i * pitch_mm, 0, pitch_mm, scene_height_mm(scene)});
    }
    flow_plate(flow, scene);
    return true;
}
