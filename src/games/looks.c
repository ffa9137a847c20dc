#include "games/games.h"

#define DECLARE(NAME) extern const GameLook NAME##_LOOK;
#define ADDRESS(NAME) &NAME##_LOOK,

EACH_GAME(DECLARE)

const GameLook *game_look(GameKind kind) {
    static const GameLook *const ALL[GAME_KIND_COUNT] = {EACH_GAME(ADDRESS)};
    return ALL[kind];
}
