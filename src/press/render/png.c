/* PNG, a band of rows at a time. Bands are drawn on any thread, and handed to libpng in order. */
#include "base/parallel.h"
#include "base/words.h"
#include "press/render/canvas.h"
#include "press/render/fonts.h"
#include "press/render/formats.h"

#include <math.h>
#include <png.h>
#include <stdint.h>
#include <string.h>
#include <zlib.h>

enum {
    BAND_ROWS = 128,           /* fixed, since the file's bytes depend on it */
    BANDS_MAX_BYTES = 64 << 20 /* for the pixels of all the bands that exist at once */
};

typedef struct {
    const Scene *scene;
    Fonts *fonts;
    double pixels_per_mm;
    int width, height;
    bool transparent;
    png_structp png;
    Output *output;
    int next_top;
    gint stopped; /* read and set atomically */
    bool out_of_memory;
} PngImage;

typedef struct {
    int top, height;
    uint32_t *pixels; /* 0xAARRGGBB, premultiplied; and then, in the same room, PNG's samples */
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
    }
}

static void end(void *context, const Op *opening) {
    if (opening->kind == OP_CLIP) {
        cairo_restore(((Raster *)context)->cairo);
    }
}

/* Draws over what the band holds. False when memory runs out. */
static bool draw_band(const PngImage *picture, const Band *band) {
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)band->pixels, CAIRO_FORMAT_ARGB32,
                                            picture->width, band->height, picture->width * 4);
    /* Each side was rounded to whole pixels, so the two scales differ a little. */
    double pixels_per_mm = picture->width / scene_width_mm(picture->scene);
    double stretch = picture->height / (scene_height_mm(picture->scene) * pixels_per_mm);
    cairo_surface_set_device_scale(surface, 1, stretch);
    Rect window = {0, 0, picture->width, band->height / stretch};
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
    PngImage *picture = context;
    if (picture->next_top >= picture->height || g_atomic_int_get(&picture->stopped)) {
        return NULL;
    }
    Band *band = g_new0(Band, 1);
    band->top = picture->next_top;
    band->height = MIN(BAND_ROWS, picture->height - band->top);
    picture->next_top += BAND_ROWS;
    return band;
}

static void make_band(void *item, void *context) {
    const PngImage *picture = context;
    Band *band = item;
    size_t size = (size_t)picture->width * (size_t)band->height * sizeof(uint32_t);
    band->pixels = memset(g_malloc(size), picture->transparent ? 0 : 0xff, size);
    band->drawn = draw_band(picture, band);
    pack_samples(band->pixels, picture->width * band->height, picture->transparent);
}

static bool write_rows(const PngImage *picture, const Band *band) {
    if (setjmp(png_jmpbuf(picture->png))) {
        return false;
    }
    const size_t row_bytes = (size_t)picture->width * (picture->transparent ? 4 : 3);
    for (size_t row = 0; row < (size_t)band->height; row++) {
        png_write_row(picture->png, (png_const_bytep)band->pixels + row * row_bytes);
    }
    if (band->top + band->height == picture->height) {
        png_write_end(picture->png, NULL);
    }
    return true;
}

static void write_band(void *item, void *context) {
    PngImage *picture = context;
    g_autofree Band *band = item;
    if (!picture->out_of_memory && !(band->drawn && write_rows(picture, band))) {
        picture->out_of_memory = true;
        g_atomic_int_set(&picture->stopped, true);
    }
    g_free(band->pixels);
}

/* A failed write is never libpng's error: the output reports it when it is committed. */
static void write_bytes(png_structp png, png_bytep bytes, size_t size) {
    PngImage *picture = png_get_io_ptr(png);
    if (!output_write(picture->output, bytes, size)) {
        g_atomic_int_set(&picture->stopped, true);
    }
}

static bool write_header(const PngImage *picture, png_infop info, const char *title) {
    png_structp png = picture->png;
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height, 8,
                 picture->transparent ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_uint_32 per_metre = (png_uint_32)fmin(round(picture->pixels_per_mm * 1000), G_MAXINT32);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_text notes[] = {
        {.compression = PNG_TEXT_COMPRESSION_NONE,
         .key = (char *)"Software",
         .text = (char *)RENDER_CREATOR},
        {.compression = PNG_ITXT_COMPRESSION_NONE, .key = (char *)"Title", .text = (char *)title}};
    png_set_text(png, info, notes, *title ? 2 : 1);
    /* On filtered glass, looking only for runs is both quicker and smaller than zlib's level 1. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    return true;
}

static int pixels_for(double length_mm, double pixels_per_mm) {
    return MAX(1, (int)lround(length_mm * pixels_per_mm));
}

bool render_png(const Pages *pages, const RenderOptions *options, Output *output,
                Problem *problem) {
    g_autoptr(Fonts) fonts = fonts_new();
    g_autofree char *title = words_printable(pages->title ? pages->title : "");
    PngImage picture = {.scene = pages->scenes->pdata[0],
                        .fonts = fonts,
                        .pixels_per_mm = options->dpi / MM_PER_INCH,
                        .transparent = options->transparent,
                        .png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL),
                        .output = output};
    picture.width = pixels_for(scene_width_mm(picture.scene), picture.pixels_per_mm);
    picture.height = pixels_for(scene_height_mm(picture.scene), picture.pixels_per_mm);
    png_infop info = png_create_info_struct(picture.png);
    png_set_write_fn(picture.png, &picture, write_bytes, NULL);
    bool begun = info && write_header(&picture, info, title);
    if (begun) {
        int most_jobs = BANDS_MAX_BYTES / (picture.width * BAND_ROWS * 4 * PIPELINE_ITEMS_PER_JOB);
        parallel_run(&(Pipeline){next_band, make_band, write_band, &picture},
                     CLAMP(options->jobs, 1, most_jobs));
    }
    png_destroy_write_struct(&picture.png, &info);
    return (begun && !picture.out_of_memory) ||
           problem_set(problem, PROBLEM_IO, "there is not enough memory to draw the picture");
}
