#include "scan/pixmap.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

/* Half of this still gives a fine pen two pixels on a sheet that fills the picture. */
enum { LONGEST_SIDE = 3200, SHORTEST_SIDE = 64, FEED_BYTES = 1 << 16 };

/* A JPEG is reduced as it is decoded, and a PNG only afterwards. */
enum { PNG_MAX_MEGAPIXELS = 40 };

Pixmap *pixmap_new(int width, int height) {
    const size_t bytes = 3 * (size_t)width * (size_t)height;
    Pixmap *pixmap = g_malloc(sizeof(Pixmap) + bytes);
    *pixmap = (Pixmap){width, height};
    memset(pixmap->rgb, 255, bytes);
    return pixmap;
}

static bool is_png(const void *start, size_t size) {
    return size >= PIXMAP_SIGNATURE_BYTES && memcmp(start, "\x89PNG\r\n\x1a\n", 8) == 0;
}

bool pixmap_can_load(const void *start, size_t size) {
    return is_png(start, size) || (size >= 3 && memcmp(start, "\xff\xd8\xff", 3) == 0);
}

typedef struct {
    int most_megapixels;
    Problem refusal;
} Decoding;

/* A size of nothing stops the decoder before it makes room for the pixels. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, Decoding *decoding) {
    int divisor = 1;
    while (MAX(width, height) > LONGEST_SIDE * divisor) {
        divisor *= 2;
    }
    if ((double)width * height > decoding->most_megapixels * 1e6) {
        problem_set(&decoding->refusal, PROBLEM_LIMIT,
                    "this picture is %d by %d pixels, and the limit is %d million; save a smaller "
                    "copy",
                    width, height, decoding->most_megapixels);
    } else if (MIN(width, height) < SHORTEST_SIDE * divisor) {
        problem_set(&decoding->refusal, PROBLEM_NO_GAME,
                    "this picture is %d by %d pixels, too few to show a game", width, height);
    } else {
        gdk_pixbuf_loader_set_size(loader, (width + divisor - 1) / divisor,
                                   (height + divisor - 1) / divisor);
        return;
    }
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* What is see-through becomes white paper. */
static Pixmap *from_pixbuf(const GdkPixbuf *pixbuf) {
    Pixmap *pixmap = pixmap_new(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
    g_autoptr(GdkPixbuf) target =
        gdk_pixbuf_new_from_data(pixmap->rgb, GDK_COLORSPACE_RGB, FALSE, 8, pixmap->width,
                                 pixmap->height, 3 * pixmap->width, NULL, NULL);
    if (gdk_pixbuf_get_has_alpha(pixbuf)) {
        gdk_pixbuf_composite(pixbuf, target, 0, 0, pixmap->width, pixmap->height, 0, 0, 1, 1,
                             GDK_INTERP_NEAREST, 255);
    } else {
        gdk_pixbuf_copy_area(pixbuf, 0, 0, pixmap->width, pixmap->height, target, 0, 0);
    }
    return pixmap;
}

Pixmap *pixmap_load(GBytes *file, Problem *problem) {
    size_t size = 0;
    const guchar *bytes = g_bytes_get_data(file, &size);
    if (!pixmap_can_load(bytes, size)) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "this is not a JPEG or a PNG; open it, and export or save it as one of those");
        return NULL;
    }
    const bool png = is_png(bytes, size);
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(png ? "png" : "jpeg", NULL);
    Decoding decoding = {png ? PNG_MAX_MEGAPIXELS : PHOTO_MAX_MEGAPIXELS, {0}};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &decoding);
    bool whole = true;
    for (size_t at = 0; whole && at < size && !decoding.refusal.code; at += FEED_BYTES) {
        whole = gdk_pixbuf_loader_write(loader, bytes + at, MIN(FEED_BYTES, size - at), NULL);
    }
    whole = gdk_pixbuf_loader_close(loader, NULL) && whole && gdk_pixbuf_loader_get_pixbuf(loader);
    if (!whole && !decoding.refusal.code) {
        problem_set(&decoding.refusal, PROBLEM_SYNTAX,
                    "this picture is damaged or cut short; copy it from the camera again");
    }
    if (decoding.refusal.code) {
        problem_copy(problem, &decoding.refusal);
        problem_clear(&decoding.refusal);
        return NULL;
    }
    g_autoptr(GdkPixbuf) upright =
        gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
    return from_pixbuf(upright);
}
