#include "base/random.h"
#include "print/exhibit/exhibit.h"
#include "support/printed.h"

#include <string.h>

#define PUPIL "*Star* {{spots}} [x](y) -- O'Neil $n$ | <b>"
#define QUICK "~~~\nGame: Lacuna\nRules: quick\nA D G\n~~~\n"

static bool compose_twice(Composer *composer, const Directive *directive, Problem *problem) {
    bool composed = true;
    for (int i = 0; composed && i < 2; i++) {
        composed = composer_body(composer, directive, composer_flow(composer), problem);
    }
    return composed;
}

VALUE(get_next) {
    return value_of_number(++*(int *)composer_context(composer));
}

static Pages *compose_source(Source *source, Problem *problem) {
    static const DirectiveType DIRECTIVES[] = {
        {"twice", ARGUMENT_NONE, true, NULL, compose_twice, NULL}, {0}};
    static const ValueType VALUES[] = {{"next", 0, get_next}, {0}};
    static const Vocabulary OURS = {DIRECTIVES, VALUES, NULL};
    g_autoptr(Template) template = exhibit_template_parse(
        source, "rules/book", (const Vocabulary *const[]){&OURS, NULL}, NULL, problem);
    if (!template) {
        return NULL;
    }
    int counter = 0;
    g_autoptr(Composer) composer =
        exhibit_composer_new(template, &(RuleChoice){.count[GAME_SPROUTS] = 5}, &counter);
    composer_set(composer, "pupil", PUPIL);
    const PageSetup setup = page_setup((Paper){210, 297, false}, DESIGN_SHEET, "");
    g_autoptr(Flow) flow = flow_new(&setup);
    return composer_run(composer, flow, problem) ? flow_pages(flow) : NULL;
}

static Pages *compose(const char *text, Problem *problem) {
    return compose_source(source_from_bytes("t.md", text, strlen(text), NULL), problem);
}

static void assert_source_prints(Source *source, const char *words) {
    g_auto(Problem) problem = {0};
    g_autoptr(Pages) pages = compose_source(source, &problem);
    assert_string_equal(problem.message ? problem.message : "", "");
    g_autoptr(Scratch) scratch = scratch_new();
    printed_write(scratch, "t.pdf", pages, NULL);
    g_autofree char *text = pdf_text(scratch, "t.pdf", 0);
    assert_contains(text, words);
}

static void assert_prints(const char *text, const char *words) {
    assert_source_prints(source_from_bytes("t.md", text, strlen(text), NULL), words);
}

static void assert_refused(const char *text, const char *place, const char *reason) {
    g_auto(Problem) problem = {0};
    g_autoptr(Pages) pages = compose(text, &problem);
    assert_null(pages);
    g_autofree char *message = problem_describe(&problem, NULL);
    assert_contains(message, place);
    assert_contains(message, reason);
}

TEST(values_are_worked_out_and_worded) {
    assert_prints(
        "{{3*spots-1}}, {{2*(spots+1) mod 5}}, {{ -7 / 2 }}, {{capital(words(Spots))}}, "
        "{{count(1, 'life', 'lives')}}, {{choose(not misere and spots > 4, \"a\", \"b\")}}, "
        "{{last_anchor}}, {{bag}}",
        "14, 2, -3, Five, one life, a, X, six marked 2, eight marked 3, four marked 4 and");
}

TEST(users_text_is_never_markup) {
    assert_prints("Name: {{pupil}}.", "Name: " PUPIL ".");
    assert_prints("| Name |\n| --- |\n| {{pupil}} |\n", PUPIL);
    assert_prints("::: note {{pupil}}\nx\n:::\n", PUPIL);
}

TEST(markdown_is_set_as_a_printer_would) {
    assert_prints("\"Red\" won 3--1 &amp; $m <= 3n - 1$, for $5 or $10. ____ and ____. \\{{x}}\n"
                  "<!-- not\nthis --> End",
                  "“Red” won 3–1 & m ≤ 3n − 1, for $5 or $10. ____ and ____. {{x}} End");
}

TEST(conditions_choose_and_other_vocabularies_join_in) {
    assert_prints("::: set big = spots >= 5\n::: twice\n::: if big and next = 1\nOne.\n::: else\n"
                  "Other.\n:::\n:::\nEnd.",
                  "One. Other. End.");
}

