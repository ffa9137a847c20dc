/* The other side of a board: what players look up now and then, and need not see as they play. */
#include "print/figure/ink.h"
#include "print/sheets/blank.h"

enum { LARGEST_PT = 14 };

static Scene *make_words(const Form *page, const RuleSet *rules, double width_mm, double size_pt) {
    static const BoardWords order[] = {WORDS_TURN,  WORDS_LINES,      WORDS_END,   WORDS_ADVICE,
                                       WORDS_TRACK, WORDS_AFTERWARDS, WORDS_TYPING};
    const BlankSheets *look = blank_sheets(rules);
    g_autoptr(GArray) track = look->track(rules, page->mono);
    g_autoptr(Scene) contents = scene_new(width_mm, 0);
    Form form = {contents, 1, page->mono};
    double gap = 0.7 * size_pt * MM_PER_POINT;
    double y = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        Prose *words =
            order[i] == WORDS_TRACK && track->len == 0 ? NULL : look->words(rules, order[i]);
        if (words) {
            y += gap + form_draw_note(&form, words, (Vec){0, y + gap}, width_mm, size_pt);
        }
        if (order[i] == WORDS_ADVICE) {
            y += 1.5 * gap;
            form_rule(&form, (Vec){0, y - gap / 4}, width_mm);
        }
    }
    return form_cut(contents, y);
}

Scene *board_back(const RuleSet *rules, double width_mm, double height_mm, bool mono) {
    Form form = form_new(width_mm, height_mm, mono);
    g_autoptr(Scene) back = form.scene;
    g_autofree char *detail = blank_sheets(rules)->rules_line(rules);
    double top = form_masthead(&form, "How to play", detail, (Rect){0, 0, width_mm, height_mm});
    for (int size_pt = LARGEST_PT; size_pt >= LEAST_TYPE_PT; size_pt--) {
        g_autoptr(Scene) words = make_words(&form, rules, width_mm, size_pt);
        if (top + scene_height_mm(words) <= height_mm) {
            scene_place(back, words, (Vec){0, top}, 1);
            return g_steal_pointer(&back);
        }
    }
    return NULL;
}
