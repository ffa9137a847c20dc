/* Paragraphs, and the lines of type that they are made of. */
#include "press/typeset/galley.h"

#include <string.h>

#define LEADING 1.3
#define CODE_SCALE 0.85
#define SCRIPT_SCALE 0.7
#define SMALL_SCALE 0.875

/* In a narrower column, two words tied together might not fit on a line. */
#define LEAST_TIED_EM 14.0

/* A sheet may be as wide as it likes for its tables, but its lines of text stop here. */
#define LONGEST_MEASURE_EM 46.0

double style_em_mm(TextStyle style) {
    return style.size_pt * MM_PER_POINT;
}

double style_leading_mm(TextStyle style) {
    return LEADING * style_em_mm(style);
}

double style_baseline_mm(TextStyle style) {
    return (LEADING / 2 + 0.29) * style_em_mm(style);
}

static TextStyle marked_style(const Flow *flow, TextStyle style, const ProseRun *run) {
    style.bold |= (run->marks & PROSE_BOLD) != 0;
    style.italic ^= (run->marks & PROSE_ITALIC) != 0;
    style.small_caps |= (run->marks & PROSE_SMALL_CAPS) != 0;
    if (run->marks & PROSE_CODE) {
        style.font = FONT_CODE;
        style.size_pt *= CODE_SCALE;
        style.italic = false;
    }
    if (run->marks & (PROSE_RAISED | PROSE_LOWERED)) {
        style.size_pt *= SCRIPT_SCALE;
        style.rise_em = run->marks & PROSE_RAISED ? 0.5 : -0.22;
    }
    if (run->marks & PROSE_FIRST_PLAYER) {
        style.colour = flow_ink(flow, INK_FIRST);
    } else if (run->marks & PROSE_SECOND_PLAYER) {
        style.colour = flow_ink(flow, INK_SECOND);
    } else if ((run->marks & PROSE_ACCENT) || run->link) {
        style.colour = flow_ink(flow, INK_ACCENT);
    }
    return style;
}

TextBlock *galley_block(const Flow *flow, const Prose *words, TextStyle style, double width_mm,
                        Align align) {
    g_autofree TextSpan *spans = g_new0(TextSpan, words->runs->len + 1);
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < words->runs->len; i++) {
        const ProseRun *run = &g_array_index(words->runs, ProseRun, i);
        spans[i] = (TextSpan){run->text, marked_style(flow, style, run), run->link};
        if (run->link && !strchr(run->link, ':')) {
            char *target = g_strconcat(flow->setup.target_prefix, run->link, NULL);
            g_ptr_array_add(links, target);
            spans[i].link = target;
        }
    }
    if (prose_is_empty(words)) {
        spans[0] = (TextSpan){"", style, NULL};
    }
    return text_block_new(spans, MAX((int)words->runs->len, 1), width_mm, align);
}

Prose *galley_tied(const Prose *words, TextStyle style, double width_mm) {
    Prose *tied = prose_copy(words);
    if (width_mm >= LEAST_TIED_EM * style_em_mm(style)) {
        prose_tie_ending(tied);
    }
    return tied;
}

TextBlock *galley_running_block(const Flow *flow, const Prose *words, Setting setting) {
    if (setting.justified) {
        return galley_justified_block(flow, words, setting.style, setting.width_mm);
    }
    g_autoptr(Prose) tied = galley_tied(words, setting.style, setting.width_mm);
    return galley_block(flow, tied, setting.style, setting.width_mm, ALIGN_LEFT);
}

GPtrArray *galley_blank_lines(Flow *flow, int count, TextStyle style, double width_mm,
                              double left_mm) {
    GPtrArray *lines = g_ptr_array_new();
    for (int line = 0; line < count; line++) {
        if (line > 0) {
            const bool strands_a_line = line == 1 || line == count - 1;
            galley_penalty(flow, strands_a_line ? PENALTY_NEVER : PENALTY_SLIGHT);
        }
        Scene *scene = scene_new(width_mm, style_leading_mm(style));
        g_ptr_array_add(lines, scene);
        galley_add(flow,
                   (Slab){.scene = scene, .left_mm = left_mm, .height_mm = scene_height_mm(scene)});
    }
    return lines;
}

void draw_lines(const GPtrArray *lines, const TextBlock *block, TextStyle style) {
    for (int line = 0; line < text_block_line_count(block); line++) {
        text_block_draw_line(lines->pdata[line], block, line, (Vec){0, style_baseline_mm(style)});
    }
}

static void add_block(Flow *flow, const TextBlock *block, TextStyle style, double width_mm,
                      double left_mm) {
    g_autoptr(GPtrArray) lines =
        galley_blank_lines(flow, text_block_line_count(block), style, width_mm, left_mm);
    draw_lines(lines, block, style);
}

void galley_lines(Flow *flow, const Prose *words, TextStyle style, double width_mm, Align align) {
    g_autoptr(TextBlock) block = galley_block(flow, words, style, width_mm, align);
    add_block(flow, block, style, width_mm,
              align == ALIGN_CENTRE ? (flow_width_mm(flow) - width_mm) / 2 : 0);
}

void galley_keep_lines_together(Flow *flow) {
    for (guint i = flow->group->first_slab + 1; i < flow->slabs->len; i++) {
        galley_slab(flow, i)->penalty = PENALTY_NEVER;
    }
}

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
    galley_keep_lines_together(flow);
    galley_end(flow);
}

static void set_running(Flow *flow, const Prose *words, TextStyle style, bool may_justify) {
    const double em_mm = style_em_mm(flow_body_style(flow));
    const Setting setting = {style, MIN(flow_width_mm(flow), LONGEST_MEASURE_EM * em_mm),
                             may_justify && flow->setup.design == DESIGN_BOOK};
    const double gap_lines = flow->group->in_list ? 0.22 : 0.45;
    galley_gap(flow, gap_lines);
    galley_begin(flow, "P");
    if (galley_refers(flow, words)) {
        galley_reserve_referrer(flow, words, setting);
    } else {
        g_autoptr(TextBlock) block = galley_running_block(flow, words, setting);
        add_block(flow, block, style, setting.width_mm, 0);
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

void flow_paragraph(Flow *flow, Prose *words, ParagraphKind kind) {
    TextStyle style = flow_body_style(flow);
    switch (kind) {
    case PARAGRAPH_BODY:
        set_running(flow, words, style, true);
        break;
    case PARAGRAPH_LEAD:
        style.size_pt *= 1.12;
        style.italic = true;
        set_running(flow, words, style, false);
        galley_gap(flow, 0.7);
        break;
    case PARAGRAPH_SMALL:
        style.size_pt *= SMALL_SCALE;
        set_running(flow, words, style, false);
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
