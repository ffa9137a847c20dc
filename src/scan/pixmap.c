#include "scan/pixmap.h"

#include "press/scene/decode.h"

#include <string.h>

/* Half of this still gives a fine pen two pixels on a sheet that fills the picture. */
enum { LONGEST_SIDE = 3200, SHORTEST_SIDE = 64 };

Pixmap *pixmap_new(int width, int height) {
    const size_t bytes = 3 * (size_t)width * (size_t)height;
    Pixmap *pixmap = g_malloc(sizeof(Pixmap) + bytes);
    *pixmap = (Pixmap){width, height};
    memset(pixmap->rgb, 255, bytes);
    return pixmap;
}

bool pixmap_can_load(const void *start, size_t size) {
    return picture_format(start, size) != PICTURE_UNKNOWN;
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
    g_autoptr(GdkPixbuf) upright = picture_decode(file, (Reduction){LONGEST_SIDE, true}, problem);
    if (!upright) {
        return NULL;
    }
    const int width = gdk_pixbuf_get_width(upright);
    const int height = gdk_pixbuf_get_height(upright);
    if (MIN(width, height) < SHORTEST_SIDE) {
        problem_set(problem, PROBLEM_NO_GAME,
                    "this picture is %d by %d pixels, too few to show a game", width, height);
        return NULL;
    }
    return from_pixbuf(upright);
}
