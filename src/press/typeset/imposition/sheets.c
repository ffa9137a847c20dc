/* Whole pages on sheets: one in the middle, or two side by side. */
#include "press/typeset/imposition/imposition.h"

#include <math.h>

/* Shrinks the page if it must. */
static void place_within(Scene *sheet, Scene *page, Rect room) {
    double width = scene_width_mm(page);
    double height = scene_height_mm(page);
    double scale = fmin(1, fmin(room.width / width, room.height / height));
    Rect place = {room.x + (room.width - width * scale) / 2,
                  room.y + (room.height - height * scale) / 2, width * scale, height * scale};
    scene_place_clipped(sheet, page, (Vec){place.x, place.y}, scale, place);
}

Scene *scene_centred(Scene *page, Paper paper) {
    const double slack_mm = 0.05;
    bool fits = scene_width_mm(page) < paper.width_mm + slack_mm &&
                scene_height_mm(page) < paper.height_mm + slack_mm;
    double margin =
        fits ? 0 : fmin(PAPER_SAFE_MARGIN_MM, fmin(paper.width_mm, paper.height_mm) / 4);
    Scene *sheet = scene_new(paper.width_mm, paper.height_mm);
    place_within(sheet, page,
                 (Rect){margin, margin, paper.width_mm - 2 * margin, paper.height_mm - 2 * margin});
    return sheet;
}

Paper booklet_page_paper(Paper sheet) {
    return (Paper){fmax(sheet.width_mm, sheet.height_mm) / 2, fmin(sheet.width_mm, sheet.height_mm),
                   sheet.mono};
}

Pages *pages_booklet(const Pages *pages, Paper sheet) {
    Paper half = booklet_page_paper(sheet);
    Pages *sides = pages_new_like(pages);
    guint padded = (pages->scenes->len + 3) / 4 * 4;
    for (guint early = 0; early < padded / 2; early++) {
        /* A side pairs a page from each end, and the front cover is on the right. */
        guint late = padded - 1 - early;
        const guint pair[] = {early % 2 ? early : late, early % 2 ? late : early};
        g_autoptr(Scene) side = scene_new(2 * half.width_mm, half.height_mm);
        for (int i = 0; i < 2; i++) {
            if (pair[i] < pages->scenes->len) {
                place_within(side, pages->scenes->pdata[pair[i]],
                             (Rect){i * half.width_mm, 0, half.width_mm, half.height_mm});
            }
        }
        pages_add(sides, side);
    }
    return sides;
}
