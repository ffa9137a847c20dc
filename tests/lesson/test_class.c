/* What a teacher does with a whole class: levels, the grid, slides, pictures and copies to edit. */
#include "support/printed.h"

#include <string.h>

static const char LEVELLED[] =
    "::: lesson Mixed\n"
    "::: sprouts-boards x count=2 spots=\"{{choose(level = 'support', 3, 4)}}\" moves=2-3\n"
    "::: mark x question=1 asks=lives answer=\"L{{lives}}\"\n"
    "::: teacher\nNotes\n:::\n"
    "::: pupil\n::: level support\nGently.\n:::\n::: level extension\nProve it.\n:::\n"
    "::: each x\n::: board\n:::\n:::\n"
    "::: shared-answers\n## 1. Before\nAlike\n:::\n"
    "::: answers\n## 2. Between\n::: each x\nL{{lives}}\n:::\n:::\n"
    "::: shared-answers\n## 3. After\nAlike too\n:::\n";

static Scratch *classroom(void) {
    Scratch *scratch = scratch_new();
    scratch_write(scratch, "m.md", LEVELLED);
    scratch_write(scratch, "c.csv",
                  "Name,Level,Class\nAda,Ext.,7B\nBen,,7B\nCai,SUPPORT,7C\nDee,s,\n");
    return scratch;
}

static void assert_page_says(Scratch *scratch, const char *name, int page, const char *words) {
    g_autofree char *text = pdf_text(scratch, name, page);
    assert_contains(text, words);
}

TEST(a_roster_mixes_levels_that_only_the_teacher_is_told) {
    g_autoptr(Scratch) scratch = classroom();
    assert_runs(scratch, "leadlight handout m.md --roster c.csv --strict");
    const char *const tops[] = {"Ada, 7B Sheet 01", "Ben, 7B Sheet 02", "Cai, 7C Sheet 03",
                                "Dee Sheet 04"};
    for (int i = 0; i < 4; i++) {
        g_autofree char *sheet = pdf_text(scratch, "out/m-pupil.pdf", i + 1);
        assert_contains(sheet, tops[i]);
        assert_int_equal(strstr(sheet, "Prove it.") != NULL, i == 0);
        assert_int_equal(strstr(sheet, "Gently.") != NULL, i >= 2);
        assert_false(g_regex_match_simple("support|core|extension", sheet, G_REGEX_CASELESS, 0));
    }
    assert_page_says(scratch, "out/m-teacher.pdf", 2, "Support: 2 sheets 03 Cai, 04 Dee");
    assert_page_says(scratch, "out/m-answers.pdf", 4, "Answers for Ada (extension)");
    assert_false(scratch_has(scratch, "out/m-slides.pdf"));

    assert_runs(scratch,
                "leadlight handout m.md --roster c.csv --variants 1 --part pupil -o few.pdf");
    assert_page_says(scratch, "few.pdf", 4, "Dee Sheet 03");
    assert_runs(scratch,
                "leadlight handout m.md --roster c.csv --level support --part pupil -o s.pdf");
    assert_contains(scratch->err, "everyone has the support sheet");
    assert_page_says(scratch, "s.pdf", 1, "Gently.");
}

TEST(a_bad_level_is_refused_unless_the_lesson_has_none) {
    g_autoptr(Scratch) scratch = classroom();
    scratch_write(scratch, "bad.csv", "Name,Level\nAda,core\nBen,suport\n");
    assert_exits(scratch, 1, "leadlight handout m.md --roster bad.csv");
    assert_contains(scratch->err,
                    "bad.csv:3: the level of Ben is \"suport\"; did you mean \"support\"");
    assert_false(scratch_has(scratch, "out/m-pupil.pdf"));
    assert_exits(scratch, 2, "leadlight handout m.md --level hard");
    scratch_write(scratch, "plain.md", "::: lesson Plain\n::: pupil\nDraw.\n:::\n");
    assert_runs(scratch, "leadlight handout plain.md --roster bad.csv --strict");
    assert_contains(scratch->err, "has no levels");
}

