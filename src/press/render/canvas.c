#include "press/render/canvas.h"

void canvas_set_transform(cairo_t *cairo, Transform transform) {
    cairo_set_matrix(cairo,
                     &(cairo_matrix_t){transform.axis.x, transform.axis.y, -transform.axis.y,
                                       transform.axis.x, transform.offset.x, transform.offset.y});
}

void canvas_set_colour(cairo_t *cairo, Colour colour) {
    cairo_set_source_rgba(cairo, colour.red, colour.green, colour.blue, colour.alpha);
}

static void add_steps(cairo_t *cairo, const PathStep *steps, int count) {
    for (int i = 0; i < count; i++) {
        const PathStep *step = &steps[i];
        switch (step->kind) {
        case STEP_MOVE:
            cairo_move_to(cairo, step->to.x, step->to.y);
            break;
        case STEP_LINE:
            cairo_line_to(cairo, step->to.x, step->to.y);
            break;
        case STEP_CURVE:
            cairo_curve_to(cairo, step->handles[0].x, step->handles[0].y, step->handles[1].x,
                           step->handles[1].y, step->to.x, step->to.y);
            break;
        case STEP_CLOSE:
            cairo_close_path(cairo);
            break;
        }
    }
}

void canvas_add_path(cairo_t *cairo, const Path *path) {
    int count = 0;
    const PathStep *steps = path_steps(path, &count);
    add_steps(cairo, steps, count);
}

static bool reaches(const PathStep *steps, int count, double top, double bottom) {
    bool low_enough = false;
    bool high_enough = false;
    for (int i = 0; i < count && !(low_enough && high_enough); i++) {
        double least = steps[i].to.y;
        double most = least;
        if (steps[i].kind == STEP_CURVE) {
            least = MIN(least, MIN(steps[i].handles[0].y, steps[i].handles[1].y));
            most = MAX(most, MAX(steps[i].handles[0].y, steps[i].handles[1].y));
        }
        low_enough |= most >= top;
        high_enough |= least <= bottom;
    }
    return low_enough && high_enough;
}

/* One path may hold hundreds of streaks or beads, of which a band of a picture crosses a few. */
static void add_shapes_within(cairo_t *cairo, const Path *path, Rect window) {
    int count = 0;
    const PathStep *steps = path_steps(path, &count);
    for (int start = 0, end = 1; start < count; start = end++) {
        while (end < count && steps[end].kind != STEP_MOVE) {
            end++;
        }
        if (reaches(steps + start, end - start, window.y, window.y + window.height)) {
            add_steps(cairo, steps + start, end - start);
        }
    }
}

static void set_gradient(cairo_t *cairo, const Paint *paint) {
    cairo_pattern_t *pattern = cairo_pattern_create_radial(paint->from.x, paint->from.y, 0,
                                                           paint->to.x, paint->to.y, paint->radius);
    for (int i = 0; i < paint->stop_count; i++) {
        Colour colour = paint->stops[i].colour;
        cairo_pattern_add_color_stop_rgba(pattern, paint->stops[i].offset, colour.red, colour.green,
                                          colour.blue, colour.alpha);
    }
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
}

static void set_pen(cairo_t *cairo, Pen pen) {
    cairo_set_line_width(cairo, pen.width);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo, pen.flat_ends ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cairo, (const double[]){pen.dash, pen.gap}, pen.gap > 0 ? 2 : 0, 0);
}

void canvas_draw_shape(cairo_t *cairo, const Op *op, Transform to_page, Rect window) {
    Rect seen = transform_rect(transform_inverse(to_page), window);
    canvas_set_transform(cairo, to_page);
    add_shapes_within(cairo, op->shape.path, rect_grown(seen, op->shape.pen.width / 2));
    if (op->kind == OP_CLIP) {
        cairo_save(cairo);
        cairo_clip(cairo);
        return;
    }
    if (op->shape.gradient) {
        set_gradient(cairo, op->shape.gradient);
    } else {
        canvas_set_colour(cairo, op->shape.colour);
    }
    if (op->kind == OP_FILL) {
        cairo_fill(cairo);
    } else {
        set_pen(cairo, op->shape.pen);
        cairo_stroke(cairo);
    }
}

cairo_surface_t *canvas_surface_of(Bitmap *bitmap) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)bitmap->pixels,
        bitmap->is_photo ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, bitmap->width, bitmap->height,
        4 * bitmap->width);
    /* By this a PDF knows a picture that it already holds. */
    cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_UNIQUE_ID,
                                (const unsigned char *)bitmap->digest, strlen(bitmap->digest),
                                (cairo_destroy_func_t)bitmap_unref, bitmap_ref(bitmap));
    return surface;
}

void canvas_draw_surface(cairo_t *cairo, cairo_surface_t *surface, Transform to_page) {
    canvas_set_transform(cairo, to_page);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_paint(cairo);
}
