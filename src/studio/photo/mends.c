#include "studio/photo/mends.h"

#include "engine/record/json_values.h"

/* Together they bound the time that laying the strokes on the photo takes. */
enum {
    MOST_MENDS = 200,
    MOST_MEND_POINTS = 1000,
    MOST_STROKE_PX = 100000,
    FARTHEST_PX = 10000,
    NARROWEST_PX = 2,
    WIDEST_PX = 100,
};

static const char *const KINDS[] = {
    [MEND_ADD_DOT] = "dot",  [MEND_REMOVE_DOT] = "no-dot", [MEND_FLIP_OWNER] = "owner",
    [MEND_ADD_INK] = "line", [MEND_RUB_OUT] = "rub",       [MEND_KEEP_ONLY] = "keep"};

static void clear_mend(void *mend) {
    g_free((Vec *)((Mend *)mend)->points);
}

static bool read_kind(const char *name, MendKind *kind) {
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        if (g_str_equal(name, KINDS[i])) {
            *kind = (MendKind)i;
            return true;
        }
    }
    return false;
}

static Vec *read_points(const json_t *list, int count) {
    g_autofree Vec *points = g_new(Vec, (size_t)count);
    for (int i = 0; i < count; i++) {
        Vec *at = &points[i];
        if (json_unpack(json_array_get(list, (size_t)i), "[FF!]", &at->x, &at->y) != 0 ||
            fmax(fabs(at->x), fabs(at->y)) > FARTHEST_PX) {
            return NULL;
        }
    }
    return g_steal_pointer(&points);
}

/* Gives what is wrong with it, or NULL. */
static const char *read_mend(json_t *value, Mend *mend) {
    const char *kind = NULL;
    json_t *points = NULL;
    if (json_unpack(value, "{ss so s?F !}", "kind", &kind, "points", &points, "width",
                    &mend->width) != 0 ||
        !read_kind(kind, &mend->kind)) {
        return "needs \"points\", and a \"kind\" that is dot, no-dot, owner, line, rub or keep";
    }
    if (mend->width != 0 && (mend->width < NARROWEST_PX || mend->width > WIDEST_PX)) {
        return "needs a \"width\" from 2 to 100 pixels, or none";
    }
    const bool is_stroke =
        mend->kind == MEND_ADD_INK || mend->kind == MEND_RUB_OUT || mend->kind == MEND_KEEP_ONLY;
    const size_t count = json_array_size(points);
    if (count < 1 || count > (is_stroke ? MOST_MEND_POINTS : 1)) {
        return is_stroke ? "needs from 1 to 1,000 points" : "needs one point";
    }
    mend->point_count = (int)count;
    mend->points = read_points(points, mend->point_count);
    return mend->points ? NULL : "has a point that is not [x, y] in the picture's pixels";
}

static double length_px(const Mend *mend) {
    double length = 0;
    for (int i = 1; i < mend->point_count; i++) {
        length += vec_distance(mend->points[i - 1], mend->points[i]);
    }
    return length;
}

GArray *mends_read(const GString *text, Problem *problem) {
    g_autoptr(json_t) list = json_loadb(text->str, text->len, 0, NULL);
    if (!json_is_array(list)) {
        problem_set(problem, PROBLEM_SYNTAX, "the mends must be a JSON array");
        return NULL;
    }
    g_autoptr(GArray) mends = g_array_new(FALSE, FALSE, sizeof(Mend));
    g_array_set_clear_func(mends, clear_mend);
    double stroke_px = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        Mend mend = {0};
        const char *fault = read_mend(json_array_get(list, i), &mend);
        if (fault) {
            problem_set(problem, PROBLEM_SYNTAX, "mend %zu %s", i + 1, fault);
            return NULL;
        }
        g_array_append_val(mends, mend);
        stroke_px += length_px(&mend);
        if (mends->len > MOST_MENDS || stroke_px > MOST_STROKE_PX) {
            problem_set(problem, PROBLEM_LIMIT,
                        "this is more mending than one photo can take; undo some, or go over the "
                        "sheet with a pen and take it again");
            return NULL;
        }
    }
    return g_steal_pointer(&mends);
}
