#include "engine/roster/roster.h"
#include "support/test.h"

#include <string.h>

static Roster *parse(const char *bytes, size_t size, const char *columns, Problem *problem) {
    g_autoptr(Source) source = source_from_bytes("class.csv", bytes, size, problem);
    return source ? roster_read(source, columns, problem) : NULL;
}

static char *names_of(const Roster *roster) {
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < roster->pupils->len; i++) {
        g_string_append_printf(names, "%s%s", i > 0 ? "|" : "", roster_pupil(roster, i)->name);
    }
    return g_string_free(names, FALSE);
}

static void assert_names(const char *bytes, size_t size, const char *expected) {
    g_auto(Problem) problem = {0};
    g_autoptr(Roster) roster = parse(bytes, size, NULL, &problem);
    g_autofree char *joined = roster ? names_of(roster) : g_strdup(problem.message);
    assert_string_equal(joined, expected);
}

/* A case is a file's lines under a line that says how it reads, as rosters.txt explains. */
static bool reads_as_told(const char *text) {
    const char *file = strchr(text, '\n') + 1;
    g_autofree char *line = g_strndup(text, (gsize)(file - 1 - text));
    g_auto(GStrv) told = g_strsplit(line, " ! ", 2);
    g_auto(GStrv) asked = g_strsplit(told[0], " @ ", 2);
    g_auto(Problem) problem = {0};
    g_autoptr(Roster) roster = parse(file, strlen(file), asked[1], &problem);
    g_autofree char *names = roster ? names_of(roster) : g_strdup("refused");
    g_autoptr(GString) said = g_string_new(problem.message);
    for (guint i = 0; roster && i < roster->doubts->len; i++) {
        g_string_append_printf(said, "%s\n", g_array_index(roster->doubts, Problem, i).message);
    }
    const char *expected = g_str_equal(asked[0], "both") ? "Ada Okafor|Ben Li" : asked[0];
    const bool is_right = g_str_equal(names, expected) &&
                          (told[1] ? strstr(said->str, told[1]) != NULL : said->len == 0);
    if (!is_right) {
        print_error("%s\nread as %s\n%s\n", text, names, said->str);
    }
    return is_right;
}

TEST(untidy_rosters_are_read_rightly_or_doubted) {
    g_autofree char *text = NULL;
    assert_true(
        g_file_get_contents(LEADLIGHT_SOURCE_DIR "/tests/roster/rosters.txt", &text, NULL, NULL));
    g_auto(GStrv) cases = g_strsplit(text, "\n>>> ", -1);
    assert_true(g_strv_length(cases) > 100);
    int wrong = 0;
    for (char **each = cases + 1; *each; each++) {
        wrong += !reads_as_told(*each);
    }
    assert_int_equal(wrong, 0);
}

TEST(a_roster_says_what_it_read_and_what_it_did_not) {
    const char *text =
        "Year 7\n\nLevel,Surname,Forename,Class\n2,Okafor,Ada,\"7\nB\"\n,Li,Ben,\nTotal,2\n";
    g_autoptr(Roster) roster = parse(text, strlen(text), NULL, NULL);
    g_autofree char *summary = roster_summary(roster);
    assert_string_equal(
        summary,
        "read 2 names from columns C \"Forename\" and B \"Surname\": \"Ada Okafor\" to \"Ben Li\"");
    assert_string_equal(roster_pupil(roster, 0)->level, "2");
    assert_string_equal(roster_pupil(roster, 0)->class_name, "7 B");
    assert_string_equal(roster_pupil(roster, 1)->level, "");
    assert_int_equal(roster_pupil(roster, 1)->line, 6);
    assert_int_equal(roster->passed_over->len, 2);
    assert_contains(g_array_index(roster->passed_over, Problem, 0).message, "\"Year 7\"");
    assert_int_equal(g_array_index(roster->passed_over, Problem, 1).line, 7);
    assert_int_equal(roster->doubts->len, 0);
}

TEST(checked_names_are_taken_exactly) {
    g_autoptr(Roster) roster = roster_of_lines("Name\r\n\n1. \"Bo\", Li\t2\t7B\nTotal: 3", NULL);
    g_autofree char *names = names_of(roster);
    assert_string_equal(names, "Name|1. \"Bo\", Li|Total: 3");
    assert_string_equal(roster_pupil(roster, 1)->class_name, "7B");
    assert_null(roster_of_lines(" \n", NULL));
}

