/* Starting a game, and taking its second seat. */
#include "engine/route/route.h"
#include "studio/game_routes.h"
#include "studio/seats.h"
#include "studio/setup.h"
#include "studio/studio.h"

static LiveGame *replay(const KeptGame *kept, Problem *problem) {
    g_autofree char *text = script_text(&kept->script);
    g_autoptr(LiveGame) live = script_replay(text, problem);
    if (live && live_record(live)->ending == ENDING_REPORTED) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "in a record that name means that nobody played, so add an initial to it");
        return NULL;
    }
    return g_steal_pointer(&live);
}

static void start(Exchange *exchange, KeptGame *kept) {
    g_auto(Problem) problem = {0};
    g_autoptr(LiveGame) live = replay(kept, &problem);
    if (!live || !route_check_size(&live_game(live)->rules, &problem)) {
        exchange_refuse_problem(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, &problem);
        return;
    }
    const Secret key = secret_new();
    const Secret spare = secret_new();
    const char *invite = kept->company == COMPANY_LINK ? spare.text : NULL;
    kept->id = secret_new();
    kept->seed = secret_new();
    kept->series = kept->series.text[0] ? kept->series : kept->id;
    kept->maker = key_hash(key.text);
    kept->invite = key_hash(invite);
    shelf_save(shelf_add(exchange->studio, kept, g_steal_pointer(&live)), exchange,
               MHD_HTTP_CREATED, json_pack("{ss ss*}", "key", key.text, "invite", invite));
}

/* Whoever asks is the new game's maker. */
static void start_rematch(Exchange *exchange, const char *id) {
    const OpenGame *earlier = shelf_take(exchange, id ? id : "");
    const Player side = earlier ? seat_of(exchange, &earlier->kept, earlier->live) : NOBODY;
    if (side != NOBODY) {
        g_auto(KeptGame) kept = {0};
        setup_rematch(&earlier->kept, live_record(earlier->live), &kept);
        kept.side = kept.company == COMPANY_HERE ? PLAYER_FIRST : player_other(side);
        start(exchange, &kept);
    }
}

void games_create(Exchange *exchange) {
    g_autoptr(json_t) body = exchange_read_json(exchange);
    const json_t *rematch = json_object_get(body, "rematch");
    g_auto(KeptGame) kept = {0};
    g_auto(Problem) problem = {0};
    if (rematch && !json_is_null(rematch)) {
        start_rematch(exchange, json_string_value(rematch));
    } else if (body && setup_read(body, &kept, &problem)) {
        start(exchange, &kept);
    } else if (body) {
        exchange_refuse_problem(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, &problem);
    }
}

static void seat_guest(Exchange *exchange, OpenGame *game, const char *name) {
    const Player side = player_other(game->kept.side);
    if (name) {
        setup_name(&game->kept.script, side, name);
    }
    g_auto(Problem) problem = {0};
    LiveGame *live = replay(&game->kept, &problem);
    if (!live) {
        exchange_refuse_problem(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, &problem);
        shelf_drop(game);
        return;
    }
    live_free(game->live);
    game->live = live;
    const Secret key = secret_new();
    game->kept.guest = key_hash(key.text);
    shelf_save(game, exchange, MHD_HTTP_OK, json_pack("{ss si}", "key", key.text, "seat", side));
}

void games_join(Exchange *exchange) {
    OpenGame *game = shelf_take(exchange, exchange->step);
    g_autoptr(json_t) body = game ? exchange_read_json(exchange) : NULL;
    if (!body) {
        return;
    }
    const KeyHash invite = key_hash(json_string_value(json_object_get(body, "invite")));
    const json_t *name = json_object_get(body, "name");
    if (!key_hashes_match(&invite, &game->kept.invite)) {
        exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, "wrong-key",
                        "that is not this game's invitation");
    } else if (game->kept.guest.text[0]) {
        exchange_refuse(exchange, MHD_HTTP_CONFLICT, "seat-taken",
                        "someone has already taken the other seat, but you can watch");
    } else if (name && !json_is_null(name) && !json_is_string(name)) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax", "name must be text");
    } else {
        seat_guest(exchange, game, json_string_value(name));
    }
}
