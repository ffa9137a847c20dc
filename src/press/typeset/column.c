/* Draws one column of slabs: shares out its spare height, then paints frames, tags and contents. */
#include "press/typeset/galley.h"

/* Gaps open by at most this share of themselves; in a book, those round figures and headings by
 * more. */
#define GAP_STRETCH 0.45
#define BOOK_GAP_STRETCH 1.1

#define CALLOUT_CORNER_MM 1.2

typedef struct {
    double top_mm, height_mm;
} GroupBand;

/* How far each kind of give is used, from 0 to 1. */
typedef struct {
    double shrink, growth, stretch, opening;
} Give;

static double share_used(double wanted_mm, double available_mm) {
    return available_mm > 0 ? CLAMP(wanted_mm / available_mm, 0, 1) : 0;
}

static double gap_stretch_mm(const Flow *flow, const Slab *slab) {
    const bool is_wide = flow_is_book(flow) && slab->gap_mm > 0.6 * flow_leading_mm(flow);
    return slab->gap_mm * (is_wide ? BOOK_GAP_STRETCH : GAP_STRETCH);
}

/* Pictures grow first, then spaces stretch, and only then do the gaps open. */
static Give choose_give(const Flow *flow, Column column, double spare_mm) {
    double shrink_mm = 0, growth_mm = 0, stretch_mm = 0, gaps_mm = 0;
    for (guint i = 0; i < column.count; i++) {
        const Slab *slab = &column.slabs[i];
        shrink_mm += slab->shrink_mm + (i > 0 ? GAP_SHRINK * slab->gap_mm : 0);
        *(slab->kind == SLAB_PICTURES ? &growth_mm : &stretch_mm) += slab->stretch_mm;
        gaps_mm += i > 0 ? gap_stretch_mm(flow, slab) : 0;
    }
    return (Give){share_used(-spare_mm, shrink_mm), share_used(spare_mm, growth_mm),
                  share_used(spare_mm - growth_mm, stretch_mm),
                  column.flush ? share_used(spare_mm - growth_mm - stretch_mm, gaps_mm) : 0};
}

static GroupBand *place_slabs(const Flow *flow, Column column, double head_mm) {
    const double spare_mm = column.room_mm - head_mm - slabs_height_mm(column.slabs, column.count);
    const Give give = column.room_mm > 0 ? choose_give(flow, column, spare_mm) : (Give){0};
    GroupBand *bands = g_new0(GroupBand, column.count);
    double top_mm = head_mm;
    for (guint i = 0; i < column.count; i++) {
        const Slab *slab = &column.slabs[i];
        if (i > 0) {
            top_mm += slab->gap_mm * (1 - GAP_SHRINK * give.shrink) +
                      give.opening * gap_stretch_mm(flow, slab);
        }
        const double extra = slab->kind == SLAB_PICTURES ? give.growth : give.stretch;
        double height_mm =
            slab->height_mm - give.shrink * slab->shrink_mm + extra * slab->stretch_mm;
        if (slab->kind == SLAB_TAILPIECE) {
            height_mm = MAX(column.room_mm - top_mm, 0);
        }
        bands[i] = (GroupBand){top_mm, height_mm};
        top_mm += height_mm;
    }
    return bands;
}

static bool group_holds(const Group *group, const Group *inner) {
    while (inner && inner != group) {
        inner = inner->parent;
    }
    return inner != NULL;
}

