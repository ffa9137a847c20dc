/* Pictures to send and to pin up: JPEG, WebP, the film and posters. */
#include "support/printed.h"

#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>
#include <webp/demux.h>

#define ART "leadlight art game.txt -q --size 160"

static Scratch *with_game(void) {
    Scratch *scratch = scratch_new();
    scratch_write(scratch, "game.txt", "Game: Lacuna\nRules: quick\n1. A C E\n2. G I K\n");
    return scratch;
}

static GBytes *bytes_of(const Scratch *scratch, const char *name) {
    g_autofree char *path = scratch_path(scratch, name);
    char *contents = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &contents, &size, NULL));
    return g_bytes_new_take(contents, size);
}

/* The mean difference of red, green and blue, out of 255. */
static double distance_from(Scratch *scratch, const char *png, const guint8 *pixels, int samples) {
    g_autoptr(Pixels) wanted = pixels_read(scratch, png, 1, 300);
    assert_true(wanted->width == 160 && wanted->height == 200);
    double sum = 0;
    for (int i = 0; i < 160 * 200; i++) {
        for (int sample = 0; sample < 3; sample++) {
            sum += abs(wanted->rgba[4 * i + sample] - pixels[samples * i + sample]);
        }
    }
    return sum / (160 * 200 * 3);
}

TEST(a_jpeg_shows_what_the_png_does) {
    g_autoptr(Scratch) scratch = with_game();
    assert_runs(scratch, ART " -o a.png && " ART " -o a.jpg && " ART " -o a.JPEG -j 1");
    assert_runs(scratch, "cmp a.jpg a.JPEG");
    g_autoptr(GBytes) file = bytes_of(scratch, "a.jpg");
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    jpeg_read_header(&jpeg, TRUE);
    jpeg_start_decompress(&jpeg);
    assert_true(jpeg.output_width == 160 && jpeg.output_height == 200 && jpeg.X_density == 300);
    g_autofree guint8 *pixels = g_malloc(160 * 200 * 3);
    while (jpeg.output_scanline < 200) {
        jpeg_read_scanlines(&jpeg, &(JSAMPROW){pixels + 160 * 3 * jpeg.output_scanline}, 1);
    }
    jpeg_destroy_decompress(&jpeg);
    assert_true(distance_from(scratch, "a.png", pixels, 3) < 4);
}

TEST(the_film_runs_from_the_empty_board_to_the_last_move) {
    g_autoptr(Scratch) scratch = with_game();
    assert_runs(scratch, ART " --animate -o a.webp && " ART " --animate -o b.webp -j 1");
    assert_runs(scratch, "cmp a.webp b.webp && " ART " -o last.png && " ART " --move 0 -o 0.png");
    g_autoptr(GBytes) file = bytes_of(scratch, "a.webp");
    const WebPData data = {g_bytes_get_data(file, NULL), g_bytes_get_size(file)};
    WebPAnimDecoder *film = WebPAnimDecoderNew(&data, NULL);
    guint8 *pixels = NULL;
    int frames = 0, clock_ms = 0;
    while (WebPAnimDecoderGetNext(film, &pixels, &clock_ms)) {
        if (frames++ == 0) {
            assert_true(distance_from(scratch, "0.png", pixels, 4) < 5);
            assert_true(distance_from(scratch, "last.png", pixels, 4) > 10);
        } else if (!WebPAnimDecoderHasMoreFrames(film)) {
            assert_true(distance_from(scratch, "last.png", pixels, 4) < 5);
        }
    }
    WebPAnimDecoderDelete(film);
    assert_int_equal(frames, 1 + 2 * 4);
}

TEST(what_cannot_be_made_is_refused) {
    g_autoptr(Scratch) scratch = with_game();
    assert_exits(scratch, 2, ART " --animate -o a.png");
    assert_contains(scratch->err, "--animate needs a WebP");
    assert_exits(scratch, 2, ART " --transparent -o a.jpg");
    assert_exits(scratch, 2, "leadlight art game.txt --size 5000 -o a.webp");
    assert_contains(scratch->err, "4000 pixels");
    scratch_write(scratch, "sheet.txt", "Game: Lacuna\nRules: quick\nP1 A C E\nP2 G I K\n");
    assert_exits(scratch, 2, "leadlight art sheet.txt --animate -o a.webp");
    assert_contains(scratch->err, "no order of moves");
    assert_runs(scratch, "test ! -e a.png -a ! -e a.jpg -a ! -e a.webp");
}

TEST(a_poster_turns_the_paper_to_save_sheets) {
    g_autoptr(Scratch) scratch = with_game();
    const char *art = "leadlight art game.txt --theme colouring --size a1";
    assert_runs(scratch, "%s --landscape -o whole.pdf", art);
    assert_float_equal(pdf_page_size_mm(scratch, "whole.pdf", 1).x, 841, 0.1);
    assert_runs(scratch, "%s --tile --paper 320x450mm -o tiles.pdf", art);
    assert_int_equal(pdf_page_count(scratch, "tiles.pdf"), 1 + 6);
    assert_float_equal(pdf_page_size_mm(scratch, "tiles.pdf", 2).x, 450, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jpeg_shows_what_the_png_does),
        cmocka_unit_test(the_film_runs_from_the_empty_board_to_the_last_move),
        cmocka_unit_test(what_cannot_be_made_is_refused),
        cmocka_unit_test(a_poster_turns_the_paper_to_save_sheets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
