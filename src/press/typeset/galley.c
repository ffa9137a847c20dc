#include "press/typeset/galley.h"

#include <math.h>

#define A4_WIDTH_MM 210.0
#define A4_HEIGHT_MM 297.0
#define A4_BODY_PT 11.5
#define LEADING 1.3
#define LEAST_COLUMN_MM 15.0

/* A book's text, pictures and tables all keep to one measure, which takes three figures abreast. */
#define BOOK_MEASURE_EM 39.5
#define LEAST_BOOK_COLUMN_EM 26.0
#define COLUMN_GAP_EM 2.6

/* A book on its side has two columns, each much like a page of the next size down. */
#define LANDSCAPE_BOOK_SCALE 0.9

PageSetup page_setup(Paper paper, Design design, const char *title) {
    return (PageSetup){.paper = paper,
                       .design = design,
                       .title = title,
                       .type_scale = 1,
                       .glazed = design == DESIGN_BOOK};
}

double style_leading_mm(TextStyle style) {
    return LEADING * style_em_mm(style);
}

double style_baseline_mm(TextStyle style) {
    return (LEADING / 2 + 0.29) * style_em_mm(style);
}

/* The shorter side; for a book, that of the largest page of A4's shape that fits, so that a squat
 * page such as Letter holds as many lines as A4 does. */
static double ruling_side_mm(const PageSetup *setup) {
    const Paper paper = setup->paper;
    const double short_mm = MIN(paper.width_mm, paper.height_mm);
    const double long_mm = MAX(paper.width_mm, paper.height_mm);
    return setup->design == DESIGN_BOOK ? MIN(short_mm, long_mm * A4_WIDTH_MM / A4_HEIGHT_MM)
                                        : short_mm;
}

/* Type shrinks more slowly than the paper does, since a small page is held no nearer. */
static double body_size_pt(const PageSetup *setup) {
    const Paper paper = setup->paper;
    const double paper_scale =
        MIN(ruling_side_mm(setup) / A4_WIDTH_MM,
            sqrt(paper.width_mm * paper.height_mm / (A4_WIDTH_MM * A4_HEIGHT_MM)));
    const bool has_columns = setup->design == DESIGN_BOOK && paper.width_mm > paper.height_mm;
    const double a4_size_pt = A4_BODY_PT * (has_columns ? LANDSCAPE_BOOK_SCALE : 1);
    const double size_pt = a4_size_pt * pow(paper_scale, paper_scale < 1 ? 0.55 : 0.85);
    return MAX(round(size_pt * setup->type_scale * 4) / 4, LEAST_TYPE_PT);
}

static TextArea text_area(const PageSetup *setup) {
    const Paper paper = setup->paper;
    const bool is_book = setup->design == DESIGN_BOOK;
    const double margin_mm =
        MAX(ruling_side_mm(setup) * (is_book ? 0.088 : 0.075), PAPER_SAFE_MARGIN_MM + 2);
    TextArea area = {.size_pt = body_size_pt(setup), .column_count = 1};
    const double em_mm = area.size_pt * MM_PER_POINT;
    const double furniture_mm = PAPER_SAFE_MARGIN_MM + 2.6 * em_mm;
    area.width_mm = MAX(paper.width_mm - 2 * margin_mm, LEAST_COLUMN_MM);
    area.column_width_mm = area.width_mm;
    if (is_book) {
        const double gap_mm = COLUMN_GAP_EM * em_mm;
        const double usual_em_mm = em_mm / MIN(setup->type_scale, 1);
        const int fitting = (int)(area.width_mm / (LEAST_BOOK_COLUMN_EM * usual_em_mm));
        area.column_count = MAX(fitting, 1);
        const double gaps_mm = gap_mm * (area.column_count - 1);
        area.column_width_mm =
            CLAMP((area.width_mm - gaps_mm) / area.column_count, 1, BOOK_MEASURE_EM * usual_em_mm);
        area.width_mm = area.column_width_mm * area.column_count + gaps_mm;
    }
    const double foot_mm = MAX(margin_mm * 1.15, furniture_mm);
    area.left_mm = (paper.width_mm - area.width_mm) / 2;
    area.top_mm = is_book ? MAX(margin_mm * 1.2, furniture_mm + 0.5 * em_mm) : margin_mm;
    area.height_mm = MAX(paper.height_mm - area.top_mm - foot_mm, LEAST_COLUMN_MM);
    return area;
}

static void slab_clear(void *item) {
    Slab *slab = item;
    g_clear_pointer(&slab->scene, scene_unref);
    g_clear_pointer(&slab->table_head, scene_unref);
    g_clear_pointer(&slab->pictures, g_array_unref);
}

void *galley_keep(Flow *flow, void *memory) {
    g_ptr_array_add(flow->kept, memory);
    return memory;
}

static void open_column(Flow *flow, double width_mm, double size_pt) {
    Group *root = galley_keep(flow, g_new(Group, 1));
    *root = (Group){.width_mm = width_mm, .size_pt = size_pt};
    flow->group = root;
    flow->slabs = g_array_new(FALSE, FALSE, sizeof(Slab));
    g_array_set_clear_func(flow->slabs, slab_clear);
}

