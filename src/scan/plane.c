#include "scan/plane.h"

#include "press/render/raster.h"

#include <allheaders.h>

static void pix_free(PIX *pix) {
    pixDestroy(&pix);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PIX, pix_free)

Plane *plane_new(int width, int height) {
    Plane *plane = g_malloc0(sizeof(Plane) + (size_t)width * (size_t)height);
    *plane = (Plane){width, height};
    return plane;
}

Plane *plane_copy(const Plane *plane) {
    return g_memdup2(plane, sizeof(Plane) + plane_size(plane));
}

void plane_fill_disc(Plane *plane, Vec centre, double radius, int value) {
    for (int y = (int)ceil(centre.y - radius); y <= centre.y + radius; y++) {
        const double half = sqrt(fmax(0, radius * radius - (y - centre.y) * (y - centre.y)));
        for (int x = (int)ceil(centre.x - half); x <= centre.x + half; x++) {
            plane_set(plane, x, y, value);
        }
    }
}

typedef struct {
    Plane *plane;
    size_t filled;
} PlaneFilling;

static bool take_row(const uint8_t *row, void *context) {
    PlaneFilling *filling = context;
    for (int x = 0; x < filling->plane->width; x++) {
        filling->plane->values[filling->filled++] = 255 - row[3 * x + 1];
    }
    return true;
}

Plane *plane_of_scene(const Scene *scene, double px_per_mm) {
    RenderOptions options = render_defaults(FORMAT_PNG);
    options.dpi = px_per_mm * MM_PER_INCH;
    options.jobs = 1;
    const RasterSize size = raster_size(scene, &options);
    PlaneFilling filling = {plane_new(size.width, size.height), 0};
    raster_draw(scene, &options, take_row, &filling);
    return filling.plane;
}

/* Leptonica keeps a row's first pixel in the highest bits of a word. */
static PIX *grey_pix(const Plane *plane) {
    PIX *pix = pixCreate(plane->width, plane->height, 8);
    for (int y = 0; y < plane->height; y++) {
        memcpy(pixGetData(pix) + (ptrdiff_t)y * pixGetWpl(pix),
               plane->values + (ptrdiff_t)y * plane->width, (size_t)plane->width);
    }
    pixEndianByteSwap(pix);
    return pix;
}

static Plane *take_grey(PIX *pix) {
    Plane *plane = plane_new(pixGetWidth(pix), pixGetHeight(pix));
    pixEndianByteSwap(pix);
    for (int y = 0; y < plane->height; y++) {
        memcpy(plane->values + (ptrdiff_t)y * plane->width,
               pixGetData(pix) + (ptrdiff_t)y * pixGetWpl(pix), (size_t)plane->width);
    }
    pix_free(pix);
    return plane;
}

static PIX *mask_pix(const Plane *mask) {
    g_autoptr(PIX) grey = grey_pix(mask);
    PIX *pix = pixThresholdToBinary(grey, 1);
    return pixInvert(pix, pix);
}

static Plane *take_mask(PIX *pix) {
    Plane *mask = take_grey(pixConvert1To8(NULL, pix, 0, 1));
    pix_free(pix);
    return mask;
}

Plane *plane_blur(const Plane *plane, int reach) {
    g_autoptr(PIX) pix = grey_pix(plane);
    reach = MIN(reach, (MIN(plane->width, plane->height) - 1) / 2);
    return take_grey(pixBlockconv(pix, reach, reach));
}

Plane *plane_dilate(const Plane *plane, int reach) {
    g_autoptr(PIX) pix = grey_pix(plane);
    return take_grey(pixDilateGray(pix, 2 * reach + 1, 2 * reach + 1));
}

Plane *plane_close(const Plane *plane, int reach) {
    g_autoptr(PIX) pix = grey_pix(plane);
    return take_grey(pixCloseGray(pix, 2 * reach + 1, 2 * reach + 1));
}

Plane *plane_median(const Plane *plane, int reach) {
    enum { COARSENESS = 4 };
    g_autoptr(PIX) pix = grey_pix(plane);
    g_autoptr(PIX) coarse = pixScaleBySampling(pix, 1.0F / COARSENESS, 1.0F / COARSENESS);
    const int side = 2 * (reach / COARSENESS) + 1;
    g_autoptr(PIX) median = pixMedianFilter(coarse, side, side);
    g_autoptr(PIX) smooth = pixBlockconv(median, 1, 1);
    return take_grey(pixScaleBySamplingToSize(smooth, plane->width, plane->height));
}

Plane *plane_thin(const Plane *mask) {
    enum { MOST_LAYERS = 12 }; /* what is thicker than that is no line */
    g_autoptr(PIX) pix = mask_pix(mask);
    return take_mask(pixThinConnected(pix, L_THIN_FG, 8, MOST_LAYERS));
}

/* One sweep of a chamfer transform, which is rounder than Leptonica's. `step` is 1 or -1. */
static void sweep_depths(Plane *depth, int step) {
    enum { DIAGONAL = 4 };
    for (int row = 0; row < depth->height; row++) {
        const int y = step > 0 ? row : depth->height - 1 - row;
        uint8_t *values = depth->values + (ptrdiff_t)y * depth->width;
        for (int x = step > 0 ? 0 : depth->width - 1; x >= 0 && x < depth->width; x += step) {
            if (values[x]) {
                const int side = MIN(plane_at(depth, x - step, y), plane_at(depth, x, y - step));
                const int corner =
                    MIN(plane_at(depth, x - 1, y - step), plane_at(depth, x + 1, y - step));
                const int nearest = MIN(side + DEPTH_PER_PIXEL, corner + DIAGONAL);
                values[x] = (uint8_t)MIN(values[x], nearest);
            }
        }
    }
}

Plane *plane_depth(const Plane *mask) {
    Plane *depth = plane_new(mask->width, mask->height);
    for (size_t i = 0, size = plane_size(mask); i < size; i++) {
        depth->values[i] = mask->values[i] ? UINT8_MAX : 0;
    }
    sweep_depths(depth, 1);
    sweep_depths(depth, -1);
    return depth;
}

static void clear_blot(void *blot) {
    g_free(((Blot *)blot)->mask);
}

static GArray *find_blots(const Plane *mask, int neighbours, int least_side, int most_side) {
    GArray *blots = g_array_new(FALSE, FALSE, sizeof(Blot));
    g_array_set_clear_func(blots, clear_blot);
    g_autoptr(PIX) pix = mask_pix(mask);
    PIXA *parts = NULL;
    BOXA *boxes = pixConnComp(pix, &parts, neighbours);
    for (int i = 0; i < boxaGetCount(boxes); i++) {
        Blot blot = {0};
        int width = 0, height = 0;
        boxaGetBoxGeometry(boxes, i, &blot.x, &blot.y, &width, &height);
        if (MIN(width, height) >= least_side && MAX(width, height) <= most_side) {
            blot.mask = take_mask(pixaGetPix(parts, i, L_CLONE));
            g_array_append_val(blots, blot);
        }
    }
    boxaDestroy(&boxes);
    pixaDestroy(&parts);
    return blots;
}

GArray *plane_blots(const Plane *mask, int least_side) {
    return find_blots(mask, 8, least_side, G_MAXINT);
}

GArray *plane_blots_within(const Plane *mask, int most_side) {
    return find_blots(mask, 4, 0, most_side);
}
