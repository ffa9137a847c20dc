/* `scan`, and photos in place of records. The sample is a quick game that Ben won 6-5. */
#include "support/samples.h"

#include <string.h>

static void put(const Scratch *scratch, const char *name, const void *bytes, size_t size) {
    g_autofree char *path = scratch_path(scratch, name);
    assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
}

TEST(a_photo_is_a_record_wherever_one_is_taken) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    assert_runs(scratch,
                "leadlight scan photo.jpg game.txt | leadlight check - | grep -c 'score 5-6'");
    assert_string_equal(scratch->out, "2\n");
    assert_string_equal(scratch->err, "");
    assert_runs(scratch, "leadlight check --swap - < photo.jpg");
    assert_contains(scratch->out, "score 6-5");
    assert_runs(scratch, "leadlight art photo.jpg --size 100px -o art.png");
}

/* Orientation 2 says that the picture is to be shown as in a mirror. */
static void put_with_exif(const Scratch *scratch, char orientation) {
    char exif[] = "\xff\xe1\0\x28"
                  "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0SECRET";
    *(char *)memchr(exif, '?', sizeof exif) = orientation;
    g_autofree char *path = scratch_path(scratch, "photo.jpg"), *jpeg = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &jpeg, &size, NULL));
    g_autoptr(GString) file = g_string_new_len(jpeg, (gssize)size);
    g_string_insert_len(file, 2, exif, sizeof exif - 1);
    put(scratch, "exif.jpg", file->str, file->len);
}

TEST(a_mirrored_picture_reads_alike_and_no_exif_reaches_an_output) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    put_with_exif(scratch, 2);
    assert_runs(
        scratch,
        "leadlight scan exif.jpg --dpi 30 -o out.jpg && leadlight scan exif.jpg -o out.txt");
    assert_exits(scratch, 1, "grep -a -e SECRET -e Exif out.jpg out.txt");
    assert_runs(scratch, "cmp <(sort out.txt) <(leadlight scan photo.jpg --format text | sort)");
}

TEST(pictures_of_no_game_are_refused) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    assert_runs(
        scratch,
        "leadlight board lacuna --dpi 100 -o blank.png && leadlight tokens --dpi 60 -o tokens.png");
    /* Roundels are so like spots and lines that they may be refused as an unclear game. */
    assert_exits(scratch, 1, "leadlight scan tokens*.png");
    assert_string_equal(scratch->out, "");
    assert_runs(scratch, "leadlight scoresheet --blank lacuna --dpi 60 -o ruled.png");
    assert_exits(scratch, 1, "leadlight scan ruled.png");
    assert_contains(scratch->err, "[no-game]");
    assert_exits(scratch, 1, "leadlight scan blank.png --dpi 30 -o tracing.png");
    assert_contains(scratch->err, "blank.png: no node");
    assert_true(scratch_has(scratch, "tracing.png"));
}

TEST(other_files_are_told_what_to_do) {
    static const char HEIC[] = "\0\0\0\x18"
                               "ftypheic\0\0\0\0mif1heic\0\0\x01\0meta";
    /* 30,000 pixels each way, and then none of them. */
    static const char HUGE_PNG[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0u0\0\0u0\x08\x02\0\0\0\xe9\x45\x6f\xed\0\0\0\x10IDAT";
    g_autoptr(Scratch) scratch = scratch_with_samples();
    put(scratch, "phone.heic", HEIC, sizeof HEIC - 1);
    put(scratch, "huge.png", HUGE_PNG, sizeof HUGE_PNG - 1);
    assert_runs(scratch, "leadlight board lacuna -o board.pdf && head -c 100 photo.jpg > cut.jpg");
    static const char *const CASES[][2] = {{"phone.heic", "as a JPEG or a PNG"},
                                           {"board.pdf", "as a JPEG or a PNG"},
                                           {"huge.png", "30000 by 30000 pixels"},
                                           {"cut.jpg", "cut short"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_exits(scratch, 1, "leadlight scan %s", CASES[i][0]);
        assert_contains(scratch->err, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_photo_is_a_record_wherever_one_is_taken),
        cmocka_unit_test(a_mirrored_picture_reads_alike_and_no_exif_reaches_an_output),
        cmocka_unit_test(pictures_of_no_game_are_refused),
        cmocka_unit_test(other_files_are_told_what_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
