#include "press/scene/scene.h"

#include "press/scene/replay.h"

#include <math.h>

struct Scene {
    double width_mm, height_mm;
    GArray *ops; /* of Op */
    int open;    /* the innermost operation not yet ended, or -1 */
    Rect ink;
    bool is_stamp;
};

static void clear_op(void *data) {
    Op *op = data;
    switch (op->kind) {
    case OP_FILL:
    case OP_STROKE:
    case OP_CLIP:
        path_unref(op->shape.path);
        g_free(op->shape.gradient);
        break;
    case OP_GLYPHS:
        glyph_run_unref(op->text.run);
        break;
    case OP_BITMAP:
        bitmap_unref(op->bitmap);
        break;
    case OP_GROUP:
        g_free(op->group.id);
        g_free(op->group.class_name);
        g_free(op->group.title);
        g_free(op->group.tag);
        break;
    case OP_CHILD:
        scene_unref(op->child);
        break;
    case OP_TARGET:
    case OP_LINK:
    case OP_STYLE:
    case OP_WARNING:
        g_free(op->note.text);
        break;
    case OP_TRANSFORM:
    case OP_END:
        break;
    }
}

Scene *scene_new(double width_mm, double height_mm) {
    Scene *scene = g_atomic_rc_box_new0(Scene);
    *scene = (Scene){width_mm, height_mm,    g_array_new(FALSE, FALSE, sizeof(Op)),
                     -1,       RECT_NOTHING, false};
    g_array_set_clear_func(scene->ops, clear_op);
    return scene;
}

Scene *scene_new_stamp(double width_mm, double height_mm) {
    Scene *scene = scene_new(width_mm, height_mm);
    scene->is_stamp = true;
    return scene;
}

Scene *scene_ref(Scene *scene) {
    return g_atomic_rc_box_acquire(scene);
}

static void clear_scene(void *data) {
    g_array_unref(((Scene *)data)->ops);
}

void scene_unref(Scene *scene) {
    if (scene) {
        g_atomic_rc_box_release_full(scene, clear_scene);
    }
}

double scene_width_mm(const Scene *scene) {
    return scene->width_mm;
}

double scene_height_mm(const Scene *scene) {
    return scene->height_mm;
}

static Op *op_at(const Scene *scene, int index) {
    return &g_array_index(scene->ops, Op, index);
}

static void cover(Scene *scene, Rect bounds) {
    Rect *holder = scene->open < 0 ? &scene->ink : &op_at(scene, scene->open)->bounds;
    *holder = rect_union(*holder, bounds);
}

static void add(Scene *scene, Op op) {
    g_array_append_val(scene->ops, op);
    cover(scene, op.bounds);
}

static double share(double value) {
    return fmin(1, fmax(0, value));
}

/* No file format copes with a part that is out of range or not a number. */
static Colour tidy_colour(Colour colour) {
    return (Colour){share(colour.red), share(colour.green), share(colour.blue),
                    share(colour.alpha)};
}

static bool is_gradient(const Paint *paint) {
    return paint->stop_count > 1 && paint->radius > 0 &&
           isfinite(vec_distance(paint->from, paint->to));
}

/* The formats disagree about stops out of order, and about a focus outside its circle. */
static Paint *tidy_gradient(Paint paint) {
    for (int i = 0; i < paint.stop_count; i++) {
        double least = i > 0 ? paint.stops[i - 1].offset : 0;
        paint.stops[i].offset = fmax(least, share(paint.stops[i].offset));
        paint.stops[i].colour = tidy_colour(paint.stops[i].colour);
    }
    Vec lean = vec_minus(paint.from, paint.to);
    double room = 0.98 * paint.radius / hypot(lean.x, lean.y);
    if (room < 1) {
        paint.from = vec_step(paint.to, lean, room);
    }
    return g_memdup2(&paint, sizeof paint);
}

static void add_shape(Scene *scene, OpKind kind, Path *path, const Paint *paint, Pen pen) {
    int step_count = 0;
    path_steps(path, &step_count);
    if (step_count < 2 || paint->stop_count == 0) {
        return;
    }
    Op op = {.kind = kind, .bounds = rect_grown(path_bounds(path), pen.width / 2)};
    op.shape.path = path_ref(path);
    op.shape.colour = tidy_colour(paint->stops[paint->stop_count - 1].colour);
    op.shape.gradient = is_gradient(paint) ? tidy_gradient(*paint) : NULL;
    op.shape.pen = pen;
    add(scene, op);
}

void scene_fill(Scene *scene, Path *path, Paint paint) {
    add_shape(scene, OP_FILL, path, &paint, (Pen){0});
}

void scene_stroke(Scene *scene, Path *path, Paint paint, Pen pen) {
    if (!(pen.gap > 0 && pen.dash >= 0)) {
        pen.dash = pen.gap = 0;
    }
    if (pen.width > 0 && isfinite(pen.width)) {
        add_shape(scene, OP_STROKE, path, &paint, pen);
    }
}

void scene_glyphs(Scene *scene, GlyphRun *run, Vec at, double em_size, Colour colour) {
    if (run->glyphs->len > 0 && em_size > 0 && isfinite(at.x + at.y + em_size)) {
        add(scene, (Op){.kind = OP_GLYPHS,
                        .bounds = transform_rect(transform_new(at, em_size, 0), run->ink),
                        .text = {glyph_run_ref(run), at, em_size, tidy_colour(colour)}});
    }
}

