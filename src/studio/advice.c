/* A player's questions about the next move. They change nothing. */
#include "studio/action.h"
#include "studio/errand.h"
#include "studio/game_routes.h"
#include "studio/seats.h"
#include "studio/state.h"
#include "studio/studio.h"

/* NULL when the request has been refused, or must wait. */
static OpenGame *game_at_own_turn(Exchange *exchange) {
    OpenGame *game = shelf_take(exchange, exchange->step);
    const Player actor = game ? seat_of(exchange, &game->kept, game->live) : NOBODY;
    if (actor == NOBODY || actor == live_to_move(game->live)) {
        return actor == NOBODY ? NULL : game;
    }
    if (live_to_move(game->live) == NOBODY) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax",
                        "the game has already ended");
    } else {
        exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, "not-your-turn", "it is not your turn");
    }
    return NULL;
}

static void on_answer(void *exchange, json_t *result) {
    if (!errand_refuse(exchange, result)) {
        exchange_answer_json(exchange, MHD_HTTP_OK, json_incref(result));
    }
}

static void on_hangup(Exchange *exchange G_GNUC_UNUSED, void *job) {
    job_cancel(job);
}

static void ask_worker(Exchange *exchange, const OpenGame *game, const JobKind *kind,
                       json_t *order) {
    json_object_set_new(order, "trial", json_true());
    Job *job = errand_start(game, kind, order, on_answer, exchange);
    if (job) {
        exchange_on_hangup(exchange, on_hangup, job);
    } else {
        exchange_refuse_as_busy(exchange);
    }
}

void games_try(Exchange *exchange) {
    const OpenGame *game = game_at_own_turn(exchange);
    g_autoptr(json_t) body = game ? exchange_read_json(exchange) : NULL;
    if (!body) {
        return;
    }
    Action action;
    g_auto(Refusal) refusal = {0};
    g_auto(Problem) problem = {0};
    const bool is_move = action_read(game, body, &action, &problem) &&
                         (action.kind == DO_TYPED || action.kind == DO_DRAWN ||
                          problem_set(&problem, PROBLEM_SYNTAX, "only a move can be tried"));
    if (is_move && action.kind == DO_TYPED) {
        ask_worker(exchange, game, &DRAWING_JOB, json_pack("{sO}", "typed", action.move));
    } else if (is_move && action_draw(game->live, action.move, &refusal, &problem)) {
        json_object_del(action.move, "drew");
        exchange_answer_json(exchange, MHD_HTTP_OK,
                             state_of_trial(game->live, action.move, false, &game->studio->theme));
        live_undo(game->live, 1, NULL);
    } else {
        exchange_answer_json(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT,
                             state_of_refusal(&refusal, &problem));
    }
}

void games_hint(Exchange *exchange) {
    const OpenGame *game = game_at_own_turn(exchange);
    if (game && kept_is_contest(&game->kept)) {
        exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, "needs-consent",
                        "a game online has no hints");
    } else if (game) {
        ask_worker(exchange, game, &HINT_JOB, json_pack("{si}", "level", OPPONENT_EXPERT));
    }
}

static bool are_vertices(const json_t *ends, const PlanarMap *map) {
    for (size_t i = 0; i < json_array_size(ends); i++) {
        const json_t *end = json_array_get(ends, i);
        if (!json_is_number(end) || json_number_value(end) < 0 ||
            json_number_value(end) >= map->vertex_count) {
            return false;
        }
    }
    return json_array_size(ends) > 0;
}

void games_ways(Exchange *exchange) {
    const OpenGame *game = game_at_own_turn(exchange);
    g_autoptr(json_t) body = game ? exchange_read_json(exchange) : NULL;
    json_t *ends = json_object_get(body, "ends");
    if (body && are_vertices(ends, live_game(game->live)->map)) {
        ask_worker(exchange, game, &DRAWING_JOB,
                   json_pack("{sO sO*}", "ends", ends, "arms", json_object_get(body, "arms")));
    } else if (body) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax",
                        "ends must list vertices, by their places in the view");
    }
}
