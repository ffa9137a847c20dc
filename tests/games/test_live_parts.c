#include "engine/live/live_form.h"
#include "engine/play/play.h"
#include "support/test.h"

TEST(every_game_has_a_referee_both_forms_and_a_player) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const GameRules *game = game_rules(kind);
        assert_true(game->referee && game->forms && game->player);
        const Referee *referee = game->referee;
        assert_true(referee->start && referee->play && referee->is_over && referee->leader &&
                    referee->tally && referee->move_texts);
        const LiveForm *notation = &game->forms->notation;
        const LiveForm *drawn = &game->forms->drawn;
        assert_true(notation->play && notation->check_claim);
        assert_true(!notation->settle == !notation->loose_bytes);
        assert_true(drawn->begin && drawn->play && drawn->check_claim && !drawn->settle);
        assert_non_null(game->player->choose);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_a_referee_both_forms_and_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
