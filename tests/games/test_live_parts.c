#include "engine/live/live_form.h"
#include "engine/play/play.h"
#include "engine/route/router.h"
#include "support/test.h"

TEST(every_game_has_a_referee_both_forms_and_a_player) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const GameRules *game = game_rules(kind);
        assert_non_null(game->referee);
        assert_non_null(game->forms);
        assert_non_null(game->player);
        const Referee *referee = game->referee;
        assert_non_null(referee->start);
        assert_non_null(referee->play);
        assert_non_null(referee->is_over);
        assert_non_null(referee->leader);
        assert_non_null(referee->tally);
        assert_non_null(referee->move_texts);
        const LiveForm *notation = &game->forms->notation;
        const LiveForm *drawn = &game->forms->drawn;
        assert_non_null(notation->play);
        assert_non_null(notation->check_claim);
        assert_true(!notation->settle == !notation->loose_bytes);
        assert_non_null(drawn->begin);
        assert_non_null(drawn->play);
        assert_non_null(drawn->check_claim);
        assert_null(drawn->settle);
        assert_non_null(game->player->choose);
        assert_non_null(game->router);
        assert_non_null(game->router->draw);
        assert_non_null(game->router->read);
        assert_non_null(game->router->list);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_a_referee_both_forms_and_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
