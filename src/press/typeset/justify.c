/* Justifying without hyphens. Lines are filled one at a time, so a long word that just fails to fit
 * leaves holes in the line above it. Type a hundredth or two larger or smaller looks no different
 * but breaks elsewhere, so a loose paragraph is tried at a few such sizes. */
#include "press/typeset/galley.h"

#include <math.h>

/* A narrower column has too few spaces in a line to share its slack. */
#define LEAST_JUSTIFIED_EM 28.0

/* The share of a line that its spaces make up: unnoticed, and the most that is borne. */
#define FAIR_SLACK 0.05
#define MOST_SLACK 0.09

/* A last line shorter than this is a scrap, which counts as this much more slack. */
#define SCRAP_EM 3.0
#define SCRAP_SLACK 0.04

typedef struct {
    const Prose *words;
    TextStyle style;
    double slack; /* of its loosest line */
    double cost;
} SizeTrial;

static SizeTrial try_setting(const Flow *flow, const Prose *words, TextStyle style,
                             double width_mm) {
    g_autoptr(TextBlock) block = galley_block(flow, words, style, width_mm, ALIGN_LEFT);
    const int last = text_block_line_count(block) - 1;
    double slack = 0;
    for (int line = 0; line < last; line++) {
        slack = MAX(slack, 1 - text_block_line_width_mm(block, line) / width_mm);
    }
    const bool has_scrap =
        last > 0 && text_block_line_width_mm(block, last) < SCRAP_EM * style_em_mm(style);
    return (SizeTrial){words, style, slack, slack + (has_scrap ? SCRAP_SLACK : 0)};
}

TextBlock *galley_running_block(const Flow *flow, const Prose *words, TypeSetting setting) {
    static const double SCALES[] = {1, 0.99, 1.01, 0.98};
    const TextStyle style = setting.style;
    const double width_mm = setting.width_mm;
    g_autoptr(Prose) tied = galley_tied(words, style, width_mm);
    if (!setting.justified || width_mm < LEAST_JUSTIFIED_EM * style_em_mm(style)) {
        return galley_block(flow, tied, style, width_mm, ALIGN_LEFT);
    }
    SizeTrial best = {.cost = INFINITY};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(SCALES) && best.cost > FAIR_SLACK; i++) {
        TextStyle scaled = style;
        scaled.size_pt *= SCALES[i / 2];
        const SizeTrial trial = try_setting(flow, i % 2 == 0 ? tied : words, scaled, width_mm);
        best = trial.cost < best.cost ? trial : best;
    }
    return best.slack > MOST_SLACK
               ? galley_block(flow, tied, style, width_mm, ALIGN_LEFT)
               : galley_block(flow, best.words, best.style, width_mm, ALIGN_JUSTIFY);
}
