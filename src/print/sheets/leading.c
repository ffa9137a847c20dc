#include "print/sheets/leading.h"

#include "press/scene/transform.h"
#include "print/figure/ink.h"

/* At a form's scale of 1. */
#define BORDER_MM 3.0
#define CLEAR_MM 2.6 /* of bare paper inside the border */
#define STRIP_MM 21.0
#define TRANSOM_MM 16.0
#define LEAD_MM 0.32

/* A smaller board needs all its room for play. */
#define LEAST_BREADTH_MM 85.0
#define LEAST_LENGTH_MM 115.0

#define LEAST_SCHOOL_MM 42.0
#define QUARRY_SHAPE 0.68 /* a diamond pane's width for its height */

typedef enum { GLASS_AMBER, GLASS_GREEN, GLASS_BLUE, GLASS_RUBY } Tint;

/* Black ink leaves the glass clear, but for a light grey that picks out the small panes. */
static Paint glass(const Form *form, Tint tint) {
    static const unsigned colours[] = {[GLASS_AMBER] = 0xfbe9bd,
                                       [GLASS_GREEN] = 0xd8ece2,
                                       [GLASS_BLUE] = 0xc4d8f2,
                                       [GLASS_RUBY] = 0xeeb9b6};
    return paint_solid(form->mono ? colour_grey(tint >= GLASS_BLUE ? 0.85 : 1)
                                  : colour_hex(colours[tint]));
}

static void lead(const Form *form, Path *path, double weight) {
    scene_stroke(form->scene, path, paint_solid(colour_grey(0.42)),
                 (Pen){.width = weight * LEAD_MM * form->scale, .flat_ends = true});
}

static void draw_pane(const Form *form, Rect pane, Tint tint) {
    g_autoptr(Path) outline = path_new();
    path_rect(outline, pane, 0);
    scene_fill(form->scene, outline, glass(form, tint));
    lead(form, outline, 1);
}

static Rect form_bounds(const Form *form) {
    return (Rect){0, 0, scene_width_mm(form->scene), scene_height_mm(form->scene)};
}

double leading_margin_mm(const Form *form) {
    Rect all = form_bounds(form);
    bool has_room = fmin(all.width, all.height) >= LEAST_BREADTH_MM &&
                    fmax(all.width, all.height) >= LEAST_LENGTH_MM;
    return has_room ? (BORDER_MM + CLEAR_MM) * form->scale : 0;
}

/* Long strips with a small square between each two. Their number is odd, so the side is symmetric.
 */
static void draw_side(const Form *form, Rect side) {
    bool level = side.width > side.height;
    double square = fmin(side.width, side.height);
    double length = fmax(side.width, side.height);
    int strips = 2 * (int)(length / (STRIP_MM * form->scale + square) / 2) + 1;
    double pitch = (length + square) / strips;
    for (int i = 0; i < 2 * strips - 1; i++) {
        int strip = i / 2;
        bool is_strip = i % 2 == 0;
        double from = strip * pitch + (is_strip ? 0 : pitch - square);
        double run = is_strip ? pitch - square : square;
        draw_pane(form,
                  level ? (Rect){side.x + from, side.y, run, square}
                        : (Rect){side.x, side.y + from, square, run},
                  is_strip ? (strip % 2 == 0 ? GLASS_AMBER : GLASS_GREEN) : GLASS_BLUE);
    }
}

void leading_draw_border(const Form *form) {
    if (leading_margin_mm(form) == 0) {
        return;
    }
    Rect all = form_bounds(form);
    double band = BORDER_MM * form->scale;
    for (int far = 0; far <= 1; far++) {
        Vec at = {far * (all.width - band), far * (all.height - band)};
        draw_side(form, (Rect){band, at.y, all.width - 2 * band, band});
        draw_side(form, (Rect){at.x, band, band, all.height - 2 * band});
        draw_pane(form, (Rect){at.x, 0, band, band}, GLASS_RUBY);
        draw_pane(form, (Rect){at.x, all.height - band, band, band}, GLASS_RUBY);
    }
    g_autoptr(Path) edges = path_new();
    path_rect(edges, all, 0);
    path_rect(edges, rect_grown(all, -band), 0);
    lead(form, edges, 1.5);
}

