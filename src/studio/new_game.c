#include "studio/new_game.h"

#include "engine/route/route.h"
#include "studio/game_routes.h"
#include "studio/rates.h"
#include "studio/seats.h"
#include "studio/setup.h"
#include "studio/studio.h"

static const Rate NEW_GAMES = {.per_second = 2, .burst = 2000, .what = "new games from here"};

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

OpenGame *new_game_open(Studio *studio, KeptGame *kept, Problem *problem) {
    g_autoptr(LiveGame) live = replay(kept, problem);
    if (!live || !route_check_size(&live_game(live)->rules, problem)) {
        return NULL;
    }
    kept->id = secret_new();
    kept->seed = secret_new();
    kept->is_alone = !kept->series.text[0];
    kept->series = kept->is_alone ? kept->id : kept->series;
    return shelf_add(studio, kept, g_steal_pointer(&live));
}

bool new_game_admit(Exchange *exchange) {
    if (!rates_take_for_client(exchange, &NEW_GAMES)) {
        return false;
    }
    if (archive_is_full(exchange->studio->archive)) {
        exchange_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "full",
                        "this studio keeps at most %d games, so some must be deleted first",
                        MOST_KEPT_GAMES);
        return false;
    }
    return true;
}

bool new_game_rename(OpenGame *game, Player side, const char *name, Problem *problem) {
    Script *script = &game->kept.script;
    g_autofree char *old_head = g_strdup(script->head);
    setup_name(script, side, name);
    LiveGame *live = replay(&game->kept, problem);
    if (!live) {
        g_free(script->head);
        script->head = g_steal_pointer(&old_head);
        return false;
    }
    live_free(game->live);
    game->live = live;
    return true;
}

static void start(Exchange *exchange, KeptGame *kept) {
    if (!new_game_admit(exchange)) {
        return;
    }
    const Secret key = secret_new();
    const Secret spare = secret_new();
    const char *invite = kept->company == COMPANY_LINK ? spare.text : NULL;
    kept->maker = key_hash(key.text);
    kept->invite = key_hash(invite);
    g_auto(Problem) problem = {0};
    OpenGame *game = new_game_open(exchange->studio, kept, &problem);
    if (game) {
        shelf_save(game, exchange, MHD_HTTP_CREATED,
                   json_pack("{ss ss*}", "key", key.text, "invite", invite));
    } else {
        exchange_refuse_problem(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, &problem);
    }
}

/* Whoever asks is the new game's maker. */
static void start_rematch(Exchange *exchange, const char *id) {
    const OpenGame *earlier = shelf_take(exchange, id ? id : "");
    const Player side = earlier ? seat_of(exchange, &earlier->kept, earlier->live) : NOBODY;
    if (side != NOBODY && kept_in_room(&earlier->kept)) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "no-offer",
                        "in a class, the teacher makes the pairs");
    } else if (side != NOBODY) {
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
