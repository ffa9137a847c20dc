/* What only the teacher may do. */
#include "base/words.h"
#include "studio/class/names.h"
#include "studio/class/room_routes.h"
#include "studio/class/rounds.h"
#include "studio/new_game.h"
#include "studio/rates.h"
#include "studio/seats.h"
#include "studio/studio.h"

enum { MOST_SHOWING_BYTES = 256 };

static const Rate OPENINGS = {.per_second = 1.0 / 60, .burst = 100, .what = "new classes"};
static const Rate ORDERS = {.per_second = 10, .burst = 300, .what = "changes to this class"};

static int number_in(const json_t *body, const char *key) {
    return (int)CLAMP(json_number_value(json_object_get(body, key)), -1, WORDS_HUGE);
}

static bool is_on(const json_t *body, const char *key) {
    return json_is_true(json_object_get(body, key));
}

static RoomPupil *pupil_in(const RoomChange *change, const json_t *body, Problem *problem) {
    RoomPupil *pupil = classroom_pupil(change->draft, number_in(body, "pupil"));
    if (!pupil || pupil->is_removed) {
        problem_set(problem, PROBLEM_USAGE, "that pupil is not in this class");
        return NULL;
    }
    return pupil;
}

static bool order_board(RoomChange *change, json_t *body, Problem *problem) {
    return rounds_set_board(change, json_object_get(body, "settings"), problem);
}

static void show(Classroom *room, json_t *showing) {
    json_decref(room->showing);
    room->showing = showing;
}

static bool order_show(RoomChange *change, json_t *body, Problem *problem) {
    json_t *showing = json_object_get(body, "showing");
    if (!json_is_object(showing) ||
        json_dumpb(showing, NULL, 0, JSON_COMPACT) > MOST_SHOWING_BYTES) {
        return problem_set(problem, PROBLEM_SYNTAX, "showing must be an object of %d bytes at most",
                           MOST_SHOWING_BYTES);
    }
    show(change->draft, json_incref(showing));
    return true;
}

static bool order_pair(RoomChange *change, json_t *body, Problem *problem) {
    const json_t *resting = json_object_get(body, "rest");
    for (size_t i = 0; i < json_array_size(resting); i++) {
        const double number = json_number_value(json_array_get(resting, i));
        RoomPupil *pupil = classroom_pupil(change->draft, (int)CLAMP(number, 0, WORDS_HUGE));
        if (pupil) {
            pupil->is_resting = true;
        }
    }
    show(change->draft, json_object());
    return rounds_pair(change, problem);
}

static bool order_seat(RoomChange *change, json_t *body G_GNUC_UNUSED, Problem *problem) {
    return rounds_seat_waiting(change, problem);
}

static bool order_close(RoomChange *change, json_t *body, Problem *problem G_GNUC_UNUSED) {
    rounds_close(change, is_on(body, "score"));
    return true;
}

static bool order_lock(RoomChange *change, json_t *body, Problem *problem G_GNUC_UNUSED) {
    change->draft->is_locked = is_on(body, "locked");
    return true;
}

static bool order_code(RoomChange *change, json_t *body G_GNUC_UNUSED,
                       Problem *problem G_GNUC_UNUSED) {
    classroom_renew_code(change->draft);
    g_array_set_size(change->draft->knocks, 0);
    return true;
}

static bool order_rename(RoomChange *change, json_t *body, Problem *problem) {
    RoomPupil *pupil = pupil_in(change, body, problem);
    g_autofree char *name = pupil ? name_read(body, problem) : NULL;
    if (name) {
        name_give(change->draft, pupil, name);
        rounds_rename(change, pupil);
    }
    return name != NULL;
}

static bool order_rest(RoomChange *change, json_t *body, Problem *problem) {
    RoomPupil *pupil = pupil_in(change, body, problem);
    if (!pupil) {
        return false;
    }
    if (is_on(body, "resting")) {
        rounds_withdraw(change, pupil);
    } else if (pupil->key.text[0]) {
        pupil->is_resting = false;
    } else {
        return problem_set(problem, PROBLEM_USAGE, "%s has left, and must ask to come back in",
                           pupil->name);
    }
    return true;
}

/* The name may be why they are removed, so it goes from their games too. */
static bool order_remove(RoomChange *change, json_t *body, Problem *problem) {
    RoomPupil *pupil = pupil_in(change, body, problem);
    if (pupil) {
        pupil->is_removed = true;
        name_give(change->draft, pupil, "Former pupil");
        rounds_rename(change, pupil);
        rounds_dismiss(change, pupil);
    }
    return pupil != NULL;
}

/* Takes the knock away, and gives its key. */
static bool answer_knock(Classroom *room, const json_t *body, bool is_teachers, KeyHash *key,
                         Problem *problem) {
    const Knock *knock = classroom_knock(room, number_in(body, "number"));
    if (!knock || (knock->name[0] == '\0') != is_teachers) {
        return problem_set(problem, PROBLEM_USAGE, "no %s's device is waiting with that number",
                           is_teachers ? "teacher" : "pupil");
    }
    *key = knock->key;
    classroom_drop_knock(room, knock);
    return true;
}

