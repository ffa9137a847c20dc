#include "press/scene/bitmap.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdio.h>
#include <string.h>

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
    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(pixbuf);
    g_autoptr(GdkPixbuf) rgba = gdk_pixbuf_add_alpha(upright, FALSE, 0, 0, 0);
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

typedef struct {
    int most_side, width, height;
} Sizing;

static bool is_too_large(const Sizing *sizing) {
    return (gint64)sizing->width * sizing->height > BITMAP_MOST_PIXELS;
}

/* Heard before any pixel is decoded. A size of nothing stops the loader. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, Sizing *sizing) {
    sizing->width = width;
    sizing->height = height;
    const double scale = (double)sizing->most_side / MAX(width, height);
    if (is_too_large(sizing)) {
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (scale < 1) {
        gdk_pixbuf_loader_set_size(loader, MAX(1, (int)(width * scale + 0.5)),
                                   MAX(1, (int)(height * scale + 0.5)));
    }
}

static Bitmap *decode_as(const char *type, GBytes *bytes, int most_side_px, Problem *problem) {
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(type, NULL);
    Sizing sizing = {.most_side = most_side_px};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &sizing);
    const bool is_read =
        gdk_pixbuf_loader_write_bytes(loader, bytes, NULL) && gdk_pixbuf_loader_close(loader, NULL);
    GdkPixbuf *pixbuf = is_read ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (is_too_large(&sizing)) {
        problem_set(problem, PROBLEM_LIMIT,
                    "this picture is %d by %d pixels, and the limit is %d million; save a smaller "
                    "copy",
                    sizing.width, sizing.height, BITMAP_MOST_PIXELS / 1000000);
        return NULL;
    }
    if (!pixbuf) {
        problem_set(problem, PROBLEM_SYNTAX, "this picture is damaged or cut short; save it again");
        return NULL;
    }
    return bitmap_of_pixbuf(pixbuf, g_str_equal(type, "jpeg"));
}

static bool begins_with(GBytes *bytes, const char *signature) {
    return g_bytes_get_size(bytes) >= strlen(signature) &&
           memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

Bitmap *bitmap_decode(const char *name, GBytes *bytes, int most_side_px, Problem *problem) {
    const bool is_png = begins_with(bytes, "\x89PNG");
    Bitmap *bitmap = NULL;
    if (g_bytes_get_size(bytes) > BITMAP_MOST_BYTES) {
        problem_set(problem, PROBLEM_LIMIT, "this picture is over the limit of %d MiB",
                    BITMAP_MOST_BYTES >> 20);
    } else if (is_png || begins_with(bytes, "\xff\xd8\xff")) {
        bitmap = decode_as(is_png ? "png" : "jpeg", bytes, most_side_px, problem);
    } else {
        problem_set(problem, PROBLEM_SYNTAX,
                    "this is not a PNG or JPEG picture; open it and save a copy as one of those");
    }
    if (!bitmap) {
        problem_place(problem, name, 0, 0, NULL);
    }
    return bitmap;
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