TEST(the_grid_and_the_keys_agree_and_follow_the_questions) {
    g_autoptr(Scratch) scratch = classroom();
    assert_runs(scratch, "leadlight handout m.md --roster c.csv --paper a4 && "
                         "pdftotext -layout -l 1 out/m-marking.pdf - | tr -s ' '");
    g_autofree char *grid = g_strdup(scratch->out);
    g_autoptr(GRegex) own = g_regex_new("Sheet (\\S+) 1\\. Before See page (\\d)\\. 2\\. Between "
                                        "(L\\d+ L\\d+) 3\\. After .* (\\d)$",
                                        0, 0, NULL);
    for (int page = 4; page <= 7; page++) {
        g_autofree char *key = pdf_text(scratch, "out/m-answers.pdf", page);
        g_auto(GStrv) found = g_regex_split(own, g_strstrip(key), 0);
        assert_int_equal(g_strv_length(found), 6);
        g_autofree char *row = g_strjoin(" ", found[1], found[3], NULL);
        assert_contains(grid, row);
        assert_int_equal(*found[2], "3211"[page - 4]);
        assert_int_equal(*found[4], '0' + page);
    }
    assert_runs(scratch, "leadlight handout m.md -o one/");
    assert_page_says(scratch, "one/m-answers.pdf", 1, "1. Before Alike 2. Between L");
    assert_false(scratch_has(scratch, "one/m-marking.pdf"));
}

TEST(an_answer_is_on_the_slide_after_its_question) {
    g_autoptr(Scratch) scratch = classroom();
    scratch_write(scratch, "s.md",
                  "::: lesson S\n::: pupil\n:::\n::: slide Sum steps=2\nDouble {{step + 3}}?\n"
                  "::: reveal\nIt is {{2 * (step + 3)}}.\n:::\n:::\n");
    assert_runs(scratch, "leadlight handout s.md --part slides -o s.pdf");
    assert_int_equal(pdf_page_count(scratch, "s.pdf"), 5);
    const Vec size = pdf_page_size_mm(scratch, "s.pdf", 2);
    assert_float_equal(size.x / size.y, 16.0 / 9, 0.001);
    g_autofree char *question = pdf_text(scratch, "s.pdf", 4);
    assert_contains(question, "Double 5?");
    assert_null(strstr(question, "It is"));
    assert_page_says(scratch, "s.pdf", 5, "It is 10.");

    assert_runs(scratch, "leadlight handout m.md --part slides -o stock.pdf");
    assert_page_says(scratch, "stock.pdf", 3, "Lives:");
    assert_page_says(scratch, "stock.pdf", 6, "Play Sprouts");
    assert_runs(scratch,
                "leadlight handout \"$SOURCE/tests/lesson/fixtures/version-1.md\" --part slides");
    scratch_write(scratch, "w.md", "::: lesson W\n::: pupil\nOnly words.\n:::\n");
    assert_runs(scratch, "leadlight handout w.md --part slides -o w.pdf");
    assert_page_says(scratch, "w.pdf", 2, "Only words.");
    scratch_write(scratch, "full.md",
                  "::: lesson F\n::: pupil\n:::\n::: slide Full\n::: lines 9\n:::\n");
    assert_exits(scratch, 1, "leadlight handout full.md --part slides");
    assert_contains(scratch->err, "full.md:4:1: this is too much for one slide");
}

static double board_height_mm(Scratch *scratch, const char *options) {
    g_autofree char *command = g_strdup_printf(
        "leadlight handout b.md --part pupil -o b.pdf %s && pdftotext -bbox b.pdf - | "
        "awk -F'\"' '/>Top</ { top = $8 } />Foot</ && !done++ { print $4 - top }'",
        options);
    assert_runs(scratch, "%s", command);
    return g_ascii_strtod(scratch->out, NULL) * 25.4 / 72;
}

TEST(large_print_enlarges_the_boards_and_small_paper_does_not_shrink_them) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "b.md",
                  "::: lesson B\n::: sprouts-boards x count=3\n::: pupil\nTop\n"
                  "::: each x\n::: board size=54\nFoot\n:::\n:::\n");
    const double usual_mm = board_height_mm(scratch, "--paper a4");
    assert_true(board_height_mm(scratch, "--paper a4 --large-print") > 1.5 * usual_mm);
    assert_true(board_height_mm(scratch, "--paper a5") > 0.9 * usual_mm);
    assert_true(board_height_mm(scratch, "--paper a4 --landscape") > 0.9 * usual_mm);
}

