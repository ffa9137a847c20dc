#include "studio/class/classroom.h"

/* With no vowels a code spells nothing rude, and has no O or I to take for a digit. */
static const char CODE_ALPHABET[] = "BCDFGHJKLMNPQRSTVWXZ";

static const gint64 HOUR_MS = G_TIME_SPAN_HOUR / 1000;

Classroom *classroom_new(void) {
    Classroom *room = g_new(Classroom, 1);
    *room = (Classroom){.id = secret_new(),
                        .settings = json_object(),
                        .showing = json_object(),
                        .teachers = g_array_new(false, true, sizeof(KeyHash)),
                        .pupils = g_array_new(false, true, sizeof(RoomPupil)),
                        .knocks = g_array_new(false, true, sizeof(Knock)),
                        .boards = g_array_new(false, true, sizeof(RoomBoard))};
    classroom_renew_code(room);
    classroom_put_off_expiry(room);
    return room;
}

Classroom *classroom_copy(const Classroom *room) {
    Classroom *copy = g_memdup2(room, sizeof *room);
    json_incref(copy->settings);
    json_incref(copy->showing);
    copy->teachers = g_array_copy(room->teachers);
    copy->pupils = g_array_copy(room->pupils);
    copy->knocks = g_array_copy(room->knocks);
    copy->boards = g_array_copy(room->boards);
    return copy;
}

void classroom_free(Classroom *room) {
    json_decref(room->settings);
    json_decref(room->showing);
    g_array_unref(room->teachers);
    g_array_unref(room->pupils);
    g_array_unref(room->knocks);
    g_array_unref(room->boards);
    g_free(room);
}

guint64 classroom_random(void) {
    const Secret secret = secret_new();
    return g_ascii_strtoull(secret.text + strlen(secret.text) / 2, NULL, 16);
}

void classroom_renew_code(Classroom *room) {
    guint64 bits = classroom_random();
    for (int i = 0; i < CODE_LETTERS; i++, bits /= strlen(CODE_ALPHABET)) {
        room->code[i] = CODE_ALPHABET[bits % strlen(CODE_ALPHABET)];
    }
    room->code_until_ms = classroom_now_ms() + CODE_HOURS * HOUR_MS;
}

void classroom_put_off_expiry(Classroom *room) {
    room->expires_ms = classroom_now_ms() + ROOM_DAYS * (G_TIME_SPAN_DAY / 1000);
}

bool classroom_has_code(const Classroom *room, const char *typed) {
    int count = 0;
    int differences = 0; /* all are counted, so that a timer learns nothing */
    for (; typed && *typed && count <= CODE_LETTERS; typed++) {
        if (g_ascii_isalnum(*typed)) {
            differences |= g_ascii_toupper(*typed) ^ room->code[count++];
        }
    }
    return count == CODE_LETTERS && !differences && classroom_now_ms() < room->code_until_ms;
}

RoomPupil *classroom_pupil(const Classroom *room, int number) {
    for (guint i = 0; i < room->pupils->len; i++) {
        if (classroom_pupil_at(room, i)->number == number) {
            return classroom_pupil_at(room, i);
        }
    }
    return NULL;
}

RoomPupil *classroom_pupil_by_key(const Classroom *room, const KeyHash *key) {
    for (guint i = 0; i < room->pupils->len; i++) {
        if (key_hashes_match(key, &classroom_pupil_at(room, i)->key)) {
            return classroom_pupil_at(room, i);
        }
    }
    return NULL;
}

Knock *classroom_knock(const Classroom *room, int number) {
    for (guint i = 0; i < room->knocks->len; i++) {
        if (classroom_knock_at(room, i)->number == number) {
            return classroom_knock_at(room, i);
        }
    }
    return NULL;
}

Knock *classroom_knock_by_key(const Classroom *room, const KeyHash *key) {
    for (guint i = 0; i < room->knocks->len; i++) {
        if (key_hashes_match(key, &classroom_knock_at(room, i)->key)) {
            return classroom_knock_at(room, i);
        }
    }
    return NULL;
}

RoomBoard *classroom_board(const Classroom *room, const char *game_id) {
    for (guint i = room->boards->len; i-- > 0;) {
        if (g_str_equal(classroom_board_at(room, i)->game.text, game_id)) {
            return classroom_board_at(room, i);
        }
    }
    return NULL;
}

RoomBoard *classroom_open_board_of(const Classroom *room, int pupil) {
    for (guint i = room->boards->len; i-- > 0;) {
        RoomBoard *board = classroom_board_at(room, i);
        if (board->is_open && board_side_of(board, pupil) != NOBODY) {
            return board;
        }
    }
    return NULL;
}

bool classroom_is_teacher(const Classroom *room, const KeyHash *key) {
    for (guint i = 0; i < room->teachers->len; i++) {
        if (key_hashes_match(key, &g_array_index(room->teachers, KeyHash, i))) {
            return true;
        }
    }
    return false;
}

const char *classroom_name_of(const Classroom *room, int pupil) {
    const RoomPupil *found = classroom_pupil(room, pupil);
    return found ? found->name : COMPUTER_NAME;
}

bool classroom_is_waiting(const Classroom *room, const RoomPupil *pupil) {
    return room->is_playing && !pupil->is_resting && !classroom_open_board_of(room, pupil->number);
}