/* The pupil's old key stops working. */
static bool order_admit(RoomChange *change, json_t *body, Problem *problem) {
    RoomPupil *pupil = pupil_in(change, body, problem);
    if (pupil) {
        pupil->is_resting = false;
    }
    return pupil && answer_knock(change->draft, body, false, &pupil->key, problem);
}

static bool order_refuse(RoomChange *change, json_t *body, Problem *problem) {
    return answer_knock(change->draft, body, false, &(KeyHash){""}, problem);
}

static bool order_trust(RoomChange *change, json_t *body, Problem *problem) {
    KeyHash key;
    if (change->draft->teachers->len >= MOST_TEACHER_DEVICES) {
        return problem_set(problem, PROBLEM_LIMIT,
                           "%d devices run this class already; sign the others out first",
                           MOST_TEACHER_DEVICES);
    }
    return answer_knock(change->draft, body, true, &key, problem) &&
           g_array_append_val(change->draft->teachers, key);
}

/* The sender's key is replaced too, since a copy of it may be what has gone astray. */
static bool order_rekey(RoomChange *change, json_t *body G_GNUC_UNUSED,
                        Problem *problem G_GNUC_UNUSED) {
    g_array_set_size(change->draft->teachers, 1);
    g_array_index(change->draft->teachers, KeyHash, 0) = change_issue_key(change);
    return true;
}

typedef struct {
    const char *name;
    bool (*obey)(RoomChange *change, json_t *body, Problem *problem);
    bool names_round; /* so that one sent twice, or from two devices, is obeyed once */
    bool makes_games;
} TeachersOrder;

static const TeachersOrder KNOWN_ORDERS[] = {
    {"board", order_board, false, false}, {"show", order_show, false, false},
    {"pair", order_pair, true, true},     {"seat", order_seat, true, true},
    {"close", order_close, true, false},  {"lock", order_lock, false, false},
    {"code", order_code, false, false},   {"rename", order_rename, false, false},
    {"rest", order_rest, false, false},   {"remove", order_remove, false, false},
    {"admit", order_admit, false, false}, {"refuse", order_refuse, false, false},
    {"trust", order_trust, false, false}, {"rekey", order_rekey, false, false},
};

static const TeachersOrder *order_in(Exchange *exchange, const Classroom *room,
                                     const json_t *body) {
    const char *name = json_string_value(json_object_get(body, "do"));
    const TeachersOrder *order = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN_ORDERS); i++) {
        order = g_strcmp0(name, KNOWN_ORDERS[i].name) == 0 ? &KNOWN_ORDERS[i] : order;
    }
    if (!order) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax",
                        "do must name an order, such as pair or rename");
    } else if (order->names_round && !json_is_number(json_object_get(body, "round"))) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax",
                        "round must be the number that the class's report gave");
    } else if (order->names_round && number_in(body, "round") != room->round) {
        exchange_refuse(exchange, MHD_HTTP_CONFLICT, "stale",
                        "another round has begun since you last looked");
    } else if (!order->makes_games || new_game_admit(exchange)) {
        return order;
    }
    return NULL;
}

static RoomChange *begin_as_teacher(Exchange *exchange) {
    g_autoptr(RoomChange) change = change_begin(exchange);
    if (change && !classroom_is_teacher(change->draft, &change->sender)) {
        seat_refuse(exchange, "this class's teacher");
        return NULL;
    }
    return g_steal_pointer(&change);
}

void rooms_order(Exchange *exchange) {
    g_autoptr(RoomChange) change = begin_as_teacher(exchange);
    g_autoptr(json_t) body = change && rates_take(exchange, &ORDERS, exchange->step)
                                 ? exchange_read_json(exchange)
                                 : NULL;
    const TeachersOrder *order = body ? order_in(exchange, change->draft, body) : NULL;
    g_auto(Problem) problem = {0};
    if (order && order->obey(change, body, &problem)) {
        change_save(g_steal_pointer(&change));
    } else if (order) {
        exchange_refuse_problem(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, &problem);
    }
}

void rooms_delete(Exchange *exchange) {
    RoomChange *change =
        seat_is_host(exchange) ? change_begin(exchange) : begin_as_teacher(exchange);
    if (change) {
        change_delete(change);
    }
}

void rooms_create(Exchange *exchange) {
    g_autoptr(json_t) settings = exchange_read_json(exchange);
    g_autoptr(RoomChange) change = change_begin_new(exchange);
    g_auto(Problem) problem = {0};
    if (!settings) {
        return;
    }
    if (g_hash_table_size(exchange->studio->rooms) >= MOST_ROOMS) {
        exchange_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "full",
                        "this studio has %d classes, which is the most; delete one that is over",
                        MOST_ROOMS);
    } else if (!rounds_set_board(change, settings, &problem)) {
        exchange_refuse_problem(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, &problem);
    } else if (rates_take_for_client(exchange, &OPENINGS)) {
        const KeyHash key = change_issue_key(change);
        g_array_append_val(change->draft->teachers, key);
        change->status = MHD_HTTP_CREATED;
        change_save(g_steal_pointer(&change));
    }
}