TEST(a_file_from_a_word_processor_reads_the_same) {
    static const char TYPED[] =
        "\ufeff  :::Figure  Check = “regions\u00a0=\u00a03” SCORE=3–0\r\n```\r\nGame: Lacuna\r\n"
        "A D G\r\n```\r\nZoë has {{ First_Score – 1 }}.\r\n::::\u00a0\r\n";
    gsize size = 0;
    g_autofree char *bytes = g_convert(TYPED, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
    assert_source_prints(source_from_bytes("t.md", bytes, size, NULL), "Zoë has 2.");
}

TEST(include_each_prints_the_files_of_the_games_that_are_set) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "main.md",
                  "::: set sprouts = 1\nBefore.\n::: include-each hints.md credits.md\n");
    scratch_write(scratch, "sprouts-hints.md", "Mine.");
    scratch_write(scratch, "lacuna-hints.md", "Not set.");
    g_autofree char *path = scratch_path(scratch, "main.md");
    assert_source_prints(source_read(path, NULL), "Before. Mine. Sprouts was invented");
}

TEST(includes_come_from_beside_the_file_or_are_built_in) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "main.md", "::: include parts/a.md\n::: include sprouts-questions.md\n");
    scratch_write(scratch, "parts/a.md", "::: include b.md\n");
    scratch_write(scratch, "parts/b.md", "Mine.");
    g_autofree char *path = scratch_path(scratch, "main.md");
    assert_source_prints(source_read(path, NULL), "Mine. Questions");

    const char *uploaded = "::: include parts/b.md\n";
    assert_null(compose_source(source_from_bytes(path, uploaded, strlen(uploaded), NULL), NULL));

    scratch_write(scratch, "parts/b.md", "\n::: include a.md\n");
    g_auto(Problem) problem = {0};
    assert_null(compose_source(source_read(path, NULL), &problem));
    assert_int_equal(problem.code, PROBLEM_LIMIT);
    assert_contains(problem.message, "include itself");
}

