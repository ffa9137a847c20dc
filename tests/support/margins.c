#include "support/margins.h"

#include "press/scene/replay.h"

typedef struct {
    Rect ink;
    int clips; /* that are open; the outermost one's bounds stand for all that it holds */
} Inking;

static void cover(void *context, const Op *op, Transform to_page) {
    Inking *inking = context;
    const bool inks = op->kind == OP_FILL || op->kind == OP_STROKE || op->kind == OP_GLYPHS ||
                      op->kind == OP_CLIP;
    if (inks && inking->clips == 0) {
        inking->ink = rect_union(inking->ink, transform_rect(to_page, op->bounds));
    }
    inking->clips += op->kind == OP_CLIP;
}

static void leave(void *context, const Op *opening) {
    ((Inking *)context)->clips -= opening->kind == OP_CLIP;
}

Rect scene_ink_bounds(const Scene *scene) {
    Inking inking = {RECT_NOTHING, 0};
    scene_replay(scene, TRANSFORM_NONE, &(Visitor){cover, leave, &inking, NULL, NULL});
    return inking.ink;
}

void assert_within_margins(Pages *pages) {
    g_autoptr(Pages) owned = pages;
    assert_non_null(owned);
    for (guint i = 0; i < owned->scenes->len; i++) {
        const Scene *page = g_ptr_array_index(owned->scenes, i);
        Rect ink = scene_ink_bounds(page);
        assert_true(fmin(ink.x, ink.y) >= PAPER_SAFE_MARGIN_MM);
        assert_true(ink.x + ink.width <= scene_width_mm(page) - PAPER_SAFE_MARGIN_MM);
        assert_true(ink.y + ink.height <= scene_height_mm(page) - PAPER_SAFE_MARGIN_MM);
    }
}
