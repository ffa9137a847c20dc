#include "press/render/press.h"

/* With no ground known, text lighter than this was not meant for white paper. */
static const double PALE_TEXT = 0.75;

typedef struct {
    const Op *fill;
    Transform from_sheet;
} Ground;

GArray *press_grounds_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(Ground));
}

void press_grounds_note(GArray *grounds, const Op *op, Transform to_sheet) {
    if (op->kind == OP_FILL && !op->shape.gradient && op->shape.colour.alpha == 1) {
        Ground ground = {op, transform_inverse(to_sheet)};
        g_array_append_val(grounds, ground);
    }
}

/* Curves count as their chords, which is near enough for the middle of a text. */
static bool covers(const Path *path, Vec point) {
    int count = 0, winding = 0;
    const PathStep *steps = path_steps(path, &count);
    for (int i = 0, start = 0; i < count; i++) {
        start = steps[i].kind == STEP_MOVE ? i : start;
        bool is_last = i + 1 == count || steps[i + 1].kind == STEP_MOVE;
        winding += vec_winding(point, steps[i].to, steps[is_last ? start : i + 1].to);
    }
    return winding != 0;
}

static double lightness_under(const GArray *grounds, Vec on_sheet) {
    for (guint i = grounds->len; i > 0; i--) {
        Ground ground = g_array_index(grounds, Ground, i - 1);
        Vec at = transform_point(ground.from_sheet, on_sheet);
        if (rect_meets(ground.fill->bounds, (Rect){at.x, at.y, 0, 0}) &&
            covers(ground.fill->shape.path, at)) {
            return colour_lightness(ground.fill->shape.colour);
        }
    }
    return PALE_TEXT;
}

Colour press_text_grey(const GArray *grounds, const Op *text, Transform to_sheet) {
    Rect ink = transform_rect(to_sheet, text->bounds);
    Vec middle = rect_centre(ink);
    bool pale = colour_lightness(text->text.colour) > lightness_under(grounds, middle);
    return colour_with_alpha(colour_grey(pale ? 1 : 0), text->text.colour.alpha);
}
