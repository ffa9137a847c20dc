/* PNG, a band of rows at a time. Each band is drawn and deflated by itself, on any thread, and ends
 * on a byte boundary, so that the pieces join into one zlib stream. libpng frames the chunks. */
#include "base/parallel.h"
#include "base/words.h"
#include "press/render/formats.h"
#include "press/render/raster.h"

#include <math.h>
#include <png.h>
#include <string.h>
#include <zlib.h>

enum {
    BAND_ROWS = 128,           /* fixed, since the file's bytes depend on it */
    BANDS_MAX_BYTES = 64 << 20 /* for the pixels of all the bands being drawn at once */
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
    uLong checksum;
    gint stopped; /* read and set atomically */
    bool out_of_memory;
} Picture;

typedef struct {
    int top, height;
    GByteArray *deflated; /* NULL when it could not be drawn */
    uLong checksum;
} Strip;

static size_t row_size(const Picture *picture) {
    return 1 + (size_t)picture->width * (picture->transparent ? 4 : 3);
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

/* PNG's Up filter: each byte less the one above it. A band's first row cannot see above, so it
 * takes the Sub filter, which uses the pixel to the left. */
static void filter_row(const Picture *picture, const uint32_t *pixels, bool first, uint8_t *row) {
    const int width = picture->width;
    const int back = first ? 1 : width;
    const bool transparent = picture->transparent;
    *row++ = first ? PNG_FILTER_VALUE_SUB : PNG_FILTER_VALUE_UP;
    for (int x = 0; x < width; x++) {
        uint32_t pixel = pixels[x];
        uint32_t guess = first && x == 0 ? 0 : pixels[x - back];
        *row++ = (uint8_t)((pixel >> 16) - (guess >> 16));
        *row++ = (uint8_t)((pixel >> 8) - (guess >> 8));
        *row++ = (uint8_t)(pixel - guess);
        if (transparent) {
            *row++ = (uint8_t)((pixel >> 24) - (guess >> 24));
        }
    }
}

static void deflate_into(GByteArray *deflated, z_stream *stream, int flush) {
    uint8_t buffer[1 << 15];
    do {
        stream->next_out = buffer;
        stream->avail_out = sizeof buffer;
        deflate(stream, flush);
        g_byte_array_append(deflated, buffer, (guint)sizeof buffer - stream->avail_out);
    } while (stream->avail_out == 0);
}

static void deflate_band(const Picture *picture, const Band *band, Strip *strip) {
    z_stream stream = {0};
    /* On filtered glass, looking only for runs is both quicker and smaller than zlib's level 1. */
    if (deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, 8, Z_RLE) != Z_OK) {
        return;
    }
    g_autofree uint8_t *row = g_malloc(row_size(picture));
    strip->deflated = g_byte_array_new();
    strip->checksum = adler32(0, NULL, 0);
    for (int y = 0; y < band->height; y++) {
        filter_row(picture, band->pixels + y * band->width, y == 0, row);
        stream.next_in = row;
        stream.avail_in = (uInt)row_size(picture);
        strip->checksum = adler32(strip->checksum, row, stream.avail_in);
        deflate_into(strip->deflated, &stream, Z_NO_FLUSH);
    }
    bool last = band->top + band->height == picture->height;
    deflate_into(strip->deflated, &stream, last ? Z_FINISH : Z_SYNC_FLUSH);
    deflateEnd(&stream);
}

static void *next_strip(void *context) {
    Picture *picture = context;
    if (picture->next_top >= picture->height || g_atomic_int_get(&picture->stopped)) {
        return NULL;
    }
    Strip *strip = g_new0(Strip, 1);
    strip->top = picture->next_top;
    strip->height = MIN(BAND_ROWS, picture->height - strip->top);
    picture->next_top += BAND_ROWS;
    return strip;
}

static void make_strip(void *item, void *context) {
    const Picture *picture = context;
    Strip *strip = item;
    size_t size = (size_t)picture->width * (size_t)strip->height * sizeof(uint32_t);
    g_autofree uint32_t *pixels = g_malloc(size);
    memset(pixels, picture->transparent ? 0 : 0xff, size);
    Band band = {pixels, picture->width, strip->top, strip->height, picture->height};
    if (!raster_draw(&band, picture->scene, picture->fonts)) {
        return;
    }
    for (int i = 0; picture->transparent && i < band.width * band.height; i++) {
        pixels[i] = without_premultiplying(pixels[i]);
    }
    deflate_band(picture, &band, strip);
}

static void write_chunk(const Picture *picture, const char *name, const void *bytes, size_t size) {
    png_write_chunk(picture->png, (png_const_bytep)name, bytes, size);
}

static void write_strip(void *item, void *context) {
    Picture *picture = context;
    g_autofree Strip *strip = item;
    g_autoptr(GByteArray) deflated = strip->deflated;
    if (!deflated) {
        picture->out_of_memory = true;
        g_atomic_int_set(&picture->stopped, true);
        return;
    }
    if (strip->top == 0) {
        const uint8_t zlib_header[] = {0x78, 0x01};
        g_byte_array_prepend(deflated, zlib_header, sizeof zlib_header);
    }
    picture->checksum = adler32_combine(picture->checksum, strip->checksum,
                                        (z_off_t)row_size(picture) * strip->height);
    if (strip->top + strip->height == picture->height) {
        guint32 trailer = GUINT32_TO_BE((guint32)picture->checksum);
        g_byte_array_append(deflated, (const guint8 *)&trailer, sizeof trailer);
    }
    write_chunk(picture, "IDAT", deflated->data, deflated->len);
}

/* A failed write is never libpng's error: the output reports it when it is committed. */
static void write_bytes(png_structp png, png_bytep bytes, size_t size) {
    Picture *picture = png_get_io_ptr(png);
    if (!output_write(picture->output, bytes, size)) {
        g_atomic_int_set(&picture->stopped, true);
    }
}

static bool write_header(const Picture *picture, png_infop info, const char *title) {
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
    Picture picture = {.scene = pages->scenes->pdata[0],
                       .fonts = fonts,
                       .pixels_per_mm = options->dpi / MM_PER_INCH,
                       .transparent = options->transparent,
                       .png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL),
                       .output = output,
                       .checksum = adler32(0, NULL, 0)};
    picture.width = pixels_for(scene_width_mm(picture.scene), picture.pixels_per_mm);
    picture.height = pixels_for(scene_height_mm(picture.scene), picture.pixels_per_mm);
    png_infop info = png_create_info_struct(picture.png);
    png_set_write_fn(picture.png, &picture, write_bytes, NULL);
    bool begun = info && write_header(&picture, info, title);
    if (begun) {
        int most_jobs = BANDS_MAX_BYTES / (picture.width * BAND_ROWS * 4);
        parallel_run(&(Pipeline){next_strip, make_strip, write_strip, &picture},
                     CLAMP(options->jobs, 1, most_jobs));
        write_chunk(&picture, "IEND", NULL, 0);
    }
    png_destroy_write_struct(&picture.png, &info);
    return (begun && !picture.out_of_memory) ||
           problem_set(problem, PROBLEM_IO, "there is not enough memory to draw the picture");
}
