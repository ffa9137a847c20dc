/* Looking at games, and deleting them. */
#include "studio/game_routes.h"

#include "studio/seats.h"
#include "studio/state.h"
#include "studio/studio.h"

static void announce(OpenGame *game, void *context G_GNUC_UNUSED) {
    if (game) {
        shelf_announce(game);
    }
}

static void tell_all(Studio *studio, const char *id) {
    shelf_visit(studio, id, announce, NULL);
}

/* Outside a class only streams hear, so a game that all have left need not be read again. */
static void tell_streams(Studio *studio, const char *id) {
    if (streams_are_open(studio->streams, id)) {
        tell_all(studio, id);
    }
}

/* A player who looks at the game is there. */
static OpenGame *attend(Exchange *exchange) {
    OpenGame *game = shelf_take(exchange, exchange->step);
    const KeyHash key = key_hash(exchange_key(exchange));
    if (game && kept_is_contest(&game->kept) &&
        seat_held_by(game->studio, &game->kept, &key) != NOBODY) {
        presence_note(exchange, &key, exchange->step,
                      kept_in_room(&game->kept) ? tell_all : tell_streams);
        return shelf_take(exchange, exchange->step); /* those who heard may have used the shelf */
    }
    return game;
}

static void show_earlier(Exchange *exchange, const OpenGame *game, const char *asked) {
    const int standing = game->kept.script.standing;
    gint64 move = 0;
    if (!g_ascii_string_to_signed(asked, 10, 0, standing, &move, NULL)) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "usage",
                        "move must be a number from 0 to %d", standing);
        return;
    }
    g_autofree char *board = state_board(game->studio, game->live, (int)move);
    exchange_answer_json_text(exchange, MHD_HTTP_OK,
                              state_text(game->studio, &game->kept, game->live, board, NULL));
}

void games_show(Exchange *exchange) {
    OpenGame *game = attend(exchange);
    const char *asked = exchange_query(exchange, "move");
    if (game && asked) {
        show_earlier(exchange, game, asked);
    } else if (game) {
        shelf_answer(game, exchange, MHD_HTTP_OK, NULL);
    }
}

void games_follow(Exchange *exchange) {
    OpenGame *game = attend(exchange);
    if (game) {
        g_autofree char *text = shelf_state(game, NULL);
        streams_open(game->studio->streams, exchange, game->kept.id.text, game->kept.ply, text);
    }
}

void games_download(Exchange *exchange) {
    const OpenGame *game = shelf_take(exchange, exchange->step);
    if (game) {
        const Record *record = live_record(game->live);
        g_autofree char *name =
            g_strdup_printf("%s-%s.json", game_kind_name(record->kind),
                            record->headers.date ? record->headers.date : "game");
        char *text = script_text(&game->kept.script);
        exchange_name_download(exchange, name);
        exchange_answer(exchange, MHD_HTTP_OK, "application/json",
                        g_bytes_new_take(text, strlen(text)));
    }
}

void games_delete(Exchange *exchange) {
    OpenGame *game = shelf_take(exchange, exchange->step);
    if (!game) {
        return;
    }
    const KeyHash given = key_hash(exchange_key(exchange));
    if (!kept_in_room(&game->kept) &&
        (key_hashes_match(&given, &game->kept.maker) || seat_is_host(exchange))) {
        shelf_delete(game, exchange);
    } else {
        seat_refuse(exchange, "whoever started this game");
    }
}

static void answer_list(Exchange *exchange, const json_t *ids) {
    exchange_answer_json(exchange, MHD_HTTP_OK,
                         json_pack("{so}", "games", archive_list(exchange->studio->archive, ids)));
}

void games_list(Exchange *exchange) {
    if (seat_is_host(exchange)) {
        answer_list(exchange, NULL);
    } else {
        seat_refuse(exchange, "the studio's host");
    }
}

void games_summarise(Exchange *exchange) {
    g_autoptr(json_t) body = exchange_read_json(exchange);
    const json_t *ids = json_object_get(body, "ids");
    if (json_is_array(ids)) {
        answer_list(exchange, ids);
    } else if (body) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "usage",
                        "ids must be a list of games' ids");
    }
}
