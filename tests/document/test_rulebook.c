#include "support/printed.h"

#include <string.h>

/* Makes book.pdf, with no warning, and returns its words. */
static char *make_book(Scratch *scratch, const char *arguments) {
    assert_runs(scratch, "leadlight rulebook %s --strict -o book.pdf", arguments);
    return pdf_text(scratch, "book.pdf", 0);
}

static void assert_says(const char *text, const char *const *phrases) {
    for (; *phrases; phrases++) {
        assert_contains(text, *phrases);
    }
}

static void assert_page_size(Scratch *scratch, double width_mm, double height_mm) {
    const Vec size = pdf_page_size_mm(scratch, "book.pdf", 2);
    assert_float_equal(size.x, width_mm, 0.1);
    assert_float_equal(size.y, height_mm, 0.1);
}

/* Every page that says the one thing says the other, and there is such a page. */
static void assert_share_a_page(Scratch *scratch, const char *one, const char *other) {
    assert_runs(scratch,
                "pdftotext book.pdf - | tr '\\n\\f' ' \\n' | grep -F '%s' >pages && "
                "! grep -vF '%s' pages",
                one, other);
}

static void assert_lacuna_keeps_its_pictures(Scratch *scratch) {
    assert_share_a_page(scratch, "Choose a token.", "Solid spends a 2.");
    assert_share_a_page(scratch, "All these are allowed", "A strand leaves");
    assert_share_a_page(scratch, "Each Lacuna is worth", "Dash breaks into");
    assert_share_a_page(scratch, "newest strands in bold", "1. Solid");
}

TEST(the_book_of_all_the_games_is_whole) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text = make_book(scratch, "--paper letter --mono");
    assert_sound_pdf(scratch, "book.pdf");
    assert_page_size(scratch, 215.9, 279.4);
    assert_says(text, (const char *const[]){
                          "Sean Reid", "John Conway and Michael Paterson", "24 dots on its rim",
                          "Twenty tension tokens", "last line wins.", "at most eight", "m ≤ 3n − 1",
                          "Jordan curve theorem", "E ≤ 3V − 6", "with four there are 713",
                          "an even number of survivors", "m = 5n − 2", "Glossary", NULL});
    assert_null(strpbrk(text, "{}$\"'"));
    assert_null(strstr(text, ":::"));

    assert_lacuna_keeps_its_pictures(scratch);
    assert_share_a_page(scratch, "No spot may ever have", "Solid joins 4 to 5.");
    assert_share_a_page(scratch, "Put a short bar across your line", "Solid uses one end");
    assert_share_a_page(scratch, "About 20 minutes", "Always hollow.");
    assert_true(strstr(text, "Open the photo in the Leadlight studio") <
                strstr(text, "leadlight art"));

    /* Each of the annotated game's twenty boards is as wide, from S to G, as the others. */
    assert_runs(scratch, "pdftotext -bbox book.pdf - | awk -F'\"' '/<page/ { n = m = 0 } "
                         "/>S</ { sx[n] = $2; sy[n++] = $4 } />G</ { gx[m] = $2; gy[m++] = $4 } "
                         "/<.page/ { for (i = 0; i < n; i++) for (k = 0; k < m; k++) "
                         "if ((sy[i] - gy[k]) ^ 2 < 1 && gx[k] > sx[i] && gx[k] - sx[i] < 145) "
                         "printf \"%%.0f\\n\", gx[k] - sx[i] }' | sort | uniq -c | grep '^ *20 '");

    /* Each quick reference is one page, and the contents give its number. */
    const int count = pdf_page_count(scratch, "book.pdf");
    g_autofree char *lacuna = pdf_text(scratch, "book.pdf", count - 2);
    g_autofree char *sprouts = pdf_text(scratch, "book.pdf", count - 1);
    g_autofree char *brussels = pdf_text(scratch, "book.pdf", count);
    assert_true(g_str_has_prefix(lacuna, "Lacuna at a glance"));
    assert_true(g_str_has_prefix(sprouts, "Sprouts at a glance"));
    assert_true(g_str_has_prefix(brussels, "Brussels Sprouts at a glance"));
    assert_runs(scratch,
                "pdftotext -layout -f 2 -l 2 book.pdf - | grep -E 'Sprouts at a glance +%d$'",
                count);

    /* The last one is not squeezed into what the one before left of its page. */
    assert_runs(scratch,
                "pdftotext -bbox -f %d book.pdf - | awk -F'\"' '/>second</ && $4 > 450' | grep .",
                count);

    /* A reference in the text names the same page as the contents do. */
    assert_runs(scratch, "printf 'The mathematics (page %%s)' $(pdftotext -layout -f 2 -l 2 "
                         "book.pdf - | awk '/The mathematics/ { print $NF }')");
    assert_contains(text, scratch->out);
}

