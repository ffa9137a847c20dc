#include "studio/state.h"

#include "engine/record/writer.h"
#include "studio/studio.h"
#include "studio/view.h"

json_t *hand_json(Hand hand) {
    const int *tokens = hand.tokens;
    return tokens[0] ? json_pack(tokens[1] ? "[ii]" : "[i]", tokens[0], tokens[1]) : json_null();
}

static json_t *side_json(Player player) {
    return player == NOBODY ? json_null() : json_integer(player);
}

static json_t *move_texts(const Record *record) {
    g_auto(GStrv) texts = record_move_texts(record);
    json_t *list = json_array();
    for (char **text = texts; *text; text++) {
        json_array_append_new(list, json_string(*text));
    }
    return list;
}

static json_t *setting_of(const Studio *studio, const KeptGame *kept, const Record *record) {
    const Player computer = kept_computer(kept);
    return json_pack("{ss ss ss ss ss? so si sb sb s[ss] ss}", "id", kept->id.text, "game",
                     game_kind_name(record->kind), "rules", record->game->rules.base, "opponent",
                     COMPANY_NAMES[kept->company], "level",
                     computer ? OPPONENT_NAMES[kept->level] : NULL, "computer", side_json(computer),
                     "side", kept->side, "practice", kept->is_practice, "waiting",
                     kept->company == COMPANY_LINK && !kept->guest.text[0], "players",
                     record_player_name(record, PLAYER_FIRST),
                     record_player_name(record, PLAYER_SECOND), "link", studio->address);
}

json_t *state_of(const Studio *studio, const KeptGame *kept, const LiveGame *live, int move_count) {
    const Record *record = live_record(live);
    const Script *script = &kept->script;
    const Player mover = live_to_move(live);
    const bool may_retract = kept->company != COMPANY_LINK;
    g_autofree char *verdict = record_verdict_json(record);
    g_autofree char *result = record_result_text(record);
    json_t *state = setting_of(studio, kept, record);
    json_object_update_new(
        state,
        json_pack("{si so so sb sb sb so? ss so so so so}", "ply", kept->ply, "to_move",
                  side_json(mover), "drew", hand_json(kept_hand(kept, live)), "thinking",
                  mover && mover == kept_computer(kept), "can_undo",
                  may_retract && script->standing > (kept_computer(kept) == PLAYER_FIRST),
                  "can_redo",
                  may_retract && !script->ending && script->standing < (int)script->moves->len,
                  "winner", mover ? NULL : json_integer(record->winner), "result", result,
                  "verdict", json_loads(verdict, 0, NULL), "moves", move_texts(record), "tally",
                  archive_tally(studio->archive, kept), "view",
                  view_of(record, move_count, &studio->theme)));
    return state;
}

json_t *state_of_trial(const LiveGame *live, json_t *move, bool made_room, const Theme *theme) {
    const Record *record = live_record(live);
    const int count = record->game->move_count;
    g_auto(GStrv) texts = record_move_texts(record);
    return json_pack("{sO ss sb so}", "move", move, "text", texts[count - 1], "room", made_room,
                     "view", view_of(record, count, theme));
}

json_t *state_of_refusal(const Refusal *refusal, const Problem *problem) {
    g_autofree char *message = g_utf8_make_valid(problem->message, -1);
    return json_pack("{s{ss ss so}}", "error", "code", problem_code_name(problem->code), "message",
                     message, "place", view_place(refusal));
}
