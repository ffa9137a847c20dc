/* Deals the columns onto pages, and adds running heads, page numbers and bookmarks. */
#include "press/typeset/galley.h"

enum { DEEPEST_BOOKMARK = 3 };

typedef struct {
    Column column;
    int page;  /* from 1 */
    int place; /* on the page, from 0 */
} DealtColumn;

static GArray *deal_columns(const Flow *flow) {
    g_autoptr(GArray) breaks = galley_breaks(flow);
    GArray *dealt = g_array_new(FALSE, FALSE, sizeof(DealtColumn));
    DealtColumn next = {.page = 1};
    for (guint i = 0; i < breaks->len; i++) {
        const guint first = g_array_index(breaks, guint, i);
        const guint end =
            i + 1 < breaks->len ? g_array_index(breaks, guint, i + 1) : flow->slabs->len;
        const Slab *top = galley_slab(flow, first);
        if (i > 0 && (++next.place == flow->area.column_count || top->start != START_ANYWHERE)) {
            next.place = 0;
            next.page += top->start == START_SHEET && next.page % 2 == 1 ? 2 : 1;
        }
        const bool runs_on =
            end < flow->slabs->len && galley_slab(flow, end)->start == START_ANYWHERE;
        next.column = (Column){top, end - first, flow->area.height_mm, runs_on};
        g_array_append_val(dealt, next);
    }
    return dealt;
}

static Heading *heading_begun(const Slab *slab) {
    return slab->kind == SLAB_ENTRY ? NULL : slab->heading;
}

static void number_headings(const GArray *dealt, Pages *pages) {
    for (guint i = 0; i < dealt->len; i++) {
        const DealtColumn *column = &g_array_index(dealt, DealtColumn, i);
        for (guint k = 0; k < column->column.count; k++) {
            Heading *heading = heading_begun(&column->column.slabs[k]);
            if (heading) {
                heading->page = column->page;
            }
            if (heading && heading->level <= DEEPEST_BOOKMARK) {
                pages_add_bookmark(pages, heading->level, heading->words, heading->target);
            }
        }
    }
}

static TextStyle furniture_style(const Flow *flow) {
    TextStyle style = text_style(FONT_HEADING, MAX(flow->area.size_pt * 0.75, 7));
    style.colour = flow_ink(flow, INK_QUIET);
    return style;
}

/* Words at the left and right of one line. The left may take `left_share` of its width. */
static void draw_ends(const Flow *flow, Scene *page, const char *const words[2], double left_share,
                      double middle_mm) {
    const TextStyle style = furniture_style(flow);
    const double height_mm = style_leading_mm(style);
    const double split_mm = flow->area.width_mm * left_share;
    const Rect left = {flow->area.left_mm, middle_mm - height_mm / 2, split_mm, height_mm};
    const Rect right = {left.x + split_mm, left.y, flow->area.width_mm - split_mm, height_mm};
    if (words[0] && *words[0]) {
        text_draw_fitted(page, words[0], style, left, ALIGN_LEFT);
    }
    if (words[1] && *words[1]) {
        text_draw_fitted(page, words[1], style, right, ALIGN_RIGHT);
    }
}

/* The chapter and section that the reader is in. */
typedef struct {
    const char *words[2];
} Whereabouts;

static void follow_heading(Whereabouts *where, const Slab *slab) {
    const Heading *heading = heading_begun(slab);
    if (heading && heading->level == 1) {
        *where = (Whereabouts){{heading->words, NULL}};
    } else if (heading && heading->level == 2) {
        where->words[1] = heading->words;
    }
}

static void draw_running_head(const Flow *flow, Scene *page, const Slab *top, Whereabouts where) {
    const Heading *heading = heading_begun(top);
    if (!where.words[0] || (heading && heading->level == 1)) {
        return;
    }
    follow_heading(&where, top);
    const double em_mm = flow->area.size_pt * MM_PER_POINT;
    const double rule_mm = flow->area.top_mm - 1.5 * em_mm;
    draw_ends(flow, page, where.words, 0.45, rule_mm - 0.7 * em_mm);
    draw_rule(page, (Vec){flow->area.left_mm, rule_mm}, flow->area.width_mm, HAIRLINE_MM,
              flow_ink(flow, INK_RULE));
}

static void draw_foot(const Flow *flow, Scene *page, const char *footer, int number) {
    const double em_mm = flow->area.size_pt * MM_PER_POINT;
    const double middle_mm = flow->area.top_mm + flow->area.height_mm + 1.9 * em_mm;
    g_autofree char *folio = g_strdup_printf("%d", flow->setup.pages_before + number);
    const bool is_sheet = flow->setup.design == DESIGN_SHEET;
    const char *const words[] = {footer || !is_sheet ? footer : flow->setup.title, folio};
    if (words[0]) {
        draw_ends(flow, page, words, 0.92, middle_mm);
    } else {
        text_draw_centred(page, folio, furniture_style(flow),
                          (Vec){flow->setup.paper.width_mm / 2, middle_mm});
    }
}

static Scene *turn_to_page(const Flow *flow, Pages *pages, int number) {
    while ((int)pages->scenes->len < number) {
        g_autoptr(Scene) page = scene_new(flow->setup.paper.width_mm, flow->setup.paper.height_mm);
        pages_add(pages, page);
    }
    return g_ptr_array_index(pages->scenes, number - 1);
}

static void draw_dealt(const Flow *flow, Scene *page, const DealtColumn *dealt, Whereabouts where) {
    const TextArea *area = &flow->area;
    const Slab *top = dealt->column.slabs;
    if (top->kind == SLAB_FULL_PAGE) {
        scene_place(page, top->scene, (Vec){0, 0}, 1);
        return;
    }
    if (dealt->place == 0 && flow->setup.design == DESIGN_BOOK) {
        draw_running_head(flow, page, top, where);
    }
    const double pitch_mm =
        (area->width_mm - area->column_width_mm) / MAX(area->column_count - 1, 1);
    const Vec at = {area->left_mm + dealt->place * pitch_mm, area->top_mm};
    Column column = dealt->column;
    const Slab *last = &top[column.count - 1];
    if (last->kind == SLAB_TAILPIECE && dealt->place + 1 < area->column_count) {
        column.count--; /* the empty column beside this one needs it more */
        draw_tailpiece(flow, page, last,
                       (Rect){at.x + pitch_mm, at.y, area->column_width_mm, area->height_mm});
    }
    draw_column(flow, page, column, at);
    if (dealt->place == 0) {
        draw_foot(flow, page, last->footer, dealt->page);
    }
}

Pages *flow_pages(Flow *flow) {
    galley_expand_contents(flow);
    g_autoptr(GArray) dealt = deal_columns(flow);
    Pages *pages = pages_new(flow->setup.title);
    number_headings(dealt, pages);
    galley_fill_referrers(flow);
    turn_to_page(flow, pages, 1);
    Whereabouts where = {0};
    for (guint i = 0; i < dealt->len; i++) {
        const DealtColumn *column = &g_array_index(dealt, DealtColumn, i);
        draw_dealt(flow, turn_to_page(flow, pages, column->page), column, where);
        for (guint k = 0; k < column->column.count; k++) {
            follow_heading(&where, &column->column.slabs[k]);
        }
    }
    return pages;
}