TEST(house_rules_change_the_numbers_and_the_game) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "house.ini", "game = lacuna\nanchors = 9\ntokens = 2x2 4x1\n");
    g_autofree char *text = make_book(scratch, "lacuna --rules house.ini --paper a5 --mono");
    assert_says(text, (const char *const[]){"9 dots on its rim", "round to I",
                                            "three turns at most", "two marked 2 and one marked 4",
                                            "Anchors: 9", "84 ways", "2. Dash", NULL});
    assert_null(strstr(text, "4. Dash"));
    assert_null(strstr(text, "Sprouts"));
    assert_null(strstr(text, "Spot "));
    assert_contains(text, "Inside, after three crossings.");
    assert_lacuna_keeps_its_pictures(scratch);
    for (int page = 1; page <= 4; page += 3) {
        g_autoptr(Pixels) pixels = pixels_read(scratch, "book.pdf", page, 40);
        assert_true(pixels_are_grey(pixels));
        assert_true(pixels_margin_mm(pixels) >= PAPER_SAFE_MARGIN_MM);
    }
}

TEST(a_book_with_no_bag_never_draws_from_one) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text =
        make_book(scratch, "lacuna --anchors 4 --tokens any --paper a4 --landscape");
    assert_share_a_page(scratch, "Set up A circle", "take back a move, give up");
    assert_contains(text, "Choose a number");
    assert_null(strstr(text, "Draw two"));
    assert_null(strstr(text, "tokens you drew"));
}

TEST(a_misere_booklet_folds_and_reverses_the_ending) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *text =
        make_book(scratch, "sprouts --rules misere --spots 2 --booklet --mono --paper a4");
    assert_page_size(scratch, 297, 210);
    assert_int_equal(pdf_page_count(scratch, "book.pdf") % 2, 0);
    assert_says(text, (const char *const[]){"Whoever draws the last line loses.", "at most five",
                                            "an even number of survivors", NULL});
    assert_null(strstr(text, "Whoever draws the last line wins."));
    assert_null(strstr(text, "Lacuna"));
    assert_true(g_regex_match_simple(
        "Solid drew the last line, so Dash wins|Dash drew the last line, so Solid wins", text, 0,
        0));
}

/* Changes one chapter, and expects the line of the claim that no longer holds. */
static void assert_spoilt(const char *game, const char *chapter, const char *edit,
                          const char *claim, const char *reason) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch,
                "cp \"$SOURCE\"/rules/book/book.md . && sed '%s' \"$SOURCE\"/rules/book/%s >%s",
                edit, chapter, chapter);
    assert_runs(scratch, "printf %s:%%s: $(grep -n -m1 '%s' %s | cut -d: -f1)", chapter, claim,
                chapter);
    g_autofree char *place = g_strdup(scratch->out);
    assert_exits(scratch, 1, "leadlight rulebook %s --template book.md -o book.pdf", game);
    assert_contains(scratch->err, place);
    assert_contains(scratch->err, reason);
    assert_false(scratch_has(scratch, "book.pdf"));
}

TEST(a_spoilt_figure_stops_the_book) {
    const char *lacuna = "lacuna --rules quick";
    assert_spoilt(lacuna, "lacuna-rules.md", "s/^D G$/A G/", "score=2-3", "gives score=");
    assert_spoilt(lacuna, "lacuna-rules.md", "s/\"E\", \"via\": ..56, 78../\"H\"/",
                  "illegal=crossing", "every move in it is legal");
    assert_spoilt("sprouts", "sprouts-rules.md", "s/fourth-line/crossing/", "illegal=no-lives",
                  "refused as crossing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_book_of_all_the_games_is_whole),
        cmocka_unit_test(house_rules_change_the_numbers_and_the_game),
        cmocka_unit_test(a_book_with_no_bag_never_draws_from_one),
        cmocka_unit_test(a_misere_booklet_folds_and_reverses_the_ending),
        cmocka_unit_test(a_spoilt_figure_stops_the_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
