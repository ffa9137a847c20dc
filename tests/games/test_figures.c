/* Every game fills in what figures, windows and sheets ask of it. */
#include "support/test.h"

#include "engine/record/reader.h"
#include "print/figure/stage.h"
#include "print/glass/window.h"
#include "print/sheets/blank.h"
#include "print/sheets/report.h"

TEST(every_game_has_a_presenter) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const Presenter *figure = game_look(kind)->figure;
        assert_non_null(figure);
        assert_non_null(figure->draw_blank);
        assert_non_null(figure->frame);
        assert_non_null(figure->draw_ground);
        assert_non_null(figure->draw_vertex);
        assert_non_null(figure->draw_marks);
    }
}

TEST(every_game_has_a_glass_subject) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const Subject *glass = game_look(kind)->glass;
        assert_non_null(glass);
        assert_non_null(glass->pane_title);
        assert_non_null(glass->strand_title);
        assert_non_null(glass->joint_title);
        assert_non_null(glass->tally);
    }
}

TEST(one_game_names_the_theme_section_for_regions) {
    int sections = 0;
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        sections += game_look(kind)->glass->theme_section != NULL;
    }
    assert_int_equal(sections, 1);
}

TEST(every_game_has_blank_sheets) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const BlankSheets *blank = game_look(kind)->blank;
        assert_non_null(blank);
        assert_non_null(blank->area);
        assert_non_null(blank->area->length);
        assert_non_null(blank->area->draw);
        assert_non_null(blank->area->crowded_mm);
        assert_non_null(blank->track);
        assert_non_null(blank->words);
        assert_non_null(blank->rules_line);
        assert_non_null(blank->own_headers);
        assert_non_null(blank->columns[0].heading);
        assert_non_null(blank->most_turns);
        assert_non_null(blank->result_hint);
        assert_non_null(blank->worked.record);
        assert_non_null(blank->worked.opening);
        assert_non_null(blank->worked.explanation);
        assert_non_null(blank->worked.before_caption);
        assert_non_null(blank->worked.endings);
        assert_null(blank->columns[MOST_TURN_COLUMNS].heading);
        g_autoptr(Record) worked = record_from_text("worked", blank->worked.record, NULL);
        assert_true(record_is_legal(worked));
        assert_int_equal(worked->game->rules.kind, kind);
    }
}

TEST(every_game_has_played_sheets) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const PlayedSheets *played = game_look(kind)->played;
        assert_non_null(played);
        assert_non_null(played->unit);
        assert_non_null(played->units);
        assert_non_null(played->named_vertices);
        assert_non_null(played->guide);
        assert_non_null(played->add_summary);
        assert_non_null(played->headings[0]);
        assert_non_null(played->add_cells);
        assert_non_null(played->footnote);
        assert_null(played->headings[MOST_HEADINGS - 1]);
    }
}

TEST(an_optional_part_is_absent_or_whole) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const CutOuts *pieces = game_look(kind)->cut_outs;
        assert_true(!pieces || (pieces->name && pieces->title && pieces->summary && pieces->count &&
                                pieces->pages));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_a_presenter),
        cmocka_unit_test(every_game_has_a_glass_subject),
        cmocka_unit_test(one_game_names_the_theme_section_for_regions),
        cmocka_unit_test(every_game_has_blank_sheets),
        cmocka_unit_test(every_game_has_played_sheets),
        cmocka_unit_test(an_optional_part_is_absent_or_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