TEST(slips_are_placed_and_explained) {
    static const char *const CASES[][3] = {
        {"\n::: if 0\n::: figuer\n:::\n:::\n", "t.md:3:5", "did you mean \"figure\"?"},
        {"::: box 10 strech=yes", "t.md:1:12", "did you mean \"stretch\"?"},
        {"::: box 10 stretch=maybe", "t.md:1:20", "cannot be \"maybe\""},
        {"::: box dots=yes dots=no", "t.md:1:18", "given twice"},
        {"::: figure check=\"lives\n:::", "t.md:1:12", "closing quote"},
        {"::: lines 1e99", "t.md:1:11", "from 1 to 40"},
        {"::: page-break now", "t.md:1:16", "takes nothing"},
        {"a\n\n- b **{{spost}}**", "t.md:3:9", "did you mean \"spots\"?"},
        {"| a |\n| --- |\n| {{spots |", "t.md:3:3", "not closed"},
        {"Scores\n|a|b|\n|---|---|", "t.md:3:", "empty line above it"},
        {"We have **{spots}}**.", "t.md:1:11", "two braces"},
        {"Why?\n:: Lines 3", "t.md:2:1", "three colons"},
        {"{{1 / 0}}", "t.md:1:3", "divides by zero"},
        {"{{2000000000 * 2000000000 * 4}}", "t.md:1:3", "not a whole number"},
        {"{{words(1, 2)}}", "t.md:1:3", "takes 1 thing"},
        {"{{3 spots}}", "t.md:1:3", "before \"spots\""},
        {"{{lives}}", "t.md:1:3", "no figure"},
        {"x\n::: note\ny", "t.md:2:1", "never closed"},
        {"::: lines 2\n:::", "t.md:2:1", "nothing to close"},
        {"::: note\n::: else\n:::", "t.md:2:1", "inside an"},
        {"~~~\nx", "t.md:1:1", "never closed"},
        {"::: include ../secret.md", "t.md:1:1", "outside"},
        {"::: include nothing.md", "t.md:1:1", "no file"},
        {"# End\n\n[a](#end) [b](#nowhere)", "t.md:3:15", "#nowhere"},
        {"[a](file:///etc)", "t.md:1:5", "web address"},
        {"![a](b.png)", "t.md:1:1", "picture file"},
        {"::: check spots = 3", "t.md:1:1", "not true that spots = 3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_refused(CASES[i][0], CASES[i][1], CASES[i][2]);
    }
}

TEST(the_engine_overrules_a_figure) {
    static const char *const CASES[][3] = {
        {"::: figure score=2-0\n" QUICK ":::", "t.md:1:18", "gives score=3-0"},
        {"::: figure over=yes\n" QUICK ":::", "t.md:1:17", "gives over=no"},
        {"::: figure winner=first\n" QUICK ":::", "t.md:1:19", "gives winner=undecided"},
        {"::: figure check=\"regions = 4\"\n" QUICK ":::", "t.md:1:19", "not true"},
        {"::: figure notation=\"A D H\"\n" QUICK ":::", "t.md:1:22", "different position"},
        {"::: figure illegal=crossing\n" QUICK ":::", "t.md:1:20", "every move in it is legal"},
        {"::: figure illegal=no-live\n" QUICK ":::", "t.md:1:20", "did you mean \"no-lives\"?"},
        {"::: figure move=2\n" QUICK ":::", "t.md:1:17", "from 0 to 1"},
        {"::: figure ring=M\n" QUICK ":::", "t.md:1:17", "no spot or anchor"},
        {"::: figure\n" QUICK "{{lives}}\n:::", "t.md:7:3", "belongs to Sprouts"},
        {"::: figure\n:::", "t.md:1:1", "give the game"},
        {"::: record one\n" QUICK ":::\n::: figure record=on\n:::", "t.md:8:1", "\"one\"?"},
        {"x\n::: figure\n~~~\n1+ 1(2)1\n1(3)1\n~~~\n:::", "t.md:5:1", "[no-lives]"},
        {"::: figure illegal=crossing\n~~~\n1+ 1(2)1 1(3)1\n~~~\n:::", "t.md:1:20", "as no-lives"},
        {"::: figure file=figures/side-left.json exactly=\"1(4)2 1(5)2[3]R\"\n:::", "t.md:1:49",
         "different position"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_refused(CASES[i][0], CASES[i][1], CASES[i][2]);
    }
}

TEST(a_figure_can_be_in_black_ink_on_a_colour_page) {
    for (int dashes = 0; dashes < 2; dashes++) {
        g_autofree char *text = g_strdup_printf("::: figure dashes=%d\n" QUICK ":::", dashes);
        g_autoptr(Pages) pages = compose(text, NULL);
        g_autoptr(Scratch) scratch = scratch_new();
        printed_write(scratch, "t.pdf", pages, NULL);
        g_autoptr(Pixels) pixels = pixels_read(scratch, "t.pdf", 1, 30);
        assert_int_equal(pixels_are_grey(pixels), dashes);
    }
}

static char *repeated(const char *before, const char *piece, int count, const char *after) {
    GString *text = g_string_new(before);
    for (int i = 0; i < count; i++) {
        g_string_append(text, piece);
    }
    return g_string_free(g_string_append(text, after), FALSE);
}

TEST(nesting_and_size_have_limits) {
    char *cases[] = {repeated("", "::: note\n", TEMPLATE_MAX_NESTING + 1, ""),
                     repeated("", "> ", 5000, "x"),
                     repeated("{{", "(", 5000, "}}"),
                     repeated("{{", "not ", 5000, "1}}"),
                     repeated("", "::: space\n", 2001, ""),
                     repeated("", "x", TEMPLATE_MAX_PARAGRAPH_BYTES + 1, ""),
                     repeated("~~~\n", "x\n", TEMPLATE_MAX_PARAGRAPH_BYTES, "~~~"),
                     repeated("|a|\n|---|\n", "|1|\n", TEMPLATE_MAX_BLOCKS, "")};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_refused(cases[i], "t.md:", "[limit]");
        g_free(cases[i]);
    }
}

TEST(any_jumble_is_set_or_refused_with_a_place) {
    static const char *const PIECES[] = {"\n",
                                         "\n\n",
                                         "\n:::\n",
                                         "\n::: row\n",
                                         "\n::: beside\n",
                                         "\n::: columns\n",
                                         "\n::: note é\n",
                                         "\n::: box\n",
                                         "\n::: contents\n",
                                         "\n::: page-break\n",
                                         "\n# ",
                                         "\n- ",
                                         "\n1. ",
                                         "\n> ",
                                         "\n\n|a|b|\n|---|---|\n|",
                                         "|",
                                         "*",
                                         "**",
                                         "`",
                                         "$",
                                         "$$",
                                         "^",
                                         "___",
                                         "{{spots}}",
                                         "\\",
                                         "é",
                                         " ",
                                         "word",
                                         "&#0;",
                                         "[a](first)",
                                         "\n~~~\n"};
    int composed = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        Random random = random_new(seed, 0);
        g_autoptr(GString) text = g_string_new("x");
        for (int i = 0; i < 10; i++) {
            g_string_append(text, PIECES[random_below(&random, G_N_ELEMENTS(PIECES))]);
        }
        g_string_append(text, seed % 2 ? "\n:::\n" : "");
        g_auto(Problem) problem = {0};
        g_autoptr(Pages) pages = compose(text->str, &problem);
        assert_true(pages ? pages->scenes->len > 0 : problem.line > 0);
        composed += pages != NULL;
    }
    assert_in_range(composed, 60, 540);
}