TEST(on_a_narrow_page_a_question_stays_with_its_boards) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight handout sprouts-counting --level support --large-print "
                         "--school Hill --paper a4 --part pupil -o p.pdf");
    for (int page = pdf_page_count(scratch, "p.pdf"); page > 0; page--) {
        g_autofree char *text = pdf_text(scratch, "p.pdf", page);
        assert_int_equal(!strstr(text, "2. Other people"), !strstr(text, "(a)"));
        assert_int_equal(!strstr(text, "5. Survivors"), !strstr(text, "(d)"));
    }
}

TEST(large_print_keeps_two_boards_to_a_row) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight handout lacuna --large-print --paper a4 --part pupil -o p.pdf");
    g_autofree char *text = pdf_text(scratch, "p.pdf", 2);
    assert_contains(text, "1. Colour and score");
    assert_contains(text, "(d)");
}

TEST(boards_of_two_games_in_one_row_can_be_labelled_apart) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight handout euler --part pupil -o p.pdf && "
                         "pdftotext -l 1 -bbox p.pdf - | grep -c '>D<'");
    assert_string_equal(scratch->out, "3\n");
}

TEST(a_picture_is_beside_the_lesson_or_sent_with_it) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "p.md",
                  "::: lesson P\n::: pupil\n::: picture hall.png caption=Hall\n:::\n");
    assert_exits(scratch, 1, "leadlight handout p.md");
    assert_runs(scratch, "leadlight board sprouts --dpi 10 -o sent.png && "
                         "leadlight handout p.md --picture sent.png --variants 3 --school 'St Ann' "
                         "--part pupil -o sent.pdf && cp sent.png hall.png && "
                         "leadlight handout p.md --variants 3 --school 'St Ann' --part pupil "
                         "-o beside.pdf && cmp sent.pdf beside.pdf && "
                         "pdfimages -list sent.pdf | grep -c ' image '");
    assert_string_equal(scratch->out, "3\n");
    assert_page_says(scratch, "sent.pdf", 3, "St Ann");
    scratch_write(scratch, "hall.png", "not a picture");
    assert_exits(scratch, 1, "leadlight handout p.md");
    assert_contains(scratch->err, "hall.png");
}

TEST(a_copy_can_be_changed_and_is_then_kept) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight copy sprouts-counting && "
                         "sed -i 's/set big = 10/set big = 12/' sprouts-counting.md");
    assert_exits(scratch, 2, "leadlight copy sprouts-counting");
    assert_contains(scratch->err, "--force");
    assert_runs(scratch, "leadlight handout sprouts-counting.md");
    assert_page_says(scratch, "out/sprouts-counting-pupil.pdf", 0, "12 spots lasts");
    assert_page_says(scratch, "out/sprouts-counting-answers.pdf", 0,
                     "12 spots lasts at least 24 moves and at most 35");
    assert_runs(scratch,
                "leadlight copy sprouts-counting.md --force && leadlight copy brussels.ini && "
                "cmp sprouts-counting.md \"$SOURCE/templates/lessons/sprouts-counting.md\" "
                "&& cmp brussels.ini \"$SOURCE/rules/brussels.ini\"");
    assert_exits(scratch, 2, "leadlight copy brussels");
    assert_contains(scratch->err, "brussels.md for the lesson");
    assert_exits(scratch, 2, "leadlight copy catedral");
    assert_contains(scratch->err, "did you mean \"cathedral\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_roster_mixes_levels_that_only_the_teacher_is_told),
        cmocka_unit_test(a_bad_level_is_refused_unless_the_lesson_has_none),
        cmocka_unit_test(the_grid_and_the_keys_agree_and_follow_the_questions),
        cmocka_unit_test(an_answer_is_on_the_slide_after_its_question),
        cmocka_unit_test(large_print_enlarges_the_boards_and_small_paper_does_not_shrink_them),
        cmocka_unit_test(on_a_narrow_page_a_question_stays_with_its_boards),
        cmocka_unit_test(large_print_keeps_two_boards_to_a_row),
        cmocka_unit_test(boards_of_two_games_in_one_row_can_be_labelled_apart),
        cmocka_unit_test(a_picture_is_beside_the_lesson_or_sent_with_it),
        cmocka_unit_test(a_copy_can_be_changed_and_is_then_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
