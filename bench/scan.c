/* Reading a photo, against decoding it and doing nothing more. */
#include "bench.h"

#include "support/snapshot.h"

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

void row_scan(void) {
    static const Snapshot PENCIL = {
        .paper = {210, 297, false},
        .hand = {{0x505055, 0x505055}, 0.45, .hollow = true, .dashed = true, .tallies = true},
        .camera = {4000, 10, 15, 0.35}};
    g_autofree char *text = bench_play("lacuna");
    g_autoptr(Record) game = record_from_text("game", text, NULL);
    g_autoptr(GBytes) photo = snapshot_take(&PENCIL, &(const Record *){game}, 1, NULL);
    bench_require(g_file_set_contents("photo.jpg", g_bytes_get_data(photo, NULL),
                                      (gssize)g_bytes_get_size(photo), NULL),
                  "the photo was saved");
    g_autofree char *json = bench_output("leadlight scan photo.jpg");
    g_autoptr(Record) read = record_from_text("photo", json, NULL);
    g_autofree char *seen = record_result_header(read), *played = record_result_header(game);
    bench_require(g_strcmp0(seen, played) == 0, "scan read the game's score");
    const Cost ours = bench_command(5, "leadlight scan photo.jpg");
    bench_report((Ratio){"`scan` on a 12-megapixel photo / decoding it", "s CPU", ours.cpu_s,
                         bench_cpu_s(decode, photo), GOAL_AT_MOST, 10});
    bench_report((Ratio){"Its peak memory / 300 MB", "MB", ours.peak_mb, 300, GOAL_AT_MOST, 1});
}
