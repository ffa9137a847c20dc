#include "studio/state.h"

#include "engine/record/writer.h"
#include "studio/draws.h"
#include "studio/seats.h"
#include "studio/studio.h"
#include "studio/view.h"

enum { USUAL_BOARD_BYTES = 8 << 10 };

static json_t *side_json(Player player) {
    return player == NOBODY ? json_null() : json_integer(player);
}

static json_t *setting_of(const Studio *studio, const KeptGame *kept, const Record *record) {
    const Player computer = kept_computer(kept);
    return json_pack("{ss ss ss ss ss? so si sb sb s[ss] ss}", "id", kept->id.text, "game",
                     game_kind_name(record->kind), "rules", record->game->rules.base, "opponent",
                     COMPANY_NAMES[kept->company], "level",
                     computer ? OPPONENT_NAMES[kept->level] : NULL, "computer", side_json(computer),
                     "side", kept->side, "practice", kept->is_practice, "waiting",
                     kept_is_waiting(kept), "players", record_player_name(record, PLAYER_FIRST),
                     record_player_name(record, PLAYER_SECOND), "link", studio->address);
}

static json_t *id_json(const Secret *id) {
    return id->text[0] ? json_string(id->text) : json_null();
}

static bool is_present(const Studio *studio, const KeptGame *kept, Player side) {
    const KeyHash key = seat_key(studio, kept, side);
    return side == kept_computer(kept) || presence_has(studio->presence, &key);
}

static json_t *company_of(const Studio *studio, const KeptGame *kept) {
    const GameOffer *offer = &kept->offer;
    const bool expires = kept->company == COMPANY_LINK && !kept_in_room(kept);
    return json_pack("{si so? so? so so so?}", "revision", kept->revision, "present",
                     kept_is_contest(kept)
                         ? json_pack("[bb]", is_present(studio, kept, PLAYER_FIRST),
                                     is_present(studio, kept, PLAYER_SECOND))
                         : NULL,
                     "offer",
                     offer->kind ? json_pack("{ss si sb}", "kind", OFFER_NAMES[offer->kind], "by",
                                             offer->by, "declined", offer->is_declined)
                                 : NULL,
                     "next", id_json(&kept->next), "room", id_json(&kept->room), "kept_days",
                     expires ? json_integer(LINK_DAYS) : NULL);
}

static json_t *turn_of(const Studio *studio, const KeptGame *kept, const LiveGame *live) {
    const Record *record = live_record(live);
    const Script *script = &kept->script;
    const Player mover = live_to_move(live);
    const bool may_retract = !kept_is_contest(kept);
    g_autofree char *result = record_result_text(record);
    return json_pack(
        "{si so so sb sb sb so? ss so}", "ply", kept->ply, "to_move", side_json(mover), "drew",
        hand_json(draws_hand(kept, live)), "thinking", mover && mover == kept_computer(kept),
        "can_undo", may_retract && script->standing > (kept_computer(kept) == PLAYER_FIRST),
        "can_redo", may_retract && !script->ending && script->standing < (int)script->moves->len,
        "winner", mover ? NULL : json_integer(record->winner), "result", result, "tally",
        archive_tally(studio->archive, kept, record));
}

char *state_board(const Studio *studio, const LiveGame *live, int move_count) {
    const Record *record = live_record(live);
    g_autofree char *verdict = record_verdict_json(record);
    g_auto(GStrv) moves = record_move_texts(record);
    GString *text = g_string_sized_new(USUAL_BOARD_BYTES);
    g_string_append(g_string_append(text, "{\"verdict\":"), g_strchomp(verdict));
    compact_add(text, ",'moves':[");
    for (char **move = moves; *move; move++) {
        compact_add(text, "%s,", *move);
    }
    compact_add(text, "],'view':");
    view_add(text, record, move_count, &studio->theme);
    return g_string_free(g_string_append_c(text, '}'), FALSE);
}

char *state_text(const Studio *studio, const KeptGame *kept, const LiveGame *live,
                 const char *board, json_t *extra) {
    g_autoptr(json_t) state = setting_of(studio, kept, live_record(live));
    json_object_update_new(state, turn_of(studio, kept, live));
    json_object_update_new(state, company_of(studio, kept));
    json_object_update(state, extra);
    g_autofree char *members = compact_json(state);
    members[strlen(members) - 1] = ','; /* the two objects become one */
    return g_strconcat(members, board + 1, NULL);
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
