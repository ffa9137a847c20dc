/* Things side by side. */
#include "press/typeset/galley.h"

double flow_gutter_mm(const Flow *flow) {
    return 1.3 * style_em_mm(flow_body_style(flow));
}

double flow_cell_width_mm(const Flow *flow, int count) {
    return MAX((flow_width_mm(flow) - (count - 1) * flow_gutter_mm(flow)) / count, 1);
}

/* A cell's slabs from `first` on. */
static Column cell_column(const Flow *cell, guint first) {
    const guint count = cell->slabs->len - first;
    return (Column){.slabs = count > 0 ? galley_slab(cell, first) : NULL, .count = count};
}

static double column_height_mm(Column column) {
    return slabs_height_mm(column.slabs, column.count);
}

Scene *flow_scene(const Flow *cell) {
    Scene *scene = scene_new(flow_width_mm(cell), flow_height_mm(cell));
    draw_column(cell, scene, cell_column(cell, 0), (Vec){0, 0});
    return scene;
}

/* Adds a scene as one slab; as a picture if it would otherwise run off the page. */
static void add_whole(Flow *flow, Scene *scene) {
    if (scene_height_mm(scene) > flow_page_height_mm(flow)) {
        flow_picture(flow, scene, (PictureOptions){0});
    } else {
        galley_add(flow, (Slab){.scene = scene_ref(scene), .height_mm = scene_height_mm(scene)});
    }
}

void flow_plate(Flow *flow, Scene *scene) {
    galley_keep_introduction(flow);
    galley_gap(flow, 0.7);
    add_whole(flow, scene);
    galley_gap(flow, 0.85);
}

static double row_left_mm(const Flow *flow, Flow *const *cells, int count) {
    double width_mm = (count - 1) * flow_gutter_mm(flow);
    for (int i = 0; i < count; i++) {
        width_mm += flow_width_mm(cells[i]);
    }
    return (flow_width_mm(flow) - width_mm) / 2;
}

static bool all_start_with_pictures(Flow *const *cells, int count) {
    for (int i = 0; i < count; i++) {
        if (cells[i]->slabs->len == 0 || galley_slab(cells[i], 0)->kind != SLAB_PICTURES) {
            return false;
        }
    }
    return true;
}

/* Joins the cells' pictures into one slab, so that they shrink together and their captions start
 * level. */
static void add_pictures(Flow *flow, Flow *const *cells, int count) {
    Slab joined = {.kind = SLAB_PICTURES};
    double shrink_share = 1;
    double stretch_share = flow_is_book(flow) ? 1 : 0;
    double left_mm = row_left_mm(flow, cells, count);
    for (int i = 0; i < count; i++) {
        Slab *slab = galley_slab(cells[i], 0);
        gsize moved = 0;
        g_autofree Picture *pictures = g_array_steal(slab->pictures, &moved);
        if (!joined.pictures) {
            joined.pictures = g_steal_pointer(&slab->pictures);
        }
        for (gsize k = 0; k < moved; k++) {
            pictures[k].centre_mm += left_mm + slab->left_mm;
            g_array_append_val(joined.pictures, pictures[k]);
        }
        joined.height_mm = MAX(joined.height_mm, slab->height_mm);
        shrink_share = MIN(shrink_share, slab->shrink_mm / MAX(slab->height_mm, 1));
        stretch_share = MIN(stretch_share, slab->stretch_mm / MAX(slab->height_mm, 1));
        left_mm += flow_width_mm(cells[i]) + flow_gutter_mm(flow);
    }
    joined.stretch_mm = stretch_share * joined.height_mm;
    joined.shrink_mm = shrink_share * joined.height_mm;
    galley_add(flow, joined);
}

