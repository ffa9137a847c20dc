/* Failing disks and interruptions: earlier files stay whole, and nothing half-written shows. */
#include "support/samples.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { STATUS_OF_SIGNAL = 128, MOST_CALLS = 200 };

static const char OLD[] = "the file from last week\n";

/* Each file in the folder is the old one or the whole new one. Only a signal may leave a hidden
 * temporary file as well. */
static void assert_nothing_half_written(Scratch *scratch, bool interrupted) {
    assert_runs(scratch,
                "for f in $(ls good); do cmp -s out/$f good/$f || cmp out/$f old || exit; done; "
                "diff <(ls %s out) <(ls good)",
                interrupted ? "" : "-A");
}

/* Spoils the first call, then the second, and so on, until the job gets through untouched. */
static void spoil_every_call(const char *job, const char *file, int signal_number) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    scratch_write(scratch, "old", OLD);
    assert_runs(scratch, "leadlight %s -o good/%s", job, file);
    int call = 1;
    for (; call < MOST_CALLS; call++) {
        scratch_run(scratch,
                    "rm -rf out; mkdir out; for f in $(ls good); do cp old out/$f; done; "
                    "FAULT_AT=%d FAULT_SIGNAL=%d exec leadlight-faulty %s -o out/%s",
                    call, signal_number, job, file);
        if (!strstr(scratch->err, "the fault struck")) {
            break;
        }
        assert_int_equal(scratch->status, signal_number ? STATUS_OF_SIGNAL + signal_number : 3);
        if (!signal_number) {
            assert_contains(scratch->err, "No space left on device");
        }
        assert_nothing_half_written(scratch, signal_number != 0);
    }
    assert_in_range(call, 4, MOST_CALLS - 1);
    assert_int_equal(scratch->status, 0);
    assert_runs(scratch, "diff -r good out");
}

TEST(a_full_disk_spoils_no_text) {
    spoil_every_call("convert season.txt --to text", "", 0);
    spoil_every_call("selfplay sprouts --games 60", "games.txt", 0);
}

TEST(a_full_disk_spoils_no_picture) {
    spoil_every_call("board sprouts --bare", "board.pdf", 0);
    spoil_every_call("board sprouts --bare --press", "board.pdf", 0);
    spoil_every_call("board sprouts --bare --dpi 30", "board.png", 0);
    spoil_every_call("board sprouts --bare", "board.svg", 0);
}

TEST(an_interruption_spoils_nothing) {
    spoil_every_call("convert season.txt --to text", "", SIGINT);
    spoil_every_call("convert season.txt --to text", "all.txt", SIGKILL);
}

TEST(a_read_only_folder_is_reported) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    scratch_write(scratch, "locked/game.txt", OLD);
    /* Root may write anywhere, unless it gives that power up. */
    assert_exits(scratch, 3, "chmod 555 locked; %s leadlight convert game.txt --to text -o locked",
                 geteuid() == 0 ? "setpriv --bounding-set=-dac_override --inh-caps=-all" : "");
    assert_contains(scratch->err, "cannot write locked/game.txt: Permission denied");
    g_autofree char *kept = scratch_read(scratch, "locked/game.txt");
    assert_string_equal(kept, OLD);
}

TEST(a_closed_pipe_ends_the_work) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    assert_exits(scratch, 3, "leadlight selfplay sprouts --games 1000000 | head -n 1");
    assert_contains(scratch->err, "Broken pipe");
    assert_exits(scratch, 3,
                 "leadlight check <(yes '2+ 1(3)2') | head -n 1; exit ${PIPESTATUS[0]}");
    assert_exits(scratch, 3, "leadlight board lacuna -o - > /dev/full");
    assert_exits(scratch, 3, "leadlight --help > /dev/full");
}

TEST(messages_never_land_in_a_file) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "a.txt", "1+\n1+ 9(2)9\n1+\n");
    assert_exits(scratch, 1, "leadlight convert a.txt --to text -o open.txt");
    assert_exits(scratch, 1, "leadlight convert - --to text -o shut.txt < a.txt 2>&-");
    assert_runs(scratch, "cmp open.txt shut.txt");
    assert_exits(scratch, 3, "leadlight check a.txt >&-");
}