TEST(a_class_reads_the_same_however_it_was_saved) {
    static const char *const FILES[] = {
        "Zoë Adams\nBen O'Neil\n",
        "\r\n  Zoë   Adams \r\n\r\nBen\u00a0O'Neil",
        "\xef\xbb\xbfName\nZoë Adams\nBen O'Neil\n",
        "Zo\xeb Adams\rBen O'Neil\r",
        "Class 7B\nZoë Adams\nBen O'Neil\n",
        "7B\nZoë Adams\nBen O'Neil\n",
        "Maths club\n\nPupils\nZoë Adams\nBen O'Neil\n",
        "Zoë,Adams\nBen,O'Neil\n",
        "1,Zoë Adams,zoe@school.example\n2,Ben O'Neil,ben@school.example\n",
        "1. Zoë Adams\n2) Ben O'Neil\n",
        "- Zoë Adams\n• Ben O'Neil\n",
        "Zoë Adams,7B\nBen O'Neil,7B\n",
        "Zoë,Adams,F\nBen,O'Neil,M\n",
        "Spring term,,\nZoë,Adams,\nBen,O'Neil,\n",
        "First name,Last name\nZoë,Adams\nBen,O'Neil\n,\n",
        "SURNAME;Forename;Mark\nAdams;Zoë;7,5\nO'Neil;Ben;8,5\n",
        "sep=;\nName;Vorname\nAdams;Zoë\nO'Neil;Ben\n",
        "Nom;Prénom\nAdams;Zoë\nO'Neil;Ben\n",
        "id\tlast_name\tfirst_name\n1\tAdams\tZoë\n2\tO'Neil\tBen\n",
        "Year 7, set 2;;\n;;\nNo.;Teacher name;Pupil's name\n1;Li;Zoë Adams\n2;Li;Ben O'Neil\n",
        "Students,,\nStudent ID,Student,Notes\n4,\"Zoë Adams\",\"a,\nb\"\n5,\"Ben O'Neil\",\n",
        "Student,First Name,Last Name\n41,Zoë,Adams\n42,Ben,O'Neil\n",
        "Full name,First name,Surname\nZoë Adams,Zoë,Adams\nBen O'Neil,Ben,O'Neil\n",
        "Full name,Preferred name\nZoë Adams,Zo\nBen O'Neil,\n",
        "Name,Surname\nZoë,Adams\nBen,O'Neil\n",
        "Name,Last name\nZoë Adams,Adams\nBen O'Neil,O'Neil\n",
        ",Name\n,Zoë Adams\n,Ben O'Neil\n",
        "Class 7B\n========\nZoë Adams\n- - -\nBen O'Neil\n",
        "```\nName,Set\nZoë Adams,1\nBen O'Neil,1\n```\n",
        "Zoë Adams\nBen O'Neil\n\nTotal: 2 pupils\n",
        "First name,Surname,Mark\nZoë,Adams,7\nBen,O'Neil,8\nTOTAL,,15\n,Class average,7.5\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        assert_names(FILES[i], strlen(FILES[i]), "Zoë Adams|Ben O'Neil");
    }
    gsize size = 0;
    g_autofree char *wide =
        g_convert("Name\tSet\r\nZoë\t1\r\n李明\t2\r\n", -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    assert_names(wide, size, "Zoë|李明");
}

TEST(no_child_is_lost_or_renamed) {
    static const char *const CASES[][2] = {
        {"Ada\n", "Ada"},
        {"Sam\nSam\n", "Sam|Sam"},
        {"Sam 1\nSam 2\nBen\n", "Sam 1|Sam 2|Ben"},
        {"Ada,Okafor\nTom,Child\nJo,Last\n", "Ada Okafor|Tom Child|Jo Last"},
        {"Jo,Last\nAda,Okafor\n", "Jo Last|Ada Okafor"},
        {"Tom,Child\nAda,Okafor\n", "Tom Child|Ada Okafor"},
        {"Cher\nAda,Okafor\nTom,Li\n", "Cher|Ada Okafor|Tom Li"},
        {"Name\nOkafor, Ada\n\"Li, Tom\"\n", "Okafor, Ada|Li, Tom"},
        {"Okafor, Ada\nLi, Tom\n", "Okafor, Ada|Li, Tom"},
        {"\"Robert \"\"Bob\"\" Li\"\n\"Bob\" Li\n", "Robert \"Bob\" Li|Bob Li"},
        {"Pupil 1\nPupil 2\n", "Pupil 1|Pupil 2"},
        {"Group 1\nGroup 2\n", "Group 1|Group 2"},
        {"Red group\nBlue group\n", "Red group|Blue group"},
        {"Name,Mark\nAda,7\nCount Li,8\n", "Ada|Count Li"},
        {"1041\n1042\n", "1041|1042"},
        {"Ada, Ben, Cai, Dev\n", "Ada|Ben|Cai|Dev"},
        {"**{{lives}}** <b>\n::: answers\n", "**{{lives}}** <b>|::: answers"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_names(CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
    }
}

static void assert_refused(const char *text, ProblemCode code, int line, const char *words) {
    g_auto(Problem) problem = {0};
    assert_null(parse(text, strlen(text), NULL, &problem));
    assert_int_equal(problem.code, code);
    assert_string_equal(problem.file, "class.csv");
    assert_int_equal(problem.line, line);
    assert_contains(problem.message, words);
}

TEST(bad_rosters_are_refused_with_line_and_cause) {
    assert_refused("\n\n", PROBLEM_SYNTAX, 1, "no names");
    assert_refused("Name,Class\n", PROBLEM_SYNTAX, 1, "no names");
    assert_refused("Ada\n\"Ben\nCai\n", PROBLEM_SYNTAX, 2, "never closed");
    assert_refused("Ada,Okafor,Red\nTom,Li,Blue\n", PROBLEM_SYNTAX, 1, "which columns");
    g_autofree char *long_name = g_strnfill(ROSTER_LONGEST_NAME + 1, 'a');
    assert_refused(long_name, PROBLEM_LIMIT, 1, "100 characters");
    g_autoptr(GString) crowd = g_string_new(NULL);
    for (int i = 0; i <= ROSTER_MOST_NAMES; i++) {
        g_string_append(crowd, "Ada\n");
    }
    assert_refused(crowd->str, PROBLEM_LIMIT, ROSTER_MOST_NAMES + 1, "200 names");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_class_reads_the_same_however_it_was_saved),
        cmocka_unit_test(untidy_rosters_are_read_rightly_or_doubted),
        cmocka_unit_test(a_roster_says_what_it_read_and_what_it_did_not),
        cmocka_unit_test(checked_names_are_taken_exactly),
        cmocka_unit_test(no_child_is_lost_or_renamed),
        cmocka_unit_test(bad_rosters_are_refused_with_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