Scene *scene_of_bitmap(Bitmap *bitmap, double most_width_mm, double most_height_mm) {
    const Rect pixels = {0, 0, bitmap->width, bitmap->height};
    const double scale = fmin(most_width_mm / pixels.width, most_height_mm / pixels.height);
    Scene *scene = scene_new(pixels.width * scale, pixels.height * scale);
    scene_begin_transform(scene, (Vec){0, 0}, scale, 0);
    add(scene, (Op){.kind = OP_BITMAP, .bounds = pixels, .bitmap = bitmap_ref(bitmap)});
    scene_end(scene);
    return scene;
}

void scene_place(Scene *scene, Scene *child, Vec at, double scale) {
    scene_begin_transform(scene, at, scale, 0);
    add(scene, (Op){.kind = OP_CHILD, .bounds = child->ink, .child = scene_ref(child)});
    scene_end(scene);
}

/* Until it is ended, an opening operation's partner is the one that it lies in. */
static void begin(Scene *scene, Op op) {
    op.partner = scene->open;
    op.bounds = RECT_NOTHING;
    scene->open = (int)scene->ops->len;
    g_array_append_val(scene->ops, op);
}

void scene_begin_group(Scene *scene, GroupLabel label) {
    begin(scene, (Op){.kind = OP_GROUP,
                      .group = {g_strdup(label.id), g_strdup(label.class_name),
                                g_strdup(label.title), g_strdup(label.tag)}});
}

void scene_begin_clip(Scene *scene, Path *path) {
    begin(scene, (Op){.kind = OP_CLIP, .shape = {.path = path_ref(path)}});
}

void scene_begin_transform(Scene *scene, Vec offset, double scale, double turn_radians) {
    begin(scene,
          (Op){.kind = OP_TRANSFORM, .transform = transform_new(offset, scale, turn_radians)});
}

void scene_end(Scene *scene) {
    g_return_if_fail(scene->open >= 0);
    Op end = {.kind = OP_END, .partner = scene->open};
    Op *opening = op_at(scene, scene->open);
    scene->open = opening->partner;
    opening->partner = (int)scene->ops->len;
    if (opening->kind == OP_CLIP) {
        opening->bounds = rect_intersection(opening->bounds, path_bounds(opening->shape.path));
    } else if (opening->kind == OP_TRANSFORM) {
        opening->bounds = transform_rect(opening->transform, opening->bounds);
    }
    end.bounds = opening->bounds;
    add(scene, end);
}

static void add_note(Scene *scene, OpKind kind, Rect bounds, const char *text, ProblemCode code) {
    add(scene, (Op){.kind = kind, .bounds = bounds, .note = {g_strdup(text), code}});
}

void scene_target(Scene *scene, const char *name, Vec at) {
    add_note(scene, OP_TARGET, (Rect){at.x, at.y, 0, 0}, name, PROBLEM_NONE);
}

void scene_link(Scene *scene, Rect area, const char *target_or_url) {
    add_note(scene, OP_LINK, area, target_or_url, PROBLEM_NONE);
}

void scene_add_style(Scene *scene, const char *css) {
    add_note(scene, OP_STYLE, RECT_NOTHING, css, PROBLEM_NONE);
}

void scene_warn(Scene *scene, ProblemCode code, const char *message) {
    add_note(scene, OP_WARNING, RECT_NOTHING, message, code);
}

static bool opens(const Op *op) {
    return op->kind == OP_GROUP || op->kind == OP_CLIP || op->kind == OP_TRANSFORM;
}

static bool is_skipped(const Op *op, Transform to_page, const Rect *window) {
    if (op->kind == OP_TRANSFORM) {
        Transform moved = op->transform;
        if (!isnormal(transform_scale(moved)) || !isfinite(moved.offset.x + moved.offset.y)) {
            return true;
        }
    }
    return window && !rect_meets(transform_rect(to_page, op->bounds), *window);
}

static void replay_range(const Scene *scene, int from, int to, Transform to_page,
                         const Visitor *visitor) {
    for (int i = from; i < to; i++) {
        const Op *op = op_at(scene, i);
        int first_inside = i + 1;
        if (opens(op)) {
            i = op->partner;
        }
        if (is_skipped(op, to_page, visitor->window)) {
            continue;
        }
        if (op->kind == OP_CHILD && op->child->is_stamp && visitor->stamp) {
            visitor->stamp(visitor->context, op->child, to_page);
            continue;
        }
        if (op->kind == OP_CHILD) {
            scene_replay(op->child, to_page, visitor);
            continue;
        }
        visitor->visit(visitor->context, op, to_page);
        if (opens(op)) {
            bool moves = op->kind == OP_TRANSFORM;
            replay_range(scene, first_inside, i,
                         moves ? transform_join(to_page, op->transform) : to_page, visitor);
            if (visitor->end) {
                visitor->end(visitor->context, op);
            }
        }
    }
}

void scene_replay(const Scene *scene, Transform to_page, const Visitor *visitor) {
    g_return_if_fail(scene->open < 0);
    replay_range(scene, 0, (int)scene->ops->len, to_page, visitor);
}