TEST(entities_and_reference_links_are_read_anywhere) {
    assert_prints("Ren&eacute;e &frac12; &#960; &lt;p&gt; &amp;lt; &nosuch;",
                  "Renée ½ π <p> &lt; &nosuch;");
    g_autoptr(Pages) pages = compose(
        "[One][Our  club] and [two](https://x.example/a___b?c=1&amp;d=2&e).\n"
        "::: note\n[our club] again\n:::\n\n[our club]: https://club.example/?a&amp;b \"Title\"\n",
        NULL);
    g_autoptr(Scratch) scratch = scratch_new();
    printed_write(scratch, "t.pdf", pages, NULL);
    assert_runs(scratch, "pdfinfo -url t.pdf | grep -o 'http.*'");
    assert_string_equal(scratch->out, "https://club.example/?a&b\nhttps://x.example/"
                                      "a___b?c=1&d=2&e\nhttps://club.example/?a&b\n");
    assert_runs(scratch, "pdftotext t.pdf - | grep -c '[][]' || true");
    assert_string_equal(scratch->out, "0\n");
}

TEST(a_screen_reader_hears_the_space_at_a_lines_end) {
    g_autoptr(GString) text = g_string_new("broken\\\n");
    for (int i = 0; i < 40; i++) {
        g_string_append(text, "plain **bold** *slanted* ");
    }
    g_autoptr(Pages) pages = compose(text->str, NULL);
    g_autoptr(Scratch) scratch = scratch_new();
    printed_write(scratch, "t.pdf", pages, NULL);
    assert_runs(
        scratch,
        "pdfinfo -struct-text t.pdf | sed -n 's/^ *\"\\(.*\\)\"$/\\1/p' | tr -d '\\n' | wc -w");
    assert_string_equal(scratch->out, "121\n");
}

#define SPIRAL "::: labelled file=figures/winding.json\n"

TEST(a_label_counts_its_crossings_and_is_checked) {
    assert_prints(SPIRAL
                  "::: label at=\"55 42\" right=no touches=\"1 2 4\"\nIn: {{crossings}}\n:::\n:::",
                  "In: 3");
    assert_prints(SPIRAL "::: record\n" QUICK ":::\n"
                         "::: label at=\"63 61\" touches=\"1 3 4\"\nOut: {{crossings}}\n:::\n:::",
                  "Out: 2");
    assert_refused(SPIRAL "::: label at=\"63 61\" touches=2\nIn\n:::\n:::", "t.md:2:1",
                   "does not touch just 2");
    assert_refused(SPIRAL "::: label at=\"63 101\"\nIn\n:::\n:::", "t.md:2:1",
                   "a place on the board");
    assert_refused(SPIRAL "Words.\n:::", "t.md:1:1", "holds only labels");
    assert_refused("::: label at=\"1 1\"\nIn\n:::", "t.md:1:1", "belongs inside");
}

TEST(a_template_knows_its_page) {
    assert_prints("{{page_height}} by {{page_columns}}", "262 by 1");
    assert_prints("::: set before = page_room\n::: space 100\n{{(before - page_room) / 10}} cm",
                  "10 cm");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screen_reader_hears_the_space_at_a_lines_end),
        cmocka_unit_test(entities_and_reference_links_are_read_anywhere),
        cmocka_unit_test(values_are_worked_out_and_worded),
        cmocka_unit_test(users_text_is_never_markup),
        cmocka_unit_test(markdown_is_set_as_a_printer_would),
        cmocka_unit_test(conditions_choose_and_other_vocabularies_join_in),
        cmocka_unit_test(a_file_from_a_word_processor_reads_the_same),
        cmocka_unit_test(include_each_prints_the_files_of_the_games_that_are_set),
        cmocka_unit_test(includes_come_from_beside_the_file_or_are_built_in),
        cmocka_unit_test(slips_are_placed_and_explained),
        cmocka_unit_test(the_engine_overrules_a_figure),
        cmocka_unit_test(a_figure_can_be_in_black_ink_on_a_colour_page),
        cmocka_unit_test(nesting_and_size_have_limits),
        cmocka_unit_test(any_jumble_is_set_or_refused_with_a_place),
        cmocka_unit_test(a_label_counts_its_crossings_and_is_checked),
        cmocka_unit_test(a_template_knows_its_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
