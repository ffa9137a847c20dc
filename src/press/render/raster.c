#include "press/render/raster.h"

#include "press/render/canvas.h"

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

bool raster_draw(const Band *band, const Scene *scene, Fonts *fonts) {
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)band->pixels, CAIRO_FORMAT_ARGB32,
                                            band->width, band->height, band->width * 4);
    /* Each side was rounded to whole pixels, so the two scales differ a little. */
    double pixels_per_mm = band->width / scene_width_mm(scene);
    double stretch = band->picture_height / (scene_height_mm(scene) * pixels_per_mm);
    cairo_surface_set_device_scale(surface, 1, stretch);
    Rect window = {0, 0, band->width, band->height / stretch};
    Raster raster = {cairo_create(surface), fonts, rect_grown(window, 1)};
    scene_replay(scene, transform_new((Vec){0, -band->top / stretch}, pixels_per_mm, 0),
                 &(Visitor){visit, end, &raster, &raster.window});
    bool drawn = cairo_status(raster.cairo) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(raster.cairo);
    cairo_surface_destroy(surface);
    return drawn;
}
