/* A player's action, from the request to the disk. */
#include "studio/moves.h"

#include "studio/errand.h"
#include "studio/game_routes.h"
#include "studio/seats.h"
#include "studio/state.h"

typedef struct {
    OpenGame *game;
    Exchange *exchange;
    json_t *second_order; /* for when the first does not finish; NULL once it has been sent */
} HeldMove;

static void held_move_free(HeldMove *held) {
    json_decref(held->second_order);
    g_free(held);
}

static void refuse_illegal(Exchange *exchange, const Refusal *refusal, const Problem *problem) {
    exchange_answer_json(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT,
                         state_of_refusal(refusal, problem));
}

static void accept_action(OpenGame *game, Exchange *exchange) {
    game->kept.ply++;
    game->kept.offer = (GameOffer){0};
    shelf_save(game, exchange, MHD_HTTP_OK, NULL);
}

/* The same order would run out of time again, and then the game could never go on. */
static void on_drawn(void *context, json_t *result) {
    HeldMove *held = context;
    if (!result && held->second_order &&
        errand_start(held->game, &DRAWING_JOB, g_steal_pointer(&held->second_order), on_drawn,
                     held)) {
        return;
    }
    g_auto(Problem) problem = {0};
    if (errand_refuse(held->exchange, result)) {
        shelf_release(held->game);
    } else if (action_adopt(held->game, result, &problem)) {
        accept_action(held->game, held->exchange);
    } else {
        refuse_illegal(held->exchange, &(Refusal){0}, &problem);
        shelf_release(held->game);
    }
    held_move_free(held);
}

static void send_to_worker(OpenGame *game, Exchange *exchange, const Action *action) {
    if (live_to_move(game->live) == NOBODY) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax",
                        "the game has already ended");
        return;
    }
    const char *task = action->kind == DO_ROOM ? "room" : "typed";
    HeldMove *held = g_new(HeldMove, 1);
    *held = (HeldMove){game, exchange, json_pack("{sO sb}", task, action->move, "afresh", true)};
    if (errand_start(game, &DRAWING_JOB, json_pack("{sO}", task, action->move), on_drawn, held)) {
        shelf_hold(game);
    } else {
        held_move_free(held);
        exchange_refuse_as_busy(exchange);
    }
}

void moves_carry_out(Exchange *exchange, OpenGame *game, const Action *action, Player actor) {
    g_auto(Refusal) refusal = {0};
    g_auto(Problem) problem = {0};
    if (action->kind == DO_TYPED || action->kind == DO_ROOM) {
        send_to_worker(game, exchange, action);
    } else if (action_apply(game, action, actor, &refusal, &problem)) {
        accept_action(game, exchange);
    } else {
        refuse_illegal(exchange, &refusal, &problem);
    }
}

bool moves_check_ply(Exchange *exchange, const json_t *body, const OpenGame *game) {
    const json_t *ply = json_object_get(body, "ply");
    if (!json_is_number(ply)) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax",
                        "ply must be the number that the game's state gave");
        return false;
    }
    if (json_number_value(ply) != game->kept.ply) {
        exchange_refuse(exchange, MHD_HTTP_CONFLICT, "stale",
                        "the game has moved on since you last saw it");
        return false;
    }
    return true;
}

static bool check_right(Exchange *exchange, const OpenGame *game, ActionKind kind, Player actor) {
    const bool is_move = kind == DO_DRAWN || kind == DO_TYPED;
    if (is_move && live_to_move(game->live) == player_other(actor)) {
        exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, "not-your-turn", "it is not your turn");
        return false;
    }
    const bool has_opponent = game->kept.company == COMPANY_LINK;
    if (!is_move && kind != DO_RESIGN && kept_is_contest(&game->kept) &&
        (has_opponent || kind != DO_ROOM)) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "needs-consent",
                        has_opponent ? "in a game online, your opponent must agree to that"
                                     : "in a class, the computer does not agree to that");
        return false;
    }
    return true;
}

void games_move(Exchange *exchange) {
    OpenGame *game = shelf_take(exchange, exchange->step);
    const Player actor = game ? seat_of(exchange, &game->kept, game->live) : NOBODY;
    g_autoptr(json_t) body = actor != NOBODY ? exchange_read_json(exchange) : NULL;
    if (!body || !moves_check_ply(exchange, body, game)) {
        return;
    }
    Action action;
    g_auto(Problem) problem = {0};
    const bool is_read = action_read(game, body, &action, &problem);
    if (!check_right(exchange, game, action.kind, actor)) {
        return;
    }
    if (is_read) {
        moves_carry_out(exchange, game, &action, actor);
    } else {
        refuse_illegal(exchange, &(Refusal){0}, &problem);
    }
}
