#include "print/glass/field.h"

#include "print/glass/courses.h"

#include <stdlib.h>

typedef struct {
    int row;
    double x;
    FaceId east;
} Crossing;

static double grid_place(const GlassField *field, double units) {
    return units / field->cell_units + (field->side - 1) / 2.0;
}

static int nearest_index(const GlassField *field, double units) {
    int index = (int)(grid_place(field, units) + 0.5);
    return CLAMP(index, 1, field->side - 2);
}

const FieldCell *field_at(const GlassField *field, Vec at) {
    return field_cell(field, nearest_index(field, at.y), nearest_index(field, at.x));
}

static int compare_crossings(const void *first, const void *second) {
    const Crossing *a = first, *b = second;
    return a->row != b->row ? a->row - b->row : (a->x > b->x) - (a->x < b->x);
}

static void add_crossings(const GlassField *field, const Came *came, GArray *crossings) {
    const CamePoint *points = came_points(came->points);
    for (guint i = 1; i < came->points->len; i++) {
        double from = grid_place(field, points[i - 1].at.y), to = grid_place(field, points[i].at.y);
        for (int row = (int)ceil(fmin(from, to)); row < fmax(from, to); row++) {
            Vec at = vec_mix(points[i - 1].at, points[i].at, (row - from) / (to - from));
            Crossing crossing = {row, grid_place(field, at.x),
                                 to > from ? came->left : came->right};
            g_array_append_val(crossings, crossing);
        }
    }
}

/* Along each row, a cell is in the face that lies east of the last came crossed. */
static void find_faces(GlassField *field, const GArray *cames, FaceId unglazed) {
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
    for (guint i = 0; i < cames->len; i++) {
        add_crossings(field, &g_array_index(cames, Came, i), crossings);
    }
    g_array_sort(crossings, compare_crossings);
    for (guint i = 1; i < crossings->len; i++) {
        const Crossing *to = &g_array_index(crossings, Crossing, i), *from = to - 1;
        if (from->row == to->row && from->east != unglazed && from->east != NO_FACE) {
            for (int column = (int)ceil(from->x); column < to->x; column++) {
                field_cell(field, from->row, column)->face = from->east;
            }
        }
    }
}

typedef struct {
    Vec lead;
    double squared;
} Nearest;

static inline void offer(Nearest *nearest, Vec cell, Vec lead) {
    Vec apart = vec_minus(cell, lead);
    if (vec_dot(apart, apart) < nearest->squared) {
        *nearest = (Nearest){lead, vec_dot(apart, apart)};
    }
}

/* Cells beside a came find the nearest place on it directly. */
static void seed_nearest(const GlassField *field, const Came *came, Nearest *nearest) {
    const CamePoint *points = came_points(came->points);
    for (guint i = 0; i < came->points->len; i++) {
        int row = nearest_index(field, points[i].at.y),
            column = nearest_index(field, points[i].at.x);
        for (int k = 0; k < 9; k++) {
            int r = row + k / 3 - 1, c = column + k % 3 - 1;
            Vec cell = field_place(field, r, c);
            double slide = vec_dot(vec_minus(cell, points[i].at), points[i].heading);
            offer(&nearest[r * field->side + c], cell,
                  vec_step(points[i].at, points[i].heading, CLAMP(slide, -0.15, 0.15)));
        }
    }
}

/* The rest learn it from their neighbours, in one sweep down and one back up (Danielsson). */
static void sweep_nearest(const GlassField *field, Nearest *nearest, int way) {
    int side = field->side, start = way > 0 ? 1 : side - 2;
    for (int row = start; row > 0 && row < side - 1; row += way) {
        for (int column = start; column > 0 && column < side - 1; column += way) {
            Nearest *here = &nearest[row * side + column];
            Vec cell = field_place(field, row, column);
            offer(here, cell, here[-way].lead);
            for (int k = -1; k <= 1; k++) {
                offer(here, cell, here[k - way * side].lead);
            }
        }
        for (int column = side - 1 - start; column > 0 && column < side - 1; column -= way) {
            Nearest *here = &nearest[row * side + column];
            offer(here, field_place(field, row, column), here[way].lead);
        }
    }
}

static void lay_cames(GlassField *field, const GArray *cames, FaceId unglazed, Nearest *nearest) {
    find_faces(field, cames, unglazed);
    for (guint i = 0; i < cames->len; i++) {
        seed_nearest(field, &g_array_index(cames, Came, i), nearest);
    }
}

