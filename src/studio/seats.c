#include "studio/seats.h"

#include "studio/studio.h"

bool seat_is_host(const Exchange *exchange) {
    const KeyHash given = key_hash(exchange_key(exchange));
    return key_hashes_match(&given, &exchange->studio->host);
}

void seat_refuse(Exchange *exchange, const char *whose) {
    const bool has_key = exchange_key(exchange) != NULL;
    exchange_refuse(exchange, has_key ? MHD_HTTP_FORBIDDEN : MHD_HTTP_UNAUTHORIZED,
                    has_key ? "wrong-key" : "no-key", "only %s can do that", whose);
}

Player seat_of(Exchange *exchange, const KeptGame *kept, const LiveGame *live) {
    const KeyHash given = key_hash(exchange_key(exchange));
    if (key_hashes_match(&given, &kept->guest)) {
        return player_other(kept->side);
    }
    if (key_hashes_match(&given, &kept->maker) ||
        (kept->company != COMPANY_LINK && seat_is_host(exchange))) {
        return kept->company == COMPANY_HERE ? game_to_move(live_game(live)) : kept->side;
    }
    seat_refuse(exchange, "this game's players");
    return NOBODY;
}
