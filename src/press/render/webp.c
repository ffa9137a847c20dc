/* WebP, still or moving. libwebp stores only what changes from one frame to the next. */
#include "base/parallel.h"
#include "press/render/formats.h"
#include "press/render/raster.h"

#include <webp/encode.h>
#include <webp/mux.h>

enum { WEBP_QUALITY = 88, WEBP_EFFORT = 2 /* of 6; more costs far more time than it saves room */ };
enum { THUMBNAIL_QUALITY = 50, THUMBNAIL_EFFORT = 4 };

typedef struct {
    const Pages *pages;
    RenderOptions options; /* for one frame */
    WebPAnimEncoder *encoder;
    WebPConfig config;
    guint next_index;
    int clock_ms;
    bool failed;
} Projector;

typedef struct {
    guint index;
    RasterSize size;
    GByteArray *samples; /* NULL if it could not be drawn */
} FilmFrame;

static void *next_frame(void *context) {
    Projector *projector = context;
    if (projector->next_index == projector->pages->scenes->len) {
        return NULL;
    }
    return g_memdup2(&(FilmFrame){.index = projector->next_index++}, sizeof(FilmFrame));
}

static bool keep_row(const uint8_t *row, void *context) {
    const FilmFrame *frame = context;
    g_byte_array_append(frame->samples, row, (guint)(frame->size.width * frame->size.samples));
    return true;
}

static void draw_frame(void *item, void *context) {
    const Projector *projector = context;
    FilmFrame *frame = item;
    const Scene *scene = projector->pages->scenes->pdata[frame->index];
    frame->size = raster_size(scene, &projector->options);
    frame->samples = g_byte_array_new();
    if (!raster_draw(scene, &projector->options, keep_row, frame)) {
        g_clear_pointer(&frame->samples, g_byte_array_unref);
    }
}

static bool encode_frame(Projector *projector, const FilmFrame *frame) {
    const RasterSize size = frame->size;
    WebPPicture picture;
    if (!WebPPictureInit(&picture)) {
        return false;
    }
    picture.use_argb = true;
    picture.width = size.width;
    picture.height = size.height;
    const bool added =
        (size.samples == 4 ? WebPPictureImportRGBA : WebPPictureImportRGB)(
            &picture, frame->samples->data, size.width * size.samples) &&
        WebPAnimEncoderAdd(projector->encoder, &picture, projector->clock_ms, &projector->config);
    WebPPictureFree(&picture);
    return added;
}

static void add_frame(void *item, void *context) {
    Projector *projector = context;
    g_autofree FilmFrame *frame = item;
    projector->failed = projector->failed || !frame->samples || !encode_frame(projector, frame);
    projector->clock_ms += pages_hold_ms(projector->pages, (int)frame->index);
    g_clear_pointer(&frame->samples, g_byte_array_unref);
}

static bool begin(Projector *projector) {
    const RasterSize size = raster_size(projector->pages->scenes->pdata[0], &projector->options);
    WebPAnimEncoderOptions settings;
    if (!WebPAnimEncoderOptionsInit(&settings) || !WebPConfigInit(&projector->config)) {
        return false;
    }
    projector->config.quality = projector->options.is_thumbnail ? THUMBNAIL_QUALITY : WEBP_QUALITY;
    projector->config.method = projector->options.is_thumbnail ? THUMBNAIL_EFFORT : WEBP_EFFORT;
    settings.kmin = settings.kmax = 0; /* no whole frame but the first: nobody seeks in a loop */
    projector->encoder = WebPAnimEncoderNew(size.width, size.height, &settings);
    return projector->encoder != NULL;
}

bool render_webp(const Pages *pages, const RenderOptions *options, Output *output,
                 Problem *problem) {
    Projector projector = {.pages = pages, .options = *options};
    projector.options.jobs = pages->scenes->len == 1 ? options->jobs : 1;
    if (!begin(&projector)) {
        return raster_refuse(problem);
    }
    parallel_run(&(Pipeline){next_frame, draw_frame, add_frame, &projector}, options->jobs);
    WebPData file = {0};
    const bool encoded = !projector.failed &&
                         WebPAnimEncoderAdd(projector.encoder, NULL, projector.clock_ms, NULL) &&
                         WebPAnimEncoderAssemble(projector.encoder, &file);
    if (encoded) {
        output_write(output, file.bytes, file.size);
    }
    WebPDataClear(&file);
    WebPAnimEncoderDelete(projector.encoder);
    return encoded || raster_refuse(problem);
}
