/* The list of games. A game's folder defines NAME_RULES and NAME_LOOK; everything else reaches it
 * through those two descriptors. */
#pragma once

#define EACH_GAME(GAME) GAME(LACUNA) GAME(SPROUTS) GAME(BRUSSELS)

#define GAME_KIND(NAME) GAME_##NAME,
typedef enum { EACH_GAME(GAME_KIND) GAME_KIND_COUNT } GameKind;
#undef GAME_KIND

typedef struct GameRules GameRules; /* engine/game/game_rules.h */
typedef struct GameLook GameLook;   /* print/look.h */

/* By kind, and ended by NULL. */
extern const char *const GAME_NAMES[GAME_KIND_COUNT + 1];

const GameRules *game_rules(GameKind kind);

/* Not in the engine's library, which links no graphics. */
const GameLook *game_look(GameKind kind);
