#include "support/printed.h"
#include "support/samples.h"

#include <string.h>

/* The index leads to every file, and to nothing else. */
static void assert_index_is_complete(Scratch *scratch, const char *folder) {
    assert_runs(scratch,
                "cd %s && diff <(find . -type f ! -name index.html | cut -c3- | sort) "
                "<(printf '%%b\\n' $(grep -oP '(href|src)=\"\\K[^#\"][^\"]*' index.html | "
                "sed 's/%%/\\\\x/g') | sort -u)",
                folder);
}

TEST(the_kit_needs_no_record) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight kit --dpi 40 --strict --paper a4");
    assert_contains(scratch->err, "wrote out/index.html\n");
    assert_index_is_complete(scratch, "out");
    assert_folder_is_legible(scratch, "out");
    assert_runs(scratch, "cd out && ls games/{lacuna,sprouts}-{art.{png,svg,pdf},diagram.pdf,"
                         "scoresheet.pdf} play/{lacuna,sprouts}-{board,scoresheet}.pdf "
                         "play/lacuna-tokens.pdf books/{lacuna,sprouts}-{rulebook,tables}.pdf");
    assert_runs(scratch, "ls out/lessons/*-{teacher,pupil,answers}.pdf | wc -l");
    assert_string_equal(scratch->out, "18\n");
    assert_runs(scratch, "for pdf in out/*/*.pdf; do qpdf --check $pdf || exit; done");
    assert_runs(scratch, "pdftotext out/games/lacuna-art.pdf -");
    assert_contains(scratch->out, "Played by the program");
}

TEST(the_kit_takes_a_season_as_it_comes) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "Zoë's <season>.txt",
                  "Game: Sprouts\nFirst: <script>alert(1)</script>\nSecond: {{play}} & \"Ben\"\n"
                  "1(2)1\n"
                  "1+ 1(2)1 1(3)1\n"
                  "1+ 1(2)1 1(3)2\n");
    assert_exits(scratch, 1,
                 "leadlight kit *.txt --theme daylight -o club.night --dpi 40 --tokens any "
                 "--size 120x90");
    assert_runs(scratch, "file club.night/games/*-003-art.png");
    assert_contains(scratch->out, "120 x 90");
    assert_index_is_complete(scratch, "club.night");
    assert_true(scratch_has(scratch, "club.night/games/Zoë-s-season-003-art.png"));
    assert_false(scratch_has(scratch, "club.night/games/Zoë-s-season-002-art.png"));
    assert_true(scratch_has(scratch, "club.night/games/standings.pdf"));
    assert_false(scratch_has(scratch, "club.night/play/lacuna-tokens.pdf"));

    g_autofree char *html = scratch_read(scratch, "club.night/index.html");
    assert_contains(html, "&lt;script&gt;alert(1)&lt;/script&gt; against {{play}} &amp; &quot;Ben");
    assert_contains(html, "[no-lives]");
    assert_null(strstr(html, "<script"));
    assert_null(strstr(html, "<season"));
    assert_null(strstr(html, "example games"));
}

TEST(the_kit_needs_a_folder) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    assert_exits(scratch, 2, "leadlight kit -o -");
    assert_exits(scratch, 3, "leadlight kit sprouts.txt -o class.csv 2>&1 | wc -l");
    assert_string_equal(scratch->out, "1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kit_needs_no_record),
        cmocka_unit_test(the_kit_takes_a_season_as_it_comes),
        cmocka_unit_test(the_kit_needs_a_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
