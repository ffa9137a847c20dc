#include "base/words.h"
#include "press/render/formats.h"
#include "press/render/raster.h"

#include <math.h>
#include <png.h>
#include <zlib.h>

/* A failed write is never libpng's error: the output reports it when it is committed. */
static void write_bytes(png_structp png, png_bytep bytes, size_t size) {
    output_write(png_get_io_ptr(png), bytes, size);
}

static bool write_header(png_structp png, png_infop info, RasterSize size, double dpi,
                         const char *title) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_IHDR(png, info, (png_uint_32)size.width, (png_uint_32)size.height, 8,
                 size.samples == 4 ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_uint_32 per_metre = (png_uint_32)fmin(round(dpi / MM_PER_INCH * 1000), G_MAXINT32);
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

/* NULL ends the file. */
static bool write_row(const uint8_t *row, void *context) {
    png_structp png = context;
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    if (row) {
        png_write_row(png, row);
    } else {
        png_write_end(png, NULL);
    }
    return !output_has_failed(png_get_io_ptr(png));
}

bool render_png(const Pages *pages, const RenderOptions *options, Output *output,
                Problem *problem) {
    const Scene *scene = pages->scenes->pdata[0];
    g_autofree char *title = words_printable(pages->title ? pages->title : "");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, output, write_bytes, NULL);
    const bool written =
        info && write_header(png, info, raster_size(scene, options), options->dpi, title) &&
        raster_draw(scene, options, write_row, png) && write_row(NULL, png);
    png_destroy_write_struct(&png, &info);
    return written || output_has_failed(output) || raster_refuse(problem);
}
