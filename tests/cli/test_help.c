/* The help, the man page and the completions. */
#include "cli/help.h"

#include "support/samples.h"

#include <string.h>

TEST(every_option_belongs_to_a_command_and_is_in_the_manual) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "cat \"$SOURCE/docs/commands.md\"");
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Recipe *const *command = COMMANDS; *command; command++) {
        g_autofree char *heading = g_strdup_printf("### %s\n", (*command)->name);
        assert_contains(scratch->out, heading);
        g_autoptr(GArray) own = command_options(*command);
        for (guint i = 0; i < own->len; i++) {
            g_hash_table_add(taken, (char *)g_array_index(own, Field, i).name);
        }
    }
    g_autoptr(GArray) options = command_options(NULL);
    for (guint i = 0; i < options->len; i++) {
        g_autofree char *flag = g_strconcat("--", g_array_index(options, Field, i).name, NULL);
        assert_true(g_hash_table_contains(taken, flag + 2));
        assert_contains(scratch->out, flag);
    }
}

TEST(help_is_asked_for_in_the_usual_ways) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight --help");
    assert_contains(scratch->out, "\n  selfplay ");
    assert_runs(scratch,
                "cmp <(leadlight help art) <(leadlight art x.txt -h) && leadlight art --help");
    assert_contains(scratch->out, "--theme THEME");
    assert_contains(scratch->out, "Examples:\n  leadlight art ");
    assert_runs(scratch, "leadlight --version");
    assert_string_equal(scratch->out, "leadlight " LEADLIGHT_VERSION "\n");
}

TEST(a_wrong_command_line_exits_with_2) {
    static const char *const CASES[][2] = {{"", "choose one of the commands"},
                                           {"bored lacuna", "did you mean \"board\"?"},
                                           {"board", "board needs a game"},
                                           {"board lacunae", "did you mean \"lacuna\"?"},
                                           {"board lacuna sprouts", "no use for \"sprouts\""},
                                           {"check x --size 9", "--size; it is for art and kit"},
                                           {"--paper a4 board lacuna", "the command comes first"},
                                           {"art x --size a9", "8x10in or a1"},
                                           {"art x --format pgn", "did you mean \"png\"?"},
                                           {"art x --theme catedral", "\"cathedral\"?"},
                                           {"handout oiler", "\"euler\"?"},
                                           {"convert x", "--to text or --to json"}};
    g_autoptr(Scratch) scratch = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_exits(scratch, 2, "leadlight %s", CASES[i][0]);
        assert_contains(scratch->err, CASES[i][1]);
    }
}

TEST(list_names_what_is_built_in) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight list");
    static const char *const NAMES[] = {"  misere ", "  cathedral ", "  euler ",
                                        "215.9 × 279.4 mm"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        assert_contains(scratch->out, NAMES[i]);
    }
}

TEST(the_man_page_formats_cleanly) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_runs(scratch, "leadlight --generate man | groff -man -ww -Tutf8 -P-cbou");
    assert_string_equal(scratch->err, "");
    assert_contains(scratch->out, "leadlight check season.txt --json");
    assert_contains(scratch->out, "--time-limit SECONDS");
}

TEST(bash_completes_commands_options_and_values) {
    static const char *const CASES[][2] = {
        {"sco", "scoresheet"},         {"board sp", "sprouts"},
        {"board --la", "--landscape"}, {"art --theme cath", "cathedral"},
        {"tables --format c", "csv"},  {"art --format c", ""},
        {"handout eu", "euler"},       {"check sea", "season.txt"}};
    g_autoptr(Scratch) scratch = scratch_with_samples();
    assert_runs(scratch, "leadlight --generate bash > completion");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_runs(
            scratch,
            ". ./completion; COMP_WORDS=(leadlight %s); "
            "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _leadlight; printf %%s \"${COMPREPLY[*]}\"",
            CASES[i][0]);
        assert_string_equal(scratch->out, CASES[i][1]);
    }
}

/* Zsh only completes at a terminal, so this types into one. */
static const char TYPE_INTO_ZSH[] = "zmodload zsh/zpty; zpty shell zsh -f\n"
                                    "zpty -w shell 'fpath=($PWD $fpath); autoload compinit; "
                                    "compinit -u -D; leadlight() echo got:$*'\n"
                                    "zpty -w shell $'leadlight ar\\t--the\\tcath\\tsea\\t'\n"
                                    "zpty -w shell exit; zpty -r shell\n";

TEST(zsh_completes_commands_options_and_values) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    scratch_write(scratch, "type.zsh", TYPE_INTO_ZSH);
    assert_runs(scratch, "leadlight --generate zsh > _leadlight && timeout 60 zsh -f type.zsh");
    assert_contains(scratch->out, "got:art --theme=cathedral season.txt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_belongs_to_a_command_and_is_in_the_manual),
        cmocka_unit_test(help_is_asked_for_in_the_usual_ways),
        cmocka_unit_test(a_wrong_command_line_exits_with_2),
        cmocka_unit_test(list_names_what_is_built_in),
        cmocka_unit_test(the_man_page_formats_cleanly),
        cmocka_unit_test(bash_completes_commands_options_and_values),
        cmocka_unit_test(zsh_completes_commands_options_and_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
