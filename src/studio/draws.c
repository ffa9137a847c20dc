#include "studio/draws.h"

#include "print/screen.h"

json_t *hand_json(Hand hand) {
    const int *tokens = hand.tokens;
    return tokens[0] ? json_pack(tokens[1] ? "[ii]" : "[i]", tokens[0], tokens[1]) : json_null();
}

static Hand shown_hand(const KeptGame *kept, int turn) {
    const json_t *tokens = json_array_get(kept->draws, (size_t)turn);
    return (Hand){{(int)json_integer_value(json_array_get(tokens, 0)),
                   (int)json_integer_value(json_array_get(tokens, 1))}};
}

/* As many tokens as `fresh` has: those of `shown` that the bag still holds, and then its own. */
static Hand prefer_shown(const Game *game, Hand shown, Hand fresh) {
    TokenBag bag = game_look(game->rules.kind)->screen->tokens_left(game);
    const int wanted[] = {shown.tokens[0], shown.tokens[1], fresh.tokens[0], fresh.tokens[1]};
    const int size = fresh.tokens[1] ? 2 : 1;
    Hand hand = {{0}};
    for (int i = 0, held = 0; i < (int)G_N_ELEMENTS(wanted) && held < size; i++) {
        if (wanted[i] > 0 && wanted[i] <= MAX_ANCHORS && bag.count[wanted[i]]-- > 0) {
            hand.tokens[held++] = wanted[i];
        }
    }
    return hand;
}

Hand draws_hand(const KeptGame *kept, const LiveGame *live) {
    const Game *game = live_game(live);
    if (live_to_move(live) == NOBODY || game->rules.tokens.any ||
        !game_look(game->rules.kind)->screen->tokens_left) {
        return (Hand){{0}};
    }
    Random random = random_new(kept_seed(kept, "draw", game->move_count), 0);
    const Hand hand =
        prefer_shown(game, shown_hand(kept, game->move_count), play_draw(game, &random));
    const int *tokens = hand.tokens;
    return tokens[1] && tokens[1] < tokens[0] ? (Hand){{tokens[1], tokens[0]}} : hand;
}

void draws_keep(KeptGame *kept, const LiveGame *live) {
    const int turn = live_game(live)->move_count;
    const Hand hand = shown_hand(kept, turn).tokens[0] ? (Hand){{0}} : draws_hand(kept, live);
    if (!hand.tokens[0]) {
        return;
    }
    kept->draws = kept->draws ? kept->draws : json_array();
    while (json_array_size(kept->draws) <= (size_t)turn) {
        json_array_append_new(kept->draws, json_null());
    }
    json_array_set_new(kept->draws, (size_t)turn, hand_json(hand));
}