static void add_remainders(Flow *flow, Flow *const *cells, int count, guint first, RowAlign align) {
    double height_mm = 0;
    for (int i = 0; i < count; i++) {
        height_mm = MAX(height_mm, column_height_mm(cell_column(cells[i], first)));
    }
    if (height_mm <= 0) {
        return;
    }
    g_autoptr(Scene) scene = scene_new(flow_width_mm(flow), height_mm);
    double left_mm = row_left_mm(flow, cells, count);
    for (int i = 0; i < count; i++) {
        const Column column = cell_column(cells[i], first);
        const double drop_mm =
            align == ROW_MIDDLES_LEVEL ? (height_mm - column_height_mm(column)) / 2 : 0;
        draw_column(cells[i], scene, column, (Vec){left_mm, drop_mm});
        left_mm += flow_width_mm(cells[i]) + flow_gutter_mm(flow);
    }
    if (first > 0) {
        galley_gap(flow, 0.3);
        flow_keep_with_next(flow);
    }
    add_whole(flow, scene);
}

void flow_row(Flow *flow, Flow *const *cells, int count, RowAlign align) {
    galley_gap(flow, 0.7);
    if (count > 0 && all_start_with_pictures(cells, count)) {
        galley_keep_introduction(flow);
        add_pictures(flow, cells, count);
        add_remainders(flow, cells, count, 1, ROW_TOPS_LEVEL);
    } else {
        add_remainders(flow, cells, count, 0, align);
    }
    galley_gap(flow, 0.85);
    for (int i = 0; i < count; i++) {
        flow_free(cells[i]);
    }
}

/* The most slabs from the start of `rest` that fit in `room_mm` and end at a fair break. There is
 * always at least one. */
static guint slabs_fitting(Column rest, double room_mm) {
    guint fitting = 0;
    double height_mm = 0;
    for (guint i = 0; i < rest.count; i++) {
        height_mm += rest.slabs[i].height_mm + (i > 0 ? rest.slabs[i].gap_mm : 0);
        if (height_mm > room_mm && fitting > 0) {
            break;
        }
        if (i + 1 == rest.count || rest.slabs[i + 1].penalty < PENALTY_POOR) {
            fitting = i + 1;
        }
    }
    return fitting;
}

/* Fills up to `count` columns from slab `first`, and returns the first slab left over. */
static guint pour(const Flow *cell, guint first, double room_mm, int count, Column *columns) {
    for (int i = 0; i < count; i++) {
        columns[i] = cell_column(cell, first);
        columns[i].count = slabs_fitting(columns[i], room_mm);
        first += columns[i].count;
    }
    return first;
}

/* Sets one band of columns, at most a page deep, and returns the first slab left over. */
static guint add_band(Flow *flow, const Flow *cell, guint first, int count) {
    g_autofree Column *columns = g_new0(Column, (gsize)count);
    const double page_mm = flow_page_height_mm(flow);
    double room_mm = MIN(column_height_mm(cell_column(cell, first)) / count, page_mm);
    guint next = pour(cell, first, room_mm, count, columns);
    while (next < cell->slabs->len && room_mm < page_mm) {
        room_mm = MIN(room_mm + 1, page_mm);
        next = pour(cell, first, room_mm, count, columns);
    }
    double height_mm = 0;
    for (int i = 0; i < count; i++) {
        height_mm = MAX(height_mm, column_height_mm(columns[i]));
    }
    g_autoptr(Scene) scene = scene_new(flow_width_mm(flow), height_mm);
    const double pitch_mm = flow_width_mm(cell) + flow_gutter_mm(flow);
    for (int i = 0; i < count; i++) {
        draw_column(cell, scene, columns[i], (Vec){i * pitch_mm, 0});
    }
    add_whole(flow, scene);
    return next;
}

void flow_columns(Flow *flow, Flow *cell, int count) {
    galley_gap(flow, 0.5);
    for (guint first = 0; first < cell->slabs->len;) {
        first = add_band(flow, cell, first, MAX(count, 1));
    }
    galley_gap(flow, 0.7);
    flow_free(cell);
}
