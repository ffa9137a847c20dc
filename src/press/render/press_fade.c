/* A gradient's changing alpha.
 *
 * PDF's gradients have no alpha, and the usual stand-in is a mask painted in DeviceGray. A CMYK
 * mask is no cure, as readers disagree on how dark black ink is. So the mask is made of alpha
 * itself: many faint layers, each covering the places that are at least so opaque. */
#include "press/render/numbers.h"
#include "press/render/press.h"

#include <math.h>

/* The most that one layer adds. Readers keep alpha in a byte, and would round a finer step. */
static const double ALPHA_STEP = 2 / 255.0;
/* A small fade has fewer layers, since no screen of dots could show them. */
static const double LAYERS_PER_POINT = 0.75;
enum { LEAST_LAYERS = 8 };

typedef struct {
    const Paint *gradient;
    Rect bounds;
} Fade;

/* `offset` is infinite for the whole plane. The hole of a ring is drawn the other way round. */
static void add_disc(Path *path, const Fade *fade, double offset, bool is_hole) {
    const Paint *gradient = fade->gradient;
    if (isinf(offset) && offset > 0) {
        path_rect(path, fade->bounds, 0);
    } else if (offset > 0) {
        Vec centre = vec_mix(gradient->from, gradient->to, offset);
        double radius = gradient->radius * offset;
        path_move(path, (Vec){centre.x + radius, centre.y});
        path_arc(path, centre, radius, 0, is_hole ? -2 * G_PI : 2 * G_PI);
        path_close(path);
    }
}

static void add_ring(Path *path, const Fade *fade, double from, double to) {
    add_disc(path, fade, to, false);
    add_disc(path, fade, from, true);
}

/* Everywhere that the gradient is more opaque than `alpha`. */
static Path *new_layer(const Fade *fade, double alpha) {
    const PaintStop *stops = fade->gradient->stops;
    Path *path = path_new();
    double start = -INFINITY;
    bool inside = stops[0].colour.alpha > alpha;
    for (int i = 1; i < fade->gradient->stop_count; i++) {
        PaintStop before = stops[i - 1], after = stops[i];
        if ((after.colour.alpha > alpha) != inside) {
            double share =
                (alpha - before.colour.alpha) / (after.colour.alpha - before.colour.alpha);
            double crossing = before.offset + share * (after.offset - before.offset);
            if (inside) {
                add_ring(path, fade, start, crossing);
            }
            start = crossing;
            inside = !inside;
        }
    }
    if (inside) {
        add_ring(path, fade, start, INFINITY);
    }
    return path;
}

static double most_alpha(const Paint *gradient) {
    double most = 0;
    for (int i = 0; i < gradient->stop_count; i++) {
        most = fmax(most, gradient->stops[i].colour.alpha);
    }
    return most;
}

static int layer_count(const Paint *gradient) {
    double useful = fmax(LEAST_LAYERS, gradient->radius * LAYERS_PER_POINT);
    return (int)ceil(fmin(most_alpha(gradient) / ALPHA_STEP, useful));
}

unsigned press_add_fade(HPDF_Doc document, const Paint *gradient, Rect bounds) {
    const Fade fade = {gradient, bounds};
    g_autoptr(GString) entries = g_string_new("/Group<</S/Transparency>>/Resources<</ExtGState<<");
    g_autoptr(GString) content = g_string_new("0 0 0 0 k\n");
    int count = layer_count(gradient);
    for (int layer = 0; layer < count; layer++) {
        double step = most_alpha(gradient) / count;
        g_string_append_printf(entries, "/L%d<</ca ", layer);
        /* A layer covers its share of what those beneath have left clear. */
        number_append(entries, fmin(1, step / (1 - layer * step)), 4);
        g_string_append(entries, ">>");
        g_string_append_printf(content, "/L%d gs\n", layer);
        g_autoptr(Path) path = new_layer(&fade, (layer + 0.5) * step);
        press_path(content, path, TRANSFORM_NONE);
        g_string_append(content, "f\n");
    }
    g_string_append(entries, ">>>>");
    g_autofree char *state =
        g_strdup_printf("/Type/ExtGState/SMask<</Type/Mask/S/Alpha/G %u 0 R>>",
                        press_add_form(document, bounds, entries->str, content->str));
    return press_add_dictionary(document, state);
}
