#include "studio/class/news.h"

#include "studio/class/report.h"
#include "studio/presence.h"
#include "studio/seats.h"
#include "studio/studio.h"

/* Thirty pupils who join at once make a few events, not thirty. */
enum { GATHERING_MS = 50 };

/* An array of KeyHash: everyone who may follow the room. */
static GArray *members_of(const Classroom *room) {
    GArray *keys = g_array_copy(room->teachers);
    for (guint i = 0; i < room->pupils->len; i++) {
        if (classroom_pupil_at(room, i)->key.text[0]) {
            g_array_append_val(keys, classroom_pupil_at(room, i)->key);
        }
    }
    for (guint i = 0; i < room->knocks->len; i++) {
        g_array_append_val(keys, classroom_knock_at(room, i)->key);
    }
    return keys;
}

static char *event_for(OpenRoom *open, const KeyHash *key) {
    g_autoptr(json_t) event =
        classroom_is_teacher(open->room, key) ? report_pulse(open) : report_for(open, key);
    return compact_json(event);
}

static gboolean send_news(void *data) {
    OpenRoom *open = data;
    g_autoptr(GArray) keys =
        open->has_news_for_pupils ? members_of(open->room) : g_array_ref(open->room->teachers);
    open->timer = 0;
    open->has_news_for_pupils = false;
    for (guint i = 0; i < keys->len; i++) {
        const KeyHash *key = &g_array_index(keys, KeyHash, i);
        g_autofree char *text = event_for(open, key);
        streams_send(open->studio->streams, key->text, open->room->round, text);
    }
    return G_SOURCE_REMOVE;
}

static void send_soon(OpenRoom *open) {
    if (!open->timer) {
        open->timer = g_timeout_add(GATHERING_MS, send_news, open);
    }
}

static void tell_everyone(OpenRoom *open) {
    open->edition++;
    open->has_news_for_pupils = true;
    send_soon(open);
}

/* With no room `after`, nobody stays. */
static void dismiss(Studio *studio, const Classroom *before, const Classroom *after) {
    g_autoptr(GArray) keys = members_of(before);
    for (guint i = 0; i < keys->len; i++) {
        const KeyHash *key = &g_array_index(keys, KeyHash, i);
        if (!after || !classroom_knows(after, key)) {
            streams_close(studio->streams, key->text);
        }
    }
}

void news_of_change(OpenRoom *open, const Classroom *before) {
    dismiss(open->studio, before, open->room);
    tell_everyone(open);
}

void news_of_deletion(OpenRoom *open) {
    dismiss(open->studio, open->room, NULL);
}

void news_of_game(const OpenGame *game) {
    OpenRoom *open = rooms_find(game->studio, game->kept.room.text);
    if (!open) {
        return;
    }
    const BoardResult *before = g_hash_table_lookup(open->results, game->kept.id.text);
    const bool is_move = !before || before->ply != game->kept.ply;
    const bool may_have_been_final = !before || result_is_final(before);
    const bool is_final = result_is_final(rooms_note_result(open, &game->kept, game->live));
    if (is_move && (is_final || may_have_been_final)) {
        tell_everyone(open);
    } else {
        open->edition += !is_move; /* a player may have come or gone */
        send_soon(open);
    }
}

static void on_presence(Studio *studio, const char *id) {
    OpenRoom *open = rooms_find(studio, id);
    if (open) {
        open->edition++;
        send_soon(open);
    }
}

/* The room, if the request's key is known there. Otherwise it refuses the request. */
static OpenRoom *visit(Exchange *exchange, KeyHash *key) {
    OpenRoom *open = rooms_named(exchange);
    *key = key_hash(exchange_key(exchange));
    if (open && !classroom_knows(open->room, key)) {
        seat_refuse(exchange, "those who are in this class");
        return NULL;
    }
    return open;
}

/* Only the last to note a key hears that it has gone. For a pupil at a board that must be the game,
 * which tells their opponent, and then the room. */
static bool is_at_a_board(OpenRoom *open, const KeyHash *key) {
    const RoomPupil *pupil = classroom_pupil_by_key(open->room, key);
    const RoomBoard *board = pupil ? classroom_open_board_of(open->room, pupil->number) : NULL;
    return board && !result_is_final(rooms_result(open, board));
}

void rooms_show(Exchange *exchange) {
    KeyHash key;
    OpenRoom *open = visit(exchange, &key);
    if (open && !is_at_a_board(open, &key)) {
        presence_note(exchange, &key, open->room->id.text, on_presence);
    }
    if (open) {
        exchange_answer_json(exchange, MHD_HTTP_OK, report_for(open, &key));
    }
}

void rooms_follow(Exchange *exchange) {
    KeyHash key;
    OpenRoom *open = visit(exchange, &key);
    if (open) {
        presence_note(exchange, &key, open->room->id.text, on_presence);
        g_autofree char *text = event_for(open, &key);
        streams_open(open->studio->streams, exchange, key.text, open->room->round, text);
    }
}
