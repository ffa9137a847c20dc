#include "print/lesson/lesson.h"
#include "support/printed.h"

#include <string.h>

#define FIXTURE "\"$SOURCE/tests/lesson/fixtures/version-1.md\""

static const char SMALL_LESSON[] = "::: lesson Small\n"
                                   "::: sprouts-boards x spots=3 moves=2\n"
                                   "::: pupil\nHello {{pupil}}!\n::: each x\n::: board\n:::\n:::\n"
                                   "::: answers\n::: each x\nSecret {{lives}}\n:::\n:::\n";

TEST(built_in_lessons_keep_to_their_pages_on_letter_paper) {
    static const struct {
        const char *name;
        guint pupil_pages, pages_for_two_pairs;
    } LESSONS[] = {{"brussels", 4, 0},
                   {"euler", 3, 0},
                   {"lacuna", 2, 6},
                   {"sprouts-counting", 2, 0},
                   {"sprouts-first-games", 3, 0},
                   {"sprouts-puzzles", 3, 0}};
    g_auto(GStrv) names = lesson_built_in_names();
    assert_int_equal(g_strv_length(names), G_N_ELEMENTS(LESSONS));
    for (size_t i = 0; i < G_N_ELEMENTS(LESSONS); i++) {
        g_autoptr(Lesson) lesson =
            lesson_parse(source_built_in(&LESSON_FILES, LESSONS[i].name, NULL), NULL);
        const Learner pupils[] = {{"Ada", "7B", LESSON_SUPPORT, false},
                                  {"Ben", "7B", LESSON_CORE, false},
                                  {"Cai", "7B", LESSON_EXTENSION, false}};
        const HandoutOptions options = {
            .paper = {215.9, 279.4, true}, .pupils = pupils, .pupil_count = 3};
        g_autoptr(Handout) handout = handout_new(lesson, &options, NULL);
        const guint expected[] = {2, 3 * LESSONS[i].pupil_pages + LESSONS[i].pages_for_two_pairs, 6,
                                  4};
        for (HandoutPart part = 0; part < HANDOUT_SLIDES; part++) {
            g_autoptr(Pages) pages = handout_pages(handout, part, NULL);
            assert_int_equal(pages->scenes->len, expected[part]);
            if (part == HANDOUT_PUPIL || part == HANDOUT_ANSWERS) {
                g_autoptr(Scratch) scratch = scratch_new();
                int page = 0;
                printed_write(scratch, "part.pdf", pages, NULL);
                assert_true(pdf_least_type_pt(scratch, "part.pdf", &page) > 6.95);
            }
        }
        g_autoptr(Pages) slides = lesson_slides(lesson, &options, NULL);
        assert_in_range(slides->scenes->len, 8, 24);
    }
}

TEST(a_lesson_of_the_first_release_still_prints_in_black_ink) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight handout " FIXTURE " --mono --paper letter");
    assert_sound_pdf(scratch, "out/version-1-pupil.pdf");
    g_autofree char *notes = pdf_text(scratch, "out/version-1-teacher.pdf", 0);
    g_autofree char *sheet = pdf_text(scratch, "out/version-1-pupil.pdf", 0);
    g_autofree char *key = pdf_text(scratch, "out/version-1-answers.pdf", 0);
    assert_contains(notes, "Two spots: second and second");
    assert_contains(notes, "moves ahead");
    assert_contains(key, "Secret no-lives");
    assert_null(strstr(sheet, "Secret"));
    for (int page = pdf_page_count(scratch, "out/version-1-pupil.pdf"); page > 0; page--) {
        g_autoptr(Pixels) pixels = pixels_read(scratch, "out/version-1-pupil.pdf", page, 40);
        assert_true(pixels_are_grey(pixels));
        assert_true(pixels_margin_mm(pixels) >= PAPER_SAFE_MARGIN_MM);
    }
}

static char *code_on(Scratch *scratch, const char *name, int page) {
    g_autofree char *text = pdf_text(scratch, name, page);
    assert_contains(text, "Sheet ");
    return g_strndup(strstr(text, "Sheet "), strlen("Sheet 01-XXX"));
}

