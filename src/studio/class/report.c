#include "studio/class/report.h"

#include "studio/class/findings.h"
#include "studio/presence.h"
#include "studio/studio.h"

/* Null while the game is unfinished. */
static json_t *winner_of(const BoardResult *result) {
    return result_is_final(result) ? json_integer(result->record->winner) : json_null();
}

static json_t *board_json(OpenRoom *open, const RoomBoard *board) {
    return json_pack("{ss si sb s[ii] s[ss] so}", "id", board->game.text, "round", board->round,
                     "open", board->is_open, "pupils", board->pupils[0], board->pupils[1], "names",
                     classroom_name_of(open->room, board->pupils[0]),
                     classroom_name_of(open->room, board->pupils[1]), "winner",
                     winner_of(rooms_result(open, board)));
}

static json_t *pupils_of(const OpenRoom *open) {
    const Classroom *room = open->room;
    json_t *pupils = json_array();
    for (guint i = 0; i < room->pupils->len; i++) {
        const RoomPupil *pupil = classroom_pupil_at(room, i);
        if (!pupil->is_removed) {
            json_array_append_new(
                pupils,
                json_pack("{si ss sb sb sb sb}", "number", pupil->number, "name", pupil->name,
                          "present", presence_has(open->studio->presence, &pupil->key), "resting",
                          pupil->is_resting, "left", !pupil->key.text[0], "waiting",
                          classroom_is_waiting(room, pupil)));
        }
    }
    return pupils;
}

/* A device that asks to be the teacher's is not listed, so it is never let in by a careless press:
 * its number must be typed. */
static json_t *knocks_of(const Classroom *room) {
    json_t *knocks = json_array();
    for (guint i = 0; i < room->knocks->len; i++) {
        const Knock *knock = classroom_knock_at(room, i);
        if (knock->name[0]) {
            json_array_append_new(
                knocks, json_pack("{si ss}", "number", knock->number, "name", knock->name));
        }
    }
    return knocks;
}

json_t *report_summary(const OpenRoom *open) {
    const Classroom *room = open->room;
    return json_pack("{ss sO si so}", "id", room->id.text, "settings", room->settings, "round",
                     room->round, "pupils", pupils_of(open));
}

json_t *report_pulse(OpenRoom *open) {
    json_t *plies = json_array();
    for (guint i = 0; i < open->room->boards->len; i++) {
        const RoomBoard *board = classroom_board_at(open->room, i);
        if (board->round == open->room->round) {
            const BoardResult *result = rooms_result(open, board);
            json_array_append_new(plies, json_integer(result ? result->ply : 0));
        }
    }
    return json_pack("{sI so}", "edition", (json_int_t)open->edition, "plies", plies);
}

static json_t *report_for_teacher(OpenRoom *open) {
    const Classroom *room = open->room;
    json_t *boards = json_array();
    for (guint i = 0; i < room->boards->len; i++) {
        if (classroom_board_at(room, i)->round == room->round) {
            json_array_append_new(boards, board_json(open, classroom_board_at(room, i)));
        }
    }
    const gint64 code_ms = room->code_until_ms - classroom_now_ms();
    json_t *report = json_pack(
        "{ss ss? sI sI ss sb si sO so so so so so}", "role", "teacher", "code",
        code_ms > 0 ? room->code : NULL, "code_seconds", (json_int_t)MAX(code_ms / 1000, 0),
        "expires", (json_int_t)(room->expires_ms / 1000), "link", open->studio->address, "locked",
        room->is_locked, "devices", (int)room->teachers->len, "showing", room->showing, "pupils",
        pupils_of(open), "knocks", knocks_of(room), "boards", boards, "findings", findings_of(open),
        "standings", findings_standings(open));
    json_object_update_new(report, report_pulse(open));
    return report;
}

static json_t *report_for_pupil(OpenRoom *open, const RoomPupil *pupil) {
    json_t *boards = json_array();
    for (guint i = 0; i < open->room->boards->len; i++) {
        const RoomBoard *board = classroom_board_at(open->room, i);
        if (board_side_of(board, pupil->number) != NOBODY) {
            json_array_append_new(boards, board_json(open, board));
        }
    }
    return json_pack("{ss si ss sb so}", "role", "pupil", "number", pupil->number, "name",
                     pupil->name, "resting", pupil->is_resting, "boards", boards);
}

json_t *report_for(OpenRoom *open, const KeyHash *key) {
    const Classroom *room = open->room;
    const RoomPupil *pupil = classroom_pupil_by_key(room, key);
    const Knock *knock = classroom_knock_by_key(room, key);
    json_t *report = classroom_is_teacher(room, key) ? report_for_teacher(open)
                     : pupil                         ? report_for_pupil(open, pupil)
                     : knock ? json_pack("{ss si ss}", "role", "knocking", "number", knock->number,
                                         "name", knock->name)
                             : NULL;
    json_object_update_new(report, json_pack("{ss sO si sb}", "id", room->id.text, "settings",
                                             room->settings, "round", room->round, "playing",
                                             room->is_playing));
    return report;
}