TEST(an_input_is_never_replaced) {
    g_autoptr(Scratch) scratch = scratch_with_samples();
    assert_runs(scratch, "cp game.txt kept; ln -s game.txt link.txt; cp game.txt game.pdf");
    assert_exits(scratch, 2, "leadlight convert game.txt --to text -o .");
    assert_contains(scratch->err, "one of the inputs");
    assert_exits(scratch, 2, "leadlight convert game.txt --to json -o link.txt");
    assert_exits(scratch, 2, "leadlight convert - --to text -o game.txt < game.txt");
    assert_exits(scratch, 2, "leadlight convert game.txt --to text >> game.txt");
    assert_exits(scratch, 2, "leadlight scoresheet game.pdf -o game.pdf");
    assert_exits(scratch, 2, "leadlight selfplay lacuna --rules house.ini -o house.ini");
    assert_runs(scratch, "cmp game.txt kept && cmp game.pdf kept");
}

TEST(an_open_descriptor_is_written_where_it_stands) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "g.txt", "Game: Sprouts\nSpots: 1\n");
    assert_runs(scratch,
                "echo old > log; ln -s /dev/stdout link; for to in /dev/stdout /dev/fd/3 link; do "
                "leadlight convert g.txt --to text -o $to >> log 3>> log; done; grep -c "
                "'^old$\\|^Game' log");
    assert_string_equal(scratch->out, "4\n");
    assert_exits(scratch, 2, "leadlight handout euler -o /dev/stdout >> log");
}

TEST(a_set_of_files_changes_whole_or_not_at_all) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "l.md",
                  "::: lesson L\n::: teacher\nT\n:::\n::: pupil\nP\n:::\n::: answers\nA\n:::\n");
    assert_runs(scratch, "mkdir -p a/l-answers.pdf b/l-pupil-20.png; echo old > a/l-teacher.pdf; "
                         "echo old > b/l-pupil-01.png");
    assert_exits(scratch, 3, "leadlight handout l.md -o a/");
    assert_exits(scratch, 3,
                 "leadlight handout l.md --part pupil --variants 20 --format png --dpi 10 -o b/");
    assert_null(strstr(scratch->err, "wrote"));
    assert_runs(scratch, "find a b -type f | xargs cat");
    assert_string_equal(scratch->out, "old\nold\n");
    for (int call = 1; call == 1 || scratch->status != 0; call++) {
        assert_runs(scratch, "test %d = 1 || test \"$(ls -A d; cat d/*)\" = $'l-pupil.pdf\\nold'",
                    call);
        scratch_run(scratch,
                    "mkdir -p d; echo old > d/l-pupil.pdf; "
                    "FAULT_AT=%d leadlight-faulty handout l.md -o d/",
                    call);
    }
    assert_runs(scratch, "test $(ls -A d | wc -l) = 3");
    assert_runs(scratch, "ulimit -n 40; leadlight handout l.md --part pupil --variants 50 --format "
                         "png --dpi 10 -o c/ && ls -A c | wc -l");
    assert_string_equal(scratch->out, "50\n");
}

TEST(an_svg_sized_in_pixels_shows_at_that_size) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "g.txt", "Game: Sprouts\nSpots: 1\n");
    assert_runs(scratch,
                "leadlight art g.txt --size 600px -o a.svg && rsvg-convert a.svg | file -");
    assert_contains(scratch->out, "600 x 750");
    assert_runs(scratch,
                "leadlight art g.txt --size 6cm -o a.svg && grep -q 'width=\"60mm\"' a.svg");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_svg_sized_in_pixels_shows_at_that_size),
        cmocka_unit_test(a_set_of_files_changes_whole_or_not_at_all),
        cmocka_unit_test(an_open_descriptor_is_written_where_it_stands),
        cmocka_unit_test(a_full_disk_spoils_no_text),
        cmocka_unit_test(a_full_disk_spoils_no_picture),
        cmocka_unit_test(an_interruption_spoils_nothing),
        cmocka_unit_test(a_read_only_folder_is_reported),
        cmocka_unit_test(a_closed_pipe_ends_the_work),
        cmocka_unit_test(messages_never_land_in_a_file),
        cmocka_unit_test(an_input_is_never_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
