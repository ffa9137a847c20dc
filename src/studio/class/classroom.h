/* All that is stored of one class: who is in it, and who has played whom. */
#pragma once

#include "engine/game/game.h"
#include "engine/record/json_values.h"
#include "studio/keys.h"

enum {
    MOST_PUPILS = 64,
    MOST_ROOM_GAMES = 400,
    MOST_TEACHER_DEVICES = 4,
    MOST_KNOCKS = 64,
    LONGEST_NAME = 24, /* in characters */
    ROOM_NAME_BYTES = 4 * LONGEST_NAME + 16,
    CODE_LETTERS = 8,
    CODE_HOURS = 2,
    ROOM_DAYS = 14,   /* from its opening or its latest round */
    THE_COMPUTER = 0, /* in place of a pupil's number */
};

#define COMPUTER_NAME "Computer"

typedef struct {
    int number; /* from 1, and never used again */
    char name[ROOM_NAME_BYTES];
    KeyHash key;     /* empty once they have left */
    bool is_resting; /* and so not paired */
    bool is_removed; /* and kept only for the sake of their games */
} RoomPupil;

/* A device that asks the teacher to be let in, as a pupil who lost their place or as the teacher.
 * Its number only says which device is meant, so it is no secret. */
typedef struct {
    int number;
    char name[ROOM_NAME_BYTES]; /* empty for the teacher */
    KeyHash key;
} Knock;

typedef struct {
    Secret game;
    int round;
    int pupils[2]; /* the first player's number first */
    bool is_open;  /* its players may move */
} RoomBoard;

/* Owns what it points to. */
typedef struct {
    Secret id;
    char code[CODE_LETTERS + 1];
    gint64 code_until_ms, expires_ms;
    bool is_locked;
    int round;       /* the latest, from 1 */
    bool is_playing; /* that round is open */
    int joined;      /* how many pupils ever have */
    json_t
        *settings;   /* of the next games, as `POST api/games` takes them; never changed in place */
    json_t *showing; /* what the wall shows, in the page's own words; likewise */
    GArray *teachers; /* of KeyHash */
    GArray *pupils, *knocks, *boards;
} Classroom;

/* With a new id and code, and nobody in it. */
Classroom *classroom_new(void);
void classroom_free(Classroom *room);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Classroom, classroom_free)

/* All but its id and expiry, as JSON that the caller frees; and back again, or NULL. */
char *classroom_to_text(const Classroom *room);
Classroom *classroom_from_text(const char *id, gint64 expires_ms, const char *text);
Classroom *classroom_copy(const Classroom *room);

void classroom_renew_code(Classroom *room);
void classroom_put_off_expiry(Classroom *room);

/* `typed` may have any case, spaces and dashes. An expired code matches nothing. */
bool classroom_has_code(const Classroom *room, const char *typed);

/* 64 bits that nobody can foretell. */
guint64 classroom_random(void);

static inline gint64 classroom_now_ms(void) {
    return g_get_real_time() / 1000;
}

static inline RoomPupil *classroom_pupil_at(const Classroom *room, guint index) {
    return &g_array_index(room->pupils, RoomPupil, index);
}

static inline RoomBoard *classroom_board_at(const Classroom *room, guint index) {
    return &g_array_index(room->boards, RoomBoard, index);
}

static inline Knock *classroom_knock_at(const Classroom *room, guint index) {
    return &g_array_index(room->knocks, Knock, index);
}

/* Each is NULL when there is none. */
RoomPupil *classroom_pupil(const Classroom *room, int number);
RoomPupil *classroom_pupil_by_key(const Classroom *room, const KeyHash *key);
Knock *classroom_knock(const Classroom *room, int number);
Knock *classroom_knock_by_key(const Classroom *room, const KeyHash *key);
RoomBoard *classroom_board(const Classroom *room, const char *game_id);
RoomBoard *classroom_open_board_of(const Classroom *room, int pupil);

bool classroom_is_teacher(const Classroom *room, const KeyHash *key);

/* A pupil's name, or the computer's. */
const char *classroom_name_of(const Classroom *room, int pupil);

static inline Player board_side_of(const RoomBoard *board, int pupil) {
    return board->pupils[0] == pupil   ? PLAYER_FIRST
           : board->pupils[1] == pupil ? PLAYER_SECOND
                                       : NOBODY;
}

/* In an open round, a pupil who should have a board and has none. */
bool classroom_is_waiting(const Classroom *room, const RoomPupil *pupil);

static inline bool classroom_knows(const Classroom *room, const KeyHash *key) {
    return classroom_is_teacher(room, key) || classroom_pupil_by_key(room, key) ||
           classroom_knock_by_key(room, key);
}

static inline void classroom_drop_knock(Classroom *room, const Knock *knock) {
    g_array_remove_index(room->knocks, (guint)(knock - classroom_knock_at(room, 0)));
}
