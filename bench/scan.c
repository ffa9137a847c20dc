/* Reading a photo, against decoding it and doing nothing more. */
#include "bench.h"

#include "support/snapshot.h"
#include "support/sprouts_sheet.h"

#include <stdio.h>

#include <jpeglib.h>

static void decode(const void *photo) {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, g_bytes_get_data((GBytes *)photo, NULL), g_bytes_get_size((GBytes *)photo));
    jpeg_read_header(&jpeg, TRUE);
    jpeg_start_decompress(&jpeg);
    g_autoptr(Pixmap) pixels = pixmap_new((int)jpeg.output_width, (int)jpeg.output_height);
    while (jpeg.output_scanline < jpeg.output_height) {
        JSAMPROW row = pixels->rgb + pixmap_offset(pixels, 0, (int)jpeg.output_scanline);
        jpeg_read_scanlines(&jpeg, &row, 1);
    }
    jpeg_destroy_decompress(&jpeg);
}

static void measure(GBytes *photo, const Record *game, const char *title) {
    bench_require(g_file_set_contents("photo.jpg", g_bytes_get_data(photo, NULL),
                                      (gssize)g_bytes_get_size(photo), NULL),
                  "the photo was saved");
    g_autofree char *json = bench_output("leadlight scan photo.jpg");
    g_autoptr(Record) read = record_from_text("photo", json, NULL);
    g_autofree char *seen = record_result_header(read), *played = record_result_header(game);
    bench_require(g_strcmp0(seen, played) == 0, "scan read the game's result");
    const Cost ours = bench_command(5, "leadlight scan photo.jpg");
    bench_report((Ratio){title, "s CPU", ours.cpu_s, bench_cpu_s(decode, photo), GOAL_AT_MOST, 10});
    bench_report((Ratio){"Its peak memory / 300 MB", "MB", ours.peak_mb, 300, GOAL_AT_MOST, 1});
}

void row_scan(void) {
    static const Snapshot PENCIL = {
        .paper = {210, 297, false},
        .hand = {{0x505055, 0x505055}, 0.45, .hollow = true, .dashed = true, .tallies = true},
        .camera = {4000, 10, 15, 0.35}};
    g_autofree char *text = bench_play("lacuna");
    g_autoptr(Record) game = record_from_text("game", text, NULL);
    g_autoptr(GBytes) photo = snapshot_take(&PENCIL, &(const Record *){game}, 1, NULL);
    measure(photo, game, "`scan` on a 12-megapixel photo of Lacuna / decoding it");
    g_autofree char *moves = bench_output("leadlight selfplay sprouts --spots 4 --seed 1");
    g_autoptr(Record) sprouts = record_from_text("game", moves, NULL);
    g_autoptr(Scene) sheet = sprouts_sheet(sprouts->game, SPOTS_DOTS, -1);
    g_autoptr(GBytes) squared = snapshot_of_page(sheet, &PENCIL.camera);
    measure(squared, sprouts, "`scan` on one of Sprouts on squared paper / decoding it");
}