/* Diamond panes, two deep. The middle row is the coloured one. */
static void draw_quarries(const Form *form, Rect light) {
    double half_height = light.height / 4;
    int across = MAX(1, (int)lround(light.width / (2 * QUARRY_SHAPE * half_height)));
    double half_width = light.width / across / 2;
    g_autoptr(Path) outline = path_new();
    path_rect(outline, light, 0);
    scene_begin_clip(form->scene, outline);
    for (int row = 0; row <= 4; row += 2) {
        for (int column = 0; column < across; column++) {
            Vec middle = {light.x + (2 * column + 1) * half_width, light.y + row * half_height};
            g_autoptr(Path) quarry = path_new();
            path_move(quarry, (Vec){middle.x - half_width, middle.y});
            path_line(quarry, (Vec){middle.x, middle.y - half_height});
            path_line(quarry, (Vec){middle.x + half_width, middle.y});
            path_line(quarry, (Vec){middle.x, middle.y + half_height});
            path_close(quarry);
            bool ruby = MIN(column, across - 1 - column) % 2 == 1;
            scene_fill(form->scene, quarry,
                       glass(form, row != 2 ? GLASS_AMBER
                                   : ruby   ? GLASS_RUBY
                                            : GLASS_BLUE));
            lead(form, quarry, 0.75);
        }
    }
    scene_end(form->scene);
}

static TextStyle title_style(const Form *form) {
    TextStyle style = text_style(FONT_BOOK, 25 * form->scale);
    style.small_caps = true;
    style.tracking_em = 0.07;
    return style;
}

static void draw_title(const Form *form, const char *title, const char *detail, Rect pane) {
    Rect box = rect_grown(pane, -1.2 * form->scale);
    scene_begin_group(form->scene, (GroupLabel){.tag = "H1"});
    ink_text_fitted(form->scene, title, title_style(form),
                    (Vec){rect_centre(box).x, pane.y + 0.55 * pane.height}, box.width,
                    ALIGN_CENTRE);
    scene_end(form->scene);
    form_detail(form, detail, (Vec){rect_centre(box).x, pane.y + 0.85 * pane.height}, box.width,
                ALIGN_CENTRE);
}

double leading_draw_transom(const Form *form, const char *title, const char *detail,
                            const SheetNames *names, Rect area) {
    if (leading_margin_mm(form) == 0) {
        double used = form_masthead(form, title, detail, area);
        return used + form_school_line(form, names, (Vec){area.x, area.y + used}, area.width);
    }
    double clear = CLEAR_MM * form->scale;
    Rect transom = {area.x - clear, area.y - clear, area.width + 2 * clear,
                    TRANSOM_MM * form->scale};
    double wanted = fmax(text_width_mm(title, title_style(form)), 56 * form->scale);
    double side = (transom.width - wanted) / 2 - 6 * form->scale;
    side = side < 0.3 * transom.height ? 0 : side;
    Rect left = {transom.x, transom.y, side, transom.height};
    Rect pane = {left.x + side, transom.y, transom.width - 2 * side, transom.height};
    bool school_in_light = form_has_school(names) && side >= LEAST_SCHOOL_MM;
    if (school_in_light) {
        form_school(form, names, rect_grown(left, -2 * form->scale));
    } else if (side > 0) {
        draw_quarries(form, left);
    }
    if (side > 0) {
        draw_quarries(form, (Rect){pane.x + pane.width, transom.y, side, transom.height});
    }
    draw_title(form, title, detail, pane);
    g_autoptr(Path) bars = path_new();
    path_rect(bars, transom, 0);
    path_rect(bars, pane, 0);
    lead(form, bars, 1.5);
    double used = transom.height - clear + 0.8 * form->scale;
    return used + (school_in_light
                       ? 0
                       : form_school_line(form, names, (Vec){area.x, area.y + used}, area.width));
}
