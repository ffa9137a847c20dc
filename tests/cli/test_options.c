#include "cli/inputs.h"
#include "cli/terminal.h"
#include "support/fields.h"
#include "support/samples.h"

#include <math.h>
#include <unistd.h>

/* A command line borrows its strings, so the words are kept beside it. */
typedef struct {
    GStrv words;
    CommandLine line;
    const Request *request;
    Problem problem;
} Parsed;

static void parsed_clear(Parsed *parsed) {
    command_line_clear(&parsed->line);
    problem_clear(&parsed->problem);
    g_strfreev(parsed->words);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parsed, parsed_clear)

static Recipe demo(const char *fields) {
    return (Recipe){.name = "demo",
                    .operand = &RECORDS_OPERAND,
                    .operand_optional = true,
                    .fields = fields,
                    .writes = WRITES_PAGES,
                    .usual_type = FILE_PNG};
}

static Parsed parse(const char *arguments) {
    Parsed parsed = {0};
    g_autofree char *fields = every_field_name();
    g_autofree char *text = g_strconcat("demo ", arguments, NULL);
    const Recipe recipe = demo(fields);
    assert_true(g_shell_parse_argv(text, NULL, &parsed.words, NULL));
    const bool ok = command_line_parse(&recipe, parsed.words, &parsed.line, &parsed.problem) &&
                    inputs_open(&recipe, &parsed.line, &parsed.problem) &&
                    recipe_settle(&recipe, parsed.line.request, NULL, &parsed.problem);
    assert_int_equal(ok, parsed.problem.code == PROBLEM_NONE);
    parsed.request = parsed.line.request;
    return parsed;
}

static PaperSize size_of(const Parsed *parsed) {
    return picture_size_mm(parsed->request->size_as_given, parsed->request->dpi);
}

static bool near(double first, double second) {
    return fabs(first - second) < 1e-9;
}

TEST(values_reach_their_fields) {
    g_auto(Parsed) parsed =
        parse("a.txt --title Zoë --grid=2×3 -j3 --colors 'red, #00f' --seed 18446744073709551615 "
              "--players Strong,random --part answers --time-limit 0,5 - -- --mono");
    const Request *request = parsed.request;
    assert_int_equal(parsed.problem.code, PROBLEM_NONE);
    assert_string_equal(request->title, "Zoë");
    assert_true(request->grid.columns == 2 && request->grid.rows == 3);
    assert_int_equal(request->jobs, 3);
    assert_string_equal(request->colours[1], "#00f");
    assert_true(request->seed == UINT64_MAX);
    assert_true(request->players[0] == SKILL_STRONG && request->players[1] == SKILL_RANDOM);
    assert_int_equal(request->part, HANDOUT_ANSWERS);
    assert_true(near(request->time_limit_s, 0.5));
    assert_false(request->paper.mono);
    assert_int_equal(request->records->len, 3);
    assert_string_equal(g_array_index(request->records, RecordInput, 2).name, "--mono");
}

TEST(sizes_are_millimetres) {
    g_auto(Parsed) pixels = parse("--size 600x300 --dpi 150 --paper Letter --landscape");
    assert_true(near(size_of(&pixels).width_mm, 101.6));
    assert_true(near(size_of(&pixels).height_mm, 50.8));
    assert_true(near(pixels.request->paper.width_mm, 279.4));
    g_auto(Parsed) inches = parse("--size 12,5cm --paper 8x10in");
    assert_true(near(size_of(&inches).width_mm, 125) && size_of(&inches).height_mm == 0);
    assert_true(near(inches.request->paper.height_mm, 254));
    g_auto(Parsed) twice = parse("--size 600pxx300px --paper '20 cm x 25 cm'");
    assert_true(near(size_of(&twice).height_mm, 25.4));
    assert_true(near(twice.request->paper.width_mm, 200));
}

TEST(ranges_include_both_ends) {
    g_auto(Parsed) parsed = parse("--moves '2, 4–6,9-'");
    const char *expected = "0101110011";
    for (int move = 1; move <= 10; move++) {
        assert_int_equal(ranges_contain(&parsed.request->moves, move), expected[move - 1] == '1');
    }
    assert_true(ranges_contain(&parsed.request->game, 7));
}

TEST(wild_values_are_refused) {
    static const char *const LINES[] = {"--dpi nan",         "--dpi inf",
                                        "--dpi 1e999",       "--dpi 0x40",
                                        "--dpi -300",        "--size nanmm",
                                        "--size 99999999px", "--size 10x-4cm",
                                        "--size 0",          "--size ''",
                                        "--paper 210x297",   "--paper 1x1mm",
                                        "--paper 210mm",     "--copies 0",
                                        "--copies 1.5",      "--copies 99999999999999999999",
                                        "--jobs 100000",     "--moves 0",
                                        "--moves 6-4",       "--moves 1-99999999999999",
                                        "--moves 1,,2",      "--moves -",
                                        "--moves ''",        "--grid 0x3",
                                        "--grid 2x",         "--grid 2x3x4",
                                        "--seed -1",         "--seed 18446744073709551616",
                                        "--spots 301",       "--anchors 2",
                                        "--tokens 2x9999",   "--colours red",
                                        "--colours red,",    "--time-limit nan",
                                        "--time-limit 0",    "--part key",
                                        "--mono=yes",        "--theme",
                                        "--title --mono",    "-o ''",
                                        "--title \xff",      "-output x",
                                        "--players a,b,c",   "--size 3cmx4in",
                                        "--size 3cmx400",    "--size x",
                                        "-o=a.png",          "-qj2",
                                        "—size 64",          "--mon",
                                        "--mono=on"};
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        g_auto(Parsed) parsed = parse(LINES[i]);
        if (parsed.problem.code != PROBLEM_USAGE) {
            fail_msg("not refused: %s", LINES[i]);
        }
    }
}

