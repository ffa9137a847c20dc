/* Finding a room by its code, going in, and leaving. */
#include "studio/class/names.h"
#include "studio/class/room_routes.h"
#include "studio/class/rounds.h"
#include "studio/rates.h"
#include "studio/seats.h"
#include "studio/studio.h"

enum { LEAST_KNOCK_NUMBER = 100000, KNOCK_NUMBERS = 900000 };

/* Only wrong codes are counted. docs/studio-api.md works out what these leave to a guesser. */
static const Rate GUESSES_FROM_ONE = {.per_second = 1, .burst = 300, .what = "wrong codes"};
static const Rate GUESSES_FROM_ALL = {.per_second = 2, .burst = 1000, .what = "wrong codes"};
static const Rate GUESSES_AT_ONE_DOOR = {.per_second = 1, .burst = 300, .what = "wrong codes"};
static const Rate ARRIVALS = {.per_second = 1, .burst = 200, .what = "arrivals in this class"};

static const char *code_in(const json_t *body) {
    return json_string_value(json_object_get(body, "code"));
}

static void refuse_code(Exchange *exchange, unsigned status) {
    exchange_refuse(exchange, status, "wrong-code",
                    "that code is wrong or too old; look at it again, or ask your teacher");
}

static gboolean has_code(void *id G_GNUC_UNUSED, void *open, void *typed) {
    return classroom_has_code(((const OpenRoom *)open)->room, typed);
}

/* Past the limit a right code is refused too, or the limit would hide nothing. */
void rooms_look_up(Exchange *exchange) {
    const char *client = exchange_client(exchange);
    g_autoptr(json_t) body = exchange_read_json(exchange);
    if (!body || !rates_allow(exchange, &GUESSES_FROM_ONE, client) ||
        !rates_allow(exchange, &GUESSES_FROM_ALL, "")) {
        return;
    }
    const OpenRoom *open =
        g_hash_table_find(exchange->studio->rooms, has_code, (void *)code_in(body));
    if (open) {
        exchange_answer_json(exchange, MHD_HTTP_OK, json_pack("{ss}", "id", open->room->id.text));
    } else {
        rates_spend(exchange, &GUESSES_FROM_ONE, client);
        rates_spend(exchange, &GUESSES_FROM_ALL, "");
        refuse_code(exchange, MHD_HTTP_NOT_FOUND);
    }
}

/* The QR code holds the id as well, so it works while typed codes are being refused. */
static bool check_code(Exchange *exchange, const Classroom *room, const json_t *body) {
    if (!rates_allow(exchange, &GUESSES_AT_ONE_DOOR, room->id.text)) {
        return false;
    }
    if (!classroom_has_code(room, code_in(body))) {
        rates_spend(exchange, &GUESSES_AT_ONE_DOOR, room->id.text);
        refuse_code(exchange, MHD_HTTP_FORBIDDEN);
        return false;
    }
    return rates_take(exchange, &ARRIVALS, room->id.text);
}

static void knock(RoomChange *change, const char *name) {
    Classroom *room = change->draft;
    Knock knock = {.key = change_issue_key(change)};
    do {
        knock.number = LEAST_KNOCK_NUMBER + (int)(classroom_random() % KNOCK_NUMBERS);
    } while (classroom_knock(room, knock.number));
    g_strlcpy(knock.name, name, sizeof knock.name);
    if (room->knocks->len == MOST_KNOCKS) {
        g_array_remove_index(room->knocks, 0);
    }
    g_array_append_val(room->knocks, knock);
}

static int pupil_count(const Classroom *room) {
    int count = 0;
    for (guint i = 0; i < room->pupils->len; i++) {
        count += !classroom_pupil_at(room, i)->is_removed;
    }
    return count;
}

/* Someone who gives a name that is taken may be its owner, so they are asked before they get a
 * second place. */
static bool enrol(RoomChange *change, const char *name, bool is_namesake) {
    Classroom *room = change->draft;
    const RoomPupil *holder = name_holder(room, name);
    if (holder && !is_namesake) {
        exchange_refuse(change->exchange, MHD_HTTP_CONFLICT, "name-taken",
                        "someone called %s is in this class already", holder->name);
    } else if (room->is_locked) {
        exchange_refuse(change->exchange, MHD_HTTP_FORBIDDEN, "locked",
                        "this class is locked; ask your teacher to unlock it");
    } else if (pupil_count(room) >= MOST_PUPILS) {
        exchange_refuse(change->exchange, MHD_HTTP_CONFLICT, "full",
                        "this class has %d pupils, which is the most", MOST_PUPILS);
    } else {
        RoomPupil pupil = {.number = ++room->joined, .key = change_issue_key(change)};
        name_give(room, &pupil, name);
        g_array_append_val(room->pupils, pupil);
        return true;
    }
    return false;
}

static bool arrive(RoomChange *change, const json_t *body) {
    static const char *const WAYS[] = {"new", "namesake", "returning", "teacher", NULL};
    const json_t *given = json_object_get(body, "as");
    const char *way = given ? json_string_value(given) : WAYS[0];
    g_auto(Problem) problem = {0};
    g_autofree char *name = NULL;
    if (!way || !g_strv_contains(WAYS, way)) {
        problem_set(&problem, PROBLEM_SYNTAX, "as must be new, namesake, returning or teacher");
    } else {
        name = g_str_equal(way, "teacher") ? g_strdup("") : name_read(body, &problem);
    }
    if (!name) {
        exchange_refuse_problem(change->exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, &problem);
        return false;
    }
    if (name[0] && !g_str_equal(way, "returning")) {
        return enrol(change, name, g_str_equal(way, "namesake"));
    }
    knock(change, name);
    return true;
}

void rooms_join(Exchange *exchange) {
    g_autoptr(RoomChange) change = change_begin(exchange);
    g_autoptr(json_t) body = change ? exchange_read_json(exchange) : NULL;
    if (body && check_code(exchange, change->draft, body) && arrive(change, body)) {
        change_save(g_steal_pointer(&change));
    }
}

void rooms_leave(Exchange *exchange) {
    g_autoptr(RoomChange) change = change_begin(exchange);
    if (!change) {
        return;
    }
    Classroom *room = change->draft;
    RoomPupil *pupil = classroom_pupil_by_key(room, &change->sender);
    const Knock *knock = classroom_knock_by_key(room, &change->sender);
    if (pupil) {
        rounds_dismiss(change, pupil);
    } else if (knock) {
        classroom_drop_knock(room, knock);
    } else {
        seat_refuse(exchange, "this class's pupils");
        return;
    }
    change_save(g_steal_pointer(&change));
}
