/* Boards, tokens and blank scoresheets, judged by what outside tools find in their PDFs. */
#include "support/margins.h"
#include "support/printed.h"

#include "print/sheets/sheets.h"

#include <math.h>

#define ROUGH_DPI 40.0

typedef struct {
    const char *arguments;
    double width_mm, height_mm;
    int pages;
} Job;

static void check_job(Scratch *scratch, const Job *job) {
    assert_runs(scratch, "leadlight %s -o sheet.pdf", job->arguments);
    assert_int_equal(pdf_page_count(scratch, "sheet.pdf"), job->pages);
    Vec size = pdf_page_size_mm(scratch, "sheet.pdf", 1);
    assert_true(fabs(size.x - job->width_mm) < 0.1 && fabs(size.y - job->height_mm) < 0.1);
    for (int page = 1; page <= job->pages; page++) {
        g_autoptr(Pixels) pixels = pixels_read(scratch, "sheet.pdf", page, ROUGH_DPI);
        assert_true(pixels_margin_mm(pixels) > PAPER_SAFE_MARGIN_MM - 1 / pixels->pixels_per_mm);
        assert_int_equal(pixels_are_grey(pixels), strstr(job->arguments, "--mono") != NULL);
    }
}

TEST(pages_have_their_size_margins_and_inks) {
    static const Job jobs[] = {
        {"board lacuna --paper letter --mono", 215.9, 279.4, 1},
        {"board sprouts --paper a5 --landscape --copies 2", 210, 148, 2},
        {"tokens --paper a5 --mono", 148, 210, 1},
        {"scoresheet --blank lacuna --paper a5", 148, 210, 1},
        {"scoresheet --blank sprouts --paper a4 --landscape --mono", 297, 210, 1},
    };
    g_autoptr(Scratch) scratch = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        check_job(scratch, &jobs[i]);
    }
    assert_sound_pdf(scratch, "sheet.pdf");
}

static void check_blank_sheets(const RuleSet *rules, Paper paper) {
    assert_within_margins(board_pages(rules, paper, &(BoardOptions){0}, NULL));
    assert_within_margins(board_pages(rules, paper, &(BoardOptions){.bare = true}, NULL));
    assert_within_margins(blank_scoresheet_pages(rules, paper, (SheetGrid){0}, NULL, NULL));
    if (rules->kind == GAME_LACUNA && !rules->tokens.any) {
        assert_within_margins(
            game_look(GAME_LACUNA)->cut_outs->pages(rules, paper, 1, false, NULL));
    }
}

TEST(the_least_and_greatest_house_rules_keep_the_margins) {
    static const Paper papers[] = {{148, 210, false}, {355.6, 215.9, false}, {90, 120, true}};
    static const char *const bags[] = {"2x1", "any", "2x250 3x249 260x1"};
    static const int anchors[] = {MIN_ANCHORS, 27, MAX_ANCHORS};
    static const int spots[] = {1, 20, MAX_START_SPOTS};
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(papers); i++) {
        RuleSet lacuna = rules_default(GAME_LACUNA);
        RuleSet sprouts = rules_default(GAME_SPROUTS);
        lacuna.anchors = anchors[i % 3];
        sprouts.spots = spots[i % 3];
        assert_true(token_bag_parse(bags[i % 3], &lacuna.tokens, NULL));
        check_blank_sheets(&lacuna, papers[i / 3]);
        check_blank_sheets(&sprouts, papers[i / 3]);
    }
}

TEST(a_grid_that_fits_exactly_is_accepted) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight board sprouts --grid 2x3 --paper 96x136mm -o fit.pdf");
    assert_exits(scratch, 2, "leadlight board sprouts --grid 2x3 --paper 96x135.9mm -o no.pdf");
    assert_contains(scratch->err, "up to 2x2");
    assert_false(scratch_has(scratch, "no.pdf"));
}

static char *text_of(Scratch *scratch, const char *arguments) {
    assert_runs(scratch, "leadlight %s --paper a4 -o sheet.pdf", arguments);
    return pdf_text(scratch, "sheet.pdf", 0);
}

