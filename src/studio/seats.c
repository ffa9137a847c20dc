#include "studio/seats.h"

#include "studio/class/rooms.h"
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

KeyHash seat_key(const Studio *studio, const KeptGame *kept, Player side) {
    if (kept_in_room(kept)) {
        return rooms_seat_key(studio, kept, side);
    }
    return side == kept->side ? kept->maker : kept->guest;
}

Player seat_held_by(const Studio *studio, const KeptGame *kept, const KeyHash *key) {
    for (Player side = PLAYER_FIRST; side <= PLAYER_SECOND; side++) {
        const KeyHash holder = seat_key(studio, kept, side);
        if (key_hashes_match(key, &holder)) {
            return side;
        }
    }
    return NOBODY;
}

Player seat_of(Exchange *exchange, const KeptGame *kept, const LiveGame *live) {
    const KeyHash given = key_hash(exchange_key(exchange));
    Player side = seat_held_by(exchange->studio, kept, &given);
    if (side == NOBODY && !kept_is_contest(kept) && seat_is_host(exchange)) {
        side = kept->side;
    }
    if (side == NOBODY) {
        seat_refuse(exchange, "this game's players");
        return NOBODY;
    }
    return kept->company == COMPANY_HERE ? game_to_move(live_game(live)) : side;
}