TEST(each_pupil_starts_a_fresh_sheet_whose_code_is_on_their_key) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "small.md", SMALL_LESSON);
    scratch_write(scratch, "class.csv", "Name\nZoë\n**{{lives}}** <b>\nCai\n");
    assert_runs(scratch, "leadlight handout small.md --roster class.csv --variants 2 --duplex");
    assert_int_equal(pdf_page_count(scratch, "out/small-pupil.pdf"), 6);
    assert_int_equal(pdf_page_count(scratch, "out/small-answers.pdf"), 2);
    const char *const greetings[] = {"Hello Zoë!", "Hello **{{lives}}** <b>!", "Hello Cai!"};
    for (int i = 0; i < 3; i++) {
        g_autofree char *front = pdf_text(scratch, "out/small-pupil.pdf", 2 * i + 1);
        g_autofree char *code = code_on(scratch, "out/small-answers.pdf", i % 2 + 1);
        assert_contains(front, greetings[i]);
        assert_contains(front, code);
    }
    g_autofree char *key = pdf_text(scratch, "out/small-answers.pdf", 1);
    assert_contains(key, "Answers for Zoë; Cai");
}

TEST(no_code_spells_a_word_or_a_size) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "small.md", SMALL_LESSON);
    assert_runs(scratch, "leadlight handout small.md --variants 4 --part answers -o key.pdf");
    for (int page = 1; page <= 4; page++) {
        g_autofree char *code = code_on(scratch, "key.pdf", page);
        assert_true(g_regex_match_simple("-[^AEIOUY][JQVZ][^AEIOUY]$", code, 0, 0));
    }
}

TEST(one_part_is_one_file_with_the_same_bytes) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "small.md", SMALL_LESSON);
    assert_runs(scratch, "leadlight handout small.md --variants 3 --jobs 2 -o all.pdf && "
                         "leadlight handout small.md --variants 3 --jobs 1 --part pupil -o one.pdf "
                         "&& cmp all-pupil.pdf one.pdf");
    assert_false(scratch_has(scratch, "one-answers.pdf"));
    assert_exits(scratch, 2, "leadlight handout small.md -o -");
    assert_exits(scratch, 2, "leadlight handout eular");
    assert_contains(scratch->err, "did you mean \"euler\"");
    assert_exits(scratch, 3, "leadlight handout small.md --roster absent.csv");
    scratch_write(scratch, "c.csv", "Year 7\nAda,Red\nBen,Blue\n");
    assert_exits(scratch, 1, "leadlight handout small.md --roster c.csv --strict");
    assert_contains(scratch->err, "--name-columns");
    assert_runs(scratch, "leadlight handout small.md --roster c.csv --strict --name-columns A");
    assert_contains(scratch->err, "read 2 names from column A: \"Ada\" to \"Ben\"");
    assert_contains(scratch->err, "c.csv:1: note: passed over \"Year 7\"");
    assert_exits(scratch, 2, "leadlight handout small.md --name-columns A");
    assert_exits(scratch, 2, "leadlight handout small.md --roster c.csv --names Ada");
}

TEST(sheets_to_play_on_can_leave_out_the_typing) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "t.md",
                  "::: lesson T rules=quick\n::: pupil\n::: play lacuna\n::: scoresheet lacuna\n"
                  "::: play lacuna typing=no\n::: scoresheet lacuna typing=no\n:::\n");
    assert_runs(scratch, "leadlight handout t.md --paper a4 --part pupil -o t.pdf");
    for (int page = 1; page <= 4; page++) {
        g_autofree char *text = pdf_text(scratch, "t.pdf", page);
        assert_contains(text, page % 2 ? "Token tally" : "The choices");
        assert_int_equal(strstr(text, "leadlight ") != NULL, page <= 2);
    }
}

