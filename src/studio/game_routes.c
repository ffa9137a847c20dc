/* Looking at games, and deleting them. */
#include "studio/game_routes.h"

#include "studio/seats.h"
#include "studio/state.h"
#include "studio/studio.h"

void games_show(Exchange *exchange) {
    const OpenGame *game = shelf_take(exchange, exchange->step);
    if (!game) {
        return;
    }
    const int standing = game->kept.script.standing;
    const char *asked = exchange_query(exchange, "move");
    gint64 move = standing;
    if (asked && !g_ascii_string_to_signed(asked, 10, 0, standing, &move, NULL)) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "usage",
                        "move must be a number from 0 to %d", standing);
        return;
    }
    exchange_answer_json(exchange, MHD_HTTP_OK,
                         state_of(game->studio, &game->kept, game->live, (int)move));
}

void games_follow(Exchange *exchange) {
    const OpenGame *game = shelf_take(exchange, exchange->step);
    if (game) {
        g_autoptr(json_t) state =
            state_of(game->studio, &game->kept, game->live, game->kept.script.standing);
        g_autofree char *text = compact_json(state);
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
    if (key_hashes_match(&given, &game->kept.maker) || seat_is_host(exchange)) {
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