TEST(a_lacuna_board_follows_its_house_rules) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text =
        text_of(scratch, "board lacuna --anchors 28 --tokens '2x3 6x4' --duplex");
    assert_contains(text, "AB");
    assert_null(strstr(text, "AC"));
    assert_contains(text, "31–33");
    assert_contains(text, "Anchors: 28");
    assert_contains(text, "P1 A B C");
    g_autofree char *bare = text_of(scratch, "board lacuna --anchors 3 --bare");
    assert_int_equal(strlen(g_strstrip(bare)), strlen("A B C"));
}

TEST(dice_and_typing_are_on_the_back_and_only_on_request) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *front = text_of(scratch, "board lacuna --copies 3");
    assert_int_equal(pdf_page_count(scratch, "sheet.pdf"), 3);
    assert_contains(front, "always hollow");
    assert_contains(front, "colouring in");
    assert_true(strstr(front, "studio") < strstr(front, "leadlight"));
    assert_null(strstr(front, "game.txt"));
    assert_null(strstr(front, "throw"));
    assert_runs(scratch, "leadlight board lacuna --grid 2x2 --duplex --copies 3 -o both.pdf");
    assert_int_equal(pdf_page_count(scratch, "both.pdf"), 6);
    g_autofree char *back = pdf_text(scratch, "both.pdf", 4);
    assert_contains(back, "throw a die");
    assert_contains(back, "game.txt");
}

TEST(a_sprouts_track_ends_at_the_longest_game) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = text_of(scratch, "board sprouts --spots 4 --rules misere");
    assert_contains(text, "(15)");
    assert_null(strstr(text, "(16)"));
    assert_contains(text, "last line loses");
}

TEST(tokens_match_the_bag) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_exits(scratch, 2, "leadlight tokens --tokens 2x500 --sets 11");
    assert_runs(scratch, "leadlight tokens --tokens '17x4 23x3' --sets 2 --paper a4 -o t.pdf && "
                         "pdftotext -raw t.pdf - | sed -n '/you draw/,/No scissors/p' | "
                         "grep -owE '17|23' | sort | uniq -c | xargs");
    assert_string_equal(scratch->out, "8 17 6 23\n");
    assert_exits(scratch, 2, "leadlight tokens --tokens any");
    assert_contains(scratch->err, "no bag");
}

/* The worked example has moves 1 and 2 as well. */
TEST(tokens_may_name_their_game) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight tokens -o a.pdf && leadlight tokens lacuna -o b.pdf && "
                         "cmp a.pdf b.pdf");
    assert_exits(scratch, 2, "leadlight tokens sprouts");
    assert_contains(scratch->err, "only Lacuna");
}

TEST(a_long_scoresheet_has_every_row_once) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight scoresheet --blank sprouts --spots 40 --paper a5 -o s.pdf && "
                         "pdftotext -raw s.pdf - | grep -oE '^[0-9]+\\.' | sort -n | tr -d . | "
                         "diff - <(seq 2 | cat - <(seq 119) | sort -n)");
}

TEST(a_blank_scoresheet_explains_its_columns) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *lacuna = text_of(scratch, "scoresheet --blank lacuna --rules quick");
    assert_contains(lacuna, "Rules: quick");
    assert_contains(lacuna, "/1");
    assert_contains(lacuna, "3. A D /2");
    assert_contains(lacuna, "10.");
    assert_null(strstr(lacuna, "11."));
    g_autofree char *sprouts = text_of(scratch, "scoresheet --blank sprouts");
    assert_contains(sprouts, "1(6)2[3]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pages_have_their_size_margins_and_inks),
        cmocka_unit_test(the_least_and_greatest_house_rules_keep_the_margins),
        cmocka_unit_test(a_grid_that_fits_exactly_is_accepted),
        cmocka_unit_test(a_lacuna_board_follows_its_house_rules),
        cmocka_unit_test(dice_and_typing_are_on_the_back_and_only_on_request),
        cmocka_unit_test(a_sprouts_track_ends_at_the_longest_game),
        cmocka_unit_test(tokens_match_the_bag),
        cmocka_unit_test(tokens_may_name_their_game),
        cmocka_unit_test(a_long_scoresheet_has_every_row_once),
        cmocka_unit_test(a_blank_scoresheet_explains_its_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
