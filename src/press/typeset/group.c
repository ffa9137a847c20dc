/* Lists, call-outs and the other groups that hold anything. */
#include "press/typeset/galley.h"

/* A call-out taller than this share of a page may be split. */
#define TALLEST_WHOLE_CALLOUT 0.4

static void indent(Group *group, double left_mm, double right_mm) {
    if (group->width_mm > 3 * (left_mm + right_mm)) {
        group->left_mm += left_mm;
        group->width_mm -= left_mm + right_mm;
    }
}

/* A slab with nothing in it that the next one follows closely. */
static void add_strut(Flow *flow, Slab slab) {
    galley_add(flow, slab);
    flow->tight = true;
    flow_keep_with_next(flow);
}

static bool follows_a_list(const Flow *flow) {
    const Group *group = flow->slabs->len ? galley_slab(flow, flow->slabs->len - 1)->group : NULL;
    while (group && group->parent != flow->group) {
        group = group->parent;
    }
    return group && group->kind == GROUP_LIST;
}

/* A list that was interrupted only by a condition carries on as one. */
void flow_begin_list(Flow *flow) {
    if (follows_a_list(flow)) {
        flow->gap_mm = 0;
    } else {
        galley_gap(flow, flow->group->in_list ? 0.22 : 0.45);
    }
    Group *list = galley_begin(flow, "L");
    list->kind = GROUP_LIST;
    list->in_list = true;
}

void flow_begin_item(Flow *flow, const char *label) {
    TextStyle style = text_style(FONT_HEADING, flow->group->size_pt);
    style.colour = flow_ink(flow, INK_ACCENT);
    style.bold = true;
    const double em_mm = style_em_mm(style);
    const char *mark = label ? label : "•";
    const double right_mm = MAX(text_width_mm(mark, style), (label ? 1.25 : 0.8) * em_mm);
    const double hang_mm = right_mm + 0.55 * em_mm;
    Scene *scene = scene_new(hang_mm, style_leading_mm(style));
    text_draw(scene, mark, style, (Vec){right_mm, style_baseline_mm(style)}, ALIGN_RIGHT);

    galley_gap(flow, 0.22);
    galley_begin(flow, "LI");
    galley_begin(flow, "Lbl");
    add_strut(flow, (Slab){.scene = scene});
    galley_end(flow);
    Group *body = galley_begin(flow, "LBody");
    body->kind = GROUP_ITEM;
    indent(body, hang_mm, 0);
}

void flow_begin_callout(Flow *flow, CalloutKind kind, Prose *title) {
    galley_gap(flow, 0.75);
    if (kind == CALLOUT_NOTE && flow_is_book(flow)) {
        galley_penalty(flow, PENALTY_POOR); /* it remarks on what came before */
    }
    if (kind == CALLOUT_RULE && !title) {
        galley_keep_introduction(flow); /* which gives the words that it uses */
    }
    const double em_mm = style_em_mm(flow_body_style(flow));
    const double outer_left_mm = flow->group->left_mm;
    Group *callout = galley_begin(flow, "Div");
    callout->kind = GROUP_CALLOUT;
    callout->callout = kind;
    indent(callout, em_mm, kind == CALLOUT_ASIDE ? 0 : em_mm);
    callout->padding_mm = callout->left_mm - outer_left_mm;
    add_strut(flow, (Slab){.height_mm = kind == CALLOUT_ASIDE ? 0 : 0.6 * em_mm});
    if (title) {
        TextStyle style = text_style(FONT_HEADING, callout->size_pt * 0.96);
        style.bold = true;
        style.colour = flow_ink(flow, INK_ACCENT);
        galley_begin(flow, "P");
        galley_lines(flow, title, style, callout->width_mm, ALIGN_LEFT);
        galley_end(flow);
        flow_keep_with_next(flow);
        add_strut(flow, (Slab){.height_mm = 0.15 * em_mm});
        prose_free(title);
    }
}

void flow_begin_together(Flow *flow) {
    galley_begin(flow, NULL)->kind = GROUP_TOGETHER;
}

void flow_begin_scaled(Flow *flow, double scale) {
    galley_begin(flow, NULL)->size_pt *= scale;
}

void galley_hold_together(Flow *flow, double tallest, int penalty) {
    const guint first = flow->group->first_slab;
    if (first == flow->slabs->len ||
        slabs_height_mm(galley_slab(flow, first), flow->slabs->len - first) >
            tallest * flow_page_height_mm(flow)) {
        return;
    }
    for (guint i = first + 1; i < flow->slabs->len; i++) {
        galley_slab(flow, i)->penalty = MAX(galley_slab(flow, i)->penalty, penalty);
    }
}

static void hold_on_page(Flow *flow, guint first, int penalty) {
    for (guint i = first + 1; i < flow->slabs->len; i++) {
        Slab *slab = galley_slab(flow, i);
        slab->turn_penalty = MAX(slab->turn_penalty, penalty);
    }
}

void galley_keep_introduction(Flow *flow) {
    const Group *before = flow->slabs->len ? galley_slab(flow, flow->slabs->len - 1)->group : NULL;
    if (flow_is_book(flow) && before && before->kind == GROUP_PARAGRAPH) {
        hold_on_page(flow, before->first_slab, PENALTY_BAD);
        galley_penalty(flow, PENALTY_BAD);
    }
}

/* Where a page has several columns, going on in the next is no hardship. */
static void end_together(Flow *flow) {
    const guint first = flow->group->first_slab;
    const int columns = flow_column_count(flow);
    galley_hold_together(flow, 1, columns == 1 ? PENALTY_NEVER : PENALTY_AWKWARD);
    if (columns > 1 && first < flow->slabs->len &&
        slabs_height_mm(galley_slab(flow, first), flow->slabs->len - first) <=
            columns * flow_page_height_mm(flow)) {
        hold_on_page(flow, first, PENALTY_BAD);
    }
}

static void end_callout(Flow *flow) {
    const double em_mm = style_em_mm(flow_body_style(flow));
    flow->tight = true;
    flow_keep_with_next(flow);
    galley_add(flow, (Slab){.height_mm = flow->group->callout == CALLOUT_ASIDE ? 0 : 0.6 * em_mm});
    galley_hold_together(flow, TALLEST_WHOLE_CALLOUT, PENALTY_BAD);
    galley_gap(flow, 0.75);
}

static void end_item(Flow *flow) {
    if (flow->group->first_slab == flow->slabs->len) {
        galley_add(flow, (Slab){.height_mm = flow_leading_mm(flow)}); /* room for the label */
    }
    galley_hold_together(flow, TALLEST_WHOLE_CALLOUT, PENALTY_POOR);
    galley_end(flow);
}

void flow_end(Flow *flow) {
    switch (flow->group->kind) {
    case GROUP_CALLOUT:
        end_callout(flow);
        break;
    case GROUP_ITEM:
        end_item(flow);
        break;
    case GROUP_LIST:
        galley_gap(flow, flow->group->parent->in_list ? 0.22 : 0.55);
        break;
    case GROUP_TOGETHER:
        end_together(flow);
        break;
    case GROUP_PLAIN:
    case GROUP_PARAGRAPH:
        break;
    }
    galley_end(flow);
}
