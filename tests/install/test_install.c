/* Installs to a temporary prefix, and uses what is there from another folder. */
#include "support/scratch.h"

#define WITH_PREFIX                                                                                \
    "export PKG_CONFIG_PATH=$(dirname \"$(find \"$PWD/prefix\" -name leadlight.pc)\"); "           \
    "export LD_LIBRARY_PATH=$(pkg-config --variable=libdir leadlight); "

static int install(void **state) {
    Scratch *scratch = scratch_new();
    *state = scratch;
    assert_runs(scratch, "'" CMAKE_PROGRAM "' --install \"$(dirname '" LEADLIGHT_PROGRAM "')\" "
                         "--prefix \"$PWD/prefix\"");
    return 0;
}

static int remove_prefix(void **state) {
    scratch_free(*state);
    return 0;
}

static void everything_is_installed(void **state) {
    assert_runs(*state, "cd prefix/share && grep -q selfplay man/man1/leadlight.1 && "
                        "grep -q selfplay bash-completion/completions/leadlight && "
                        "grep -q selfplay zsh/site-functions/_leadlight && "
                        "diff -r leadlight/rules \"$SOURCE/rules\" && "
                        "diff -r leadlight/templates \"$SOURCE/templates\"");
}

static void the_installed_program_takes_an_edited_rule_set(void **state) {
    Scratch *scratch = *state;
    assert_runs(scratch,
                "sed 's/^anchors.*/anchors = 13/' prefix/share/leadlight/rules/quick.ini > my.ini "
                "&& prefix/bin/leadlight selfplay lacuna --rules my.ini");
    assert_contains(scratch->out, "Anchors: 13");
}

static void the_desktop_entry_starts_a_studio_that_serves_from_any_folder(void **state) {
    assert_runs(*state,
                "grep -x Icon=leadlight prefix/share/applications/leadlight.desktop && "
                "start=$(sed -n s/^Exec=//p prefix/share/applications/leadlight.desktop) && "
                "exec 3< <(exec prefix/bin/$start --no-browser --port 0 --data data) && "
                "trap \"kill $!; wait $!\" EXIT && read -r _ _ _ url <&3 && "
                "curl -sf --noproxy '*' ${url}icon.svg | "
                "cmp - prefix/share/icons/hicolor/scalable/apps/leadlight.svg");
}

static void a_ten_line_program_links(void **state) {
    Scratch *scratch = *state;
    assert_runs(scratch, WITH_PREFIX C_COMPILER
                " -Wall -Werror \"$SOURCE/tests/install/winners.c\" -o winners "
                "$(pkg-config --cflags --libs leadlight) && "
                "printf '1+ 1(2)1 1(3)2\\n2+ 1(3)2\\n' | ./winners");
    assert_string_equal(scratch->out, "2 moves, winner 2\n1 moves, winner -1\n");
}

static void a_program_plays_move_by_move(void **state) {
    Scratch *scratch = *state;
    assert_runs(scratch, WITH_PREFIX C_COMPILER
                " -Wall -Werror \"$SOURCE/tests/install/referee.c\" -o referee "
                "$(pkg-config --cflags --libs leadlight) && "
                "printf '1(2)1\\n1(3)1\\n1(3)2\\n' | ./referee");
    assert_contains(scratch->out, "move 2: spot 1 has only one life left");
    assert_contains(scratch->out, "1. 1(2)1\n2. 1(3)2\nResult: II\n");
}

static void the_library_shows_only_its_header_and_links_no_graphics(void **state) {
    assert_exits(*state, 1,
                 WITH_PREFIX
                 "cd $LD_LIBRARY_PATH && test -f libleadlight.so || exit 2; "
                 "nm -D --defined-only libleadlight.so | grep ' T ' | grep -v ' leadlight_' || "
                 "readelf -d libleadlight.so | grep -E 'cairo|pango'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_is_installed),
        cmocka_unit_test(the_installed_program_takes_an_edited_rule_set),
        cmocka_unit_test(the_desktop_entry_starts_a_studio_that_serves_from_any_folder),
        cmocka_unit_test(a_ten_line_program_links),
        cmocka_unit_test(a_program_plays_move_by_move),
        cmocka_unit_test(the_library_shows_only_its_header_and_links_no_graphics),
    };
    return cmocka_run_group_tests(tests, install, remove_prefix);
}
