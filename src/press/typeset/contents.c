/* The table of contents. Its entries take their room before the pages are broken, and get their
 * numbers after. */
#include "press/typeset/galley.h"

#define SLIGHT_SCALE 0.88
#define LEAST_SCALE 0.72
#define TWO_COLUMNS_EM 26
#define GUTTER_EM 1.8
#define UNWRAPPED_SHARE 0.85 /* of the page: the rest is for entries that take two lines */
#define CHAPTER_GAP_LINES 0.45
#define NUMBER_ROOM_EM 2.2
#define LEADER_SPACING_EM 0.5

void flow_contents(Flow *flow, int deepest_level) {
    galley_gap(flow, 0.6);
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

static double entries_mm(const Flow *flow, const GPtrArray *headings, guint first, guint end) {
    double height_mm = 0;
    for (guint i = first; i < end; i++) {
        const int level = ((const Heading *)headings->pdata[i])->level;
        height_mm += style_leading_mm(entry_style(flow->group->size_pt, level)) +
                     (level == 1 ? CHAPTER_GAP_LINES * flow_leading_mm(flow) : 0);
    }
    return height_mm;
}

/* The chapter that best starts a second column, or 0 if two would not fit in `room_mm`. */
static guint second_column(const Flow *flow, const GPtrArray *headings, double room_mm) {
    const double em_mm = style_em_mm(flow_body_style(flow));
    double least_mm = flow_width_mm(flow) < TWO_COLUMNS_EM * em_mm ? 0 : UNWRAPPED_SHARE * room_mm;
    guint best = 0;
    for (guint i = 1; i < headings->len; i++) {
        const double height_mm =
            MAX(entries_mm(flow, headings, 0, i), entries_mm(flow, headings, i, headings->len));
        if (((const Heading *)headings->pdata[i])->level == 1 && height_mm < least_mm) {
            least_mm = height_mm;
            best = i;
        }
    }
    return best;
}

/* Sets some entries in the left or the right half of the page. Returns their height. */
static double add_half(Flow *flow, const GPtrArray *headings, guint first, guint end) {
    const double gutter_mm = GUTTER_EM * style_em_mm(flow_body_style(flow));
    Group *half = galley_begin(flow, NULL);
    half->width_mm = (half->width_mm - gutter_mm) / 2;
    half->left_mm += first > 0 ? half->width_mm + gutter_mm : 0;
    flow->tight = true;
    for (guint i = first; i < end; i++) {
        flow_keep_with_next(flow);
        add_entry(flow, headings->pdata[i]);
    }
    galley_end(flow);
    return slabs_height_mm(galley_slab(flow, half->first_slab), end - first);
}

/* Moves down the page, or back up it. */
static void skip(Flow *flow, double height_mm) {
    flow_keep_with_next(flow);
    galley_add(flow, (Slab){.height_mm = height_mm});
}

/* Keeps to `room_mm` with slightly smaller type, or else two columns, or else much smaller type. */
static void add_entries(Flow *flow, const GPtrArray *headings, double room_mm) {
    const double scale = MIN(1, room_mm / entries_mm(flow, headings, 0, headings->len));
    const guint split = scale < SLIGHT_SCALE ? second_column(flow, headings, room_mm) : 0;
    galley_begin(flow, "TOC")->size_pt *= split == 0 && scale >= LEAST_SCALE ? scale : 1;
    if (split > 0) {
        const double left_mm = add_half(flow, headings, 0, split);
        skip(flow, -left_mm);
        skip(flow, MAX(left_mm - add_half(flow, headings, split, headings->len), 0));
    } else {
        for (guint i = 0; i < headings->len; i++) {
            add_entry(flow, headings->pdata[i]);
        }
    }
    galley_end(flow);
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
        add_entries(flow, headings, flow_page_height_mm(flow) - company_mm(slabs, count, i));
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