TEST(a_title_is_as_short_as_a_header) {
    g_autofree char *letters = g_strnfill(201, 'a');
    g_autofree char *line = g_strconcat("--title ", letters, NULL);
    g_auto(Parsed) parsed = parse(line);
    assert_string_equal(parsed.problem.message, "⟦title⟧: a title may have at most 200 characters");
}

TEST(slips_get_suggestions) {
    static const char *const CASES[][2] = {
        {"--them x", "--theme?"},       {"-landscape", "--landscape?"},
        {"--paper leter", "letter"},    {"--players strnog", "\"strong\"?"},
        {"--rules quik", "\"quick\"?"}, {"--blank sprout", "\"sprouts\"?"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Parsed) parsed = parse(CASES[i][0]);
        assert_int_equal(parsed.problem.code, PROBLEM_USAGE);
        assert_contains(parsed.problem.message, CASES[i][1]);
    }
}

TEST(rules_must_suit_the_game) {
    g_auto(Parsed) parsed = parse("--rules quick --anchors 14");
    RuleSet rules;
    assert_true(request_rules(parsed.request, GAME_LACUNA, &rules, NULL));
    assert_int_equal(rules.anchors, 14);
    assert_false(request_rules(parsed.request, GAME_SPROUTS, &rules, NULL));
    g_auto(Parsed) spots = parse("--spots 4");
    assert_false(request_rules(spots.request, GAME_LACUNA, &rules, NULL));
}

TEST(the_locale_chooses_the_paper) {
    g_setenv("LC_ALL", "", TRUE);
    g_setenv("LANG", "en_US.UTF-8", TRUE);
    g_unsetenv("LC_PAPER");
    assert_true(near(paper_of_locale().height_mm, 279.4));
    g_setenv("LC_PAPER", "en_GB.UTF-8", TRUE);
    assert_true(near(paper_of_locale().height_mm, 297));
    g_setenv("LC_ALL", "fr_CA", TRUE);
    assert_true(near(paper_of_locale().height_mm, 279.4));
}

/* What a command that usually writes PNG does with one document, or NULL when it refuses. */
static char *path_for(const char *line) {
    g_auto(Parsed) parsed = parse(line);
    const Recipe recipe = demo("");
    g_auto(Terminal) terminal = {0};
    char *path = NULL;
    if (terminal_open(&terminal, &recipe, &parsed.line, NULL, NULL)) {
        const DocumentName name = {"art", NULL, parsed.request->type};
        output_free(terminal.sink.open(&terminal.sink, name, &path, NULL));
    }
    return path;
}

TEST(output_is_a_file_or_a_folder) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *home = g_get_current_dir();
    assert_int_equal(chdir(scratch->folder), 0);
    static const char *const CASES[][2] = {
        {"-q", "out/art.png"},
        {"--press", "out/art.pdf"},
        {"-o x.SVG", "x.SVG"},
        {"-ox.svg", "x.svg"},
        {"-o no-such-folder --format svg", "no-such-folder/art.svg"},
        {"-o season.2026", "season.2026/art.png"},
        {"-o x.pdf/", "x.pdf/art.png"},
        {"-o x.jpeg", "x.jpeg"},
        {"--format jpeg", "out/art.jpg"},
        {"-o x.gif", NULL},
        {"--format gif", NULL},
        {"-o x.out --format SVG", "x.out"},
        {"-o x.png --format pdf", NULL},
        {"-o x.png --copies 2", NULL},
        {"--format csv", NULL}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *path = path_for(CASES[i][0]);
        assert_string_equal(path ? path : "refused", CASES[i][1] ? CASES[i][1] : "refused");
    }
    assert_int_equal(chdir(home), 0);
}

TEST(file_names_hold_no_path) {
    static const char *const CASES[][2] = {{"../../etc/passwd", "etc-passwd"},
                                           {"Zoë & Ben\033[2J", "Zoë-Ben-2J"},
                                           {"-rf", "rf"},
                                           {"..", "game"},
                                           {"a\xff\\b", "a-b"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *name = safe_file_name(CASES[i][0]);
        assert_string_equal(name, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {

        cmocka_unit_test(values_reach_their_fields),
        cmocka_unit_test(sizes_are_millimetres),
        cmocka_unit_test(ranges_include_both_ends),
        cmocka_unit_test(wild_values_are_refused),
        cmocka_unit_test(a_title_is_as_short_as_a_header),
        cmocka_unit_test(slips_get_suggestions),
        cmocka_unit_test(rules_must_suit_the_game),
        cmocka_unit_test(the_locale_chooses_the_paper),
        cmocka_unit_test(output_is_a_file_or_a_folder),
        cmocka_unit_test(file_names_hold_no_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
