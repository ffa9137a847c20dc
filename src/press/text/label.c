/* Short texts in one style. */
#include "press/scene/transform.h"
#include "press/text/line.h"

#include <math.h>

static const double LEADING_EM = 1.18;
static const double MIDDLE_EM = 0.3; /* from the baseline up to where a line looks centred */
/* Shares of the size asked for, below which a text would rather wrap, and then split its words. */
static const double WRAP_BELOW = 0.8;
static const double SPLIT_BELOW = 0.45;

void text_draw(Scene *scene, const char *text, TextStyle style, Vec at, Align align) {
    const TextLine *line = shaper_label(text, style);
    at.x -= share_to_the_left(align) * line->width * style_em_mm(style);
    text_line_draw(scene, line, &style.colour, at, style_em_mm(style));
}

void text_draw_centred(Scene *scene, const char *text, TextStyle style, Vec centre) {
    Rect ink = text_ink_mm(text, style);
    Vec at = {centre.x - ink.x - ink.width / 2, centre.y - ink.y - ink.height / 2};
    text_draw(scene, text, style, at, ALIGN_LEFT);
}

double text_width_mm(const char *text, TextStyle style) {
    return shaper_label(text, style)->width * style_em_mm(style);
}

Rect text_ink_mm(const char *text, TextStyle style) {
    Rect ink = shaper_label(text, style)->ink;
    return ink.width < 0 ? (Rect){0, 0, 0, 0}
                         : transform_rect(transform_new((Vec){0, 0}, style_em_mm(style), 0), ink);
}

/* Lines shaped with an em of 1 mm, one above another. */
typedef struct {
    const TextLine *const *lines;
    int count;
    Align align;
} Stack;

/* Where a line's baseline starts, from the point that the first line is aligned on. */
static Vec line_start(Stack stack, int index) {
    return (Vec){-share_to_the_left(stack.align) * stack.lines[index]->width, index * LEADING_EM};
}

static Rect stack_extent(Stack stack) {
    Rect extent = RECT_NOTHING;
    for (int i = 0; i < stack.count; i++) {
        Rect body = {0, -2 * MIDDLE_EM, stack.lines[i]->width, 2 * MIDDLE_EM};
        Transform shift = {{1, 0}, line_start(stack, i)};
        extent = rect_union(extent, transform_rect(shift, rect_union(body, stack.lines[i]->ink)));
    }
    return extent;
}

/* The largest em, up to `most`, at which the stack fits the box. */
static double fitting_em(Stack stack, Rect box, double most) {
    Rect extent = stack_extent(stack);
    return fmin(most, fmin(box.width / extent.width, box.height / extent.height));
}

static void draw_stack(Scene *scene, Stack stack, TextStyle style, Rect box, double em) {
    Rect extent = transform_rect(transform_new((Vec){0, 0}, em, 0), stack_extent(stack));
    Vec at = {box.x + share_to_the_left(stack.align) * box.width,
              box.y + box.height / 2 + (MIDDLE_EM - (stack.count - 1) * LEADING_EM / 2) * em};
    at.x = fmax(box.x - extent.x, fmin(at.x, box.x + box.width - extent.x - extent.width));
    at.y = fmax(box.y - extent.y, fmin(at.y, box.y + box.height - extent.y - extent.height));
    for (int i = 0; i < stack.count; i++) {
        text_line_draw(scene, stack.lines[i], &style.colour, vec_step(at, line_start(stack, i), em),
                       em);
    }
}

static bool splits_a_word(Stack stack) {
    for (int i = 0; i < stack.count; i++) {
        if (stack.lines[i]->splits_word) {
            return true;
        }
    }
    return false;
}

/* Tries smaller and smaller sizes, and gives up when one line would be as large. */
static bool draw_wrapped(Scene *scene, const char *text, TextStyle style, Rect box, Align align,
                         double least_em) {
    const double shrink = 0.93;
    TextSpan span = {text, style, NULL};
    span.style.size_pt = 1 / MM_PER_POINT;
    double em = style_em_mm(style);
    while (em > least_em) {
        g_autoptr(GPtrArray) lines = shaper_break_lines(&span, 1, box.width / em, ALIGN_LEFT);
        Stack stack = {(const TextLine *const *)lines->pdata, (int)lines->len, align};
        double fitted = fitting_em(stack, box, em);
        if (fitted > fmax(least_em, em * shrink) &&
            (em < SPLIT_BELOW * style_em_mm(style) || !splits_a_word(stack))) {
            draw_stack(scene, stack, style, box, fitted);
            return true;
        }
        em *= shrink;
    }
    return false;
}

void text_draw_fitted(Scene *scene, const char *text, TextStyle style, Rect box, Align align) {
    if (!(box.width > 0 && box.height > 0)) {
        return;
    }
    const TextLine *line = shaper_label(text, style);
    Stack single = {&line, 1, align};
    double em = fitting_em(single, box, style_em_mm(style));
    bool may_wrap =
        em < WRAP_BELOW * style_em_mm(style) && box.height > (LEADING_EM + 2 * MIDDLE_EM) * em;
    if (!may_wrap || !draw_wrapped(scene, text, style, box, align, em)) {
        draw_stack(scene, single, style, box, em);
    }
}
