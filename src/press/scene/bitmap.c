#include "press/scene/bitmap.h"

#include "press/scene/decode.h"

#include <errno.h>
#include <stdio.h>

static gsize pixel_count(const Bitmap *bitmap) {
    return (gsize)bitmap->width * (gsize)bitmap->height;
}

static Bitmap *bitmap_new(int width, int height, bool is_photo) {
    Bitmap *bitmap = g_atomic_rc_box_new(Bitmap);
    *bitmap = (Bitmap){.width = width, .height = height, .is_photo = is_photo};
    bitmap->pixels = g_new(guint32, pixel_count(bitmap));
    return bitmap;
}

static Bitmap *sealed(Bitmap *bitmap) {
    g_autofree char *sum = g_compute_checksum_for_data(
        G_CHECKSUM_SHA1, (const guchar *)bitmap->pixels, pixel_count(bitmap) * sizeof(guint32));
    bitmap->digest = g_strdup_printf("%d-%s", bitmap->width, sum);
    return bitmap;
}

Bitmap *bitmap_of_rgb(const guint8 *rgb, int width, int height) {
    Bitmap *bitmap = bitmap_new(width, height, true);
    for (gsize i = 0; i < pixel_count(bitmap); i++, rgb += 3) {
        bitmap->pixels[i] = 0xff000000U | (guint32)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    }
    return sealed(bitmap);
}

Bitmap *bitmap_ref(Bitmap *bitmap) {
    return g_atomic_rc_box_acquire(bitmap);
}

static void clear_bitmap(void *bitmap) {
    g_free(((Bitmap *)bitmap)->pixels);
    g_free(((Bitmap *)bitmap)->digest);
}

void bitmap_unref(Bitmap *bitmap) {
    if (bitmap) {
        g_atomic_rc_box_release_full(bitmap, clear_bitmap);
    }
}

static Bitmap *bitmap_of_pixbuf(GdkPixbuf *pixbuf, bool is_photo) {
    g_autoptr(GdkPixbuf) rgba = gdk_pixbuf_add_alpha(pixbuf, FALSE, 0, 0, 0);
    Bitmap *bitmap = bitmap_new(gdk_pixbuf_get_width(rgba), gdk_pixbuf_get_height(rgba), is_photo);
    const guint8 *sample = gdk_pixbuf_read_pixels(rgba); /* rows of four bytes need no padding */
    for (gsize i = 0; i < pixel_count(bitmap); i++, sample += 4) {
        bitmap->pixels[i] = sample[3];
        for (int part = 0; part < 3; part++) {
            bitmap->pixels[i] = bitmap->pixels[i] << 8 | (sample[part] * sample[3] + 127U) / 255;
        }
    }
    return sealed(bitmap);
}

Bitmap *bitmap_decode(const char *name, GBytes *bytes, int most_side_px, Problem *problem) {
    const gsize size = g_bytes_get_size(bytes);
    const bool fits =
        size <= BITMAP_MOST_BYTES ||
        problem_set(problem, PROBLEM_LIMIT, "this picture is over the limit of %d MiB",
                    BITMAP_MOST_BYTES >> 20);
    g_autoptr(GdkPixbuf) pixbuf =
        fits ? picture_decode(bytes, (Reduction){most_side_px, false}, problem) : NULL;
    if (!pixbuf) {
        problem_place(problem, name, 0, 0, NULL);
        return NULL;
    }
    return bitmap_of_pixbuf(pixbuf,
                            picture_format(g_bytes_get_data(bytes, NULL), size) == PICTURE_JPEG);
}

GBytes *bitmap_file_bytes(const char *path, Problem *problem) {
    g_autofree char *bytes = g_malloc(BITMAP_MOST_BYTES + 1);
    FILE *file = fopen(path, "rbe");
    const size_t size = file ? fread(bytes, 1, BITMAP_MOST_BYTES + 1, file) : 0;
    const bool is_read =
        (file && !ferror(file)) ||
        problem_set(problem, PROBLEM_IO, "cannot read %s: %s", path, g_strerror(errno));
    if (file) {
        (void)fclose(file);
    }
    return is_read ? g_bytes_new(bytes, size) : NULL;
}

Bitmap *bitmap_in_grey(const Bitmap *bitmap) {
    Bitmap *grey = bitmap_new(bitmap->width, bitmap->height, bitmap->is_photo);
    for (gsize i = 0; i < pixel_count(bitmap); i++) {
        const guint32 pixel = bitmap->pixels[i];
        const guint32 lightness =
            (30 * (pixel >> 16 & 0xff) + 59 * (pixel >> 8 & 0xff) + 11 * (pixel & 0xff)) / 100;
        grey->pixels[i] = (pixel & 0xff000000) | lightness * 0x010101;
    }
    return sealed(grey);
}

guint8 *bitmap_samples(const Bitmap *bitmap) {
    guint8 *samples = g_malloc_n(pixel_count(bitmap), 4);
    for (gsize i = 0; i < pixel_count(bitmap); i++) {
        const guint32 alpha = bitmap->pixels[i] >> 24;
        for (gsize part = 0; part < 3; part++) {
            const guint32 amount = bitmap->pixels[i] >> (16 - 8 * part) & 0xff;
            samples[4 * i + part] = (guint8)(alpha ? (amount * 255 + alpha / 2) / alpha : 255);
        }
        samples[4 * i + 3] = (guint8)alpha;
    }
    return samples;
}

GBytes *bitmap_encode(const Bitmap *bitmap) {
    g_autofree guint8 *samples = bitmap_samples(bitmap);
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new_from_data(samples, GDK_COLORSPACE_RGB, TRUE, 8, bitmap->width,
                                 bitmap->height, 4 * bitmap->width, NULL, NULL);
    char *bytes = NULL;
    gsize size = 0;
    gdk_pixbuf_save_to_buffer(pixbuf, &bytes, &size, bitmap->is_photo ? "jpeg" : "png", NULL,
                              bitmap->is_photo ? "quality" : NULL, "92", NULL);
    return g_bytes_new_take(bytes, size);
}
