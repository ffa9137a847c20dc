#include "press/render/press.h"

enum {
    LEVELS = 64
}; /* of red, green and blue: separating is slow, so like colours share a result */

static void separate(const guint8 *rgb, guint8 (*known)[INK_COUNT + 1], guint8 *inks) {
    if (rgb[0] == rgb[1] && rgb[1] == rgb[2]) {
        inks[INK_BLACK] = (guint8)(255 - rgb[0]);
        return;
    }
    const int red = rgb[0] * LEVELS / 256;
    const int green = rgb[1] * LEVELS / 256;
    const int blue = rgb[2] * LEVELS / 256;
    guint8 *entry = known[(red * LEVELS + green) * LEVELS + blue];
    if (!entry[INK_COUNT]) {
        const double top = LEVELS - 1;
        const Inks match = inks_matching((Colour){red / top, green / top, blue / top, 1});
        for (int ink = 0; ink < INK_COUNT; ink++) {
            entry[ink] = (guint8)(match.amounts[ink] * 255);
        }
        entry[INK_COUNT] = true;
    }
    memcpy(inks, entry, INK_COUNT);
}

static unsigned add_image(HPDF_Doc document, const Bitmap *bitmap, const char *more,
                          const guint8 *samples, gsize size) {
    g_autofree char *entries =
        g_strdup_printf("/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8%s",
                        bitmap->width, bitmap->height, more);
    return press_add_stream(document, entries, samples, size);
}

unsigned press_add_bitmap(HPDF_Doc document, const Bitmap *bitmap) {
    const gsize count = (gsize)bitmap->width * (gsize)bitmap->height;
    g_autofree guint8 *samples = bitmap_samples(bitmap);
    g_autofree guint8 *inks = g_malloc0_n(count, INK_COUNT);
    g_autofree guint8 *alphas = g_malloc(count);
    g_autofree void *known = g_malloc0_n((gsize)LEVELS * LEVELS * LEVELS, INK_COUNT + 1);
    for (gsize i = 0; i < count; i++) {
        separate(samples + 4 * i, known, inks + INK_COUNT * i);
        alphas[i] = samples[4 * i + 3];
    }
    const unsigned mask = add_image(document, bitmap, "/ColorSpace/DeviceGray", alphas, count);
    g_autofree char *more = g_strdup_printf("/ColorSpace/DeviceCMYK/SMask %u 0 R", mask);
    return add_image(document, bitmap, more, inks, count * INK_COUNT);
}
