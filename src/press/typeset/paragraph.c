/* The kinds of paragraph. */
#include "press/typeset/galley.h"

#define SMALL_SCALE 0.875

/* A sheet may be as wide as it likes for its tables, but its lines of text stop here. */
#define LONGEST_MEASURE_EM 46.0

/* The narrowest width at which centred words take no more lines, so that their lines are even. */
static double balanced_width_mm(const Flow *flow, const Prose *words, TextStyle style,
                                double width_mm) {
    g_autoptr(TextBlock) block = galley_block(flow, words, style, width_mm, ALIGN_LEFT);
    const int count = text_block_line_count(block);
    double total_mm = 0;
    for (int line = 0; line < count; line++) {
        total_mm += text_block_line_width_mm(block, line);
    }
    const double even_mm = total_mm / MAX(count, 1) + 3 * style_em_mm(style);
    if (count < 2 || even_mm >= width_mm) {
        return width_mm;
    }
    g_autoptr(TextBlock) even = galley_block(flow, words, style, even_mm, ALIGN_LEFT);
    return text_block_line_count(even) == count ? even_mm : width_mm;
}

static void set_centred(Flow *flow, const Prose *words, TextStyle style, const char *tag) {
    const double width_mm = MIN(flow_width_mm(flow), LONGEST_MEASURE_EM * style_em_mm(style));
    g_autoptr(Prose) tied = galley_tied(words, style, width_mm);
    galley_penalty(flow, PENALTY_NEVER);
    galley_begin(flow, tag);
    galley_lines(flow, tied, style, balanced_width_mm(flow, tied, style, width_mm), ALIGN_CENTRE);
    galley_hold_together(flow, ANY_HEIGHT, PENALTY_NEVER);
    galley_end(flow);
}

static void set_running(Flow *flow, const Prose *words, TextStyle style) {
    const double em_mm = style_em_mm(flow_body_style(flow));
    const TypeSetting setting = {style, MIN(flow_width_mm(flow), LONGEST_MEASURE_EM * em_mm)};
    const double gap_lines = flow->group->in_list ? 0.22 : 0.45;
    galley_gap(flow, gap_lines);
    galley_begin(flow, "P")->kind = GROUP_PARAGRAPH;
    if (galley_refers(flow, words)) {
        galley_reserve_referrer(flow, words, setting);
    } else {
        g_autoptr(TextBlock) block = galley_running_block(flow, words, setting);
        g_autoptr(GPtrArray) lines =
            galley_blank_lines(flow, text_block_line_count(block), style, setting.width_mm, 0);
        draw_lines(lines, block, style);
    }
    galley_end(flow);
    galley_gap(flow, gap_lines);
}

static void set_code(Flow *flow, const Prose *words, TextStyle style) {
    style.font = FONT_CODE;
    style.size_pt *= CODE_SCALE;
    flow_begin_callout(flow, CALLOUT_NOTE, NULL);
    galley_begin(flow, "P");
    galley_lines(flow, words, style, flow_width_mm(flow), ALIGN_LEFT);
    galley_end(flow);
    flow_end(flow);
}

void galley_badged_caption(Flow *flow, Prose *words, Scene *badge) {
    TextStyle style = flow_body_style(flow);
    style.size_pt *= SMALL_SCALE;
    const double side_mm = 1.35 * style_em_mm(style);
    const double hang_mm = side_mm + 0.45 * style_em_mm(style);
    flow->gap_mm = 0.3 * flow_leading_mm(flow);
    flow_keep_with_next(flow);
    Group *caption = galley_begin(flow, "Caption");
    caption->left_mm += hang_mm;
    caption->width_mm = MAX(caption->width_mm - hang_mm, 1);
    g_autoptr(Prose) tied = galley_tied(words, style, caption->width_mm);
    galley_lines(flow, tied, style, caption->width_mm, ALIGN_LEFT);
    scene_place(galley_slab(flow, caption->first_slab)->scene, badge, (Vec){-hang_mm, 0},
                side_mm / scene_width_mm(badge));
    galley_hold_together(flow, ANY_HEIGHT, PENALTY_NEVER);
    galley_end(flow);
    galley_gap(flow, 0.9);
    prose_free(words);
}

void flow_paragraph(Flow *flow, Prose *words, ParagraphKind kind) {
    TextStyle style = flow_body_style(flow);
    switch (kind) {
    case PARAGRAPH_BODY:
        set_running(flow, words, style);
        break;
    case PARAGRAPH_LEAD:
        style.size_pt *= 1.12;
        style.italic = true;
        set_running(flow, words, style);
        galley_gap(flow, 0.7);
        break;
    case PARAGRAPH_SMALL:
        style.size_pt *= SMALL_SCALE;
        set_running(flow, words, style);
        break;
    case PARAGRAPH_MARGINAL:
        style.size_pt *= SMALL_SCALE;
        galley_begin(flow, "P");
        galley_lines(flow, words, style, flow_width_mm(flow), ALIGN_RIGHT);
        galley_end(flow);
        break;
    case PARAGRAPH_CAPTION:
        style.size_pt *= SMALL_SCALE;
        flow->gap_mm = 0.3 * flow_leading_mm(flow);
        set_centred(flow, words, style, "Caption");
        galley_gap(flow, 0.9);
        break;
    case PARAGRAPH_DISPLAY:
        galley_gap(flow, 0.45);
        set_centred(flow, words, style, "P");
        galley_gap(flow, 0.45);
        break;
    case PARAGRAPH_CODE:
        set_code(flow, words, style);
        break;
    }
    g_autofree char *text = prose_text(words);
    if (g_str_has_suffix(text, ":")) {
        flow_keep_with_next(flow);
    }
    prose_free(words);
}
