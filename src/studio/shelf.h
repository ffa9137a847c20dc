/* The games that are in memory: a bounded cache over the archive, and the turn-taking that lets
 * only one request at a time change a game.
 *
 * A change is made to the open game and then saved. Until it is durable the game is held, and other
 * requests for it wait, so nobody sees a move that a crash could lose. */
#pragma once

#include "studio/exchange.h"
#include "studio/kept_game.h"

typedef struct GameShelf GameShelf;

/* Unless it is held, it lasts only until the shelf is next asked for a game. */
typedef struct {
    Studio *studio;
    KeptGame kept;
    LiveGame *live;
    bool is_held;
    /* The shelf's own. */
    GQueue waiting; /* of Exchange */
    GList link;
    size_t bytes;
} OpenGame;

/* `on_release` hears of each game that is no longer held, and may hold it again. */
GameShelf *shelf_new(void (*on_release)(OpenGame *game));
void shelf_free(GameShelf *shelf);

/* NULL, with no problem, when there is no such game. */
OpenGame *shelf_find(Studio *studio, const char *id, Problem *problem);

/* The game for a request. NULL when that has been refused; or when the game is held, and the
 * request's handler will be run again later. */
OpenGame *shelf_take(Exchange *exchange, const char *id);

/* Takes over the contents of `kept`, and `live`. Save it next. */
OpenGame *shelf_add(Studio *studio, KeptGame *kept, LiveGame *live);

/* For the time that a worker takes. It ends with a release, a save or a drop. */
void shelf_hold(OpenGame *game);
void shelf_release(OpenGame *game);

/* Forgets a game that has been changed and will not be saved. */
void shelf_drop(OpenGame *game);

/* Once the game is durable, sends its state to its streams, and answers with the state and the
 * members of `extra`. Takes ownership of `extra`. That and `exchange` may be NULL. */
void shelf_save(OpenGame *game, Exchange *exchange, unsigned status, json_t *extra);
void shelf_delete(OpenGame *game, Exchange *exchange);
