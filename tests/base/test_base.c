#include "support/test.h"

#include "base/lines.h"
#include "base/output.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/settings.h"
#include "base/words.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

TEST(the_nearest_word_has_the_fewest_slips_in_any_order) {
    const char *const choices[] = {"live_spots", "lives", "live_spots", NULL};
    assert_string_equal(words_nearest("live", choices), "lives");
    assert_string_equal(words_nearest("live", choices + 1), "lives");
    assert_string_equal(words_nearest("live", choices + 2), "live_spots");
    assert_null(words_nearest("love", choices));
}

static void assert_reads(const char *charset, const char *bytes, size_t size, const char *wanted) {
    g_autoptr(LineReader) reader = line_reader_from_bytes("a.txt", bytes, size);
    assert_true(!charset || line_reader_set_charset(reader, charset, NULL));
    g_autoptr(GString) text = g_string_new(NULL);
    g_auto(Problem) problem = {0};
    for (Line line; line_reader_next(reader, &line, &problem);) {
        g_string_append_printf(text, "%s|", line.text);
    }
    if (problem.message) {
        assert_contains(problem.message, wanted);
    } else {
        assert_string_equal(text->str, wanted);
        assert_true(size == 0 || line_reader_progress(reader) == 1);
    }
}

#define BYTES(text) text, sizeof(text) - 1

TEST(bytes_become_text_by_a_named_or_chosen_charset) {
    assert_reads(NULL, BYTES("Zo\xeb \x81\x80\nZoë"), "Zoë \ufffd€|Zoë|");
    assert_reads(NULL, BYTES("\xff\xfeZ\0\0\xd8o\0\x3d\xd8\0\xde"), "Z\ufffdo\U0001f600|");
    assert_reads(NULL, BYTES("\0\0\0Z\0\0\0o"), "Zo|");
    assert_reads("KOI8-R", BYTES("\xf1\xce"), "Ян|");
    assert_reads("CP1258", BYTES("Lan"), "Lan|");
    g_autoptr(LineReader) reader = line_reader_from_bytes("a.txt", "", 0);
    assert_false(line_reader_set_charset(reader, "runes", NULL));
}

TEST(other_files_are_named_but_text_is_never_taken_for_one) {
    assert_reads(NULL, BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0"), "picture");
    assert_reads(NULL, BYTES("PK\3\4\x14\0\0\0\0\0 word/document.xml"), "office document");
    assert_reads(NULL, BYTES("P1\nA D"), "P1|A D|");
    assert_reads(NULL, BYTES("<!-- <svg> -->"), "<!-- <svg> -->|");
}

TEST(a_quoted_setting_may_hold_comment_marks) {
    g_autoptr(Source) source =
        source_from_bytes("a.ini",
                          BYTES("a = \"Room 4 ; Friday\" ; or \"5\"\n b: “No # 1”\nc = 'Tis ; "
                                "Bo's\nd = #fff # white\n"),
                          NULL);
    g_autoptr(Settings) settings = settings_parse(source, NULL);
    assert_string_equal(settings_text(settings, "", "a"), "Room 4 ; Friday");
    assert_string_equal(settings_text(settings, "", "b"), "No # 1");
    assert_string_equal(settings_text(settings, "", "c"), "'Tis");
    assert_string_equal(settings_text(settings, "", "d"), "#fff");
}

TEST(a_very_long_line_comes_in_pieces_that_end_on_characters) {
    g_autoptr(GString) text = g_string_new("x");
    for (int i = 0; i < 700000; i++) {
        g_string_append(text, "€");
    }
    g_autoptr(LineReader) reader = line_reader_from_bytes("long", text->str, text->len);
    g_autoptr(GString) joined = g_string_new(NULL);
    int pieces = 0;
    for (Line line; line_reader_next(reader, &line, NULL); pieces++) {
        assert_int_equal(line.number, 1);
        g_string_append(joined, line.text);
    }
    assert_int_equal(pieces, 3);
    assert_true(g_string_equal(joined, text));
}

TEST(numbers_must_be_plain_and_finite) {
    const char *const refused[] = {"", "nan", "inf", "1e999", "0x10", "1.2.3", "3 px"};
    double number = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        assert_false(words_parse_number(refused[i], &number));
    }
    assert_true(words_parse_number(" −2,5 ", &number));
    assert_true(number == -2.5);
}

static void assert_holds(const char *path, const char *wanted) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, wanted);
}

TEST(a_file_changes_only_on_commit_and_a_link_to_it_survives) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "file", NULL);
    g_autofree char *link = g_build_filename(folder, "link", NULL);
    assert_true(g_file_set_contents(path, "old", -1, NULL));
    assert_int_equal(symlink("file", link), 0);
    for (int commit = 0; commit < 2; commit++) {
        g_autoptr(Output) output = output_open(link, NULL);
        assert_true(output_text(output, "new") && output_flush(output));
        assert_holds(path, "old");
        assert_true(!commit || output_commit(output, NULL));
    }
    assert_holds(path, "new");
    assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    g_unlink(link);
    g_unlink(path);
    assert_int_equal(g_rmdir(folder), 0);
}

TEST(a_full_disk_is_reported) {
    g_auto(Problem) problem = {0};
    g_autoptr(Output) output = output_open("/dev/full", NULL);
    output_text(output, "x");
    assert_false(output_commit(output, &problem));
    assert_int_equal(problem.code, PROBLEM_IO);
}

typedef struct {
    int made, finished, out_of_order;
} Tally;

static void *next_number(void *context) {
    Tally *tally = context;
    tally->made++;
    return tally->made <= 500 ? g_memdup2(&tally->made, sizeof(int)) : NULL;
}

static void double_number(void *item, void *context G_GNUC_UNUSED) {
    g_usleep(*(int *)item % 50 == 0 ? 1000 : 0);
    *(int *)item *= 2;
}

static void check_number(void *item, void *context) {
    Tally *tally = context;
    tally->out_of_order += *(int *)item != 2 * ++tally->finished;
    g_free(item);
}

TEST(a_pipeline_finishes_in_order_on_any_number_of_threads) {
    for (int jobs = 1; jobs <= 5; jobs += 2) {
        Tally tally = {0};
        parallel_run(&(Pipeline){next_number, double_number, check_number, &tally}, jobs);
        assert_int_equal(tally.finished, 500);
        assert_int_equal(tally.out_of_order, 0);
    }
}

TEST(random_numbers_match_the_published_sequence) {
    Random random = {0};
    assert_int_equal(random_bits(&random), UINT64_C(0xe220a8397b1dcdaf));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_word_has_the_fewest_slips_in_any_order),
        cmocka_unit_test(bytes_become_text_by_a_named_or_chosen_charset),
        cmocka_unit_test(other_files_are_named_but_text_is_never_taken_for_one),
        cmocka_unit_test(a_quoted_setting_may_hold_comment_marks),
        cmocka_unit_test(a_very_long_line_comes_in_pieces_that_end_on_characters),
        cmocka_unit_test(numbers_must_be_plain_and_finite),
        cmocka_unit_test(a_file_changes_only_on_commit_and_a_link_to_it_survives),
        cmocka_unit_test(a_full_disk_is_reported),
        cmocka_unit_test(a_pipeline_finishes_in_order_on_any_number_of_threads),
        cmocka_unit_test(random_numbers_match_the_published_sequence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