Flow *flow_new(const PageSetup *setup) {
    Flow *flow = g_new(Flow, 1);
    *flow = (Flow){.setup = *setup,
                   .area = text_area(setup),
                   .kept = g_ptr_array_new_with_free_func(g_free),
                   .targets = g_hash_table_new(g_str_hash, g_str_equal)};
    flow->setup.title = galley_keep(flow, g_strdup(setup->title ? setup->title : ""));
    if (setup->design == DESIGN_BOOK) {
        flow->referrers = g_array_new(FALSE, FALSE, sizeof(Referrer));
    }
    open_column(flow, flow->area.column_width_mm, flow->area.size_pt);
    return flow;
}

Flow *flow_cell(const Flow *flow, double width_mm) {
    Flow *cell = g_new(Flow, 1);
    *cell = (Flow){.setup = flow->setup,
                   .area = flow->area,
                   .kept = g_ptr_array_ref(flow->kept),
                   .targets = g_hash_table_ref(flow->targets)};
    open_column(cell, MAX(width_mm, 1), flow->group->size_pt);
    return cell;
}

void flow_free(Flow *flow) {
    if (flow) {
        g_array_unref(flow->slabs);
        g_clear_pointer(&flow->referrers, g_array_unref);
        g_hash_table_unref(flow->targets);
        g_ptr_array_unref(flow->kept);
        g_free(flow);
    }
}

Paper flow_paper(const Flow *flow) {
    return flow->setup.paper;
}

bool flow_is_book(const Flow *flow) {
    return flow->setup.design == DESIGN_BOOK;
}

int flow_column_count(const Flow *flow) {
    return flow->area.column_count;
}

double flow_width_mm(const Flow *flow) {
    return flow->group->width_mm;
}

double flow_page_height_mm(const Flow *flow) {
    return flow->area.height_mm;
}

double slabs_height_mm(const Slab *slabs, guint count) {
    double height_mm = 0;
    for (guint i = 0; i < count; i++) {
        height_mm += slabs[i].height_mm + (i > 0 ? slabs[i].gap_mm : 0);
    }
    return height_mm;
}

double flow_height_mm(const Flow *flow) {
    return slabs_height_mm((const Slab *)flow->slabs->data, flow->slabs->len);
}

double flow_room_mm(const Flow *flow) {
    guint first = flow->slabs->len;
    if (first == 0 || flow->start != START_ANYWHERE) {
        return flow->area.height_mm;
    }
    do {
        first--;
    } while (first > 0 && galley_slab(flow, first)->start == START_ANYWHERE);
    const double used_mm = slabs_height_mm(galley_slab(flow, first), flow->slabs->len - first);
    return MAX(flow->area.height_mm - used_mm - MAX(flow->gap_mm, flow_leading_mm(flow)), 0);
}

TextStyle flow_body_style(const Flow *flow) {
    return text_style(FONT_BOOK, flow->group->size_pt);
}

double flow_leading_mm(const Flow *flow) {
    return style_leading_mm(flow_body_style(flow));
}

void galley_add(Flow *flow, Slab slab) {
    slab.group = flow->group;
    slab.left_mm += flow->group->left_mm;
    slab.width_mm = flow->group->width_mm;
    slab.gap_mm = flow->tight ? 0 : flow->gap_mm;
    slab.penalty = flow->owed_mm > 0 ? MAX(flow->penalty, PENALTY_AWKWARD) : flow->penalty;
    slab.penalty = flow->chapter_owed_mm > 0 ? MAX(slab.penalty, PENALTY_BAD) : slab.penalty;
    flow->owed_mm -= slab.height_mm;
    flow->chapter_owed_mm -= slab.gap_mm + slab.height_mm;
    slab.start = flow->start;
    slab.footer = flow->footer;
    g_array_append_val(flow->slabs, slab);
    flow->gap_mm = 0;
    flow->tight = false;
    flow->penalty = PENALTY_NONE;
    flow->start = START_ANYWHERE;
}

void galley_gap(Flow *flow, double lines) {
    flow->gap_mm = MAX(flow->gap_mm, lines * flow_leading_mm(flow));
}

void galley_penalty(Flow *flow, int penalty) {
    flow->penalty = flow->penalty == PENALTY_NONE ? penalty : MAX(flow->penalty, penalty);
}

Group *galley_begin(Flow *flow, const char *tag) {
    const Group *parent = flow->group;
    Group *group = galley_keep(flow, g_new(Group, 1));
    *group = (Group){.parent = parent,
                     .tag = tag,
                     .left_mm = parent->left_mm,
                     .width_mm = parent->width_mm,
                     .size_pt = parent->size_pt,
                     .in_list = parent->in_list,
                     .first_slab = flow->slabs->len};
    flow->group = group;
    return group;
}

void galley_end(Flow *flow) {
    g_return_if_fail(flow->group->parent);
    flow->group = flow->group->parent;
}

void flow_page_break(Flow *flow) {
    flow->start = MAX(flow->start, START_PAGE);
}

void flow_sheet_break(Flow *flow) {
    flow->start = START_SHEET;
}

void flow_keep_with_next(Flow *flow) {
    galley_penalty(flow, PENALTY_NEVER);
}

void flow_full_page(Flow *flow, Scene *page) {
    flow_page_break(flow);
    galley_add(flow, (Slab){.kind = SLAB_FULL_PAGE, .scene = scene_ref(page)});
    flow_page_break(flow);
}

void flow_set_footer(Flow *flow, const char *words) {
    flow->footer = galley_keep(flow, g_strdup(words));
}
