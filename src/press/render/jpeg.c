#include "press/render/formats.h"
#include "press/render/raster.h"

#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

enum { JPEG_QUALITY = 88, DENSITY_IN_INCHES = 1 };

typedef struct {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf on_error;
    unsigned char *bytes; /* from malloc */
    unsigned long size;
} JpegWriter;

static void give_up(j_common_ptr jpeg) {
    longjmp(((JpegWriter *)jpeg->client_data)->on_error, 1);
}

static bool begin(JpegWriter *writer, RasterSize size, double dpi) {
    struct jpeg_compress_struct *jpeg = &writer->jpeg;
    jpeg->err = jpeg_std_error(&writer->errors);
    jpeg->err->error_exit = give_up;
    jpeg->client_data = writer;
    if (setjmp(writer->on_error)) {
        return false;
    }
    jpeg_create_compress(jpeg);
    jpeg_mem_dest(jpeg, &writer->bytes, &writer->size);
    jpeg->image_width = (JDIMENSION)size.width;
    jpeg->image_height = (JDIMENSION)size.height;
    jpeg->input_components = size.samples;
    jpeg->in_color_space = JCS_RGB;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, JPEG_QUALITY, TRUE);
    /* Colour at half size would smear red and blue lines into the paper. */
    jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    jpeg->density_unit = DENSITY_IN_INCHES;
    jpeg->X_density = jpeg->Y_density = (UINT16)lround(dpi);
    jpeg_start_compress(jpeg, TRUE);
    return true;
}

static bool write_row(const uint8_t *row, void *context) {
    JpegWriter *writer = context;
    if (setjmp(writer->on_error)) {
        return false;
    }
    jpeg_write_scanlines(&writer->jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
    if (writer->jpeg.next_scanline == writer->jpeg.image_height) {
        jpeg_finish_compress(&writer->jpeg);
    }
    return true;
}

bool render_jpeg(const Pages *pages, const RenderOptions *options, Output *output,
                 Problem *problem) {
    const Scene *scene = pages->scenes->pdata[0];
    JpegWriter writer = {0};
    const bool encoded = begin(&writer, raster_size(scene, options), options->dpi) &&
                         raster_draw(scene, options, write_row, &writer);
    if (encoded) {
        output_write(output, writer.bytes, writer.size);
    } else if (writer.jpeg.dest) {
        writer.jpeg.dest->term_destination(&writer.jpeg); /* tells us where the bytes are now */
    }
    jpeg_destroy_compress(&writer.jpeg);
    free(writer.bytes);
    return encoded || raster_refuse(problem);
}