TEST(pieces_to_cut_out_have_nothing_on_their_backs) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "t.md",
                  "::: lesson T\n::: pupil\nDraw.\n:::\n::: pairs\nShare.\n:::\n"
                  "::: cut-outs\n::: if tokens\nSnip.\n::: box 100\n:::\n:::\n");
    assert_runs(scratch, "leadlight handout t.md --variants 6 --paper a4 --part pupil -o t.pdf && "
                         "for page in $(seq 9 14); do pdftotext -f $page -l $page t.pdf - | "
                         "grep -oE 'Share|Snip|Left empty' | xargs; done");
    assert_string_equal(scratch->out, "Share\n\nSnip Snip\nLeft empty\nSnip\nLeft empty\n");
    assert_runs(scratch, "leadlight handout t.md --tokens any --part pupil -o none.pdf");
    assert_int_equal(pdf_page_count(scratch, "none.pdf"), 2);
    assert_runs(scratch, "leadlight handout lacuna --part pupil -o l.pdf");
    g_autofree char *front = pdf_text(scratch, "l.pdf", 5);
    g_autofree char *back = pdf_text(scratch, "l.pdf", 6);
    assert_contains(front, "Cut out the tokens");
    assert_contains(back, "Left empty");
}

TEST(a_puzzle_that_cannot_be_won_looks_like_the_rest) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "t.md",
                  "::: lesson T\n::: sprouts-puzzles x count=2 spots=3 moves=3 wins=\"0 1-2\"\n"
                  "::: pupil\n::: each x across=2\n::: board size=80\n:::\n:::\n");
    assert_runs(scratch,
                "leadlight handout t.md --part pupil -o t.pdf && pdftotext -bbox t.pdf - | "
                "awk -F'\"' '/>2</ { printf \"%%.1f\\n\", $8 - $4 }' | uniq -c | "
                "awk '{ print $1 }'");
    assert_string_equal(scratch->out, "2\n");
}

TEST(a_part_with_no_section_is_not_written) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "t.md", "::: lesson T\n::: pupil\nDraw.\n:::\n");
    assert_runs(scratch, "leadlight handout t.md && ls out");
    assert_string_equal(scratch->out, "t-pupil.pdf\n");
    assert_exits(scratch, 2, "leadlight handout t.md --part answers");
    assert_contains(scratch->err, "no \"::: answers\" section");
}

TEST(a_fault_in_the_key_leaves_no_file_at_all) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "bad.md", "::: lesson T\n::: pupil\n:::\n::: answers\n{{wrong}}\n:::\n");
    assert_exits(scratch, 1, "leadlight handout bad.md");
    assert_contains(scratch->err, "bad.md:5:");
    assert_false(scratch_has(scratch, "out/bad-pupil.pdf"));
}

/* Where the word "Roomy" is on each key that has it, when the other keys need so much space. */
static char *roomy_boxes(Scratch *scratch, int space_mm) {
    g_autofree char *text =
        g_strdup_printf("::: lesson T\n::: sprouts-boards x spots=3-4 moves=3\n::: pupil\n:::\n"
                        "::: answers pages=1\n::: each x\n::: if start_spots = 3\nRoomy\n"
                        "::: else\nCrowded\n::: box %d\n::: box %d\n:::\n:::\n:::\n",
                        space_mm, space_mm);
    scratch_write(scratch, "t.md", text);
    assert_runs(scratch, "leadlight handout t.md --variants 8 --paper a4 --part answers -o k.pdf");
    assert_int_equal(pdf_page_count(scratch, "k.pdf"), 8);
    assert_runs(scratch, "pdftotext -bbox k.pdf - | grep Roomy");
    return g_strdup(scratch->out);
}

TEST(a_crowded_key_does_not_shrink_the_others) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *alone = roomy_boxes(scratch, 20);
    g_autofree char *among_crowded = roomy_boxes(scratch, 140);
    assert_string_equal(alone, among_crowded);
}

static bool prints(const char *text, Problem *problem) {
    g_autoptr(Lesson) lesson =
        lesson_parse(source_from_bytes("mine.md", text, strlen(text), NULL), problem);
    const HandoutOptions options = {.paper = {210, 297, false}};
    g_autoptr(Handout) handout = lesson ? handout_new(lesson, &options, problem) : NULL;
    g_autoptr(Pages) pages = handout ? handout_pages(handout, HANDOUT_PUPIL, problem) : NULL;
    return pages != NULL;
}

