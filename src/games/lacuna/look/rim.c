#include "games/lacuna/look/rim.h"

#include "games/lacuna/anchors.h"
#include "print/figure/ink.h"

#define LEAST_SPOKE_EM 0.83 /* from one radial name to the next */
#define LEAST_UPRIGHT_EM 0.98
#define CAPITAL_HEIGHT_EM 0.66

enum { ALPHABET = 26 };

static double widest_name_em(int anchors) {
    return anchors <= ALPHABET ? 0.95 : anchors <= ALPHABET + 12 ? 1.4 : 1.7;
}

static double spacing_mm(int anchors, double size_mm) {
    return G_PI * fmax(size_mm - 0.8 * sqrt(size_mm), 1) / anchors;
}

static void plan_letters(Rim *rim, double size_mm) {
    double ideal_pt = 1.02 * sqrt(size_mm) - 0.3;
    double spacing_pt = spacing_mm(rim->anchors, size_mm) / MM_PER_POINT;
    double upright_pt = spacing_pt / (widest_name_em(rim->anchors) + 0.45);
    rim->radial = rim->anchors > ALPHABET && upright_pt < fmax(LEAST_TYPE_PT, 0.62 * ideal_pt);
    double fitting_pt = rim->radial ? fmin(1.05 * spacing_pt, 0.8 * ideal_pt) : upright_pt;
    rim->letter_pt = fmax(LEAST_TYPE_PT, fmin(ideal_pt, fitting_pt));
    double least_em = rim->radial ? LEAST_SPOKE_EM : LEAST_UPRIGHT_EM;
    rim->letter_step = (int)ceil(LEAST_TYPE_PT * least_em / spacing_pt);
    rim->gap_mm += 0.22 * rim->letter_pt * MM_PER_POINT;
    /* Only the letters at east and west reach their full width towards the figure's edge. */
    double depth_em = rim->anchors <= ALPHABET ? 0.9 : widest_name_em(rim->anchors);
    double depth_mm = depth_em * rim->letter_pt * MM_PER_POINT;
    if (rim->radial && rim->letter_step == 2) {
        rim->letter_step = 1;
        rim->stagger_mm = depth_mm;
    }
    rim->margin_mm = rim->gap_mm + depth_mm + rim->stagger_mm + 0.1;
}

Rim rim_plan(int anchors, double size_mm, bool letters, bool ringed) {
    Rim rim = {.anchors = anchors, .letter_step = 1};
    rim.dot_mm = fmin(0.088 * sqrt(size_mm), 0.26 * spacing_mm(anchors, size_mm));
    rim.pen_mm = fmin(0.034 * sqrt(size_mm), rim.dot_mm);
    rim.gap_mm = rim.dot_mm + (ringed ? 0.3 + 0.115 * sqrt(size_mm) : 0);
    rim.margin_mm = rim.gap_mm + 0.2;
    if (letters) {
        plan_letters(&rim, size_mm);
    }
    return rim;
}

static void draw_upright(Scene *scene, const char *name, TextStyle style, Vec from, double angle,
                         GArray *boxes) {
    double width = text_width_mm(name, style);
    double height = CAPITAL_HEIGHT_EM * style.size_pt * MM_PER_POINT;
    /* Far enough out that the box's nearest corner stays beyond `from`. */
    Vec centre =
        vec_around(from, (fabs(cos(angle)) * width + fabs(sin(angle)) * height) / 2, angle);
    text_draw(scene, name, style, (Vec){centre.x, centre.y + height / 2}, ALIGN_CENTRE);
    if (boxes) {
        Rect box = {centre.x - width / 2, centre.y - height / 2, width, height};
        g_array_append_val(boxes, box);
    }
}

static void draw_radial(Scene *scene, const char *name, TextStyle style, Vec from, double angle) {
    bool leftward = cos(angle) < -1e-9;
    double drop = CAPITAL_HEIGHT_EM * style.size_pt * MM_PER_POINT / 2;
    scene_begin_transform(scene, from, 1, leftward ? angle - G_PI : angle);
    text_draw(scene, name, style, (Vec){0, drop}, leftward ? ALIGN_RIGHT : ALIGN_LEFT);
    scene_end(scene);
}

void rim_draw(Scene *scene, const Rim *rim, Vec centre, double radius_mm, GArray *boxes) {
    TextStyle style = text_style(FONT_HEADING, rim->letter_pt);
    scene_stroke_circle(scene, centre, radius_mm, colour_grey(0.17), (Pen){.width = rim->pen_mm});
    for (VertexId anchor = 0; anchor < rim->anchors; anchor++) {
        double angle = 2 * G_PI * anchor / rim->anchors - G_PI / 2;
        ink_dot(scene, vec_around(centre, radius_mm, angle), rim->dot_mm, colour_grey(0));
        if (rim->letter_pt <= 0 || anchor % rim->letter_step != 0 ||
            anchor + rim->letter_step > rim->anchors) {
            continue;
        }
        AnchorName name = anchor_name(anchor);
        Vec from =
            vec_around(centre, radius_mm + rim->gap_mm + anchor % 2 * rim->stagger_mm, angle);
        if (rim->radial) {
            draw_radial(scene, name.text, style, from, angle);
        } else {
            draw_upright(scene, name.text, style, from, angle, boxes);
        }
    }
}
