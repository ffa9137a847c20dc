/* The games that are in memory: a bounded cache over the archive, and the turn-taking that lets
 * only one request at a time change a game.
 *
 * A change is made to the open game and then saved. Until it is durable the game is held, and other
 * requests for it wait, so nobody sees a move that a crash could lose. */
#pragma once

#include "studio/exchange.h"
#include "studio/kept_game.h"
#include "studio/scribe.h"

typedef struct GameShelf GameShelf;

/* Unless it is held, it lasts only until the shelf is next asked for a game. */
typedef struct {
    Studio *studio;
    KeptGame kept;
    LiveGame *live;
    bool is_held;
    /* The shelf's own. */
    GQueue waiting; /* of ShelfVisit */
    char *board;    /* as state_board gave it; kept only for the latest few */
    bool is_doomed; /* to be deleted when it is released */
    GList link;
    gint64 used_us;
    size_t bytes;
} OpenGame;

typedef struct {
    /* Of each game that is no longer held. It may hold it again. */
    void (*on_release)(OpenGame *game);
    /* Of all that a game's streams are told. */
    void (*on_news)(const OpenGame *game);
} ShelfWatcher;

GameShelf *shelf_new(ShelfWatcher watcher);
void shelf_free(GameShelf *shelf);

/* NULL, with no problem, when there is no such game. */
OpenGame *shelf_find(Studio *studio, const char *id, Problem *problem);

/* The game for a request. NULL when that has been refused; or when the game is held, and the
 * request's handler will be run again later. */
OpenGame *shelf_take(Exchange *exchange, const char *id);

/* Calls back as soon as the game is not held, which may be at once; with NULL if there is none. */
typedef void (*GameVisitor)(OpenGame *game, void *context);
void shelf_visit(Studio *studio, const char *id, GameVisitor visitor, void *context);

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

/* The same, but calls back in place of answering. */
void shelf_save_then(OpenGame *game, WriteDone done, void *context);

/* For both of these, `exchange` may be NULL. */
void shelf_refuse_unsaved(Exchange *exchange, const char *failure);
void shelf_delete(OpenGame *game, Exchange *exchange);

/* For a game that has been deleted from the archive: ends its streams, and keeps it deleted. */
void shelf_forget(Studio *studio, const char *id);

/* These three are for a game that is not held. The state, with any members of `extra`: as text,
 * which the caller frees; as an answer, taking ownership of `extra`; and sent to its streams. */
char *shelf_state(OpenGame *game, json_t *extra);
void shelf_answer(OpenGame *game, Exchange *exchange, unsigned status, json_t *extra);
void shelf_announce(OpenGame *game);
