/* Taking the second seat of a game by link, and moving a seat to another device. */
#include "studio/game_routes.h"
#include "studio/new_game.h"
#include "studio/seats.h"
#include "studio/studio.h"

/* A client that chooses its own key can ask again when an answer is lost, and still have the seat.
 */
static bool read_new_key(Exchange *exchange, const json_t *body, Secret *key) {
    const json_t *given = json_object_get(body, "key");
    const char *text = json_string_value(given);
    const size_t digits = sizeof key->text - 1;
    if (!given || json_is_null(given)) {
        *key = secret_new();
    } else if (text && strlen(text) == digits && strspn(text, "0123456789abcdef") == digits) {
        g_strlcpy(key->text, text, sizeof key->text);
    } else {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax",
                        "key must be %zu random hexadecimal digits", digits);
        return false;
    }
    return true;
}

static json_t *seat_json(const Secret *key, Player side) {
    return json_pack("{ss si}", "key", key->text, "seat", side);
}

/* True, having answered, when the key has a seat already. */
static bool repeat_answer(Exchange *exchange, OpenGame *game, const Secret *key) {
    const KeyHash hash = key_hash(key->text);
    const Player side = seat_held_by(game->studio, &game->kept, &hash);
    if (side != NOBODY) {
        shelf_answer(game, exchange, MHD_HTTP_OK, seat_json(key, side));
    }
    return side != NOBODY;
}

static void give_seat(Exchange *exchange, OpenGame *game, Player side, const Secret *key) {
    *(side == game->kept.side ? &game->kept.maker : &game->kept.guest) = key_hash(key->text);
    shelf_save(game, exchange, MHD_HTTP_OK, seat_json(key, side));
}

static void seat_guest(Exchange *exchange, OpenGame *game, const json_t *name, const Secret *key) {
    const Player side = player_other(game->kept.side);
    g_auto(Problem) problem = {0};
    if (game->kept.guest.text[0]) {
        exchange_refuse(exchange, MHD_HTTP_CONFLICT, "seat-taken",
                        "someone has already taken the other seat, but you can watch");
    } else if (name && !json_is_null(name) && !json_is_string(name)) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax", "name must be text");
    } else if (json_is_string(name) &&
               !new_game_rename(game, side, json_string_value(name), &problem)) {
        exchange_refuse_problem(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, &problem);
    } else {
        give_seat(exchange, game, side, key);
    }
}

void games_join(Exchange *exchange) {
    OpenGame *game = shelf_take(exchange, exchange->step);
    g_autoptr(json_t) body = game ? exchange_read_json(exchange) : NULL;
    if (!body) {
        return;
    }
    const KeyHash invite = key_hash(json_string_value(json_object_get(body, "invite")));
    Secret key;
    if (!key_hashes_match(&invite, &game->kept.invite)) {
        exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, "wrong-key",
                        "that is not this game's invitation");
    } else if (read_new_key(exchange, body, &key) && !repeat_answer(exchange, game, &key)) {
        seat_guest(exchange, game, json_object_get(body, "name"), &key);
    }
}

void games_show_seat(Exchange *exchange) {
    const OpenGame *game = shelf_take(exchange, exchange->step);
    const Player side = game ? seat_of(exchange, &game->kept, game->live) : NOBODY;
    if (side != NOBODY) {
        exchange_answer_json(exchange, MHD_HTTP_OK, json_pack("{si}", "seat", side));
    }
}

void games_move_seat(Exchange *exchange) {
    OpenGame *game = shelf_take(exchange, exchange->step);
    g_autoptr(json_t) body = game ? exchange_read_json(exchange) : NULL;
    Secret key;
    if (!body || !read_new_key(exchange, body, &key) || repeat_answer(exchange, game, &key)) {
        return;
    }
    const Player side = seat_of(exchange, &game->kept, game->live);
    if (side != NOBODY && (game->kept.company != COMPANY_LINK || kept_in_room(&game->kept))) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "usage",
                        "only a seat in a game by link can be moved");
    } else if (side != NOBODY) {
        give_seat(exchange, game, side, &key);
    }
}
