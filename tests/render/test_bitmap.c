#include "support/printed.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdlib.h>

/* Twice as wide as high: red at the top left, and clear or else blue elsewhere. */
static GBytes *flag_file(const char *type, int width) {
    const bool is_png = g_str_equal(type, "png");
    g_autoptr(GdkPixbuf) flag = gdk_pixbuf_new(GDK_COLORSPACE_RGB, is_png, 8, width, width / 2);
    g_autoptr(GdkPixbuf) corner = gdk_pixbuf_new_subpixbuf(flag, 0, 0, width / 2, width / 4);
    gdk_pixbuf_fill(flag, 0x0000ff00);
    gdk_pixbuf_fill(corner, 0xed1c24ff);
    char *bytes = NULL;
    gsize size = 0;
    assert_true(gdk_pixbuf_save_to_buffer(flag, &bytes, &size, type, NULL, NULL));
    return g_bytes_new_take(bytes, size);
}

static Pages *pages_showing(Bitmap *bitmap, int count) {
    Pages *pages = pages_new("Flags");
    for (int i = 0; i < count; i++) {
        g_autoptr(Scene) page = scene_new(60, 40);
        g_autoptr(Scene) picture = scene_of_bitmap(bitmap, 40, 40);
        scene_fill_rect(page, (Rect){0, 0, 60, 40}, 0, colour_grey(0.5));
        scene_place(page, picture, (Vec){10, 10}, 1);
        pages_add(pages, page);
    }
    return pages;
}

TEST(every_format_draws_a_picture_upright_and_stores_it_once) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GBytes) file = flag_file("png", 400);
    g_autoptr(Bitmap) bitmap = bitmap_decode("flag.png", file, 100, NULL);
    assert_int_equal(bitmap->height, 50);
    const char *const names[] = {"a.png", "a.svg", "a.pdf", "press.pdf"};
    for (int i = 0; i < 4; i++) {
        RenderOptions press = render_defaults(FORMAT_PDF);
        press.press = true;
        g_autoptr(Pages) pages = pages_showing(bitmap, i < 2 ? 1 : 3);
        printed_write(scratch, names[i], pages, i == 3 ? &press : NULL);
        g_autoptr(Pixels) seen = pixels_read(scratch, names[i], 1, 50);
        const double shift = i == 3 ? 10 : 0;
        assert_true(colour_difference(pixels_colour_at(seen, (Vec){27 + shift, 17 + shift}),
                                      colour_hex(0xed1c24)) < 0.06);
        assert_true(colour_difference(pixels_colour_at(seen, (Vec){27 + shift, 23 + shift}),
                                      colour_grey(0.5)) < 0.12);
        if (i >= 2) {
            assert_runs(scratch,
                        "qpdf --check %s >&2 && pdfimages -list %s | awk '$3 == \"image\" {print "
                        "$11}' | uniq -c",
                        names[i], names[i]);
            assert_string_equal(g_strchug(scratch->out) + strcspn(scratch->out, "\n"), "\n");
            assert_int_equal(atoi(scratch->out), 3);
        }
    }
}

TEST(a_photo_is_turned_upright_and_loses_its_notes) {
    static const char EXIF[] = "\xff\xe1\x00\x28"
                               "Exif\0\0MM\0*\0\0\0\x08\0\x01"
                               "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0SECRET";
    g_autoptr(GBytes) plain = flag_file("jpeg", 64);
    GString *tagged =
        g_string_new_len(g_bytes_get_data(plain, NULL), (gssize)g_bytes_get_size(plain));
    g_autoptr(GBytes) file =
        g_string_free_to_bytes(g_string_insert_len(tagged, 2, EXIF, sizeof EXIF - 1));
    g_autoptr(Bitmap) bitmap = bitmap_decode("flag.jpg", file, 100, NULL);
    assert_int_equal(bitmap->height, 64);
    g_autoptr(Bitmap) grey = bitmap_in_grey(bitmap);
    g_autoptr(Pages) pages = pages_showing(grey, 1);
    g_autoptr(Scratch) scratch = scratch_new();
    printed_write(scratch, "a.pdf", pages, NULL);
    assert_runs(scratch, "grep -qa DCTDecode a.pdf && ! grep -qa 'SECRET\\|Exif' a.pdf");
    g_autoptr(Pixels) seen = pixels_read(scratch, "a.pdf", 1, 50);
    assert_true(pixels_are_grey(seen));
}

static void assert_not_read(GBytes *taken, const char *says) {
    g_autoptr(GBytes) file = taken;
    g_auto(Problem) problem = {0};
    assert_null(bitmap_decode("badge", file, 100, &problem));
    assert_string_equal(problem.file, "badge");
    assert_contains(problem.message, says);
}

TEST(bad_pictures_are_refused) {
    assert_not_read(g_bytes_new("", 0), "not a JPEG or a PNG");
    assert_not_read(g_bytes_new("<svg/>", 6), "not a JPEG or a PNG");
    for (int i = 0; i < 2; i++) {
        g_autoptr(GBytes) file = flag_file(i ? "png" : "jpeg", 400);
        assert_not_read(g_bytes_new_from_bytes(file, 0, 20), "cut short");
        assert_not_read(g_bytes_new_from_bytes(file, 0, g_bytes_get_size(file) * 2 / 3),
                        "cut short");
    }
    GByteArray *vast = g_bytes_unref_to_array(flag_file("jpeg", 64));
    guint8 *frame = vast->data;
    while (frame[0] != 0xff || frame[1] != 0xc0) {
        frame++;
    }
    frame[5] = frame[7] = 0x80;
    assert_not_read(g_byte_array_free_to_bytes(vast), "32832 by 32800 pixels");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_draws_a_picture_upright_and_stores_it_once),
        cmocka_unit_test(a_photo_is_turned_upright_and_loses_its_notes),
        cmocka_unit_test(bad_pictures_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
