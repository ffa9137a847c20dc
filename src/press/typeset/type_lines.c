/* Words set as lines of type, a slab for each. */
#include "press/typeset/galley.h"

#define SCRIPT_SCALE 0.7

/* A book's lines may close up by this share, which no eye notices, to keep a page whole. */
#define LINE_SHRINK 0.035

/* In a narrower column, two words tied together might not fit on a line. */
#define LEAST_TIED_EM 14.0

static double reduced_pt(double size_pt, double scale) {
    return MAX(scale * size_pt, MIN(size_pt, LEAST_TYPE_PT));
}

static TextStyle marked_style(const Flow *flow, TextStyle style, const ProseRun *run) {
    style.bold |= (run->marks & PROSE_BOLD) != 0;
    style.italic ^= (run->marks & PROSE_ITALIC) != 0;
    if (run->marks & PROSE_CODE) {
        style.font = FONT_CODE;
        style.size_pt = reduced_pt(style.size_pt, CODE_SCALE);
        style.italic = false;
    }
    if (run->marks & (PROSE_RAISED | PROSE_LOWERED)) {
        style.size_pt = reduced_pt(style.size_pt, SCRIPT_SCALE);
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
    for (guint i = 0; i < words->runs->len; i++) {
        const ProseRun *run = &g_array_index(words->runs, ProseRun, i);
        spans[i] = (TextSpan){run->text, marked_style(flow, style, run), run->link};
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

TextBlock *galley_running_block(const Flow *flow, const Prose *words, TypeSetting setting) {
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
        const double height_mm = scene_height_mm(scene);
        galley_add(flow, (Slab){.scene = scene,
                                .left_mm = left_mm,
                                .height_mm = height_mm,
                                .shrink_mm = flow_is_book(flow) ? LINE_SHRINK * height_mm : 0});
    }
    return lines;
}

void draw_lines(const GPtrArray *lines, const TextBlock *block, TextStyle style) {
    for (int line = 0; line < text_block_line_count(block); line++) {
        text_block_draw_line(lines->pdata[line], block, line, (Vec){0, style_baseline_mm(style)});
    }
}

void galley_lines(Flow *flow, const Prose *words, TextStyle style, double width_mm, Align align) {
    g_autoptr(TextBlock) block = galley_block(flow, words, style, width_mm, align);
    const double left_mm = align == ALIGN_CENTRE ? (flow_width_mm(flow) - width_mm) / 2 : 0;
    g_autoptr(GPtrArray) lines =
        galley_blank_lines(flow, text_block_line_count(block), style, width_mm, left_mm);
    draw_lines(lines, block, style);
}
