/* The table of contents. Its entries take their room before the pages are broken, and get their
 * numbers after. */
#include "press/typeset/galley.h"

#define LEAST_SCALE 0.72
#define CHAPTER_GAP_LINES 0.45
#define NUMBER_ROOM_EM 2.2
#define LEADER_SPACING_EM 0.5

void flow_contents(Flow *flow, int deepest_level) {
    galley_add(flow, (Slab){.kind = SLAB_CONTENTS, .deepest_level = deepest_level});
    galley_gap(flow, 0.7);
}

static TextStyle entry_style(double size_pt, int level) {
    TextStyle style = text_style(level == 1 ? FONT_HEADING : FONT_BOOK, size_pt * 0.94);
    style.bold = level == 1;
    return style;
}

static void draw_leaders(const Flow *flow, Scene *scene, Vec from, double to_mm, double em_mm) {
    const double spacing_mm = LEADER_SPACING_EM * em_mm;
    g_autoptr(Path) dots = path_new();
    for (int i = 0; to_mm - i * spacing_mm > from.x + spacing_mm; i++) {
        path_circle(dots, (Vec){to_mm - i * spacing_mm, from.y - 0.04 * em_mm}, 0.035 * em_mm);
    }
    scene_fill(scene, dots, paint_solid(flow_ink(flow, INK_RULE)));
}

static void add_entry(Flow *flow, Heading *heading) {
    const TextStyle style = entry_style(flow->group->size_pt, heading->level);
    const double em_mm = style_em_mm(style);
    const double left_mm = (heading->level - 1) * 1.2 * em_mm;
    const double right_mm = flow_width_mm(flow) - NUMBER_ROOM_EM * em_mm;
    const double leading_mm = style_leading_mm(style);
    const TextSpan span = {heading->words, style, NULL};
    g_autoptr(TextBlock) block = text_block_new(&span, 1, MAX(right_mm - left_mm, 1), ALIGN_LEFT);
    const int count = text_block_line_count(block);
    Scene *scene = scene_new(flow_width_mm(flow), count * leading_mm);
    Vec end = {left_mm, style_baseline_mm(style)};
    for (int line = 0; line < count; line++) {
        end.y = line * leading_mm + style_baseline_mm(style);
        text_block_draw_line(scene, block, line, (Vec){left_mm, end.y});
        end.x = left_mm + text_block_line_width_mm(block, line);
    }
    draw_leaders(flow, scene, end, right_mm, em_mm);
    scene_link(scene, (Rect){0, 0, flow_width_mm(flow), count * leading_mm}, heading->target);

    galley_gap(flow, heading->level == 1 ? CHAPTER_GAP_LINES : 0);
    galley_penalty(flow, heading->level == 1 ? PENALTY_NONE : PENALTY_POOR);
    galley_begin(flow, "TOCI");
    galley_add(flow, (Slab){.kind = SLAB_ENTRY,
                            .scene = scene,
                            .height_mm = count * leading_mm,
                            .heading = heading});
    galley_end(flow);
}

/* The headings that the contents at slab `index` list: those up to the next contents. */
static GPtrArray *listed_headings(const Slab *slabs, gsize count, gsize index) {
    GPtrArray *headings = g_ptr_array_new();
    for (gsize i = index + 1; i < count && slabs[i].kind != SLAB_CONTENTS; i++) {
        if (slabs[i].heading && slabs[i].heading->level <= slabs[index].deepest_level) {
            g_ptr_array_add(headings, slabs[i].heading);
        }
    }
    return headings;
}

/* The height of all that stands between the page breaks on either side of a slab. */
static double company_mm(const Slab *slabs, gsize count, gsize index) {
    gsize first = index;
    gsize end = index + 1;
    while (first > 0 && slabs[first].start == START_ANYWHERE) {
        first--;
    }
    while (end < count && slabs[end].start == START_ANYWHERE) {
        end++;
    }
    return slabs_height_mm(&slabs[first], (guint)(end - first));
}

/* Smaller type, when a little smaller is enough to keep the contents to `room_mm`. */
static double fitting_scale(const Flow *flow, const GPtrArray *headings, double room_mm) {
    double height_mm = 0;
    for (guint i = 0; i < headings->len; i++) {
        const int level = ((const Heading *)headings->pdata[i])->level;
        height_mm += style_leading_mm(entry_style(flow->group->size_pt, level)) +
                     (level == 1 ? CHAPTER_GAP_LINES * flow_leading_mm(flow) : 0);
    }
    return room_mm < height_mm && room_mm >= LEAST_SCALE * height_mm ? room_mm / height_mm : 1;
}

void galley_expand_contents(Flow *flow) {
    gsize count = 0;
    g_autofree Slab *slabs = g_array_steal(flow->slabs, &count);
    for (gsize i = 0; i < count; i++) {
        g_array_append_val(flow->slabs, slabs[i]);
        if (slabs[i].kind != SLAB_CONTENTS) {
            continue;
        }
        flow->group = slabs[i].group;
        flow->footer = slabs[i].footer;
        flow->start = START_ANYWHERE;
        flow->tight = true;
        flow_keep_with_next(flow);
        g_autoptr(GPtrArray) headings = listed_headings(slabs, count, i);
        const double scale =
            fitting_scale(flow, headings, flow_page_height_mm(flow) - company_mm(slabs, count, i));
        galley_begin(flow, "TOC")->size_pt *= scale;
        for (guint k = 0; k < headings->len; k++) {
            add_entry(flow, headings->pdata[k]);
        }
        galley_end(flow);
    }
}

void draw_entry_page(const Flow *flow, Scene *scene, const Slab *entry, Vec at) {
    TextStyle style = entry_style(entry->group->size_pt, entry->heading->level);
    style.colour = flow_ink(flow, INK_TEXT);
    g_autofree char *number = g_strdup_printf("%d", entry->heading->page);
    const double baseline_mm =
        entry->height_mm - style_leading_mm(style) + style_baseline_mm(style);
    text_draw(scene, number, style, (Vec){at.x + entry->width_mm, at.y + baseline_mm}, ALIGN_RIGHT);
}
