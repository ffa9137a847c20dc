#include "press/render/raster.h"

#include "base/parallel.h"
#include "press/render/canvas.h"
#include "press/render/fonts.h"

#include <math.h>
#include <string.h>

enum {
    BAND_ROWS = 128,           /* fixed, since the file's bytes depend on it */
    BANDS_MAX_BYTES = 64 << 20 /* for the pixels of all the bands that exist at once */
};

typedef struct {
    const Scene *scene;
    Fonts *fonts;
    RasterSize size;
    bool transparent;
    RowTaker take;
    void *context;
    int next_top;
    gint stopped; /* read and set atomically */
} RasterJob;

typedef struct {
    int top, height;
    uint32_t *pixels; /* 0xAARRGGBB, premultiplied; and then, in the same room, the samples */
    bool drawn;
} Band;

typedef struct {
    cairo_t *cairo;
    Fonts *fonts;
    Rect window;
} Raster;

/* As outlines, since Cairo would round each glyph's place to a whole pixel. */
static void draw_text(const Raster *raster, const Op *op, Transform to_page) {
    const GlyphRun *run = op->text.run;
    Transform from_ems = transform_join(to_page, transform_new(op->text.at, op->text.em_size, 0));
    for (guint i = 0; i < run->glyphs->len; i++) {
        Glyph glyph = g_array_index(run->glyphs, Glyph, i);
        canvas_set_transform(raster->cairo,
                             transform_join(from_ems, (Transform){{1, 0}, glyph.at}));
        canvas_add_path(raster->cairo, fonts_outline(raster->fonts, run->face, glyph.id));
    }
    canvas_set_colour(raster->cairo, op->text.colour);
    cairo_fill(raster->cairo);
}

static void visit(void *context, const Op *op, Transform to_page) {
    Raster *raster = context;
    if (op->kind == OP_FILL || op->kind == OP_STROKE || op->kind == OP_CLIP) {
        canvas_draw_shape(raster->cairo, op, to_page, raster->window);
    } else if (op->kind == OP_GLYPHS) {
        draw_text(raster, op, to_page);
    } else if (op->kind == OP_BITMAP) {
        cairo_surface_t *surface = canvas_surface_of(op->bitmap);
        canvas_draw_surface(raster->cairo, surface, to_page);
        cairo_surface_destroy(surface);
    }
}

static void end(void *context, const Op *opening) {
    if (opening->kind == OP_CLIP) {
        cairo_restore(((Raster *)context)->cairo);
    }
}

/* Draws over what the band holds. False when memory runs out. */
static bool draw_band(const RasterJob *picture, const Band *band) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)band->pixels, CAIRO_FORMAT_ARGB32, picture->size.width, band->height,
        picture->size.width * 4);
    /* Each side was rounded to whole pixels, so the two scales differ a little. */
    double pixels_per_mm = picture->size.width / scene_width_mm(picture->scene);
    double stretch = picture->size.height / (scene_height_mm(picture->scene) * pixels_per_mm);
    cairo_surface_set_device_scale(surface, 1, stretch);
    Rect window = {0, 0, picture->size.width, band->height / stretch};
    Raster raster = {cairo_create(surface), picture->fonts, rect_grown(window, 1)};
    scene_replay(picture->scene, transform_new((Vec){0, -band->top / stretch}, pixels_per_mm, 0),
                 &(Visitor){visit, end, &raster, &raster.window, NULL});
    bool drawn = cairo_status(raster.cairo) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(raster.cairo);
    cairo_surface_destroy(surface);
    return drawn;
}

static uint32_t without_premultiplying(uint32_t pixel) {
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 0xff) {
        return pixel;
    }
    uint32_t plain = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        plain |= MIN(0xff, (((pixel >> shift) & 0xff) * 0xff + alpha / 2) / alpha) << shift;
    }
    return plain;
}

static void pack_samples(uint32_t *pixels, int count, bool transparent) {
    uint8_t *sample = (uint8_t *)pixels;
    for (int i = 0; i < count; i++) {
        const uint32_t pixel = without_premultiplying(pixels[i]);
        *sample++ = (uint8_t)(pixel >> 16);
        *sample++ = (uint8_t)(pixel >> 8);
        *sample++ = (uint8_t)pixel;
        if (transparent) {
            *sample++ = (uint8_t)(pixel >> 24);
        }
    }
}

static void *next_band(void *context) {
    RasterJob *picture = context;
    if (picture->next_top >= picture->size.height || g_atomic_int_get(&picture->stopped)) {
        return NULL;
    }
    Band *band = g_new0(Band, 1);
    band->top = picture->next_top;
    band->height = MIN(BAND_ROWS, picture->size.height - band->top);
    picture->next_top += BAND_ROWS;
    return band;
}

static void make_band(void *item, void *context) {
    const RasterJob *picture = context;
    Band *band = item;
    size_t size = (size_t)picture->size.width * (size_t)band->height * sizeof(uint32_t);
    band->pixels = memset(g_malloc(size), picture->transparent ? 0 : 0xff, size);
    band->drawn = draw_band(picture, band);
    pack_samples(band->pixels, picture->size.width * band->height, picture->transparent);
}

static void hand_over_band(void *item, void *context) {
    RasterJob *picture = context;
    g_autofree Band *band = item;
    const size_t row_bytes = (size_t)picture->size.width * (size_t)picture->size.samples;
    bool going = band->drawn && !g_atomic_int_get(&picture->stopped);
    for (size_t row = 0; going && row < (size_t)band->height; row++) {
        going = picture->take((const uint8_t *)band->pixels + row * row_bytes, picture->context);
    }
    g_atomic_int_set(&picture->stopped, !going);
    g_free(band->pixels);
}

static int pixels_for(double length_mm, double dpi) {
    return MAX(1, (int)lround(length_mm * (dpi / MM_PER_INCH)));
}

RasterSize raster_size(const Scene *scene, const RenderOptions *options) {
    return (RasterSize){pixels_for(scene_width_mm(scene), options->dpi),
                        pixels_for(scene_height_mm(scene), options->dpi),
                        options->transparent ? 4 : 3};
}

bool raster_draw(const Scene *scene, const RenderOptions *options, RowTaker take, void *context) {
    g_autoptr(Fonts) fonts = fonts_new();
    RasterJob picture = {.scene = scene,
                         .fonts = fonts,
                         .size = raster_size(scene, options),
                         .transparent = options->transparent,
                         .take = take,
                         .context = context};
    const int most_jobs =
        BANDS_MAX_BYTES / (picture.size.width * BAND_ROWS * 4 * PIPELINE_ITEMS_PER_JOB);
    parallel_run(&(Pipeline){next_band, make_band, hand_over_band, &picture},
                 CLAMP(options->jobs, 1, most_jobs));
    return !picture.stopped;
}

bool raster_refuse(Problem *problem) {
    return problem_set(problem, PROBLEM_IO, "there is not enough memory to draw the picture");
}