TEST(bad_lessons_are_refused_with_line_and_cause) {
    static const struct {
        const char *top, *sheet;
        int line;
        const char *cause;
    } CASES[] = {
        {"::: sprouts-boards x", "::: each x\n::: solution\n:::", 5, "answer on a pupil's page"},
        {"::: sprouts-boards x", "::: each x\n{{leader}}\n:::", 5, "answer on a pupil's page"},
        {"::: sprouts-boards x", "::: each x answers=yes\n:::", 4, "answer on a pupil's page"},
        {"", "{{normal_winner(3)}}", 4, "answer on a pupil's page"},
        {"", "{{longest_game(3)}}", 4, "answer on a pupil's page"},
        {"", "::: one-spot-tree solved=yes", 4, "answer on a pupil's page"},
        {"", "::: answers\n:::", 4, "cannot be inside"},
        {"A stray answer.", "", 3, "nobody's pages"},
        {"", "::: board", 4, "inside \"::: each\""},
        {"::: sprouts-boards ends", "::: each end\n:::", 4, "did you mean \"ends\""},
        {"::: sprouts-boards x", "::: each x\n{{token}}\n:::", 5, "another kind"},
        {"::: sprouts-boards x spots=99", "", 2, "from 1 to 8"},
        {"::: sprouts-boards x moves=5-3", "", 2, "ranges such as"},
        {"::: sprouts-boards x count=3 moves=\"1 2\"", "", 2, "one for each"},
        {"::: sprouts-lines x fault=crosing", "", 2, "did you mean \"crossing\""},
        {"::: sprouts-boards x count=2 spots=1 moves=1", "", 2, "no position was found"},
        {"::: sprouts-boards x\n::: lacuna-boards X", "", 3, "no other exercise has"},
        {"::: sprouts-boards x count=26\n::: lacuna-boards y", "", 3, "26 boards"},
        {"::: lesson Again", "", 2, "only one"},
        {"::: play lacuna", "", 2, "inside a section"},
        {"", "::: level suport\n:::", 4, "did you mean \"support\""},
        {"::: sprouts-boards x count=2", "::: each x worked=1\n{{leader}}\n:::", 5, "pupil's page"},
        {"::: sprouts-boards x", "::: each x only=2\n:::", 4, "from 1 to 1"},
        {"::: mark x", "", 2, "what goes in the grid"},
        {"", "::: reveal\n:::", 4, "inside \"::: slide\""},
        {"", "::: picture absent.png", 4, "no picture \"absent.png\""},
        {"", "::: picture ../up.png", 4, "outside this template's folder"},
        {"", "::: play chess", 4, "lacuna, sprouts or brussels"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text =
            g_strdup_printf("::: lesson T\n%s\n::: pupil\n%s\n:::\n", CASES[i].top, CASES[i].sheet);
        g_auto(Problem) problem = {0};
        assert_false(prints(text, &problem));
        assert_contains(problem.message, CASES[i].cause);
        assert_string_equal(problem.file, "mine.md");
        assert_int_equal(problem.line, CASES[i].line);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_lessons_keep_to_their_pages_on_letter_paper),
        cmocka_unit_test(a_lesson_of_the_first_release_still_prints_in_black_ink),
        cmocka_unit_test(each_pupil_starts_a_fresh_sheet_whose_code_is_on_their_key),
        cmocka_unit_test(one_part_is_one_file_with_the_same_bytes),
        cmocka_unit_test(sheets_to_play_on_can_leave_out_the_typing),
        cmocka_unit_test(pieces_to_cut_out_have_nothing_on_their_backs),
        cmocka_unit_test(a_puzzle_that_cannot_be_won_looks_like_the_rest),
        cmocka_unit_test(a_part_with_no_section_is_not_written),
        cmocka_unit_test(a_fault_in_the_key_leaves_no_file_at_all),
        cmocka_unit_test(a_crowded_key_does_not_shrink_the_others),
        cmocka_unit_test(bad_lessons_are_refused_with_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