static void find_faces_and_clearances(GlassField *field, const FieldPlan *plan) {
    int count = field->side * field->side;
    g_autofree Nearest *nearest = g_new0(Nearest, (gsize)count);
    for (int i = 0; i < count; i++) {
        nearest[i] = (Nearest){{1e4, 1e4}, 1e6};
        field->cells[i].face = NO_FACE;
    }
    lay_cames(field, plan->cames, plan->unglazed, nearest);
    for (int i = 0; i < (int)plan->pieces->len; i++) {
        g_autoptr(GArray) round =
            cames_round(g_array_index(plan->pieces, BorderPiece, i).outline, plan->face_count + i);
        lay_cames(field, round, NO_FACE, nearest);
    }
    sweep_nearest(field, nearest, 1);
    sweep_nearest(field, nearest, -1);
    for (int i = 0; i < count; i++) {
        field->cells[i].clearance = field->cells[i].depth = (float)sqrt(nearest[i].squared);
    }
}

/* Blurs with ever shorter strides, each only where it cannot reach across the lead. */
static void round_off_depths(GlassField *field) {
    static const int STRIDES[] = {12, 8, 6, 4, 3, 3, 2, 2, 1, 1, 1};
    int side = field->side;
    g_autofree float *before = g_new0(float, (gsize)(side * side));
    for (size_t pass = 0; pass < G_N_ELEMENTS(STRIDES); pass++) {
        int across = STRIDES[pass], down = across * side;
        float reach = (float)(across * field->cell_units);
        for (int i = 0; i < side * side; i++) {
            before[i] = field->cells[i].depth;
        }
        for (int i = down; i < side * side - down; i++) {
            FieldCell *cell = &field->cells[i];
            if (cell->face != NO_FACE && cell->clearance > reach) {
                float around =
                    before[i - across] + before[i + across] + before[i - down] + before[i + down];
                float share = MIN(cell->clearance / reach - 1, 1) * 0.7F;
                cell->depth += (around / 4 - before[i]) * share;
            }
        }
    }
}

typedef struct {
    Vec sum;
    double xx, xy, yy;
} Moments;

static void note_cell(const GlassField *field, int row, int column, Patch *patch,
                      Moments *moments) {
    const FieldCell *cell = field_cell(field, row, column);
    Vec at = field_place(field, row, column);
    if (patch->cell_count++ == 0) {
        patch->top = row;
        patch->left = column;
    }
    patch->bottom = row;
    patch->left = MIN(patch->left, column);
    patch->right = MAX(patch->right, column);
    if (cell->clearance > patch->clearance) {
        patch->clearance = cell->clearance;
        patch->heart = at;
    }
    *moments = (Moments){vec_add(moments->sum, at), moments->xx + at.x * at.x,
                         moments->xy + at.x * at.y, moments->yy + at.y * at.y};
}

static void find_patches(GlassField *field, int face_count) {
    g_autofree Moments *moments = g_new0(Moments, (gsize)face_count);
    for (int i = 0; i < field->side * field->side; i++) {
        FaceId face = field->cells[i].face;
        if (face != NO_FACE) {
            note_cell(field, i / field->side, i % field->side, &field->patches[face],
                      &moments[face]);
        }
    }
    for (FaceId face = 0; face < face_count; face++) {
        Patch *patch = &field->patches[face];
        const Moments *m = &moments[face];
        double count = MAX(patch->cell_count, 1);
        Vec c = vec_scale(m->sum, 1 / count);
        double spread = (m->xx - m->yy) / count - c.x * c.x + c.y * c.y;
        patch->axis = vec_polar(1, atan2(2 * (m->xy / count - c.x * c.y), spread) / 2);
    }
}

GlassField *field_new(const FieldPlan *plan) {
    const GArray *cames = plan->cames;
    double lead_length = 0;
    for (guint i = 0; i < cames->len; i++) {
        const GArray *points = g_array_index(cames, Came, i).points;
        lead_length += came_points(points)[points->len - 1].along;
    }
    GlassField *field = g_new0(GlassField, 1);
    /* The more lead, the narrower the panes, and the finer the grid that they need. */
    field->cell_units = CLAMP(800 / lead_length, FINEST_CELL_UNITS, plan->coarsest_units);
    field->side = (int)(2 * (plan->reach_units + 1) / field->cell_units) + 4;
    field->cells = g_new0(FieldCell, (gsize)(field->side * field->side));
    field->patch_count = plan->face_count + (int)plan->pieces->len;
    field->patches = g_new0(Patch, (gsize)field->patch_count);
    find_faces_and_clearances(field, plan);
    if (plan->rounds_depth) {
        round_off_depths(field);
    }
    find_patches(field, field->patch_count);
    return field;
}

void field_free(GlassField *field) {
    g_free(field->cells);
    g_free(field->patches);
    g_free(field);
}
