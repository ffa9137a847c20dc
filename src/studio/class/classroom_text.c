/* A room as the database holds it. Keys may be added, but those here must always be read. */
#include "studio/class/classroom.h"

#define ROOM_FORMAT "{ss sI sb si sb si so so so so so so}"
#define PUPIL_FORMAT "{si ss ss sb sb}"
#define KNOCK_FORMAT "{si ss ss}"
#define BOARD_FORMAT "{ss si s[ii] sb}"

static json_t *write_teacher(const void *item) {
    return json_string(((const KeyHash *)item)->text);
}

static bool read_teacher(json_t *json, void *item) {
    KeyHash *key = item;
    return json_is_string(json) && g_strlcpy(key->text, json_string_value(json), sizeof key->text);
}

static json_t *write_pupil(const void *item) {
    const RoomPupil *pupil = item;
    return json_pack(PUPIL_FORMAT, "number", pupil->number, "name", pupil->name, "hash",
                     pupil->key.text, "resting", pupil->is_resting, "removed", pupil->is_removed);
}

static bool read_pupil(json_t *json, void *item) {
    RoomPupil *pupil = item;
    const char *name = "", *hash = "";
    int is_resting = 0, is_removed = 0;
    const int fault = json_unpack(json, PUPIL_FORMAT, "number", &pupil->number, "name", &name,
                                  "hash", &hash, "resting", &is_resting, "removed", &is_removed);
    g_strlcpy(pupil->name, name, sizeof pupil->name);
    g_strlcpy(pupil->key.text, hash, sizeof pupil->key.text);
    pupil->is_resting = is_resting;
    pupil->is_removed = is_removed;
    return !fault;
}

static json_t *write_knock(const void *item) {
    const Knock *knock = item;
    return json_pack(KNOCK_FORMAT, "number", knock->number, "name", knock->name, "hash",
                     knock->key.text);
}

static bool read_knock(json_t *json, void *item) {
    Knock *knock = item;
    const char *name = "", *hash = "";
    const int fault =
        json_unpack(json, KNOCK_FORMAT, "number", &knock->number, "name", &name, "hash", &hash);
    g_strlcpy(knock->name, name, sizeof knock->name);
    g_strlcpy(knock->key.text, hash, sizeof knock->key.text);
    return !fault;
}

static json_t *write_board(const void *item) {
    const RoomBoard *board = item;
    return json_pack(BOARD_FORMAT, "game", board->game.text, "round", board->round, "pupils",
                     board->pupils[0], board->pupils[1], "open", board->is_open);
}

static bool read_board(json_t *json, void *item) {
    RoomBoard *board = item;
    const char *game = "";
    int is_open = 0;
    const int fault = json_unpack(json, BOARD_FORMAT, "game", &game, "round", &board->round,
                                  "pupils", &board->pupils[0], &board->pupils[1], "open", &is_open);
    g_strlcpy(board->game.text, game, sizeof board->game.text);
    board->is_open = is_open;
    return !fault;
}

static void *item_at(GArray *items, size_t index) {
    return items->data + index * g_array_get_element_size(items);
}

static json_t *write_all(GArray *items, json_t *(*write)(const void *item)) {
    json_t *list = json_array();
    for (guint i = 0; i < items->len; i++) {
        json_array_append_new(list, write(item_at(items, i)));
    }
    return list;
}

static bool read_all(const json_t *list, GArray *items, bool (*read)(json_t *json, void *item)) {
    g_array_set_size(items, (guint)json_array_size(list));
    bool is_sound = true;
    for (guint i = 0; is_sound && i < items->len; i++) {
        is_sound = read(json_array_get(list, i), item_at(items, i));
    }
    return is_sound;
}

char *classroom_to_text(const Classroom *room) {
    return json_take_line(json_pack(
        ROOM_FORMAT, "code", room->code, "code_until_ms", (json_int_t)room->code_until_ms, "locked",
        room->is_locked, "round", room->round, "playing", room->is_playing, "joined", room->joined,
        "settings", json_incref(room->settings), "showing", json_incref(room->showing), "teachers",
        write_all(room->teachers, write_teacher), "pupils", write_all(room->pupils, write_pupil),
        "knocks", write_all(room->knocks, write_knock), "boards",
        write_all(room->boards, write_board)));
}

Classroom *classroom_from_text(const char *id, gint64 expires_ms, const char *text) {
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    g_autoptr(Classroom) room = classroom_new();
    const char *code = NULL;
    json_int_t code_until_ms = 0;
    int is_locked = 0, is_playing = 0;
    json_t *settings = NULL, *showing = NULL, *teachers = NULL, *pupils = NULL, *knocks = NULL,
           *boards = NULL;
    if (json_unpack(json, ROOM_FORMAT, "code", &code, "code_until_ms", &code_until_ms, "locked",
                    &is_locked, "round", &room->round, "playing", &is_playing, "joined",
                    &room->joined, "settings", &settings, "showing", &showing, "teachers",
                    &teachers, "pupils", &pupils, "knocks", &knocks, "boards", &boards) != 0 ||
        !read_all(teachers, room->teachers, read_teacher) ||
        !read_all(pupils, room->pupils, read_pupil) ||
        !read_all(knocks, room->knocks, read_knock) ||
        !read_all(boards, room->boards, read_board)) {
        return NULL;
    }
    g_strlcpy(room->id.text, id, sizeof room->id.text);
    g_strlcpy(room->code, code, sizeof room->code);
    room->code_until_ms = code_until_ms;
    room->expires_ms = expires_ms;
    room->is_locked = is_locked;
    room->is_playing = is_playing;
    json_object_update(room->settings, settings);
    json_object_update(room->showing, showing);
    return g_steal_pointer(&room);
}
