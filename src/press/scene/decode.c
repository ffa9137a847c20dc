#include "press/scene/decode.h"

#include <string.h>

enum { FEED_BYTES = 1 << 16, JPEG_START_OF_SCAN = 0xda };

PictureFormat picture_format(const void *start, size_t size) {
    if (size >= 8 && memcmp(start, "\x89PNG\r\n\x1a\n", 8) == 0) {
        return PICTURE_PNG;
    }
    return size >= 3 && memcmp(start, "\xff\xd8\xff", 3) == 0 ? PICTURE_JPEG : PICTURE_UNKNOWN;
}

/* The loader fills in whatever is missing, and says nothing. */
static bool has_its_end(PictureFormat format, const guchar *bytes, size_t size) {
    if (format == PICTURE_PNG) {
        return memmem(bytes, size, "IEND", 4) != NULL;
    }
    size_t at = 2; /* past the segments, since a thumbnail among them has an end of its own */
    while (at + 4 <= size && bytes[at] == 0xff && bytes[at + 1] != JPEG_START_OF_SCAN) {
        at += bytes[at + 1] == 0xff ? 1 : 2 + 256 * (size_t)bytes[at + 2] + bytes[at + 3];
    }
    return at < size && memmem(bytes + at, size - at, "\xff\xd9", 2) != NULL;
}

typedef struct {
    Reduction reduction;
    int most_megapixels;
    int width, height;
} Decoding;

static bool is_too_large(const Decoding *decoding) {
    return (double)decoding->width * decoding->height > decoding->most_megapixels * 1e6;
}

/* A size of nothing stops the loader before it makes room for the pixels. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, Decoding *decoding) {
    decoding->width = width;
    decoding->height = height;
    const gint64 longest = MAX(width, height);
    gint64 over =
        decoding->reduction.by_halves ? 1 : MIN(longest, decoding->reduction.most_side_px);
    gint64 under = decoding->reduction.by_halves ? 1 : longest;
    while (longest * over > decoding->reduction.most_side_px * under) {
        under *= 2;
    }
    over = is_too_large(decoding) ? 0 : over;
    gdk_pixbuf_loader_set_size(loader, (int)((width * over + under - 1) / under),
                               (int)((height * over + under - 1) / under));
}

GdkPixbuf *picture_decode(GBytes *file, Reduction reduction, Problem *problem) {
    size_t size = 0;
    const guchar *bytes = g_bytes_get_data(file, &size);
    const PictureFormat format = picture_format(bytes, size);
    if (format == PICTURE_UNKNOWN) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "this is not a JPEG or a PNG; open it, and export or save it as one of those");
        return NULL;
    }
    const bool is_png = format == PICTURE_PNG;
    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_type(is_png ? "png" : "jpeg", NULL);
    Decoding decoding = {reduction, is_png ? PNG_MOST_MEGAPIXELS : JPEG_MOST_MEGAPIXELS, 0, 0};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &decoding);
    bool is_whole = true;
    for (size_t at = 0; is_whole && at < size && !is_too_large(&decoding); at += FEED_BYTES) {
        is_whole = gdk_pixbuf_loader_write(loader, bytes + at, MIN(FEED_BYTES, size - at), NULL);
    }
    is_whole =
        gdk_pixbuf_loader_close(loader, NULL) && is_whole && gdk_pixbuf_loader_get_pixbuf(loader);
    if (is_too_large(&decoding)) {
        problem_set(
            problem, PROBLEM_LIMIT,
            "this picture is %d by %d pixels, and the limit is %d million; save a smaller copy",
            decoding.width, decoding.height, decoding.most_megapixels);
        return NULL;
    }
    if (!is_whole || !has_its_end(format, bytes, size)) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "this picture is damaged or cut short; copy or save it again");
        return NULL;
    }
    return gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
}
