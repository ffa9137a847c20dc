/* A finished sheet of Sprouts gives no order and no owners, and no output may make them up. */
#include "support/records.h"
#include "support/scratch.h"

#include "engine/record/writer.h"

#define BOARD "'game': 'sprouts', 'first': 'Ann', 'second': 'Bo', 'spots': [[50, 80]], "
#define LOOP "{'stroke': [[50, 80], [20, 50], [50, 20], [80, 50], [50, 80]], 'spot': [50, 20]}"
#define BAR "{'stroke': [[50, 80], [50, 20]]}"

static const char SHEET[] =
    "{" BOARD "'history': false, 'starts': 'unknown', 'moves': [" LOOP ", " BAR "]}";

static void assert_unordered(const Record *record, bool starts_unknown) {
    assert_legal(record);
    assert_false(record_has_history(record));
    assert_int_equal(record->starts_unknown, starts_unknown);
    assert_int_equal(record->headers.notes->len + record->warnings->len, 0);
    assert_int_equal(record->game->move_count, 2);
    assert_int_equal(record->game->moves[1].player, NOBODY);
    assert_int_equal(record->winner, PLAYER_SECOND);
}

TEST(both_forms_keep_what_is_unknown) {
    g_autoptr(Record) drawn = replayed(SHEET);
    assert_unordered(drawn, true);
    g_autofree char *text = record_to_notation(drawn);
    g_autoptr(Record) written = replayed(text);
    assert_unordered(written, true);
    assert_null(strstr(text, "1. "));
    g_autofree char *json = record_to_json(written, drawn->strokes);
    g_autoptr(Record) again = replayed(json);
    assert_unordered(again, true);
    g_autoptr(Record) printed =
        replayed("{" BOARD "'history': false, 'moves': [" LOOP "," BAR "]}");
    assert_unordered(printed, false);
}

TEST(an_unfinished_sheet_has_no_winner) {
    g_autoptr(Record) record = replayed("{" BOARD "'history': false, 'moves': [" LOOP "]}");
    assert_legal(record);
    assert_int_equal(record->ending, ENDING_NONE);
}

/* The key was once accepted here and not used. */
TEST(whatever_went_with_the_key_still_opens) {
    g_autoptr(Record) resigned = replayed("{" BOARD "'history': false, 'moves': [" LOOP ", " BAR
                                          ", {'undo': 1}, {'resign': true}]}");
    assert_legal(resigned);
    assert_int_equal(resigned->winner, PLAYER_FIRST);
    g_autoptr(Record) reported = replayed("{" BOARD "'history': false, 'result': 'II'}");
    assert_int_equal(reported->ending, ENDING_REPORTED);
    g_autoptr(Record) worded =
        replayed("{" BOARD "'history': 'long', 'starts': 'unknown', 'moves': [" LOOP "]}");
    assert_legal(worded);
    assert_true(record_has_history(worded));
    assert_int_equal(worded->headers.notes->len, 1);
}

TEST(no_output_shows_an_order_or_an_owner) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *sheet = g_strdelimit(g_strdup(SHEET), "'", '"');
    scratch_write(scratch, "sheet.json", sheet);
    assert_runs(scratch, "leadlight art sheet.json --format svg -o - | grep -o -e 'class=\"[^\"]*' "
                         "-e '<title>[^<]*'");
    assert_contains(scratch->out, "strand nobody");
    static const char *const told[] = {"first",  "second",    "move ",
                                       "Spot 1", "closed by", "’s line"};
    for (size_t i = 0; i < G_N_ELEMENTS(told); i++) {
        assert_null(strstr(scratch->out, told[i]));
    }
    static const char *const pages[] = {"scoresheet", "diagram"};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        assert_runs(scratch, "leadlight %s sheet.json -o page.pdf && pdftotext page.pdf -",
                    pages[i]);
        assert_contains(scratch->out, "Bo won in 2 moves");
        assert_contains(scratch->out, "order of play is not known");
        assert_null(strstr(scratch->out, "1(2)1"));
    }
    assert_runs(scratch, "leadlight check sheet.json --json");
    assert_contains(scratch->out, "\"history\": false");
    assert_exits(scratch, 2, "leadlight art sheet.json --move 1 -o one.svg");
    assert_exits(scratch, 2, "leadlight solve sheet.json --move 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_forms_keep_what_is_unknown),
        cmocka_unit_test(an_unfinished_sheet_has_no_winner),
        cmocka_unit_test(whatever_went_with_the_key_still_opens),
        cmocka_unit_test(no_output_shows_an_order_or_an_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
