#include "support/printed.h"

#include <jansson.h>

TEST(sprouts_pages_prove_each_theorem_and_name_their_sources) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight tables sprouts --spots 5 -o t.pdf");
    assert_sound_pdf(scratch, "t.pdf");
    g_autofree char *text = pdf_text(scratch, "t.pdf", 0);
    assert_contains(text, "Theorem 6.");
    assert_contains(text, "arXiv:2511.10339");
    assert_contains(text, "A164950");
    assert_contains(text, "Games of five spots");
}

TEST(lacuna_pages_cover_every_built_in_rule_set_unless_one_is_chosen) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch,
                "leadlight tables lacuna -o all.pdf && "
                "leadlight tables lacuna --anchors 7 --tokens any --mono --paper a5 -o 7.pdf");
    g_autofree char *all = pdf_text(scratch, "all.pdf", 0);
    assert_contains(all, "Turn by turn: standard");
    assert_contains(all, "Turn by turn: quick");
    assert_contains(all, "Turn by turn: tempered");
    assert_int_equal(pdf_page_count(scratch, "all.pdf"),
                     6); /* each game's picture is with its table */
    g_autofree char *house = pdf_text(scratch, "7.pdf", 0);
    assert_contains(house, "7 anchors");
    assert_null(g_strstr_len(house, -1, "Turn by turn: quick"));
    g_autoptr(Pixels) page = pixels_read(scratch, "7.pdf", 1, 30);
    assert_true(pixels_are_grey(page));
}

TEST(csv_is_one_rectangular_table) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight tables lacuna --rules quick --format csv -o -");
    g_auto(GStrv) rows = g_strsplit(g_strchomp(scratch->out), "\n", -1);
    assert_int_equal(g_strv_length(rows), 12);
    assert_true(g_str_has_prefix(rows[0], "rules,turn,vertices,edges_least,edges_most,"));
    assert_true(g_str_has_prefix(rows[11], "quick,10,22,38,38,18,18,60,4,4,"));
    for (char **row = rows; *row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, ",", -1);
        assert_int_equal(g_strv_length(cells), 23);
    }
}

TEST(json_says_how_each_value_is_known) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight tables sprouts --format json -o -");
    json_auto_t *whole = json_loads(scratch->out, 0, NULL);
    json_t *rows = NULL;
    json_t *lengths = NULL;
    assert_int_equal(json_unpack(whole, "{s{soso}}", "tables", "spots", &rows, "lengths", &lengths),
                     0);
    assert_int_equal(json_array_size(lengths), 3);
    int longest = 0;
    const char *normal = NULL;
    const char *misere = NULL;
    const char *source = NULL;
    assert_int_equal(json_unpack(json_array_get(rows, 9), "{si s{ssss} s{ss}}", "longest", &longest,
                                 "basis", "normal_winner", &normal, "misere_winner", &misere,
                                 "source", "misere_winner", &source),
                     0);
    assert_int_equal(longest, 29);
    assert_string_equal(normal, "computed");
    assert_string_equal(misere, "quoted");
    assert_string_equal(source, "OEIS A164950");
}

TEST(a_table_that_cannot_be_given_is_refused) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_exits(scratch, 2, "leadlight tables sprouts --table lenghts --format csv");
    assert_contains(scratch->err, "lengths");
    assert_exits(scratch, 2, "leadlight tables lacuna --table spots --format json");
    assert_exits(scratch, 2, "leadlight tables sprouts --table spots");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprouts_pages_prove_each_theorem_and_name_their_sources),
        cmocka_unit_test(lacuna_pages_cover_every_built_in_rule_set_unless_one_is_chosen),
        cmocka_unit_test(csv_is_one_rectangular_table),
        cmocka_unit_test(json_says_how_each_value_is_known),
        cmocka_unit_test(a_table_that_cannot_be_given_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
