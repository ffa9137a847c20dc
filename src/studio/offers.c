/* What two people online must agree to: an undo, an early end, making room and a rematch. */
#include "studio/game_routes.h"
#include "studio/moves.h"
#include "studio/new_game.h"
#include "studio/rates.h"
#include "studio/seats.h"
#include "studio/setup.h"
#include "studio/studio.h"

static const Rate OFFERS = {.per_second = 0.5, .burst = 60, .what = "offers in this game"};

/* An undo goes back to before its proposer's last move. */
static int undo_count(const OpenGame *game, Player proposer) {
    return live_to_move(game->live) == proposer ? 2 : 1;
}

/* Why the offer cannot be made, or NULL. */
static const char *obstacle(const OpenGame *game, OfferKind kind, Player proposer) {
    const KeptGame *kept = &game->kept;
    const bool has_ended = live_to_move(game->live) == NOBODY;
    if (kept->company != COMPANY_LINK) {
        return "only a game between two people online has offers";
    }
    if (kept_is_waiting(kept)) {
        return "nobody has taken the other seat yet";
    }
    if (kind == OFFER_REMATCH) {
        return kept_in_room(kept)   ? "in a class, the teacher makes the pairs"
               : kept->next.text[0] ? "the rematch has already begun"
               : has_ended          ? NULL
                                    : "this game has not ended yet";
    }
    if (has_ended) {
        return "the game has already ended";
    }
    if (kind == OFFER_UNDO && undo_count(game, proposer) > kept->script.standing) {
        return "you have no move to take back";
    }
    if (kind == OFFER_END && !game_kind_is_scored(live_record(game->live)->kind)) {
        return "this game has no score, so it cannot be stopped early";
    }
    return kind == OFFER_ROOM && kept->script.standing == 0 ? "there are no lines to move" : NULL;
}

/* Each player's key serves again, so neither has to be told a new one. */
static void start_rematch(Exchange *exchange, OpenGame *game) {
    if (!new_game_admit(exchange)) {
        return;
    }
    g_auto(KeptGame) kept = {0};
    g_auto(Problem) problem = {0};
    setup_rematch(&game->kept, live_record(game->live), &kept);
    kept.side = player_other(game->kept.side);
    kept.maker = game->kept.maker;
    kept.guest = game->kept.guest;
    shelf_hold(game);
    OpenGame *next = new_game_open(game->studio, &kept, &problem);
    if (!next) {
        exchange_refuse_problem(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, &problem);
        shelf_release(game);
        return;
    }
    game->kept.next = next->kept.id;
    game->kept.offer = (GameOffer){0};
    scribe_begin(archive_scribe(game->studio->archive));
    shelf_save(next, NULL, 0, NULL);
    shelf_save(game, exchange, MHD_HTTP_OK, NULL);
    scribe_end(archive_scribe(game->studio->archive));
}

static void accept_offer(Exchange *exchange, OpenGame *game) {
    static const ActionKind ACTIONS[] = {
        [OFFER_UNDO] = DO_UNDO, [OFFER_END] = DO_END, [OFFER_ROOM] = DO_ROOM};
    const GameOffer offer = game->kept.offer;
    if (offer.kind == OFFER_REMATCH) {
        start_rematch(exchange, game);
    } else {
        const Action action = {ACTIONS[offer.kind], json_true(), undo_count(game, offer.by)};
        moves_carry_out(exchange, game, &action, offer.by);
    }
}

static void refuse_late(Exchange *exchange, const char *code, const char *why) {
    exchange_refuse(exchange, MHD_HTTP_CONFLICT, code, "%s", why);
}

/* Two people who ask for the same thing have agreed, but each one's undo is of a different move. */
static void propose(Exchange *exchange, OpenGame *game, OfferKind kind, Player actor) {
    GameOffer *offer = &game->kept.offer;
    const bool is_open = offer->kind != OFFER_NONE && !offer->is_declined;
    const char *why_not = obstacle(game, kind, actor);
    if (why_not) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "no-offer", "%s", why_not);
    } else if (is_open && offer->by != actor) {
        if (offer->kind == kind && kind != OFFER_UNDO) {
            accept_offer(exchange, game);
        } else {
            refuse_late(exchange, "offer-open", "answer your opponent's offer first");
        }
    } else if (offer->is_declined && offer->by == actor && offer->kind == kind) {
        refuse_late(exchange, "declined", "your opponent has already said no to that");
    } else if (rates_take(exchange, &OFFERS, game->kept.id.text)) {
        *offer = (GameOffer){.kind = kind, .by = actor};
        shelf_save(game, exchange, MHD_HTTP_OK, NULL);
    }
}

/* An answer names what it answers, so that one offer cannot be swapped for another beneath it. */
static void reply(Exchange *exchange, OpenGame *game, OfferKind kind, Player actor, bool agrees) {
    GameOffer *offer = &game->kept.offer;
    if (offer->kind != kind || offer->is_declined) {
        refuse_late(exchange, "stale", "that offer no longer stands");
    } else if (agrees && offer->by == actor) {
        exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, "needs-consent",
                        "only your opponent can agree to that");
    } else if (agrees) {
        accept_offer(exchange, game);
    } else {
        *offer = offer->by == actor ? (GameOffer){0} : (GameOffer){kind, offer->by, true};
        shelf_save(game, exchange, MHD_HTTP_OK, NULL);
    }
}

static OfferKind kind_at(const json_t *body, const char *key) {
    return offer_kind_named(json_string_value(json_object_get(body, key)));
}

void games_offer(Exchange *exchange) {
    OpenGame *game = shelf_take(exchange, exchange->step);
    const Player actor = game ? seat_of(exchange, &game->kept, game->live) : NOBODY;
    g_autoptr(json_t) body = actor != NOBODY ? exchange_read_json(exchange) : NULL;
    if (!body || !moves_check_ply(exchange, body, game)) {
        return;
    }
    const OfferKind offered = kind_at(body, "offer");
    const OfferKind accepted = kind_at(body, "accept");
    const OfferKind declined = kind_at(body, "decline");
    if (!offered + !accepted + !declined != 2) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax",
                        "give one of offer, accept and decline, as undo, end, room or rematch");
    } else if (offered) {
        propose(exchange, game, offered, actor);
    } else {
        reply(exchange, game, accepted ? accepted : declined, actor, accepted != OFFER_NONE);
    }
}