static void draw_frame(const Flow *flow, Scene *scene, const Group *callout, Rect box) {
    const Colour accent = flow_ink(flow, INK_ACCENT);
    const Rect frame = {box.x - callout->padding_mm, box.y, box.width + 2 * callout->padding_mm,
                        box.height};
    if (callout->callout == CALLOUT_ASIDE) {
        scene_fill_rect(scene, (Rect){frame.x, box.y, 0.5, box.height}, 0, accent);
    } else if (callout->callout == CALLOUT_RULE) {
        if (flow_is_book(flow) && !flow->setup.paper.mono) {
            scene_fill_rect(scene, frame, CALLOUT_CORNER_MM, flow_ink(flow, INK_TINT));
        }
        scene_stroke_rect(scene, frame, CALLOUT_CORNER_MM, accent, (Pen){.width = 2 * HAIRLINE_MM});
    } else if (flow->setup.paper.mono) {
        scene_stroke_rect(scene, frame, CALLOUT_CORNER_MM, accent, (Pen){.width = HAIRLINE_MM});
    } else {
        scene_fill_rect(scene, frame, CALLOUT_CORNER_MM, flow_ink(flow, INK_TINT));
    }
}

typedef struct {
    const Flow *flow;
    Scene *scene;
    Column column;
    const GroupBand *bands;
    Vec at;
    const Group *open; /* the innermost group begun on the scene */
} Painter;

static void close_groups(Painter *painter, const Group *wanted) {
    for (; painter->open && !group_holds(painter->open, wanted);
         painter->open = painter->open->parent) {
        if (painter->open->tag) {
            scene_end(painter->scene);
        }
    }
}

/* Begins the next group on the way down to the slab's own. */
static void open_group(Painter *painter, guint index) {
    const Column column = painter->column;
    const Group *group = column.slabs[index].group;
    while (group->parent != painter->open) {
        group = group->parent;
    }
    if (group->kind == GROUP_CALLOUT) {
        guint last = index;
        while (last + 1 < column.count && group_holds(group, column.slabs[last + 1].group)) {
            last++;
        }
        const double top_mm = painter->bands[index].top_mm;
        const double foot_mm = painter->bands[last].top_mm + painter->bands[last].height_mm;
        draw_frame(painter->flow, painter->scene, group,
                   (Rect){painter->at.x + group->left_mm, painter->at.y + top_mm, group->width_mm,
                          foot_mm - top_mm});
    }
    if (group->tag) {
        scene_begin_group(painter->scene, (GroupLabel){.tag = group->tag});
    }
    painter->open = group;
}

static void draw_slab(const Painter *painter, guint index) {
    const Slab *slab = &painter->column.slabs[index];
    const Vec at = {painter->at.x + slab->left_mm, painter->at.y + painter->bands[index].top_mm};
    const Rect box = {at.x, at.y, slab->width_mm, painter->bands[index].height_mm};
    if (index == 0 && slab->table_head) {
        scene_place(painter->scene, slab->table_head, (Vec){at.x, painter->at.y}, 1);
    }
    if (slab->kind == SLAB_PICTURES) {
        draw_pictures(painter->scene, slab, box);
    } else if (slab->kind == SLAB_SPACE) {
        draw_space(painter->flow, painter->scene, slab, box);
    } else if (slab->kind == SLAB_TAILPIECE) {
        draw_tailpiece(painter->flow, painter->scene, slab, box);
    } else if (slab->scene && slab->kind != SLAB_FULL_PAGE) {
        scene_place(painter->scene, slab->scene, at, 1);
    }
    if (slab->kind == SLAB_ENTRY) {
        draw_entry_page(painter->flow, painter->scene, slab, at);
    } else if (slab->heading) {
        scene_target(painter->scene, slab->heading->target, at);
    }
}

void draw_column(const Flow *flow, Scene *scene, Column column, Vec at) {
    if (column.count == 0) {
        return;
    }
    const Scene *head = column.slabs[0].table_head;
    g_autofree GroupBand *bands = place_slabs(flow, column, head ? scene_height_mm(head) : 0);
    Painter painter = {flow, scene, column, bands, at, NULL};
    for (guint i = 0; i < column.count; i++) {
        close_groups(&painter, column.slabs[i].group);
        while (painter.open != column.slabs[i].group) {
            open_group(&painter, i);
        }
        draw_slab(&painter, i);
    }
    close_groups(&painter, NULL);
}
