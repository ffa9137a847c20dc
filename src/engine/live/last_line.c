/* The claimed result of a game that the last line decides. */
#include "engine/live/live_form.h"

static bool check_winner(LiveGame *live, const Claim *claim) {
    static const char *const NAMES[] = {
        [PLAYER_FIRST] = "the first player (I)", [PLAYER_SECOND] = "the second player (II)"};
    Record *record = live->record;
    if (claim->winner == NOBODY || claim->winner == record->winner) {
        return true;
    }
    problem_set(&record->error, PROBLEM_WRONG_RESULT, "the record says that %s won, but %s did",
                NAMES[claim->winner], NAMES[record->winner]);
    if (record->ending == ENDING_NO_MOVE) {
        problem_append(&record->error, ": no move is left, and whoever draws the last line %s",
                       record->game->rules.misere ? "loses" : "wins");
    }
    return live_place(live, claim->place, &record->error);
}

bool live_check_last_line(LiveGame *live) {
    return check_winner(live, &live->claim) && check_winner(live, &live->header);
}
